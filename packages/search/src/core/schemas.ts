// The shapes that replies and checkpoints have in common.
import { UNCONFIRMED_RULES, type UnconfirmedRule } from '@waldo/sim';
import { FEATURE_KINDS, parseMolecule } from '@waldo/sim/model';
import * as v from 'valibot';

export const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const AMOUNT = v.pipe(v.number(), v.finite(), v.minValue(0));
export const SCORE = v.object({ cycles: COUNT, reactors: COUNT, symbols: COUNT });
/** A score that is hoped for. Its cycles are an estimate, and need not be whole. */
export const PROSPECT = v.object({ ...SCORE.entries, cycles: AMOUNT });
export const STANDING = v.object({ score: SCORE, flags: v.object({ bugged: v.boolean(), precognitive: v.boolean() }) });
export const FEATURE = v.object({ kind: v.picklist(FEATURE_KINDS), column: COUNT, row: COUNT });
export const FIND = v.object({ ...STANDING.entries, text: v.string() });
export const UNCONFIRMED = v.array(v.picklist(Object.keys(UNCONFIRMED_RULES) as UnconfirmedRule[]));
/** A molecule's code, as levels write it. */
export const MOLECULE = v.pipe(
  v.string(),
  v.check((code) => parseMolecule(code).ok),
);

export const MALFORMED = 'its reply is malformed';
