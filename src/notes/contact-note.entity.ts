import { Column, PrimaryColumn } from 'typeorm';
import type { Sealed } from '../platform/crypto/cipher.js';
import { NullableColumn, SealedColumn, Table } from '../platform/database/table.js';
import type { NoteContent } from './note.schema.js';

@Table('contact_notes')
export class ContactNoteRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') project_id!: string;
  @Column('uuid') customer_id!: string;
  @NullableColumn('uuid') conversation_id!: string | null;
  @SealedColumn() content!: Sealed<NoteContent>;
  @Column('timestamptz') created_at!: Date;
}
