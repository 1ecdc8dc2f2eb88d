import { countBugUses } from '../evidence.js';
import { Time } from '../memory.js';
import type { Pipe } from '../overworld/pipe.js';
import { Motion, Slot, Waldo } from '../reactor/chamber.js';
import { act, actInTurn, wordUnder } from '../reactor/commands.js';
import { move } from '../reactor/movement.js';
import { Op, opIn } from '../reactor/program.js';
import type { Reactor } from '../reactor/reactor.js';
import { type Portrait, portray, rebuild } from './portrait.js';

/** In place of a shape, or of a count of ticks. */
enum Missing {
  None = -1,
}

enum Cost {
  /** Making or using a portrait takes about as long as stepping through so many ticks. */
  Portrait = 16,
  /** After a stretch of so many quiet ticks, a portrait is worth keeping. */
  LongStretch = 8 * Portrait,
}

/** A pipe as the waldo on an Input or Output sees it. Any other command has a port with no pipe. */
class Port {
  constructor(
    private readonly pipe: Pipe | null,
    readonly isInlet: boolean,
  ) {}

  get count(): number {
    return this.pipe === null ? 0 : this.pipe.count;
  }

  /** From when it has a molecule, or room for one. */
  get opensAt(): number {
    const { pipe } = this;
    return pipe === null ? Time.Never : this.isInlet ? pipe.readyAt : pipe.freeAt;
  }

  /** All that the command can learn from it: the shape that is waiting, or 0 for room. */
  offer(clock: number): number {
    if (this.pipe === null || this.opensAt > clock) return Missing.None;
    return this.isInlet ? this.pipe.shapeAt(0) : 0;
  }

  /** The shape that has passed since it made this offer and held so many molecules. */
  passedSince(offer: number, count: number): number {
    if (this.pipe === null || this.pipe.count === count) return Missing.None;
    return this.isInlet ? offer : this.pipe.shapeAt(count);
  }

  pass(shape: number, clock: number): void {
    if (this.isInlet) this.pipe?.take(clock);
    else this.pipe?.put(shape, clock);
  }
}

const NO_PORT = new Port(null, false);

/** A chamber as an exchange left it. Some quiet ticks follow, which depend on nothing else, and then another exchange. */
export class State {
  quietTicks: number = Missing.None;
  /** Where the waldos stand in that exchange. */
  redPort = NO_PORT;
  bluePort = NO_PORT;
  /** The latest of those that have been seen. */
  exchanges: Exchange | null = null;
  /** The chamber after some of the quiet ticks, so that they need not all be stepped through again. */
  waypoint: Portrait;
  waypointTicks = 0;

  constructor(readonly portrait: Portrait) {
    this.waypoint = portrait;
  }
}

/** A tick whose course depends on the pipes: what each waldo was offered, and the shape that it took or put. */
interface Exchange {
  readonly redOffer: number;
  readonly blueOffer: number;
  readonly redShape: number;
  readonly blueShape: number;
  readonly result: State;
  readonly earlier: Exchange | null;
}

/** How far an automaton has got. Together with the machine's words, this is all that it takes to go back there. */
export interface Bookmark {
  readonly state: State | null;
  readonly since: number;
  readonly stepping: boolean;
}

/**
 * Learns a reactor's behaviour by watching the engine step it, and from then on repeats its exchanges without the
 * chamber. It knows no rule but that a reactor meets the overworld only through Input and Output.
 */
export class Automaton {
  /** How many states and exchanges it has stored. */
  learnt = 0;
  /** Roughly how many ticks of stepping it has spared. Negative while it costs more than it saves. */
  profit = 0;
  private readonly states = new Map<Portrait, State>();
  /** By `Op`. */
  private readonly ports: readonly Port[];
  /** The reactor was in this state at that time. Null if the ticks since then cannot be stored. */
  private state: State | null = null;
  private since = 0;
  /** Whether the chamber is in use. If not, it is out of date. */
  private stepping = true;
  private nextTurn = 0;
  /** The last exchange, if it changed nothing, and so recurs until an offer changes. */
  private stall: Exchange | null = null;

  constructor(readonly reactor: Reactor) {
    const ports = Array.from({ length: Op.Control + 1 }, () => NO_PORT);
    for (const zone of [0, 1]) {
      if (reactor.inlets[zone]) ports[Op.InputAlpha + zone] = new Port(reactor.inlets[zone], true);
      if (reactor.outlets[zone]) ports[Op.OutputPsi + zone] = new Port(reactor.outlets[zone], false);
    }
    this.ports = ports;
  }

  /** When it next needs a turn, as the pipes stand now. */
  get dueAt(): number {
    const { stall } = this;
    if (stall === null) return this.nextTurn;
    const red = stall.redOffer === Missing.None ? stall.result.redPort.opensAt : Time.Never;
    const blue = stall.blueOffer === Missing.None ? stall.result.bluePort.opensAt : Time.Never;
    return Math.min(red, blue);
  }

  /** Both phases of this tick, and maybe quiet ticks after it, but none from `until` on. True if the run stopped. */
  turn(clock: number, until: number): boolean {
    const { state } = this;
    if (!this.stepping && state !== null) {
      if (this.recall(state, clock)) return false;
      this.catchUp(clock);
    }
    const bugUses = countBugUses(this.reactor.memory);
    const isQuiet = this.portOf(Slot.Red) === NO_PORT && this.portOf(Slot.Blue) === NO_PORT;
    return isQuiet ? this.stepAhead(clock, until, bugUses) : this.stepAtPorts(clock, bugUses);
  }

