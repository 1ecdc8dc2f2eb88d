import type { Building, Design, Molecule, RunResult, View } from '@waldo/sim';
import { suppliedMolecules } from '@waldo/sim/model';
import { buildingName, exhibits, formulaOf, percent } from '@waldo/sim/text';
import { type Mismatch, mismatchesOf } from '../replay/mismatch.js';
import { at, label, type Markup, svg } from './markup.js';
import { drawAssortment } from './molecules.js';
import { INK } from './palette.js';

export interface Specimen {
  readonly molecule: Molecule;
  readonly note?: string;
  readonly marked?: Mismatch;
}

/** What stands beside a zone: where its molecules come from, or where they go. */
export interface Card {
  readonly side: 'in' | 'out';
  readonly letter: string;
  readonly title: string;
  readonly specimens: readonly Specimen[];
  readonly footer: string;
  readonly quota?: { readonly count: number; readonly quota: number };
  readonly atFault?: boolean;
}

/** The sign of a superlaser's third inlet. Few fonts have it, so it is drawn. */
const DISCHARGE = '↯';

/** The most kinds of molecule that fit one card. */
const MOST_SPECIMENS = 12;

/** The molecules that a building emits or asks for, as the level defines them. */
export function specimensOf({ spec }: Building): Specimen[] {
  if (spec.role === 'reactor') return [];
  if (spec.role !== 'input') return exhibits(spec).map(({ molecule }) => ({ molecule }));
  const { supply } = spec;
  if (supply.kind === 'programme') {
    const listed = suppliedMolecules(supply);
    const kinds = new Map(listed.map((molecule) => [JSON.stringify(molecule.atoms), { molecule }]));
    return [...kinds.values()].slice(0, MOST_SPECIMENS);
  }
  const contents = supply.contents.filter(({ count }) => count > 0);
  const total = contents.reduce((sum, { count }) => sum + count, 0);
  return contents.slice(0, MOST_SPECIMENS).map(({ molecule, count }) => ({
    molecule,
    note: contents.length > 1 ? percent(count / total) : undefined,
  }));
}

function titleOf(specimens: readonly Specimen[], otherwise: string): string {
  return specimens.length === 1 ? specimens[0].molecule.name || formulaOf(specimens[0].molecule) : otherwise;
}

function contentsOf(cells: readonly (Molecule | null)[]): Molecule[] {
  return cells.filter((cell) => cell !== null);
}

function inletCard(design: Design, view: View, building: number, inlet: number, letter: string): Card {
  for (const [index, source] of design.buildings.entries()) {
    const outlet = source.pipes.findIndex(({ to }) => to?.building === building && to.inlet === inlet);
    if (outlet < 0) continue;
    const cells = view.buildings[index].pipes[outlet];
    const queue = contentsOf(cells);
    const next = queue.at(-1);
    const supplied = source.spec.role === 'input' ? specimensOf(source) : [];
    const predictable = design.level.kind === 'research' && (supplied.length === 1 || !next);
    const load = cells.length > 1 ? ` · ${queue.length} in pipe` : '';
    return {
      side: 'in',
      letter,
      title: titleOf(supplied, supplied.length > 1 ? 'Mixed input' : `From ${buildingName(design, index)}`),
      specimens: supplied.length > 0 || !next ? supplied : [{ molecule: next }],
      footer: predictable ? '' : next ? `Next: ${formulaOf(next)}${load}` : 'The pipe is empty',
    };
  }
  return { side: 'in', letter, title: 'No input', specimens: [], footer: '' };
}

export function refusedBy(ending: RunResult | null, { x, y }: Building): Molecule | null {
  const here = ending?.outcome === 'wrong-output' && ending.building.x === x && ending.building.y === y;
  return here ? ending.received : null;
}

function outletCard(design: Design, view: View, ending: RunResult | null, building: number, outlet: number): Card {
  const { to } = design.buildings[building].pipes[outlet];
  const cells = view.buildings[building].pipes[outlet];
  const queue = contentsOf(cells);
  const card: Card = {
    side: 'out',
    letter: outlet === 0 ? 'ψ' : 'ω',
    title: to ? `To ${buildingName(design, to.building)}` : 'Leads nowhere',
    specimens: queue.slice(0, 1).map((molecule) => ({ molecule })),
    footer: `${queue.length} of ${cells.length} in pipe`,
  };
  if (!to) return card;
  const destination = design.buildings[to.building];
  const { role } = destination.spec;
  const wanted =
    role === 'missile' || role === 'accelerator' ? [specimensOf(destination)[to.inlet]] : specimensOf(destination);
  const received = refusedBy(ending, destination);
  if (received) {
    const [lacking, excess] = wanted.length === 1 ? mismatchesOf(wanted[0].molecule, received) : [];
    const specimens = [
      ...wanted.map(({ molecule }) => ({ molecule, note: 'wanted', marked: lacking })),
      { molecule: received, note: 'got', marked: excess },
    ];
    return { ...card, title: 'Wrong molecule', specimens, footer: '', atFault: true };
  }
  if (wanted.length === 0) return role === 'output' ? { ...card, title: 'Not used', specimens: [], footer: '' } : card;
  const quota = view.buildings[to.building].quotas[to.inlet];
  return { ...card, title: titleOf(wanted, card.title), specimens: wanted, quota };
}

export function zoneCards(design: Design, view: View, ending: RunResult | null, building: number): Card[] {
  const { spec, pipes } = design.buildings[building];
  return [
    ...['α', 'β', DISCHARGE]
      .slice(0, spec.inPipes)
      .map((letter, inlet) => inletCard(design, view, building, inlet, letter)),
    ...pipes.map((_, outlet) => outletCard(design, view, ending, building, outlet)),
  ];
}

/** A count over a bar, centred on the origin. */
export function drawQuota({ count, quota }: NonNullable<Card['quota']>, width: number, size: number): Markup {
  const met = count >= quota;
  const text = quota > 0 && Number.isFinite(quota) ? `${count} / ${quota}` : String(count);
  const bar = (share: number, fill: string): Markup =>
    svg`<rect x="${-width / 2}" y="${size * 0.62}" width="${width * share}" height="5" rx="2.5" fill="${fill}"/>`;
  return svg`<g data-count="${count}">${label(text, 0, 0, { size, fill: met ? INK.good : INK.text, bold: true })}
    ${bar(1, INK.grid)}${bar(met ? 1 : count / quota, met ? INK.good : INK.output)}</g>`;
}

export function drawCard(card: Card, width: number, height: number): Markup {
  const ink = card.atFault ? INK.fault : card.side === 'in' ? INK.input : INK.output;
  const middle = width / 2;
  const letter =
    card.letter === DISCHARGE
      ? svg`<path d="M22 10l-9 13h5l-2 9l9 -13h-5Z" fill="${ink}"/>`
      : label(card.letter, 19, 19, { size: 22, fill: ink, bold: true });
  return svg`<rect width="${width}" height="${height}" rx="10" fill="${INK.card}"
    stroke="${card.atFault ? ink : INK.grid}" stroke-width="1.5"/>
    <title>${card.title}</title>
    ${letter}
    ${label(card.title, 36, 21, { size: 13.5, fill: INK.text, anchor: 'start', room: width - 36 })}
    ${at(middle, height / 2, drawAssortment(card.specimens, width - 20, height - 80))}
    ${
      card.quota
        ? at(middle, height - 28, drawQuota(card.quota, width - 28, 17))
        : label(card.footer, middle, height - 19, { size: 13, fill: INK.soft, room: width })
    }`;
}
