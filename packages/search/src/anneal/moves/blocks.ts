// Moves that work on the grid: whole areas, and features.
import type { Feature } from '@waldo/sim';
import { CELLS, cellAt, fromCell, isInside, siteOf, stepTo, toCell } from '@waldo/sim/engine';
import { REACTOR_COLUMNS, REACTOR_ROWS } from '@waldo/sim/model';
import type { Rng } from '../../core/rng.js';
import { Stack } from '../../core/stack.js';
import type { ReactorEditor } from '../../reactor/editor.js';
import { mergeInto } from './paths.js';
import { MOVE_TUNING } from './tuning.js';

/** Both ends included. */
export interface Rectangle {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** A rectangle that often reaches the walls. */
export function anyArea(rng: Rng): Rectangle {
  const left = rng.chance(0.5) ? 0 : rng.below(REACTOR_COLUMNS);
  const top = rng.chance(0.5) ? 0 : rng.below(REACTOR_ROWS);
  const right = rng.chance(0.5) ? REACTOR_COLUMNS - 1 : rng.between(left, REACTOR_COLUMNS - 1);
  const bottom = rng.chance(0.5) ? REACTOR_ROWS - 1 : rng.between(top, REACTOR_ROWS - 1);
  return { left, right, top, bottom };
}

/** Pairs: a site, and the word bound for it. */
const lifted = new Stack();

function shiftSymbols(editor: ReactorEditor, colour: number, area: Rectangle, shift: number): boolean {
  lifted.length = 0;
  for (let row = area.top; row <= area.bottom; row++) {
    for (let cell = cellAt(area.left, row); cell <= cellAt(area.right, row); cell++) {
      const site = siteOf(colour, cell);
      if (editor.program[site] === 0) continue;
      lifted.push(isInside(cell + shift) ? site + shift : site);
      lifted.push(editor.program[site]);
      editor.set(site, 0);
    }
  }
  for (let entry = 0; entry < lifted.length; entry += 2) {
    if (!mergeInto(editor, lifted.at(entry), lifted.at(entry + 1))) return false;
  }
  return true;
}

function moved(feature: Feature, cell: number): Feature {
  return { kind: feature.kind, ...toCell(cell) };
}

/** Moves one waldo's symbols in an area by a cell. */
export function shiftWaldo(editor: ReactorEditor, rng: Rng): boolean {
  return shiftSymbols(editor, rng.below(2), anyArea(rng), stepTo(rng.below(4)));
}

/** Moves everything in an area by a cell. */
export function shiftArea(editor: ReactorEditor, rng: Rng): boolean {
  const area = anyArea(rng);
  const shift = stepTo(rng.below(4));
  if (!shiftSymbols(editor, 0, area, shift) || !shiftSymbols(editor, 1, area, shift)) return false;
  const isWithin = ({ column, row }: Feature): boolean =>
    column >= area.left && column <= area.right && row >= area.top && row <= area.bottom;
  if (!editor.features.some(isWithin)) return true;
  return editor.placeFeatures(
    editor.features.map((feature) => (isWithin(feature) ? moved(feature, fromCell(feature) + shift) : feature)),
  );
}

/** Puts a feature next to its old place, to another feature, or anywhere. */
export function moveFeature(editor: ReactorEditor, rng: Rng): boolean {
  const { features } = editor;
  if (features.length === 0) return false;
  const index = rng.below(features.length);
  const near = rng.chance(MOVE_TUNING.moveFeature.nearItself) ? features[index] : rng.pick(features);
  const cell = rng.chance(MOVE_TUNING.moveFeature.nearAny) ? fromCell(near) + stepTo(rng.below(4)) : rng.pick(CELLS);
  return editor.placeFeatures(features.with(index, moved(features[index], cell)));
}

export function swapPriorities(editor: ReactorEditor, rng: Rng): boolean {
  const { features } = editor;
  const first = rng.below(features.length);
  const second = rng.below(features.length);
  if (first === second) return false;
  const [a, b] = [features[first], features[second]];
  return editor.placeFeatures(features.with(first, moved(a, fromCell(b))).with(second, moved(b, fromCell(a))));
}

/** Red acts before blue, so this shifts their timing by half a tick. */
export function swapColours(editor: ReactorEditor): boolean {
  for (const cell of CELLS) {
    const red = editor.program[siteOf(0, cell)];
    editor.set(siteOf(0, cell), editor.program[siteOf(1, cell)]);
    editor.set(siteOf(1, cell), red);
  }
  return true;
}
