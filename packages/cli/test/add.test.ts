import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, readlinkSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseLevel, parseSolution, storedExport, validate } from '@waldo/sim';
import { archiveFolder, levelCategories, parseSolutionsPsv, writeSolutionsPsv } from '@waldo/sim/leaderboard';
import { lock } from 'proper-lockfile';
import { describe, expect, test } from 'vitest';
import { describeWithData, records, SHARED_DATA, tableRows, unwrap } from '../../../test/support/shared-data.js';
import { CLI, example, folderWith, headed, levelCode, spawnWaldo, startWaldo, waldo } from './support/waldo.js';

const [FAST, SMALL, POOR] = ['79-1-20', '155-1-10', '266-1-23'].map((name) => example(`pinch-of-salt/${name}.txt`));
const OLD = { 'salt/266-1-23.txt': POOR, 'salt/solutions.psv': '266/1/23|Waldo|||C,CNB,S,SNB\n' };
const NEW = {
  'salt/155-1-10.txt': SMALL,
  'salt/79-1-20.txt': FAST,
  'salt/solutions.psv': '79/1/20|Waldo|||C,CNB\n155/1/10|Waldo|||S,SNB\n',
};

/** Every file under a folder, by its path within it. */
function contents(folder: string) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(
    paths.map((path) => [path.slice(folder.length + 1).replaceAll('\\', '/'), readFileSync(path, 'utf8')]),
  );
}

async function add(files, input: string, ...args: string[]) {
  const archive = folderWith(files);
  const result = await waldo(['add', '--to', archive, '--json', ...args], { input });
  return { ...result, archive, after: contents(archive) };
}

