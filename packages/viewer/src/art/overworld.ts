import type { Building, BuildingView, Design, RunResult, View } from '@waldo/sim';
import { COLOURS, footprint } from '@waldo/sim/model';
import { buildingName } from '@waldo/sim/text';
import type { Mark } from '../replay/edits.js';
import type { Frame } from '../replay/frame.js';
import { drawQuota, refusedBy, specimensOf } from './cards.js';
import { drawComparison } from './comparison.js';
import { drawBurst, endsIn } from './faults.js';
import { centre, GRID_HEIGHT, GRID_WIDTH } from './grid.js';
import { drawChangeBox, drawChangeSign } from './marks.js';
import { at, label, type Markup, scaled, svg } from './markup.js';
import { drawAssortment, drawFitted } from './molecules.js';
import { type Motion, moleculeMotions, moved, waldoMotion } from './motion.js';
import { elementColour, INK, WALDO_INK } from './palette.js';
import { drawPath } from './paths.js';
import { drawPipeContents, drawPipes } from './pipes.js';
import type { Scene } from './scene.js';
import { outline } from './symbols.js';
import { drawBorder, drawTerrain, PLOT, regionOf, WHOLE_MAP } from './terrain.js';

const MARGIN = 28;
const TITLE_BAR = 22;
const BOSS_BAR = 28;

function inkOf({ spec: { role } }: Building): string {
  if (role === 'input') return INK.input;
  if (role === 'reactor') return INK.bond;
  if (role === 'quantum-entry' || role === 'quantum-exit') return INK.quantum;
  return role === 'tank' || role === 'recycler' || role === 'printer' ? INK.soft : INK.output;
}

function sizeOf({ spec }: Building): { width: number; height: number } {
  return { width: spec.width * PLOT, height: spec.height * PLOT };
}

/** A reactor's own picture, shrunk to fit inside its building. */
function miniature(building: Building, content: Markup): Markup {
  const scale = (sizeOf(building).width - 14) / GRID_WIDTH;
  return at(7, TITLE_BAR + 8, scaled(scale, content));
}

function drawRecyclingSign(): Markup {
  const arrow = svg`<path d="M-30 -26A40 40 0 0 1 22 -33" fill="none" stroke="${INK.faint}" stroke-width="9"/>
    <path d="M36 -19L11 -22L29 -45Z" fill="${INK.faint}"/>`;
  return svg`${[0, 120, 240].map((angle) => svg`<g transform="rotate(${angle})">${arrow}</g>`)}`;
}

function drawEmblem(building: Building, quotas: number): Markup {
  const { width, height } = sizeOf(building);
  if (building.spec.role === 'reactor') {
    const paths = COLOURS.toReversed().map((colour) => drawPath(building.instructions, colour, 2.6));
    const floor = svg`<rect width="${GRID_WIDTH}" height="${GRID_HEIGHT}" rx="24" fill="${INK.page}"/>`;
    return miniature(building, svg`${floor}${paths}`);
  }
  if (building.spec.role === 'recycler') return at(width / 2, (height + TITLE_BAR) / 2, drawRecyclingSign());
  const room = height - TITLE_BAR - 6 - quotas * 26;
  if (room < 20) return svg``;
  const specimens = specimensOf(building).map(({ molecule }) => ({ molecule }));
  return at(width / 2, TITLE_BAR + room / 2, drawAssortment(specimens, width - 12, room));
}

function drawBuilding(design: Design, index: number, quotas: number, marks: readonly Mark[]): Markup {
  const building = design.buildings[index];
  const { width, height } = sizeOf(building);
  const name = buildingName(design, index);
  const ink = inkOf(building);
  const caption = label(name.toUpperCase(), width / 2, Math.min(TITLE_BAR - 7, height / 2), {
    size: building.spec.role === 'reactor' ? 12 : 10.5,
    fill: ink,
    bold: true,
    room: width - 14,
  });
  const own = marks.filter((mark) => mark.building === index && mark.pipe === undefined);
  const whole = own.find(({ member }) => !member);
  return svg`<g transform="translate(${building.x * PLOT} ${building.y * PLOT})"${
    building.spec.role === 'reactor' && svg` data-reactor="${index}"`
  }><title>${name}</title>
    <rect x="2" y="2" width="${width - 4}" height="${height - 4}" rx="9" fill="#222d3f" stroke="${ink}" stroke-width="2"/>
    ${caption}${drawEmblem(building, quotas)}
    ${whole ? drawChangeBox(whole.change, -2, -2, width + 4, height + 4) : own.length > 0 && at(width - 5, 5, drawChangeSign(own[0].change))}</g>`;
}

function drawReactorState(
  building: Building,
  { reactor }: BuildingView,
  motions: readonly Motion[],
  progress: number,
): Markup {
  if (!reactor) return svg``;
  const atoms = reactor.molecules.map(({ atoms }, index) =>
    atoms.map((atom) => {
      const { x, y } = centre(moved(atom, motions[index], progress));
      return svg`<circle cx="${x}" cy="${y}" r="30" fill="${elementColour(atom.element)}"/>`;
    }),
  );
  const waldos = reactor.waldos.map((waldo) => {
    const { x, y } = centre(moved(waldo, waldoMotion(waldo), progress));
    return at(
      x,
      y,
      outline(waldo.colour, 44, svg`fill="none" stroke="${WALDO_INK[waldo.colour].line}" stroke-width="15"`),
    );
  });
  return miniature(building, svg`${atoms}${waldos}`);
}

