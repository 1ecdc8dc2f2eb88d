import type { Machine } from '../machine.js';
import { World } from '../memory.js';
import { Automaton } from './automaton.js';

enum Limit {
  /** States and exchanges, in all. Each takes a few hundred bytes at most. */
  Learnt = 40_000,
  /** The ticks of stepping that learning may cost before it has to pay. */
  Loss = 20_000,
  ShortestStride = 64,
}

/**
 * Takes a run from one event to the next, with an automaton in place of each reactor. That needs no loop, so it serves
 * where inputs are random. Stations act as ever. A stride in which the run stops is undone, so it is always plain
 * stepping that ends a run.
 */
export class Leaps {
  private readonly automata: Automaton[] = [];
  private readonly checkpoint: Int32Array;

  /** What it learns is good until a program or a feature changes. */
  constructor(private readonly machine: Machine) {
    for (const reactor of machine.reactors) this.automata.push(new Automaton(reactor));
    this.checkpoint = machine.words.slice();
  }

  /** A boss acts in every tick, and a superlaser reaches into its reactor. */
  static suit({ boss, reactors }: Machine): boolean {
    return boss === null && reactors.every(({ spec }) => !spec.superlaser);
  }

  /** Runs through this tick. Or else it returns false earlier: the run is about to stop, or leaping doesn't pay. */
  runTo(lastTick: number): boolean {
    const { machine, automata, checkpoint } = this;
    const { words } = machine;
    const end = lastTick - words[World.Skipped];
    for (;;) {
      const clock = words[World.Clock];
      const bookmarks = automata.map((automaton) => automaton.bookmark());
      if (clock < end && this.pays()) {
        checkpoint.set(words);
        // What is stepped through again at the end is at most a 64th of the run.
        if (!this.stride(Math.min(clock + Math.max(clock >> 6, Limit.ShortestStride), end))) continue;
        machine.restore(checkpoint);
      }
      for (const [index, automaton] of automata.entries()) automaton.leaveAt(bookmarks[index], clock);
      return clock >= end;
    }
  }

  private pays(): boolean {
    let learnt = 0;
    let profit = 0;
    for (const automaton of this.automata) {
      learnt += automaton.learnt;
      profit += automaton.profit;
    }
    return learnt < Limit.Learnt && profit > -Limit.Loss;
  }

  /** The machine's ticks, without those in which nothing is due. True if the run stopped. */
  private stride(until: number): boolean {
    const { machine, automata } = this;
    const { words } = machine;
    for (let clock = words[World.Clock]; clock < until; ) {
      let stationsDone = 0;
      for (let index = 0; index < automata.length; index++) {
        const automaton = automata[index];
        const { stationsBefore } = automaton.reactor;
        if (words[World.NextTake] <= clock && machine.take(stationsDone, stationsBefore)) return true;
        stationsDone = stationsBefore;
        if (automaton.dueAt <= clock && automaton.turn(clock, until)) return true;
      }
      if (machine.finishCommands(stationsDone)) return true;

      let next = Math.min(until, words[World.NextTake], words[World.NextEmit]);
      for (let index = 0; index < automata.length; index++) next = Math.min(next, automata[index].dueAt);
      clock = Math.max(next, clock + 1);
      machine.advanceTo(clock);
    }
    return false;
  }
}
