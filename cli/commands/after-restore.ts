import { Command } from 'commander';
import { Settings } from '../../src/platform/settings.js';

export const afterRestoreCommand = new Command('after-restore')
  .description(
    "pause writes in a restored database, before any server starts; takes the servers' environment",
  )
  .action(async () => {
    const settings = new Settings(process.env);
    const { openWithoutApi } = await import('../../activities/server.js');
    const { Restore } = await import('../../src/restore/restore.js');
    const app = await openWithoutApi(settings);
    try {
      for (const { slug, unknownWrites, pendingApprovals } of await app.get(Restore).holdWrites()) {
        console.log(
          `${slug}: writes paused; unknown outcomes: ${unknownWrites}; pending approvals: ${pendingApprovals}`,
        );
      }
      console.log(
        "Any of these may have run after the backup was made. Check each against the receiver's records,\n" +
          'then set writes_paused to false.',
      );
    } finally {
      await app.close();
    }
  });
