import { once } from 'node:events';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { describeVerdict } from '../src/output/verdicts.js';
import {
  EXAMPLES,
  example,
  folderWith,
  hasTerminal,
  headed,
  levelCode,
  spawnWaldo,
  startWaldo,
  waldo,
  waldoOnTerminal,
} from './support/waldo.js';

const PAIRS = example('iodine-pairs/134-1-10.txt');
const SMASH = example('three-from-four/136-1-16-B.txt');
const LUCKY = example('nearly-gold/115-1-8-P.txt');
const UNBONDED = PAIRS.replace(/.*instr-bond.*\n/, '').replace(/.*'instr-input',-1,0,128,3,1.*\n/, '');
const ENDLESS = 'SOLUTION:Iodine Pairs,Waldo,0-0-0';

async function verdictOf(input: string, ...args: string[]) {
  const { status, lines } = await waldo(['verify', '--json', ...args], { input });
  expect(lines()).toHaveLength(1);
  return { status, ...lines()[0] };
}

describe('verdicts', () => {
  test('the examples pass with nothing else given', async () => {
    const { status, stdout, stderr } = await spawnWaldo(['verify', EXAMPLES]);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout).toMatch(/^(\d+) of \1 solutions passed/m);
  });

  test('a passing solution has the fields that scripts rely on', async () => {
    const score = { cycles: 134, reactors: 1, symbols: 10 };
    expect(await verdictOf(PAIRS)).toMatchObject({
      status: 0,
      file: '-',
      level: 'Iodine Pairs',
      author: 'Waldo',
      name: 'Side by side',
      rules: 'current',
      claimed: score,
      outcome: 'complete',
      score,
      ok: true,
    });
  });

  test.each(['13-1-10', '134-2-10', '134-1-9'])('a solution that claims %s still runs, and fails', async (claim) => {
    const verdict = await verdictOf(PAIRS.replace('134-1-10', claim));
    expect(verdict).toMatchObject({ status: 1, ok: false, score: { cycles: 134 }, wrongClaims: ['score'] });
    expect(verdict.message).toContain(claim);
  });

  test('no claim is no fault', async () => {
    expect(await verdictOf(PAIRS.replace('134-1-10', '0-0-0'))).toMatchObject({ claimed: null, ok: true });
  });

  test('a wrong output draws both molecules', async () => {
    const { status, stdout } = await waldo(['verify'], { input: UNBONDED });
    expect(status).toBe(1);
    expect(stdout).toMatch(/Expected +Received\n +I - I +I\n/);
  });

  test('the limit on cycles is inclusive', async () => {
    expect(await verdictOf(PAIRS, '--max-cycles', '134')).toMatchObject({ ok: true });
    expect(await verdictOf(PAIRS, '--max-cycles', '133')).toMatchObject({ outcome: 'unfinished', ok: false });
  });

  test('--plain proves no loop', async () => {
    expect(await verdictOf(ENDLESS)).toMatchObject({ outcome: 'unfinished', endless: true });
    expect(await verdictOf(ENDLESS, '--plain', '--max-cycles', '5,000')).toMatchObject({ endless: false });
  });

  test('on another seed, the claimed cycles are not held against a solution', async () => {
    const input = example('nearly-gold/115-1-14.txt').replace('115-1-14', '999-1-14');
    expect(await verdictOf(input, '--seed', '1')).toMatchObject({ outcome: 'complete', ok: true });
  });

  test('another random sequence breaks a solution that leans on the real one', async () => {
    expect(await verdictOf(LUCKY)).toMatchObject({ ok: true });
    expect((await verdictOf(LUCKY, '--seed', '1')).outcome).not.toBe('complete');
    expect((await verdictOf(LUCKY, '--mono-random')).outcome).not.toBe('complete');
  });
});

