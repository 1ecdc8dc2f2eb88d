import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { example, folderWith, headed, levelCode, waldo } from './support/waldo.js';

const FAST = example('pinch-of-salt/79-1-20.txt');
const SMALL = example('pinch-of-salt/155-1-10.txt');
const POOR = example('pinch-of-salt/266-1-23.txt');
const PSV = '79/1/20|Waldo|||C,CNB\n155/1/10|Waldo|||S,SNB\n';
const SOUND = { '79-1-20.txt': FAST, '155-1-10.txt': SMALL, 'solutions.psv': PSV };

/** An archive of one level. A change to null removes the file. */
function archive(changes = {}) {
  const files = Object.entries({ ...SOUND, ...changes }).filter(([, text]) => text !== null);
  return folderWith(Object.fromEntries(files.map(([name, text]) => [`salt/${name}`, text])));
}

describe('audit', () => {
  test('a sound archive passes', async () => {
    expect(await waldo(['audit', archive()])).toMatchObject({
      status: 0,
      stdout: 'Audited 2 exports and 2 entries on 1 level: no problems.\n',
    });
  });

  test.each([
    ['verify', /invalid/, { '79-1-20.txt': FAST.replace('instr-start', 'instr-stop') }],
    ['verify', /holds no export/, { '79-1-20.txt': '' }],
    ['file-name', /name says 79-1-20, but the header 155-1-10/, { '79-1-20.txt': SMALL }],
    [
      'file-name',
      /name has no flag, but the header has P/,
      { '79-1-20.txt': headed(FAST, 'Pinch of Salt,Waldo,79-1-20,/P') },
    ],
    ['file-name', /not cycles-reactors-symbols/, { 'best.txt': FAST }],
    ['file-name', /several exports/, { '79-1-20.txt': FAST + FAST }],
    ['level', /mixes exports of 2 levels/, { '134-1-10.txt': example('iodine-pairs/134-1-10.txt') }],
    ['psv', /missing/, { 'solutions.psv': null }],
    ['psv', /line 3: expected 5 fields/, { 'solutions.psv': `${PSV}oops` }],
    ['psv', /already on line 1/, { 'solutions.psv': `${PSV}79/1/20|Waldo|||` }],
    ['psv', /has no export/, { '79-1-20.txt': null }],
    ['psv', /has no export/, { '79-1-20.txt': null, '155-1-10.txt': null }],
    ['psv', /no line in solutions.psv/, { '266-1-23.txt': POOR }],
    ['psv', /marked "video", but has an export/, { 'solutions.psv': PSV.replace('|||', '|link|video|') }],
    [
      'order',
      /line 2: 79-1-20 belongs before 155-1-10/,
      {
        'solutions.psv': PSV.split(/(?<=\n)/)
          .reverse()
          .join(''),
      },
    ],
    ['dominated', /266-1-23 is dominated/, { '266-1-23.txt': POOR, 'solutions.psv': `${PSV}266/1/23|Waldo|||` }],
    [
      'category',
      /S belongs to 155-1-10, but is given to 79-1-20/,
      { 'solutions.psv': PSV.replace('S,', '').replace('C,', 'C,S,') },
    ],
    ['category', /CNB belongs to 79-1-20, but is given to nobody/, { 'solutions.psv': PSV.replace(',CNB', '') }],
    ['category', /RC has no holder/, { 'solutions.psv': PSV.replace('C,', 'C,RC,') }],
  ])('%s: %s', async (check, message, changes) => {
    const { status, lines } = await waldo(['audit', archive(changes), '--json']);
    expect(status).toBe(1);
    expect(lines()[0].problems).toContainEqual(
      expect.objectContaining({ check, message: expect.stringMatching(message) }),
    );
  });

  test('an alias and a beaten video are no faults', async () => {
    const psv = `${PSV.replace('Waldo', 'Alias')}300/1/30|Waldo|link|video|`;
    const { status, lines } = await waldo(['audit', archive({ 'solutions.psv': psv }), '--json']);
    expect(status).toBe(0);
    expect(lines()).toMatchObject([{ problems: [], notes: [{ check: 'author' }] }]);
  });
});

