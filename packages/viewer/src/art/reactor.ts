import type { Building, Cell, Design, Molecule, Point, ReactorSpec, ReactorView } from '@waldo/sim';
import type { Action } from '@waldo/sim/analysis';
import { COLOURS, otherColour, sameCell } from '@waldo/sim/model';
import { formulaOf } from '@waldo/sim/text';
import type { Mark } from '../replay/edits.js';
import { type Card, drawCard, zoneCards } from './cards.js';
import { drawComparison } from './comparison.js';
import { drawFaults, endsIn } from './faults.js';
import { drawFeatures } from './features.js';
import { drawFloor, drawRulers } from './floor.js';
import { CELL, centre, GRID_HEIGHT, GRID_WIDTH, laneCentre } from './grid.js';
import { drawMemberMarks } from './marks.js';
import { at, label, type Markup, svg } from './markup.js';
import { drawMolecule } from './molecules.js';
import { type Motion, moleculeMotions, moved } from './motion.js';
import { INK } from './palette.js';
import { drawPath } from './paths.js';
import type { Scene } from './scene.js';
import { drawCommand, drawSymbols } from './symbols.js';
import { drawStall, drawWaldo } from './waldos.js';

const ATOM_RADIUS = 23;

function reactorSpecOf({ spec }: Building): ReactorSpec {
  if (spec.role !== 'reactor') throw new Error(`${spec.type} is not a reactor`);
  return spec.reactor;
}

/** Atoms that share a cell under legacy rules are fanned out, the oldest at the top left, so that each is seen. */
function fanning({ molecules }: ReactorView, index: number, cell: Cell): number {
  const sharing = molecules.flatMap(({ atoms }, other) => (atoms.some((atom) => sameCell(atom, cell)) ? [other] : []));
  return sharing.length > 1 ? (sharing.indexOf(index) - (sharing.length - 1) / 2) * 22 : 0;
}

export function drawOrderBadge(place: number): Markup {
  return svg`<circle r="8.5" fill="${INK.page}" stroke="${INK.bond}" stroke-width="1.2"/>
    ${label(String(place), 0, 0, { size: 11, fill: INK.text, bold: true })}`;
}

/** Every molecule, with its place in the molecule order on its first atom. */
function drawMolecules(reactor: ReactorView, motions: readonly Motion[], progress: number): Markup {
  const draw = (molecule: Molecule, index: number): Markup => {
    const place = (cell: Cell): Point => {
      const { x, y } = centre(moved(cell, motions[index], progress));
      const shift = fanning(reactor, index, cell);
      return { x: x + shift, y: y + shift };
    };
    const art = drawMolecule(molecule, { place, radius: ATOM_RADIUS });
    if (molecule.atoms.length === 0) return art;
    const { x, y } = place(molecule.atoms[0]);
    const cells = molecule.atoms.map(({ column, row, element }) => `${column},${row},${element}`).join(' ');
    return svg`<g data-molecule="${cells}"><title>${formulaOf(molecule)}, number ${index + 1} in the molecule order</title>
      ${art}${at(x + 18, y - 18, drawOrderBadge(index + 1))}</g>`;
  };
  return svg`${reactor.molecules.map(draw)}`;
}

/** It lies over the atom in its way, and a little aside so that both can be read. */
function drawIntruder(molecule: Molecule | undefined): Markup {
  if (!molecule) return svg``;
  const art = drawMolecule(molecule, { place: centre, radius: ATOM_RADIUS });
  return svg`<g data-intruder="${formulaOf(molecule)}" opacity=".88">${at(21, 21, art)}</g>`;
}

function drawLitFlipFlops({ waldos }: ReactorView, { instructions }: Building): Markup {
  const lit = instructions.filter(
    (command) =>
      command.kind === 'flip-flop' &&
      waldos.some(
        ({ colour, flipFlopsOn }) => colour === command.colour && flipFlopsOn.some((on) => sameCell(on, command)),
      ),
  );
  return svg`${lit.map((command) => {
    const { x, y } = laneCentre(command, command.colour);
    return at(x, y, drawCommand(command, true));
  })}`;
}

