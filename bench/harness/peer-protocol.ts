export interface ToolDefinition {
  name: string;
  description: string;
  parameters: { type: 'object'; properties: Record<string, unknown>; required?: string[] };
  /** What Countersign is told about the tool. The peers have no such notions. */
  effect: 'read' | 'write';
  policy?: object;
}

export interface AgentDefinition {
  slug: string;
  instructions: string;
  tools: ToolDefinition[];
  /** A peer keeps the conversation within this many tokens. */
  conversationTokens?: number;
  /** A peer calls this tool itself, and gives the model its result with the customer's message. */
  searchFirst?: string;
}

/** The file that a peer's process is started with. */
export interface PeerSetup {
  port: number;
  modelUrl: string;
  toolsUrl: string;
  databaseUrl: string;
  temporalAddress: string;
  taskQueue: string;
  localModelActivities: boolean;
  agents: AgentDefinition[];
}

/** Posted to a peer, which answers `{ reply }` once the turn has ended. */
export interface PeerTurn {
  agent: string;
  conversation: string;
  first: boolean;
  text: string;
}
