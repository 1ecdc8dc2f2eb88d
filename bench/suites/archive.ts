import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Build } from '../builds.js';
import { median, repeat, timePeer, timeWaldo } from '../measure.js';
import type { Figure, Findings, Setting, Suite } from '../suite.js';
import { inTurns, speedUp } from '../turns.js';

const MOST_MEGABYTES = 300;
const COPIES = 10;

function verify(
  { archive }: Setting,
  paths: readonly string[],
  jobs: number,
  build?: Build,
): ReturnType<typeof timeWaldo> {
  const options = ['--no-precog', '--levels', archive.levelsFolder, '--jobs', `${jobs}`, '--json'];
  return timeWaldo(['verify', ...paths, ...options], build);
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

/** A few very long records take most of the peer's time, so a sample says little about the whole. */
function againstPeer(setting: Setting, peer: string, wholeCpu: number): Figure[] {
  const { archive, sample } = setting;
  const files = archive.records.filter((_, index) => index % sample === 0).map(({ file }) => file);
  const theirs = timePeer(peer, ['--json', ...files]).cpu;
  const ours = sample === 1 ? wholeCpu : verify(setting, files, 1).cpu;
  return [
    { what: `the peer on ${files.length} records, CPU time`, value: theirs, unit: 's' },
    { what: 'against the peer on those', value: theirs / ours, unit: 'times as fast' },
  ];
}

export const archive: Suite = {
  name: 'archive',
  summary: 'waldo verify --no-precog on the whole archive, as a process',
  compares: true,
  run(setting): Findings {
    const { records, recordsFolder } = setting.archive;
    const turns = inTurns(setting, setting.rounds, (build) => verify(setting, [recordsFolder], 1, build));
    const [one, two] = [turns.ours, repeat(setting.rounds, () => verify(setting, [recordsFolder], 2))];
    if (new Set([...one, ...two].map(({ output }) => output)).size > 1) throw new Error('the runs disagree');
    const cpu = median(one.map((run) => run.cpu));
    const wall = (runs: typeof one): number => median(runs.map((run) => run.wall));
    const peak = (runs: typeof one): number => Math.max(...runs.map((run) => run.megabytes));
    const figures = [
      { what: 'one job, CPU time', value: cpu, unit: 's' },
      ...speedUp(setting, turns, (run) => 1 / run.cpu),
      { what: 'one job, wall time', value: wall(one), unit: 's' },
      { what: 'two jobs, CPU time', value: median(two.map((run) => run.cpu)), unit: 's' },
      { what: 'one job, peak memory', value: peak(one), unit: 'MB', atMost: MOST_MEGABYTES },
      { what: 'two jobs, peak memory', value: peak(two), unit: 'MB', atMost: MOST_MEGABYTES },
      { what: 'two jobs against one', value: wall(one) / wall(two), unit: 'times as fast' },
      ...(setting.peer === null ? [] : againstPeer(setting, setting.peer, cpu)),
    ];
    const [results, theirResults] = [one[0], turns.theirs[0]].map((run) => run && verdicts(run.output, records.length));
    return { figures, results, theirResults };
  },
};

export const copies: Suite = {
  name: 'copies',
  summary: `waldo verify --no-precog on ${COPIES} copies of the archive, once`,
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
        { what: 'two jobs against one', value: one.wall / two.wall, unit: 'times as fast' },
      ];
      return { figures, results: verdicts(one.output, COPIES * records.length) };
    } finally {
      rmSync(folder, { recursive: true });
    }
  },
};
