import type { INestApplicationContext } from '@nestjs/common';
import { Outbox } from '../src/conversations/outbox.js';
import { Errands } from '../src/errands/errands.js';
import { Idempotency } from '../src/idempotency/idempotency.js';
import { Embeddings } from '../src/knowledge/search/embeddings.js';
import { UpdateQueue } from '../src/meta/inbound/update-queue.js';
import { Dispatcher } from '../src/notifications/dispatcher.js';
import { closeForRecoveredTools } from '../src/operations/credentials.js';
import { Database } from '../src/platform/database/database.js';
import { McpServers } from '../src/mcp/mcp-servers.js';
import { Payments } from '../src/payments/payments.js';
import { Repeating } from '../src/platform/repeat.js';
import { Settings } from '../src/platform/settings.js';
import { HOUR_MS, MINUTE_MS } from '../src/platform/time.js';
import { MeterPruning } from '../src/retention/meter-pruning.js';
import { Retention } from '../src/retention/retention.js';

/** Background work that every worker shares in. Without a worker, waking workflows would only pile up signals. */
export function startChores(app: INestApplicationContext): Repeating[] {
  const outbox = app.get(Outbox);
  const idempotency = app.get(Idempotency);
  const embeddings = app.get(Embeddings);
  const dispatcher = app.get(Dispatcher);
  const metaUpdates = app.get(UpdateQueue);
  const db = app.get(Database);
  const mcpServers = app.get(McpServers);
  const sweepMs = app.get(Settings).env.COUNTERSIGN_SWEEP_SECONDS * 200;
  return [
    new Repeating('sweeping the outbox', sweepMs, () => outbox.sweep()),
    new Repeating('looking for notifications', sweepMs, () => dispatcher.startLanes()),
    new Repeating('looking for recovered tools', sweepMs, () => closeForRecoveredTools(db)),
    new Repeating('releasing unpaid holds', sweepMs, () => app.get(Payments).releaseOverdue()),
    new Repeating('running errands', sweepMs, () => app.get(Errands).runDue()),
    new Repeating("looking for Meta's updates", sweepMs, () => metaUpdates.sweep()),
    new Repeating("forgetting Meta's updates", MINUTE_MS, () => metaUpdates.forgetOld()),
    new Repeating('forgetting idempotency keys', MINUTE_MS, () => idempotency.forgetExpired()),
    new Repeating('applying retention', HOUR_MS, () => app.get(Retention).sweep()),
    new Repeating('pruning meters', HOUR_MS, () => app.get(MeterPruning).sweep()),
    new Repeating('checking MCP servers', sweepMs * 5, () => mcpServers.checkDue()),
    ...(embeddings.model ? [new Repeating('embedding articles', sweepMs, () => embeddings.catchUp())] : []),
  ];
}
