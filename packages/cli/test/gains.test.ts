import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { run } from '@waldo/sim';
import { covers, parseSolutionsPsv, standingName } from '@waldo/sim/leaderboard';
import { expect, test } from 'vitest';
import { describeWithData, recordDesign, records, SHARED_DATA, unwrap } from '../../../test/support/shared-data.js';
import { writeAtomically } from '../src/files/write.js';
import { EXAMPLES, folderWith, waldo } from './support/waldo.js';

const GAINS = join(EXAMPLES, '..', 'gains');
const ARCHIVE = join(SHARED_DATA, 'leaderboard');
const files = readdirSync(GAINS, { recursive: true, encoding: 'utf8' });
const lists = files.filter((file) => file.endsWith('.edits')).map((file) => join(GAINS, file));

/** Every export and every line of `solutions.psv` in a level's folder. */
function knownIn(folder: string) {
  const exports = records().filter(({ path }) => dirname(path) === folder);
  const lines = parseSolutionsPsv(readFileSync(join(ARCHIVE, folder, 'solutions.psv'), 'utf8'));
  return [...exports.map(({ score, ...flags }) => ({ score, flags })), ...lines.map(unwrap)];
}

/** What is wrong with a line of `waldo apply --json`. */
function faultsOf(gain): string[] {
  if (!gain.ok) return [gain.message];
  const parent = records().find(({ path }) => path === gain.parent);
  if (!parent) return [`${gain.parent} is not a path in the archive`];
  const inherited = () => run(recordDesign(parent), { rules: parent.bugged ? 'legacy' : 'current' }).unconfirmed;
  const doubts = gain.unconfirmed.filter((rule) => !inherited().includes(rule));
  if (doubts.length > 0) return [`it rests on ${doubts}`];
  const covering = knownIn(dirname(gain.parent)).filter((known) => covers(known, gain));
  return covering.map((known) => `the archive has ${standingName(known)}`);
}

describeWithData('every gain', () => {
  test('rebuilds, is new to the archive, and is added to a copy of it that then passes the audit', async () => {
    const setting = { env: { WALDO_LEVELS: join(SHARED_DATA, 'levels') } };
    const [rebuilt, copy] = [folderWith(), folderWith()];
    const applied = await waldo(['apply', GAINS, '--archive', ARCHIVE, '--out', rebuilt, '--json'], setting);
    const gains = applied.lines();
    expect(applied.stderr).toBe('');
    expect(gains.map(({ file }) => file).sort()).toEqual(lists.sort());
    expect(gains.flatMap((gain) => faultsOf(gain).map((fault) => `${gain.file}: ${fault}`))).toEqual([]);
    expect(readdirSync(rebuilt)).toHaveLength(new Set(gains.map(({ parent }) => dirname(parent))).size);

    // The shared archive is read-only, and a plain copy would be too.
    for (const file of readdirSync(ARCHIVE, { recursive: true, encoding: 'utf8' })) {
      if (statSync(join(ARCHIVE, file)).isFile()) writeAtomically(join(copy, file), readFileSync(join(ARCHIVE, file)));
    }
    // Adding checks both flags.
    const { lines, stderr } = await waldo(['add', rebuilt, '--to', copy, '--json'], setting);
    const added = lines();
    // A P that stays undecided takes nothing from anyone. A missing one might.
    expect(stderr).not.toContain('counts as not precognitive');
    expect(added.filter(({ status }) => status !== 'added')).toEqual([]);
    expect(added).toHaveLength(gains.length);
    expect(await waldo(['audit', copy], setting)).toMatchObject({ status: 0, stderr: '' });
  });
});
