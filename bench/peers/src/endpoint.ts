import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import type { PeerSetup, PeerTurn } from '../../harness/peer-protocol.js';

export const setupFile = String(process.argv[2]);
export const setup = JSON.parse(readFileSync(setupFile, 'utf8')) as PeerSetup;

export async function callTool(conversation: string, name: string, input: unknown): Promise<string> {
  const response = await fetch(`${setup.toolsUrl}/${name}?conversation=${conversation}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(input),
  });
  return response.text();
}

async function withPassages(turn: PeerTurn): Promise<PeerTurn> {
  const search = setup.agents.find(({ slug }) => slug === turn.agent)?.searchFirst;
  if (!search) return turn;
  const passages = await callTool(turn.conversation, search, { query: turn.text });
  return { ...turn, text: `${turn.text}\n\n${passages}` };
}

/** The least that makes a library a service: no keys, validation, policy or encryption. */
export function serve(answer: (turn: PeerTurn) => Promise<string>): void {
  createServer({ keepAliveTimeout: 0 }, async (request, response) => {
    try {
      const reply = await answer(await withPassages((await json(request)) as PeerTurn));
      response.end(JSON.stringify({ reply }));
    } catch (error) {
      console.error(error);
      response.writeHead(500).end(String(error));
    }
  }).listen(setup.port, '127.0.0.1', () => console.log('{"msg":"ready"}'));
}
