import { Body, Controller, Delete, Get, Post, Query } from '@nestjs/common';
import { Allow, Who, type Caller } from '../access/caller.js';
import { entriesQuery, type EntriesQuery } from '../conversations/conversation.schema.js';
import { pageOf, pageQuery, type Page, type PageQuery } from '../platform/http/paging.js';
import { IdParam, Returns } from '../platform/http/validation.js';
import { ContactNotes } from './contact-notes.js';
import { newNoteSchema, noteSchema, type NewNote, type NoteView } from './note.schema.js';
import { PrivateNotes } from './private-notes.js';

/** Closed to `service` keys, whose job is to relay things to customers. */
@Controller('v1')
export class NotesController {
  constructor(
    private readonly privateNotes: PrivateNotes,
    private readonly contactNotes: ContactNotes,
  ) {}

  @Post('conversations/:id/notes')
  @Allow('support', 'manager')
  @Returns(noteSchema, 201)
  addPrivate(
    @Who() caller: Caller,
    @IdParam() id: string,
    @Body({ schema: newNoteSchema }) { text }: NewNote,
  ): Promise<NoteView> {
    return this.privateNotes.create(caller, id, text);
  }

  @Get('conversations/:id/notes')
  @Allow('support', 'manager')
  @Returns(pageOf(noteSchema))
  listPrivate(
    @Who() caller: Caller,
    @IdParam() id: string,
    @Query({ schema: entriesQuery }) query: EntriesQuery,
  ): Promise<Page<NoteView>> {
    return this.privateNotes.list(caller, id, query);
  }

  @Post('customers/:id/notes')
  @Allow('support', 'manager')
  @Returns(noteSchema, 201)
  addContact(
    @Who() caller: Caller,
    @IdParam() id: string,
    @Body({ schema: newNoteSchema }) { text }: NewNote,
  ): Promise<NoteView> {
    return this.contactNotes.create(caller, id, text);
  }

  @Get('customers/:id/notes')
  @Allow('support', 'manager')
  @Returns(pageOf(noteSchema))
  listContact(
    @Who() caller: Caller,
    @IdParam() id: string,
    @Query({ schema: pageQuery }) query: PageQuery,
  ): Promise<Page<NoteView>> {
    return this.contactNotes.list(caller, id, query);
  }

  @Delete('customers/:id/notes/:note')
  @Allow('support', 'manager')
  @Returns(undefined, 204)
  deleteContact(
    @Who() caller: Caller,
    @IdParam() id: string,
    @IdParam('note') noteId: string,
  ): Promise<void> {
    return this.contactNotes.delete(caller, id, noteId);
  }
}
