import { type Design, type Level, type Result, type Solution, validate } from '@waldo/sim';
import { failure, type Leniency } from '@waldo/sim/model';
import { type LevelEntry, levelFromCode, levelTitle, loadLevel } from './entry.js';

/** A level entry as plain data, which can go to a worker. */
export type LevelText = Omit<LevelEntry, 'code'> & { readonly code: string };

export function levelText(entry: LevelEntry): LevelText {
  return { ...entry, code: entry.code() };
}

export interface Fit {
  readonly design: Design;
  readonly level: LevelText;
}

/** The solution in each of the levels in which it is legal, which are at least one. */
export function fitSolution(solution: Solution, levels: readonly LevelText[], leniency?: Leniency): Result<Fit[]> {
  const attempts = levels.map((text) => {
    const level = levelFromCode(text.code);
    if (level.ok) return validate(solution, level.value, leniency);
    return failure(`${text.origin}: ${level.problem.message}`);
  });
  const fits = attempts.flatMap((attempt, index) =>
    attempt.ok ? [{ design: attempt.value, level: levels[index] }] : [],
  );
  if (fits.length > 0) return { ok: true, value: fits };
  const problems = attempts.flatMap((attempt) => (attempt.ok ? [] : [attempt.problem]));
  if (problems.every(({ message }) => message === problems[0].message)) return { ok: false, problem: problems[0] };
  const places = levels.map((level) => (level.id === null ? level.origin : levelTitle(level)));
  const message = problems.map((problem, index) => `in ${places[index]}: ${problem.message}`).join('; ');
  return failure(message);
}

/** Where levels share a name and the solution is legal in several, the first in which it does best counts. */
export function bestFit<Attempt>(
  fits: readonly Fit[],
  attempt: (design: Design, level: LevelText) => Attempt,
  merit: (result: Attempt) => number,
): { fit: Fit; result: Attempt } {
  return fits
    .map((fit) => ({ fit, result: attempt(fit.design, fit.level) }))
    .reduce((best, next) => (merit(next.result) > merit(best.result) ? next : best));
}

export function levelOf(text: LevelText): Level {
  return loadLevel({ ...text, code: () => text.code });
}