describe('add', () => {
  test('enters a batch, removes what it beats, and leaves the rest alone', async () => {
    const others = { 'README.md': 'Hello', 'salt/notes.txt': 'Mine', 'inbox/266-1-23.txt': POOR };
    const { status, lines, after } = await add({ ...OLD, ...others }, POOR + SMALL + FAST);
    expect([status, after]).toEqual([0, { ...NEW, ...others }]);
    expect(lines()).toMatchObject([
      { file: '-', level: 'Pinch of Salt', status: 'beaten', categories: [], removed: [] },
      { status: 'added', score: { cycles: 155 }, categories: ['S', 'SNB'], removed: [{ score: { cycles: 266 } }] },
      { status: 'added', categories: ['C', 'CNB'], removed: [] },
    ]);
  });

  test('does not write over an export that the list leaves out', async () => {
    const files = { ...OLD, 'salt/155-1-10.txt': SMALL.replace('Waldo', 'Ann') };
    const { status, stdout, after } = await add(files, SMALL);
    expect([status, stdout, after]).toEqual([1, expect.stringContaining('has no line'), files]);
  });

  test('removes no file that the list leaves out, however poor its name', async () => {
    const others = { 'salt/300-1-30.txt': POOR, 'salt/999-1-99.txt': 'Mine' };
    expect((await add({ ...OLD, ...others }, SMALL + FAST)).after).toEqual({ ...NEW, ...others });
  });

  test('--dry-run reports the same and changes nothing', async () => {
    const cwd = folderWith(OLD);
    const dry = await waldo(['add', '--to', '.', '--dry-run'], { cwd, input: FAST });
    expect(contents(cwd)).toEqual(OLD);
    expect((await waldo(['add', '--to', '.'], { cwd, input: FAST })).stdout).toBe(dry.stdout);
    expect(dry.stdout).toContain('Totals: added 1. Changes on 1 level. Taking a category: 1 by its leading measure');
  });

  test.each([
    ['a draft', { ...OLD, 'salt/.waldo-1-0.tmp': 'SOL' }],
    ['one new export', { ...OLD, 'salt/79-1-20.txt': FAST }],
    [
      'a list that names a lost export',
      { 'salt/155-1-10.txt': SMALL, 'salt/solutions.psv': NEW['salt/solutions.psv'].replace('Waldo', 'Other') },
    ],
    ['a first export and no list', { 'pinch-of-salt/79-1-20.txt': FAST }],
  ])('running it again mends a folder that was left with %s', async (_, files) => {
    const { after } = await add(files, FAST + SMALL);
    expect(
      Object.entries(after)
        .map(([path, text]) => [basename(path), text])
        .sort(),
    ).toEqual(Object.entries(NEW).map(([path, text]) => [basename(path), text]));
  });

  test('refuses wrong claims, and takes a bugged solution and an unclaimed one', async () => {
    const [bugged, lucky] = ['small-change/137-1-16-B.txt', 'nearly-gold/115-1-8-P.txt'].map(example);
    const lists = { 'small-change/solutions.psv': '', 'nearly-gold/solutions.psv': '' };
    const wrong = [
      FAST.replace('79-1', '78-1'),
      headed(FAST, 'Pinch of Salt,Waldo,79-1-20,/B'),
      headed(FAST, 'Pinch of Salt,Waldo,79-1-20,/P'),
      headed(bugged, 'Small Change,Waldo,137-1-16'),
      headed(lucky, 'Nearly Gold,Waldo,115-1-8'),
      'SOLUTION:Nowhere,Waldo,1-1-1\n',
    ];
    const input = wrong.join('') + bugged + lucky + FAST.replace('79-1-20', '0-0-0');
    const { status, lines, after } = await add({ ...OLD, ...lists }, input);
    expect(status).toBe(1);
    expect(lines().map((line) => line.status)).toEqual([...wrong.map(() => 'refused'), 'added', 'added', 'added']);
    expect(after).toMatchObject({
      'small-change/solutions.psv': '137/1/16/B|Waldo|||C,S\n',
      'nearly-gold/solutions.psv': '115/1/8/P|Waldo|||C,CNB,S,SNB\n',
      'small-change/137-1-16-B.txt': bugged,
      'salt/79-1-20.txt': FAST,
    });
  });

  test.each([
    ['x (copy) (copy)', 'x'],
    ['a,b', "'a,b'"],
    ["it's", "it's"],
    ['ends in a space ', 'ends in a space '],
    ['n'.repeat(101), `${'n'.repeat(100)}...`],
  ])('stores the name %s as the bot does', async (name, stored) => {
    const input = headed(FAST, `PINCH OF SALT,Waldo,79-1-20,${name}`);
    const { after } = await add(OLD, input, '--author', 'A|"B", C', '--video', 'https://example.com/v');
    expect(after).toEqual({
      'salt/79-1-20.txt': headed(FAST, `Pinch of Salt,'A|"B", C',79-1-20,${stored}`),
      'salt/solutions.psv': '79/1/20|"A|""B"", C"|https://example.com/v||C,CNB,S,SNB\n',
    });
  });

  test('keeps a beaten video and warns of it, and audit accepts the two lines of a tie', async () => {
    const psv = '79/1/20|Old|https://example.com/a|video|C,CNB\n266/1/23|Waldo|https://example.com/b||S,SNB\n';
    const archive = folderWith({ ...OLD, 'salt/solutions.psv': psv });
    const { stdout } = await waldo(['add', '--to', archive], { input: FAST });
    expect(stdout).toMatch(/Updated\. It ties 79-1-20 by Old/);
    expect(contents(archive)['salt/solutions.psv']).toBe(
      '79/1/20|Waldo|||C,CNB,S,SNB\n79/1/20|Old|https://example.com/a|video|\n266/1/23|Waldo|https://example.com/b|video|\n',
    );
    expect((await waldo(['audit', archive])).status).toBe(0);
    const filmed = folderWith({ ...OLD, 'salt/solutions.psv': '266/1/23|Waldo|https://example.com/b||C' });
    expect((await waldo(['add', '--to', filmed], { input: FAST })).stdout).toContain(
      'Warning: It displaces 266-1-23 by Waldo, which has a video: https://example.com/b',
    );
  });

  test.each([
    ['a malformed list', { ...OLD, 'salt/solutions.psv': 'oops' }, /line 1/],
    ['no folder', { 'other/solutions.psv': '' }, /no folder for "Pinch of Salt"/],
    ['two folders', { ...OLD, 'copy/266-1-23.txt': POOR, 'copy/solutions.psv': '' }, /several folders/],
    ['exports and no list', { 'pinch-of-salt/266-1-23.txt': POOR }, /audit --fix/],
  ])('changes nothing in an archive with %s', async (_, files, message) => {
    const { status, lines, after } = await add(files, FAST);
    expect([status, after]).toEqual([1, files]);
    expect(lines()).toMatchObject([{ status: 'refused', message: expect.stringMatching(message) }]);
  });

  test.skipIf(process.platform === 'win32')('a disk that fills up changes nothing', () => {
    const cwd = folderWith({
      ...OLD,
      'salt/solutions.psv': `1/1/99|${'A'.repeat(9000)}|v|video|\n${OLD['salt/solutions.psv']}`,
    });
    const before = contents(cwd);
    // The export fits under this limit on a file's size, and the list does not.
    const line = 'ulimit -f 4; "$0" "$1" add --to .';
    const { status, stdout } = spawnSync('sh', ['-c', line, process.execPath, CLI], {
      cwd,
      input: FAST,
      encoding: 'utf8',
    });
    expect([status, stdout]).toEqual([1, expect.stringMatching(/cannot write .*solutions.psv/)]);
    expect(contents(cwd)).toEqual(before);
  });

  test('where the check of precognition runs out, takes a solution only with a P or if it is vouched for', async () => {
    const input = ['115-1-8-P', '115-1-14'].map((name) => example(`nearly-gold/${name}.txt`)).join('');
    const empty = { 'nearly-gold/solutions.psv': '' };
    const { status, lines, after } = await add(empty, input, '--max-precog-cycles', '50');
    expect([status, after['nearly-gold/solutions.psv']]).toEqual([1, '115/1/8/P|Waldo|||C,CNB,S,SNB\n']);
    expect(lines()[1]).toMatchObject({ status: 'refused', message: expect.stringContaining('undecided') });
    expect((await add(empty, input, '--no-precog')).status).toBe(0);
  });

  test('refuses what the bot would: a Pause that is reached, and no author', async () => {
    const paused = (cell) =>
      `${FAST.replace('79-1-20', '0-0-0').replace('PIPE', `MEMBER:'instr-debug',-1,0,128,${cell},0,0\nPIPE`)}`;
    const cells = Array.from({ length: 80 }, (_, index) => `${index % 10},${Math.floor(index / 10)}`);
    const verdicts = (await waldo(['verify', '--json'], { input: cells.map(paused).join('') })).lines();
    const [reached, unreached] = [true, undefined].map((value) =>
      paused(cells[verdicts.findIndex(({ ok, reachesPause }) => ok && reachesPause === value)]),
    );
    const { lines } = await add(OLD, reached + headed(SMALL, 'Pinch of Salt,,155-1-10') + unreached);
    expect(lines().map(({ status, message }) => message ?? status)).toEqual([
      expect.stringContaining('reaches a Pause'),
      expect.stringContaining('no author'),
      'added',
    ]);
    expect((await waldo(['frontier', '--against', folderWith(OLD)], { input: reached })).stdout).not.toContain(
      'A record',
    );
  });

  test("adding a listed solution again leaves another's unlisted export", async () => {
    const files = { ...NEW, 'salt/266-1-23.txt': POOR.replace('Waldo', 'Ann') };
    expect((await add(files, FAST + SMALL)).after).toEqual(files);
  });

  test('an addition that dies before it deletes is finished by the next, which deletes nothing else', async () => {
    const cwd = folderWith({ ...OLD, 'salt/300-1-30.txt': POOR });
    const preload = folderWith({ 'die.cjs': "require('node:fs').rmSync = () => process.exit(9);" });
    const env = { NODE_OPTIONS: `--require ${JSON.stringify(join(preload, 'die.cjs'))}` };
    expect((await spawnWaldo(['add', '--to', '.'], { cwd, env, input: FAST + SMALL })).status).toBe(9);
    expect(contents(cwd)).toMatchObject({ ...OLD, ...NEW });
    await waldo(['add', '--to', '.'], { cwd, input: FAST + SMALL });
    expect(contents(cwd)).toEqual({ ...NEW, 'salt/300-1-30.txt': POOR });
  });

  test.each([
    ['add --to .', '.'],
    ['add --to .', 'salt'],
    ['audit salt --fix', 'salt'],
  ])('%s waits while %s is locked', async (command, locked) => {
    const cwd = folderWith(OLD);
    const release = await lock(join(cwd, locked), { lockfilePath: join(cwd, locked, '.waldo.lock') });
    const { child, done } = startWaldo(command.split(' '), { cwd, input: FAST });
    expect(`${await once(child.stderr, 'data')}`).toContain('waiting');
    writeFileSync(join(cwd, 'salt/155-1-10.txt'), SMALL);
    writeFileSync(join(cwd, 'salt/solutions.psv'), '155/1/10|Waldo|||C,CNB,S,SNB\n');
    rmSync(join(cwd, 'salt/266-1-23.txt'));
    await release();
    expect((await done).status).toBe(0);
    expect(contents(cwd)['salt/solutions.psv']).toContain('155/1/10');
    expect(readdirSync(join(cwd, locked))).not.toContain('.waldo.lock');
  });

  test.each(['--dry-run=yes', '--dryRun=1', '--dry-run=', '--precog=on'])('%s is refused', async (option) => {
    expect(await add(OLD, FAST, option)).toMatchObject({ status: 2, after: OLD });
  });

  test('--no-precog believes a P, except where nothing is random', async () => {
    const needless = headed(example('nearly-gold/115-1-14.txt'), 'Nearly Gold,Waldo,115-1-14,/P');
    const input = needless + headed(FAST, 'Pinch of Salt,Waldo,79-1-20,/P');
    const statuses = async (...args) =>
      (await add({ ...OLD, 'nearly-gold/solutions.psv': '' }, input, ...args)).lines().map(({ status }) => status);
    expect(await statuses()).toEqual(['refused', 'refused']);
    expect(await statuses('--no-precog')).toEqual(['added', 'refused']);
  });

  test.each(['markdown', 'csv'])('says why it refuses, beside --format %s', async (format) => {
    const input = FAST.replace('79-1', '78-1');
    const { status, stderr } = await waldo(['add', '--to', folderWith(OLD), '--format', format], { input });
    expect([status, stderr]).toEqual([1, expect.stringContaining('is refused: the header claims 78-1-20')]);
  });

  test('--video goes with one solution', async () => {
    expect(await add(OLD, FAST + SMALL, '--video', 'https://example.com/v')).toMatchObject({ status: 2, after: OLD });
  });

  test('starts the folder of a ResearchNet level where the archive keeps it', async () => {
    const levels = folderWith({
      'a.puzzle': levelCode('pinch-of-salt', {}),
      'index.tsv': 'file\tname\tresearchnet\na.puzzle\tPinch of Salt\t8-2-3',
    });
    const { archive, after } = await add({}, FAST, '--levels', levels);
    const folder = 'RESEARCHNET8/published_78_3';
    expect(Object.keys(after).sort()).toEqual([`${folder}/79-1-20.txt`, `${folder}/solutions.psv`]);
    if (process.platform !== 'win32') expect(readlinkSync(join(archive, folder, 'README.txt'))).toBe('solutions.psv');
  });

  test("a level's list says whether it has RC and RS", async () => {
    const [fast, small] = ['577-3-70', '913-2-33'].map((name) => example(`brine-works/${name}.txt`));
    const against = async (held) =>
      (await add({ 'b/577-3-70.txt': fast, 'b/solutions.psv': `577/3/70|Waldo|||${held}\n` }, small)).lines()[0]
        .categories;
    expect(await against('C,CNB,CNP,CNBP,S,SNB,SNP,SNBP')).toEqual(['S', 'SNB', 'SNP', 'SNBP']);
    // The line that held S has been taken out, and RC and RS went with it.
    expect(await against('C,CNB,CNP,CNBP')).toEqual(expect.arrayContaining(['S', 'RC', 'RS']));
    expect(await against('C,RC')).toEqual(expect.arrayContaining(['RC', 'RS']));
  });
});

