// A profile, drawn on a reactor's grid.
import type { Colour } from '@waldo/sim';
import { sameCell } from '@waldo/sim/model';
import type { Profile, ReactorProfile, WaldoProfile } from '@waldo/sim/profile';
import { counted, grouped } from '@waldo/sim/text';
import { CELL, centre, laneCentre } from './grid.js';
import { at, label, type Markup, svg } from './markup.js';
import { INK, WALDO_INK } from './palette.js';
import type { Scene } from './scene.js';

const HEAT = { moving: '#ffc247', stalled: '#ff3d81', leastOpacity: 0.07, mostOpacity: 0.62 };
/** Each waldo's figure stands in a corner that its symbols leave free. */
const CORNERS: Readonly<Record<Colour, { x: number; y: number; anchor: 'start' | 'end' }>> = {
  red: { x: 36, y: -30, anchor: 'end' },
  blue: { x: -36, y: 31, anchor: 'start' },
};

export const HEAT_LEGEND =
  'Figures are the cycles spent in a cell: amber on the move, pink stalled. A symbol in a dashed ring never acts.';

type Visit = WaldoProfile['cells'][number];

/** A waldo that is parked all along would outshine the rest. */
function visitsOf({ cells, carrying, empty, stalledBy, stalled }: WaldoProfile): readonly Visit[] {
  return carrying + empty === 0 && stalledBy.wall === stalled ? [] : cells;
}

/** Each cell glows with the cycles spent there, and is pink from below by the share stalled. */
function drawHeat({ waldos }: ReactorProfile): Markup {
  const visits = waldos.flatMap(visitsOf);
  const cells = visits
    .filter((visit, index) => visits.findIndex((other) => sameCell(other, visit)) === index)
    .map((cell) => {
      const here = visits.filter((visit) => sameCell(visit, cell));
      const total = (count: 'cycles' | 'stalled'): number => here.reduce((sum, visit) => sum + visit[count], 0);
      return { ...cell, cycles: total('cycles'), stalled: total('stalled') };
    });
  const hottest = Math.max(...cells.map(({ cycles }) => cycles));
  return svg`${cells.map(({ column, row, cycles, stalled }) => {
    const opacity = HEAT.leastOpacity + (HEAT.mostOpacity - HEAT.leastOpacity) * (cycles / hottest) ** 0.75;
    const [x, y, moving] = [column * CELL, row * CELL, CELL * (1 - stalled / cycles)];
    return svg`<g data-heat="${column},${row},${cycles}" fill-opacity="${opacity}">
      <title>${counted(cycles, 'cycle')}, ${grouped(stalled)} stalled</title>
      <rect x="${x}" y="${y}" width="${CELL}" height="${moving}" fill="${HEAT.moving}"/>
      <rect x="${x}" y="${y + moving}" width="${CELL}" height="${CELL - moving}" fill="${HEAT.stalled}"/></g>`;
  })}`;
}

/** Each waldo's cycles in each cell, and a ring around each symbol that never acts. */
function drawHeatFigures({ waldos, idleSymbols }: ReactorProfile): Markup {
  const figures = waldos.map((waldo) =>
    visitsOf(waldo).map((visit) => {
      const { x, y, anchor } = CORNERS[waldo.colour];
      const middle = centre(visit);
      const style = { size: 13, fill: WALDO_INK[waldo.colour].line, bold: true, anchor };
      return label(grouped(visit.cycles), middle.x + x, middle.y + y, style);
    }),
  );
  const rings = idleSymbols.map((symbol) => {
    const { x, y } = laneCentre(symbol, symbol.colour);
    return svg`<circle data-idle="${symbol.kind}" cx="${x}" cy="${y}" r="24" fill="none" stroke="${INK.text}"
      stroke-width="2" stroke-dasharray="5 4"/>`;
  });
  return svg`<g stroke="${INK.page}" stroke-width="3.5" stroke-linejoin="round" paint-order="stroke">${figures}</g>${rings}`;
}

/** The scene of the reactor with this index, with the heat on its floor and the figures in front. */
export function withHeat(scene: Scene, profile: Profile | undefined, building: number): Scene {
  const reactor = profile?.reactors.find((each) => each.building === building);
  if (reactor === undefined) return scene;
  const { x, y } = scene.origin;
  const [heat, figures] = [drawHeat(reactor), drawHeatFigures(reactor)].map((art) => at(x, y, art));
  return {
    ...scene,
    layers(frame): Markup[] {
      const [floor, ...rest] = scene.layers(frame);
      return [floor, heat, ...rest, figures];
    },
  };
}
