// Random designs for property tests. Symbols scattered at random do next to nothing, so each family starts from
// something that works and disturbs it.
import fc from 'fast-check';
import { type Design, type Instruction, RULES, run, validate } from '../../src/index.js';
import {
  type Bag,
  counter,
  factory,
  input,
  output,
  type Part,
  preset,
  programmed,
  type Research,
  reactor,
  research,
  target,
} from './build.js';
import { example, examplePaths } from './examples.js';
import { sketch } from './sketch.js';

const between = (min: number, max: number) => fc.noBias(fc.integer({ min, max }));
const oneOf = <T>(...values: T[]) => between(0, values.length - 1).map((index) => values[index]);
const exactly = <T>(length: number, each: fc.Arbitrary<T>) => fc.array(each, { minLength: length, maxLength: length });

/** Each has an atom at (2, 1) of its zone, where the carrying loops grab. */
const molecule = oneOf(
  '2,1 C',
  '2,1 H',
  '2,1 Si',
  '2,1 S-S',
  '1,1 H-S',
  '1,1 N≡C',
  '2,1 O| / H',
  '2,0 C|| / S',
  '0,1 H-C-C-H',
  '1,1 C|-C| / C-N',
  '1,0 . H| / H-C|-F / . H',
);
const bag = fc.oneof(
  molecule,
  molecule,
  fc.tuple(molecule, molecule).map(([common, rare]) => ({ [rare]: 1, [common]: 5 })),
);

const COMMANDS = 'cw ccw bond+ bond+ bond+ bond- bond- fuse split swap sync in-α in-β out-ψ out-ω grab drop grab-drop';
const command = oneOf(...COMMANDS.split(' '), 'sense(C↓)', 'sense(H←)', 'flip(←)', 'flip(→)');
const mostlyEmpty = fc.tuple(between(0, 3), command).map(([chance, word]) => (chance === 0 ? word : '.'));

/** A loop that carries from α to ψ (row 1) or from β to ω (row 5), with stray commands along the way. */
function carrier(row: number) {
  const [from, to] = row === 1 ? ['α', 'ψ'] : ['β', 'ω'];
  return fc
    .tuple(exactly(4, mostlyEmpty), exactly(5, mostlyEmpty))
    .map(([out, back]) => `0,${row}→→ in-${from} grab ${out.join(' ')} drop↓ ← out-${to} ${back.join(' ')} ↑`);
}
/** Walks with red and grabs the same molecule. */
const shadow = exactly(4, oneOf('.', 'bond+', 'bond+', 'bond+↓', 'bond-', 'cw')).map(
  (words) => `0,1→→ . grab ${words.join(' ')} drop`,
);
const parked = oneOf('bond+', 'bond+', 'bond-', 'fuse', 'swap', 'sync', 'out-ψ').map((word) => `1,7← ${word}`);

/** Every kind of feature, on pairs of cells along the carrying loops. */
const features = fc
  .tuple(between(0, 1), fc.shuffledSubarray([...Array(12).keys()], { minLength: 9, maxLength: 9 }))
  .map(([shift, slots]) => {
    const cell = (index: number, right = 0) =>
      `${1 + shift + 2 * (slots[index] % 4) + right},${[1, 2, 5][slots[index] >> 2]}`;
    const bonders = [0, 1, 2, 3].flatMap((index) => [cell(index), cell(index, 1)]).join(' ');
    return { bonders, fusers: cell(4), splitters: cell(5), sensors: cell(6), tunnels: `${cell(7)} ${cell(8, 1)}` };
  });

/** Makes each output want the first molecule that it is sent, so that a run can complete. */
function wantingWhatItGets(plan: Research): Design {
  const wants: Research = {};
  for (;;) {
    const design = research({ ...plan, ...wants });
    const result = run(design, { rules: RULES.legacy, maxCycles: 100, plain: true });
    if (result.outcome !== 'wrong-output') return design;
    const zone = result.building.y === 1 ? 'psi' : 'omega';
    if (wants[zone]) return design;
    wants[zone] = result.received.atoms.length > 0 ? sketch(result.received) : '.';
  }
}

function reactorsFedFrom(supply: fc.Arbitrary<Bag>) {
  return fc
    .record({
      alpha: supply,
      beta: supply,
      quota: oneOf(1, 3, 10, 60),
      red: carrier(1),
      blue: fc.oneof(carrier(5), carrier(5), parked, parked, shadow),
      keys: oneOf({}, {}, {}, { 'quantum-walls-x': { 3: [2, 3, 4, 5] } }, { 'quantum-walls-y': { 5: [0, 2, 6] } }),
      features,
    })
    .map(({ features, ...plan }) => wantingWhatItGets({ ...plan, ...features }));
}

