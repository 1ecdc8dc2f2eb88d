// All that the page knows of the searches. A worker drives one, so that not even choosing jobs holds up the page.
import {
  type Find,
  type Goal,
  optimize,
  type Pool,
  type RepairReport,
  repair,
  runJob,
  solve,
} from '@waldo/search/browser';
import type { RulesName } from '@waldo/sim';
import { countingRun, rulesFor } from '@waldo/sim/analysis';
import { scoreMetric } from '@waldo/sim/metrics';
import { parseDesign } from '@waldo/sim/model';
import { wrap } from 'comlink';
import { designIn, packParcel } from '../../shelf/parcel.js';

export interface SearchOrder {
  /** The player's own solution, which also gives the level. */
  readonly parcel: string;
  /** The parcels to start from. With none, the level is solved from nothing. */
  readonly sources: readonly string[];
  readonly locks: readonly string[];
  readonly aims: {
    readonly goal: Goal;
    readonly metric?: string;
    readonly rules: RulesName;
    readonly precognition: boolean;
    readonly seconds: number;
    readonly seed: string;
  };
}

export type SearchNews =
  | { readonly kind: 'find'; readonly parcel: string; readonly value: number | null }
  | { readonly kind: 'progress'; readonly evaluations: number; readonly stage?: string }
  | { readonly kind: 'problem'; readonly message: string };

export const doJob = runJob;

/** A pool whose workers are at the far ends of message ports. The page owns them, and ends them all at once. */
function portPool<Job, Reply>(ports: readonly MessagePort[]): Pool<Job, Reply> {
  const idle = ports.map((port) => ({ tasks: wrap<{ doJob(job: unknown): unknown }>(port) }));
  const waiting: ((worker: (typeof idle)[number]) => void)[] = [];
  return {
    size: ports.length,
    trusted: true,
    async run(job): Promise<Reply> {
      const worker = idle.pop() ?? (await new Promise<(typeof idle)[number]>((resolve) => waiting.push(resolve)));
      try {
        return (await worker.tasks.doJob(job)) as Reply;
      } finally {
        const next = waiting.shift();
        if (next) next(worker);
        else idle.push(worker);
      }
    },
    async close(): Promise<void> {},
  };
}

/** A solution's value by a formula, or null where it has none. */
export function measure(parcel: string, formula: string): number | null {
  const design = designIn(parcel);
  const value = scoreMetric(design, formula, { rules: rulesFor(countingRun(design)) });
  return value.ok ? value.value : null;
}

/** The searches name the command's flags, which the page does not have. */
export function inPageTerms(message: string): string {
  return message
    .replace(/\([^()]*--rules legacy[^()]*\)/, '(set Rules to Legacy)')
    .replace(/\([^()]*--no-precog[^()]*\)/, '(tick “May rely on the order of the inputs”)')
    .replace(/ \([^()]*--[^()]*\)/g, '');
}

/** Resolves when the search has ended by itself. */
export async function search(
  { parcel, sources, locks, aims }: SearchOrder,
  ports: readonly MessagePort[],
  tell: (news: SearchNews) => void,
): Promise<void> {
  const { level } = designIn(parcel);
  const told = new Set<string>();
  const onFind = ({ flags, text }: Find): void => {
    if (told.has(text) || (flags.precognitive && !aims.precognition)) return;
    told.add(text);
    const design = parseDesign(text, level);
    if (!design.ok) return;
    const parcel = packParcel(design.value);
    tell({ kind: 'find', parcel, value: aims.metric === undefined ? null : measure(parcel, aims.metric) });
  };
  const onProblem = (message: string): void => tell({ kind: 'problem', message: inPageTerms(message) });

  if (sources.length === 0) {
    const onProgress = ({ frontier, best, evaluations, stage }: Awaited<ReturnType<typeof solve>>): void => {
      for (const find of [frontier, best ?? []].flat()) onFind(find);
      tell({ kind: 'progress', evaluations, stage });
    };
    const report = await solve(level, { ...aims, pool: portPool(ports), onProgress });
    onProgress(report);
    if (report.impossible !== null) onProblem(`this level cannot be solved: ${report.impossible}`);
    if (report.declined !== null) onProblem(report.declined);
    return;
  }
  const pathOf = (source: string): string => (source === parcel ? 'your solution' : 'an earlier find');
  await optimize([{ level, sources: sources.map((source) => ({ design: designIn(source), path: pathOf(source) })) }], {
    ...aims,
    locks,
    pool: portPool(ports),
    onFind,
    onProblem,
    onProgress: ({ evaluations }) => tell({ kind: 'progress', evaluations }),
  });
}

export interface FixNews {
  readonly candidates: number;
  /** The parcel of the nearest repair so far. */
  readonly repaired: string | null;
  /** Whether little is left of one of its reactors. */
  readonly isRebuilt: boolean;
  /** Whether it fails on some other seed. */
  readonly isFragile: boolean;
}

export async function fix(
  { parcel, ...options }: { parcel: string; seconds: number; locks: readonly string[]; seed: string },
  ports: readonly MessagePort[],
  tell: (news: FixNews) => void,
): Promise<FixNews> {
  const newsOf = ({ candidates, repair, status }: RepairReport): FixNews => ({
    candidates,
    repaired: repair && packParcel(repair.design),
    isRebuilt: status === 'rebuilt',
    isFragile: (repair?.failedSeeds ?? 0) > 0,
  });
  const onProgress = (report: RepairReport): void => tell(newsOf(report));
  const report = await repair(designIn(parcel), { ...options, pool: portPool(ports), onProgress });
  if (report.status === 'unchanged') throw new Error('under current rules it works as it is');
  return newsOf(report);
}