function drawStock(building: Building, { quotas, stored }: BuildingView): Markup {
  const { width, height } = sizeOf(building);
  const { spec } = building;
  if (spec.role === 'tank') {
    const level = Number.isFinite(spec.capacity) ? `${stored.length} / ${spec.capacity}` : String(stored.length);
    const depth = ((height - TITLE_BAR - 10) * stored.length) / spec.capacity;
    return svg`<rect x="6" y="${height - 6 - depth}" width="${width - 12}" height="${depth}" rx="5" fill="${INK.soft}"
      opacity=".2"/>${stored.length > 0 && at(width / 2, height / 2, drawFitted(stored[0], width - 30, height - 58, 28))}
      ${label(level, width / 2, height - 16, { size: 14, fill: INK.text, bold: true })}`;
  }
  return svg`${quotas.map((quota, inlet) =>
    at(width / 2, height - 23 - (quotas.length - 1 - inlet) * 26, drawQuota(quota, width - 20, 13)),
  )}`;
}

function isAtFault(ending: RunResult | null, building: Building): boolean {
  if (ending?.outcome !== 'crash' && ending?.outcome !== 'control') return refusedBy(ending, building) !== null;
  return endsIn(ending, building);
}

function drawStates({ buildings }: Design, frame: Frame): Markup {
  return svg`${buildings.map((building, index) => {
    const state = frame.view.buildings[index];
    const { width, height } = sizeOf(building);
    return at(
      building.x * PLOT,
      building.y * PLOT,
      drawReactorState(building, state, moleculeMotions(frame, index), frame.progress),
      drawStock(building, state),
      isAtFault(frame.ending, building) && drawBurst({ x: width / 2, y: height / 2 }, Math.max(width, height) * 0.8),
    );
  })}`;
}

function drawBoss({ level }: Design, { boss }: View): Markup {
  if (!boss) return svg``;
  const left = Math.max(0, boss.health - boss.damage);
  return svg`${label(level.boss ?? 'Boss', -152, 0, { size: 16, fill: INK.text, bold: true, anchor: 'end' })}
    <rect x="-140" y="-5" width="280" height="10" rx="5" fill="${INK.grid}"/>
    <rect x="-140" y="-5" width="${(280 * left) / boss.health}" height="10" rx="5" fill="${INK.quantum}"/>
    ${label(`${left} / ${boss.health}`, 152, 0, { size: 16, fill: INK.soft, anchor: 'start' })}`;
}

function drawQuantumLinks({ buildings }: Design): Markup {
  return svg`${buildings.map(
    ({ x, y, spec }) =>
      spec.role === 'quantum-entry' &&
      svg`<path d="M${(x + 1.5) * PLOT} ${(y + 0.5) * PLOT}L${(spec.exit.x + 1.5) * PLOT} ${(spec.exit.y + 0.5) * PLOT}"
        stroke="${INK.quantum}" stroke-width="2" stroke-dasharray="2 7" stroke-linecap="round"/>`,
  )}`;
}

/** Dims the whole map but for a building or one of its pipes. */
export function drawMapSpotlight({ buildings }: Design, { building, pipe }: Mark): Markup {
  const cells = (pipe !== undefined && buildings[building].pipes[pipe]?.cells) || footprint(buildings[building]);
  const squares = cells.map(({ x, y }) => svg`M${x * PLOT} ${y * PLOT}h${PLOT}v${PLOT}h${-PLOT}z`);
  return svg`<path d="M0 0H${WHOLE_MAP.columns * PLOT}V${WHOLE_MAP.rows * PLOT}H0z${squares}" fill-rule="evenodd"
    fill="${INK.page}" opacity=".6"/><path data-spotlight="${cells[0].x},${cells[0].y}" d="${squares}" fill="${INK.text}" opacity=".2"/>`;
}

export function overworldScene(design: Design, marks: readonly Mark[] = [], region = regionOf([design])): Scene {
  const [width, height] = [region.columns * PLOT, region.rows * PLOT];
  const top = MARGIN + (design.level.boss ? BOSS_BAR : 0);
  // An inner picture cuts off what lies outside the region, such as a building that hangs over the map's edge.
  const onMap = (...content: Markup[]): Markup =>
    svg`<svg x="${MARGIN}" y="${top}" width="${width}" height="${height}"
      viewBox="${region.x * PLOT} ${region.y * PLOT} ${width} ${height}">${content}</svg>`;
  let backdrop: Markup | undefined;
  return {
    width: MARGIN + width + 4,
    height: top + height + 4,
    origin: { x: MARGIN - region.x * PLOT, y: top - region.y * PLOT },
    layers(frame): Markup[] {
      backdrop ??= svg`${at(MARGIN, top, drawBorder(region))}${onMap(
        drawTerrain(design.level.terrain),
        drawQuantumLinks(design),
        drawPipes(design, marks),
        ...frame.view.buildings.map(({ quotas }, index) => drawBuilding(design, index, quotas.length, marks)),
      )}`;
      const states = svg`<g pointer-events="none">${drawStates(design, frame)}</g>`;
      const boss = at(MARGIN + width / 2, BOSS_BAR / 2, drawBoss(design, frame.view));
      // A molecule that came straight from a reactor is shown in there.
      const hasNoReactor = frame.ending?.outcome === 'wrong-output' && frame.ending.reactor === null;
      const comparison =
        hasNoReactor && at(MARGIN + width / 2, top + height / 2, scaled(0.7, drawComparison(frame.ending, Infinity)));
      return [backdrop, onMap(drawPipeContents(design.buildings, frame), states), svg`${boss}${comparison}`];
    },
  };
}