export const reactors = reactorsFedFrom(bag);
/** Custom levels can hold molecules that have no atoms, are in pieces, or are over their limits. */
export const oddReactors = reactorsFedFrom(
  oneOf<Bag>('.', '0,1 H . C', '1,1 S S-S', '2,0 C / S| / H', '1,1 He≡He', '1,1 ?-Θ', { '.': 1, '2,1 C': 3 }),
);

/** A reactor that moves each atom from α to ψ, in a loop of a length of its own. */
function forwarder(x: number, y: number, slack: number, pipe: string): Part {
  const gap = '.'.repeat(slack);
  const red = `0,7→→ in-α swap out-ψ ${gap} ↑ ← ... ${gap} ↓`;
  return reactor(x, y, { tunnels: '0,0 6,0', red, pipes: [pipe, ''] });
}

const stage = fc.record({
  kind: oneOf('reactor', 'reactor', 'tank', 'counter', 'quantum'),
  slack: between(0, 5),
  length: between(0, 2),
  quota: oneOf(0, 7, 40, 150),
});
const line = fc.record({
  supply: oneOf('fixed', 'fixed', 'random', 'programmed', 'finite', 'tainted'),
  delay: oneOf(1, 2, 7, 10, 13, 25),
  seed: between(0, 99),
  stages: fc.array(stage, { minLength: 1, maxLength: 3 }),
  end: oneOf('output', 'output', 'output', 'output', 'nothing', 'canister'),
  quota: oneOf(1, 12, 40, 111, 300),
});
type Line = typeof line extends fc.Arbitrary<infer T> ? T : never;

function source({ supply, delay, seed }: Line, y: number): Part {
  if (supply === 'programmed') return programmed(0, y, ['H', 'H', 'H'], ['H', 'H'], { delay });
  if (supply === 'finite') return programmed(0, y, Array(45).fill('H'), seed % 2 ? [] : ['O'], { delay });
  // The random bag's two kinds are one molecule under two names.
  const bags = { fixed: 'H', random: { H: 2, '0,0 H': 3 }, tainted: { H: 80, O: 1 } };
  return input(0, y, bags[supply], { delay, seed });
}

/** An input, a few stages and an end, from left to right. */
function productionLine(plan: Line, y: number): Part[] {
  const parts = [source(plan, y)];
  let x = 3;
  for (const { kind, slack, length, quota } of plan.stages) {
    const pipe = 'R'.repeat(length);
    if (kind === 'reactor') parts.push(forwarder(x, y, slack, pipe));
    if (kind === 'tank') parts.push(preset('drag-storage-tank', x, y, { pipe }));
    if (kind === 'counter') parts.push(counter(x, y, 'H', quota, pipe));
    if (kind === 'quantum') {
      parts.push(preset('drag-qpipe-in', x, y + 1, { 'destination-x': x + 3, 'destination-y': y + 1 }));
      parts.push(preset('drag-qpipe-out', x + 3, y + 1, { pipe: '' }));
    }
    x += { reactor: 5 + length, tank: 4 + length, counter: 3 + length, quantum: 7 }[kind];
  }
  if (plan.end === 'output') parts.push(output(x, y, 'H', plan.quota));
  if (plan.end === 'canister' && y === 0) parts.push(preset('drag-weapon-canister', x, y, target('H', plan.quota)));
  return parts;
}

export const factories = fc
  .array(line, { minLength: 1, maxLength: 2 })
  .map((lines) => factory(lines.flatMap((plan, index) => productionLine(plan, 18 * index))));

const EXAMPLES = examplePaths().map(example);
const edit = fc.record({
  action: oneOf('delete', 'replace', 'add', 'add', 'add'),
  pick: between(0, 9999),
  kind: between(0, 99),
});

/** Deletes a symbol, changes a command, or adds one beside a symbol. An illegal edit is passed over. */
function edited(design: Design, { action, pick, kind }): Design {
  const { level, solution } = design;
  const programmed = solution.components.filter(({ instructions }) => instructions.length > 0);
  const component = programmed[pick % programmed.length];
  const { spec } = design.buildings.find(({ x, y }) => x === component.x && y === component.y);
  const kinds = [...spec.reactor.allowed].filter((each) => !/^(arrow|start|sense|flip-flop|control)$/.test(each));
  const old = component.instructions[(pick >> 2) % component.instructions.length];
  const column = old.column + (action === 'add' ? (kind % 3) - 1 : 0);
  const fresh: Instruction = { kind: kinds[kind % kinds.length], colour: old.colour, column, row: old.row };
  const instructions = component.instructions.filter((each) => action === 'add' || each !== old);
  if (action !== 'delete' && column >= 0 && column < 10) instructions.push(fresh);
  const components = solution.components.map((each) => (each === component ? { ...each, instructions } : each));
  const result = validate({ ...solution, components }, level);
  return result.ok ? result.value : design;
}

export const editedExamples = fc
  .tuple(oneOf(...EXAMPLES), fc.array(edit, { minLength: 1, maxLength: 3 }))
  .map(([design, edits]) => edits.reduce(edited, design));
