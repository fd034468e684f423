import { PROGRESS, type Progress } from '../delivery/delivery.entity.js';

/** The `part` of a send that carries the channel's template in place of text. */
export const TEMPLATE_PART = -1;

/** Messenger returns it in the echo of what we sent. */
export const OUR_METADATA = 'countersign';

export interface GraphError {
  code: number;
  error_subcode?: number;
}

/** One request to Meta for one part of a reply. It is stored before it leaves, as `begun`. */
export interface Send {
  id: string;
  conversation_id: string;
  delivery_id: string;
  part: number;
  /** `refused` is a failure that Meta reported after taking the message. It is `failed` once it has been acted on. */
  status: 'begun' | Progress | 'refused' | 'failed';
  error: GraphError | null;
  begun_at: Date;
}

/** A reply has got as far as the slowest of its parts. */
export function progressOf(parts: Pick<Send, 'status'>[]): Progress {
  return PROGRESS.find((progress) => parts.some(({ status }) => status === progress)) ?? 'sent';
}

/** What an echo is compared by, since Meta may trim it. */
export function withoutSpaces(text: string): string {
  return text.replace(/\s/g, '');
}
