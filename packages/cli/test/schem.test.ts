import { expect, test } from 'vitest';
import { EXAMPLES, example, folderWith, headed, levelCode, waldo } from './support/waldo.js';

const PAIRS = example('iodine-pairs/134-1-10.txt');
const SMASH = example('three-from-four/136-1-16-B.txt');
const UNCLAIMED = headed(PAIRS, 'Iodine Pairs,Waldo,0-0-0');
const FACTS = { level_name: 'Iodine Pairs', author: 'Waldo', reactors: 1, symbols: 10 };

const env = { WALDO_LEVELS: EXAMPLES };

async function schem(input: string, ...args: string[]) {
  const { status, stdout } = await waldo(['schem', '--json', ...args], { input, env });
  expect(status).toBe(0);
  return JSON.parse(stdout);
}

test('one export gives an object with no field to spare, and several give an array', async () => {
  const [header, component, ...members] = PAIRS.trim().split('\n');
  const shuffled = [header, component, members.at(-3), ...members.toSpliced(-3, 1)].join('\n');
  const expected = { ...FACTS, cycles: 134, solution_name: 'Side by side', export: PAIRS.trim() };
  expect(await schem(shuffled, '--export')).toEqual(expected);
  expect(await schem(PAIRS + PAIRS, '--export')).toEqual([expected, expected]);
});

test('--no-run gives the claimed cycles, if there are any', async () => {
  const results = await schem(headed(PAIRS, 'Iodine Pairs,Waldo,7-1-10') + UNCLAIMED, '--no-run');
  expect(results).toEqual([{ ...FACTS, cycles: 7 }, FACTS]);
});

test.each([
  ['ScoreError', PAIRS.replace('134-', '130-'), 134],
  ['ScoreError', PAIRS.replace('-1-10', '-1-9'), undefined],
  ['TimeoutError', PAIRS.replace('134-', '100-'), undefined],
  ['ReactionError', SMASH, undefined],
  ['InvalidOutputError', UNCLAIMED.replace(/.*instr-bond.*\n/, ''), undefined],
  ['InfiniteLoopError', 'SOLUTION:Iodine Pairs,Waldo,0-0-0', undefined],
])('a failure is a %s', async (kind, input, cycles) => {
  const result = await schem(input);
  expect(result.error).toMatch(new RegExp(`^${kind}: \\[`));
  expect(result.cycles).toBe(cycles);
});

test('an export that does not load has the error alone', async () => {
  const error = expect.stringMatching(/^SolutionImportError: line 3/);
  expect(await schem(PAIRS.replace('instr-start', 'instr-stop'), '--export')).toEqual({ error });
});

test('--strict wants a claim, --max-cycles -1 lifts the limit, and --legacy-bugs verifies B', async () => {
  expect((await schem(UNCLAIMED, '--strict')).error).toContain('requires a claimed score');
  expect(await schem(PAIRS.replace('134-', '100-'), '--max-cycles', '-1')).toMatchObject({ cycles: 134 });
  expect(await schem(SMASH, '--legacy-bugs')).not.toHaveProperty('error');
});

test('a single level file is used whatever the name, and several are the only ones', async () => {
  const folder = folderWith(Object.fromEntries(['a', 'b'].map((name) => [name, levelCode('iodine-pairs', { name })])));
  expect(await schem(PAIRS, '-l', `${folder}/a`)).toMatchObject({ level_name: 'a', cycles: 134 });
  const results = await schem(
    PAIRS + PAIRS.replace('Iodine Pairs', 'b'),
    '-l',
    `${folder}/a`,
    '--puzzle-file',
    `${folder}/b`,
  );
  expect(results).toMatchObject([{ error: expect.stringContaining('unknown level') }, { level_name: 'b' }]);
});

test('without --json it prints a line, and fails only on what it cannot read', async () => {
  const stdout = 'Validated [Iodine Pairs] 134-1-10 "Side by side" by Waldo\n';
  expect(await waldo(['schem'], { input: PAIRS + SMASH, env })).toMatchObject({ status: 0, stdout });
  expect((await waldo(['schem', '--json'], { input: 'Hello' })).status).toBe(1);
});

test('--check-precog adds its fields when it decides, and an error when it cannot', async () => {
  const [lucky, sound] = ['115-1-8-P', '115-1-14'].map((name) => example(`nearly-gold/${name}.txt`));
  expect(await schem(PAIRS + lucky + sound, '--check-precog')).toMatchObject([
    { precog: false, success_rate: 1 },
    { precog: true, precog_explanation: expect.stringMatching(/^Solution is precognitive; /) },
    { precog: false, success_rate: 1 },
  ]);
  const undecided = await schem(sound, '--check-precog', '--max-precog-check-cycles', '200');
  expect(undecided).toMatchObject({ cycles: 115, error: expect.stringMatching(/^TimeoutError/) });
  expect(undecided).not.toHaveProperty('precog');
});

test('--legacy-bugs refuses a needless B', async () => {
  const needless = headed(PAIRS, 'Iodine Pairs,Waldo,134-1-10,/B');
  expect((await schem(needless, '--legacy-bugs')).error).toContain('needs no legacy bug');
  expect(await schem(needless)).not.toHaveProperty('error');
});

test("the project's own levels are unknown to it", async () => {
  const { stdout } = await waldo(['schem', '--json'], { input: PAIRS });
  expect(JSON.parse(stdout)).toEqual({ error: expect.stringContaining('unknown level') });
});

test('an export that does not load fails the command only where it is alone', async () => {
  const broken = PAIRS.replace('instr-start', 'instr-stop');
  expect((await waldo(['schem'], { input: broken + PAIRS, env })).status).toBe(0);
  expect((await waldo(['schem'], { input: broken, env })).status).toBe(1);
});

test('a name may hold U+2028', async () => {
  const input = headed(PAIRS, 'Iodine Pairs,Wal\u2028do,134-1-10,one\u2028two');
  expect(await schem(input, '--export')).toMatchObject({ solution_name: 'one\u2028two', export: input.trim() });
});

test('a Sense for element 0 loads here, and nowhere else', async () => {
  const input = example('nearly-gold/115-1-14.txt').replace(/(instr-sensor.*,)\d+/, (_, start) => `${start}0`);
  expect(await schem(input, '--no-run')).not.toHaveProperty('error');
  expect((await waldo(['verify', '--json'], { input })).lines()).toMatchObject([
    { outcome: 'invalid', message: expect.stringContaining('element 0') },
  ]);
});

test("an edit list is no export, and cannot fetch one of the server's files", async () => {
  const cwd = folderWith({ 'secret.txt': example('pinch-of-salt/79-1-20.txt') });
  const input = 'waldo edits 1\nlevel: "Pinch of Salt"\nparent: "secret.txt"\nauthor: "Me"\n';
  const answer = await waldo(['schem', '--json', '--export', '--levels', EXAMPLES], { cwd, input });
  expect(answer).toMatchObject({ status: 1, stdout: '' });
});
