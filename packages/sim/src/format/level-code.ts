import { Gunzip, gzipSync } from 'fflate';
import { LIMITS } from '../limits.js';
import type { Level } from '../model/level.js';
import type { Result } from '../model/result.js';
import { attempt, refuse } from './refusal.js';
import { decodeText } from './text.js';

/** What a level code holds, before any of it is checked. */
export interface DecodedLevel {
  readonly name: string;
  readonly json: Readonly<Record<string, unknown>>;
}

/** Deflate expands about a thousandfold at most, so feeding it in steps bounds how far it can overshoot the limit. */
const INFLATE_STEP = 4096;
const CODE_LINE = /.{1,76}/g;

function fromBase64(code: string): Uint8Array {
  const binary = atob(code);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

function inflate(code: string): Uint8Array {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    const packed = fromBase64(code);
    const stream = new Gunzip((chunk) => {
      chunks.push(chunk);
      size += chunk.length;
    });
    for (let start = 0; start < packed.length && size <= LIMITS.levelSize; start += INFLATE_STEP) {
      stream.push(packed.subarray(start, start + INFLATE_STEP), start + INFLATE_STEP >= packed.length);
    }
  } catch {
    refuse('the level code is damaged or cut short');
  }
  if (size > LIMITS.levelSize) refuse(`the level is over the limit of ${LIMITS.levelSize} bytes`);
  const bytes = new Uint8Array(size);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

function parseJson(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return refuse('the level is not valid JSON');
  }
}

/** Unpacks a level code, or plain JSON, without checking the level: enough to index it by name. */
export function decodeLevelCode(text: string): Result<DecodedLevel> {
  return attempt(() => {
    const trimmed = text.trim();
    const json = parseJson(trimmed.startsWith('{') ? trimmed : decodeText(inflate(trimmed.replace(/\s/g, ''))));
    return { name: typeof json.name === 'string' ? json.name : '', json };
  });
}

/** The level's code, as the game imports it. */
export function writeLevel({ json }: Pick<Level, 'json'>): string {
  const packed = gzipSync(new TextEncoder().encode(JSON.stringify(json)), { mtime: 0 });
  const code = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(''));
  return code.replace(CODE_LINE, '$&\n');
}
