import { join, relative } from 'node:path';
import { run } from '@waldo/sim';
import { expect, test } from 'vitest';
import {
  caseDesign,
  describeWithData,
  editedRecords,
  records,
  referenceCases,
  SHARED_DATA,
  tableRows,
} from '../../../test/support/shared-data.js';
import { waldo } from './support/waldo.js';

const ARCHIVE = join(SHARED_DATA, 'leaderboard');
const LEVELS = ['--levels', join(SHARED_DATA, 'levels')];

async function byRecord(command: string, paths: string[], ...args: string[]) {
  const { status, lines } = await waldo([command, ...paths, ...LEVELS, '--json', ...args]);
  return { status, reports: new Map(lines().map((line) => [relative(ARCHIVE, line.file), line])) };
}

const buggedPaths = () => records().flatMap(({ path, bugged }) => (bugged ? [join(ARCHIVE, path)] : []));

describeWithData('the leaderboard', () => {
  test.each(['auto', 'legacy'])('every record has its score under %s rules', async (rules) => {
    const { status, reports } = await byRecord('verify', [ARCHIVE], '--rules', rules);
    expect(reports.size).toBe(2534);
    for (const { path, score, bugged } of records()) {
      const expected = { ok: true, score, rules: bugged || rules === 'legacy' ? 'legacy' : 'current' };
      expect(reports.get(path), path).toMatchObject(expected);
    }
    expect(status).toBe(0);
  });

  test('the records flagged B crash under current rules', async () => {
    const { reports } = await byRecord('verify', buggedPaths(), '--rules', 'current');
    expect([...reports.values()].map(({ outcome }) => outcome)).toEqual(Array(75).fill('crash'));
  });

  test('compare finds the bug that each is known to need', async () => {
    const { reports } = await byRecord('compare', buggedPaths());
    const rows = tableRows('cases', 'legacy-bugs.tsv');
    expect(rows).toHaveLength(75);
    for (const [path, bugs] of rows) {
      const report = reports.get(path);
      expect(report.bugs, path).toContain(bugs.split(/[, ]/)[0]);
      expect(report.divergesAt, path).toBe(report.current.cycle);
    }
  });

  test('its audit finds no problem', async () => {
    const { status, lines } = await waldo(['audit', ARCHIVE, ...LEVELS, '--json']);
    expect(lines().flatMap(({ problems }) => problems)).toEqual([]);
    expect({ status, levels: lines().length }).toEqual({ status: 0, levels: 354 });
  });
});

/** The cases have SChem's verdicts, and SChem lets the accelerator take anything. This one feeds it hydrogen. */
const UNLIKE_SCHEM = { 'edited-records.jsonl.gz:1698': { outcome: 'wrong-output', cycle: 75 } };

describeWithData('the reference cases', () => {
  test.each([
    ['reference-suite', referenceCases, 107],
    ['edited-records', editedRecords, 4697],
  ])('%s agrees on outcome, score and tick', (_, cases, count) => {
    expect(cases()).toHaveLength(count);
    for (const testCase of cases()) {
      const design = caseDesign(testCase);
      const result = design.ok ? run(design.value, { maxCycles: testCase.maxCycles }) : { outcome: 'invalid' };
      const { cycles, reactors, symbols } = result.score ?? {};
      expect({ ...result, score: [cycles, reactors, symbols] }, testCase.id).toMatchObject(
        UNLIKE_SCHEM[testCase.id] ?? testCase.expect,
      );
    }
  });
});
