import { z } from 'zod';
import { cut, parseBody } from '../platform/outbound/answer-text.js';
import type { ListedTool, Spec } from './catalog.js';
import { McpError } from './failure.js';
import { toolNameSchema } from './mcp-server.resource.js';
import type { ToolPage } from './session.js';

const MAX_PAGES = 100;
const MAX_TOOLS = 1000;
const MAX_CHARACTERS = 2_000_000;
const MAX_DESCRIPTION = 8000;
const MAX_SCHEMA_CHARACTERS = 50_000;
const MAX_SCHEMA_DEPTH = 40;

const toolSchema = z.object({
  name: toolNameSchema,
  description: z.string().catch(''),
  inputSchema: z.unknown().optional(),
  execution: z.object({ taskSupport: z.string() }).optional().catch(undefined),
});
type Scrub = (text: string) => string;

/** Every page of a server's tools. An entry without a name is left out, and of two with one name the first counts. */
export async function readListing(
  readPage: (cursor: string | undefined) => Promise<ToolPage>,
  scrub: Scrub,
): Promise<ListedTool[]> {
  const tools = new Map<string, ListedTool>();
  let characters = 0;
  let cursor: string | undefined;
  for (let pages = 0; pages < MAX_PAGES; pages++) {
    const page = await readPage(cursor);
    if (tools.size + page.tools.length > MAX_TOOLS) throw tooLong(`${MAX_TOOLS} tools`);
    for (const entry of page.tools) {
      const tool = toolSchema.safeParse(entry).data;
      if (!tool || tools.has(tool.name)) continue;
      const spec = specOf(tool, scrub);
      tools.set(tool.name, { name: tool.name, spec });
      characters += JSON.stringify(spec).length;
      if (characters > MAX_CHARACTERS) throw tooLong(`${MAX_CHARACTERS} characters`);
    }
    if (!page.nextCursor) return [...tools.values()];
    cursor = page.nextCursor;
  }
  throw tooLong(`${MAX_PAGES} pages`);
}

function tooLong(limit: string): McpError {
  const text = `The MCP server's list of tools has more than ${limit}.`;
  return new McpError({ kind: 'failed', code: 'list_too_long', text });
}

function specOf(tool: z.output<typeof toolSchema>, scrub: Scrub): Spec {
  const description = cut(scrub(tool.description), MAX_DESCRIPTION).toWellFormed();
  const unusable = (fault: string): Spec => ({ description, input_schema: null, fault });
  if (tool.execution?.taskSupport === 'required') return unusable('It runs only as a background task.');
  if (nestsDeeper(tool.inputSchema, MAX_SCHEMA_DEPTH))
    return unusable(`Its schema nests more than ${MAX_SCHEMA_DEPTH} deep.`);
  const schema = JSON.stringify(tool.inputSchema ?? {});
  if (schema.length > MAX_SCHEMA_CHARACTERS)
    return unusable(`Its schema has more than ${MAX_SCHEMA_CHARACTERS} characters.`);
  const scrubbed = scrub(schema);
  return { description, input_schema: scrubbed === schema ? JSON.parse(schema) : parseBody(scrubbed) };
}

function nestsDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsDeeper(inner, levels - 1));
}
