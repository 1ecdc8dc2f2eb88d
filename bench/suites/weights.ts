// Fits the two weights of each trait by which the planner's beam compares drafts, to the planner's own searches.
import {
  attempt,
  Budget,
  type DraftNode,
  Rng,
  type Tactic,
  tacticsFor,
  WEIGHTS,
  WORK_WEIGHT,
} from '@waldo/search/internal';
import type { Level } from '@waldo/sim';
import { type Contest, fitted } from '../contests.js';
import type { Findings, Suite } from '../suite.js';

const SEARCHES_FOR_EACH_LEVEL = 8;
const SEARCH = { width: 4, evaluations: 60_000, symbolLimit: 160 } as const;
const MERIT = {
  /** A draft has 1/e of the merit if it gets this much less far, in work, or to a solution with this many more symbols. */
  work: 9,
  symbols: 3,
  /** What the rounds after the first are worth for each factor of e, and a solution on top of that, in work. */
  laterRounds: 12,
  solution: 12,
  /** What a draft loses that has no way home, or for each flip-flop that it has left on. */
  handicap: 9,
  fewestRivals: 5,
  /** A long search counts as no more than this many contests. */
  mostContests: 40,
} as const;

/** A draft, and the logarithm of its merit. */
type End = readonly [DraftNode, number];

/** Each draft has the merit of the best end that came of it. */
function contestsAmong(seen: ReadonlyMap<DraftNode, readonly number[]>, ends: readonly End[]): Contest[] {
  const worths = new Map<DraftNode, number>();
  for (const [end, worth] of ends.toSorted((a, b) => b[1] - a[1])) {
    for (let node: DraftNode | null = end; node !== null && !worths.has(node); node = node.parent)
      worths.set(node, worth);
  }
  const ranks: { traits: readonly number[]; worth: number }[][] = [];
  for (const [node, traits] of seen) {
    ranks[node.rank] ??= [];
    ranks[node.rank].push({ traits, worth: worths.get(node) ?? -Infinity });
  }
  const telling = ranks.filter(
    (rank) => rank.length >= MERIT.fewestRivals && rank.some(({ worth }) => worth > -Infinity),
  );
  return telling.map((rank) => {
    const best = Math.max(...rank.map(({ worth }) => worth));
    const rivals = rank.map(({ traits, worth }) => ({ traits, merit: Math.exp(worth - best) }));
    const sameness = rivals.reduce((sum, { merit }) => sum + merit, 0) / rivals.length;
    return { rivals, weight: Math.min(1, MERIT.mostContests / telling.length) * (1 - sameness) };
  });
}

/** One search's contests for the shortest solution, whose traits begin with symbols and progress, and for getting furthest. */
function contestsOn(level: Level, tactic: Tactic, seed: string): { short: Contest[]; far: Contest[] } {
  const seen = new Map<DraftNode, number[]>();
  const reaches: End[] = [];
  const finished: DraftNode[] = [];
  const { evaluations, ...search } = SEARCH;
  attempt(
    { tactic, ...search },
    {
      ...{ level, recipe: null, rng: new Rng(seed), budget: new Budget(evaluations) },
      found: () => undefined,
      observer: {
        expanded(node, traits, round) {
          const reach = Math.min(node.peak, round) + MERIT.laterRounds * Math.log(Math.max(1, node.peak / round));
          seen.set(node, Object.values(traits));
          reaches.push([node, (reach - MERIT.handicap * (traits.noWayHome + traits.flippedLate)) / MERIT.work]);
        },
        finished: (node) => void finished.push(node),
      },
    },
  );
  const fewest = Math.min(...finished.map(({ draft }) => draft.symbols));
  const solved = reaches.reduce((most, [, worth]) => Math.max(most, worth), 0) + MERIT.solution / MERIT.work;
  const solutions = finished.map((node): End => [node, solved + (fewest - node.draft.symbols) / MERIT.symbols]);
  const withOutlay = new Map([...seen].map(([node, traits]) => [node, [node.draft.symbols, node.reached, ...traits]]));
  return { short: contestsAmong(withOutlay, solutions), far: contestsAmong(seen, [...reaches, ...solutions]) };
}

export const weights: Suite = {
  name: 'weights',
  summary: "Weights for the planner's beam, fitted to its own searches on every other research level",
  byNameOnly: true,
  run({ archive, sample }): Findings {
    const rng = new Rng('weights');
    const levels = archive.levels
      .filter(({ level }) => level.kind === 'research')
      .filter((_, index) => index % (2 * sample) === 0);
    const searches = levels.flatMap(({ level }) => {
      const tactics = tacticsFor(level);
      return Array.from({ length: tactics.length > 0 ? SEARCHES_FOR_EACH_LEVEL : 0 }, (_, seed) =>
        contestsOn(
          level,
          rng.weighted(tactics, ({ prior }) => prior),
          `${seed}`,
        ),
      );
    });
    const present = Object.entries(WEIGHTS);
    const [symbol, progress, ...short] = fitted(
      searches.flatMap((each) => each.short),
      [1, -WORK_WEIGHT, ...present.map(([, [weight]]) => weight)].map((weight) => weight / MERIT.symbols),
    );
    const far = fitted(
      searches.flatMap((each) => each.far),
      present.map(() => 0),
    );
    const figures = [
      { what: 'progress', value: progress / symbol, unit: `symbols (now ${-WORK_WEIGHT})` },
      ...present.flatMap(([what, now], index) => [
        { what, value: short[index] / symbol, unit: `symbols (now ${now[0]})` },
        { what: '', value: far[index], unit: `nats (now ${now[1]})` },
      ]),
    ];
    return { figures, results: figures.map(({ value }) => value.toFixed(2)) };
  },
};
