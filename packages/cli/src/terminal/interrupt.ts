import { createContext, runInContext } from 'node:vm';
import { EXIT } from '../status.js';

let graceful: AbortController | null = null;
/** A program that uses the library keeps its own ways with a signal. */
let isCommand = false;

function onInterrupt(signal: NodeJS.Signals): void {
  if (graceful === null || graceful.signal.aborted) process.exit(EXIT.interrupted);
  graceful.abort(signal);
}

export function exitOnInterrupt(): void {
  isCommand = true;
  process.on('SIGINT', onInterrupt);
}

/**
 * For a command with work to save: the first Ctrl-C or request to end only aborts this signal, with its name as the
 * reason, and a second one exits.
 */
export function interruption(): AbortSignal {
  if (graceful === null) for (const signal of ['SIGTERM', 'SIGHUP']) process.on(signal, onInterrupt);
  graceful ??= new AbortController();
  return graceful.signal;
}

/** For a search whose reader has gone: it stops as on Ctrl-C. */
export function abortGracefully(reason: string): void {
  graceful?.abort(reason);
}

/** Lets the listener hear of a signal that has come. Only a whole turn of the event loop is sure to look for one. */
export async function heedSignals(): Promise<void> {
  await new Promise((resolve) => setImmediate(() => setImmediate(resolve)));
}

/** For work that may take long. `interruptibly` would lose a signal that has come and not been heard. */
export async function longWork<T>(work: () => T): Promise<T> {
  await heedSignals();
  return interruptibly(work);
}

let context: { work?: () => unknown } | undefined;

/** A listener cannot run while this thread is busy, so such work runs as a script, which Ctrl-C can break off. */
export function interruptibly<T>(work: () => T): T {
  if (!isCommand) return work();
  context ??= createContext();
  context.work = work;
  try {
    return runInContext('work()', context, { breakOnSigint: true });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_INTERRUPTED') process.exit(EXIT.interrupted);
    throw error;
  }
}
