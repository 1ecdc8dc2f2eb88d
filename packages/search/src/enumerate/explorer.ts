import { type Instruction, RULES } from '@waldo/sim';
import {
  CELLS,
  compileFeatures,
  decompileProgram,
  End,
  type Fork,
  type LiveReactor,
  Loop,
  Machine,
  Op,
  operandIn,
  opIn,
  siteOf,
} from '@waldo/sim/engine';
import { COLOURS } from '@waldo/sim/model';
import { loaded } from '../core/jobs.js';
import type { Ops } from '../reactor/ops.js';
import { withProgram } from '../reactor/sub-level.js';
import { CommandChoices } from './command-choices.js';
import type { Cursor } from './cursor.js';
import { FeatureChoices } from './feature-choices.js';
import { type Hit, hitOf } from './hit.js';
import { PartialLayout } from './layout.js';
import type { Needs, Requirements } from './needs.js';
import { GRABS, type Puzzle } from './puzzle.js';
import type { Question } from './question.js';
import type { Route } from './route.js';

/** One waldo's route, and the commands that it may have. */
export interface Walker {
  readonly route: Route;
  readonly commands: Ops;
}

/** What to look for, and what has come of it. */
export interface SearchState {
  readonly cursor: Cursor;
  /** Only solutions with exactly so many count. */
  readonly symbols: number;
  /** A run that is still going after so many cycles, and is not known to repeat, is given up. */
  readonly maxCycles: number;
  /** Only solutions with fewer cycles count. Each find lowers it. */
  cyclesToBeat: number;
  best: Hit | null;
  gaveUp: boolean;
}

const RED = 0;
const BLUE = 1;

/** Runs the engine on a pair of routes, and forks the run wherever it depends on something undecided. */
export class Explorer {
  private readonly machine: Machine;
  private readonly reactor: LiveReactor;
  private readonly layout: PartialLayout;
  private readonly features: FeatureChoices;
  private readonly commands: CommandChoices;
  private readonly beginning: Fork;
  /** For each depth of forking, the state at the fork, and room for the state that the run may come back to. */
  private readonly forks: Fork[] = [];
  private readonly anchors: Fork[] = [];
  private depth = 0;

  constructor(
    private readonly puzzle: Puzzle,
    needs: Needs,
  ) {
    this.layout = new PartialLayout(puzzle.reactor);
    const starts = COLOURS.map((colour): Instruction => ({ kind: 'start', colour, column: 0, row: 0, heading: 'up' }));
    const design = withProgram(puzzle.level, { features: this.layout.completed() ?? [], instructions: starts });
    this.machine = new Machine(loaded(design), RULES.current);
    [this.reactor] = this.machine.reactors;
    for (const colour of [RED, BLUE]) this.reactor.patch(siteOf(colour, CELLS[0]), 0);
    this.beginning = this.machine.fork();
    this.anchors.push(this.machine.fork());
    this.features = new FeatureChoices(this.layout, this.reactor);
    this.commands = new CommandChoices(this.reactor, needs, this.features);
  }

  /** Tries every way to put so many commands on the routes, with every layout of the features. */
  explore(state: SearchState, red: Walker, blue: Walker, count: number, requirements: readonly Requirements[]): void {
    const { commands, machine } = this;
    commands.lay(0, red.route, red.commands);
    commands.lay(1, blue.route, blue.commands);
    commands.begin(count, requirements);
    this.features.exits = ((red.commands | blue.commands) & GRABS) === 0 ? this.puzzle.timersExits : CELLS;
    machine.restore(this.beginning);
    // Two more than a lap leaves time for a stall or a rotation.
    machine.watchForLoop(Math.max(red.route.runUp, blue.route.runUp), Math.max(red.route.lap, blue.route.lap) + 2);
    commands.undoing(() => this.play(state, RED));
    commands.lift(0, red.route);
    commands.lift(1, blue.route);
  }

  /** Runs on from a waldo's turn until the run ends, is cut, or forks. */
  private play(state: SearchState, from: number): void {
    const { machine } = this;
    if (from === RED && this.turn(state, RED)) return;
    while (!this.turn(state, BLUE)) {
      const end = machine.turn();
      if (end === End.Complete) this.record(state);
      if (end !== End.None || this.isCut(state) || this.turn(state, RED)) return;
    }
  }

  /** A waldo's turn. It returns true if the run crashed, or forked and has been followed to every end. */
  private turn(state: SearchState, colour: number): boolean {
    const site = siteOf(colour, this.reactor.cellOf(colour));
    const question = this.commands.question(colour, site) ?? this.prepare(colour, this.commands.program[site]);
    if (question === null) return this.machine.turn() !== End.None;
    this.fork(state, colour, question);
    return true;
  }

  /** What a command that is decided still needs to know. If nothing, the reactor is made ready to run it. */
  private prepare(colour: number, word: number): Question | null {
    const { reactor, layout } = this;
    const op = opIn(word);
    if (op === Op.Sync && colour === RED) return this.commands.syncQuestion(siteOf(BLUE, reactor.cellOf(BLUE)));
    if (op < Op.BondPlus || op > Op.Sense) return null;
    const question = this.features.question(op, operandIn(word));
    if (question === null && layout.changed) {
      reactor.setFeatures(compileFeatures(layout.features()));
      layout.changed = false;
    }
    return question;
  }

  private fork(state: SearchState, colour: number, question: Question): void {
    const { machine, forks } = this;
    if (this.depth === forks.length) {
      forks.push(machine.fork());
      this.anchors.push(machine.fork());
    }
    const fork = forks[this.depth++];
    machine.save(fork);
    const playOn = (): void => this.play(state, colour);
    state.cursor.branch(question.answers, (answer) => {
      if (answer > 0) machine.restore(fork);
      question.assume(answer, playOn);
    });
    this.depth--;
  }

  /** Between two ticks: whether the run is too slow, is known to repeat, or must be given up. */
  private isCut(state: SearchState): boolean {
    const { machine } = this;
    const { elapsed } = machine;
    state.cursor.ticks++;
    // A zone sends one molecule a tick at most.
    if (elapsed + Math.max(machine.mostOwed, 1) > state.cyclesToBeat) return true;
    const loop = machine.findLoop(this.anchors[this.depth]);
    if (loop === Loop.Productive) this.finishLoop(state);
    if (loop !== Loop.NotYet) return true;
    state.gaveUp ||= elapsed > state.maxCycles;
    return elapsed > state.maxCycles;
  }

  /** A run that repeats meets no new question, so the engine can finish it alone. */
  private finishLoop(state: SearchState): void {
    const { machine } = this;
    if (this.commands.spare > 0) return;
    this.reactor.setFeatures(compileFeatures(this.layout.features()));
    const end = machine.run(Math.min(state.cyclesToBeat, state.maxCycles + 1), true);
    if (end === End.Complete) this.record(state);
    else if (end === End.Limit && state.cyclesToBeat > state.maxCycles + 1) state.gaveUp = true;
  }

  private record(state: SearchState): void {
    const { cycles } = this.machine;
    if (this.commands.spare > 0 || cycles >= state.cyclesToBeat) return;
    const features = this.layout.completed();
    if (features === null) return;
    const score = { cycles, reactors: 1, symbols: state.symbols };
    state.best = hitOf(this.puzzle.level, { features, instructions: decompileProgram(this.commands.program) }, score);
    state.cyclesToBeat = cycles;
  }
}
