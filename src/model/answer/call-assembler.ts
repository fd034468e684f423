import { ModelError } from '../failure.js';
import { parseArguments, type ToolCall } from '../tool-call.js';
import type { CallDelta } from './chunk.js';

const MAX_CALLS = 32;

interface Piece {
  id: string;
  name: string;
  args: string;
}

/** Gemini sends no index, Ollama sends 0 for every call, and ids may be missing or the same throughout. */
function startsAnotherCall(piece: Piece, { id, function: written }: ToolCall): boolean {
  if (!piece.name || !written.name) return false;
  if (piece.id && id && piece.id !== id) return true;
  if (piece.name !== written.name) return true;
  // Some servers repeat the name with every piece, so only a second object makes a second call.
  return (
    piece.args.trimStart().startsWith('{') &&
    written.arguments.trimEnd().endsWith('}') &&
    parseArguments(written.arguments) !== undefined
  );
}

/** Joins streamed pieces into tool calls. */
export class CallAssembler {
  readonly calls: ToolCall[] = [];
  private readonly byIndex = new Map<number, ToolCall>();

  add({ index, id, function: written, ...providerFields }: CallDelta): void {
    const args = written?.arguments ?? '';
    const piece: Piece = {
      id: id ?? '',
      name: written?.name ?? '',
      args: typeof args === 'string' ? args : JSON.stringify(args),
    };
    const open = this.openCall(index, piece);
    const call = open && !startsAnotherCall(piece, open) ? open : this.startCall();
    if (typeof index === 'number') this.byIndex.set(index, call);

    for (const [field, value] of Object.entries(providerFields)) call[field] ??= value ?? undefined;
    call.id ||= piece.id;
    call.function.name ||= piece.name;
    call.function.arguments += piece.args;
  }

  private openCall(index: CallDelta['index'], { id, name, args }: Piece): ToolCall | undefined {
    const latest = this.calls.at(-1);
    if (typeof index !== 'number') return this.calls.findLast((call) => id && call.id === id) ?? latest;
    // A piece that only carries a signature belongs to the call before it.
    return this.byIndex.get(index) ?? (id || name || args ? undefined : latest);
  }

  private startCall(): ToolCall {
    if (this.calls.length === MAX_CALLS) throw new ModelError('unusable', 'too_many_calls');
    const call: ToolCall = { id: '', type: 'function', function: { name: '', arguments: '' } };
    this.calls.push(call);
    return call;
  }
}
