import type { Cell, Point, ReactorView, RunResult } from '@waldo/sim';
import { sameCell, samePoint } from '@waldo/sim/model';
import { centre } from './grid.js';
import { type Markup, svg } from './markup.js';
import { type Motion, moved, waldoMotion } from './motion.js';
import { INK } from './palette.js';

const TRAIL_POINTS = 40;
/** A trail keeps this far from the centres of its first and last cell, so that the atoms there can be read. */
const CLEARANCE = 23;

/** The way that an atom was about to go. */
function drawTrail(cell: Cell, motion: Motion): Markup {
  const points = Array.from({ length: TRAIL_POINTS + 1 }, (_, step) =>
    centre(moved(cell, motion, step / TRAIL_POINTS)),
  );
  const clear = points.filter(({ x, y }) =>
    [points[0], points[TRAIL_POINTS]].every((end) => Math.hypot(x - end.x, y - end.y) > CLEARANCE),
  );
  if (clear.length < 2) return svg``;
  const [last, end] = clear.slice(-2);
  const angle = (Math.atan2(end.y - last.y, end.x - last.x) * 180) / Math.PI;
  const course = clear.map(({ x, y }) => svg`${x},${y} `);
  return svg`<g fill="none" stroke-linecap="round" stroke-linejoin="round">
    <polyline points="${course}" stroke="${INK.page}" stroke-width="8"/>
    <polyline points="${course}" stroke="${INK.fault}" stroke-width="4"/>
    <path d="M-9 -9L7 0L-9 9Z" transform="translate(${end.x} ${end.y}) rotate(${angle})" fill="${INK.fault}"
    stroke="${INK.page}" stroke-width="2"/></g>`;
}

/** A jagged ring, which nothing else in a picture looks like. */
export function drawBurst({ x, y }: Point, radius: number): Markup {
  const corners = Array.from({ length: 28 }, (_, corner) => {
    const reach = corner % 2 ? radius * 0.8 : radius;
    return svg`${x + reach * Math.cos((corner * Math.PI) / 14)},${y + reach * Math.sin((corner * Math.PI) / 14)} `;
  });
  return svg`<polygon points="${corners}" fill="${INK.fault}" fill-opacity=".18" stroke="${INK.fault}"
    stroke-width="3" stroke-linejoin="round"/>`;
}

const MOVE_CRASHES: ReadonlySet<string> = new Set(['collision', 'wall', 'quantum-wall', 'pulled-apart']);

/** Whether the run ended in the reactor at `place`, or with a molecule that it sent. */
export function endsIn(ending: RunResult | null, place: Point): boolean {
  return ending !== null && 'reactor' in ending && ending.reactor !== null && samePoint(ending.reactor, place);
}

/** Marks the atoms at fault, if the run ended in the reactor at `place`. */
export function drawFaults(ending: RunResult | null, place: Point, { waldos, molecules }: ReactorView): Markup {
  if (ending?.outcome !== 'crash' && ending?.outcome !== 'control') return svg``;
  if (!endsIn(ending, place)) return svg``;
  const pullsOn = (cell: Cell): Motion[] =>
    waldos
      .filter(({ holding }) => holding !== null && molecules[holding].atoms.some((atom) => sameCell(atom, cell)))
      .map(waldoMotion);
  const inMove = ending.outcome === 'crash' && MOVE_CRASHES.has(ending.cause);
  return svg`${ending.cells.map((cell) => svg`<g data-fault="${cell.column},${cell.row}">${drawBurst(centre(cell), 41)}</g>`)}
    ${inMove && ending.cells.map((cell) => pullsOn(cell).map((motion) => drawTrail(cell, motion)))}`;
}
