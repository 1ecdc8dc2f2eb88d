// Starts and stops a search, and sets its finds beside the player's own solution.
import { computed, signal } from '@preact/signals';
import { declaredFlags, sameLevel } from '@waldo/sim';
import { bugsUsed } from '@waldo/sim/analysis';
import type { Standing } from '@waldo/sim/leaderboard';
import { parseMetric } from '@waldo/sim/metrics';
import { proxy } from 'comlink';
import { isBlank } from '../../../replay/blank.js';
import { alterationsOf } from '../../../replay/remarks.js';
import { designIn } from '../../../shelf/parcel.js';
import type { SearchNews, SearchOrder } from '../../search/drive.js';
import { addFind, findsIn, listFor } from '../../state/finds.js';
import { locks } from '../../state/locks.js';
import { remembered } from '../../state/memory.js';
import { dismissNotice, notify } from '../../state/notice.js';
import { open, reopen, result, scouted } from '../../state/player.js';
import { entryOf } from '../../state/shelf.js';
import { atHome, design, show, sight, solution } from '../../state/sight.js';
import { crewSize, hireCrew, inBackground } from '../../workers/hire.js';
import type { Attempt } from './status.js';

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
  return { score: ending.score, flags: { bugged: bugsUsed(ending).length > 0, precognitive } };
});

/** Whether the player's solution completes. While its run is still going, it counts as completing. */
export const works = computed(() =>
  scouted().timelines.some(
    (each) =>
      each.design === design.value && (each.result ? each.result.outcome === 'complete' : !isBlank(each.design)),
  ),
);

/** Only a solution that works has parts worth keeping. */
const heldParts = computed(() => (works.value ? locks.value : []));

export const findList = computed(() => listFor({ parcel: solution.value.parcel, locks: heldParts.value }));
export const finds = computed(() => findsIn(findList.value));

/** The parcels that a search would start from. */
export const sources = computed(() => [
  ...new Set([...(works.value ? [solution.value.parcel] : []), ...finds.value.map(({ parcel }) => parcel)]),
]);

/** The rules of the search: with both sets side by side, the legacy ones. */
function searchRules(): SearchOrder['aims']['rules'] {
  return show.value.timelines[sight.value.versus === 'rules' ? 1 : 0].setup.rules;
}

export function setBeside(parcel: string): void {
  const { rules, versus } = sight.value;
  const entry = entryOf(parcel);
  if (parcel === solution.value.parcel || isBlank(design.value)) open({ solution: entry, versus: null, rules });
  else reopen({ versus: entry, rules: versus === 'rules' ? 'legacy' : rules });
}

function note(changes: Partial<Attempt>): void {
  attempt.value = attempt.value && { ...attempt.value, ...changes };
}

/** An empty level gives way to its first solution, and that to a better one, until the player chooses something else. */
function showSolved({ order, found }: Attempt): void {
  const { parcel, kind } = solution.value;
  const isUntouched = parcel === order.parcel ? isBlank(design.value) : kind === 'passing' && found.includes(parcel);
  const { level } = designIn(order.parcel);
  const listed = findsIn(listFor(order)).map((find) => find.parcel);
  const isStale = isUntouched && sight.value.versus === null && !atHome.value && !listed.includes(parcel);
  if (isStale && listed.length > 0 && sameLevel(level, design.value.level)) {
    open({ solution: entryOf(listed[0]), rules: sight.value.rules });
  }
}

function takeFind(order: SearchOrder, parcel: string, value: number | null): void {
  const { metric: formula } = order.aims;
  const metric = formula === undefined || value === null ? undefined : { formula, value };
  for (const list of new Set([listFor(order), listFor({ parcel, locks: [] })])) addFind(list, parcel, metric);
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
    locks: heldParts.value,
    aims: { ...wanted, rules: searchRules(), precognition, seconds, seed: String(Math.random()) },
  };
  stop = new AbortController();
  attempt.value = { order, cores: crewSize(), seconds: 0, isOver: false, evaluations: 0, found: [] };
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
  await hireCrew((tasks, ports) => tasks.search(order, ports, proxy(hear)), stop.signal).catch(({ message }: Error) =>
    note({ problem: message }),
  );
  clearInterval(clock);
  note({ isOver: true });
}

export function stopSearch(): void {
  stop.abort();
}
