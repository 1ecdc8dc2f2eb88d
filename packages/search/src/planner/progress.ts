import type { Piece, Shape } from '../chemistry/shapes.js';
import { WORK } from '../chemistry/work.js';
import { mix } from '../core/hash.js';
import { moleculeFrom } from '../core/jobs.js';
import type { Rng } from '../core/rng.js';
import type { Chemist } from '../reactor/chemist.js';
import { type Blueprint, mixtureKey, type Undrawn } from '../synthesis/blueprint.js';
import { drawingsFor, withMirrorImage } from '../synthesis/drawings.js';
import type { Laboratory } from '../synthesis/laboratory.js';
import type { Outlook } from '../synthesis/outlook.js';
import type { Schedule } from '../synthesis/schedules.js';
import type { Draft } from './draft.js';

/** What is left of the rounds that a draft has begun. */
export interface Backlog extends Undrawn {
  /** The first round that is not finished. */
  readonly round: number;
  readonly blueprint: Blueprint;
  /** For each input, how many more molecules the first unfinished round needs from it. */
  readonly inputsLeft: readonly number[];
  /** Whether that round has drawn nothing yet. */
  readonly isFresh: boolean;
  /** The molecules that have been drawn for the round after. */
  readonly headStart: number;
  /** For each product, how many are still to be sent, and their total. */
  readonly demand: readonly number[];
  readonly outputsLeft: number;
  /** The draft's progress if the molecules at hand and pending needed no more work. */
  readonly ceiling: number;
  /** The progress at which the track has to lead back to its start. */
  readonly finish: number;
}

/** Starting on the next round early is allowed, but its first easy steps should not pass for progress. */
const HEAD_START_TAX = 0.8;

/** How the first round is divided. */
export interface Division {
  /** Into how many equal parts its inputs are cut. */
  readonly stages: number;
  /** The code of the molecule that the first part must make, if that is to begin a `Chain`. */
  readonly link: string | null;
}

/** Measures how far a draft has got through a schedule, in units of work. */
export class Progress {
  /** The draft's counts at the start of each round. */
  private readonly marks: number[][];
  /** The work before each round. */
  readonly milestones: number[] = [0];
  private readonly backlogs = new Map<number, Backlog | null>();
  readonly chemist: Chemist;
  /** For each product. */
  private readonly drawings: readonly (readonly Shape[])[];

  constructor(
    private readonly laboratory: Laboratory,
    readonly schedule: Schedule,
    readonly division: Division,
    rng: Rng,
  ) {
    this.chemist = laboratory.chemist;
    this.marks = [schedule.rounds[0].map(() => 0)];
    for (const [index, round] of schedule.rounds.entries())
      this.marks.push(this.marks[index].map((count, counter) => count + round[counter]));
    this.drawings = this.chemist.task.products.map((_, product) => this.drawingsOf(product, rng));
    for (const index of schedule.rounds.keys()) {
      const { blueprint, pending, ceiling } = this.backlogBetween(this.marks[index], index, index, 0);
      this.milestones.push(
        this.milestones[index] + blueprint.outlook([...pending, ...this.leftAfter(index - 1)]).distance - ceiling,
      );
    }
  }

  /** Those that suit the inputs of the first round that makes the product. A chain is built as the level draws it. */
  private drawingsOf(index: number, rng: Rng): Shape[] {
    const { chemist, marks } = this;
    const { products, givenShapes, shapes } = chemist.task;
    const product = products[index];
    if (product === null) return [];
    if (this.division.link !== null) return withMirrorImage(givenShapes[0], shapes);
    const round = Math.max(
      0,
      this.schedule.rounds.findIndex((counts) => counts[2 + index] > 0),
    );
    const { pending } = this.drawsBetween(marks[round], marks[round + 1]);
    return drawingsFor(product, pending, this.schedule.rounds[round], this.laboratory, rng);
  }

  private leftAfter(round: number): readonly Piece[] {
    return this.schedule.leftovers[round] ?? [];
  }

  private blueprintFor(demand: readonly number[], round: number): Blueprint {
    const wanted = this.drawings.flatMap((drawings, product) => new Array(demand[product]).fill(drawings));
    return this.laboratory.blueprintOf([...wanted, ...this.leftAfter(round).map(({ pose }) => [pose.shape])]);
  }

  outlook({ floor, held }: Draft, backlog: Backlog): Outlook {
    return backlog.blueprint.outlookWith(backlog, floor.pieces, held);
  }

  /** Null if the draft has run ahead of the schedule. */
  backlog({ counts, hasChain }: Draft): Backlog | null {
    const isLink = this.division.link !== null && !hasChain;
    let key = isLink ? 1 : 0;
    for (const count of counts) key = mix(key, count);
    let backlog = this.backlogs.get(key);
    if (backlog === undefined) {
      backlog = isLink ? this.linkBacklog(counts) : this.roundBacklog(counts);
      this.backlogs.set(key, backlog);
    }
    return backlog;
  }

