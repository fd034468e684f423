/** A write that only tidies the team's own records: harmless twice, and in need of no approval. */
export const HOUSEKEEPING = {
  effect: 'write',
  internal: true,
  repeatable: true,
  staysInConversation: true,
  policy: { require_approval: false },
} as const;
