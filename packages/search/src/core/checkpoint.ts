import type { Result } from '@waldo/sim';
import { failure } from '@waldo/sim/model';
import * as v from 'valibot';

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
    return failure(`its version is ${issue.received}, and this Waldo reads only version ${issue.expected}`);
  }
  const isForeign = field === null || field === 'format' || field === 'version';
  return failure(isForeign ? 'it is not a checkpoint of this search' : `it is damaged at ${field}`);
}
