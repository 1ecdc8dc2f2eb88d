import { decodeLevelCode, isPlainJson } from '../format/level-code.js';
import { attempt, excerpt, refuse } from '../format/refusal.js';
import { byPosition } from '../model/geometry.js';
import type { BuildingSpec, Level, Preset } from '../model/level.js';
import { failure, type Result } from '../model/result.js';
import { standardBuilding } from './buildings.js';
import { pointName, samePoint, siteName } from './overworld.js';
import { overworldPresets, researchPresets } from './presets.js';
import { reactorBuilding } from './reactors.js';
import { type LevelKeys, readLevelKeys } from './schema.js';
import { strayKeys } from './stray-keys.js';
import { drawTerrain, terrainMap } from './terrains.js';

const SANDBOX_TYPES = [
  'drag-sandbox-reactor',
  'drag-storage-tank-infinite',
  'drag-printer-output',
  'drag-printer-passthrough',
];

function levelKind(type: string): Level['kind'] {
  if (type === 'sandbox' || type === 'defense') return type;
  if (/^research(?:$|-community-edition)/.test(type)) return 'research';
  if (/^production(?:$|-community-edition)/.test(type)) return 'production';
  return refuse(`the level's type ${excerpt(type)} is unknown`);
}

function placeableBuildings(level: LevelKeys, json: Level['json']): Map<string, BuildingSpec> {
  const offered = Object.keys(json)
    .filter((key) => key.startsWith('has-') && json[key] === true)
    .flatMap((key) => reactorBuilding(`drag-${key.slice('has-'.length)}-reactor`, level) ?? []);
  const listed = [
    ...new Set(level['allowed-reactor-types']),
    ...(level['has-storage'] ? ['drag-storage-tank'] : []),
    ...(level.type === 'sandbox' ? SANDBOX_TYPES : []),
  ].map((type) => standardBuilding(type, level));
  return new Map([...offered, ...listed].map((spec) => [spec.type, spec]));
}

function checkPresets(presets: readonly Preset[]): void {
  presets.forEach((preset, index) => {
    if (index > 0 && samePoint(preset, presets[index - 1]))
      refuse(`the level has two buildings at ${pointName(preset)}`);
    const { spec } = preset;
    if (spec.role !== 'quantum-entry') return;
    if (presets.some((other) => other.spec.role === 'quantum-exit' && samePoint(other, spec.exit))) return;
    refuse(`in the level, ${siteName(preset)} leads to ${pointName(spec.exit)}, where there is no drag-qpipe-out`);
  });
}

/** Builds a level from the JSON inside a level code. */
export function levelFromJson(value: unknown): Result<Level> {
  return attempt(() => {
    const keys = readLevelKeys(value);
    const json = value as Level['json'];
    const kind = levelKind(keys.type);
    const isResearch = kind === 'research';
    const map = isResearch ? {} : terrainMap(keys);
    const presets = (isResearch ? researchPresets(keys) : overworldPresets(keys, map)).sort(byPosition);
    checkPresets(presets);
    return {
      name: keys.name,
      author: keys.author,
      kind,
      terrain: drawTerrain(map),
      presets,
      placeable: isResearch ? new Map() : placeableBuildings(keys, json),
      maxReactors: isResearch ? 1 : (keys['max-reactors'] ?? Infinity),
      boss: (kind === 'defense' && keys.boss) || null,
      json,
    };
  });
}

/**
 * Reads a level code, or the same level as plain JSON. The game passes over a code's stray keys, and so does Waldo. JSON is
 * written by hand, so a key there that stands for a missing one is refused.
 */
export function parseLevel(text: string): Result<Level> {
  const decoded = decodeLevelCode(text);
  const level = decoded.ok ? levelFromJson(decoded.value.json) : decoded;
  const slip = level.ok && isPlainJson(text) ? strayKeys(level.value).find(({ isSlip }) => isSlip) : undefined;
  return slip ? failure(slip.message) : level;
}
