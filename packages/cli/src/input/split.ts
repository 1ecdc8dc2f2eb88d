import { encodingOf } from '@waldo/sim/model';
import iconv from 'iconv-lite';
import { heedSignals } from '../terminal/interrupt.js';
import type { Blocks } from './files.js';
import { MEBIBYTE } from './files.js';

/** A stretch of text from one `SOLUTION:` line to the next, which can be parsed by itself. */
export interface Passage {
  readonly text: string;
  readonly firstLine: number;
}

/** A file may be of any length, but this much of it must hold the start of another export. */
const MAX_PASSAGE_LENGTH = 8 * MEBIBYTE;
const DECODED_AT_ONCE = 256 * 1024;
const NEXT_EXPORT = /[\r\n][^\S\r\n]{0,200}SOLUTION:/g;
const STARTS_WITH_EXPORT = /^[^\S\r\n]*SOLUTION:/;
const LINE_END = /\r\n?|\n/g;

/** The first bytes of a stream settle its encoding. */
async function* decoded(blocks: Blocks): AsyncGenerator<string> {
  let decoder: ReturnType<typeof iconv.getDecoder> | undefined;
  let held: Buffer = Buffer.alloc(0);
  const flush = (): string => {
    decoder ??= iconv.getDecoder(encodingOf(held));
    const text = decoder.write(held);
    held = Buffer.alloc(0);
    return text;
  };
  for await (const block of blocks) {
    held = held.length === 0 ? block : Buffer.concat([held, block]);
    if (held.length >= DECODED_AT_ONCE) yield flush();
  }
  yield flush() + (decoder?.end() ?? '');
}

/** Cuts a stream of bytes before each export but the first, holding only one at a time. There is at least one passage. */
export async function* passages(blocks: Blocks): AsyncGenerator<Passage> {
  let pending = '';
  let firstLine = 1;
  for await (const text of decoded(blocks)) {
    await heedSignals();
    pending += text;
    let start = 0;
    for (const { index } of pending.matchAll(NEXT_EXPORT)) {
      const passage = pending.slice(start, index + 1);
      const isPreamble = firstLine === 1 && !STARTS_WITH_EXPORT.test(passage) && passage.search(NEXT_EXPORT) < 0;
      if (isPreamble) continue;
      yield { text: passage, firstLine };
      firstLine += passage.match(LINE_END)?.length ?? 0;
      start = index + 1;
    }
    pending = pending.slice(start);
    if (pending.length > MAX_PASSAGE_LENGTH) throw new PassageTooLong(firstLine, pending);
  }
  yield { text: pending, firstLine };
}

export class PassageTooLong extends Error {
  constructor(
    firstLine: number,
    readonly text: string,
  ) {
    super(`from line ${firstLine} it is over the limit of ${MAX_PASSAGE_LENGTH / MEBIBYTE} MiB for one export`);
  }
}
