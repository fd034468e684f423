import { z } from 'zod';
import { projectSettingsSchema } from '../configuration/project-settings.js';
import type { ResourceKind } from '../configuration/resource-kind.js';
import { ARTICLE_STATUSES } from '../knowledge/article.entity.js';
import { labelSchema, slugSchema } from '../platform/http/validation.js';
import { FILE_KINDS, sectionOf } from './kinds.js';

export const SCHEMA_FILE = 'countersign.schema.json';

export const knowledgeSchema = z
  .array(
    z.strictObject({
      folder: z.string().min(1).describe('Relative to this file'),
      status: z.enum(ARTICLE_STATUSES).default('approved'),
      charset: labelSchema.optional().describe('For text files that are not Unicode, such as windows-1252'),
    }),
  )
  .max(100);
export type KnowledgeFolder = z.output<typeof knowledgeSchema>[number];

const sections = (schemaOf: (kind: ResourceKind) => z.ZodType): z.ZodRawShape =>
  Object.fromEntries(
    FILE_KINDS.map((kind) => [sectionOf(kind), z.record(slugSchema, schemaOf(kind)).nullish()]),
  );

/** The JSON Schema for editors. */
export function publishedSchema(): object {
  const file = z.strictObject({
    project: projectSettingsSchema.partial().nullish(),
    ...sections((kind) => kind.schema),
    knowledge: knowledgeSchema.nullish(),
  });
  return {
    title: 'Countersign project',
    ...z.toJSONSchema(file, { io: 'input', target: 'draft-7', unrepresentable: 'any' }),
    patternProperties: { '^x-': { description: 'Ignored: a place for YAML anchors' } },
  };
}

const flag = z.stringbool().default(false);
export const applyQuery = z.strictObject({ dry_run: flag, prune: flag, force: flag });
export type ApplyOptions = z.output<typeof applyQuery>;

export const exportQuery = z.strictObject({ agent: slugSchema.optional() });
export type ExportQuery = z.output<typeof exportQuery>;

const fieldChangeSchema = z.object({
  field: z.string(),
  from: z.unknown().optional(),
  to: z.unknown().optional(),
  hidden: z.literal(true).optional().describe('A secret, or the value of a variable, is set or changed here'),
});
export type FieldChange = z.output<typeof fieldChangeSchema>;

const differenceSchema = z.object({
  action: z.enum(['create', 'update', 'delete']),
  section: z.string(),
  name: z.string(),
  fields: z.array(fieldChangeSchema),
});
export type Difference = z.output<typeof differenceSchema>;

export const applyReportSchema = z.object({
  applied: z.boolean().describe('False for a dry run'),
  changes: z.array(differenceSchema),
  unlisted: z.array(z.string()).describe('What the project has and the file lacks. `prune` would delete it'),
  generated_secrets: z
    .array(z.object({ field: z.string(), secret: z.string() }))
    .describe('Signing secrets that the file left out, shown only this once. A dry run makes none'),
});
export type ApplyReport = z.output<typeof applyReportSchema>;
