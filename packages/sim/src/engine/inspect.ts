import { HEADINGS } from '../model/geometry.js';
import type { Molecule } from '../model/molecule.js';
import { COLOURS } from '../model/solution.js';
import type { Activity, BuildingView, ReactorView, View, WaldoView } from '../model/view.js';
import { CELLS, columnOf, isInside, rowOf, stepTo, toCell } from './cells.js';
import type { Machine } from './machine.js';
import { World } from './memory.js';
import { Atom, type Chamber, colourOf, Motion, Slot, Waldo } from './reactor/chamber.js';
import { toAtom } from './shapes.js';

/** By `Motion`. */
const ACTIVITIES: readonly Activity[] = [
  'moving',
  'against-wall',
  'waiting-for-input',
  'waiting-for-output',
  'waiting-for-sync',
  'rotating-cw',
  'rotating-ccw',
];

/** The machine's state as plain data. It is `midTick` until the move phase has ended. */
export function inspect(machine: Machine, midTick: boolean): View {
  const { design, boss, shapes, words } = machine;
  const moleculeOf = (shape: number): Molecule => shapes.byId[shape].molecule;
  const buildings = design.buildings.map(({ x, y, spec }, index): BuildingView => {
    const station = machine.stations.find(({ building }) => building === index);
    const reactor = machine.reactors.find(({ building }) => building === index);
    return {
      x,
      y,
      ...(spec.role === 'reactor' && {
        reactor: reactor ? reactorView(reactor.chamber, midTick) : { waldos: [], molecules: [] },
      }),
      pipes: machine.outlets[index].map((pipe) =>
        pipe.cells(words[World.Clock]).map((shape) => (shape === null ? null : moleculeOf(shape))),
      ),
      quotas: station?.quotas.map(({ count, quota }) => ({ count, quota })) ?? [],
      stored: station?.stored().map(moleculeOf) ?? [],
    };
  });
  return {
    tick: machine.elapsed + (midTick ? 1 : 0),
    buildings,
    boss: boss && { damage: boss.damage, health: boss.health },
  };
}

function reactorView(chamber: Chamber, midTick: boolean): ReactorView {
  const order = [...chamber.subarray(Slot.Order, chamber[Slot.OrderEnd])];
  return {
    waldos: [Slot.Red, Slot.Blue].map((waldo) => waldoView(chamber, waldo, order, midTick)),
    molecules: order.map((molecule) => moleculeView(chamber, molecule)),
  };
}

function waldoView(chamber: Chamber, waldo: number, order: readonly number[], midTick: boolean): WaldoView {
  const cell = chamber[waldo + Waldo.Cell];
  const heading = chamber[waldo + Waldo.Heading];
  const holds = chamber[waldo + Waldo.Holds];
  const motion = chamber[waldo + Waldo.Motion];
  const willMeetWall = midTick && motion === Motion.Move && !isInside(cell + stepTo(heading));
  const isOn = (at: number): boolean => ((chamber[waldo + Waldo.FlipFlops + rowOf(at)] >> columnOf(at)) & 1) === 1;
  return {
    colour: COLOURS[colourOf(waldo)],
    ...toCell(cell),
    heading: HEADINGS[heading],
    holding: holds === 0 ? null : order.indexOf(holds),
    activity: ACTIVITIES[willMeetWall ? Motion.AgainstWall : motion],
    flipFlopsOn: CELLS.filter(isOn).map(toCell),
  };
}

function moleculeView(chamber: Chamber, molecule: number): Molecule {
  const records: number[] = [];
  for (let atom = molecule; atom !== 0; atom = chamber[atom + Atom.Next]) records.push(atom);
  records.sort((a, b) => chamber[a + Atom.Cell] - chamber[b + Atom.Cell]);
  const atoms = records.map((atom) => {
    const cell = chamber[atom + Atom.Cell];
    return toAtom(columnOf(cell), rowOf(cell), chamber[atom + Atom.Makeup]);
  });
  return { name: '', formula: '', atoms };
}
