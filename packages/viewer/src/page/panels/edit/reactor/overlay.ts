// What the editor draws over the reactor: the cursor, the selection, and a ghost of what is about to be put down.
import type { Cell, Feature } from '@waldo/sim';
import type { Member } from '@waldo/sim/edits';
import { drawFeature } from '../../../../art/features.js';
import { CELL, centre } from '../../../../art/grid.js';
import { boxAround } from '../../../../art/marks.js';
import { at, type Markup, svg } from '../../../../art/markup.js';
import { INK, WALDO_INK } from '../../../../art/palette.js';
import { drawSymbols } from '../../../../art/symbols.js';
import { discOf } from '../../../../editor/picking.js';
import { isSymbol, shifted } from '../../../../editor/reactor.js';
import type { Contents } from '../../../../replay/blank.js';
import { bench, reactor, selection, symbolOf } from './bench.js';

function cellsBetween(a: Cell, b: Cell, paint: Markup): Markup {
  const [columns, rows] = [Math.abs(a.column - b.column) + 1, Math.abs(a.row - b.row) + 1];
  return svg`<rect x="${Math.min(a.column, b.column) * CELL + 1.5}" y="${Math.min(a.row, b.row) * CELL + 1.5}"
    width="${columns * CELL - 3}" height="${rows * CELL - 3}" rx="8" ${paint}/>`;
}

function drawSelected(member: Member, contents: Contents): Markup {
  const paint = svg`data-selected="" fill="${INK.text}" fill-opacity=".1" stroke="${INK.text}" stroke-width="2.5"`;
  if (isSymbol(member)) {
    const { x, y, radius } = discOf(member, contents);
    return svg`<circle cx="${x}" cy="${y}" r="${radius + 4}" ${paint}/>`;
  }
  const [x, y, width, height] = boxAround(member);
  return svg`<rect x="${x + 3}" y="${y + 3}" width="${width - 6}" height="${height - 6}" rx="8" ${paint}/>`;
}

function ghostOf(): Member[] {
  const { liftedFrom, cursor, tool, anchor } = bench.value;
  if (liftedFrom) return selection.value.map((member) => shifted(member, liftedFrom, cursor));
  return tool && !anchor ? [symbolOf(tool)] : [];
}

export function drawOverlay(): Markup {
  const { cursor, anchor, liftedFrom, colour } = bench.value;
  const ghost = ghostOf();
  const features = ghost.filter((member): member is Feature => !isSymbol(member));
  const area = svg`fill="${INK.text}" fill-opacity=".07" stroke="${INK.soft}" stroke-width="1.5" stroke-dasharray="7 5"`;
  const ring = svg`data-cursor="${cursor.column},${cursor.row}" fill="none" stroke="${WALDO_INK[colour].line}" stroke-width="3"`;
  return svg`${anchor && !liftedFrom && cellsBetween(anchor, cursor, area)}${cellsBetween(cursor, cursor, ring)}
    ${selection.value.map((member) => drawSelected(member, reactor.value))}
    <g opacity="${liftedFrom ? 0.8 : 0.5}">
    ${features.map((feature) => at(centre(feature).x, centre(feature).y, drawFeature(feature.kind, null)))}
    ${drawSymbols(ghost.filter(isSymbol))}</g>`;
}
