import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { COMMANDS } from '../src/commands/index.js';
import { example, folderWith, headed, levelCode, spawnWaldo, startWaldo } from './support/waldo.js';

const PAIRS = example('iodine-pairs/134-1-10.txt');
const FOREVER = ['--max-cycles', '1000000000'];

/** A run that delivers for a billion cycles, a pipe that nobody writes to, and a server that never answers. */
async function obstacles() {
  const cwd = folderWith({
    'long.puzzle': levelCode('nearly-gold', {
      name: 'Long',
      'output-zones': { 0: { molecule: 'Gold;Au;117900', count: 1_000_000 } },
    }),
    'long.txt': headed(example('nearly-gold/115-1-14.txt'), 'Long,Waldo,0-0-0'),
  });
  execFileSync('mkfifo', [join(cwd, 'pipe')]);
  const server = createServer((socket) => socket.on('error', () => undefined)).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return { cwd, address: `127.0.0.1:${server.address().port}` };
}

/** For each command, ways of keeping it busy or waiting. */
const BUSY = [
  ['verify', 'long.txt', '--plain', '--precog', ...FOREVER],
  ['verify', 'pipe'],
  ['verify', 'long.txt', '--level', 'pipe'],
  ['compare', 'long.txt', '--plain', ...FOREVER],
  ['solve', 'Pinch of Salt', '--out', 'out', '--time', '600'],
  ['levels', 'check', 'Pinch of Salt', '--time', '600'],
  ['optimize', 'long.txt', '--out', 'out', '--time', '600'],
  ['optimize', 'pipe', '--out', 'out', '--time', '600'],
  ['repair', 'pipe', '--out', 'out', '--time', '600'],
  ['frontier', 'long.txt', '--precog', '--max-precog-cycles', '1000000000'],
  ['add', 'long.txt', '--to', '.', '--max-precog-cycles', '1000000000'],
  ['audit', '.', '--precog', '--max-precog-cycles', '1000000000'],
  ['view', 'long.txt', '--tick', 'end', '--out', 'page.html', '--levels', 'pipe'],
  ['trace', 'long.txt', '--last', '1', ...FOREVER],
  ['trace', 'long.txt', ...FOREVER],
  ['render', 'long.txt', '--tick', 'end', ...FOREVER],
  ['render', 'long.txt', '--to', '2000', '--max-cycles', '2000', '--out', 'clip.gif'],
  ['profile', 'long.txt', ...FOREVER],
  ['score', 'long.txt', ...FOREVER],
  ['diff', 'long.txt', 'pipe'],
  ['apply', 'pipe'],
  ['transform', 'pipe', '--mirror'],
  ['save', 'export', 'pipe'],
  ['save', 'import', 'long.txt', '--into', 'pipe', '--out', 'out'],
  ['worker', '--queue', 'redis://ADDRESS'],
  [
    'schem',
    'long.txt',
    '--check-precog',
    '--hash-states',
    '0',
    '--max-cycles',
    '-1',
    '--max-precog-check-cycles',
    '-1',
  ],
  ['levels', 'list', '--levels', 'pipe'],
  ['levels', 'install', '--from', 'http://ADDRESS/'],
];

test('the table has every command', () => {
  expect(new Set(BUSY.map(([name]) => name))).toEqual(new Set(COMMANDS.map(({ usage }) => usage.split(' ')[0])));
});

// On Windows a signal from another process cannot be caught, and there are no named pipes of this kind.
describe.skipIf(process.platform === 'win32')('stopping', () => {
  test.each(BUSY.map((words) => [words.join(' '), words]))('%s', async (_, words) => {
    const { cwd, address } = await obstacles();
    const args = [...words.map((word) => word.replace('ADDRESS', address)), '--log-level', 'debug'];
    const endings = ['SIGINT', 'SIGTERM'].map(async (signal) => {
      const { child, done } = startWaldo(
        args.map((word) => (word === 'out' ? signal : word)),
        { cwd },
      );
      await once(child.stderr, 'data');
      await setTimeout(300);
      child.kill(signal);
      // Left alone, none of these would end before the test's own limit.
      return (await done).status ?? child.signalCode;
    });
    expect(await Promise.all(endings)).toEqual(['SIGINT', 'SIGTERM'].map((signal) => expect.toBeOneOf([130, signal])));
  });

  test('a named pipe is read to its end, however late its writer', async () => {
    const { cwd } = await obstacles();
    const verified = spawnWaldo(['verify', 'pipe', '--json'], { cwd });
    await writeFile(join(cwd, 'pipe'), PAIRS.repeat(200));
    expect((await verified).lines()).toHaveLength(200);
  });
});

describe('a closed pipe', () => {
  const WRONG = PAIRS.replace('134-', '133-');
  test.each([
    ['a failure first', ['verify'], WRONG + PAIRS.repeat(300), 1],
    ['a failure last', ['verify'], PAIRS.repeat(300) + WRONG, 1],
    ['no failure', ['verify'], PAIRS.repeat(300), 0],
    ['an invalid export', ['compare'], `${PAIRS.repeat(300)}SOLUTION:Nowhere,A,1-1-1`, 1],
    ['a trace that fails', ['trace'], PAIRS.replace(/.*instr-bond.*\n/, ''), 1],
    ['a trace that completes', ['trace'], PAIRS, 0],
  ])('keeps the status of %s', async (_, args, input, status) => {
    const { child, done } = startWaldo(args, { input });
    child.stdout.destroy();
    expect(await done).toMatchObject({ status, stderr: '' });
  });
});