describe('frontier', () => {
  test('keeps what is not dominated, by its real score, with videos from the list', async () => {
    const path = archive({
      'poor.txt': POOR,
      'boast.txt': POOR.replace('266-1-23', '1-1-1'),
      'solutions.psv': `${PSV}70/1/40/B|Waldo|link|video|`,
    });
    const { stdout } = await waldo(['frontier', 'salt', '--csv'], { cwd: path });
    expect(stdout.trim().split('\n')).toEqual([
      'level,id,cycles,reactors,symbols,flags,author,categories,file',
      'Pinch of Salt,,70,1,40,B,Waldo,C,salt/solutions.psv',
      'Pinch of Salt,,79,1,20,,Waldo,CNB,salt/79-1-20.txt',
      'Pinch of Salt,,155,1,10,,Waldo,S SNB,salt/155-1-10.txt',
    ]);
  });

  test('a solution that needs a bug competes as B, flagged or not, and one that fails is left out', async () => {
    const unflagged = example('small-change/137-1-16-B.txt').replace(/,\/B.*/, '');
    const input = `${unflagged}${example('small-change/266-1-18.txt')}SOLUTION:Small Change,Waldo,1-1-0`;
    const { status, lines } = await waldo(['frontier', '--json'], { input });
    expect(status).toBe(1);
    expect(lines()[0].frontier).toMatchObject([
      { flags: { bugged: true }, categories: ['C', 'S'] },
      { flags: { bugged: false }, categories: ['CNB', 'SNB'] },
    ]);
  });

  test('--against says whether each is a record, and what it beats', async () => {
    const known = archive({ '79-1-20.txt': null, 'solutions.psv': '100/1/25|Waldo|link|video|C\n155/1/10|Waldo|||S' });
    const input = FAST + SMALL + POOR + example('iodine-pairs/134-1-10.txt');
    const { status, lines } = await waldo(['frontier', '--against', known, '--json'], { input });
    expect(status).toBe(0);
    expect(lines()).toMatchObject([
      { record: true, categories: ['C', 'CNB'], beats: [{ score: { cycles: 100 } }] },
      { record: false, status: 'update', gains: [] },
      { record: false, status: 'dominated', beatenBy: [{ score: { cycles: 155 } }] },
      { record: true, beats: [] },
    ]);
    const { stdout } = await waldo(['frontier', '--against', known], { input: FAST });
    expect(stdout).toContain('A record. It beats 100-1-25 by Waldo. It takes C and CNB.');
  });

  test('--against holds an undeclared precognition against a solution', async () => {
    const known = folderWith({ 'known.txt': example('nearly-gold/115-1-14.txt') });
    const input = headed(example('nearly-gold/115-1-8-P.txt'), 'Nearly Gold,Waldo,115-1-8');
    expect((await waldo(['frontier', '--against', known, '--json'], { input })).lines()).toMatchObject([
      { record: true, flags: { precognitive: true }, beats: [], categories: ['C', 'CNB', 'S', 'SNB'] },
    ]);
  });

  test('gives no NP category to a solution that the check has not cleared, unless its list vouches for it', async () => {
    const flagsIn = async (files, ...args) =>
      (await waldo(['frontier', folderWith(files), '--json', ...args])).lines()[0].frontier[0].flags.precognitive;
    const sound = { '115-1-14.txt': example('nearly-gold/115-1-14.txt') };
    const undecided = ['--max-precog-cycles', '50'];
    expect([
      await flagsIn({ 'a.txt': headed(example('nearly-gold/115-1-8-P.txt'), 'Nearly Gold,Waldo,115-1-8') }),
      await flagsIn(sound),
      await flagsIn(sound, ...undecided),
      await flagsIn({ ...sound, 'solutions.psv': '115/1/14|Waldo|||C' }, ...undecided),
    ]).toEqual([true, false, true, false]);
  });

  test("a chart replaces Waldo's own, but no file of the user's", async () => {
    const cwd = folderWith({ 'mine.svg': '<svg/>', 'charts/pinch-of-salt.svg': '<svg/>' });
    const statuses = [];
    for (const target of ['new.svg', 'new.svg', 'mine.svg', 'charts']) {
      statuses.push((await waldo(['frontier', '--chart', target], { cwd, input: FAST })).status);
    }
    expect([statuses, readFileSync(join(cwd, 'mine.svg'), 'utf8')]).toEqual([[0, 0, 2, 2], '<svg/>']);
  });

  test('nothing is called a record against an archive that cannot be read', async () => {
    for (const changes of [{ 'solutions.psv': 'oops' }, { '79-1-20.txt': FAST.replace('instr-start', 'instr-stop') }]) {
      const answer = await waldo(['frontier', '--against', archive(changes)], { input: FAST });
      expect(answer).toMatchObject({ status: 2, stdout: '' });
    }
  });

  test('--against finds a folder of videos by its name, and gives no verdict while one might be the level', async () => {
    const against = (folder) => {
      const known = folderWith({ [`${folder}/solutions.psv`]: '70/1/9|Waldo|link|video|', 'boss/solutions.psv': '' });
      return waldo(['frontier', '--against', known, '--json'], { input: FAST });
    };
    expect((await against('pinch_of_salt')).lines()).toMatchObject([{ status: 'dominated' }]);
    expect(await against('no-7')).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('no-7') });
  });

  test('--against reads the archive with a level that only lies beside the solution', async () => {
    const renamed = (text) => text.replace('Pinch of Salt', 'Mine');
    const cwd = folderWith({
      'new/mine.puzzle': levelCode('pinch-of-salt', { name: 'Mine' }),
      'new/poor.txt': renamed(POOR),
      'old/small.txt': renamed(SMALL),
    });
    expect((await waldo(['frontier', 'new', '--against', 'old', '--json'], { cwd })).lines()).toMatchObject([
      { status: 'dominated' },
    ]);
  });

  test("a chart has every point, and keeps the level's name as text", async () => {
    const cwd = folderWith({ 'a.puzzle': levelCode('pinch-of-salt', { name: '../<b>&' }) });
    await waldo(['frontier', '--level', 'a.puzzle', '--chart', 'charts'], { cwd, input: FAST + SMALL });
    expect(readdirSync(join(cwd, 'charts'))).toEqual(['b.svg']);
    const svg = readFileSync(join(cwd, 'charts/b.svg'), 'utf8');
    for (const title of ['79-1-20', '155-1-10', '../&#60;b&#62;&#38;'])
      expect(svg).toContain(`<title>${title}</title>`);
    expect(svg).not.toContain('NaN');
  });
});
