import { type Level, MAX_CYCLES, writeLevel } from '@waldo/sim';
import * as v from 'valibot';
import { digestOf } from '../core/checkpoint.js';
import { Driver, type DriverOptions, type Errand, type Search } from '../core/driver.js';
import { type Find, signed } from '../core/finds.js';
import { cached } from '../core/hash.js';
import { checkOptions, oneOf, rulesName, type SearchOptions, wholeNumber } from '../core/options.js';
import { JobLost, type Pool } from '../core/pool.js';
import { BadCheckpoint, type EnumerationCheckpoint } from './checkpoint.js';
import { nodesLeft } from './forecast.js';
import { findOf, type Hit, replays } from './hit.js';
import { ENUMERATION_JOBS, type EnumerationJob, type EnumerationReply } from './job.js';
import { Ledger } from './ledger.js';
import { Needs } from './needs.js';
import { FAMILIES, type Family, type PlannedSector, planSectors } from './plan.js';
import { puzzleOf } from './puzzle.js';

export const MOST_SYMBOLS = 30;
export const DEFAULT_CYCLE_LIMIT = 10_000;
/** A job replies after about this many nodes, so that little is lost with it and a stop is prompt. */
const NODES_PER_JOB = 200_000;

export type EnumerationPool = Pool<EnumerationJob, EnumerationReply>;

/** `evals` counts nodes. With it, jobs run one at a time, so that the same nodes are visited every time. */
export interface EnumerateOptions
  extends DriverOptions<EnumerationJob, EnumerationReply>,
    Pick<SearchOptions, 'rules' | 'author'> {
  /** From 0 to 30. */
  readonly maxSymbols: number;
  /** Searches only this part of the space. */
  readonly family?: Family;
  /** Gives up on a run that has neither ended nor repeated after so many cycles. The default is 10,000. */
  readonly maxCycles?: number;
  /** Goes on from an earlier search of the same space. Any other is refused with `BadCheckpoint`. */
  readonly resume?: EnumerationCheckpoint;
  /** Called at the start, and after each job. */
  readonly onProgress?: (progress: EnumerationProgress) => void;
  /** Is told if the checkpoint's place in the search cannot be used. */
  readonly onProblem?: (message: string) => void;
}

export interface EnumerationProgress {
  frontier(): Find[];
  checkpoint(): EnumerationCheckpoint;
  /** An estimate: the share of the work that is done, and the seconds that the rest will take. */
  forecast(): { readonly done: number; readonly secondsLeft: number };
}

/** Why a frontier is not proven. */
export type Gap = 'family' | 'stopped' | 'lost-work' | 'cycle-limit';

export interface EnumerationReport {
  /** Over cycles and symbols, the fastest first. Each has been replayed from its text with no shortcut. */
  readonly frontier: readonly Find[];
  /** Whether every solution within `maxSymbols` is proven to be no better than one of the frontier's. */
  readonly exhausted: boolean;
  readonly family: Family | null;
  /** Empty when exhausted. */
  readonly gaps: readonly Gap[];
  /** Null when no work is left. */
  readonly checkpoint: EnumerationCheckpoint | null;
  /** Those of earlier runs included. It varies with the order in which jobs finish. */
  readonly nodes: number;
}

/** Finds the best solutions of a research level within so many symbols, under current rules, by covering them all. */
export async function enumerate(level: Level, options: EnumerateOptions): Promise<EnumerationReport> {
  const own = {
    maxSymbols: wholeNumber(MOST_SYMBOLS),
    maxCycles: wholeNumber(MAX_CYCLES),
    family: oneOf(FAMILIES),
    resume: ['a checkpoint', v.unknown()] as const,
  };
  checkOptions({ ...options, maxSymbols: options.maxSymbols ?? 'nothing' }, own);
  if (rulesName(options) !== 'current') throw new RangeError('an enumeration covers the current rules only');
  const driver = new Driver(ENUMERATION_JOBS, options);
  const search = new Enumeration(level, driver, options);
  search.onProgress();
  await driver.run(search);
  return search.report();
}

