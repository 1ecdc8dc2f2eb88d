import { once } from 'node:events';
import { threadsFor } from '@waldo/search/node';
import { counted } from '@waldo/sim/text';
import { JOBS_OPTION } from '../options/common.js';
import { TLS_OPTIONS, withQueue } from '../search/pools.js';
import { EXIT } from '../status.js';
import { interruption } from '../terminal/interrupt.js';
import { log } from '../terminal/log.js';
import { safeText, warn } from '../terminal/terminal.js';
import { defineCommand } from './command.js';

const LEAVING = 'leaving; jobs that do not end at once go to other workers';
const PATIENCE_MS = 300;

export default defineCommand({
  options: (yargs) =>
    yargs
      .options({
        queue: {
          type: 'string',
          requiresArg: true,
          demandOption: true,
          describe: 'The Redis to join, as in redis://host:6379',
        },
        ...TLS_OPTIONS,
        ...JOBS_OPTION,
      })
      .example('$0 worker --queue redis://10.0.0.5:6379', 'Work for whoever searches there, until stopped')
      .example('$0 worker --queue redis://10.0.0.5:6379 --jobs 2', 'Lend only two cores'),

  async run(args) {
    const threads = args.jobs;
    let done = 0;
    const { worker, interrupted } = await withQueue(args, async ({ SCRIPTS, QueueWorker }, options) => {
      const joined = await QueueWorker.join({
        ...options,
        threads,
        scripts: new Map(Object.keys(SCRIPTS).map((script) => [script, () => threadsFor(script, threads)])),
        onAnswer(script, kind): void {
          if (kind === 'reply') done++;
          log.debug({ script, kind }, 'answered a job');
        },
      });
      // Whoever reads that it has joined may stop it at once, so it listens first.
      const signal = interruption();
      const interrupted = once(signal, 'abort').then(() => signal.reason);
      options.report(`joined ${options.address.label} with ${counted(threads, 'thread')}, as Waldo ${options.version}`);
      return { worker: joined, interrupted };
    });
    const { status, reason } = await Promise.race([
      interrupted.then((name) => ({ status: name === 'SIGTERM' ? EXIT.ok : EXIT.interrupted, reason: LEAVING })),
      worker.dismissal.then((cause) => ({ status: EXIT.failed, reason: `dismissed: ${cause}` })),
    ]);
    warn(safeText(reason));
    await worker.leave(PATIENCE_MS);
    warn(`left after ${counted(done, 'job')}`);
    return status;
  },
});
