import { median, repeat, timePeer, timeWaldo } from '../measure.js';
import type { Figure, Findings, Suite } from '../suite.js';

/** The records are taken at these places in the order of length. */
const PERCENTILES = [10, 50, 90];

export const single: Suite = {
  name: 'single',
  summary: 'waldo verify on one record, as a process, in wall time',
  run({ archive, peer, rounds }): Findings {
    const records = archive.records.filter(({ bugged }) => !bugged).sort((a, b) => a.cycles - b.cycles);
    const results: unknown[] = [];
    const figures = PERCENTILES.flatMap((percentile): Figure[] => {
      const { file, cycles } = records[Math.floor((records.length * percentile) / 100)];
      const runs = repeat(3 * rounds, () => ({
        ours: timeWaldo(['verify', file, '--levels', archive.levelsFolder, '--json']),
        theirs: peer === null ? Number.NaN : timePeer(peer, ['--json', file]).wall,
      }));
      results.push(JSON.parse(runs[0].ours.output).score);
      const what = `${cycles} cycles (${percentile}th percentile)`;
      const time = { what, value: 1000 * median(runs.map(({ ours }) => ours.wall)), unit: 'ms' };
      const gain = median(runs.map(({ ours, theirs }) => theirs / ours.wall));
      const against = { what: '  against the peer', value: gain, unit: 'times as fast', atLeast: 3 };
      return peer === null ? [time] : [time, against];
    });
    return { figures, results };
  },
};