function stallTag({ stall, colour, command }: Action): string | null {
  const zone = { 'input-alpha': 'α', 'input-beta': 'β', 'output-psi': 'ψ', 'output-omega': 'ω' }[
    command?.kind as string
  ];
  switch (stall?.cause) {
    case 'sync':
      return `waits for ${otherColour(colour)}`;
    case 'no-molecule':
      return `waits for ${zone}`;
    case 'no-pipe':
      return `${zone} has no pipe`;
    case 'pipe-full':
      return `${zone} is blocked`;
    case 'more-to-send':
      return `more for ${zone}`;
    default:
      return null;
  }
}

function drawStalls(reactor: ReactorView, actions: readonly Action[]): Markup {
  return svg`${reactor.waldos.map((waldo) => {
    const action = actions.find(({ colour }) => colour === waldo.colour);
    const tag = action && stallTag(action);
    return tag ? drawStall(waldo, reactor, tag) : null;
  })}`;
}

/** The zones' cards stand on either side of a `wide` reactor, and under a `tall` one. */
export type Aspect = 'wide' | 'tall';

const GAP = 12;
const RULER = 26;
const SIDE_CARD = 184;
const LOW_CARD = 168;
/** The middle of what lies left of the output zones. */
const COMPARISON_X = 3 * CELL;

function drawSideCards(cards: readonly Card[], side: Card['side'], x: number, fill: boolean): Markup {
  const column = cards.filter((card) => card.side === side);
  const pitch = (GRID_HEIGHT + 6 + GAP) / Math.max(column.length, fill ? 1 : 2);
  return svg`${column.map((card, slot) => at(x, RULER - 3 + slot * pitch, drawCard(card, SIDE_CARD, pitch - GAP)))}`;
}

function drawLowCards(cards: readonly Card[]): Markup {
  const pitch = (GRID_WIDTH + 6 + GAP) / cards.length;
  const y = RULER + GRID_HEIGHT + GAP + 3;
  return svg`${cards.map((card, slot) => at(RULER - 3 + slot * pitch, y, drawCard(card, pitch - GAP, LOW_CARD)))}`;
}

export function reactorScene(design: Design, index: number, aspect: Aspect, marks: readonly Mark[] = []): Scene {
  const building = design.buildings[index];
  const spec = reactorSpecOf(building);
  const left = aspect === 'wide' ? SIDE_CARD + RULER + 2 : RULER;
  const right = left + GRID_WIDTH + RULER;
  const onGrid = (...content: Markup[]): Markup => at(left, RULER, content);
  const paths = COLOURS.toReversed().map((colour) => drawPath(building.instructions, colour));
  const floor = onGrid(drawFloor(spec), drawRulers(), drawFeatures(building.features), ...paths);
  const symbols = onGrid(
    drawSymbols(building.instructions),
    drawMemberMarks(marks.filter((mark) => mark.building === index)),
  );
  return {
    width: aspect === 'wide' ? right + SIDE_CARD + 2 : right,
    height: RULER + GRID_HEIGHT + (aspect === 'wide' ? 8 : LOW_CARD + GAP + 6),
    origin: { x: left, y: RULER },
    layers(frame): Markup[] {
      const cards = zoneCards(design, frame.view, frame.ending, index);
      const beside =
        aspect === 'wide'
          ? svg`${drawSideCards(cards, 'in', 2, false)}${drawSideCards(cards, 'out', right, spec.largeOutput)}`
          : drawLowCards(cards);
      const reactor = frame.view.buildings[index].reactor ?? { waldos: [], molecules: [] };
      const waldos = onGrid(...reactor.waldos.toReversed().map((waldo) => drawWaldo(waldo, frame.progress)));
      const actions = frame.actions.filter((action) => action.building === index);
      const isHere = endsIn(frame.ending, building);
      const front = onGrid(
        drawLitFlipFlops(reactor, building),
        drawMolecules(reactor, moleculeMotions(frame, index), frame.progress),
        isHere ? drawIntruder(frame.intruder) : svg``,
        drawStalls(reactor, actions),
        drawFaults(frame.ending, building, reactor),
        at(COMPARISON_X, GRID_HEIGHT / 2, isHere && drawComparison(frame.ending, 2 * COMPARISON_X)),
      );
      // Waldos pass under the symbols, which would otherwise be hidden just when they matter.
      return [floor, beside, waldos, symbols, front];
    },
  };
}
