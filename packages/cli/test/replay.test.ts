import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import {
  CLI,
  EXAMPLES,
  environment,
  example,
  folderWith,
  hasTerminal,
  headed,
  spawnWaldo,
  waldo,
  waldoOnTerminal,
} from './support/waldo.js';

const RESEARCH = join(EXAMPLES, 'changing-partners/187-1-31.txt');
const PRODUCTION = join(EXAMPLES, 'crossed-wires/431-4-88.txt');
/** Takes every molecule for gold, though one in twelve is platinum. */
const TRUSTING = join(EXAMPLES, 'nearly-gold/115-1-8-P.txt');

describe('waldo trace', () => {
  it('prints each command of the chosen ticks, with its effect and any stall', async () => {
    const { stdout, status } = await waldo(['trace', RESEARCH, '--from', '6', '--to', '7']);
    expect([status, stdout.split('\n')]).toEqual([
      0,
      [
        '      6  red  (2, 3)             turns right',
        '         blue (4, 5)  Sync       turns up; stalls: red is not on a Sync',
        '      7  red  (3, 3)  Sync       meets blue; goes right',
        '         blue (4, 5)  Sync       meets red; goes up',
        '',
      ],
    ]);
  });

  it('gives a JSON line for each tick, and the result with the last', async () => {
    const ticks = (await waldo(['trace', '--json'], { input: readFileSync(RESEARCH) })).lines();
    expect(ticks.map(({ tick }) => tick)).toEqual(Array.from({ length: 188 }, (_, index) => index + 1));
    expect(ticks[5].waldos[1]).toMatchObject({ colour: 'blue', column: 4, row: 5, stall: { cause: 'sync' } });
    expect(ticks.flatMap(({ outputs }) => outputs)).toHaveLength(20);
    expect(ticks.filter(({ result }) => result)).toMatchObject([{ tick: 188, result: { score: { cycles: 187 } } }]);
  });

  it('picks one of several exports by its number', async () => {
    const folder = folderWith({ 'both.txt': [PRODUCTION, RESEARCH].map((path) => readFileSync(path)).join('\n') });
    const [both, second, third] = await Promise.all(
      ['', '#2', '#3'].map((number) =>
        waldo(['trace', join(folder, `both.txt${number}`), '--last', '1', '--jobs', '2']),
      ),
    );
    expect(both).toMatchObject({ status: 2, stderr: expect.stringContaining('both.txt#2') });
    expect(second).toMatchObject({ status: 0, stdout: expect.stringContaining('complete: 187-1-31') });
    expect(third).toMatchObject({ status: 2, stderr: expect.stringContaining('no export number 3') });
  });

  it('keeps to one reactor, and draws it', async () => {
    const [tick] = (await waldo(['trace', PRODUCTION, '--reactor', '3', '--last', '1', '--draw', '--json'])).lines();
    expect([tick.tick, tick.waldos.map(({ reactor }) => reactor), tick.reactors.length]).toEqual([432, [3, 3], 1]);
    const { stdout } = await waldo(['trace', PRODUCTION, '--reactor', '3', '--last', '1', '--draw']);
    for (const line of tick.reactors[0].drawing.split('\n')) expect(stdout).toContain(line);
  });

  it.each(['Au,Pt', '1:gold, platinum', '1,2'])('feeds %s to a random input', async (inputs) => {
    const { stdout, status } = await waldo(['trace', TRUSTING, '--inputs', inputs]);
    expect(stdout.match(/calls in \w+/g)).toEqual(['calls in Au', 'calls in Pt']);
    expect([status, stdout]).toEqual([1, expect.stringMatching(/wrong-output: tick 20: output ψ got Pt/)]);
  });

  it('stops on a run that never finishes, but not before --to', async () => {
    const input = 'SOLUTION:Changing Partners,Waldo,0-0-0\n';
    const endless = await waldo(['trace', '--last', '1'], { input });
    expect([endless.status, endless.stdout]).toEqual([1, expect.stringContaining('never finishes')]);
    const far = await waldo(['trace', '--from', '70000', '--to', '70001', '--json'], { input });
    expect(far.lines().map(({ tick }) => tick)).toEqual([70_000, 70_001]);
  });

  it.each([
    [[RESEARCH, '--from', '9', '--to', '3'], '--from 9 is after --to 3'],
    [[RESEARCH, '--from', '500'], 'the run ends in tick 188'],
    [[PRODUCTION, '--reactor', '5'], 'the solution has 4 reactors'],
    [[RESEARCH, '--inputs', 'H'], 'this level has none'],
    [
      [TRUSTING, '--inputs', 'Au,Pb'],
      '"Pb" is not a molecule of that input; give 1 for Gold (Au) or 2 for Platinum (Pt)',
    ],
    [[TRUSTING, '--inputs', 'Au', '--inputs', '1:Pt'], 'given twice'],
  ])('refuses %j', async (args, message) => {
    expect(await waldo(['trace', ...args])).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});

describe('waldo render', () => {
  it('writes the same picture to a file and to standard output', async () => {
    const out = join(folderWith(), 'pictures', 'tick.svg');
    const args = ['render', RESEARCH, '--tick', '8', '--phase', 'red'];
    await waldo([...args, '--out', out]);
    const { stdout } = await waldo(args);
    expect(stdout).toBe(readFileSync(out, 'utf8'));
    expect(stdout).toContain('tick 8, after red&#39;s command');
  });

  it('draws the overworld with every reactor, or one reactor alone', async () => {
    const [all, one] = await Promise.all(
      [[], ['--reactor', '2']].map((args) => waldo(['render', PRODUCTION, ...args])),
    );
    expect([all, one].map(({ stdout }) => stdout.match(/data-waldo="red"/g).length)).toEqual([4, 1]);
    expect([all, one].map(({ stdout }) => stdout.includes('data-reactor'))).toEqual([true, false]);
  });

  it('shows a wrong output at the end, and refuses a tick past it', async () => {
    const args = ['render', TRUSTING, '--inputs', 'Pt', '--tick'];
    expect((await waldo([...args, 'end'])).stdout).toMatch(/Wrong output at tick 8.*>wanted<.*>got</);
    expect(await waldo([...args, '9'])).toMatchObject({ status: 2, stderr: expect.stringContaining('ends in tick 8') });
  });
});

describe.each(['view', 'render'])('waldo %s --out', (command) => {
  it("keeps a user's own page or picture, and its own once they have edited it", async () => {
    const ending = command === 'view' ? 'html' : 'svg';
    const drawn = (await waldo([command, RESEARCH, '--out', '-'])).stdout;
    for (const text of ['<!doctype html><html></html>', '<svg></svg>', drawn.replace('<title>', '<title>My ')]) {
      const out = join(folderWith({ [`mine.${ending}`]: text }), `mine.${ending}`);
      const { status } = await waldo([command, RESEARCH, '--out', out]);
      expect([status, readFileSync(out, 'utf8') === text]).toEqual([2, true]);
    }
  });

  it('replaces its own work, but neither a solution nor a picture of another format', async () => {
    const text = readFileSync(RESEARCH, 'utf8');
    const folder = folderWith({ 'mine.txt': text });
    const statuses = [];
    for (const name of ['drawn', 'drawn', 'mine.txt', 'mine.jpg']) {
      statuses.push((await waldo([command, RESEARCH, '--out', join(folder, name)])).status);
    }
    expect([statuses, readFileSync(join(folder, 'mine.txt'), 'utf8')]).toEqual([[0, 0, 2, 2], text]);
  });
});

describe('waldo view', () => {
  it.skipIf(process.platform === 'win32')('opens the page without --out', async () => {
    const folder = folderWith({ browser: '#!/bin/sh\nprintf %s "$1" > "$HOME/opened"\n' });
    chmodSync(join(folder, 'browser'), 0o755);
    const { stdout, stderr } = await spawnWaldo(['view', RESEARCH], {
      env: { BROWSER: join(folder, 'browser'), HOME: folder },
    });
    expect([stderr, readFileSync(join(folder, 'opened'), 'utf8')]).toEqual(['', stdout.trim()]);
    expect(readFileSync(stdout.trim(), 'utf8')).toContain('SOLUTION:Changing Partners');
  });

  it('says where the page is when there is no browser', async () => {
    const folder = folderWith();
    const result = await spawnWaldo(['view', RESEARCH], { env: { BROWSER: join(folder, 'none'), HOME: folder } });
    expect(result).toMatchObject({ status: 0, stderr: expect.stringContaining('open that file yourself') });
    expect(result.stdout).toMatch(/waldo-pages.changing-partners-\w{8}\.html\n$/);
  });

  it('opens the ready-made page when there is nothing to show, with the mirror of the catalog', async () => {
    const env = {
      BROWSER: join(folderWith(), 'none'),
      HOME: folderWith(),
      WALDO_CATALOG_URL: 'http://me:secret@127.0.0.1:1/levels.py',
    };
    const { status, stdout } = await spawnWaldo(['view'], { env });
    expect([status, stdout]).toEqual([0, expect.stringMatching(/waldo-pages.waldo\.html\n$/)]);
    const page = readFileSync(stdout.trim(), 'utf8');
    expect(page).toContain('connect-src http://127.0.0.1:1/levels.py;');
    expect([page.includes('"solutions":[]'), page.includes('me:secret')]).toEqual([true, false]);
  });

  it('passes over a solution that does not load, and says so', async () => {
    const good = example('changing-partners/187-1-31.txt');
    const input = `${headed(good, 'No Such Level,Waldo,0-0-0')}\n${good}`;
    const { status, stdout, stderr } = await waldo(['view', '-', '--out', '-'], { input });
    expect([status, stderr]).toEqual([1, expect.stringContaining('unknown level "No Such Level"')]);
    expect(stdout).toContain('SOLUTION:Changing Partners');
  });
});

describe('waldo view --level, with no path', () => {
  const ARGS = ['view', '--level', 'Changing Partners', '--out', '-'];
  const [EMPTY, SOLVED] = ['SOLUTION:Changing Partners,,0-0-0', 'SOLUTION:Changing Partners,Waldo,187-1-31'];
  const solution = example('changing-partners/187-1-31.txt');
  const headerIn = ({ stdout }) => /SOLUTION:Changing Partners,\w*,[\d-]+/.exec(stdout)?.[0];

  it('opens a piped export, or else the empty level', async () => {
    expect(headerIn(await waldo(ARGS, { input: solution }))).toBe(SOLVED);
    const empty = await waldo(ARGS, { input: '' });
    expect([empty.status, empty.stderr, headerIn(empty)]).toEqual([0, '', EMPTY]);
  });

  it('reads nothing with --empty, which takes no path', async () => {
    expect(headerIn(await waldo([...ARGS, '--empty'], { input: solution }))).toBe(EMPTY);
    const refused = await waldo([...ARGS, RESEARCH, '--empty']);
    expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining('no path') });
  });

  it.skipIf(process.platform === 'win32')("waits for a shell's pipe, but not for a socket left open", async () => {
    const idle = spawnWaldo(ARGS, { input: null });
    const shell = spawn('sh', ['-c', 'cat | "$@"', 'sh', process.execPath, CLI, ...ARGS], { env: environment() });
    const [hint] = await once(shell.stderr, 'data');
    shell.stdin.end(solution);
    const stdout = Buffer.concat(await shell.stdout.toArray()).toString();
    expect([String(hint), headerIn({ stdout })]).toEqual([expect.stringContaining('--empty'), SOLVED]);
    expect([(await idle).status, headerIn(await idle)]).toEqual([0, EMPTY]);
  });

  it.skipIf(!hasTerminal).each([
    ['an export', solution, SOLVED],
    ['other text', 'milk, eggs', EMPTY],
  ])('on a terminal, looks at a clipboard with %s', async (_, clipboard, header) => {
    const bin = folderWith({ clipboard, xsel: '#!/bin/sh\ncat "$(dirname "$0")/clipboard"\n' });
    chmodSync(join(bin, 'xsel'), 0o755);
    const result = await waldoOnTerminal(ARGS, { env: { PATH: `${bin}:${process.env.PATH}` } });
    expect([result.status, headerIn(result), result.stdout.includes('cannot read clipboard')]).toEqual([
      0,
      header,
      false,
    ]);
  });
});
