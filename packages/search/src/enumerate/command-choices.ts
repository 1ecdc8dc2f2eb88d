import { Grid, type LiveReactor, Op, opIn, type Program, siteOf, Word } from '@waldo/sim/engine';
import { has, type Ops, setOf } from '../reactor/ops.js';
import type { FeatureChoices } from './feature-choices.js';
import { type Coverage, commandsMissing, type Needs, nothing, type Requirements } from './needs.js';
import { DROPS, GRABS, INPUTS, ROTATES } from './puzzle.js';
import type { Question } from './question.js';
import type { Route } from './route.js';

const EMPTY = setOf(Op.None);
const SYNC = setOf(Op.Sync);

/**
 * Decides each cell's command when it would first matter. A cell has a set of *options*, in which `Op.None` stands for
 * staying empty. All that remain have acted alike on every visit so far, and the program holds the lowest of them.
 */
export class CommandChoices {
  /** How many more symbols may be placed. */
  spare = 0;
  /** What the reactor has been given. */
  readonly program: Program = new Int32Array(2 * Grid.Size);
  private requirements: readonly Requirements[] = [];
  private readonly options = new Int32Array(2 * Grid.Size);
  private readonly arrivals = new Int32Array(2 * Grid.Size);
  private readonly passes = new Int32Array(2 * Grid.Size);
  /** What the placed symbols provide, by the number that are spare. */
  private readonly coverages: Coverage[] = [];
  /** Sites and their former options, for each narrowing that was no question. */
  private readonly trail: number[] = [];

  constructor(
    private readonly reactor: LiveReactor,
    private readonly needs: Needs,
    private readonly features: FeatureChoices,
  ) {}

  /** Writes a route into the program, and opens its free cells to these commands. */
  lay(colour: number, { cells, words, arrivals, passes }: Route, commands: Ops): void {
    for (let index = 0; index < cells.length; index++) {
      const site = siteOf(colour, cells[index]);
      const op = opIn(words[index]);
      this.write(site, words[index]);
      this.options[site] = op === Op.None ? commands | EMPTY : 1 << op;
      this.arrivals[site] = arrivals[index];
      this.passes[site] = passes[index];
    }
  }

  lift(colour: number, { cells }: Route): void {
    for (const cell of cells) this.write(siteOf(colour, cell), 0);
  }

  begin(spare: number, requirements: readonly Requirements[]): void {
    this.spare = spare;
    this.requirements = requirements;
    while (this.coverages.length <= spare) this.coverages.push(nothing());
    this.coverages[spare] = nothing();
  }

  /** Runs the callback, and then takes back whatever it narrowed. */
  undoing(then: () => void): void {
    const { trail, options } = this;
    const mark = trail.length;
    then();
    while (trail.length > mark) options[trail.pop() ?? 0] = trail.pop() ?? 0;
  }

  /** What must be decided about the waldo's cell before it acts, if anything. */
  question(colour: number, site: number): Question | null {
    const options = this.options[site];
    if (!this.isOpen(options)) return null;
    const active = this.activeAmong(options, colour);
    return active === 0 ? null : this.separate(site, active, this.reactor.isHolding(colour) ? DROPS : GRABS);
  }

  /** Red's Sync looks at blue's cell before blue does. */
  syncQuestion(site: number): Question | null {
    const options = this.options[site];
    return this.isOpen(options) && (options & SYNC) !== 0 ? this.separate(site, SYNC, 0) : null;
  }

  private isOpen(options: Ops): boolean {
    return (options & (options - 1)) !== 0 && (this.spare > 0 || (options & EMPTY) === 0);
  }

  /** The options that would differ from an empty cell now. */
  private activeAmong(options: Ops, colour: number): Ops {
    const { reactor } = this;
    let active = INPUTS | SYNC;
    if (reactor.isHolding(colour)) active |= DROPS | ROTATES;
    else if (reactor.bitsAt(reactor.cellOf(colour)) >= 0) active |= GRABS;
    if (reactor.isEmpty) return active & options;
    for (let zone = 0; zone < 2; zone++) {
      if (has(options, Op.OutputPsi + zone) && reactor.canSend(zone)) active |= 1 << (Op.OutputPsi + zone);
    }
    for (let op = Op.BondPlus; op <= Op.Swap; op++) {
      if (has(options, op) && this.features.mightAct(op)) active |= 1 << op;
    }
    return active & options;
  }

  /** Parts the active options from the idle ones, and from each other, save for those that are `alike` now. */
  private separate(site: number, active: Ops, alike: Ops): Question | null {
    const options = this.options[site];
    const paid = (options & EMPTY) === 0;
    const idle = options & ~active;
    const groups: Ops[] = [];
    for (let rest = active; rest !== 0; ) {
      const lowest = rest & -rest;
      const group = (lowest & alike) !== 0 ? active & alike : lowest;
      rest &= ~group;
      if (paid || this.canAfford(site, group)) groups.push(group);
    }
    if (groups.length === 0) {
      this.trail.push(options, site);
      this.options[site] = idle;
      return null;
    }
    if (idle !== 0) groups.push(idle);
    return groups.length === 1
      ? null
      : { answers: groups.length, assume: (answer, then) => this.narrow(site, groups[answer], then) };
  }

  /** Whether one more symbol leaves enough for what the level still needs. It works out that symbol's coverage. */
  private canAfford(site: number, ops: Ops): boolean {
    const after = this.coverages[this.spare - 1];
    this.needs.add(this.coverages[this.spare], after, ops, site, this.arrivals[site], this.passes[site]);
    return commandsMissing(this.requirements, after.met) < this.spare;
  }

  private narrow(site: number, ops: Ops, then: () => void): void {
    const options = this.options[site];
    const word = this.program[site];
    const cost = options & ~ops & EMPTY;
    if (cost > 0) this.canAfford(site, ops);
    this.spare -= cost;
    this.options[site] = ops;
    this.write(site, (word & Word.ArrowMask) | (31 - Math.clz32(ops & -ops)));
    this.undoing(then);
    this.write(site, word);
    this.options[site] = options;
    this.spare += cost;
  }

  private write(site: number, word: number): void {
    this.program[site] = word;
    this.reactor.patch(site, word);
  }
}
