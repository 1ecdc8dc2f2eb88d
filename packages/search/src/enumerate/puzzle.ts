import type { Level, Molecule, ReactorSpec } from '@waldo/sim';
import { CELLS, cellAt, commandWord, Op } from '@waldo/sim/engine';
import { canSense, REACTOR_COLUMNS, suppliedMolecules, ZONE_SIZE } from '@waldo/sim/model';
import { elementsIn } from '../chemistry/feasibility.js';
import { obtainable } from '../chemistry/nuclear.js';
import { allowedOps, has, type Ops, setOf } from '../reactor/ops.js';
import type { Steering } from './turns.js';

export const GRABS = setOf(Op.Grab, Op.GrabDrop);
export const DROPS = setOf(Op.Drop, Op.GrabDrop);
export const ROTATES = setOf(Op.RotateClockwise, Op.RotateAnticlockwise);
export const INPUTS = setOf(Op.InputAlpha, Op.InputBeta);

export interface Wanted {
  /** 0 for ψ and 1 for ω. */
  readonly zone: number;
  readonly molecule: Molecule;
  readonly quota: number;
}

/** A research level, as the enumeration reads it. */
export interface Puzzle {
  readonly level: Level;
  readonly reactor: ReactorSpec;
  /** The molecules that α and β can bring. */
  readonly supplies: readonly (readonly Molecule[])[];
  /** The cells on which their atoms land. */
  readonly landings: readonly number[];
  /** Those with a quota to meet. */
  readonly products: readonly Wanted[];
  /** The commands worth a symbol, other than turns. */
  readonly commands: Ops;
  readonly steering: Steering;
  /** The cells worth trying as a tunnel's exit when neither waldo carries. */
  readonly timersExits: readonly number[];
}

/** Turns are laid apart, Pause changes nothing, and a run that reaches Control has no score. */
const NOT_COMMANDS = setOf(Op.None, Op.Start, Op.Sense, Op.FlipFlop, Op.Pause, Op.Control);

export function puzzleOf(level: Level): Puzzle {
  const site = level.presets.find(({ spec }) => spec.role === 'reactor');
  if (level.kind !== 'research' || site?.spec.role !== 'reactor') {
    throw new RangeError(`only research levels can be enumerated, and this is a ${level.kind} level`);
  }
  const { reactor } = site.spec;
  const supplies: Molecule[][] = [[], []];
  const products: Wanted[] = [];
  let commands = allowedOps(reactor) & ~NOT_COMMANDS;
  // To a zone that takes nothing, Output either does nothing or fails the run.
  let unused = setOf(Op.OutputPsi, Op.OutputOmega);
  for (const { spec, y } of level.presets) {
    const zone = y - 1;
    if (spec.role === 'input' && spec.supply.kind === 'bag') {
      supplies[zone] = suppliedMolecules(spec.supply);
    } else if (spec.role === 'output' && spec.target !== null) {
      unused &= ~setOf(Op.OutputPsi + zone);
      if (spec.target.count > 0) products.push({ zone, molecule: spec.target.molecule, quota: spec.target.count });
    }
  }
  commands &= ~unused;
  const landings = supplies.flatMap((molecules, zone) =>
    molecules.flatMap(({ atoms }) => atoms.map(({ column, row }) => cellAt(column, row + zone * ZONE_SIZE))),
  );
  const sensed = reactor.allowed.has('sense') ? [...elementsFrom(supplies.flat(), commands)].filter(canSense) : [];
  const forks = sensed.map((element) => commandWord(Op.Sense, 0, element));
  if (reactor.allowed.has('flip-flop')) forks.push(commandWord(Op.FlipFlop, 0, 0));
  const steering = { arrows: reactor.allowed.has('arrow'), forks };
  return {
    level,
    reactor,
    supplies,
    landings,
    products,
    commands,
    steering,
    timersExits: timersExits(reactor, products),
  };
}

/** So many features, wide or not, fit to the right of the inputs beside a tunnel. */
const ROOM_ASIDE = 14;

/** With nothing carried, the second of two tunnels must lie in a product's zone, and any cell there is as good. */
function timersExits({ features }: ReactorSpec, products: readonly Wanted[]): readonly number[] {
  const total = Object.values(features).reduce((sum, count) => sum + count);
  if (features.tunnel !== 2 || total > ROOM_ASIDE || products.length === 0) return CELLS;
  return [cellAt(REACTOR_COLUMNS - 1, products[0].zone * ZONE_SIZE)];
}

/** Every element that these commands could make of these molecules. */
function elementsFrom(molecules: readonly Molecule[], ops: Ops): Set<number> {
  return obtainable(elementsIn(molecules), { fuser: has(ops, Op.Fuse), splitter: has(ops, Op.Split) });
}
