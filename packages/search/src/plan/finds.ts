import {
  checkPrecognition,
  type Design,
  exportDesign,
  type Level,
  parseSolution,
  run,
  validate,
  writeSolution,
} from '@waldo/sim';
import { type Standing, withFlags } from '@waldo/sim/internal';

export const AUTHOR = 'Waldo';
/** No program that the planner writes for a sensible quota takes longer. */
export const MOST_CYCLES = 2_000_000;

/** A solution that has been replayed from its export, and what it earned. */
export interface Find extends Standing {
  readonly text: string;
}

export function loadExport(text: string, level: Level): Design | null {
  const solution = parseSolution(text);
  const design = solution.ok ? validate(solution.value, level) : null;
  return design?.ok ? design.value : null;
}

/**
 * Exports a design and replays that text with no shortcut. Null if it does not complete. It is flagged P unless it is
 * shown not to lean on the random sequence.
 */
export function certify(design: Design): Find | null {
  const solution = { ...exportDesign(design), author: AUTHOR, claimed: null, name: null };
  const loaded = loadExport(writeSolution(solution), design.level);
  const result = loaded && run(loaded, { plain: true, maxCycles: MOST_CYCLES });
  if (loaded === null || result?.outcome !== 'complete') return null;
  const { score } = result;
  const flags = { bugged: false, precognitive: checkPrecognition(loaded).precognitive !== false };
  return { score, flags, text: writeSolution(withFlags({ ...solution, claimed: score }, flags)) };
}
