import { Database } from '../database/database.js';
import type { Sql } from '../database/sql.js';
import { SettingsError, type Settings } from '../settings.js';
import { MissingKeyError, type Cipher, type Sealed } from './cipher.js';
import { isKeyInUse } from './sealed-columns.js';

/** Connections are named after the key that their process seals with, which is how a rotation sees who lags behind. */
const CONNECTION_PREFIX = 'countersign:';

/** Refuses to go on with keys that cannot open what is stored, rather than fail later, one record at a time. */
export async function openKeyedDatabase({ env }: Settings, cipher: Cipher): Promise<Database> {
  const db = await Database.open(env.DATABASE_URL, CONNECTION_PREFIX + cipher.keyId);
  try {
    await checkKeys(db, cipher);
    return db;
  } catch (error) {
    await db.onApplicationShutdown();
    throw error;
  }
}

/** The keys that connected processes seal with. */
export async function keysOfRunningProcesses(sql: Sql): Promise<string[]> {
  const rows = await sql.rows<{ name: string }>`
    SELECT DISTINCT application_name AS name FROM pg_stat_activity
    WHERE datname = current_database() AND starts_with(application_name, ${CONNECTION_PREFIX})`;
  return rows.map(({ name }) => name.slice(CONNECTION_PREFIX.length));
}

/** Every key leaves a small sealed proof before it seals anything else, so the usual check reads no data. */
async function checkKeys(sql: Sql, cipher: Cipher): Promise<void> {
  const proofs = await sql.rows<{ id: string; proof: Sealed<string> }>`SELECT id, proof FROM encryption_keys`;
  let currentIsProved = false;
  for (const { id, proof } of proofs) {
    const fault = faultInOpening(cipher, id, proof);
    if (fault && (await isKeyInUse(sql, id))) throw fault;
    currentIsProved ||= !fault && id === cipher.keyId;
  }
  if (currentIsProved) return;
  await sql.run`
    INSERT INTO encryption_keys (id, proof) VALUES (${cipher.keyId}, ${cipher.seal(cipher.keyId)})
    ON CONFLICT (id) DO UPDATE SET proof = excluded.proof`;
}

function faultInOpening(cipher: Cipher, id: string, proof: Sealed<string>): SettingsError | undefined {
  try {
    cipher.open(proof);
    return undefined;
  } catch (error) {
    if (error instanceof MissingKeyError) return error;
    return new SettingsError(
      `COUNTERSIGN_ENCRYPTION_KEYS: the key "${id}" is not the one that stored data was sealed with. A new key needs a new id.`,
    );
  }
}
