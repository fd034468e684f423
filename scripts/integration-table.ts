import { credentialFields, type Connector, type Operation } from '../src/integrations/kit/index.js';

export const TABLE_PAGE = 'docs/integration-operations.md';

const INTRODUCTION = `# Integration operations

<!-- Written by \`npm run docs:integrations\` from src/integrations/vendors. Do not edit. -->

**None of these operations has run against a live account.** Each is tested against a mock of its vendor, which was
written from the sources named under "Checked against". Try an operation on a sandbox account before you rely on it.

"Bound to" is what must be verified about the customer. "Resent" says for how long a write whose answer was lost can be
sent again under the same key. [Integrations](integrations.md) explains both, and how to connect a vendor.`;

function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replace(/[|<]/g, '\\$&')).join(' | ')} |`;
  return [head, head.map(() => '---'), ...rows].map(line).join('\n');
}

function resent(operation: Operation): string {
  if (operation.effect === 'read') return '';
  const minutes = (operation.keyLifetimeSeconds ?? 0) / 60;
  if (minutes === 0) return 'never';
  return minutes % 60 === 0 ? `${minutes / 60} h` : `${minutes} min`;
}

function section(connector: Connector): string {
  const { name, slug, tokens, notes, operations } = connector;
  return [
    `## ${name}`,
    [
      `- Slug: \`${slug}\`${tokens?.signIn ? ', with [sign-in](integrations.md#signing-in)' : ''}`,
      `- Checked against: ${notes.checkedAgainst}`,
      `- Not found in its API: ${notes.notOffered}`,
    ].join('\n'),
    table(
      ['Credential', 'Where to find it'],
      credentialFields(connector).map((field) => [
        `\`${field.name}\`${field.required ? '' : ' (optional)'}`,
        field.help,
      ]),
    ),
    table(
      ['Operation', 'Effect', 'Bound to', 'Resent', 'What the model is told'],
      operations.map((operation) => [
        `\`${operation.name}\``,
        operation.effect,
        operation.boundTo.join(', ') || 'nothing',
        resent(operation),
        operation.description,
      ]),
    ),
  ].join('\n\n');
}

export function integrationTable(connectors: Iterable<Connector>): string {
  return `${[INTRODUCTION, ...Array.from(connectors, section)].join('\n\n')}\n`;
}
