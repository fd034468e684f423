import type { CallLine, Line } from './run.schema.js';

export function describeCall({ tool, arguments: args, needed_approval, status, error }: CallLine): string {
  const approval = needed_approval ? 'needed approval' : 'needed no approval';
  return `${tool} ${JSON.stringify(args)} (${approval}, ${status}${error ? `: ${error}` : ''})`;
}

export function describeLine(line: Line): string {
  return line.kind === 'call'
    ? `call: ${describeCall(line)}\n${line.result ?? ''}`.trimEnd()
    : `${line.kind}: ${line.text}`;
}
