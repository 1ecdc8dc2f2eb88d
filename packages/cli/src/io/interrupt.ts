import { EXIT } from '../status.js';

let graceful: AbortController | null = null;

function onInterrupt(): void {
  if (graceful === null || graceful.signal.aborted) process.exit(EXIT.interrupted);
  graceful.abort();
}

export function exitOnInterrupt(): void {
  process.on('SIGINT', onInterrupt);
}

/** For a command with work to save: the first Ctrl-C only aborts this signal, and a second one exits. */
export function interruption(): AbortSignal {
  graceful ??= new AbortController();
  return graceful.signal;
}

/** A listener cannot run while this thread is busy, so during such work Ctrl-C ends the process by itself. */
export function interruptibly<T>(work: () => T): T {
  process.off('SIGINT', onInterrupt);
  try {
    return work();
  } finally {
    exitOnInterrupt();
  }
}
