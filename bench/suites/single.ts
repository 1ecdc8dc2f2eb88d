import { median, repeat, timePeer, timeWaldo } from '../measure.js';
import type { Figure, Findings, Suite } from '../suite.js';
import { inTurns, speedUp, type Turns } from '../turns.js';

/** The records are taken at these places in the order of length. */
const PERCENTILES = [10, 50, 90];
const RUNS_A_ROUND = 7;

export const single: Suite = {
  name: 'single',
  summary: 'waldo verify --no-precog on one record, as a process, in wall time',
  compares: true,
  run(setting): Findings {
    const { archive, peer } = setting;
    const rounds = RUNS_A_ROUND * setting.rounds;
    const records = archive.records.filter(({ bugged }) => !bugged).sort((a, b) => a.cycles - b.cycles);
    const scores: Turns<unknown> = { ours: [], theirs: [] };
    const figures = PERCENTILES.flatMap((percentile): Figure[] => {
      const { file, cycles } = records[Math.floor((records.length * percentile) / 100)];
      const args = ['verify', file, '--no-precog', '--levels', archive.levelsFolder, '--json'];
      const turns = inTurns(setting, rounds, (build) => timeWaldo(args, build));
      for (const side of ['ours', 'theirs'] as const) {
        scores[side].push(...turns[side].slice(0, 1).map(({ output }) => JSON.parse(output).score));
      }
      const wall = median(turns.ours.map((run) => run.wall));
      const peerWall = peer === null ? null : median(repeat(rounds, () => timePeer(peer, ['--json', file]).wall));
      return [
        { what: `${cycles} cycles (${percentile}th percentile)`, value: 1000 * wall, unit: 'ms' },
        ...speedUp(setting, turns, (run) => 1 / run.wall),
        ...(peerWall === null ? [] : [{ what: '  against the peer', value: peerWall / wall, unit: 'times as fast' }]),
      ];
    });
    return { figures, results: scores.ours, theirResults: setting.against ? scores.theirs : undefined };
  },
};
