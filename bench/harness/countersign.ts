import { randomBytes } from 'node:crypto';
import { resolve } from 'node:path';
import { freePort } from '../../cli/embedded/ports.js';
import type { Chat, Contender } from './contender.js';
import { Http } from './http.js';
import type { Mocks } from './mocks.js';
import type { AgentDefinition } from './peer-protocol.js';
import type { Servers } from './servers.js';

const CLI = resolve(import.meta.dirname, '../../cli/main.js');

interface Exchange {
  message: { conversation_id: string };
  replies: { text: string }[];
}

const withKey = (origin: string, key: string): Http => new Http(origin, { authorization: `Bearer ${key}` });

/** The built product with its default settings, driven through its REST API alone. */
export class Countersign implements Contender {
  /** Each agent has a project of its own, because two recorded domains can define one tool name differently. */
  private readonly projects = new Map<string, Http>();

  private constructor(
    readonly name: string,
    readonly pid: number,
    readonly databaseUrl: string,
    private readonly root: Http,
    private readonly toolsUrl: string,
  ) {}

  static async start(
    name: string,
    { servers, mocks }: { servers: Servers; mocks: Mocks },
    nodeFlags: string[] = [],
  ): Promise<Countersign> {
    const env = {
      PORT: String(await freePort()),
      DATABASE_URL: await servers.createDatabase(name),
      TEMPORAL_ADDRESS: servers.temporal.address,
      TEMPORAL_TASK_QUEUE: name,
      OPENAI_BASE_URL: mocks.modelUrl,
      COUNTERSIGN_MODEL: 'mock',
      COUNTERSIGN_ROOT_KEY: randomBytes(24).toString('hex'),
      COUNTERSIGN_ENCRYPTION_KEYS: `1:${randomBytes(32).toString('base64')}`,
      COUNTERSIGN_ALLOW_HOSTS: new URL(mocks.toolsUrl).host,
    };
    const pid = await servers.startNode(name, [...nodeFlags, CLI, 'serve', '--worker'], env);
    const root = withKey(`http://127.0.0.1:${env.PORT}`, env.COUNTERSIGN_ROOT_KEY);
    return new Countersign(name, pid, env.DATABASE_URL, root, mocks.toolsUrl);
  }

  async addAgent({ slug, instructions, tools }: AgentDefinition): Promise<Http> {
    const project = await this.root.send<{ admin_key: string }>('POST', '/v1/projects', { slug, name: slug });
    const api = withKey(this.root.origin, project.admin_key);
    for (const { name, description, parameters, effect, policy } of tools) {
      await api.send('PUT', `/v1/tools/${name}`, {
        type: 'http',
        description,
        effect,
        input_schema: parameters,
        http: {
          method: 'POST',
          url: `${this.toolsUrl}/${name}?conversation={{ context.customer.external_id }}`,
        },
        // A recording has no approver. Limits and duplicate protection keep their defaults.
        policy: { require_approval: false, ...policy },
      });
    }
    await api.send('PUT', `/v1/agents/${slug}`, {
      name: slug,
      instructions,
      tools: tools.map(({ name }) => name),
    });
    this.projects.set(slug, api);
    return api;
  }

  apiOf(agent: string): Http {
    const api = this.projects.get(agent);
    if (!api) throw new Error(`The agent ${agent} has not been added.`);
    return api;
  }

  open(agent: string, id: string): Chat {
    const api = this.apiOf(agent);
    const chat: Chat = {
      async say(text) {
        const [path, body] = chat.workflowId
          ? [`/v1/conversations/${chat.workflowId}/messages`, { text }]
          : ['/v1/conversations', { agent, text, customer: { external_id: id, verified: true } }];
        const { message, replies } = await api.send<Exchange>('POST', `${path}?wait=120`, body);
        chat.workflowId = message.conversation_id;
        return replies.at(-1)?.text;
      },
    };
    return chat;
  }
}
