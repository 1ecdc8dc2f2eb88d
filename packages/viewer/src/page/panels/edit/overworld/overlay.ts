// What the editor draws over the map: the inlets, the cursor, the selection, and what is about to be put down.
import type { Design, Point, Result } from '@waldo/sim';
import { inletCell, type Site, samePoint } from '@waldo/sim/model';
import { type Markup, svg } from '../../../../art/markup.js';
import { INK } from '../../../../art/palette.js';
import { PLOT } from '../../../../art/terrain.js';
import { type Course, cornerAround, moveBuilding, placeBuilding } from '../../../../editor/overworld.js';
import { design } from '../../../state/sight.js';
import { carriedCorner, selectedBuilding, selectedPipe, yard } from './yard.js';

function box({ x, y }: Point, width: number, height: number, paint: Markup): Markup {
  return svg`<rect x="${x * PLOT + 1}" y="${y * PLOT + 1}" width="${width * PLOT - 2}" height="${height * PLOT - 2}" rx="7" ${paint}/>`;
}

function line(cells: readonly Point[], paint: Markup): Markup {
  const points = [cells[0], ...cells].map(({ x, y }) => svg`${(x + 0.5) * PLOT},${(y + 0.5) * PLOT} `);
  return svg`<polyline points="${points}" fill="none" stroke-linecap="round" stroke-linejoin="round" ${paint}/>`;
}

function inletsOf(site: Site): Point[] {
  return Array.from({ length: site.spec.inPipes }, (_, inlet) => inletCell(site, inlet));
}

function drawInlet({ x, y }: Point): Markup {
  return svg`<path data-inlet="${x},${y}" d="M${x * PLOT + 16} ${y * PLOT + 9}l14 9l-14 9Z" fill="${INK.input}"/>`;
}

/** The inlets that no pipe feeds yet. */
function openInlets({ buildings }: Design): Point[] {
  const feeds = buildings.flatMap(({ pipes }) => pipes.flatMap(({ to }) => to ?? []));
  return buildings.flatMap((site, building) =>
    inletsOf(site).filter((_, inlet) => !feeds.some((to) => to.building === building && to.inlet === inlet)),
  );
}

function drawGhost(site: Site, { ok }: Result<Design>): Markup {
  const ink = ok ? INK.good : INK.fault;
  const paint = svg`data-ghost="${String(ok)}" fill="${ink}" fill-opacity=".25" stroke="${ink}" stroke-width="2.5"`;
  return svg`${box(site, site.spec.width, site.spec.height, paint)}${inletsOf(site).map(drawInlet)}`;
}

/** The old pipe fades from where the new course leaves it. */
function drawCourse({ building, pipe, cells }: Course): Markup {
  const old = design.value.buildings[building].pipes[pipe].cells;
  const dropped = old.filter((cell, step) => step >= cells.length || !samePoint(cell, cells[step]));
  return svg`${dropped.length > 0 && line(dropped, svg`stroke="${INK.page}" stroke-width="28" opacity=".7"`)}
    ${line(cells, svg`data-course="" stroke="${INK.good}" stroke-width="14" opacity=".85"`)}`;
}

export function drawOverlay(): Markup {
  const [{ cursor, tool, course }, shown, corner] = [yard.value, design.value, carriedCorner()];
  const [building, pipe] = [shown.buildings[selectedBuilding.value], selectedPipe.value];
  const site = tool && { spec: tool, ...cornerAround(tool, cursor) };
  const selected = svg`data-selected="" fill="${INK.text}" fill-opacity=".1" stroke="${INK.text}" stroke-width="3"`;
  const lit = svg`data-selected="" stroke="${INK.text}" stroke-width="22" opacity=".3"`;
  return svg`${openInlets(shown).map(drawInlet)}
    ${building && box(building, building.spec.width, building.spec.height, selected)}
    ${course ? drawCourse(course) : pipe && line(shown.buildings[pipe.building].pipes[pipe.pipe].cells, lit)}
    ${site && drawGhost(site, placeBuilding(shown, site))}
    ${corner && drawGhost({ spec: building.spec, ...corner }, moveBuilding(shown, selectedBuilding.value, corner))}
    ${box(cursor, 1, 1, svg`data-cursor="${cursor.x},${cursor.y}" fill="none" stroke="${INK.output}" stroke-width="3"`)}`;
}
