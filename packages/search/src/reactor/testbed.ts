import type { Design, Feature, Rules, Score } from '@waldo/sim';
import {
  CELLS,
  compileFeatures,
  decompileProgram,
  End,
  type Fork,
  Machine,
  type Program,
  siteOf,
  symbolsIn,
} from '@waldo/sim/engine';
import { countSymbols } from '@waldo/sim/model';
import type { Budget } from '../core/budget.js';

export interface Scored {
  readonly design: Design;
  readonly score: Score;
}

/** The reactors that have a program, in the order in which they run. */
export function reactorsOf({ buildings }: Design): Design['buildings'] {
  return buildings.filter(({ instructions }) => instructions.length > 0);
}

/** The design with another program in its nth running reactor. */
function withReactor(design: Design, index: number, program: Program, features: readonly Feature[]): Design {
  const old = reactorsOf(design)[index];
  const own = program.reduce((count, word) => count + symbolsIn(word), 0);
  const changed = { ...old, features, instructions: decompileProgram(program) };
  const buildings = design.buildings.map((building) => (building === old ? changed : building));
  return { ...design, buildings, symbols: design.symbols + own - countSymbols(old.instructions) };
}

/** A solution in which programs for one reactor are tried. */
export class Testbed {
  private readonly machine: Machine;
  private readonly beginning: Fork;

  constructor(
    readonly design: Design,
    /** Among the reactors that run. */
    private readonly index: number,
    rules: Rules,
  ) {
    this.machine = new Machine(design, rules);
    this.beginning = this.machine.fork();
  }

  /** The whole solution with this program, if it completes within so many cycles. */
  test(program: Program, features: readonly Feature[], mostCycles: number, budget: Budget): Scored | null {
    const { machine, design } = this;
    const reactor = machine.reactors[this.index];
    for (const cell of CELLS) for (const site of [siteOf(0, cell), siteOf(1, cell)]) reactor.patch(site, program[site]);
    reactor.setFeatures(compileFeatures(features));
    machine.restore(this.beginning);
    const end = machine.run(mostCycles + 1, true);
    budget.chargeCycles(machine.stepped * machine.reactors.length);
    if (end !== End.Complete || machine.usedBug) return null;
    const changed = withReactor(design, this.index, program, features);
    return { design: changed, score: { cycles: machine.cycles, reactors: design.reactors, symbols: changed.symbols } };
  }
}
