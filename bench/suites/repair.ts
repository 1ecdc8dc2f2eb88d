// How often `repair` mends everyday solutions that have been damaged, and the records that need a legacy bug.
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { repair } from '@waldo/search';
import { Rng } from '@waldo/search/internal';
import { type Design, run } from '@waldo/sim';
import { loadDesign } from '../archive.js';
import { broken } from '../damage.js';
import type { Figure, Findings, Setting, Suite } from '../suite.js';

interface Case {
  readonly name: string;
  readonly design: Design;
}

/** The share of the cases that complete under current rules after so many seconds on this thread, within so many edits. */
async function mended(cases: readonly Case[], seconds: number, mostEdits = Infinity): Promise<number> {
  let count = 0;
  for (const { name, design } of cases) {
    const { status, repair: found } = await repair(design, { seconds });
    if (found !== null && run(found.design).outcome !== 'complete') throw new Error(`the repair of ${name} fails`);
    if (found !== null && found.edits.length <= mostEdits) count++;
    console.error(`  ${name}: ${status}${found ? `, ${found.edits.length} edits` : ''}`);
  }
  return (100 * count) / cases.length;
}

/** Each everyday solution, damaged anew for each round. */
function damaged({ archive, rounds, sample }: Setting, symbols: number): Case[] {
  return archive.levels
    .map(({ level, file }) => ({ level, file: join(archive.data, 'ordinary', `${basename(file, '.puzzle')}.txt`) }))
    .filter(({ file }) => existsSync(file))
    .filter((_, index) => index % sample === 0)
    .flatMap(({ level, file }) =>
      Array.from({ length: rounds }, (_, round) => `${basename(file, '.txt')}, seed ${round}`).flatMap((name) => {
        const design = broken(loadDesign(file, level), symbols, new Rng(name));
        return design === null ? [] : { name, design };
      }),
    );
}

export const mending: Suite = {
  name: 'repair',
  summary: "everyday players' solutions with symbols deleted or moved, repaired on one core",
  byNameOnly: true,
  async run(setting): Promise<Findings> {
    const row = async (symbols: number, edits: number, atLeast: number): Promise<Figure> => {
      const cases = damaged(setting, symbols);
      const what = `${cases.length} with ${symbols} damaged, 10 s, within ${edits} edits`;
      return { what, value: await mended(cases, 10, edits), unit: '%', atLeast };
    };
    return { figures: [await row(1, 3, 95), await row(3, 7, 65)], results: null };
  },
};

export const unbugging: Suite = {
  name: 'repair-bugged',
  summary: 'the bugged records, repaired or rebuilt on one core',
  byNameOnly: true,
  async run({ archive, sample }): Promise<Findings> {
    const cases = archive.records
      .filter(({ bugged }) => bugged)
      .filter((_, index) => index % sample === 0)
      .map(({ file, design }) => ({ name: `${design.level.name}, ${basename(file, '.txt')}`, design }));
    const what = `${cases.length} running under current rules, 30 s`;
    return { figures: [{ what, value: await mended(cases, 30), unit: '%', atLeast: 40 }], results: null };
  },
};
