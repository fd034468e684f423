import type { Builtin } from '../tools/builtin/builtin-tools.js';
import { HOUSEKEEPING } from '../tools/builtin/housekeeping.js';
import { defineBuiltin, type TypedCall } from '../tools/builtin/define-builtin.js';
import type { ContactNotes } from './contact-notes.js';
import { newNoteSchema, type NewNote, type NoteContent } from './note.schema.js';

const SAVED = {
  kind: 'succeeded',
  text: 'The note was saved for the team. Do not mention it to the customer.',
} as const;

function noteOf(call: TypedCall<NewNote>): NoteContent {
  return { ...call.arguments, author: call.agent };
}

export const addPrivateNoteTool = defineBuiltin({
  name: 'add_private_note',
  title: 'Add private note',
  description: 'Leaves a note for the support team on this conversation. The customer never sees it.',
  ...HOUSEKEEPING,
  input: newNoteSchema,

  commit(call, conversation) {
    conversation.append('note', noteOf(call));
    return SAVED;
  },
});

export function addContactNoteTool(notes: ContactNotes): Builtin {
  return defineBuiltin({
    name: 'add_contact_note',
    title: 'Add contact note',
    description:
      "Leaves a note for the support team on the customer's record, for what will matter beyond this conversation. The customer never sees it.",
    ...HOUSEKEEPING,
    staysInConversation: false,
    input: newNoteSchema,

    async commit(call, { tx, id, project, customer }) {
      await notes.add(
        tx,
        { project_id: project.id, customer_id: customer.id, conversation_id: id },
        noteOf(call),
      );
      return SAVED;
    },
  });
}
