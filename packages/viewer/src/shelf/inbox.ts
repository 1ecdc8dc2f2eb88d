// Opens what arrives. An export may come before its level, and an edit list before its parent; each then waits.
import { type Design, type Level, type Result, type Solution, validate } from '@waldo/sim';
import { countingRun } from '@waldo/sim/analysis';
import { donorPaths, listedDesign, type WrittenEditList } from '@waldo/sim/edits';
import { failure, levelKey, sameLevel, sameName } from '@waldo/sim/model';
import { blankDesign } from '../replay/blank.js';
import { type Arrival, type Letter, readArrivals } from './arrivals.js';
import { claimName, MOST_SOLUTIONS } from './entry.js';

/** What the page has already. */
export interface Holdings {
  /** The likeliest first. */
  levelsNamed(name: string): readonly Level[];
  designs(): readonly Design[];
}

export interface Intake {
  /** The solutions, and then the levels that came without one, empty. */
  readonly designs: Design[];
  readonly problems: string[];
  /** Whether an export's level is unknown. */
  readonly lacksLevel: boolean;
}

/** Enough to tell which of two levels of one name a solution is for. */
const TRIAL_CYCLES = 100_000;

function levelNameOf(letter: Letter): string {
  return 'list' in letter ? letter.list.level : letter.solution.levelName;
}

/** The solution in the first of the levels in which it completes, or else is legal. */
export function fitSolution(solution: Solution, levels: readonly Level[]): Result<Design> {
  const attempts = levels.map((level) => validate(solution, level));
  const fits = attempts.filter((attempt) => attempt.ok);
  const completes = ({ value }: { value: Design }): boolean =>
    countingRun(value, { maxCycles: TRIAL_CYCLES }).result.outcome === 'complete';
  const unknown = failure(`This page does not have the level "${solution.levelName}". Paste or drop its code.`);
  return (fits.length > 1 && fits.find(completes)) || (fits.at(0) ?? attempts.at(0) ?? unknown);
}

export class Inbox {
  /** The latest first. */
  private levels: Level[] = [];
  private waiting: Letter[] = [];
  /** What has come from files, the latest first. */
  private readonly opened: (Letter & { readonly design: Design })[] = [];

  constructor(private readonly holdings: Holdings) {}

  /** With no arrivals, it tries again what is waiting. */
  add(arrivals: readonly Arrival[]): Intake {
    const { levels, letters, problems } = readArrivals(arrivals);
    if (Math.max(letters.length, levels.length) > MOST_SOLUTIONS) {
      problems.push(`The page opens at most ${MOST_SOLUTIONS} solutions or levels at once.`);
    }
    this.levels = [...levels, ...this.levels];
    const designs: Design[] = [];
    const refusals = new Map<Letter, string>();
    let due = [...letters.slice(0, MOST_SOLUTIONS), ...this.waiting];
    // A list's parent may come after it.
    for (let before = Infinity; due.length < before; ) {
      before = due.length;
      due = due.filter((letter) => {
        const design = this.open(letter, designs);
        if (design.ok) designs.push(design.value);
        else refusals.set(letter, design.problem.message);
        return !design.ok;
      });
    }
    const isNews = (letter: Letter): boolean =>
      !this.waiting.includes(letter) || levels.some(({ name }) => sameName(levelNameOf(letter), name));
    const refused = due.filter(isNews);
    problems.push(...refused.map((letter) => `${letter.file ? `${letter.file}: ` : ''}${refusals.get(letter)}`));
    this.waiting = due.slice(0, MOST_SOLUTIONS);

    const alone = levels.filter((level) => !designs.some((design) => sameLevel(design.level, level)));
    for (const blank of alone.slice(0, MOST_SOLUTIONS).map(blankDesign)) {
      if (blank.ok) designs.push(blank.value);
      else problems.push(blank.problem.message);
    }
    const lacksLevel = refused.some((letter) => this.levelsNamed(levelNameOf(letter)).length === 0);
    return { designs, problems, lacksLevel };
  }

  private levelsNamed(name: string): Level[] {
    const levels = [...this.levels.filter((level) => sameName(name, level.name)), ...this.holdings.levelsNamed(name)];
    return [...new Map(levels.map((level) => [levelKey(level), level])).values()];
  }

  private open(letter: Letter, fresh: readonly Design[]): Result<Design> {
    const design =
      'list' in letter
        ? this.rebuild(letter.list, fresh)
        : fitSolution(letter.solution, this.levelsNamed(letter.solution.levelName));
    if (design.ok && letter.file !== undefined) this.opened.unshift({ ...letter, design: design.value });
    return design;
  }

  /** A browser sees no folders, so a path means a file of that name, or a solution with the score that the name gives. */
  private designsAt(path: string, level: string, fresh: readonly Design[]): Design[] {
    const [name, number = '1'] = (path.split(/[\\/]/).at(-1) ?? '').split(/#(?=\d+$)/);
    const files = this.opened.filter((each) => each.file === name && each.number === Number(number));
    const stem = name.replace(/\.\w+$/, '');
    const isScoredSo = (design: Design): boolean => claimName(design) === stem;
    const designs = [
      ...files.map(({ design }) => design),
      ...[...fresh, ...this.holdings.designs()].filter(isScoredSo),
    ];
    return designs.filter((design) => sameName(level, design.level.name));
  }

  private rebuild(list: WrittenEditList, fresh: readonly Design[]): Result<Design> {
    const designsAt = (path: string): Design[] => this.designsAt(path, list.level, fresh);
    const missing = [list.parent, ...donorPaths(list)].find((path) => designsAt(path).length === 0);
    if (missing !== undefined) return failure(`This edit list starts from ${missing}. Open that export too.`);
    const donors = new Map(donorPaths(list).map((path) => [path, designsAt(path)[0]]));
    const children = designsAt(list.parent).map((parent) => listedDesign(list, parent, donors));
    return children.find(({ ok }) => ok) ?? children[0];
  }
}
