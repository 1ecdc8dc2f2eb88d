import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Build } from '../builds.js';
import { median, timeWaldo } from '../measure.js';
import type { Findings, Suite } from '../suite.js';
import { inTurns, speedUp } from '../turns.js';

/** Levels that are seldom solved in the time, so that all of it goes to the planner. */
const LEVELS = ['Benzene Derivatives', 'Styrene', 'Carbon Snakes', 'Chemotherapy'];
const SECONDS = 15;

/** Evaluations for each CPU second. The run is timed, since one that has to be repeatable keeps no cache between jobs. */
function paceOn(file: string, seed: number, build: Build): number {
  const out = mkdtempSync(join(tmpdir(), 'waldo-bench-'));
  try {
    const options = ['--first', '--time', `${SECONDS}`, '--jobs', '1', '--seed', `${seed}`, '--out', out, '--json'];
    const { output, cpu } = timeWaldo(['solve', file, ...options], build, undefined, 1);
    return JSON.parse(output.trim().split('\n').at(-1) as string).evaluations / cpu;
  } finally {
    rmSync(out, { recursive: true });
  }
}

export const planner: Suite = {
  name: 'planner',
  summary: `the planner's pace on hard research levels, for ${SECONDS} s each, with a seed a round`,
  byNameOnly: true,
  compares: true,
  run(setting): Findings {
    const levels = setting.archive.levels
      .filter(({ level }) => LEVELS.includes(level.name))
      .filter((_, index) => index % setting.sample === 0);
    let runs = 0;
    const turns = inTurns(setting, setting.rounds, (build) => {
      const seed = Math.floor(runs++ / (setting.against === null ? 1 : 2));
      return Math.exp(levels.reduce((sum, { file }) => sum + Math.log(paceOn(file, seed, build)), 0) / levels.length);
    });
    return {
      figures: [
        { what: `${levels.length} levels, geometric mean`, value: median(turns.ours), unit: 'evaluations/CPU s' },
        ...speedUp(setting, turns, (pace) => pace),
      ],
      results: levels.map(({ level }) => level.name),
    };
  },
};
