// What the author of a level would want to know before anyone plays it.
import { Machine } from '../engine/machine.js';
import { INSTRUCTION_VARIANTS } from '../format/members.js';
import { excerpt } from '../format/refusal.js';
import { noSuchName } from '../level/names.js';
import { footprint, isBlocked, isOnMap, pointKey, pointName, siteName } from '../level/overworld.js';
import { readLevelKeys } from '../level/schema.js';
import { strayKeys } from '../level/stray-keys.js';
import type { Design } from '../model/design.js';
import { ELEMENTS, elementSymbol } from '../model/elements.js';
import { cellName } from '../model/geometry.js';
import type { Level, Preset } from '../model/level.js';
import type { Atom, Molecule } from '../model/molecule.js';
import { RULES } from '../model/rules.js';
import type { Solution } from '../model/solution.js';
import { exhibits } from '../text/exhibits.js';
import { counted } from '../text/words.js';
import { validate } from '../validate/validate.js';

export interface LevelFault {
  readonly kind: 'key' | 'bond-limit' | 'ground' | 'count';
  readonly message: string;
}

/** What a random input emits first, with the level's own seed. */
export interface InputSequence {
  readonly input: Preset;
  readonly molecules: readonly Molecule[];
}

const NO_SOLUTION: Solution = { levelName: '', author: '', claimed: null, name: null, components: [] };
/** The only count that every version of the game reads alike. */
const USUAL_COUNT = 10;

function keyFaults(level: Level): string[] {
  const keys = readLevelKeys(level.json);
  const holders = [keys, ...keys['custom-reactors'], ...keys['components-with-output'], ...keys['other-components']];
  const names = [...INSTRUCTION_VARIANTS.keys()];
  const unknown = holders
    .flatMap((each) => each['disallowed-instructions'] ?? [])
    .filter((name) => !names.includes(name));
  return [
    ...strayKeys(level).map(({ message }) => message),
    ...unknown.map((name) => `in "disallowed-instructions", ${noSuchName('instruction', name, names)}`),
  ];
}

function bondsOf({ column, row, right, down }: Atom, { atoms }: Molecule): number {
  const left = atoms.find((other) => other.column === column - 1 && other.row === row)?.right ?? 0;
  const up = atoms.find((other) => other.column === column && other.row === row - 1)?.down ?? 0;
  return left + up + right + down;
}

function bondFaults({ presets }: Level): string[] {
  const molecules = new Set(presets.flatMap(({ spec }) => exhibits(spec).map(({ molecule }) => molecule)));
  return [...molecules].flatMap((molecule) =>
    molecule.atoms.flatMap((atom) => {
      const [bonds, limit] = [bondsOf(atom, molecule), ELEMENTS.get(atom.element)?.bondLimit ?? Infinity];
      const which = `in ${excerpt(molecule.name)}, the ${elementSymbol(atom.element)} at ${cellName(atom)}`;
      return bonds > limit ? `${which} has ${counted(bonds, 'bond')}, and its limit is ${limit}` : [];
    }),
  );
}

/** The places that the maps have for numbered inputs and outputs are the game's own, so only the author's are judged. */
function groundFaults(level: Level): string[] {
  if (level.kind === 'research') return [];
  const keys = readLevelKeys(level.json);
  const listed = [
    ...keys['random-input-components'],
    ...keys['programmed-input-components'],
    ...keys['output-components'],
    ...keys['pass-through-counters'],
    ...keys['components-with-output'],
    ...keys['other-components'],
  ];
  const faults: string[] = [];
  const covered = new Map<number, Preset>();
  for (const preset of level.presets) {
    const cells = footprint(preset).filter(isOnMap);
    const rock = cells.find((cell) => isBlocked(level, cell));
    const isAuthors = listed.some(({ x, y }) => x === preset.x && y === preset.y);
    if (rock && isAuthors) faults.push(`${siteName(preset)} stands on blocked ground at ${pointName(rock)}`);
    const other = cells.map((cell) => covered.get(pointKey(cell))).find(Boolean);
    if (other) faults.push(`${siteName(preset)} overlaps ${siteName(other)}`);
    for (const cell of cells) covered.set(pointKey(cell), preset);
  }
  const bare = validate(NO_SOLUTION, level);
  return bare.ok ? faults : [...faults, `no solution can load: ${bare.problem.message}`];
}

function countFaults(level: Level): string[] {
  const outputs = level.kind === 'research' ? [] : Object.entries(readLevelKeys(level.json)['output-zones']);
  return outputs
    .filter(([, { count }]) => count !== USUAL_COUNT)
    .map(
      ([index, { count }]) =>
        `output ${index} has a count of ${count}. Waldo asks for ${4 * count} molecules, but the game multiplies ` +
        `a count other than ${USUAL_COUNT} by four only with an option of the Community Edition`,
    );
}

/** What is likely to be a mistake in a level, though it loads. */
export function levelFaults(level: Level): LevelFault[] {
  const found = { key: keyFaults, 'bond-limit': bondFaults, ground: groundFaults, count: countFaults };
  return (Object.keys(found) as LevelFault['kind'][]).flatMap((kind) =>
    [...new Set(found[kind](level))].map((message) => ({ kind, message })),
  );
}

/** The first molecules of each random input. */
export function inputSequences(level: Level, length: number): InputSequence[] {
  const buildings = level.presets.map(({ spec, x, y, pipes }) => ({
    ...{ spec, x, y, preset: true, features: [], instructions: [], annotations: [] },
    pipes: pipes.map((cells) => ({ cells, to: null })),
  }));
  // Nothing runs, so it does not matter whether the level's pipes are legal, or where they lead.
  const design: Design = { level, solution: NO_SOLUTION, buildings, reactors: 0, symbols: 0 };
  return new Machine(design, RULES.current).randomInputs.map((input) => ({
    input: level.presets[input.building],
    molecules: Array.from({ length }, () => input.contents[input.draw()].molecule),
  }));
}
