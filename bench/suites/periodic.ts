import { isRandomLevel } from '@waldo/sim';
import type { ArchivedLevel } from '../archive.js';
import { keptIn, withReleasedCollection } from '../collection.js';
import { median } from '../measure.js';
import { runOptimize } from '../optimize.js';
import type { Findings, Suite } from '../suite.js';
import { inTurns, speedUp } from '../turns.js';

const LEAST_ATOMS = 10;
/** One such level in so many is taken, and gets so many evaluations. */
const SPACING = 6;
const EVALUATIONS = 600_000;

function hasLargeProduct({ level, records }: ArchivedLevel): boolean {
  if (level.kind !== 'research' || isRandomLevel(level)) return false;
  const wanted = records[0].design.buildings.flatMap(({ spec }) => (spec.role === 'output' ? (spec.target ?? []) : []));
  return wanted.some(({ molecule }) => molecule.atoms.length >= LEAST_ATOMS);
}

/** Waldo's own solution with most cycles, which leaves a redesign most to gain. None if it has not solved the level. */
function slowestSolution(level: ArchivedLevel, collection: string): string[] {
  const plain = keptIn(collection, level).filter(({ flags }) => !flags.bugged && !flags.precognitive);
  return plain.slice(-1).map(({ file }) => file);
}

export const periodic: Suite = {
  name: 'periodic',
  summary: `the periodic beam's states a second, on products of ${LEAST_ATOMS} or more atoms, with a seed a round`,
  byNameOnly: true,
  compares: true,
  run: (setting): Findings =>
    withReleasedCollection((collection) => {
      const { archive, rounds, sample, evals } = setting;
      const all = archive.levels.filter(hasLargeProduct).flatMap((level) => slowestSolution(level, collection));
      const starts = all.filter((_, index) => index % (SPACING * sample) === 0);
      const options = [
        '--strategy',
        'redesign',
        '--goal',
        'cycles',
        '--jobs',
        '1',
        '--evals',
        `${evals ?? EVALUATIONS}`,
      ];
      let runs = 0;
      const turns = inTurns(setting, rounds, (build) => {
        const seed = Math.floor(runs++ / (setting.against === null ? 1 : 2));
        const each = starts.map((file) => runOptimize(archive, [file, ...options, '--seed', `${seed}`], build));
        // The count includes the candidates of the short walk that follows each new design.
        const logs = each.reduce((sum, { candidates, cpu }) => sum + Math.log(candidates / cpu), 0);
        return { pace: Math.exp(logs / each.length), states: each.map(({ candidates }) => candidates) };
      });
      const value = median(turns.ours.map(({ pace }) => pace));
      return {
        figures: [
          { what: `${starts.length} levels, geometric mean`, value, unit: 'states/CPU s' },
          ...speedUp(setting, turns, ({ pace }) => pace),
        ],
        results: turns.ours.map(({ states }) => states),
      };
    }),
};
