import type { Cell, Feature, Instruction } from '@waldo/sim';
import { featureCells } from '@waldo/sim/model';
import type { Mark } from '../replay/edits.js';
import { CELL, centre, GRID_HEIGHT, GRID_WIDTH, laneCentre } from './grid.js';
import { at, label, type Markup, svg } from './markup.js';
import { INK } from './palette.js';

export const MARK_INK: Readonly<Record<Mark['change'], string>> = { removed: '#ff9f43', added: INK.good };

/** A plus or a minus, centred on the origin. */
export function drawChangeSign(change: Mark['change']): Markup {
  return svg`<circle r="8" fill="${MARK_INK[change]}" stroke="${INK.page}" stroke-width="1.5"/>
    ${label(change === 'added' ? '+' : '−', 0, 0, { size: 15, fill: INK.page, bold: true })}`;
}

export function drawChangeBox(change: Mark['change'], x: number, y: number, width: number, height: number): Markup {
  return svg`<g data-edit="${change}"><rect x="${x}" y="${y}" width="${width}" height="${height}" rx="8"
    fill="${MARK_INK[change]}" fill-opacity=".14" stroke="${MARK_INK[change]}" stroke-width="2.2" stroke-dasharray="6 3"/>
    ${at(x + width - 1, y + 1, drawChangeSign(change))}</g>`;
}

/** As x, y, width and height. */
export function boxAround(member: Instruction | Feature): [number, number, number, number] {
  if ('colour' in member) {
    const { x, y } = laneCentre(member, member.colour);
    return [x - 23, y - 23, 46, 46];
  }
  const { x, y } = centre(member);
  return [x - 38, y - 38, featureCells(member).length * CELL - 4, CELL - 4];
}

/** Dims the whole reactor but for one cell. */
export function drawSpotlight({ column, row }: Cell): Markup {
  const square = svg`M${column * CELL} ${row * CELL}h${CELL}v${CELL}h${-CELL}z`;
  return svg`<path d="M0 0H${GRID_WIDTH}V${GRID_HEIGHT}H0z${square}" fill-rule="evenodd" fill="${INK.page}" opacity=".45"/>
    <path data-spotlight="${column},${row}" d="${square}" fill="none" stroke="${INK.text}" stroke-width="4"/>`;
}

export function drawMemberMarks(marks: readonly Mark[]): Markup {
  return svg`${marks.map(({ change, member }) => member && drawChangeBox(change, ...boxAround(member)))}`;
}
