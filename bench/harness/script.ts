import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { AgentDefinition, ToolDefinition } from './peer-protocol.js';

export interface Call {
  name: string;
  arguments: unknown;
  result: string;
  /** It waits for approval, so its request must not come during the turn. */
  held?: boolean;
}

/** One answer of the model. */
export interface Step {
  text: string | null;
  calls: Call[];
}

/** The last step has no calls, and its text is the reply. */
export interface Turn {
  text: string;
  steps: Step[];
}

export interface Script {
  agent: AgentDefinition;
  turns: Turn[];
}

export interface RecordedMessage {
  role: 'user' | 'assistant' | 'tool';
  content: string | null;
  tool_calls?: { function: { name: string; arguments: string } }[];
}

/** Results are paired with calls by position, because recordings reuse ids. A turn with no reply is left out. */
export function turnsOf(messages: RecordedMessage[]): Turn[] {
  const turns: Turn[] = [];
  messages.forEach(({ role, content, tool_calls = [] }, index) => {
    if (role === 'user') turns.push({ text: content ?? '', steps: [] });
    if (role !== 'assistant') return;
    const calls = tool_calls.map(({ function: call }, position) => ({
      name: call.name,
      arguments: JSON.parse(call.arguments) as unknown,
      result: messages[index + 1 + position]?.content ?? '',
    }));
    turns.at(-1)?.steps.push({ text: content, calls });
  });
  return turns.filter(({ steps }) => steps.at(-1)?.calls.length === 0);
}

export async function readLines<Line>(file: string): Promise<Line[]> {
  const text = await readFile(file, 'utf8');
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Line);
}

async function readAgent(folder: string, slug: string): Promise<AgentDefinition> {
  const tools = JSON.parse(await readFile(join(folder, `tools-${slug}.json`), 'utf8')) as {
    function: Omit<ToolDefinition, 'effect'>;
    writes?: boolean;
  }[];
  return {
    slug,
    instructions: await readFile(join(folder, `policy-${slug}.md`), 'utf8'),
    tools: tools.map((tool) => ({ ...tool.function, effect: tool.writes ? 'write' : 'read' })),
  };
}

export async function readRecordings(folder: string): Promise<Script[]> {
  const recordings = await readLines<{ domain: string; messages: RecordedMessage[] }>(
    join(folder, 'conversations.jsonl'),
  );
  const agents = new Map<string, AgentDefinition>();
  const scripts: Script[] = [];
  for (const { domain, messages } of recordings) {
    const agent = agents.get(domain) ?? (await readAgent(folder, domain));
    agents.set(domain, agent);
    const turns = turnsOf(messages);
    if (turns.length > 0) scripts.push({ agent, turns });
  }
  if (scripts.length === 0) throw new Error(`${folder} holds no conversation with a reply.`);
  return scripts;
}

/** Deals out conversations in order, round and round, so that every lane has the same number of turns. */
export function dealer(scripts: Script[]): (lanes: number, turnsEach: number) => Script[][] {
  let dealt = 0;
  const lane = (turns: number): Script[] => {
    if (turns === 0) return [];
    const script = scripts[dealt++ % scripts.length] as Script;
    const kept = script.turns.slice(0, turns);
    return [{ ...script, turns: kept }, ...lane(turns - kept.length)];
  };
  return (lanes, turnsEach) => Array.from({ length: lanes }, () => lane(turnsEach));
}
