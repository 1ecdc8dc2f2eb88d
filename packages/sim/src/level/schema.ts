import * as v from 'valibot';
import { parseMolecule } from '../format/molecule.js';
import { excerpt, refuse } from '../format/refusal.js';
import { LIMITS } from '../limits.js';
import { LARGEST_SEED } from '../model/constants.js';
import { OVERWORLD_COLUMNS, OVERWORLD_ROWS, REACTOR_COLUMNS, REACTOR_ROWS, ZONE_SIZE } from '../model/geometry.js';
import { BOSSES } from '../model/level.js';
import type { Molecule } from '../model/molecule.js';

export const DEFAULT_DELAY = 10;

type Schema<T> = v.GenericSchema<unknown, T>;

function whole(least: number, most: number): Schema<number> {
  return v.custom<number>(
    (value) => typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most,
    `must be a whole number from ${least} to ${most}`,
  );
}

function atMost(entries: number): Schema<unknown> {
  return v.custom<unknown>(
    (value) => typeof value !== 'object' || value === null || Object.keys(value).length <= entries,
    `is over the limit of ${entries} entries`,
  );
}

function list<T>(entry: Schema<T>, most: number = LIMITS.listLength): Schema<T[]> {
  return v.pipe(atMost(most), v.array(entry, 'must be a list'));
}

function indexed<T>(entry: Schema<T>): Schema<Record<string, T>> {
  const index = v.pipe(v.string(), v.regex(/^(?:0|[1-9]\d{0,3})$/, 'is not an index'));
  return v.pipe(atMost(LIMITS.listLength), v.record(index, entry, 'must be an object with an entry for each index'));
}

const text = v.string('must be text');
const flag = v.nullish(v.boolean('must be true or false'));
const molecule: Schema<Molecule> = v.pipe(
  text,
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const parsed = parseMolecule(dataset.value);
    if (parsed.ok) return parsed.value;
    addIssue({ message: `is a bad molecule: ${parsed.problem.message}` });
    return NEVER;
  }),
);
const inputMolecule: Schema<Molecule> = v.pipe(
  molecule,
  v.check(
    ({ atoms }) => atoms.every(({ column, row }) => column < ZONE_SIZE && row < ZONE_SIZE),
    `does not fit in a ${ZONE_SIZE}×${ZONE_SIZE} input zone`,
  ),
);
const quota = whole(0, LIMITS.quota);
const target = v.object({ molecule, count: quota });
const bag = v.pipe(
  list(v.object({ molecule: inputMolecule, count: whole(0, LIMITS.bagSize) })),
  v.check(
    (contents) => contents.reduce((sum, { count }) => sum + count, 0) <= LIMITS.bagSize,
    `is over the limit of ${LIMITS.bagSize} molecules in a bag`,
  ),
);
const seed = v.nullish(whole(0, LARGEST_SEED), 0);
const randomZones = v.nullish(indexed(v.object({ inputs: bag, 'random-seed': seed })), {});
const featureCount = v.nullish(whole(0, REACTOR_COLUMNS * REACTOR_ROWS));
const walls = v.nullish(indexed(list(whole(0, REACTOR_COLUMNS - 1))));

const reactorKeys = v.object({
  'bonder-count': featureCount,
  'bonder-plus-count': featureCount,
  'bonder-minus-count': featureCount,
  'sensor-count': featureCount,
  'fuser-count': featureCount,
  'splitter-count': featureCount,
  'teleporter-count': featureCount,
  'has-sensor': flag,
  'has-fuser': flag,
  'has-splitter': flag,
  'has-teleporter': flag,
  'has-large-output': flag,
  'has-bottom-input': flag,
  'has-bottom-output': flag,
  'has-controls': flag,
  'disallowed-instructions': v.nullish(list(text)),
  'quantum-walls-x': walls,
  'quantum-walls-y': walls,
});
export type ReactorKeys = v.InferOutput<typeof reactorKeys>;

