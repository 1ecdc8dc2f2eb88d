import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Result } from '@waldo/sim';
import { failure } from '@waldo/sim/model';
import * as v from 'valibot';

/** Stands for some plain data in a checkpoint. */
export function digestOf(value: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(value))));
}

/** Reads what a search saved of itself, as JSON with a `version`. */
export function readCheckpoint<Stored>(text: string, schema: v.GenericSchema<unknown, Stored>): Result<Stored> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return failure('it is not JSON');
  }
  const parsed = v.safeParse(schema, json, { abortEarly: true });
  if (parsed.success) return { ok: true, value: parsed.output };
  const [issue] = parsed.issues;
  const field = v.getDotPath(issue);
  if (field === 'version' && typeof issue.input === 'number') {
    return failure(`its version is ${issue.received}, which this Waldo cannot read`);
  }
  const isForeign = field === null || field === 'format' || field === 'version';
  return failure(isForeign ? 'it is not a checkpoint of this search' : `it is damaged at ${field}`);
}
