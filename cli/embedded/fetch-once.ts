import { existsSync } from 'node:fs';
import { chmod, mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { toolsFolder } from '#tools-folder';
import { CliError } from '../cli-error.js';

interface Download {
  name: string;
  /** What the user can do when it cannot be fetched. */
  advice: string;
  fetchInto: (folder: string) => Promise<void>;
}

/** The folder of a downloaded program. It appears whole or not at all, however many starts race for it. */
export async function fetchOnce({ name, advice, fetchInto }: Download): Promise<string> {
  const folder = join(toolsFolder, name);
  if (existsSync(folder)) return folder;

  console.error(`Fetching ${name} into ${toolsFolder} (once)...`);
  // Under root, PostgreSQL runs as another user, who must be able to read it. Private files set their own modes.
  process.umask(0o022);
  await mkdir(toolsFolder, { recursive: true });
  const draft = await mkdtemp(`${folder}-`);
  try {
    await fetchInto(draft);
    await chmod(draft, 0o755);
    await rename(draft, folder);
  } catch (error) {
    if (!existsSync(folder))
      throw new CliError(`Could not fetch ${name}: ${String(error).trim()}\n${advice}`);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  return folder;
}
