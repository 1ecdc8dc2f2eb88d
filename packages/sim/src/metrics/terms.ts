// The 44 terms of the tournament bot's metrics.

import {
  arrowIn,
  CELLS,
  type Census,
  compileFeatures,
  compileProgram,
  Op,
  opIn,
  type Program,
  siteOf,
  stepTo,
  symbolsIn,
} from '../engine/index.js';
import type { Design } from '../model/design.js';
import type { Role } from '../model/level.js';
import { DEFAULT_STARTS, type Feature } from '../model/solution.js';
import { sumOf } from '../numbers.js';
import { mileage, pathCells } from './drawn-path.js';

export interface ReactorContents {
  readonly program: Program;
  readonly features: readonly Feature[];
}

/** A solution, as the terms see it. A search makes one from its editors, without building a design. */
export interface Entry {
  /** Only its level, overworld and name are read. */
  readonly design: Design;
  /** Of the reactors that have waldos. */
  readonly reactors: readonly ReactorContents[];
  /** Null unless it completes. */
  readonly cycles: number | null;
  /** Counts a whole run, the first time that it is called. */
  census(): Census;
}

type Term = (entry: Entry) => number | null;

const COLOURS = [0, 1];
const NO_NUMBER = 999_999_999;
const NUMBER = /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i;

/** The bot takes a preset reactor that the export leaves out to hold just its Starts. */
function everyReactor({ design, reactors }: Entry): readonly ReactorContents[] {
  if (reactors.length === design.reactors) return reactors;
  const omitted = { program: compileProgram(DEFAULT_STARTS), features: [] };
  return [...reactors, ...new Array<ReactorContents>(design.reactors - reactors.length).fill(omitted)];
}

function total(measure: (reactor: ReactorContents) => number): Term {
  return (entry) => sumOf(everyReactor(entry), measure);
}

function most(measure: (reactor: ReactorContents) => number): Term {
  return (entry) => Math.max(0, ...everyReactor(entry).map(measure));
}

function inWaldo(program: Program, colour: number, measure: (word: number) => number): number {
  let count = 0;
  for (let index = 0; index < CELLS.length; index++) {
    const word = program[siteOf(colour, CELLS[index])];
    if (word !== 0) count += measure(word);
  }
  return count;
}

function inReactor(measure: (word: number) => number): (reactor: ReactorContents) => number {
  return ({ program }) => inWaldo(program, 0, measure) + inWaldo(program, 1, measure);
}

function commands(...ops: Op[]): Term {
  return total(inReactor((word) => Number(ops.includes(opIn(word)))));
}

function footprint({ program }: ReactorContents): number {
  return sumOf(CELLS, (cell) => Number((program[siteOf(0, cell)] | program[siteOf(1, cell)]) !== 0));
}

function pairedBonders({ features }: ReactorContents): number {
  const { plusPairs, minusPairs } = compileFeatures(features);
  return new Set([...plusPairs, ...minusPairs].flatMap((pair) => [pair >> 1, (pair >> 1) + stepTo(pair & 1)])).size;
}

function pipeSegments({ design: { level, buildings } }: Entry): number {
  if (level.kind === 'research') return sumOf(buildings, ({ spec }) => Number(spec.role === 'input')) + 2;
  return sumOf(buildings, ({ pipes }) => sumOf(pipes, ({ cells }) => cells.length));
}

/** The length of each pipe that feeds a building of one of these roles. */
function pipesInto({ buildings }: Design, ...roles: Role['role'][]): number[] {
  return buildings.flatMap(({ pipes }) =>
    pipes.flatMap(({ cells, to }) =>
      to !== null && roles.includes(buildings[to.building].spec.role) ? cells.length : [],
    ),
  );
}

function numberInName({ design }: Entry): number {
  const word = (design.solution.name?.trim().split(/\s+/).at(-1) ?? '').replace(/(?<=\d)_(?=\d)/g, '');
  return NUMBER.test(word) && Number.isFinite(Number(word)) ? Number(word) : NO_NUMBER;
}

function counted(read: (census: Census) => number): Term {
  return (entry) => (entry.cycles === null ? null : read(entry.census()));
}

function hits(...ops: Op[]): Term {
  return counted((census) => sumOf(ops, (op) => census.commands[op]));
}

const TERMS = {
  cycles: ({ cycles }) => cycles,
  reactors: ({ design }) => design.reactors,
  symbols: total(inReactor(symbolsIn)),
  waldos: total(({ program }) => sumOf(COLOURS, (colour) => Number(inWaldo(program, colour, symbolsIn) > 0))),
  waldopath: total(({ program }) => pathCells(program)),
  bonders: total(pairedBonders),
  arrows: total(inReactor((word) => Number(arrowIn(word) >= 0))),
  grabs: commands(Op.Grab),
  drops: commands(Op.Drop),
  grab_drops: commands(Op.GrabDrop),
  rotates: commands(Op.RotateClockwise, Op.RotateAnticlockwise),
  syncs: commands(Op.Sync),
  senses: commands(Op.Sense),
  flip_flops: commands(Op.FlipFlop),
  fuses: commands(Op.Fuse),
  splits: commands(Op.Split),
  swaps: commands(Op.Swap),
  controls: commands(Op.Control),
  bond_pluses: commands(Op.BondPlus),
  bond_minuses: commands(Op.BondMinus),
  bonds: commands(Op.BondPlus, Op.BondMinus),
  input_instrs: commands(Op.InputAlpha, Op.InputBeta),
  alpha_input_instrs: commands(Op.InputAlpha),
  beta_input_instrs: commands(Op.InputBeta),
  output_instrs: commands(Op.OutputPsi, Op.OutputOmega),
  psi_output_instrs: commands(Op.OutputPsi),
  omega_output_instrs: commands(Op.OutputOmega),
  max_symbols: most(inReactor(symbolsIn)),
  max_waldo_symbols: most(({ program }) => Math.max(...COLOURS.map((colour) => inWaldo(program, colour, symbolsIn)))),
  symbol_footprint: total(footprint),
  max_symbol_footprint: most(footprint),
  pipe_segments: pipeSegments,
  recycler_pipes: ({ design }) => pipesInto(design, 'recycler').length,
  max_waldomiles: most(({ program }) => Math.max(...COLOURS.map((colour) => mileage(program, colour)))),
  name: numberInName,
  arrow_hits: counted(({ arrows }) => arrows),
  rotate_hits: hits(Op.RotateClockwise, Op.RotateAnticlockwise),
  sync_hits: counted(({ syncs }) => syncs),
  bond_plus_hits: hits(Op.BondPlus),
  bond_minus_hits: hits(Op.BondMinus),
  fuse_hits: hits(Op.Fuse),
  split_hits: hits(Op.Split),
  swap_hits: hits(Op.Swap),
  piped_molecules: (entry) =>
    pipesInto(entry.design, 'output', 'counter', 'canister').includes(1) ? null : counted(({ piped }) => piped)(entry),
} satisfies Record<string, Term>;

export type TermName = keyof typeof TERMS;
export const TERM_NAMES = Object.keys(TERMS) as TermName[];
/** Null where a term has no value. */
export type Terms = Record<TermName, number | null>;

/** Works out these terms and no others. */
export function termsOf<Name extends TermName>(entry: Entry, names: readonly Name[]): Pick<Terms, Name> {
  const terms = {} as Record<Name, number | null>;
  for (const name of names) terms[name] = TERMS[name](entry);
  return terms;
}