const coordinate = whole(-OVERWORLD_COLUMNS, 2 * OVERWORLD_COLUMNS);
const steps = v.pipe(
  text,
  v.maxLength(OVERWORLD_COLUMNS * OVERWORLD_ROWS, 'is longer than any pipe can be'),
  v.regex(/^[UDLR]*$/, 'must be made of the steps U, D, L and R'),
);
const site = v.object({ type: text, x: coordinate, y: coordinate, 'output-pipes': v.nullish(list(steps), []) });
export type SiteKeys = v.InferOutput<typeof site>;

const input = { ...site.entries, 'production-delay': v.nullish(whole(1, LIMITS.productionDelay), DEFAULT_DELAY) };
const component = v.object({
  ...site.entries,
  ...reactorKeys.entries,
  'destination-x': v.nullish(coordinate),
  'destination-y': v.nullish(coordinate),
  'discharge-molecule': v.nullish(molecule),
  'gain-molecule': v.nullish(molecule),
  molecule: v.nullish(molecule),
  count: v.nullish(quota),
  molecules: v.nullish(list(v.lazy((entry) => (typeof entry === 'string' ? molecule : target))), []),
});
export type ComponentKeys = v.InferOutput<typeof component>;

const programme = v.nullish(list(whole(0, LIMITS.listLength), LIMITS.programmeLength), []);

const level = v.object({
  ...reactorKeys.entries,
  type: text,
  name: v.nullish(text, ''),
  author: v.nullish(text, ''),
  boss: v.nullish(v.picklist(BOSSES, `must be one of ${BOSSES.join(', ')}`)),
  'reactor-type': v.nullish(text, 'custom-research-reactor'),
  'input-zones': randomZones,
  'random-input-zones': randomZones,
  'fixed-input-zones': v.nullish(indexed(inputMolecule), {}),
  'output-zones': v.nullish(indexed(target), {}),
  'programmed-input-molecules': v.nullish(indexed(inputMolecule), {}),
  'programmed-input-start': programme,
  'programmed-input-repeat': programme,
  terrain: v.nullish(whole(0, Number.MAX_SAFE_INTEGER)),
  'max-reactors': v.nullish(whole(0, Number.MAX_SAFE_INTEGER)),
  'has-recycler': flag,
  'has-storage': flag,
  'mutable-pipes': flag,
  'allowed-reactor-types': v.nullish(list(text), []),
  'custom-reactors': v.nullish(list(reactorKeys), []),
  'random-input-components': v.nullish(list(v.object({ ...input, molecules: bag, 'random-seed': seed })), []),
  'programmed-input-components': v.nullish(
    list(
      v.object({
        ...input,
        'starting-molecules': v.nullish(list(inputMolecule, LIMITS.programmeLength), []),
        'repeating-molecules': v.nullish(list(inputMolecule, LIMITS.programmeLength), []),
      }),
    ),
    [],
  ),
  'output-components': v.nullish(list(v.object({ ...site.entries, 'output-target': target })), []),
  'pass-through-counters': v.nullish(list(v.object({ ...site.entries, target })), []),
  'components-with-output': v.nullish(list(component), []),
  'other-components': v.nullish(list(component), []),
});
export type LevelKeys = v.InferOutput<typeof level>;

/** The schema of a whole level, for `stray-keys.ts` to learn its keys from. */
export const LEVEL_SCHEMA: v.GenericSchema = level;
export const REACTOR_KEYS: readonly string[] = Object.keys(reactorKeys.entries);

function nestsDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => nestsDeeperThan(depth - 1, inner));
}

/** Checks the type and range of every key that Waldo reads, and fills in the defaults. */
export function readLevelKeys(json: unknown): LevelKeys {
  if (nestsDeeperThan(LIMITS.levelDepth, json)) refuse(`the level nests deeper than the limit of ${LIMITS.levelDepth}`);
  const parsed = v.safeParse(level, json, {
    abortEarly: true,
    message: ({ input: found }) => (found === undefined ? 'is missing' : 'must be an object'),
  });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const path = v.getDotPath(issue);
  return refuse(`${path ? `the level's ${excerpt(path)}` : 'the level'} ${issue.message}`);
}
