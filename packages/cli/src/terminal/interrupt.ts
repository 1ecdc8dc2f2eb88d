// A signal ends a command at once, as Node has it by default. Only one with work to save listens for them.
import { EXIT } from '../status.js';

let graceful: AbortController | null = null;

function onInterrupt(signal: NodeJS.Signals): void {
  if (graceful === null || graceful.signal.aborted) process.exit(EXIT.interrupted);
  graceful.abort(signal);
}

/** The first Ctrl-C or request to end only aborts this signal, with its name as the reason, and a second one exits. */
export function interruption(): AbortSignal {
  if (graceful === null) for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, onInterrupt);
  graceful ??= new AbortController();
  return graceful.signal;
}

/** For a search whose reader has gone: it stops as on Ctrl-C. */
export function abortGracefully(reason: string): void {
  graceful?.abort(reason);
}

/** Lets listeners hear of a signal or a closed pipe. Only a whole turn of the event loop is sure to look for one. */
export async function heedSignals(): Promise<void> {
  await new Promise((resolve) => setImmediate(() => setImmediate(resolve)));
}