describe('rules', () => {
  const unflagged = SMASH.replace(/,\/B.*/, '');

  test('auto is legacy for an export flagged B', async () => {
    expect(await verdictOf(SMASH)).toMatchObject({ rules: 'legacy', ok: true, bugs: ['input-smash'] });
    expect(await verdictOf(SMASH, '--rules', 'current')).toMatchObject({ outcome: 'crash', cycle: expect.any(Number) });
  });

  test('an unflagged solution that needs a bug fails, and is told which', async () => {
    const verdict = await verdictOf(unflagged);
    expect(verdict).toMatchObject({ rules: 'current', outcome: 'crash', underLegacy: { bugs: ['input-smash'] } });
    expect(verdict.message).toMatch(/completes under legacy rules.*input-smash/);
    expect(await verdictOf(unflagged, '--rules', 'legacy')).toMatchObject({ ok: true });
  });

  test('a B that is not needed is wrong under auto only', async () => {
    const flagged = headed(PAIRS, 'Iodine Pairs,Waldo,134-1-10,/B');
    expect(await verdictOf(flagged)).toMatchObject({ ok: false, message: expect.stringContaining('wrongly flagged') });
    expect(await verdictOf(flagged, '--rules', 'legacy')).toMatchObject({ ok: true });
  });

  test('a result that rests on an unconfirmed rule says so', async () => {
    const { stdout } = await waldo(['verify', '--rules', 'legacy'], { input: UNBONDED });
    expect(stdout).toMatch(/no record confirms: outputs are compared exactly/);
  });
});

describe('--precog', () => {
  const SOUND = example('nearly-gold/115-1-14.txt');

  test('right flags pass, and the failing seed replays', async () => {
    expect(await verdictOf(SOUND, '--precog')).toMatchObject({ precog: false, successRate: 1, ok: true });
    expect(await verdictOf(PAIRS, '--precog')).toMatchObject({ precog: false, ok: true });
    const verdict = await verdictOf(LUCKY, '--precog');
    expect(verdict).toMatchObject({ precog: true, ok: true });
    expect(await verdictOf(LUCKY, '--seed', String(verdict.failingSeed))).toMatchObject({ ok: false });
    expect((await waldo(['verify', '--precog'], { input: LUCKY })).stdout).toContain(`--seed ${verdict.failingSeed}`);
  });

  test('a missing flag and a needless one fail', async () => {
    const wrong = { status: 1, outcome: 'complete', wrongClaims: ['precognitive'] };
    expect(await verdictOf(headed(LUCKY, 'Nearly Gold,Waldo,115-1-8'), '--precog')).toMatchObject(wrong);
    expect(await verdictOf(headed(SOUND, 'Nearly Gold,Waldo,115-1-14,/P'), '--precog')).toMatchObject(wrong);
  });

  test('by default a missing flag fails and a declared one is believed, and --no-precog checks neither', async () => {
    const unflagged = headed(LUCKY, 'Nearly Gold,Waldo,115-1-8');
    expect(await verdictOf(unflagged)).toMatchObject({ status: 1, precog: true, wrongClaims: ['precognitive'] });
    expect(await verdictOf(unflagged, '--no-precog')).toMatchObject({ status: 0 });
    expect(await verdictOf(headed(SOUND, 'Nearly Gold,Waldo,115-1-14,/P'))).toMatchObject({ status: 0 });
  });

  test('a solution that only assumes the first molecule is not said to fail', () => {
    const cleared = { precog: false, precogExplanation: 'it completes', successRate: 1, failingSeed: 7 };
    const facts = { file: '-', ok: true, outcome: 'complete', score: {}, flags: {}, bugs: [], unconfirmed: [] };
    expect(describeVerdict({ ...facts, ...cleared })).toMatch(/not precognitive: it completes. It assumes .* allowed$/);
  });

  test('apply and score give a P that is earned', async () => {
    const cwd = folderWith({ 'a.txt': headed(LUCKY, 'Nearly Gold,Waldo,115-1-8') });
    const list = 'waldo edits 1\nlevel: "Nearly Gold"\nparent: "a.txt"\nauthor: "Me"\n';
    expect((await waldo(['apply'], { cwd, input: list })).stdout).toContain('115-1-8,/P');
    expect(await waldo(['apply'], { cwd, input: `${list}score: 115-1-8\n` })).toMatchObject({ status: 1, stdout: '' });
    expect((await waldo(['score', 'a.txt', '--metric', 'cycles'], { cwd })).stdout).toContain('115-1-8-P');
  });

  test('an undecided check is null, and fails nothing', async () => {
    expect(await verdictOf(SOUND, '--precog', '--max-precog-cycles', '200')).toMatchObject({ precog: null, ok: true });
    expect(await verdictOf(SOUND, '--no-precog')).not.toHaveProperty('precog');
  });
});