describe('audit --fix', () => {
  test.each([
    ['order', { 'salt/solutions.psv': '155/1/10|Waldo|||S,SNB\n79/1/20|Waldo|||C,CNB\n' }, /sorted/],
    ['categories', { 'salt/solutions.psv': '79/1/20|Waldo|||S,RC\n155/1/10|Waldo|||\n' }, /gave S and SNB to 155-1-10/],
    ['a repeated line', { 'salt/solutions.psv': `${NEW['salt/solutions.psv']}79/1/20|Waldo|||` }, /second line/],
    ['a missing list', { 'salt/solutions.psv': null }, /listed 79-1-20/],
    ['a name', { 'salt/79-1-20.txt': null, 'salt/best.txt': FAST }, /renamed to 79-1-20.txt/],
    [
      'a score that is wrong in name and line',
      {
        'salt/79-1-20.txt': null,
        'salt/80-1-20.txt': FAST,
        'salt/solutions.psv': NEW['salt/solutions.psv'].replace('79', '80'),
      },
      /corrected 80-1-20 to 79-1-20/,
    ],
  ])('mends %s', async (_, changes, said) => {
    const archive = folderWith(
      Object.fromEntries(Object.entries({ ...NEW, ...changes }).filter(([, text]) => text !== null)),
    );
    expect(await waldo(['audit', archive, '--fix'])).toMatchObject({ status: 0, stdout: expect.stringMatching(said) });
    expect(contents(archive)).toEqual(NEW);
  });

  test.each([
    ['a blank line', '\n', '\n\n'],
    ['small letters', 'CNB', 'cnb'],
    ['a padded score', '|', ' |'],
    ['padded categories', ',', ', '],
    ['a space that marks a video', '|||', '|| |'],
    ['no author', 'Waldo', ''],
    ['a byte-order mark', '', '\ufeff'],
  ])('reports and mends a list with %s, on which the bot throws', async (_, from, to) => {
    const archive = folderWith({ ...NEW, 'salt/solutions.psv': NEW['salt/solutions.psv'].replace(from, to) });
    expect((await waldo(['audit', archive])).status).toBe(1);
    expect((await waldo(['audit', archive, '--fix'])).status).toBe(0);
    expect(contents(archive)).toEqual(NEW);
  });

  test.each([
    ['precognitive', headed(example('nearly-gold/115-1-8-P.txt'), 'Nearly Gold,Waldo,115-1-8'), '115/1/8', []],
    ['undecided', example('nearly-gold/115-1-14.txt'), '115/1/14', ['--max-precog-cycles', '50']],
  ])('gives neither a line nor a category to an unflagged solution that is %s', async (_, text, score, args) => {
    for (const psv of ['', `${score}|Waldo|||\n`]) {
      const files = { [`gold/${score.replaceAll('/', '-')}.txt`]: text, 'gold/solutions.psv': psv };
      const archive = folderWith(files);
      expect([(await waldo(['audit', archive, '--fix', ...args])).status, contents(archive)]).toEqual([1, files]);
    }
  });

  test.each([
    ['a second export of one score', { 'salt/other.txt': headed(FAST, 'Pinch of Salt,Other,79-1-20') }],
    ['a beaten export', { 'salt/266-1-23.txt': POOR }],
    ['a list with an unreadable line', { 'salt/solutions.psv': '155/1/10|Waldo|||\noops\n' }],
  ])('leaves %s to the keeper', async (_, changes) => {
    const archive = folderWith({ ...NEW, ...changes });
    expect((await waldo(['audit', archive, '--fix'])).status).toBe(1);
    expect(contents(archive)).toEqual({ ...NEW, ...changes });
  });
});

