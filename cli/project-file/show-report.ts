import type { ApplyReport, FieldChange } from '../../src/project-file/file.schema.js';

const SIGNS = { create: '+', update: '~', delete: '-' };

/** Of a text with several lines, only the part between the first and the last difference. */
function changedLines(from: string, to: string): string[] {
  const [old, now] = [from, to].map((text) => (text ? text.split('\n') : [])) as [string[], string[]];
  while (old.length > 0 && old[0] === now[0]) for (const lines of [old, now]) lines.shift();
  while (old.length > 0 && old.at(-1) === now.at(-1)) for (const lines of [old, now]) lines.pop();
  return [...old.map((line) => `  - ${line}`), ...now.map((line) => `  + ${line}`)];
}

function fieldLines({ field, from, to, hidden }: FieldChange): string[] {
  if (hidden) return [`${field}: (changed, not shown)`];
  const [old = '', now = ''] = [from, to];
  if (typeof old === 'string' && typeof now === 'string' && (old + now).includes('\n'))
    return [`${field}:`, ...changedLines(old, now)];
  const after = to === undefined ? '(removed)' : JSON.stringify(to);
  return [`${field}: ${from === undefined ? '' : `${JSON.stringify(from)} -> `}${after}`];
}

export function showReport({ applied, changes, unlisted, generated_secrets }: ApplyReport): string {
  const count = changes.length === 1 ? '1 change' : `${changes.length} changes`;
  const outcome = applied ? `Applied ${count}.` : `Dry run: ${count}, nothing applied.`;
  return [
    ...changes.flatMap(({ action, section, name, fields }) => [
      `${SIGNS[action]} ${section}.${name}`,
      ...fields.flatMap(fieldLines).map((line) => `    ${line}`),
    ]),
    ...(unlisted.length > 0 ? [`Not in the file, and kept without --prune: ${unlisted.join(', ')}`] : []),
    ...generated_secrets.map(({ field, secret }) => `Generated ${field}, shown only now: ${secret}`),
    changes.length > 0 ? outcome : 'No changes.',
  ].join('\n');
}
