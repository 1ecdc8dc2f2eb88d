import { decodeText } from '@waldo/sim';
import { cutAtHeaders, type Passage } from '@waldo/sim/model';
import { type Blocks, MEBIBYTE } from '../files/read.js';

/** A file may be of any length, but this much of it must hold the start of another export. */
const MAX_PASSAGE_LENGTH = 8 * MEBIBYTE;
const DECODED_AT_ONCE = MEBIBYTE;

/** An even place just after an ASCII byte, which is between two characters in any encoding that Waldo reads. */
function boundaryIn(bytes: Buffer): number {
  const piece = bytes.subarray(0, DECODED_AT_ONCE);
  return piece.findLastIndex((byte, index) => index % 2 === 1 && byte < 0x80) + 1 || piece.length;
}

/** A stream as text, in long pieces of whole characters. */
async function* decoded(blocks: Blocks): AsyncGenerator<string> {
  let held: Buffer = Buffer.alloc(0);
  for await (const block of blocks) {
    held = held.length === 0 ? block : Buffer.concat([held, block]);
    // Enough bytes are held back that the encoding of the last piece can be detected.
    while (held.length >= 2 * DECODED_AT_ONCE) {
      const end = boundaryIn(held);
      yield decodeText(held.subarray(0, end));
      held = held.subarray(end);
    }
  }
  yield decodeText(held);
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
