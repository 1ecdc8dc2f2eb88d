import type { Design } from '../model/design.js';
import { LARGEST_SEED } from '../model/level.js';
import type { Rules } from '../model/rules.js';
import { assemble } from './assemble.js';
import type { Context } from './context.js';
import { End, Ending } from './ending.js';
import { Memory, Time, World } from './memory.js';
import type { Boss } from './overworld/bosses.js';
import { RandomInput } from './overworld/inputs.js';
import type { Pipe } from './overworld/pipe.js';
import type { Goal } from './overworld/quotas.js';
import { Alarms, type Station } from './overworld/station.js';
import { Slot } from './reactor/chamber.js';
import { act, actInTurn } from './reactor/commands.js';
import { move } from './reactor/movement.js';
import type { Reactor } from './reactor/reactor.js';
import { Shapes } from './shapes.js';
import { Shortcuts } from './shortcuts/shortcuts.js';

/** Called after a waldo's turn, with `Slot.Red` or `Slot.Blue`. */
export type Watcher = (reactor: Reactor, waldo: number) => void;

/** A design, running. This is the engine as a search uses it; `Simulation` is its public face. */
export class Machine implements Context {
  readonly memory = new Memory();
  readonly shapes = new Shapes();
  readonly ending = new Ending();
  readonly reactors: readonly Reactor[];
  readonly stations: readonly Station[];
  readonly randomInputs: readonly RandomInput[];
  /** For each of the design's buildings, its out-pipes. */
  readonly outlets: readonly (readonly Pipe[])[];
  readonly pipes: readonly Pipe[];
  readonly goal: Goal;
  readonly boss: Boss | null;
  /** All of the run's state. A copy of it is a snapshot, good for this machine only. */
  readonly words: Int32Array;
  watcher: Watcher | null = null;
  private readonly alarms: number;
  private shortcuts: Shortcuts | null = null;

  constructor(
    readonly design: Design,
    readonly rules: Rules,
  ) {
    const parts = assemble(design, this);
    this.reactors = parts.reactors;
    this.stations = parts.stations;
    this.randomInputs = parts.stations.filter((station) => station instanceof RandomInput);
    this.outlets = parts.outlets;
    this.pipes = parts.pipes;
    this.goal = parts.goal;
    this.boss = parts.boss;
    this.alarms = parts.alarms;
    this.memory.allocate();
    this.words = this.memory.words;
    for (const pipe of this.pipes) pipe.begin();
    for (const reactor of this.reactors) reactor.begin();
    for (const station of this.stations) station.begin();
  }

  /** How many ticks have run to their end. The tick in progress, or the one that stopped the run, is one more. */
  get elapsed(): number {
    return this.words[World.Clock] + this.words[World.Skipped];
  }

  /** The score's cycles, once the run is complete. */
  get cycles(): number {
    return this.elapsed + this.ending.animation;
  }

  /** Before the first tick: gives the first random input this seed, and shifts the others' by as much. */
  reseed(seed: number): void {
    const range = LARGEST_SEED + 1;
    for (const input of this.randomInputs) {
      const shifted = input.seed + seed - this.randomInputs[0].seed;
      input.bag.begin(((shifted % range) + range) % range);
    }
  }

  /** Goes back, or forward, to a copy of `words` made between ticks. */
  restore(snapshot: Int32Array): void {
    this.words.set(snapshot);
    this.ending.kind = End.None;
  }

  /** Runs until the run stops or the last tick has run. Shortcuts save time, and can prove a run endless. */
  run(lastTick: number, shortcuts: boolean): End {
    if (shortcuts) {
      this.shortcuts ??= new Shortcuts(this);
      const end = this.shortcuts.run(lastTick);
      if (end !== End.None) return end;
    }
    for (let left = lastTick - this.elapsed; left > 0; left--) if (this.tick()) return this.ending.kind;
    return End.Limit;
  }

  /** Runs one tick. Like each of its phases, it returns true if the run stopped, and `ending` then says why. */
  tick(): boolean {
    return this.commandPhase() || this.movePhase();
  }

  private commandPhase(): boolean {
    const { words, reactors, watcher } = this;
    if (this.boss !== null && bossActs(this.boss)) return true;
    let stationsDone = 0;
    for (let index = 0; index < reactors.length; index++) {
      const reactor = reactors[index];
      if (words[World.NextTake] <= words[World.Clock] && this.take(stationsDone, reactor.stationsBefore)) return true;
      stationsDone = reactor.stationsBefore;
      if (watcher === null ? actInTurn(reactor, Slot.Red, Slot.Blue) : actWatched(reactor, watcher)) return true;
    }
    return this.finishCommands(stationsDone);
  }

  /** The end of the command phase: the turns of the stations from this one on, which follow the last reactor. */
  finishCommands(firstStation: number): boolean {
    const { words } = this;
    return words[World.NextTake] <= words[World.Clock] && this.takeLast(firstStation);
  }

  private takeLast(firstStation: number): boolean {
    const { words, stations } = this;
    if (this.take(firstStation, stations.length)) return true;
    let next: number = Time.Never;
    const end = this.alarms + Alarms.Size * stations.length;
    for (let word = this.alarms + Alarms.Take; word < end; word += Alarms.Size) next = Math.min(next, words[word]);
    words[World.NextTake] = next;
    return false;
  }

  movePhase(): boolean {
    const { words, reactors } = this;
    for (let index = 0; index < reactors.length; index++) if (move(reactors[index])) return true;
    this.advanceTo(words[World.Clock] + 1);
    return false;
  }

  /** The end of the move phase. Moving the clock on is all that it takes to advance every pipe. */
  advanceTo(clock: number): void {
    const { words } = this;
    words[World.Clock] = clock;
    if (words[World.NextEmit] <= clock) this.emit(clock);
  }

  /** The turns of these stations in the command phase. */
  take(from: number, to: number): boolean {
    const { words, stations } = this;
    const clock = words[World.Clock];
    for (let index = from; index < to; index++) {
      const word = this.alarms + Alarms.Size * index + Alarms.Take;
      if (words[word] > clock) continue;
      words[word] = stations[index].take(clock);
      if (this.ending.kind !== End.None) return true;
    }
    return false;
  }

  private emit(clock: number): void {
    const { words, stations } = this;
    words[World.NextEmit] = Time.Never;
    for (let index = 0; index < stations.length; index++) {
      const word = this.alarms + Alarms.Size * index + Alarms.Emit;
      if (words[word] <= clock) words[word] = stations[index].emit(clock);
      if (words[word] < words[World.NextEmit]) words[World.NextEmit] = words[word];
    }
  }
}

/** Apart from the tick, whose compiled code would otherwise be thrown away for each new kind of boss. */
function bossActs(boss: Boss): boolean {
  return boss.act();
}

function actWatched(reactor: Reactor, watcher: Watcher): boolean {
  for (const waldo of [Slot.Red, Slot.Blue]) {
    if (act(reactor, waldo)) return true;
    watcher(reactor, waldo);
  }
  return false;
}
