// `waldo solve` on generated levels, which have no records.
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Standing } from '@waldo/search';
import type { Build } from '../builds.js';
import { geometricMean } from '../measure.js';
import { timeSearch } from '../optimize.js';
import { type Figure, type Findings, type Suite, sampled } from '../suite.js';

/** Infinity if it finds nothing that is free of precognition. */
function fewestCycles(level: string, seconds: number, build?: Build): number {
  const args = ['solve', level, '--jobs', '1', '--time', `${seconds}`];
  const { frontier } = timeSearch<{ frontier: Standing[] }>(args, build, 1);
  const cycles = Math.min(...frontier.filter(({ flags }) => !flags.precognitive).map(({ score }) => score.cycles));
  console.error(`  ${basename(level, '.json')}, ${build?.name ?? 'this build'}: ${cycles} cycles`);
  return cycles;
}

export const fresh: Suite = {
  name: 'fresh',
  summary: 'waldo solve on 30 generated levels for 15 seconds each, and on Halide Roulette for 30',
  byNameOnly: true,
  run(setting): Findings {
    const { archive, against } = setting;
    const folder = join(archive.data, 'fresh');
    const levels = sampled(readdirSync(folder).sort(), setting).map((name) => join(folder, name));
    const ours = levels.map((level) => fewestCycles(level, 15));
    const solved = (what: string, all: readonly number[]): Figure => ({
      what,
      value: all.filter(Number.isFinite).length,
      unit: `of ${all.length}`,
    });
    const halides = fewestCycles(join(archive.data, 'cases', 'defaults', 'halide-roulette.json'), 30);
    const figures: Figure[] = [
      { what: 'Halide Roulette', value: halides, unit: 'cycles', atMost: 300 },
      { ...solved('solved', ours), atLeast: 0.9 * levels.length },
    ];
    if (against !== null) {
      const theirs = levels.map((level) => fewestCycles(level, 15, against));
      const ratios = ours.flatMap((own, index) => (own + theirs[index] < Infinity ? own / theirs[index] : []));
      figures.push(solved('  by the other build', theirs), {
        what: '  cycles, where both solve',
        value: geometricMean(ratios),
        unit: 'of theirs',
        atMost: 0.75,
      });
    }
    return { figures, results: null };
  },
};