describe('input', () => {
  test('a folder is read in order, past files that are no exports', async () => {
    const cwd = folderWith({
      'a/10.txt': PAIRS,
      'a/9.txt': PAIRS + PAIRS,
      'a/notes.md': 'Hello',
      'b.png': Buffer.alloc(99),
    });
    const { status, lines } = await waldo(['verify', '.', '-', '--json'], { cwd, input: PAIRS });
    expect(status).toBe(0);
    expect(lines().map(({ file }) => file)).toEqual(['a/9.txt', 'a/9.txt', 'a/10.txt', '-']);
  });

  test.each(['verify', 'score'])('%s names the entries of a folder that hold no export', async (command) => {
    const files = { 'good.txt': PAIRS, 'ann.txt': 'See attachment', 'README.txt': 'Round 1' };
    expect(await waldo([command, folderWith(files)])).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/^waldo: passing over .*ann.txt: .*\n$/),
    });
    expect(await waldo([command, folderWith({ ...files, '99-1-9.txt': '' })])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('99-1-9.txt: it is empty'),
    });
  });

  test.each([
    ['missing.txt', 'no such file'],
    ['empty.txt', 'it is empty'],
    ['talk.txt', 'no export found'],
    ['level.puzzle', 'give it with --levels'],
    ['bare', 'no exports in this folder'],
    ['huge.txt', 'over the limit'],
  ])('%s is unreadable, and does not stop the rest', async (path, cause) => {
    const cwd = folderWith({
      'good.txt': PAIRS,
      'empty.txt': '',
      'talk.txt': 'Hello',
      'level.puzzle': levelCode('iodine-pairs', {}),
      'bare/readme': 'Hello',
      'huge.txt': path === 'huge.txt' ? PAIRS + 'x'.repeat(9e6) : '',
    });
    const { status, stderr, lines } = await waldo(['verify', path, 'good.txt', '--json'], { cwd });
    expect(status).toBe(2);
    expect(stderr).toMatch(new RegExp(`^waldo: cannot read ${path}: .*${cause}.*\n$`));
    expect(lines()).toMatchObject([{ ok: true }]);
  });

  test.each([
    ['UTF-8', (text: string) => Buffer.from(text)],
    ['UTF-16 with CRLF', (text: string) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['Windows-1252 with CR', (text: string) => Buffer.from(text.replaceAll('\n', '\r'), 'latin1')],
  ])('a long stream in %s keeps its text and its line numbers', async (_, encode) => {
    const sound = PAIRS.replace('Waldo', 'Wäldö').repeat(700);
    const input = encode(sound + PAIRS.replace('instr-start', 'instr-stop'));
    const verdicts = (await waldo(['verify', '--json', '--jobs', '1'], { input })).lines();
    expect(verdicts.filter(({ ok, author }) => ok && author === 'Wäldö')).toHaveLength(700);
    expect(verdicts.slice(700)).toMatchObject([{ outcome: 'invalid', line: sound.split('\n').length + 2 }]);
  });

  test.each([
    ['utf8', 2 ** 20 - 1],
    ['latin1', 2 ** 20 + 1000],
    ['utf16le', 2 ** 20],
  ] as const)('in %s, a first accent after %i characters is read', async (encoding, place) => {
    const text = PAIRS.replace('Waldo', 'Zoë');
    const line = `${'Some talk. '.repeat(40)}\n`;
    const talk = (length: number) => line.repeat(Math.floor(length / line.length)).padEnd(length, '\n');
    const input = Buffer.from(`${talk(place - text.indexOf('ë'))}${text}\n${talk(2 ** 20)}`, encoding);
    expect((await waldo(['verify', '--json'], { input })).lines()).toMatchObject([{ ok: true, author: 'Zoë' }]);
  });

  test('exports in a chat are found', async () => {
    const input = `Try these:\n\`\`\`\n${PAIRS}\`\`\`\nand\n\`\`\`\n${SMASH}\`\`\`\nGood luck`;
    expect((await waldo(['verify', '--json'], { input })).lines()).toMatchObject([{ ok: true }, { ok: true }]);
  });

  test("a terminal obeys nothing in a user's text", async () => {
    const { stdout } = await waldo(['verify'], { input: PAIRS.replace('Waldo', 'a\x1b[2Jb\u202e') });
    expect(stdout).toContain('by a\\u001b[2Jb\\u202e');
  });
});

