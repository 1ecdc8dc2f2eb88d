// Fits weights of the planner's beam. Among the drafts of one rank, it asks which went on to do best, and makes those
// the likeliest under a softmax of their values.

export interface Rival {
  readonly traits: readonly number[];
  /** From 0 to 1: how good the best was that came of it. */
  readonly merit: number;
}

/** The drafts of one rank in one search. */
export interface Contest {
  readonly rivals: readonly Rival[];
  readonly weight: number;
}

/** How firmly the fit is held to its prior. */
const STIFFNESS = 20;
const NEWTON_STEPS = 6;
/** On little data, a full step of Newton's method overshoots. */
const LONGEST_STEP = 0.3;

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

/** One step of Newton's method. */
function improved(weights: readonly number[], prior: readonly number[], contests: readonly Contest[]): number[] {
  const size = weights.length;
  const rows = weights.map((weight, i) => [
    ...weights.map((_, j) => (i === j ? STIFFNESS : 0)),
    STIFFNESS * (weight - prior[i]),
  ]);
  for (const { rivals, weight } of contests) {
    const values = rivals.map(({ traits }) => traits.reduce((total, trait, i) => total + trait * weights[i], 0));
    const odds = values.map((value) => Math.exp(Math.min(...values) - value));
    const allOdds = odds.reduce((total, each) => total + each);
    const allMerit = rivals.reduce((total, { merit }) => total + merit, 0);
    const means = weights.map((_, i) =>
      rivals.reduce((total, { traits }, k) => total + (traits[i] * odds[k]) / allOdds, 0),
    );
    for (const [k, { traits, merit }] of rivals.entries()) {
      const offsets = traits.map((trait, i) => trait - means[i]);
      for (const [i, row] of rows.entries()) {
        const slope = (weight * odds[k] * offsets[i]) / allOdds;
        row[size] += (weight * merit * offsets[i]) / allMerit;
        for (let j = 0; j < size && slope !== 0; j++) row[j] += slope * offsets[j];
      }
    }
  }
  const step = solved(rows);
  const damping = Math.min(1, LONGEST_STEP / Math.max(...step.map(Math.abs)));
  return weights.map((weight, i) => weight - damping * step[i]);
}

/** What each trait takes from the logarithm of a draft's odds. */
export function fitted(contests: readonly Contest[], prior: readonly number[]): number[] {
  let weights = [...prior];
  for (let step = 0; step < NEWTON_STEPS; step++) weights = improved(weights, prior, contests);
  return weights;
}
