import { Command } from 'commander';
import { Settings } from '../../src/platform/settings.js';
import type { KeyRotation, KeyUse } from '../../src/privacy/key-rotation.js';

const isNeeded = ({ values, sealing }: KeyUse): boolean => sealing || values > 0;

function advice({ id, values, sealing }: KeyUse): string {
  if (sealing)
    return `Keep key "${id}": a running process seals with it. Restart that process with the new key first.`;
  if (values > 0)
    return `Keep key "${id}": it seals ${values} values. Run \`countersign encryption rotate\`.`;
  return `Key "${id}" is no longer used and can be dropped. Older backups still need it.`;
}

async function reportAfter(work: (rotation: KeyRotation) => Promise<KeyUse[]>): Promise<KeyUse[]> {
  const settings = new Settings(process.env);
  const { Cipher } = await import('../../src/platform/crypto/cipher.js');
  const { openKeyedDatabase } = await import('../../src/platform/crypto/keyed-database.js');
  const { KeyRotation } = await import('../../src/privacy/key-rotation.js');
  const cipher = new Cipher(settings);
  const db = await openKeyedDatabase(settings, cipher);
  try {
    console.log(`The current key is "${cipher.keyId}".`);
    const others = await work(new KeyRotation(db, cipher));
    for (const key of others) console.log(advice(key));
    return others;
  } finally {
    await db.onApplicationShutdown();
  }
}

const statusCommand = new Command('status')
  .description('say which keys are still needed')
  .action(async () => {
    await reportAfter((rotation) => rotation.otherKeys());
  });

const rotateCommand = new Command('rotate')
  .description(
    're-seal stored data with the first key, beside running servers; exits 1 while an old key is needed',
  )
  .action(async () => {
    const others = await reportAfter((rotation) =>
      rotation.run(({ table, column }, resealed) =>
        console.log(`Re-sealed ${resealed} in ${table}.${column}.`),
      ),
    );
    if (others.some(isNeeded)) process.exitCode = 1;
  });

export const encryptionCommand = new Command('encryption')
  .description("rotate COUNTERSIGN_ENCRYPTION_KEYS; takes the servers' environment")
  .addCommand(statusCommand)
  .addCommand(rotateCommand);
