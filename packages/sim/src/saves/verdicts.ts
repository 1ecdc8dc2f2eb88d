// How the drawings of a save fare when they are run.
import {
  type ClaimOptions,
  checkClaims,
  checkPrecognitive,
  completingRules,
  invalidVerdict,
  MISSING_B_ADVICE,
  type Verdict,
} from '../analysis/claims.js';
import { reactorOrderNote } from '../analysis/reactor-order.js';
import type { Header } from '../format/header.js';
import { hasRandomBoss } from '../level/official.js';
import type { Design } from '../model/design.js';
import type { Result } from '../model/result.js';
import { type Score, sameScore, scoreName } from '../model/score.js';
import type { SaveSlot } from './read.js';

/** What a verdict gains where the solution is from a save. */
export interface SaveFacts {
  readonly saveId: string;
  /** The game's score, which is a hint and no claim. */
  readonly stored: Score | null;
  /** Where that score differs from the run's, and the order of the reactors would explain it. */
  readonly storedNote?: string;
  /** There is nothing drawn to fail. */
  readonly onlyOpened: boolean;
  /** Why no run can tell whether it works. That is no failure. */
  readonly unverifiable?: string;
}

export type DrawingVerdict = Verdict & SaveFacts;

/** Why a drawing that ends so may still work in the game, if it may. */
export function whyUnverifiable({ levelName, stored }: SaveSlot, outcome: Verdict['outcome']): string | undefined {
  if (outcome === 'invalid' && hasRandomBoss(levelName)) return 'the boss acts at random';
  return outcome === 'control' && stored !== null ? 'it was beaten with Controls, which the player works' : undefined;
}

/** A drawing has no place for flags. So precognition is reported and is no fault, and nobody is told to add a B. */
function runDrawing(design: Design, options: ClaimOptions): Verdict {
  const verdict = checkClaims(design, { ...options, precog: false });
  const { fault: _fault, ...precognition } = checkPrecognitive(design, completingRules(verdict), options);
  const message = verdict.message?.replace(MISSING_B_ADVICE, '');
  return { ...verdict, ...precognition, ...(message !== undefined && { message }) };
}

/** Runs one drawing of a save, or reports why it does not load. A table of a save has one such verdict a row. */
export function verifyDrawing(
  slot: SaveSlot,
  design: Result<Design>,
  options: ClaimOptions = {},
  header: Header | null = { levelName: slot.levelName, author: '', claimed: null, name: null },
): DrawingVerdict {
  const verdict = design.ok ? runDrawing(design.value, options) : invalidVerdict(header, design.problem, options);
  const { id: saveId, stored } = slot;
  const differs = design.ok && stored && verdict.outcome === 'complete' && stored.cycles !== verdict.score.cycles;
  const storedNote = differs && reactorOrderNote(design.value, stored.cycles, verdict.rules, options);
  // A level may come with pipes of its own.
  const isBare = stored === null && design.ok && design.value.symbols === 0;
  const onlyOpened = verdict.outcome !== 'complete' && (slot.onlyOpened || isBare);
  const unverifiable = onlyOpened ? undefined : whyUnverifiable(slot, verdict.outcome);
  return {
    ...verdict,
    saveId,
    stored,
    ...(storedNote && { storedNote }),
    onlyOpened,
    ...(unverifiable && { unverifiable }),
  };
}

/** Whether a run has told anything: a level that was only opened, or cannot be verified, neither passes nor fails. */
export function isJudged({ onlyOpened, unverifiable }: Partial<SaveFacts>): boolean {
  return !onlyOpened && unverifiable === undefined;
}

/** What there is to say of the game's score, where the run did not give it. */
export function storedRemark(verdict: Verdict & Partial<SaveFacts>): string | null {
  const { stored, outcome } = verdict;
  if (!stored || (verdict.outcome === 'complete' && sameScore(stored, verdict.score))) return null;
  const ranToEnd = outcome !== 'invalid' && outcome !== 'control';
  return `the game stored ${scoreName(stored)}${ranToEnd ? '; the drawing may have changed since' : ''}`;
}
