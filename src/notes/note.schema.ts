import { z } from 'zod';
import { timestampSchema } from '../platform/http/validation.js';

export const newNoteSchema = z.strictObject({
  text: z.string().trim().min(1).max(10_000).describe('For the support team only'),
});
export type NewNote = z.output<typeof newNoteSchema>;

export const noteSchema = z.object({
  id: z.uuid(),
  conversation_id: z.uuid().nullable(),
  text: z.string(),
  author: z.string(),
  created_at: timestampSchema,
});
export type NoteView = z.output<typeof noteSchema>;
export type NoteContent = Pick<NoteView, 'text' | 'author'>;