describe('something to publish', () => {
  test('--against ranks a batch against itself, and Markdown keeps names as text', async () => {
    const input = headed(SMALL, 'Pinch of Salt,*a*|[b](c),155-1-10') + FAST;
    const { stdout } = await waldo(['frontier', '--against', folderWith(OLD), '--format', 'markdown'], { input });
    expect(stdout.split('\n').slice(2, 4)).toEqual([
      '| Pinch of Salt | 155-1-10 | \\*a\\*\\|\\[b\\](c) | S SNB |  | 266-1-23 by Waldo |  |',
      '| Pinch of Salt | 79-1-20 | Waldo | C CNB |  | 266-1-23 by Waldo |  |',
    ]);
    expect(stdout).toContain('Totals: record 2.');
  });

  test('--since tells what has changed', async () => {
    const same = { 'same/solutions.psv': '9/1/9|A|v|video|C\n' };
    const older = folderWith({ ...OLD, ...same, 'gone/solutions.psv': '5/1/5|A|v|video|C\n' });
    const { status, lines } = await waldo(['frontier', folderWith({ ...NEW, ...same }), '--since', older, '--json']);
    expect(status).toBe(0);
    expect(lines()).toMatchObject([
      { level: 'Pinch of Salt', status: 'added', gains: [{ category: 'C', by: 'lead' }, {}], removed: [{}] },
      { status: 'added', categories: ['S', 'SNB'] },
      { level: 'gone', status: 'withdrawn' },
    ]);
  });
});

