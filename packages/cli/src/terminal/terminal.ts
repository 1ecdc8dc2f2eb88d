import { once } from 'node:events';
import { escaped } from '@waldo/sim/text';
import picocolors from 'picocolors';
import { EXIT } from '../status.js';
import { abortGracefully, heedSignals } from './interrupt.js';
import { withoutPasswords } from './passwords.js';

/** Control characters other than the line feed, and the marks that reorder or break a line. */
const UNSAFE = /[^\P{Cc}\n]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Users' text, such that a terminal shows it on one line and obeys none of it. */
export function safeText(text: string): string {
  return safeLines(text).replaceAll('\n', escaped);
}

/** The same for text of several lines. */
function safeLines(text: string): string {
  return text.replace(UNSAFE, escaped);
}

export type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'blue';

/** picocolors would also colour piped output, on Windows and in CI. */
function usesColour(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  if (FORCE_COLOR) return FORCE_COLOR !== '0';
  return process.stdout.isTTY === true && TERM !== 'dumb';
}

const colours = picocolors.createColors(usesColour());

/** Styles text for standard output, where that is a terminal and NO_COLOR is not set. */
export function paint(style: Style, text: string): string {
  return colours[style](text);
}

let statusLine: (() => void) | null = null;

/** Names what erases the line that a progress bar is on, so that other output never lands in the middle of it. */
export function beforeEachWrite(erase: (() => void) | null): void {
  statusLine = erase;
}

let closed = false;

/** Whether the reader of standard output has had enough, as `head` soon has. */
export function isOutputClosed(): boolean {
  return closed;
}

/** Writes a result to standard output. Pass users' text through `safeText` first. */
export function print(text = ''): void {
  if (closed) return;
  if (process.stdout.isTTY) statusLine?.();
  process.stdout.write(`${text}\n`);
}

/** An export is for the game to read, so only on a terminal is it made safe. */
export function printExport(text: string): void {
  print(process.stdout.isTTY ? safeLines(text) : text);
}

export function printJson(value: unknown): void {
  print(safeLines(JSON.stringify(value)));
}

/** Waits for a slow reader, so that results do not pile up in memory. */
export async function outputDrained(): Promise<void> {
  await heedSignals();
  if (!closed && process.stdout.writableNeedDrain) await once(process.stdout, 'drain').catch(() => undefined);
}

/** Writes a message to standard error, made safe. */
export function warn(message: string): void {
  statusLine?.();
  process.stderr.write(`waldo: ${safeLines(withoutPasswords(message))}\n`);
}

/** A closed pipe is no error, and hides none: the command goes on in silence until it knows its status. */
export function outliveClosedPipe(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    closed = true;
    // Windows has the second name for it.
    if (error.code === 'EPIPE' || error.code === 'EOF') return abortGracefully('SIGPIPE');
    warn(`cannot write the results: ${error.message}`);
    process.exit(EXIT.usage);
  });
  process.stderr.on('error', () => undefined);
}

export function isInteractive(): boolean {
  return process.stdin.isTTY === true && process.stderr.isTTY === true;
}

/** Asks a question on the terminal. Anything but yes is no. */
export async function confirm(question: string): Promise<boolean> {
  const { createInterface } = await import('node:readline');
  statusLine?.();
  process.stderr.write(`${safeLines(question)} [y/N] `);
  const lines = createInterface({ input: process.stdin, terminal: false });
  const [answer = ''] = await Promise.race([once(lines, 'line'), once(lines, 'close')]);
  lines.close();
  return /^y(es)?$/i.test(answer.trim());
}
