import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median, repeat, timePeer, timeWaldo } from '../measure.js';
import type { Figure, Findings, Setting, Suite } from '../suite.js';

const MOST_MEGABYTES = 300;
const COPIES = 10;

function verify({ archive }: Setting, paths: readonly string[], jobs: number): ReturnType<typeof timeWaldo> {
  return timeWaldo(['verify', ...paths, '--levels', archive.levelsFolder, '--jobs', `${jobs}`, '--json']);
}

/** What was found for each export, without its path. */
function verdicts(output: string, expected: number): unknown[] {
  const lines = output.trim().split('\n');
  if (lines.length !== expected) throw new Error(`expected ${expected} verdicts, but got ${lines.length}`);
  return lines.map((line) => {
    const { level, outcome, score, bugs, unconfirmed } = JSON.parse(line);
    return [level, outcome, score, bugs, unconfirmed];
  });
}

/** A few very long records take most of the peer's time, so a sample says little about the target. */
function againstPeer(setting: Setting, peer: string, wholeCpu: number): Figure[] {
  const { archive, sample } = setting;
  const files = archive.records.filter((_, index) => index % sample === 0).map(({ file }) => file);
  const theirs = timePeer(peer, ['--json', ...files]).cpu;
  const ours = sample === 1 ? wholeCpu : verify(setting, files, 1).cpu;
  const target = sample === 1 && { atLeast: 200 };
  return [
    { what: `the peer on ${files.length} records, CPU time`, value: theirs, unit: 's' },
    { what: 'against the peer on those', value: theirs / ours, unit: 'times as fast', ...target },
  ];
}

export const archive: Suite = {
  name: 'archive',
  summary: 'waldo verify on the whole archive, as a process',
  run(setting): Findings {
    const { records, recordsFolder } = setting.archive;
    const pairs = repeat(setting.rounds, () => [1, 2].map((jobs) => verify(setting, [recordsFolder], jobs)));
    if (new Set(pairs.flat().map(({ output }) => output)).size > 1) throw new Error('the runs disagree');
    const cpu = median(pairs.map(([one]) => one.cpu));
    const peak = (index: number): number => Math.max(...pairs.map((pair) => pair[index].megabytes));
    const gain = median(pairs.map(([one, two]) => one.wall / two.wall));
    const figures = [
      { what: 'one job, CPU time', value: cpu, unit: 's' },
      { what: 'one job, wall time', value: median(pairs.map(([one]) => one.wall)), unit: 's' },
      { what: 'two jobs, CPU time', value: median(pairs.map(([, two]) => two.cpu)), unit: 's' },
      { what: 'one job, peak memory', value: peak(0), unit: 'MB', atMost: MOST_MEGABYTES },
      { what: 'two jobs, peak memory', value: peak(1), unit: 'MB', atMost: MOST_MEGABYTES },
      { what: 'two jobs against one', value: gain, unit: 'times as fast', atLeast: 1.7 },
      ...(setting.peer === null ? [] : againstPeer(setting, setting.peer, cpu)),
    ];
    return { figures, results: verdicts(pairs[0][0].output, records.length) };
  },
};

export const copies: Suite = {
  name: 'copies',
  summary: `waldo verify on ${COPIES} copies of the archive, once`,
  run(setting): Findings {
    const { records, recordsFolder } = setting.archive;
    const folder = mkdtempSync(join(tmpdir(), 'waldo-bench-'));
    try {
      for (let copy = 0; copy < COPIES; copy++) cpSync(recordsFolder, join(folder, `${copy}`), { recursive: true });
      const [one, two] = [1, 2].map((jobs) => verify(setting, [folder], jobs));
      if (one.output !== two.output) throw new Error('the runs disagree');
      const figures = [
        { what: 'one job, CPU time', value: one.cpu, unit: 's' },
        { what: 'two jobs, CPU time', value: two.cpu, unit: 's' },
        { what: 'one job, peak memory', value: one.megabytes, unit: 'MB', atMost: MOST_MEGABYTES },
        { what: 'two jobs, peak memory', value: two.megabytes, unit: 'MB' },
        { what: 'two jobs against one', value: one.wall / two.wall, unit: 'times as fast', atLeast: 1.7 },
      ];
      return { figures, results: verdicts(one.output, COPIES * records.length) };
    } finally {
      rmSync(folder, { recursive: true });
    }
  },
};
