import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { causeOf, EXIT, UsageError } from '../status.js';
import { warn } from '../terminal/terminal.js';
import { foldersWithPsv } from './records.js';

const LOCK_NAME = '.waldo.lock';
const POLL_MILLISECONDS = 100;
/** A folder that is gone, or that cannot be written to, cannot be changed either. */
const UNCHANGEABLE = ['EACCES', 'EPERM', 'EROFS', 'ENOENT'];

function onCompromised(error: Error): void {
  warn(`the lock on the archive was lost, so nothing more is changed: ${causeOf(error)}`);
  process.exit(EXIT.usage);
}

/**
 * Does some work while no other Waldo changes the archive, waiting for its turn. Each level's folder is locked too, since
 * the other may have been given only a part of the archive. All lock in one order, so no two wait for each other.
 */
export async function whileLocked<Value>(archive: string, work: () => Promise<Value>): Promise<Value> {
  const { lock } = await import('proper-lockfile');
  // Node makes an error of a file that passes `ulimit -f`. Left to the library's own listener, that would kill it.
  process.on('SIGXFSZ', () => undefined);
  const folders = new Set([archive, ...foldersWithPsv(archive)].map((folder) => realpathSync(folder)).sort());
  const releases: (() => Promise<void>)[] = [];
  let hasWaited = false;
  const take = async (folder: string): Promise<boolean> => {
    try {
      releases.push(await lock(folder, { lockfilePath: join(folder, LOCK_NAME), realpath: false, onCompromised }));
      return true;
    } catch (error) {
      const { code = '' } = error as NodeJS.ErrnoException;
      if (code === 'ELOCKED' || UNCHANGEABLE.includes(code)) return code !== 'ELOCKED';
      throw new UsageError(`cannot lock ${folder}: ${causeOf(error)}`);
    }
  };
  try {
    for (const folder of folders) {
      while (!(await take(folder))) {
        if (!hasWaited) warn(`waiting for another command that is changing ${archive}`);
        hasWaited = true;
        await setTimeout(POLL_MILLISECONDS);
      }
    }
    return await work();
  } finally {
    await Promise.all(releases.map((release) => release()));
  }
}
