import { arrowWord, commandWord, Direction, headingIn, Op, operandIn, opIn, Word } from '@waldo/sim/engine';
import { NEXT, NOWHERE } from '../core/grid.js';
import { isInput, isOutput, isReaction, isRotation } from '../reactor/ops.js';
import type { Placed } from '../reactor/placed.js';
import { Contents, type Givens } from '../synthesis/contents.js';
import type { Floor } from '../synthesis/floor.js';
import { type Call, callsAfterInput, callsWithFlipFlop } from './calls.js';
import {
  arrowOf,
  CAME_HOLDING,
  COULD_GRAB,
  courseFrom,
  FLIPPED,
  hasExit,
  REVISITED,
  Track,
  takesArrow,
  VISITED,
  withExit,
} from './track.js';

/** What all drafts of one attempt share. */
export interface Premises extends Givens {
  /** The command that the second waldo repeats against a wall, or `Op.None`. */
  readonly parked: number;
  /** Whether the parked waldo is red, and so acts first. */
  readonly parkedFirst: boolean;
  readonly flipFlops: boolean;
}

/** What the reactor held when the waldo came to a cell. */
export interface PastVisit {
  readonly cell: number;
  readonly floor: Floor;
  readonly held: Placed | null;
  readonly drawn: number;
  readonly earlier: PastVisit | null;
}

/**
 * A program that is being written while it runs. A symbol may be added at any moment, provided that it would have changed
 * nothing so far. It has one moving waldo and ignores pipes, so only a run on the engine can accept a program.
 */
export class Draft extends Contents<Premises> {
  track: Track;
  cell: number;
  heading: number;
  /** Whether a Sense or a flip-flop has just chosen the heading. */
  branched: boolean;
  /** Whether the waldo has yet to carry out the command in its cell. */
  arriving: boolean;
  /** Whether the parked waldo has yet to act in this tick. It would do nothing, unless it is given more features. */
  lingering: boolean;
  symbols: number;
  /** The cells that the waldo has visited. */
  length: number;
  visits: PastVisit | null;
  /** The cell that closes the waldo's loop: its first input. */
  home: number;
  /** Whether it has begun a chain. */
  hasChain: boolean;
  calls: readonly Call[];

  constructor(premises: Premises, from?: Draft) {
    super(premises, from);
    this.track = new Track(from?.track);
    this.cell = from?.cell ?? 0;
    this.heading = from?.heading ?? Direction.Right;
    this.branched = from?.branched ?? false;
    this.arriving = from?.arriving ?? false;
    this.lingering = from?.lingering ?? false;
    this.symbols = from?.symbols ?? (premises.parked === Op.None ? 0 : 1);
    this.length = from?.length ?? 0;
    this.visits = from?.visits ?? null;
    this.home = from?.home ?? NOWHERE;
    this.hasChain = from?.hasChain ?? false;
    this.calls = from?.calls ?? [];
  }

  copy(): Draft {
    return new Draft(this.premises, this);
  }

  startAt(cell: number, heading: number): void {
    this.cell = cell;
    this.heading = heading;
    this.home = NEXT[cell * 4 + heading];
    this.track.set(cell, commandWord(Op.Start, heading, 0) | VISITED);
  }

  /** Where the waldo goes next if no arrow is added. */
  course(): number {
    return this.branched ? this.heading : courseFrom(this.track.at(this.cell), this.heading);
  }

  /** Whether the waldo is about to go where it has been before. */
  onTrack(): boolean {
    if (this.arriving) return (this.track.at(this.cell) & VISITED) !== 0;
    const next = NEXT[this.cell * 4 + this.course()];
    return (
      next !== NOWHERE &&
      (this.track.at(next) & VISITED) !== 0 &&
      (this.branched || hasExit(this.track.at(this.cell), this.course()))
    );
  }

  /** Moves to the next cell, adding an arrow if the heading needs one. False if that is impossible or a crash. */
  leave(heading: number): boolean {
    if (this.lingering && !this.endTick()) return false;
    const { cell, held, track } = this;
    if (heading !== this.course()) {
      if (this.branched || arrowOf(track.at(cell)) >= 0 || !takesArrow(track.at(cell), heading)) return false;
      track.mark(cell, arrowWord(heading));
      this.symbols++;
    }
    if (!this.branched) track.set(cell, withExit(track.at(cell), heading));
    const next = NEXT[cell * 4 + heading];
    if (next === NOWHERE) return false;
    if (held !== null) {
      this.held = this.floor.after(held.slide(heading));
      if (this.held === null) return false;
    }
    this.cell = next;
    this.heading = heading;
    this.branched = false;
    this.arriving = true;
    return true;
  }

  /** What happens in a tick before the moving waldo's command. */
  beginTick(): boolean {
    return !this.premises.parkedFirst || this.execute(this.premises.parked);
  }

  endTick(): boolean {
    this.lingering = false;
    return this.premises.parkedFirst || this.execute(this.premises.parked);
  }

  /** Runs on by half a tick, adding nothing. */
  coast(): boolean {
    return this.arriving ? this.perform(Op.None) : this.leave(this.course()) && this.beginTick();
  }

