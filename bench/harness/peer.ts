import { writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { freePort } from '../../cli/embedded/ports.js';
import type { Contender, ContenderName } from './contender.js';
import { Http } from './http.js';
import type { Mocks } from './mocks.js';
import type { AgentDefinition, PeerSetup, PeerTurn } from './peer-protocol.js';
import type { Servers } from './servers.js';

const BUILT_PEERS = resolve(import.meta.dirname, '../../../bench/peers/dist');
const NO_TRACING = { OPENAI_AGENTS_DISABLE_TRACING: '1', LANGSMITH_TRACING: 'false' };

export async function startPeer(
  name: Exclude<ContenderName, 'countersign'>,
  { servers, mocks }: { servers: Servers; mocks: Mocks },
  agents: AgentDefinition[],
): Promise<Contender> {
  const usesTemporal = name !== 'langgraph';
  const setup: PeerSetup = {
    port: await freePort(),
    modelUrl: mocks.modelUrl,
    toolsUrl: mocks.toolsUrl,
    databaseUrl: await servers.createDatabase(name),
    temporalAddress: servers.temporal.address,
    taskQueue: name,
    localModelActivities: name === 'plugin_local',
    agents,
  };
  const setupFile = join(servers.folder, `${name}.json`);
  await writeFile(setupFile, JSON.stringify(setup));
  const program = join(BUILT_PEERS, usesTemporal ? 'plugin.js' : 'langgraph.js');
  const http = new Http(`http://127.0.0.1:${setup.port}`);

  return {
    name,
    pid: await servers.startNode(name, [program, setupFile], NO_TRACING),
    open(agent, conversation) {
      let turns = 0;
      return {
        workflowId: usesTemporal ? conversation : undefined,
        async say(text) {
          const turn: PeerTurn = { agent, conversation, text, first: turns++ === 0 };
          return (await http.send<{ reply: string }>('POST', '/', turn)).reply;
        },
      };
    },
  };
}
