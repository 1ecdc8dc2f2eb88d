import { samePoint } from '../level/overworld.js';
import { byPosition, type Point } from '../model/geometry.js';
import type { Component, Instruction, Solution } from '../model/solution.js';
import { emptyBuilding, withInsidesOf } from './apply.js';
import type { Edit, InnerEdit, Transform } from './edit.js';
import { diffFeatures } from './features.js';
import { type Pairing, pairOff } from './pairing.js';
import { diffPipes } from './pipes.js';
import { diffSymbols } from './symbols.js';
import { MIRRORINGS, transformReactor } from './transform.js';

function placeOf({ x, y }: Point): Point {
  return { x, y };
}

function isReactor({ instructions }: Component): boolean {
  return instructions.length > 0;
}

function diffNotes(before: readonly string[], after: readonly string[]): InnerEdit[] {
  const sorted = before.toSorted();
  const { removed, added } = pairOff(sorted, after, (a, b) => (a === b ? 0 : null));
  return [
    ...removed.toReversed().map((text): InnerEdit => ({ kind: 'remove-note', note: sorted.indexOf(text) + 1 })),
    ...added.map((text): InnerEdit => ({ kind: 'add-note', text })),
  ];
}

function diffBuilding(before: Component, after: Component): InnerEdit[] {
  return [
    ...(before.type === after.type ? [] : [{ kind: 'change-type', type: after.type } as const]),
    ...diffFeatures(before.features, after.features),
    ...diffSymbols(before.instructions, after.instructions),
    ...diffPipes(before.pipes, after.pipes),
    ...diffNotes(before.annotations, after.annotations),
  ];
}

/** Tells which building became which, by the edits that each pairing would save. */
export function matchBuildings(before: readonly Component[], after: readonly Component[]): Pairing<Component> {
  if (before.length === 1 && after.length === 1 && before[0].type === after[0].type && samePoint(before[0], after[0])) {
    return { pairs: [[before[0], after[0]]], removed: [], added: [] };
  }
  const anew = new Map(after.map((to) => [to, diffBuilding(emptyBuilding(to.type, to), to).length]));
  return pairOff(before, after, (from, to) => {
    if (from.type !== to.type && !(isReactor(from) && isReactor(to))) return null;
    // Inputs of one type must not seem to trade places because their pipes do.
    const stays = after.some((other) => other.type === from.type && samePoint(other, from));
    if (stays && !isReactor(from) && !samePoint(from, to)) return null;
    const saved = (anew.get(to) ?? 0) - diffBuilding(from, to).length;
    // The move is an edit too, and a building stays where it is when that is just as short.
    if (samePoint(from, to)) return -saved;
    return saved >= 0 ? 1.5 - saved : null;
  });
}

const TRANSFORMS: readonly (readonly Transform[])[] = [[], ...MIRRORINGS].flatMap((transforms) => [
  transforms,
  [{ kind: 'swap-colours' }, ...transforms],
]);

/** The edits that follow the transforms which put most symbols in their places. */
function diffTransformed(before: Component, after: Component): InnerEdit[] {
  const keyOf = ({ kind, colour, column, row, heading }: Instruction): string =>
    `${kind}${colour}${column}${row}${heading}`;
  const wanted = new Set(after.instructions.map(keyOf));
  const merits = TRANSFORMS.map((transforms) => {
    const { instructions } = transformReactor(before, ...transforms);
    return instructions.filter((symbol) => wanted.has(keyOf(symbol))).length - transforms.length;
  });
  const best = TRANSFORMS[merits.indexOf(Math.max(...merits))];
  return [...best, ...diffBuilding(transformReactor(before, ...best), after)];
}

/** The shortest way to `after`: from `before`, transformed or not, or from a donor's reactor put in its place. */
function rebuild(before: Component, after: Component, donors: ReadonlyMap<string, Solution>): InnerEdit[] {
  let best = diffBuilding(before, after);
  if (!isReactor(after)) return best;
  if (isReactor(before) && 2 * best.length > after.instructions.length) {
    const transformed = diffTransformed(before, after);
    if (transformed.length < best.length) best = transformed;
  }
  for (const [path, { components }] of donors) {
    for (const reactor of components.filter(isReactor)) {
      if (best.length <= 1) return best;
      const rest = diffBuilding(withInsidesOf(before, reactor), after);
      if (rest.length + 1 < best.length) best = [{ kind: 'take-reactor', source: placeOf(reactor), path }, ...rest];
    }
  }
  return best;
}

/**
 * The edits that turn the parent's buildings into the child's. Both are legal solutions, as `editable` gives them.
 * `donors` are other solutions by path, whose reactors the list may take. With `in-place` no reactor is taken or
 * transformed, so that each edit names a cell of the parent itself.
 */
export function diffSolutions(
  parent: Solution,
  child: Solution,
  donors: ReadonlyMap<string, Solution> | 'in-place' = new Map(),
): Edit[] {
  const { pairs, removed, added } = matchBuildings(parent.components, child.components);
  const built = added.map((to) => [emptyBuilding(to.type, to), to]);
  return [
    ...removed.map((from): Edit => ({ kind: 'drop-building', from: placeOf(from) })),
    ...pairs
      .filter(([from, to]) => !samePoint(from, to))
      .sort(([a], [b]) => byPosition(a, b))
      .map(([from, to]): Edit => ({ kind: 'move-building', from: placeOf(from), at: placeOf(to) })),
    ...added.map((to): Edit => ({ kind: 'add-building', type: to.type, at: placeOf(to) })),
    ...[...pairs, ...built]
      .sort(([, a], [, b]) => byPosition(a, b))
      .flatMap(([from, to]) =>
        (donors === 'in-place' ? diffBuilding(from, to) : rebuild(from, to, donors)).map((edit) => ({
          ...edit,
          at: placeOf(to),
        })),
      ),
  ];
}
