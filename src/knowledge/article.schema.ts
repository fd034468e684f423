import { z } from 'zod';
import { limitSchema } from '../platform/http/paging.js';
import { labelSchema, slugSchema, timestampSchema } from '../platform/http/validation.js';
import { ARTICLE_STATUSES } from './article.entity.js';
import { MAX_BODY_CHARACTERS, MAX_TITLE_CHARACTERS } from './limits.js';

const statusSchema = z.enum(ARTICLE_STATUSES);
const fields = {
  title: z.string().trim().min(1).max(MAX_TITLE_CHARACTERS),
  body: z.string().max(MAX_BODY_CHARACTERS).regex(/\S/, 'must not be empty'),
  status: statusSchema,
};
const readOnly = {
  slug: slugSchema,
  file: z.string().nullable(),
  conversation_id: z.guid().nullable(),
  updated_at: timestampSchema,
};

export const articleViewSchema = z.object({ ...readOnly, ...fields });
export type ArticleView = z.output<typeof articleViewSchema>;
export const articleSummarySchema = articleViewSchema.omit({ body: true });
export type ArticleSummary = z.output<typeof articleSummarySchema>;

/** What GET returns can be sent back as it is: the read-only fields are ignored. */
export const articlePatchSchema = z.strictObject({ ...fields, ...readOnly }).partial();
export type ArticlePatch = z.output<typeof articlePatchSchema>;
export const articleSchema = articlePatchSchema.extend({
  ...fields,
  status: statusSchema.default('approved'),
});
export type ArticleInput = z.output<typeof articleSchema>;

export const articleQuery = z.strictObject({
  limit: limitSchema,
  cursor: slugSchema.optional(),
  status: statusSchema.optional(),
  file: labelSchema.optional(),
});
export type ArticleQuery = z.output<typeof articleQuery>;

export const searchQuery = z.strictObject({ q: z.string(), limit: limitSchema.unwrap().default(10) });
export type SearchQuery = z.output<typeof searchQuery>;

export const hitSchema = z.object({
  article: slugSchema,
  title: z.string(),
  passage: z.string(),
  score: z.number(),
});
export type Hit = z.output<typeof hitSchema>;

export const importQuery = z.strictObject({
  filename: labelSchema.optional(),
  status: statusSchema.default('approved'),
  charset: labelSchema.optional(),
});
export type ImportQuery = z.output<typeof importQuery>;

export const importReportSchema = z.object({
  file: z.string(),
  articles: z.array(z.object({ slug: slugSchema, title: z.string() })),
  saved: z.int().describe('Articles that were new or had changed'),
  deleted: z.int().describe('Articles of an earlier import that the file no longer holds'),
});
export type ImportReport = z.output<typeof importReportSchema>;