  /** Carries out the commands of this tick, after adding one to the cell unless that is `Op.None`. False on failure. */
  perform(added: number): boolean {
    if (added !== Op.None && !this.add(added)) return false;
    const { cell, floor, held, track } = this;
    const word = track.at(cell);
    const kind = opIn(word);
    if ((word & VISITED) === 0) this.length++;
    track.mark(
      cell,
      (word & VISITED ? REVISITED : VISITED) | (held ? CAME_HOLDING : floor.area.has(cell) ? COULD_GRAB : 0),
    );
    if (kind === Op.None) this.visits = { cell, floor, held, drawn: this.drawn, earlier: this.visits };
    const { parked, parkedFirst } = this.premises;
    const afterwards = parkedFirst ? Op.None : parked;
    this.arriving = false;
    if (isRotation(kind)) {
      // Turning takes a tick of its own.
      if (held !== null && !(this.execute(afterwards) && this.rotate(kind) && this.beginTick())) return false;
    } else if (kind === Op.Sense || kind === Op.FlipFlop) {
      this.branched = kind === Op.Sense ? this.senses(operandIn(word), floor, held) : (word & FLIPPED) !== 0;
      if (this.branched) this.heading = headingIn(word);
      if (kind === Op.FlipFlop) track.set(cell, track.at(cell) ^ FLIPPED);
    } else if (!this.execute(kind)) {
      return false;
    }
    this.lingering = isReaction(afterwards) && !this.wouldReact(afterwards, this.floor, this.held);
    return this.lingering || this.endTick();
  }

  /** The earlier visits to a cell that has no command. */
  visitsTo(cell: number): PastVisit[] {
    const found: PastVisit[] = [];
    if ((this.track.at(cell) & VISITED) === 0) return found;
    for (let visit = this.visits; visit !== null; visit = visit.earlier) {
      if (visit.cell !== cell) continue;
      found.push(visit);
      if ((this.track.at(cell) & REVISITED) === 0) break;
    }
    return found;
  }

  /** Adds a command to the waldo's cell, or turns its Grab or Drop into Grab/Drop, if the past allows that. */
  private add(added: number): boolean {
    const word = this.track.at(this.cell);
    const kind = opIn(added);
    if (!this.premises.task.allowed[kind]) return false;
    if (opIn(word) !== Op.None) {
      const unused = opIn(word) === Op.Grab ? CAME_HOLDING : opIn(word) === Op.Drop ? COULD_GRAB : VISITED;
      this.track.set(this.cell, (word & ~Word.CommandMask) | Op.GrabDrop);
      return kind === Op.GrabDrop && (word & unused) === 0;
    }
    if ((word & VISITED) !== 0 && !this.wasIdle(added, word)) return false;
    const calls = kind === Op.FlipFlop ? callsWithFlipFlop(this) : this.calls;
    if (calls === null) return false;
    this.calls = calls;
    this.track.mark(this.cell, added | (kind === Op.FlipFlop && (word & VISITED) !== 0 ? FLIPPED : 0));
    this.symbols++;
    return true;
  }

  /** Whether the command would have done nothing on every earlier visit to the waldo's cell. */
  private wasIdle(added: number, word: number): boolean {
    const kind = opIn(added);
    if (kind === Op.Grab) return (word & COULD_GRAB) === 0;
    if (kind === Op.Drop || isRotation(kind)) return (word & CAME_HOLDING) === 0;
    if (kind === Op.FlipFlop) return (word & REVISITED) === 0;
    return this.visitsTo(this.cell).every(({ floor, held }) => {
      if (kind === Op.Sense) return !this.senses(operandIn(added), floor, held);
      if (isOutput(kind)) return this.readyIn(floor, kind - Op.OutputPsi) === undefined;
      if (!isReaction(kind)) return false;
      this.bar(kind, floor, held);
      return !this.wouldReact(kind, floor, held);
    });
  }

  protected override execute(kind: number): boolean {
    if (kind === Op.None) return true;
    if (isInput(kind)) {
      const calls = callsAfterInput(this, kind - Op.InputAlpha);
      if (calls === null) return false;
      this.calls = calls;
    }
    if (kind >= Op.InputAlpha && kind <= Op.Swap) return super.execute(kind);
    if (this.held === null && (kind === Op.Grab || kind === Op.GrabDrop)) {
      this.grab();
    } else if (this.held !== null && (kind === Op.Drop || kind === Op.GrabDrop)) {
      this.drop(this.held);
    }
    return true;
  }

  private grab(): void {
    this.held = this.floor.pieceAt(this.cell);
    if (this.held !== null) this.floor = this.floor.without(this.held);
  }

  private drop(held: Placed): void {
    this.floor = this.floor.with(held);
    this.held = null;
    this.events++;
  }

  private rotate(op: Op): boolean {
    if (this.held === null) return true;
    this.held = this.floor.after(this.held.turn(this.cell, op));
    return this.held !== null;
  }

  /** The parked waldo goes on meanwhile. */
  protected override canWait(): boolean {
    const { task, parked } = this.premises;
    if (task.recipe === null || !isReaction(parked)) return true;
    this.bar(parked, this.floor, this.held);
    return !this.wouldReact(parked, this.floor, this.held);
  }

  protected override settle(pieces: readonly Placed[]): void {
    super.settle(pieces);
    if (this.held !== null) this.grab();
  }
}