describe('workers', () => {
  const MANY = [PAIRS, SMASH, UNBONDED, 'SOLUTION:?\n', PAIRS.replace('134-', '900000-')].join('').repeat(8);

  test('a small job starts none', async () => {
    const { stderr } = await spawnWaldo(['verify', EXAMPLES, '--jobs', '4', '--log-level', 'info']);
    expect(
      stderr
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).msg),
    ).toEqual(['done']);
  });

  test('they change neither the results nor their order', async () => {
    const alone = await waldo(['verify', '--json', '--jobs', '1'], { input: MANY });
    const together = await spawnWaldo(['verify', '--json', '--jobs', '3', '--log-level', 'info'], { input: MANY });
    expect(together.stderr).toContain('starting workers');
    expect(alone.lines()).toHaveLength(40);
    expect(together.stdout).toBe(alone.stdout);
  });

  test('more exports than the window holds all come out, in order', async () => {
    const authors = Array.from({ length: 3500 }, (_, index) => `no. ${index}`);
    const input = authors.map((author) => PAIRS.replace('Waldo', author)).join('');
    const { lines } = await spawnWaldo(['verify', '--json', '--jobs', '2'], { input });
    expect(lines().map(({ author }) => author)).toEqual(authors);
  });

  test('Ctrl-C ends a long run', async () => {
    const input = ENDLESS.replace('0-0-0', '900000000-1-0');
    const { child, done } = startWaldo(['verify', '--plain', '--log-level', 'info'], { input });
    await once(child.stderr, 'data');
    child.kill('SIGINT');
    await done;
    expect(child.signalCode).toBe('SIGINT');
  });

  test('Ctrl-C ends a small job, which runs on the main thread', async () => {
    const args = ['verify', '--plain', '--max-cycles', '1000000000', '--jobs', '1'];
    const { child, done } = startWaldo(args, { input: `${'SOLUTION:nothing\n'.repeat(17)}${ENDLESS}` });
    await once(child.stdout, 'data');
    await new Promise((resolve) => setTimeout(resolve, 200));
    child.kill('SIGINT');
    await done;
    expect(child.signalCode).toBe('SIGINT');
  });

  test('a closed pipe is no error', async () => {
    const { child, done } = startWaldo(['verify', '--json'], { input: PAIRS.repeat(1000) });
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect(await done).toMatchObject({ status: 0, stderr: '' });
  });
});

describe.skipIf(!hasTerminal)('on a terminal', () => {
  test('there is a progress bar, and colour unless NO_COLOR is set', async () => {
    const { stdout } = await waldoOnTerminal(['verify', EXAMPLES]);
    expect(stdout).toContain('░');
    expect(stdout).toContain('\x1b[32mok');
    expect((await waldoOnTerminal(['verify', EXAMPLES], { env: { NO_COLOR: '1' } })).stdout).not.toContain('\x1b[32m');
  });

  test('with no path, the clipboard is read', async () => {
    const bin = folderWith({ xsel: `#!/bin/sh\ncat '${join(EXAMPLES, 'iodine-pairs/134-1-10.txt')}'\n` });
    chmodSync(join(bin, 'xsel'), 0o755);
    const { status, stdout } = await waldoOnTerminal(['verify'], { env: { PATH: `${bin}:${process.env.PATH}` } });
    expect(status).toBe(0);
    expect(stdout).toMatch(/Iodine Pairs.*clipboard/);
  });
});
