// How any search turns what it found into an export that can be believed.

import {
  checkPrecognition,
  type Design,
  exportDesign,
  type Flags,
  isRandomLevel,
  type Level,
  parseSolution,
  RULES,
  run,
  type Score,
  scoreName,
  type UnconfirmedRule,
  writeSolution,
} from '@waldo/sim';
import { countingRun, rulesFor } from '@waldo/sim/analysis';
import { claimOf, type Standing, sameStanding, standingName } from '@waldo/sim/leaderboard';
import { exportText, parseDesign, sameScore, withFlags } from '@waldo/sim/model';
import { loaded } from './jobs.js';

export const AUTHOR = 'Waldo';

/** An export that has been replayed from its text with no shortcut, and whose header says what the replay showed. */
export interface Find extends Standing {
  readonly text: string;
}

export function writeDesign(design: Design, { score, flags }: Standing): string {
  return writeSolution(withFlags({ ...exportDesign(design), claimed: score }, flags));
}

/** The find under another author's name, if one is given. */
export function signed(find: Find, author: string | undefined): Find {
  return author === undefined
    ? find
    : { ...find, text: writeSolution({ ...loaded(parseSolution(find.text)), author }) };
}

/** Steps through every tick. Null unless that gives the score. */
function replay(design: Design, score: Score): { bugged: boolean; unconfirmed: readonly UnconfirmedRule[] } | null {
  const { result, bugged } = countingRun(design, { plain: true, maxCycles: score.cycles });
  return result.outcome === 'complete' && sameScore(result.score, score)
    ? { bugged, unconfirmed: result.unconfirmed }
    : null;
}

/** A solution that the check leaves undecided is flagged too. */
export function precognitionOf(
  design: Design,
  flags: Pick<Flags, 'bugged'>,
): { precognitive: boolean; failingSeed: number | null } {
  const { precognitive, failingSeed } = checkPrecognition(design, { rules: RULES[rulesFor(flags)] });
  return { precognitive: precognitive !== false, failingSeed };
}

/** A find, with what else its checks showed. */
export interface Certificate {
  readonly find: Find;
  /** The rules without a confirming record that it rests on. */
  readonly unconfirmed: readonly UnconfirmedRule[];
  /** A seed that shows it to be precognitive. */
  readonly failingSeed: number | null;
}

/** Exports what a search found, replays that text plainly, and gives it the flags that it has earned. */
export function certify(found: Design, score: Score): Certificate {
  const design = parseDesign(exportText(found), found.level);
  if (!design.ok) throw new Error(`a find on ${found.level.name} does not load: ${design.problem.message}`);
  const replayed = replay(design.value, score);
  if (replayed === null) throw new Error(`a find on ${found.level.name} does not replay as ${scoreName(score)}`);
  const { bugged, unconfirmed } = replayed;
  const { precognitive, failingSeed } = precognitionOf(design.value, replayed);
  const standing = { score, flags: { bugged, precognitive } };
  return { find: { ...standing, text: writeDesign(design.value, standing) }, unconfirmed, failingSeed };
}

/** What is false in a find from elsewhere, or null. The P flag costs far more to check than the rest. */
export function faultIn(
  find: Find & Partial<Pick<Certificate, 'unconfirmed'>>,
  level: Level,
  checkP: boolean,
): string | null {
  const design = parseDesign(find.text, level);
  const claim = design.ok ? claimOf(design.value.solution) : null;
  const replayed = design.ok && claim !== null && sameStanding(claim, find) ? replay(design.value, find.score) : null;
  if (!design.ok || replayed?.bugged !== find.flags.bugged)
    return `a solution does not replay as it claims: it does not score ${standingName(find)}`;
  if (find.unconfirmed && String(find.unconfirmed) !== String(replayed.unconfirmed))
    return 'it misstates the unconfirmed rules that a solution rests on';
  return checkP && precognitionOf(design.value, find.flags).precognitive !== find.flags.precognitive
    ? 'its P flag is wrong'
    : null;
}

/** A new design is tried on these seeds too, and may take so many times as long there. */
const OTHER_SEEDS = [101, 202, 303, 404, 505, 606];
const SLOWDOWN = 3;

/** For a design that completes with this score: on how many other seeds it does not. It stops counting above `most`. */
export function failedSeeds(design: Design, { cycles }: Score, most = 0): number {
  let failed = 0;
  for (const seed of isRandomLevel(design.level) ? OTHER_SEEDS : [])
    if (failed <= most && run(design, { seed, maxCycles: SLOWDOWN * cycles }).outcome !== 'complete') failed++;
  return failed;
}

/** The score of a new design that completes, and rests on no unconfirmed rule but these. */
export function confirmedScore(
  design: Design,
  inherited: readonly UnconfirmedRule[] = [],
  maxCycles?: number,
): Score | null {
  const result = run(design, { maxCycles });
  return result.outcome === 'complete' && result.unconfirmed.every((rule) => inherited.includes(rule))
    ? result.score
    : null;
}

/** As `confirmedScore`, but null unless it completes on other seeds too. */
export function soundScore(design: Design, inherited: readonly UnconfirmedRule[] = []): Score | null {
  const score = confirmedScore(design, inherited);
  return score !== null && failedSeeds(design, score) === 0 ? score : null;
}