describeWithData("the community's archive", () => {
  test('every export is stored byte for byte', () => {
    const differing = records().filter(({ text, level, score }) => {
      const design = unwrap(validate(unwrap(parseSolution(text)), level));
      // A few names are older than the limit on their length.
      const isCut = design.solution.name?.length > 103;
      return !isCut && storedExport(design, design.solution.author, score, text) !== text;
    });
    expect(differing.map(({ path }) => path)).toEqual([]);
  });

  test("every list is written back byte for byte, and every level has the bot's categories", () => {
    const table = new Map(tableRows('levels', 'bot-levels.tsv').map(([folder, ...facts]) => [folder, facts]));
    for (const [file, , id, folder] of tableRows('levels', 'index.tsv')) {
      const text = readFileSync(join(SHARED_DATA, 'leaderboard', folder, 'solutions.psv'), 'utf8');
      const list = parseSolutionsPsv(text).map(unwrap);
      expect(writeSolutionsPsv(list)).toBe(text);
      const level = unwrap(parseLevel(readFileSync(join(SHARED_DATA, 'levels', file), 'utf8')));
      expect(archiveFolder(level, id || null)).toBe(folder);
      const [type, deterministic] = table.get(folder);
      const expected = [folder, ['PRODUCTION', 'BOSS'].includes(type), deterministic === 'false'];
      for (const kept of [levelCategories(level), levelCategories(level, list)]) {
        expect([folder, kept.includes('RC'), kept.includes('CNP')]).toEqual(expected);
      }
    }
  });
});
