import { OVERWORLD_COLUMNS, OVERWORLD_ROWS } from '../model/geometry.js';
import type { LevelKeys } from './schema.js';
import { NUMBERED_MAPS, STORY_MAPS, type TerrainMap } from './terrain-maps.js';

export function terrainMap({ type, terrain, name }: LevelKeys): TerrainMap {
  const last = NUMBERED_MAPS.length - 1;
  if (type === 'sandbox') return NUMBERED_MAPS[last];
  if (terrain != null) return NUMBERED_MAPS[Math.min(terrain, last)];
  return Object.hasOwn(STORY_MAPS, name) ? STORY_MAPS[name] : NUMBERED_MAPS[0];
}

/** The rows of the overworld, with `#` for blocked ground and `?` for uncharted ground. */
export function drawTerrain({ blocked = '', charted }: TerrainMap): string[] {
  const rows: string[] = Array(OVERWORLD_ROWS).fill((charted === undefined ? '.' : '?').repeat(OVERWORLD_COLUMNS));
  const fill = (rectangles: string, mark: string): void => {
    for (const rectangle of rectangles.match(/\S+/g) ?? []) {
      const [x, top, width, height] = rectangle.split(/\D/).map(Number);
      for (let y = top; y < top + height; y++)
        rows[y] = rows[y].slice(0, x) + mark.repeat(width) + rows[y].slice(x + width);
    }
  };
  fill(charted ?? '', '.');
  fill(blocked, '#');
  return rows;
}
