import { Column, PrimaryColumn } from 'typeorm';
import type { Sealed } from '../platform/crypto/cipher.js';
import { NullableColumn, SealedColumn, Table } from '../platform/database/table.js';

export const ARTICLE_STATUSES = ['approved', 'draft'] as const;
export type ArticleStatus = (typeof ARTICLE_STATUSES)[number];

/** A help page, an FAQ (its title is the question) or a resolution. */
@Table('articles')
export class Article {
  @PrimaryColumn('uuid') project_id!: string;
  @PrimaryColumn('text') slug!: string;
  @Column('text') status!: ArticleStatus;
  @SealedColumn() title!: Sealed<string>;
  @SealedColumn() body!: Sealed<string>;
  /** Of the title, body and status. It tells whether saving would change anything. */
  @Column('bytea') digest!: Buffer;
  /** The file that it was imported from. */
  @NullableColumn('text') file!: string | null;
  /** Set while it is a resolution that nobody has approved, so that it is erased with the customer. */
  @NullableColumn('uuid') conversation_id!: string | null;
  @Column('timestamptz') updated_at!: Date;
}
