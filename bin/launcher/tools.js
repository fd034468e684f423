import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { basename, delimiter, dirname, join } from 'node:path';
import { Interrupted, step } from './run.js';
import { fingerprint, isStamped, unlessStamped } from './stamp.js';

const NODE_MAJOR = 26;
const POSTGRES_MAJOR = 18;
const CONDA_CLIENTS = ['micromamba', 'mamba', 'conda'];

const NO_NODE = `Countersign needs Node ${NODE_MAJOR}, and this is Node ${process.versions.node}. Install one of:
  - Node ${NODE_MAJOR} or later: https://nodejs.org
  - micromamba, mamba or conda, with which this command installs the rest: https://mamba.readthedocs.io`;

/**
 * Returns a PATH with a recent enough Node on it, and the needed servers if conda-forge can supply them.
 * Without a conda client, the embedded services find or fetch their own programs.
 */
export async function provideTools({ spec, toolsFolder, needs }) {
  const hasNode = parseInt(process.versions.node) >= NODE_MAJOR;
  const path = hasNode ? pathWithThisNode() : process.env.PATH;
  const version = fingerprint(dirname(spec), [basename(spec)]) + (hasNode ? '' : '-node');
  const prefix = join(toolsFolder, `conda-${version}`);
  const installation = { stamp: join(prefix, '.launcher-stamp'), value: version, lock: `${prefix}.lock` };
  const withCondaTools = join(prefix, 'bin') + delimiter + path;
  if (isStamped(installation.stamp, version)) return withCondaTools;

  const lacksServer = (needs.postgres && !hasPostgres()) || (needs.temporal && !folderOnPath('temporal'));
  const client = CONDA_CLIENTS.find(folderOnPath);
  if (client && (!hasNode || lacksServer)) {
    try {
      const everything = readFileSync(spec, 'utf8');
      // The user's own Node may have fixes that the pinned one lacks.
      const wanted = hasNode ? everything.replace(/^ *- nodejs=.*\n/m, '') : everything;
      await install(client, wanted, prefix, installation);
      return withCondaTools;
    } catch (error) {
      if (error instanceof Interrupted) throw error;
      console.error(`Could not install from conda-forge: ${error.message}`);
      if (error.code === 'EACCES') console.error('Set XDG_CACHE_HOME to a folder that you can write to.');
    }
  }

  if (!hasNode) throw new Error(NO_NODE);
  return path;
}

function pathWithThisNode() {
  const nodeFolder = folderOnPath('node');
  const findsThisNode = nodeFolder && realpathSync(join(nodeFolder, 'node')) === process.execPath;
  return findsThisNode ? process.env.PATH : dirname(process.execPath) + delimiter + process.env.PATH;
}

async function install(client, environment, prefix, installation) {
  // Under root, PostgreSQL runs as another user, who must be able to read its programs.
  const umask = process.umask(0o022);
  try {
    mkdirSync(dirname(prefix), { recursive: true });
    await unlessStamped(installation, () => {
      rmSync(prefix, { recursive: true, force: true });
      const file = `${prefix}.yml`;
      writeFileSync(file, environment);
      const command = [client, 'env', 'create', '--yes', '--quiet', '--prefix', prefix, '--file', file];
      return step(`Installing tools from conda-forge into ${prefix} (once)`, command);
    });
  } finally {
    process.umask(umask);
  }
}

function hasPostgres() {
  const folder = folderOnPath('postgres');
  if (!folder) return false;
  const { stdout } = spawnSync(join(folder, 'pg_config'), ['--version', '--sharedir'], { encoding: 'utf8' });
  const [version, shared] = stdout?.split('\n') ?? [];
  return version?.includes(` ${POSTGRES_MAJOR}.`) && existsSync(join(shared, 'extension/vector.control'));
}

function folderOnPath(program) {
  return process.env.PATH.split(delimiter).find((folder) => existsSync(join(folder, program)));
}
