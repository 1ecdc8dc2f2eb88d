import { concatBytes } from '@noble/hashes/utils.js';
import { Gunzip, gzipSync, strFromU8, strToU8 } from 'fflate/browser';
import { LIMITS } from '../limits.js';
import type { Level } from '../model/level.js';
import type { Result } from '../model/result.js';
import { attempt, excerpt, refuse } from './refusal.js';
import { straightenQuotes } from './text.js';

/** What a level code holds, before any of it is checked. */
export interface DecodedLevel {
  readonly name: string;
  readonly json: Readonly<Record<string, unknown>>;
}

/** Deflate expands about a thousandfold at most, so feeding it in steps bounds how far it can overshoot the limit. */
const INFLATE_STEP = 4096;
const CODE_LINE = /.{1,76}/g;
/** Gzip's first bytes are `H4sI` in Base64. Talk that follows an unpadded code is caught up too, and does no harm. */
const CODE = /H\s*4\s*s\s*I[A-Za-z0-9+/\s>\u200b]*/;
const BEFORE_CODE = /(?=H4sIAAAAA)|(?<![A-Za-z0-9+/])(?=H4sI[A-Za-z0-9+/]{8})/;
/** As paste sites put it before each line. */
const LINE_NUMBER = /^[ \t]{0,20}\d{1,6}(?:[.:)|]|[ \t]{1,20}\|?|$)[ \t]{0,20}/gm;
const NUMBERED_START = new RegExp(`${LINE_NUMBER.source}(?:H4sI|\\{)`, 'm');
/** Gzip ends with the checksum and the length of its contents. */
const TRAILER_BYTES = 8;
/** Base64, line breaks and indentation make a code longer than the bytes that it stands for. */
const MAX_TEXT = 4 * LIMITS.levelSize;

function tooLarge(): never {
  return refuse(`the level is over the limit of ${LIMITS.levelSize} bytes`);
}

/** As much as can be inflated, whether or not that is all. */
function inflate(packed: Uint8Array): Uint8Array {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new Gunzip((chunk) => {
    chunks.push(chunk);
    size += chunk.length;
  });
  try {
    for (let start = 0; start < packed.length && size <= LIMITS.levelSize; start += INFLATE_STEP) {
      stream.push(packed.subarray(start, start + INFLATE_STEP));
    }
  } catch {
    // The checksum decides whether this was damage, or only talk after the code.
  }
  return size > LIMITS.levelSize ? tooLarge() : concatBytes(...chunks);
}

function unpack(code: string): string {
  const digits = code.replace(/[^A-Za-z0-9+/]/g, '');
  const binary = atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
  const bytes = inflate(strToU8(binary, true));
  // fflate neither tests the checksum nor exports it, but writes one when it packs.
  const trailer = strFromU8(gzipSync(bytes, { level: 0, mem: 0 }).subarray(-TRAILER_BYTES), true);
  if (bytes.length === 0 || !binary.includes(trailer)) refuse('the level code is damaged or cut short');
  return new TextDecoder().decode(bytes);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const straightened = straightenQuotes(text).replaceAll('\u00a0', ' ');
    if (straightened !== text) return parseJson(straightened);
    const position = /position (\d+)/.exec(String(error))?.[1];
    return refuse(
      `the level is not valid JSON${position ? ` at ${excerpt(text.slice(Number(position)) || 'its end')}` : ''}`,
    );
  }
}

function withoutLineNumbers(text: string): string {
  return NUMBERED_START.test(text) ? text.replace(LINE_NUMBER, '') : text;
}

/** Whether a level's text is plain JSON, as people write it by hand, and not a code. */
export function isPlainJson(text: string): boolean {
  return withoutLineNumbers(text).trimStart().startsWith('{') || !CODE.test(text);
}

/** A text for each level in a text, such as a post with several codes. There is always at least one. */
export function levelTextsIn(text: string): string[] {
  if (isPlainJson(text)) return [text];
  const codes = withoutLineNumbers(text)
    .split(BEFORE_CODE)
    .filter((part) => part.startsWith('H4sI'));
  return codes.length > 1 ? codes : [text];
}

function jsonText(pasted: string): string {
  if (pasted.length > MAX_TEXT) tooLarge();
  const text = withoutLineNumbers(pasted);
  const code = isPlainJson(text) ? null : CODE.exec(text);
  if (code) {
    const codes = levelTextsIn(text).length;
    return codes > 1 ? refuse(`expected one level code, found ${codes}`) : unpack(code[0]);
  }
  const start = text.indexOf('{');
  if (start < 0) {
    const hint = text.includes('SOLUTION:') ? 'this looks like an export' : 'a level code starts with H4sI';
    refuse(`no level found: ${hint}`);
  }
  const json = text.slice(start, text.lastIndexOf('}') + 1 || undefined);
  return json.length > LIMITS.levelSize ? tooLarge() : json;
}

/** Unpacks a level code, or plain JSON, without checking the level: enough to index it by name. */
export function decodeLevelCode(text: string): Result<DecodedLevel> {
  return attempt(() => {
    const value = parseJson(jsonText(text));
    if (typeof value !== 'object' || value === null || Array.isArray(value)) refuse('the level must be a JSON object');
    const json = value as DecodedLevel['json'];
    return { name: typeof json.name === 'string' ? json.name : '', json };
  });
}

/** The level's code, as the game imports it. */
export function writeLevel({ json }: Pick<Level, 'json'>): string {
  const packed = gzipSync(new TextEncoder().encode(JSON.stringify(json)), { mtime: 0 });
  return btoa(strFromU8(packed, true)).replace(CODE_LINE, '$&\n');
}
