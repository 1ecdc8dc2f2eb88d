// What Waldo has gained on the leaderboard, and the campaign that adds to it.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { EDIT_LIST_EXTENSION, parseEditList, redesignedReactors } from '@waldo/sim/edits';
import {
  categoriesHeld,
  categoryHolder,
  leadingMeasures,
  levelCategories,
  PSV_NAME,
  parseSolutionsPsv,
  standingName,
} from '@waldo/sim/leaderboard';
import { type Archive, loadDesign } from '../archive.js';
import { ROOT } from '../builds.js';
import { timeWaldo } from '../measure.js';
import type { Figure, Findings, Setting, Suite } from '../suite.js';

/** The campaign's parts: the seconds of each on two jobs, and its options. */
const PHASES: readonly (readonly [number, ...string[]])[] = [
  [700, '--goal', 'symbols', '--rules', 'legacy'],
  [500, '--goal', 'cycles'],
  [400, '--goal', 'symbols'],
  [190, '--goal', 'cycles', '--rules', 'legacy'],
];

/** A gain that betters what a category is named after, and not only its tie-breaks. */
interface NewRecord {
  readonly row: readonly string[];
  /** Whether little is left of a reactor of its parent's, whichever strategy changed it. */
  readonly isRedesign: boolean;
}

/** In one level's folder, which has each gain both as an edit list and as an export. */
function recordsIn(archive: Archive, folder: string): NewRecord[] {
  const files = readdirSync(folder).filter((name) => name.endsWith(EDIT_LIST_EXTENSION));
  const gains = files.flatMap((name) => {
    const list = parseEditList(readFileSync(join(folder, name), 'utf8'));
    return list.ok && list.value.standing ? { ...list.value, ...list.value.standing, name } : [];
  });
  const archived = archive.levels.find(({ subfolder }) => gains.some(({ parent }) => dirname(parent) === subfolder));
  if (archived === undefined) return [];
  const lines = parseSolutionsPsv(readFileSync(join(archive.recordsFolder, archived.subfolder, PSV_NAME), 'utf8'));
  const known = lines.flatMap((line) => (line.ok ? line.value : []));
  return gains.flatMap((gain) => {
    const bettered = categoriesHeld(gain, [...known, ...gains], levelCategories(archived.level, known)).flatMap(
      (category) => {
        const holder = categoryHolder(known, category);
        const isBetter = leadingMeasures(category).some((measure) => gain.score[measure] !== holder?.score[measure]);
        return isBetter ? { category, holder } : [];
      },
    );
    if (bettered.length === 0) return [];
    const design = loadDesign(join(folder, gain.name.replace(EDIT_LIST_EXTENSION, '.txt')), archived.level);
    const isRedesign = redesignedReactors(gain.edits, design).length > 0;
    const old = new Set(bettered.map(({ holder }) => (holder === null ? 'none' : standingName(holder))));
    const categories = bettered.map(({ category }) => category).join(' ');
    const cells = [standingName(gain), [...old].join(', '), design.solution.author, isRedesign ? 'new design' : ''];
    return { row: [archived.level.name, categories, ...cells], isRedesign };
  });
}

/** Rebuilds the gains in a folder, has `work` add to them, and counts. Each record is printed on a line. */
function withGains({ archive, out }: Setting, work: (folder: string) => Figure[]): Findings {
  const folder = out ?? mkdtempSync(join(tmpdir(), 'waldo-bench-'));
  const stored = join(ROOT, 'solutions', 'gains');
  try {
    timeWaldo(['apply', stored, '--archive', archive.recordsFolder, '--levels', archive.levelsFolder, '--out', folder]);
    cpSync(stored, folder, { recursive: true, force: false, filter: (path) => basename(path) !== 'README.md' });
    const figures = work(folder);
    const levels = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
    const records = levels.flatMap(({ name }) => recordsIn(archive, join(folder, name)));
    for (const { row } of records) console.error(`  ${row.join('\t')}`);
    const redesigns = records.filter(({ isRedesign }) => isRedesign);
    figures.push(
      { what: 'records in a leading measure', value: records.length, unit: '', atLeast: 100 },
      { what: 'of those, new designs', value: redesigns.length, unit: '', atLeast: 15 },
    );
    return { figures, results: null };
  } finally {
    if (out === null) rmSync(folder, { recursive: true });
  }
}

export const gains: Suite = {
  name: 'gains',
  summary: 'the records among solutions/gains, which its README lists',
  byNameOnly: true,
  run: (setting): Findings => withGains(setting, () => []),
};

export const campaign: Suite = {
  name: 'campaign',
  summary: 'waldo optimize on the whole archive and its gains, for 60 CPU-minutes; --out keeps the finds',
  byNameOnly: true,
  run: (setting): Findings =>
    withGains(setting, (folder) => {
      const { recordsFolder, levelsFolder } = setting.archive;
      const common = ['optimize', '.', '--levels', levelsFolder, '--out', folder, '--jobs', '2', '--resume'];
      const runs = PHASES.map(([seconds, ...options]) =>
        timeWaldo([...common, '--time', `${seconds / setting.sample}`, ...options], undefined, recordsFolder),
      );
      return [{ what: 'CPU time', value: runs.reduce((sum, { cpu }) => sum + cpu, 0) / 60, unit: 'minutes' }];
    }),
};
