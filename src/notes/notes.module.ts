import { CustomerData } from '../customers/customer-data.js';
import { Feature } from '../platform/feature.js';
import { BuiltinTools } from '../tools/builtin/builtin-tools.js';
import { ContactNotes } from './contact-notes.js';
import { addContactNoteTool, addPrivateNoteTool } from './note.tools.js';
import { NotesController } from './notes.controller.js';
import { PrivateNotes } from './private-notes.js';

@Feature({ services: [ContactNotes, PrivateNotes], controllers: [NotesController] })
export class NotesModule {
  constructor(builtins: BuiltinTools, data: CustomerData, notes: ContactNotes) {
    builtins.register(addPrivateNoteTool);
    builtins.register(addContactNoteTool(notes));
    data.addSection('contact_notes', (sql, _project, customer) => notes.of(sql, customer.id));
  }
}
