// Starts and stops a search, and sets its finds beside the player's own solution.
import { computed, signal } from '@preact/signals';
import { declaredFlags, sameLevel } from '@waldo/sim';
import type { Standing } from '@waldo/sim/leaderboard';
import { parseMetric } from '@waldo/sim/metrics';
import { createEndpoint, proxy, transfer } from 'comlink';
import { isBlank } from '../../../replay/blank.js';
import { alterationsOf } from '../../../replay/remarks.js';
import { designIn } from '../../../shelf/parcel.js';
import type { SearchNews, SearchOrder } from '../../search/drive.js';
import { addFind, findsOf } from '../../state/finds.js';
import { remembered } from '../../state/memory.js';
import { dismissNotice, notify } from '../../state/notice.js';
import { moment, open, result, scouted } from '../../state/player.js';
import { entryOf } from '../../state/shelf.js';
import { atHome, design, show, sight, solution } from '../../state/sight.js';
import { hire, inBackground } from '../../workers/hire.js';
import type { Attempt } from './status.js';

/** Each holds a kernel and a search's tables. */
const MOST_WORKERS = 8;
const CLOCK_MILLISECONDS = 250;

export const aims = remembered('aims', {
  goal: 'pareto' as SearchOrder['aims']['goal'] | 'metric',
  seconds: 30,
  formula: 'cycles + 10 * symbols',
  precognition: true,
});

export const attempt = signal<Attempt | null>(null);
export const isSearching = computed(() => attempt.value?.isOver === false);
let stop = new AbortController();

export const finds = computed(() => findsOf(design.value.level));

/** The formula that the list is ranked by, if there is a sound one. */
export const formula = computed(() => {
  const { goal, formula } = aims.value;
  return goal === 'metric' && parseMetric(formula).ok ? formula.trim() : null;
});

export const metricOf = inBackground((tasks, parcel: string, formula: string) => tasks.measure(parcel, formula));

/** Null unless the player's own solution completes, on the level's own inputs. */
export const own = computed((): Standing | null => {
  const [ending, [timeline]] = [result.value, show.value.timelines];
  if (ending?.outcome !== 'complete' || alterationsOf(timeline).length > 0) return null;
  const { precognitive } = declaredFlags(design.value.solution);
  return { score: ending.score, flags: { bugged: Object.keys(ending.bugs).length > 0, precognitive } };
});

/** A run that is still going is given the benefit of the doubt. */
const works = computed(() =>
  scouted().timelines.some(
    (each) =>
      each.design === design.value && (each.result ? each.result.outcome === 'complete' : !isBlank(each.design)),
  ),
);

/** The parcels that a search would start from. */
export const sources = computed(() => [
  ...new Set([...(works.value ? [solution.value.parcel] : []), ...finds.value.map(({ parcel }) => parcel)]),
]);

/** The rules of the search: with both sets side by side, the legacy ones. */
function searchRules(): SearchOrder['aims']['rules'] {
  return show.value.timelines[sight.value.versus === 'rules' ? 1 : 0].setup.rules;
}

export function setBeside(parcel: string): void {
  const { rules, versus, place } = sight.value;
  const entry = entryOf(parcel);
  if (parcel === solution.value.parcel || isBlank(design.value)) open({ solution: entry, versus: null, rules });
  else
    open(
      { versus: entry, place, rules: versus === 'rules' ? 'legacy' : rules },
      { tick: moment.value.tick, phase: moment.value.phase },
    );
}

/** One core is left to the page, where there are more than two. */
function workerCount(): number {
  const cores = navigator.hardwareConcurrency || 1;
  return Math.min(cores > 2 ? cores - 1 : cores, MOST_WORKERS);
}

/** Runs a search on one worker and its jobs on others, each of which lives until the search is over. */
async function runSearch(
  order: SearchOrder,
  hear: (news: SearchNews) => void,
  ports: MessagePort[] = [],
): Promise<unknown> {
  const { signal } = stop;
  if (signal.aborted) return null;
  if (ports.length === workerCount())
    return hire((tasks) => tasks.search(order, transfer(ports, ports), proxy(hear)), signal);
  return hire(async (tasks) => runSearch(order, hear, [...ports, await tasks[createEndpoint]()]), signal);
}

function note(changes: Partial<Attempt>): void {
  attempt.value = attempt.value && { ...attempt.value, ...changes };
}

/** An empty level gives way to its first solution, and that to a better one, until the player chooses something else. */
function showSolved({ order, found }: Attempt): void {
  const { parcel, kind } = solution.value;
  const isUntouched = parcel === order.parcel ? isBlank(design.value) : kind === 'passing' && found.includes(parcel);
  const { level } = designIn(order.parcel);
  const listed = findsOf(level).map((find) => find.parcel);
  const isStale = isUntouched && sight.value.versus === null && !atHome.value && !listed.includes(parcel);
  if (isStale && listed.length > 0 && sameLevel(level, design.value.level)) {
    open({ solution: entryOf(listed[0]), rules: sight.value.rules });
  }
}

function takeFind(order: SearchOrder, parcel: string, value: number | null): void {
  const { metric: formula } = order.aims;
  addFind(parcel, formula === undefined || value === null ? undefined : { formula, value });
  if (attempt.value?.order !== order) return;
  note({ found: [...attempt.value.found, parcel] });
  if (order.sources.length === 0) showSolved(attempt.value);
}

export async function startSearch(): Promise<void> {
  const { goal, seconds, formula, precognition } = aims.value;
  const metric = goal === 'metric' ? parseMetric(formula) : null;
  if (metric && !metric.ok) {
    notify(`The formula cannot be used: ${metric.problem.message}`, 'problem');
    return;
  }
  dismissNotice();
  const wanted = goal === 'metric' ? { goal: 'pareto' as const, metric: formula.trim() } : { goal };
  const order: SearchOrder = {
    parcel: solution.value.parcel,
    sources: sources.value,
    aims: { ...wanted, rules: searchRules(), precognition, seconds, seed: String(Math.random()) },
  };
  stop = new AbortController();
  attempt.value = { order, cores: workerCount(), seconds: 0, isOver: false, evaluations: 0, found: [] };
  const started = performance.now();
  const clock = setInterval(
    () => note({ seconds: Math.floor((performance.now() - started) / 1000) }),
    CLOCK_MILLISECONDS,
  );
  const hear = (news: SearchNews): void => {
    if (news.kind === 'find') takeFind(order, news.parcel, news.value);
    else if (news.kind === 'problem') note({ problem: news.message });
    else note({ evaluations: news.evaluations, stage: news.stage });
  };
  await runSearch(order, hear).catch(({ message }: Error) => note({ problem: `the search failed: ${message}` }));
  clearInterval(clock);
  note({ isOver: true });
}

export function stopSearch(): void {
  stop.abort();
}
