import type { Building, Design, Molecule, Pipe, Point } from '@waldo/sim';
import { formulaOf } from '@waldo/sim/text';
import type { Mark } from '../replay/edits.js';
import type { Frame } from '../replay/frame.js';
import { MARK_INK } from './marks.js';
import { at, type Markup, svg } from './markup.js';
import { drawFitted } from './molecules.js';
import { INK } from './palette.js';
import { PLOT } from './terrain.js';

function middle({ x, y }: Point): Point {
  return { x: (x + 0.5) * PLOT, y: (y + 0.5) * PLOT };
}

/** A pipe's cells, between the buildings at its ends. */
function courseOf({ cells, to }: Pipe): Point[] {
  const [first, last] = [cells[0], cells[cells.length - 1]];
  return [{ x: first.x - 0.7, y: first.y }, ...cells, ...(to ? [{ x: last.x + 0.7, y: last.y }] : [])].map(middle);
}

function drawPipe(pipe: Pipe, mark: Mark | undefined): Markup {
  const course = courseOf(pipe);
  const points = course.map(({ x, y }) => svg`${x},${y} `);
  const chevrons = course.slice(1, -1).map(({ x, y }, index) => {
    const [from, next] = [course[index], course[index + 2]];
    if (from.x !== next.x && from.y !== next.y) return null;
    const [dx, dy] = [Math.sign(next.x - x), Math.sign(next.y - y)];
    return svg`M${x - 2 * dx - 4 * dy} ${y - 2 * dy - 4 * dx}L${x + 2 * dx} ${y + 2 * dy}L${x - 2 * dx + 4 * dy} ${y - 2 * dy + 4 * dx}`;
  });
  const casing = mark ? MARK_INK[mark.change] : '#8497b3';
  return svg`<g fill="none" stroke-linejoin="round" stroke-linecap="round"${mark && svg` data-edit="${mark.change}"`}>
    <polyline points="${points}" stroke="${INK.page}" stroke-width="28"/>
    <polyline points="${points}" stroke="${casing}" stroke-width="22"/>
    <polyline points="${points}" stroke="#34435b" stroke-width="18"/>
    <path d="${chevrons}" stroke="#8497b3" stroke-width="1.6"/></g>`;
}

export function drawPipes({ buildings }: Design, marks: readonly Mark[]): Markup {
  const markOf = (building: number, pipe: number): Mark | undefined =>
    marks.find((mark) => mark.building === building && mark.pipe === pipe);
  return svg`${buildings.map(({ pipes }, building) => pipes.map((pipe, index) => drawPipe(pipe, markOf(building, index))))}`;
}

const CAPSULE = svg`<rect x="-16" y="-16" width="32" height="32" rx="9" fill="${INK.page}" stroke="${INK.soft}"/>`;

type PipeContents = readonly (Molecule | null)[];

function queueAtEnd(contents: PipeContents): number {
  return contents.length - 1 - contents.lastIndexOf(null);
}

function drawContents({ cells }: Pipe, contents: PipeContents, earlier: PipeContents, remaining: number): Markup {
  // A queue at the pipe's end that has not shrunk is standing still; everything else is coming from the cell before.
  const standing = queueAtEnd(contents) >= queueAtEnd(earlier) ? queueAtEnd(earlier) : 0;
  return svg`${contents.map((molecule, index) => {
    if (!molecule) return null;
    const to = middle(cells[index]);
    const from = index > 0 ? middle(cells[index - 1]) : { x: to.x - PLOT / 2, y: to.y };
    const lag = index < contents.length - standing ? remaining : 0;
    const art = svg`<g data-piped=""><title>${formulaOf(molecule)}</title>
      ${molecule.atoms.length === 1 ? drawFitted(molecule, 32, 32) : [CAPSULE, drawFitted(molecule, 27, 27)]}</g>`;
    return at(to.x + (from.x - to.x) * lag, to.y + (from.y - to.y) * lag, art);
  })}`;
}

export function drawPipeContents(buildings: readonly Building[], { view, earlier, progress }: Frame): Markup {
  return svg`${buildings.map(({ pipes }, building) =>
    pipes.map((pipe, index) =>
      drawContents(
        pipe,
        view.buildings[building].pipes[index],
        earlier.buildings[building].pipes[index],
        progress > 0 ? 1 - progress : 0,
      ),
    ),
  )}`;
}
