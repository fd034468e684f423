export const CONTENDERS = ['countersign', 'plugin', 'plugin_local', 'langgraph'] as const;
export type ContenderName = (typeof CONTENDERS)[number];

export interface Chat {
  /** Resolves to the reply, once the turn has ended. */
  say: (text: string) => Promise<string | undefined>;
  /** Known after the first turn, if the contender uses Temporal. */
  workflowId?: string;
}

export interface Contender {
  /** Also the name of its database and its task queue. */
  name: string;
  pid: number;
  /** Sends nothing: the first message starts the conversation. */
  open: (agent: string, id: string) => Chat;
}
