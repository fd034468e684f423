import { Raw, type FindOperator } from 'typeorm';

/** A list's filter on `conversation_id`. A simulated conversation's rows show only when it is asked for by id. */
export function inConversationOrLive(id: string | undefined): string | FindOperator<string> {
  return (
    id ??
    (Raw(
      (column) => `NOT EXISTS (SELECT FROM conversations c WHERE c.id = ${column} AND c.simulated)`,
    ) as FindOperator<string>)
  );
}
