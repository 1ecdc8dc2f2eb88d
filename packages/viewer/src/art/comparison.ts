// A wrong output beside the molecule that was wanted, large, with what differs marked.
import type { RunResult } from '@waldo/sim';
import { formulaOf } from '@waldo/sim/text';
import { mismatchesOf } from '../replay/mismatch.js';
import { at, label, type Markup, svg } from './markup.js';
import { drawFitted } from './molecules.js';
import { INK } from './palette.js';

const [WIDTH, HEIGHT] = [440, 300];
/** A zone's card has room for a molecule of this many atoms. */
const MOST_ATOMS_ON_CARD = 2;

/** Centred on the origin. `room` is the width that it may take; the two stand side by side if they can. */
export function drawComparison(ending: RunResult | null, room: number): Markup {
  if (ending?.outcome !== 'wrong-output' || ending.expected.length === 0) return svg``;
  const { received } = ending;
  const faults = (each: typeof received): number =>
    mismatchesOf(each, received).reduce((sum, { atoms, bonds }) => sum + atoms.length + bonds.length, 0);
  const [wanted] = ending.expected.toSorted((a, b) => faults(a) - faults(b));
  const pair = [wanted, received];
  if (pair.every(({ atoms }) => atoms.length <= MOST_ATOMS_ON_CARD)) return svg``;
  const mismatches = mismatchesOf(wanted, received);
  const halves = pair.map((molecule, side) => {
    const [x, y] = room >= 2 * WIDTH ? [(side - 0.5) * WIDTH, 0] : [0, (side - 0.5) * HEIGHT];
    const title = `${['Wanted', 'Got'][side]}: ${formulaOf(molecule)}`;
    return at(
      x,
      y,
      svg`<rect x="${-WIDTH / 2}" y="${-HEIGHT / 2}" width="${WIDTH}" height="${HEIGHT}" rx="12" fill="${INK.card}"
        stroke="${INK.fault}" stroke-width="2"/>`,
      label(title, 18 - WIDTH / 2, 24 - HEIGHT / 2, {
        size: 18,
        fill: INK.text,
        bold: true,
        anchor: 'start',
        room: WIDTH,
      }),
      at(0, 16, drawFitted(molecule, WIDTH - 40, HEIGHT - 60, 66, mismatches[side])),
    );
  });
  return svg`<g data-comparison="" pointer-events="none">${halves}</g>`;
}
