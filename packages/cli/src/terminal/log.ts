import type { Logger } from 'pino';
import { withoutPasswords } from './passwords.js';

export const LOG_LEVELS = ['silent', 'error', 'warn', 'info', 'debug', 'trace'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];
export type Log = Pick<Logger, 'error' | 'warn' | 'info' | 'debug' | 'trace'>;

const nothing = (): void => undefined;

/** JSON lines on standard error. Silent until `startLog`, so that a run without logs never loads pino. */
export let log: Log = { error: nothing, warn: nothing, info: nothing, debug: nothing, trace: nothing };

export async function startLog(level: LogLevel): Promise<void> {
  if (level === 'silent') return;
  const { default: pino } = await import('pino');
  log = pino(
    { level, base: null, hooks: { streamWrite: withoutPasswords } },
    pino.destination({ fd: process.stderr.fd, sync: true }),
  );
}
