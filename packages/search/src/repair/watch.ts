// Steps through a run, and counts how often each symbol acts, as a fuzzer counts coverage.
import {
  arrowIn,
  End,
  Grid,
  type Machine,
  Motion,
  Op,
  operandIn,
  opIn,
  type Program,
  siteOf,
  Word,
} from '@waldo/sim/engine';
import type { ReactorEditor } from '../reactor/editor.js';
import { isInput } from '../reactor/ops.js';
import { wouldAct } from './acts.js';

/** A symbol's acts are counted up to this. The second shows that its waldo has come round again. */
const MOST_ACTS = 2;
export const SLOTS_PER_REACTOR = 4 * Grid.Size;

/** A *slot* is the place of one symbol: a site of the nth reactor, and there the arrow or the command. */
export function slotOf(reactor: number, site: number, isArrow: boolean): number {
  return reactor * SLOTS_PER_REACTOR + 2 * site + Number(isArrow);
}

/** The part of a word that is in the slot, given the program of the slot's reactor. */
export function symbolIn(program: Program, slot: number): number {
  return program[(slot % SLOTS_PER_REACTOR) >> 1] & (slot & 1 ? Word.ArrowMask : Word.CommandMask);
}

/** Is told of each waldo's turn, before it is taken. */
export type Onlooker = (reactor: number, colour: number) => void;

function waits(motion: Motion): boolean {
  return motion === Motion.AwaitInput || motion === Motion.AwaitSync;
}

export class Watch {
  /** By slot. */
  readonly acts: Uint8Array;
  /** Pairs, for each act that was counted: its slot, and the ticks that had run before. */
  log: number[] = [];
  /** For each waldo, the slot of the Input or Sync that it has yet to get past, or 0. */
  private readonly pending: number[];

  constructor(
    private readonly machine: Machine,
    private readonly editors: readonly ReactorEditor[],
  ) {
    this.acts = new Uint8Array(editors.length * SLOTS_PER_REACTOR);
    this.pending = editors.flatMap(() => [0, 0]);
  }

  /**
   * Goes on from where the machine is, given the log of a run that was the same until then. It stops once no act has been
   * counted for so many ticks, and as many again as it took until the last.
   */
  follow(earlier: readonly number[], quiet: number, onlooker?: Onlooker): End {
    const { machine, acts, log } = this;
    for (let entry = 0; entry < log.length; entry += 2) acts[log[entry]] = 0;
    log.length = 0;
    this.pending.fill(0);
    let tick = machine.elapsed;
    for (let entry = 0; earlier[entry + 1] < tick; entry += 2) this.count(earlier[entry], earlier[entry + 1]);
    const first = tick;
    for (; tick < quiet + Math.max(first, 2 * (log[log.length - 1] ?? 0)); tick++) {
      const end = this.lookAhead(tick) || onlooker ? this.takeTurns(tick, onlooker) : machine.tick();
      if (end !== End.None) return end;
    }
    return End.None;
  }

  private count(slot: number, tick: number): void {
    if (this.acts[slot] === MOST_ACTS) return;
    this.acts[slot]++;
    this.log.push(slot, tick);
  }

  /** Counts what can be told between ticks. Returns whether some command has to be looked at in its turn. */
  private lookAhead(tick: number): boolean {
    const { editors, pending, acts } = this;
    let isOpen = false;
    for (let waldo = 0; waldo < pending.length; waldo++) {
      const { reactor, program } = editors[waldo >> 1];
      const colour = waldo & 1;
      if (pending[waldo] !== 0) {
        if (waits(reactor.motionOf(colour))) continue;
        this.count(pending[waldo], tick - 1);
        pending[waldo] = 0;
      }
      const site = siteOf(colour, reactor.cellOf(colour));
      const word = program[site];
      if (word === 0) continue;
      const slot = slotOf(waldo >> 1, site, false);
      if (arrowIn(word) >= 0 && arrowIn(word) !== reactor.headingOf(colour)) this.count(slot + 1, tick);
      const op = opIn(word);
      if (op <= Op.Start || acts[slot] === MOST_ACTS) continue;
      if (op === Op.Sync || isInput(op)) pending[waldo] = slot;
      else isOpen ||= reactor.motionOf(colour) === Motion.Move;
    }
    return isOpen;
  }

  /** Red's command can change what blue's finds in the same tick. */
  private takeTurns(tick: number, onlooker: Onlooker | undefined): End {
    const { machine, editors, pending } = this;
    for (let waldo = 0; waldo < pending.length; waldo++) {
      const { reactor, program, compiled } = editors[waldo >> 1];
      const colour = waldo & 1;
      const site = siteOf(colour, reactor.cellOf(colour));
      const [slot, word] = [slotOf(waldo >> 1, site, false), program[site]];
      const isOpen = opIn(word) > Op.Start && pending[waldo] === 0 && this.acts[slot] < MOST_ACTS;
      const hasArrived = isOpen && reactor.motionOf(colour) === Motion.Move;
      if (hasArrived && wouldAct(reactor, compiled, colour, opIn(word), operandIn(word))) this.count(slot, tick);
      onlooker?.(waldo >> 1, colour);
      const end = machine.turn();
      if (end !== End.None) return end;
    }
    return machine.turn();
  }
}
