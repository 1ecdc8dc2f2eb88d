import { cutAtHeaders, encodingOf, type Passage } from '@waldo/sim/model';
import iconv from 'iconv-lite';
import { type Blocks, MEBIBYTE } from '../files/read.js';

/** A file may be of any length, but this much of it must hold the start of another export. */
const MAX_PASSAGE_LENGTH = 8 * MEBIBYTE;
const DECODED_AT_ONCE = 256 * 1024;

/** The first bytes of a stream settle its encoding. What begins as ASCII may go on as UTF-8. */
async function* decoded(blocks: Blocks): AsyncGenerator<string> {
  let decoder: ReturnType<typeof iconv.getDecoder> | undefined;
  let held: Buffer = Buffer.alloc(0);
  const flush = (): string => {
    decoder ??= iconv.getDecoder(encodingOf(held).replace('ascii', 'utf-8'));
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
  let pending: Passage = { text: '', firstLine: 1 };
  for await (const text of decoded(blocks)) {
    const cut = cutAtHeaders({ ...pending, text: pending.text + text });
    yield* cut.slice(0, -1);
    pending = cut[cut.length - 1];
    if (pending.text.length > MAX_PASSAGE_LENGTH) throw new PassageTooLong(pending.firstLine, pending.text);
  }
  yield pending;
}

export class PassageTooLong extends Error {
  constructor(
    firstLine: number,
    readonly text: string,
  ) {
    super(`from line ${firstLine} it is over the limit of ${MAX_PASSAGE_LENGTH / MEBIBYTE} MiB for one export`);
  }
}
