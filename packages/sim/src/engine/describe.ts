import { Cause, End } from '../kernel/ending.js';
import { ENDING, Ending, Quota } from '../kernel/layout.js';
import { isMet } from '../kernel/overworld/quotas.js';
import { pointName, siteName } from '../level/overworld.js';
import { LIMITS } from '../limits.js';
import type { Design } from '../model/design.js';
import { cellName } from '../model/geometry.js';
import type { Molecule } from '../model/molecule.js';
import { type CrashCause, landsOutside, type Outcome, type ReactorPlace } from '../model/outcome.js';
import { COLOURS } from '../model/solution.js';
import { formulaOf, reactorNumber } from '../text/names.js';
import { toCell } from './cells.js';
import { quotaRecords } from './inspect.js';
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
    case End.TankFull:
    case End.HeapFull:
      return describeOverflow(machine, end, cycle);
    default:
      return {
        outcome: 'unfinished',
        endless: false,
        message: `not finished after ${machine.elapsed - 1} cycles${progress(machine)}`,
      };
  }
}

function describeOverflow({ design }: Machine, end: End, cycle: number): Outcome {
  const what =
    end === End.TankFull
      ? `the infinite tank at ${pointName(design.buildings[Ending.building[ENDING]])} holds ${LIMITS.infiniteTank} molecules`
      : 'the run has made about a million differently shaped molecules';
  return { outcome: 'unfinished', endless: false, message: `tick ${cycle}: ${what}, the most that Waldo can store` };
}

function progress({ parts, molecules }: Machine): string {
  const unmet = parts.flatMap(quotaRecords).filter((quota) => !isMet(quota));
  const counts = unmet.map((quota) => {
    const [{ name }] = molecules.acceptedBy(Quota.target[quota]);
    return `${Quota.count[quota]} of ${Quota.wanted[quota]} ${name}`.trim();
  });
  return counts.length === 0 ? '' : `, with ${counts.join(' and ')} delivered`;
}

function reactorPlace(design: Design, index: number): ReactorPlace {
  const { x, y } = design.buildings[index];
  return { number: reactorNumber(design, index), x, y };
}

function reactorName(design: Design, { number, x, y }: ReactorPlace): string {
  return design.level.kind === 'research' ? `reactor ${number}` : `reactor ${number} at ${pointName({ x, y })}`;
}

const CAUSES: Readonly<Record<Cause, CrashCause>> = {
  [Cause.InputOverlap]: 'input-overlap',
  [Cause.SplitOverlap]: 'split-overlap',
  [Cause.Overlap]: 'overlap',
  [Cause.Collision]: 'collision',
  [Cause.Wall]: 'wall',
  [Cause.QuantumWall]: 'quantum-wall',
  [Cause.PulledApart]: 'pulled-apart',
};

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

function describeCrash({ design }: Machine, cycle: number): Outcome {
  const reactor = reactorPlace(design, Ending.building[ENDING]);
  const waldo = COLOURS[Ending.colour[ENDING]] ?? null;
  const cause = CAUSES[Ending.cause[ENDING] as Cause];
  const cells = [...new Set([Ending.cell[ENDING], Ending.otherCell[ENDING]])].map(toCell);
  const [cell, otherCell = cell] = cells.map(cellName);
  const what = landsOutside({ cause, waldo, cells })
    ? `${waldo}'s input does not fit in the reactor: an atom lands in ${cell}`
    : CRASHES[cause](waldo, cell, otherCell);
  const message = `tick ${cycle}, ${reactorName(design, reactor)}: ${what}`;
  return { outcome: 'crash', cycle, message, cause, reactor, waldo, cells };
}

function describeControl({ design }: Machine, cycle: number): Outcome {
  const reactor = reactorPlace(design, Ending.building[ENDING]);
  const waldo = COLOURS[Ending.colour[ENDING]];
  const cell = toCell(Ending.cell[ENDING]);
  const what = `${waldo} reaches a Control in ${cellName(cell)}, whose switch only a player can set`;
  const message = `tick ${cycle}, ${reactorName(design, reactor)}: ${what}`;
  return { outcome: 'control', cycle, message, reactor, waldo, cells: [cell] };
}

/** In plain digits, which any log or chat can show: `C2H6O`. */
function composition(molecule: Molecule): string {
  return formulaOf(molecule).normalize('NFKC');
}

function describeWrongOutput({ design, molecules }: Machine, cycle: number): Outcome {
  const { buildings, level } = design;
  const { x, y, spec } = buildings[Ending.building[ENDING]];
  const expected = molecules.acceptedBy(Ending.target[ENDING]);
  const received = molecules.moleculeOf(Ending.shape[ENDING]);
  const feeds = ({ to }: { to: { building: number; inlet: number } | null }): boolean =>
    to?.building === Ending.building[ENDING] && to.inlet === Ending.inlet[ENDING];
  const feeder = buildings.findIndex(({ pipes }) => pipes.some(feeds));
  const reactor = buildings[feeder].spec.role === 'reactor' ? reactorPlace(design, feeder) : null;

  const place =
    level.kind === 'research' ? `output ${'ψω'[buildings[feeder].pipes.findIndex(feeds)]}` : siteName({ spec, x, y });
  const source = reactor === null ? '' : ` from ${reactorName(design, reactor)}`;
  const got = composition(received);
  const misbonded = expected.some((molecule) => composition(molecule) === got) ? ' with the wrong bonds' : '';
  const names = expected.map((molecule) => `${molecule.name} (${composition(molecule)})`.trim()).join(' or ');
  const nothing = spec.role === 'quantum-entry' ? 'takes single atoms only' : 'is not used in this level';
  const message = `tick ${cycle}: ${place} got ${got}${misbonded}${source}, but ${names ? `wants ${names}` : nothing}`;
  return { outcome: 'wrong-output', cycle, message, building: { x, y }, reactor, expected, received };
}
