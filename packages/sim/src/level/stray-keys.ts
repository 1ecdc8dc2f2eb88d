// The keys of a level's JSON that have no effect where they stand.
import { excerpt } from '../format/refusal.js';
import type { Level } from '../model/level.js';
import { suggestNames } from './names.js';
import { OFFER_KEYS } from './reactors.js';
import { LEVEL_SCHEMA, REACTOR_KEYS } from './schema.js';

export interface StrayKey {
  readonly message: string;
  /** Whether the level lacks the key that this one most likely stands for. */
  readonly isSlip: boolean;
}

type Json = Readonly<Record<string, unknown>>;

/** As much of a valibot schema as tells which keys it reads. */
interface Outline {
  readonly entries?: Readonly<Record<string, Outline>>;
  readonly item?: Outline;
  readonly value?: Outline;
  readonly wrapped?: Outline;
  readonly pipe?: readonly Outline[];
  readonly getter?: (input: unknown) => Outline;
}

/** The game writes these, and they change nothing in a run. */
const LABELS = ['name', 'difficulty', 'appearance', 'control-switches-allowed'];
const COMMON = ['type', 'name', 'author', 'output-zones', 'disallowed-instructions'];
const RESEARCH = [...COMMON, 'reactor-type', 'input-zones', ...REACTOR_KEYS];
const OVERWORLD_INPUTS = [
  'random-input-zones',
  'fixed-input-zones',
  'random-input-components',
  'programmed-input-components',
];
const SANDBOX = ['programmed-input-molecules', 'programmed-input-start', 'programmed-input-repeat'];
const LEVEL_KEYS = [...Object.keys((LEVEL_SCHEMA as Outline).entries ?? {}), ...OFFER_KEYS];

function keysOfKind(kind: Level['kind']): string[] {
  if (kind === 'research') return RESEARCH;
  const foreign = [...RESEARCH, ...(kind === 'sandbox' ? [] : SANDBOX), ...(kind === 'defense' ? [] : ['boss'])];
  return LEVEL_KEYS.filter((key) => COMMON.includes(key) || !foreign.includes(key));
}

function unknownKey(key: string, path: string, known: readonly string[], holder: Json): StrayKey {
  // A key that only holds another, such as `comment-for-name`, is no slip of the finger.
  const meant = suggestNames(key, known).find((name) => Math.abs(name.length - key.length) <= 3);
  const advice = meant === undefined ? '' : `. Did you mean "${meant}"?`;
  return {
    message: `the level's key ${excerpt(path + key)} is unknown${advice}`,
    isSlip: meant !== undefined && !(meant in holder),
  };
}

function misplacedKey(key: string, kind: Level['kind'], json: Json): StrayKey {
  const inputs = kind === 'research' ? ['input-zones'] : OVERWORLD_INPUTS;
  const isSlip = [...OVERWORLD_INPUTS, 'input-zones'].includes(key) && !inputs.some((other) => other in json);
  const advice = isSlip ? `. Did you mean "${inputs[0]}"?` : '';
  return { message: `the level's key ${excerpt(key)} has no effect in a ${kind} level${advice}`, isSlip };
}

function strayWithin(value: unknown, outline: Outline | undefined, path: string): StrayKey[] {
  if (outline === undefined || typeof value !== 'object' || value === null) return [];
  const inner = outline.pipe ?? [outline.wrapped ?? outline.getter?.(value) ?? []].flat();
  if (inner.length > 0) return inner.flatMap((part) => strayWithin(value, part, path));
  const { entries, item = outline.value } = outline;
  return Object.entries(value).flatMap(([key, child]) => {
    if (entries === undefined) return strayWithin(child, item, `${path}${key}.`);
    if (Object.hasOwn(entries, key)) return strayWithin(child, entries[key], `${path}${key}.`);
    return LABELS.includes(key) ? [] : unknownKey(key, path, Object.keys(entries), value as Json);
  });
}

/** Unknown keys at any depth, and those that belong to another kind of level. */
export function strayKeys({ json, kind }: Pick<Level, 'json' | 'kind'>): StrayKey[] {
  const known = keysOfKind(kind);
  return Object.entries(json).flatMap(([key, child]) => {
    if (known.includes(key)) return strayWithin(child, (LEVEL_SCHEMA as Outline).entries?.[key], `${key}.`);
    if (LEVEL_KEYS.includes(key)) return misplacedKey(key, kind, json);
    return LABELS.includes(key) ? [] : unknownKey(key, '', known, json);
  });
}
