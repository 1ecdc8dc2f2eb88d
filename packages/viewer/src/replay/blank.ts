// A level as the game first shows it, with nothing drawn.

import {
  type Building,
  type Cell,
  type Design,
  type Feature,
  type Level,
  type ReactorSpec,
  type Result,
  validate,
} from '@waldo/sim';
import {
  DEFAULT_STARTS,
  FEATURE_KINDS,
  featureCells,
  REACTOR_COLUMNS,
  REACTOR_ROWS,
  sameCell,
  samePoint,
} from '@waldo/sim/model';

/** What a player puts in a reactor. */
export type Contents = Pick<Building, 'features' | 'instructions'>;

function offCentre({ column, row }: Cell): number {
  return REACTOR_ROWS * Math.abs(2 * column + 1 - REACTOR_COLUMNS) + Math.abs(2 * row + 1 - REACTOR_ROWS);
}

/** The two middle columns come first, from their middle outwards. */
const CELLS_FROM_CENTRE = Array.from({ length: REACTOR_COLUMNS * REACTOR_ROWS }, (_, index) => ({
  column: index % REACTOR_COLUMNS,
  row: Math.floor(index / REACTOR_COLUMNS),
})).sort((a, b) => offCentre(a) - offCentre(b));

/** The game's two Starts, and every feature that the reactor must have. */
export function emptyReactor(spec: ReactorSpec): Contents {
  const features: Feature[] = [];
  const isFree = (cell: Cell): boolean =>
    cell.column < REACTOR_COLUMNS && !features.flatMap(featureCells).some((taken) => sameCell(taken, cell));
  for (const kind of FEATURE_KINDS) {
    const places = CELLS_FROM_CENTRE.map((cell): Feature => ({ kind, ...cell }));
    for (let count = 0; count < Math.min(spec.features[kind], places.length); count++) {
      features.push(places.find((feature) => featureCells(feature).every(isFree)) ?? places[0]);
    }
  }
  return { features, instructions: DEFAULT_STARTS };
}

export function blankDesign(level: Level): Result<Design> {
  const components = level.presets.flatMap(({ spec, x, y, pipes }) =>
    spec.role === 'reactor' ? [{ type: spec.type, x, y, pipes, annotations: [], ...emptyReactor(spec.reactor) }] : [],
  );
  return validate({ levelName: level.name, author: '', claimed: null, name: null, components }, level);
}

/** Whether nothing is drawn: no symbol, no building and no pipe beyond the level's own. */
export function isBlank({ symbols, buildings, solution, level }: Design): boolean {
  if (symbols > 0 || solution.claimed !== null) return false;
  return buildings.every((building) => {
    const preset = level.presets.find((each) => samePoint(each, building));
    return preset && building.pipes.every(({ cells }, pipe) => cells.length <= (preset.pipes[pipe]?.length ?? 1));
  });
}
