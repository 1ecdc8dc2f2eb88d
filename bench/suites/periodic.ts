import { isRandomLevel } from '@waldo/sim';
import type { ArchivedLevel } from '../archive.js';
import { median } from '../measure.js';
import { runOptimize } from '../optimize.js';
import type { Findings, Suite } from '../suite.js';
import { inTurns, speedUp } from '../turns.js';

const LEAST_ATOMS = 10;
/** One such level in so many is taken, and gets so many evaluations. */
const SPACING = 12;
const EVALUATIONS = 600_000;

function hasLargeProduct({ level, records }: ArchivedLevel): boolean {
  if (level.kind !== 'research' || isRandomLevel(level)) return false;
  const wanted = records[0].design.buildings.flatMap(({ spec }) => (spec.role === 'output' ? (spec.target ?? []) : []));
  return wanted.some(({ molecule }) => molecule.atoms.length >= LEAST_ATOMS);
}

/** The record with most cycles, which leaves a redesign most to gain. */
function slowestRecord({ records }: ArchivedLevel): string {
  return records.filter(({ bugged }) => !bugged).sort((a, b) => b.cycles - a.cycles)[0].file;
}

export const periodic: Suite = {
  name: 'periodic',
  summary: `the periodic beam's states a second, on products of ${LEAST_ATOMS} or more atoms, with a seed a round`,
  byNameOnly: true,
  compares: true,
  run(setting): Findings {
    const { archive, rounds, sample, evals } = setting;
    const levels = archive.levels.filter(hasLargeProduct).filter((_, index) => index % (SPACING * sample) === 0);
    const options = ['--strategy', 'redesign', '--goal', 'cycles', '--jobs', '1', '--evals', `${evals ?? EVALUATIONS}`];
    let runs = 0;
    const turns = inTurns(setting, rounds, (build) => {
      const seed = Math.floor(runs++ / (setting.against === null ? 1 : 2));
      const each = levels.map((level) =>
        runOptimize(archive, [slowestRecord(level), ...options, '--seed', `${seed}`], build),
      );
      const logs = each.reduce((sum, { candidates, cpu }) => sum + Math.log(candidates / cpu), 0);
      return { pace: Math.exp(logs / each.length), states: each.map(({ candidates }) => candidates) };
    });
    const value = median(turns.ours.map(({ pace }) => pace));
    return {
      figures: [
        { what: `${levels.length} levels, geometric mean`, value, unit: 'states/CPU s' },
        ...speedUp(setting, turns, ({ pace }) => pace),
      ],
      results: turns.ours.map(({ states }) => states),
    };
  },
};