/** Hands out subtrees, and enters what comes back in the ledger. */
class Enumeration implements Search<EnumerationJob, EnumerationReply>, EnumerationProgress {
  readonly inOrder = false;
  private readonly code: string;
  private readonly maxCycles: number;
  private readonly sectors: readonly PlannedSector[];
  private readonly ledger: Ledger;
  private readonly running = new Set<number>();
  /** By the text of their hits. */
  private readonly finds = new Map<string, Find>();
  /** After a subtree has been lost for good there can be no proof, and a pool that is broken would lose them all. */
  private hasLostWork = false;

  constructor(
    private readonly level: Level,
    private readonly driver: Driver<EnumerationJob, EnumerationReply>,
    private readonly options: EnumerateOptions,
  ) {
    const { maxSymbols, family = null, maxCycles = DEFAULT_CYCLE_LIMIT, resume } = options;
    const puzzle = puzzleOf(level);
    const digest = digestOf(level.json);
    this.code = writeLevel(level);
    this.maxCycles = maxCycles;
    this.sectors = planSectors(puzzle, new Needs(puzzle), maxSymbols, family);
    this.ledger = new Ledger({ level: digest, maxSymbols, family, maxCycles }, this.sectors);
    if (resume === undefined) return;
    const isSameTree = this.ledger.resume(resume);
    if (!resume.finds.every((find) => this.holds(find))) throw new BadCheckpoint('a solution in it does not replay');
    if (!isSameTree)
      options.onProblem?.(
        'this Waldo divides the search otherwise than the checkpoint does, so its finds are kept and the search starts again',
      );
  }

  /** Keeps a job waiting behind each one that runs. */
  next(): Errand<EnumerationJob, EnumerationReply> | null {
    const { ledger, running, maxCycles, driver } = this;
    const slots = this.options.evals === undefined ? 2 * driver.workers : 1;
    if (this.hasLostWork || running.size >= slots || driver.evalsLeft <= 0) return null;
    const subtree = ledger.take((each) => !running.has(each));
    if (subtree === null) return null;
    running.add(subtree);
    const allowance = Math.min(NODES_PER_JOB, driver.evalsLeft);
    return {
      job: { level: this.code, allowance, maxCycles, ...ledger.assignment(subtree) },
      evals: allowance,
      take: (reply) => {
        running.delete(subtree);
        // A hit bounds later subtrees, so it is replayed before it is entered.
        if (reply.find !== null) this.findOf(reply.find);
        ledger.enter(subtree, reply);
        return reply.nodes;
      },
      fail: (error) => {
        if (!(error instanceof JobLost)) throw error;
        this.hasLostWork = true;
      },
    };
  }

  onProgress(): void {
    this.options.onProgress?.(this);
  }

  frontier(): Find[] {
    return this.ledger.frontier().map((hit) => this.findOf(hit));
  }

  checkpoint(): EnumerationCheckpoint {
    return this.ledger.checkpoint();
  }

  forecast(): { done: number; secondsLeft: number } {
    const left = nodesLeft(this.sectors, this.ledger);
    const { nodes } = this;
    const { seconds, spent } = this.driver;
    return { done: nodes / Math.max(1, nodes + left), secondsLeft: (seconds * left) / Math.max(1, spent) };
  }

  report(): EnumerationReport {
    const { ledger, nodes } = this;
    const family = this.options.family ?? null;
    const gaps: Gap[] = [];
    if (family !== null) gaps.push('family');
    if (!ledger.finished) gaps.push(this.hasLostWork ? 'lost-work' : 'stopped');
    if (ledger.undecided) gaps.push('cycle-limit');
    const checkpoint = ledger.finished ? null : ledger.checkpoint();
    return { frontier: this.frontier(), exhausted: gaps.length === 0, family, gaps, checkpoint, nodes };
  }

  /** Those of earlier runs included. */
  private get nodes(): number {
    return this.ledger.nodes.reduce((sum, nodes) => sum + nodes, 0);
  }

  private findOf(hit: Hit): Find {
    return cached(this.finds, hit.text, () => signed(findOf(hit, this.level), this.options.author));
  }

  private holds(hit: Hit): boolean {
    const { cycles, symbols } = hit.score;
    return cycles <= this.maxCycles && symbols <= this.options.maxSymbols && replays(hit, this.level);
  }
}
