import type { CallToolResult, ContentBlock } from '@modelcontextprotocol/client';
import type { ToolOutcome } from '../executions/tool.js';
import { cut, parseBody } from '../platform/outbound/answer-text.js';

export const MAX_RESULT = 8000;
const MAX_HISTORY = 100_000;

export function toOutcome(result: CallToolResult, hideSecrets: (text: string) => string): ToolOutcome {
  const { content, structuredContent, isError } = result;
  const parts = content.map(describe);
  // A server that sends both is meant to repeat the structured content as text.
  if (structuredContent !== undefined && !content.some(({ type }) => type === 'text'))
    parts.push(JSON.stringify(structuredContent));
  const said = hideSecrets(parts.join('\n')).trim();
  const response = parseBody(cut(said, MAX_HISTORY));
  return isError
    ? {
        kind: 'failed',
        code: 'tool_failed',
        text: cut(`The tool reported an error. ${said}`, MAX_RESULT),
        response,
      }
    : {
        kind: 'succeeded',
        text: cut(said || 'The tool succeeded and returned nothing.', MAX_RESULT),
        response,
      };
}

function describe(block: ContentBlock): string {
  switch (block.type) {
    case 'text':
      return block.text;
    case 'image':
    case 'audio':
      return notShown(block.type, block.data, block.mimeType);
    case 'resource_link':
      return `[Link: ${block.name}, ${block.uri}] ${block.description ?? ''}`.trim();
    case 'resource': {
      const { resource } = block;
      return 'text' in resource
        ? `[Resource: ${resource.uri}]\n${resource.text}`
        : notShown(resource.uri, resource.blob, resource.mimeType);
    }
  }
}

function notShown(what: string, base64: string, mimeType = 'unknown type'): string {
  return `[Not shown: ${what}, ${mimeType}, ${Buffer.byteLength(base64, 'base64')} bytes]`;
}
