// Ways to make a working solution worse, for the searches to undo. They use none of their moves.
import type { Rng } from '@waldo/search/internal';
import { type Design, exportDesign, type Instruction, run, Simulation, validate, type WaldoView } from '@waldo/sim';
import { HEADINGS, REACTOR_COLUMNS, REACTOR_ROWS } from '@waldo/sim/model';

const TRIES = 300;
const PADDING = ['arrow', 'grab', 'drop', 'rotate-cw', 'bond-plus', 'bond-minus', 'output-psi', 'flip-flop'] as const;
const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** Where the waldos of a research level stand during its first ticks. */
function stances(design: Design): WaldoView[] {
  const simulation = new Simulation(design);
  const seen: WaldoView[] = [];
  while (simulation.tick < 80 && simulation.step() === null) {
    seen.push(...simulation.inspect().buildings.flatMap(({ reactor }) => reactor?.waldos ?? []));
  }
  return seen;
}

/** The design with more symbols, if that is legal and completes in at least so many cycles. */
function withMore(design: Design, more: readonly Instruction[], leastCycles: number): Design | null {
  const buildings = design.buildings.map((building) =>
    building.spec.role === 'reactor' ? { ...building, instructions: [...building.instructions, ...more] } : building,
  );
  const damaged = validate({ ...exportDesign({ ...design, buildings }), claimed: null }, design.level);
  const result = damaged.ok ? run(damaged.value, { maxCycles: 3 * leastCycles }) : null;
  return damaged.ok && result?.outcome === 'complete' && result.score.cycles >= leastCycles ? damaged.value : null;
}

/** Adds three symbols on the waldos' paths. */
export function pad(design: Design, cycles: number, rng: Rng): Design | null {
  const places = stances(design);
  let padded = design;
  for (let tries = 0; tries < TRIES && padded.symbols < design.symbols + 3; tries++) {
    const { colour, column, row, heading } = rng.pick(places);
    padded = withMore(padded, [{ kind: rng.pick(PADDING), colour, column, row, heading }], cycles) ?? padded;
  }
  return padded.symbols === design.symbols + 3 ? padded : null;
}

/** Sends a waldo round three sides of a box, with four more arrows, so that the run takes longer. */
export function detour(design: Design, cycles: number, rng: Rng): Design | null {
  const places = stances(design);
  for (let tries = 0; tries < TRIES; tries++) {
    const { colour, heading, ...place } = rng.pick(places);
    const ahead = HEADINGS.indexOf(heading);
    const aside = (ahead + rng.pick([1, 3])) % 4;
    const depth = rng.between(1, 2);
    const legs = [
      [aside, depth],
      [ahead, rng.between(1, 3)],
      [(aside + 2) % 4, depth],
      [ahead, 0],
    ];
    let { column, row } = place;
    const arrows = legs.map(([way, length]): Instruction => {
      const arrow = { kind: 'arrow', colour, column, row, heading: HEADINGS[way] } as const;
      column += length * STEPS[way][0];
      row += length * STEPS[way][1];
      return arrow;
    });
    const damaged = withMore(design, arrows, cycles + 1);
    if (damaged !== null) return damaged;
  }
  return null;
}

/**
 * Deletes so many symbols, or moves each to a free cell that is next to its own or anywhere, so that the solution no
 * longer completes. A Start is no symbol.
 */
export function broken(design: Design, count: number, rng: Rng): Design | null {
  const symbols = design.buildings.flatMap(({ instructions }) => instructions.filter(({ kind }) => kind !== 'start'));
  const fateOf = (symbol: Instruction): Instruction[] => {
    if (rng.chance(0.5)) return [];
    if (rng.chance(0.5)) return [{ ...symbol, column: rng.below(REACTOR_COLUMNS), row: rng.below(REACTOR_ROWS) }];
    const [across, down] = rng.pick(STEPS);
    return [{ ...symbol, column: symbol.column + across, row: symbol.row + down }];
  };
  for (let tries = 0; tries < TRIES && symbols.length >= count; tries++) {
    const victims = rng.shuffled(symbols).slice(0, count);
    const buildings = design.buildings.map((building) => ({
      ...building,
      instructions: building.instructions.flatMap((symbol) => (victims.includes(symbol) ? fateOf(symbol) : symbol)),
    }));
    const damaged = validate({ ...exportDesign({ ...design, buildings }), claimed: null }, design.level);
    if (damaged.ok && run(damaged.value, { maxCycles: 1_000_000 }).outcome !== 'complete') return damaged.value;
  }
  return null;
}
