export interface Message {
  id: string;
  role: 'customer' | 'assistant' | 'human';
  text: string;
}

export type ConversationStatus = 'active' | 'human' | 'resolved';
export type ApprovalStatus = 'pending' | 'approved' | 'denied' | 'expired' | 'withdrawn' | 'stale';

/** The parts of the API's events that the widget reads. */
export type ChatEvent =
  | { name: 'message.created'; data: Message }
  | { name: 'approval.updated'; data: { id: string; status: ApprovalStatus } }
  | { name: 'status.changed'; data: { status: ConversationStatus } }
  | { name: 'draft.delta'; data: { draft_id: string; offset: number; text: string } }
  | { name: 'draft.discarded'; data: { draft_id: string } };
