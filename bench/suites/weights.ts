// Fits the weights by which the planner's beam compares drafts. Among the drafts of one rank, it asks which went on to
// a short solution, and makes those the likeliest under a softmax of their values.
import { attempt, type BeamNode, strategiesFor, WEIGHTS, WORK_WEIGHT } from '@waldo/search/internal';
import type { Level } from '@waldo/sim';
import type { Findings, Suite } from '../suite.js';

interface Rival {
  /** Its symbols, its progress, then its traits. */
  readonly traits: readonly number[];
  /** From 0 to 1: how good the best solution was that came of it. */
  readonly merit: number;
}

/** The drafts of one rank in one search. */
interface Contest {
  readonly rivals: readonly Rival[];
  readonly weight: number;
}

const WIDTH = 20;
const STRATEGIES = 3;
/** A solution with this many more symbols than its search's best has 1/e of the merit. */
const TOLERANCE = 2.5;
/** A long search counts as no more than this many contests. */
const MOST_CONTESTS = 25;
/** How firmly the fit is held to the present weights. */
const STIFFNESS = 20;
const NEWTON_STEPS = 20;
/** On little data, a full step of Newton's method overshoots. */
const LONGEST_STEP = 0.2;

function contestsOn(level: Level): Contest[] {
  return strategiesFor(level)
    .slice(0, STRATEGIES)
    .flatMap((strategy) => {
      const seen = new Map<BeamNode, number[]>();
      const finished: BeamNode[] = [];
      const work = {
        kind: 'attempt',
        strategy,
        seed: 'weights',
        width: WIDTH,
        symbolLimit: 99,
        evaluations: 1e6,
      } as const;
      attempt(level, work, {
        expanded: (node, traits) => void seen.set(node, [node.draft.symbols, node.reached, ...Object.values(traits)]),
        finished: (node) => void finished.push(node),
      });
      const merits = new Map<BeamNode, number>();
      finished.sort((a, b) => a.draft.symbols - b.draft.symbols);
      for (const end of finished) {
        const merit = Math.exp((finished[0].draft.symbols - end.draft.symbols) / TOLERANCE);
        for (let node: BeamNode | null = end; node !== null && !merits.has(node); node = node.parent)
          merits.set(node, merit);
      }
      const ranks: Rival[][] = [];
      for (const [node, traits] of seen) {
        ranks[node.rank] ??= [];
        ranks[node.rank].push({ traits, merit: merits.get(node) ?? 0 });
      }
      const telling = ranks.filter((rivals) => rivals.length > 4 && rivals.some(({ merit }) => merit > 0));
      const share = Math.min(1, MOST_CONTESTS / telling.length);
      return telling.map((rivals) => ({ rivals, weight: share * Math.max(...rivals.map(({ merit }) => merit)) }));
    });
}

/** Solves the linear equations whose rows end in their right-hand sides. The matrix is positive definite. */
function solved(rows: number[][]): number[] {
  for (const [pivot, row] of rows.entries()) {
    for (const other of rows.filter((each) => each !== row)) {
      const factor = other[pivot] / row[pivot];
      for (let column = pivot; column < row.length; column++) other[column] -= factor * row[column];
    }
  }
  return rows.map((row, pivot) => row[rows.length] / row[pivot]);
}

/** One step of Newton's method. The first coefficient, that of symbols, sets the scale. */
function improved(coefficients: readonly number[], present: readonly number[], contests: readonly Contest[]): number[] {
  const size = coefficients.length;
  const rows = coefficients.map((coefficient, i) => [
    ...coefficients.map((_, j) => (i === j && i > 0 ? STIFFNESS : 0)),
    STIFFNESS * (coefficient - present[i] * coefficients[0]),
  ]);
  for (const { rivals, weight } of contests) {
    const values = rivals.map(({ traits }) => traits.reduce((total, trait, i) => total + trait * coefficients[i], 0));
    const odds = values.map((value) => Math.exp(Math.min(...values) - value));
    const allOdds = odds.reduce((total, each) => total + each);
    const allMerit = rivals.reduce((total, { merit }) => total + merit, 0);
    const means = coefficients.map((_, i) =>
      rivals.reduce((total, { traits }, k) => total + (traits[i] * odds[k]) / allOdds, 0),
    );
    for (const [k, { traits, merit }] of rivals.entries()) {
      const offsets = traits.map((trait, i) => trait - means[i]);
      for (let i = 0; i < size; i++) {
        rows[i][size] += (weight * merit * offsets[i]) / allMerit;
        for (let j = 0; j < size; j++) rows[i][j] += (weight * odds[k] * offsets[i] * offsets[j]) / allOdds;
      }
    }
  }
  const step = solved(rows);
  const damping = Math.min(1, LONGEST_STEP / Math.max(...step.map(Math.abs)));
  return coefficients.map((coefficient, i) => coefficient - damping * step[i]);
}

export const weights: Suite = {
  name: 'weights',
  summary: "Weights for the planner's beam, fitted to its own searches on research levels",
  byNameOnly: true,
  run({ archive, sample }): Findings {
    const levels = archive.levels
      .filter(({ level }) => level.kind === 'research')
      .filter((_, index) => index % sample === 0);
    const contests = levels.flatMap(({ level }) => contestsOn(level));
    if (contests.length === 0) throw new Error('no level of the sample was solved, so there is nothing to fit');
    const present = [1, -WORK_WEIGHT, ...Object.values(WEIGHTS)];
    let coefficients = present.map((weight) => weight / 3);
    for (let step = 0; step < NEWTON_STEPS; step++) coefficients = improved(coefficients, present, contests);
    const figures = ['progress', ...Object.keys(WEIGHTS)].map((what, index) => ({
      what,
      value: coefficients[index + 1] / coefficients[0],
      unit: `symbols (now ${present[index + 1]})`,
    }));
    return { figures, results: figures.map(({ value }) => value.toFixed(2)) };
  },
};
