import { PostgresSaver } from '@langchain/langgraph-checkpoint-postgres';
import { ChatOpenAI } from '@langchain/openai';
import { createAgent, createMiddleware, tool, type BaseMessage, type ToolRuntime } from 'langchain';
import type { AgentDefinition } from '../../harness/peer-protocol.js';
import { callTool, serve, setup } from './endpoint.js';

/** Countersign's estimate: 3.5 characters a token, a message's JSON wrapping included. */
const tokensOf = (message: BaseMessage): number => (message.text.length + 30) / 3.5;

/** One pass from the end. The library's `trimMessages` counts the list again for each message that it drops. */
function latestWithin(messages: BaseMessage[], tokens: number): BaseMessage[] {
  let left = tokens;
  const lastDropped = messages.findLastIndex((message) => (left -= tokensOf(message)) < 0);
  return messages.slice(messages.findIndex(({ type }, index) => index > lastDropped && type === 'human'));
}

const checkpointer = PostgresSaver.fromConnString(setup.databaseUrl);
await checkpointer.setup();
const model = new ChatOpenAI({ model: 'mock', apiKey: 'unused', configuration: { baseURL: setup.modelUrl } });

function build({ instructions, tools, conversationTokens }: AgentDefinition) {
  const trimming = (tokens: number) =>
    createMiddleware({
      name: 'Trim',
      wrapModelCall: (request, call) =>
        call({ ...request, messages: latestWithin(request.messages, tokens) }),
    });
  return createAgent({
    model,
    checkpointer,
    systemPrompt: instructions,
    middleware: conversationTokens ? [trimming(conversationTokens)] : [],
    tools: tools.map(({ name, description, parameters }) =>
      tool((input: unknown, runtime: ToolRuntime) => callTool(runtime.configurable?.thread_id, name, input), {
        name,
        description,
        schema: parameters as Record<string, unknown>,
      }),
    ),
  });
}

const agents = new Map(setup.agents.map((definition) => [definition.slug, build(definition)]));

serve(async ({ agent, conversation, text }) => {
  const state = await agents
    .get(agent)
    ?.invoke(
      { messages: [{ role: 'user', content: text }] },
      { configurable: { thread_id: conversation }, recursionLimit: 50 },
    );
  return state?.messages.at(-1)?.text ?? '';
});