  bookmark(): Bookmark {
    return { state: this.state, since: this.since, stepping: this.stepping };
  }

  /** Brings the chamber up to the time of the bookmark, to which the machine's words have been restored. */
  leaveAt({ state, since, stepping }: Bookmark, clock: number): void {
    this.state = state;
    this.since = since;
    if (!stepping) this.catchUp(clock);
    this.state = null;
    this.stepping = true;
    this.stall = null;
    this.nextTurn = 0;
  }

  private portOf(waldo: number): Port {
    return this.ports[opIn(wordUnder(this.reactor, waldo))];
  }

  /** Repeats the exchange that was seen with the same offers, if there is one. */
  private recall(state: State, clock: number): boolean {
    const redOffer = state.redPort.offer(clock);
    const blueOffer = state.bluePort.offer(clock);
    let exchange = state.exchanges;
    while (exchange !== null && (exchange.redOffer !== redOffer || exchange.blueOffer !== blueOffer)) {
      exchange = exchange.earlier;
    }
    if (exchange === null) return false;
    const { redShape, blueShape, result } = exchange;
    if (redShape !== Missing.None) state.redPort.pass(redShape, clock);
    if (blueShape !== Missing.None) state.bluePort.pass(blueShape, clock);
    const stalls =
      result === state && state.quietTicks === 0 && redShape === Missing.None && blueShape === Missing.None;
    this.stall = stalls ? exchange : null;
    this.profit += clock + 1 - this.since;
    this.enter(result, clock + 1);
    if (this.stepping) this.catchUp(clock + 1);
    return true;
  }

  private enter(state: State, time: number): void {
    this.state = state;
    this.since = time;
    this.stepping = state.quietTicks === Missing.None;
    this.nextTurn = this.stepping ? time : time + state.quietTicks;
  }

  private catchUp(clock: number): void {
    const { reactor, state } = this;
    if (state === null) return;
    // Ticks beyond the quiet ones were spent in a stall.
    let ticks = Math.max(Math.min(clock - this.since, state.quietTicks), 0);
    this.since = clock - ticks;
    const skipsAhead = ticks >= state.waypointTicks;
    rebuild(reactor.chamber, skipsAhead ? state.waypoint : state.portrait);
    if (skipsAhead) ticks -= state.waypointTicks;
    for (; ticks > 0; ticks--) stepAlone(reactor);
    this.stepping = true;
    this.stall = null;
    this.profit -= Cost.Portrait;
  }

  /** Steps on while no waldo is at a port. Nothing can see that the reactor is ahead of the clock. */
  private stepAhead(clock: number, until: number, bugUses: number): boolean {
    const { reactor, state } = this;
    let time = clock;
    do {
      if (stepAlone(reactor)) return true;
    } while (++time < until && this.portOf(Slot.Red) === NO_PORT && this.portOf(Slot.Blue) === NO_PORT);
    this.nextTurn = time;
    if (this.usedBugSince(bugUses) || state === null) return false;
    if (time - this.since >= state.waypointTicks + Cost.LongStretch) {
      state.waypoint = portray(reactor.chamber);
      state.waypointTicks = time - this.since;
    }
    return false;
  }

  /** Steps through one tick, and stores it if it turns out to be an exchange. */
  private stepAtPorts(clock: number, bugUses: number): boolean {
    const { reactor, state } = this;
    const { chamber } = reactor;
    const redPort = this.portOf(Slot.Red);
    const bluePort = this.portOf(Slot.Blue);
    const redOffer = redPort.offer(clock);
    const blueOffer = bluePort.offer(clock);
    const redCount = redPort.count;
    if (act(reactor, Slot.Red)) return true;
    const redShape = redPort.passedSince(redOffer, redCount);
    const blueCount = bluePort.count;
    if (act(reactor, Slot.Blue)) return true;
    const blueShape = bluePort.passedSince(blueOffer, blueCount);
    if (move(reactor)) return true;
    this.nextTurn = clock + 1;

    const usedBug = this.usedBugSince(bugUses);
    const mattered = this.mattered(Slot.Red, redPort, redShape) || this.mattered(Slot.Blue, bluePort, blueShape);
    if (!mattered || chamber[Slot.Unsettled] !== 0) return false;
    const result = this.stateOf(portray(chamber));
    if (state !== null && !usedBug) {
      state.quietTicks = clock - this.since;
      state.redPort = redPort;
      state.bluePort = bluePort;
      state.exchanges = { redOffer, blueOffer, redShape, blueShape, result, earlier: state.exchanges };
      this.learnt++;
    }
    this.enter(result, clock + 1);
    return false;
  }

  /** An Output with no molecule ready never looks at its pipe. */
  private mattered(waldo: number, port: Port, shape: number): boolean {
    return port.isInlet || shape !== Missing.None || this.reactor.chamber[waldo + Waldo.Motion] === Motion.AwaitOutput;
  }

  /** Ticks that use a bug are always stepped through, so that each use is counted. */
  private usedBugSince(bugUses: number): boolean {
    if (countBugUses(this.reactor.memory) === bugUses) return false;
    this.state = null;
    return true;
  }

  private stateOf(portrait: Portrait): State {
    this.profit -= Cost.Portrait;
    let state = this.states.get(portrait);
    if (state === undefined) {
      state = new State(portrait);
      this.states.set(portrait, state);
      this.learnt++;
    }
    return state;
  }
}

function stepAlone(reactor: Reactor): boolean {
  return actInTurn(reactor, Slot.Red, Slot.Blue) || move(reactor);
}