  private roundBacklog(counts: readonly number[]): Backlog | null {
    const first = this.marks.findIndex((mark) => !hasSent(counts, mark)) - 1;
    const covers = (mark: number[]): boolean => mark.every((count, counter) => count >= counts[counter]);
    const last = [first, first + 1].find(
      (round) => round >= 0 && this.marks[round + 1] && covers(this.marks[round + 1]),
    );
    return last === undefined ? null : this.backlogBetween(counts, first, last, this.milestones[last + 1]);
  }

  isFinished({ counts }: Draft): boolean {
    return hasSent(counts, this.marks[this.marks.length - 2]);
  }

  /** `-Infinity` if the draft can no longer make the products. */
  measure(draft: Draft): number {
    const backlog = this.backlog(draft);
    if (backlog === null) return -Infinity;
    let progress = backlog.ceiling - this.outlook(draft, backlog).distance;
    if (draft.hasChain) progress += WORK.join;
    if (draft.held !== null) progress -= this.chemist.tunnelling(draft.held);
    let undelivered = backlog.demand;
    for (const piece of draft.floor.pieces) {
      progress -= this.chemist.tunnelling(piece);
      const product = draft.productOf(piece);
      if (product < 0 || !(undelivered[product] > 0)) continue;
      undelivered = undelivered.with(product, undelivered[product] - 1);
      progress += WORK.deliver;
    }
    return progress;
  }

  /** Until the chain is begun, only its first link counts. */
  private linkBacklog(counts: readonly number[]): Backlog | null {
    const { stages, link } = this.division;
    const end = this.marks[1].map((count, counter) => (counter < 2 ? count / stages : 0));
    if (link === null || counts.some((count, counter) => count > end[counter])) return null;
    const { shapes } = this.chemist.task;
    const drawings = withMirrorImage(shapes.piecesOf(moleculeFrom(link), 0)[0].pose.shape, shapes);
    const blueprint = this.laboratory.blueprintOf([drawings]);
    const { pending, handling } = this.drawsBetween(this.marks[0], end);
    const left = this.drawsBetween(counts, end);
    const inputsLeft = [0, 1].map((zone) => end[zone] - counts[zone]);
    const finish = blueprint.outlook(pending).distance + handling;
    return {
      finish,
      round: 0,
      blueprint,
      pending: left.pending,
      pendingKey: left.pendingKey,
      inputsLeft,
      isFresh: false,
      headStart: 0,
      demand: [],
      outputsLeft: 1,
      ceiling: finish - left.handling,
    };
  }

  /** The molecules that are drawn between two counts, and the work that they need whatever is made of them. */
  private drawsBetween(counts: readonly number[], end: readonly number[]): Undrawn & { handling: number } {
    const draws = this.schedule.deliveries.flatMap((all, zone) => all.slice(counts[zone], end[zone]));
    const pieces = draws.flat();
    return {
      pending: pieces,
      pendingKey: mixtureKey(this.chemist, pieces),
      handling: pieces.reduce((total, piece) => total + this.chemist.tunnelling(piece), draws.length * WORK.input),
    };
  }

  private backlogBetween(counts: readonly number[], first: number, last: number, worth: number): Backlog {
    const end = this.marks[last + 1];
    const { pending, pendingKey, handling } = this.drawsBetween(counts, end);
    const demand = end.map((count, counter) => count - counts[counter]).slice(2);
    const outputsLeft = demand.reduce((total, count) => total + count);
    const sending = outputsLeft * (WORK.deliver + WORK.output);
    const owed = [0, 1].map((zone) => this.marks[first + 1][zone] - counts[zone]);
    const headStart = -Math.min(0, owed[0]) - Math.min(0, owed[1]);
    const [alpha, beta] = this.schedule.rounds[last];
    const share = (worth - this.milestones[last]) / (alpha + beta);
    return {
      round: first,
      finish: this.milestones[first + 1] ?? 0,
      blueprint: this.blueprintFor(demand, last),
      pending,
      pendingKey,
      inputsLeft: owed.map((count) => Math.max(0, count)),
      isFresh: [0, 1].every((zone) => counts[zone] === this.marks[first][zone]),
      headStart,
      demand,
      outputsLeft,
      ceiling: worth - Math.round(headStart * share * HEAD_START_TAX) - handling - sending,
    };
  }
}

function hasSent(counts: readonly number[], mark: readonly number[]): boolean {
  for (let counter = 2; counter < mark.length; counter++) if (counts[counter] < mark[counter]) return false;
  return true;
}
