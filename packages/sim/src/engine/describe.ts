import type { Design } from '../model/design.js';
import { cellName } from '../model/geometry.js';
import type { Molecule } from '../model/molecule.js';
import type { CrashCause, Outcome, ReactorPlace } from '../model/outcome.js';
import { COLOURS } from '../model/solution.js';
import { formulaOf } from '../text/names.js';
import { toCell } from './cells.js';
import { End } from './ending.js';
import type { Machine } from './machine.js';

/** Puts the way that a run stopped into words. */
export function describeEnd(machine: Machine, end: End): Outcome {
  const { design } = machine;
  const cycle = machine.elapsed + 1;
  switch (end) {
    case End.Complete:
      return {
        outcome: 'complete',
        score: { cycles: machine.cycles, reactors: design.reactors, symbols: design.symbols },
      };
    case End.Crash:
      return describeCrash(machine, cycle);
    case End.WrongOutput:
      return describeWrongOutput(machine, cycle);
    case End.Control:
      return describeControl(machine, cycle);
    case End.Defeat:
      return { outcome: 'defeat', cycle, message: `tick ${cycle}: ${design.level.boss} wins the fight` };
    case End.Endless:
      return {
        outcome: 'unfinished',
        endless: true,
        message: `never finishes: it repeats for ever${progress(machine)}`,
      };
    default:
      return {
        outcome: 'unfinished',
        endless: false,
        message: `not finished after ${machine.elapsed - 1} cycles${progress(machine)}`,
      };
  }
}

function progress({ stations }: Machine): string {
  const unmet = stations.flatMap(({ quotas }) => quotas).filter(({ met }) => !met);
  const counts = unmet.map(({ count, quota, target }) => `${count} of ${quota} ${target.molecules[0].name}`.trim());
  return counts.length === 0 ? '' : `, with ${counts.join(' and ')} delivered`;
}

function reactorPlace({ buildings }: Design, index: number): ReactorPlace {
  const number = buildings.slice(0, index + 1).filter(({ spec }) => spec.role === 'reactor').length;
  return { number, x: buildings[index].x, y: buildings[index].y };
}

function reactorName(design: Design, { number, x, y }: ReactorPlace): string {
  return design.level.kind === 'research' ? `reactor ${number}` : `reactor ${number} at (${x}, ${y})`;
}

const CRASHES: Readonly<Record<CrashCause, (waldo: string | null, cell: string, otherCell: string) => string>> = {
  'input-overlap': (waldo, cell) => `${waldo}'s input lands on an atom in ${cell}`,
  'split-overlap': (waldo, cell) => `${waldo}'s split puts its new atom on another in ${cell}`,
  overlap: (_, cell) => `two molecules still share ${cell} after both waldos' commands`,
  collision: (waldo, cell, other) => `${waldo} moves the atom in ${cell} into the one in ${other}`,
  wall: (waldo, cell) =>
    waldo === null ? `an atom lies outside the reactor, in ${cell}` : `${waldo} moves the atom in ${cell} into a wall`,
  'quantum-wall': (waldo, cell) => `${waldo} moves the atom in ${cell} into a quantum wall`,
  'pulled-apart': (_, red, blue) => `red in ${red} and blue in ${blue} pull their molecule apart`,
};

function describeCrash({ design, ending }: Machine, cycle: number): Outcome {
  const reactor = reactorPlace(design, ending.building);
  const waldo = COLOURS[ending.colour] ?? null;
  const cells = [...new Set([ending.cell, ending.otherCell])].map(toCell);
  const what = CRASHES[ending.cause](waldo, cellName(toCell(ending.cell)), cellName(toCell(ending.otherCell)));
  const message = `tick ${cycle}, ${reactorName(design, reactor)}: ${what}`;
  return { outcome: 'crash', cycle, message, cause: ending.cause, reactor, waldo, cells };
}

function describeControl({ design, ending }: Machine, cycle: number): Outcome {
  const reactor = reactorPlace(design, ending.building);
  const waldo = COLOURS[ending.colour];
  const cell = toCell(ending.cell);
  const what = `${waldo} reaches a Control in ${cellName(cell)}, whose switch only a player can set`;
  const message = `tick ${cycle}, ${reactorName(design, reactor)}: ${what}`;
  return { outcome: 'control', cycle, message, reactor, waldo, cells: [cell] };
}

/** In plain digits, which any log or chat can show: `C2H6O`. */
function composition(molecule: Molecule): string {
  return formulaOf(molecule).normalize('NFKC');
}

function describeWrongOutput({ design, ending, shapes }: Machine, cycle: number): Outcome {
  const { buildings, level } = design;
  const { x, y, spec } = buildings[ending.building];
  const { expected } = ending;
  const received = shapes.byId[ending.shape].molecule;
  const feeds = ({ to }: { to: { building: number; inlet: number } | null }): boolean =>
    to?.building === ending.building && to.inlet === ending.inlet;
  const feeder = buildings.findIndex(({ pipes }) => pipes.some(feeds));
  const reactor = buildings[feeder].spec.role === 'reactor' ? reactorPlace(design, feeder) : null;

  const place =
    level.kind === 'research'
      ? `output ${'ψω'[buildings[feeder].pipes.findIndex(feeds)]}`
      : `the ${spec.role.replace('-', ' ')} at (${x}, ${y})`;
  const source = reactor === null ? '' : ` from ${reactorName(design, reactor)}`;
  const got = composition(received);
  const misbonded = expected.some((molecule) => composition(molecule) === got) ? ' with the wrong bonds' : '';
  const names = expected.map((molecule) => `${molecule.name} (${composition(molecule)})`.trim()).join(' or ');
  const nothing = spec.role === 'quantum-entry' ? 'takes single atoms only' : 'is not used in this level';
  const message = `tick ${cycle}: ${place} got ${got}${misbonded}${source}, but ${names ? `wants ${names}` : nothing}`;
  return { outcome: 'wrong-output', cycle, message, building: { x, y }, reactor, expected, received };
}
