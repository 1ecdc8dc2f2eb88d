import { exportDesign, parseSolution, Simulation, validate, writeSolution } from '@waldo/sim';
import { describe, expect, it } from 'vitest';
import {
  check,
  component,
  EXPORT,
  feature,
  HEADER,
  HYDROGEN,
  instruction,
  levelOf,
  messageOf,
  pipe,
  production,
  research,
  STARTS,
  STUBS,
  unwrap,
} from './samples.js';

const RESEARCH_REACTOR = component('custom-research-reactor', 2, 0);
/** The members given start at line 5. */
const inReactor = (keys: object, ...members: string[]) => check(research(keys), RESEARCH_REACTOR, STARTS, members);
const reactor = (x: number, y: number, pipes = STUBS) => [
  component('empty-research-reactor', x, y),
  ...STARTS,
  ...pipes,
];
const input = (steps: string) => [component('drag-arbitrary-input', 2, 1), ...pipe(0, 2, 1, steps)];
const tank = (x: number, y: number, steps = '') => [component('drag-storage-tank', x, y), ...pipe(0, 3, 1, steps)];
const withPreset = (type: string, pipes: string[], keys = {}) =>
  production({ 'components-with-output': [{ type, x: 15, y: 1, 'output-pipes': pipes }], ...keys });

describe('a reactor', () => {
  it('counts every arrow and command but the Starts', () => {
    const level = levelOf(research({ 'bonder-count': 1, 'has-sensor': true }));
    expect(unwrap(validate(unwrap(parseSolution(EXPORT)), level))).toMatchObject({ reactors: 1, symbols: 4 });
  });

  it('has room in one cell for a feature, and an arrow and a command of each waldo', () => {
    const members = [128, 32].flatMap((layer) => ['arrow', 'sync'].map((name) => instruction(name, 3, 3, { layer })));
    expect(messageOf(inReactor({ 'bonder-count': 1 }, feature('bonder', 3, 3), ...members))).toBe('accepted');
  });

  it.each([
    [{}, [instruction('sync', 10, 0)], "red's sync at (10, 0) is off the grid"],
    [{}, [instruction('sync', 0, -1)], "red's sync at (0, -1) is off the grid"],
    [{}, [instruction('sync', 0, 0)], "red's sync at (0, 0) shares its cell with red's start"],
    [
      {},
      [instruction('arrow', 1, 1), instruction('arrow', 1, 1)],
      "red's arrow at (1, 1) shares its cell with red's arrow",
    ],
    [{}, [instruction('start', 1, 1, { layer: 32 })], 'blue has two starts, at (9, 7) and (1, 1)'],
    [{}, [instruction('bond', 1, 1)], "red's bond-plus at (1, 1) needs a bonder, and this reactor has none"],
    [{}, [instruction('sensor', 1, 1)], "red's sense at (1, 1) needs a sensor, and this reactor has none"],
    [{}, [instruction('fuse', 1, 1)], "red's fuse at (1, 1) needs a fuser, and this reactor has none"],
    [{}, [instruction('split', 1, 1)], "red's split at (1, 1) needs a splitter, and this reactor has none"],
    [{}, [instruction('swap', 1, 1)], "red's swap at (1, 1) needs a tunnel, and this reactor has none"],
    [{}, [instruction('control', 1, 1)], "red's control at (1, 1) is not allowed here"],
    [
      { 'disallowed-instructions': ['instr-toggle'] },
      [instruction('toggle', 1, 1)],
      "red's flip-flop at (1, 1) is not allowed here",
    ],
    [
      { 'has-sensor': true },
      [feature('sensor', 0, 0), instruction('sensor', 1, 1, { element: 150 })],
      "red's sense at (1, 1) looks for element 150, which does not exist",
    ],
    [{}, [feature('bonder-plus', 1, 1)], 'it must have 0 plus-only bonders, but the export places 1'],
    [{ 'has-fuser': true }, [feature('fuser', 9, 1)], 'the fuser at (9, 1) does not fit on the grid'],
    [
      { 'has-splitter': true, 'bonder-count': 1 },
      [feature('splitter', 1, 1), feature('bonder', 2, 1)],
      'the bonder at (2, 1) overlaps the splitter at (1, 1)',
    ],
  ])('is refused at the line at fault (%#)', (keys, members, cause) => {
    const line = 4 + members.length;
    expect(inReactor(keys, ...members)).toEqual({
      ok: false,
      problem: { line, message: `line ${line}: reactor 1 at (2, 0): ${cause}` },
    });
  });

  it('needs all its features and both Starts', () => {
    expect(messageOf(inReactor({ 'bonder-count': 2 }, feature('bonder', 1, 1)))).toMatch(
      /must have 2 bonders, but the export places 1/,
    );
    expect(messageOf(check(research(), RESEARCH_REACTOR, STARTS[0]))).toMatch(/^line 2: .* blue has no start/);
  });

  it('allows both bond commands with a bonder of any kind, and commands for zones that it lacks', () => {
    const keys = { 'bonder-plus-count': 1, 'has-bottom-input': false, 'has-bottom-output': false };
    const commands = ['bond', 'input', 'output'].map((name, row) => instruction(name, 1, row, { variant: 1 }));
    expect(messageOf(inReactor(keys, feature('bonder-plus', 0, 0), ...commands))).toBe('accepted');
  });

  it('allows Control with has-controls, and in boss levels', () => {
    const control = instruction('control', 1, 1);
    expect(messageOf(inReactor({ 'has-controls': true }, control))).toBe('accepted');
    expect(messageOf(check(production({ type: 'defense' }), reactor(15, 10), control))).toBe('accepted');
  });

  it('allows no Output in the superlaser', () => {
    const laser = {
      type: 'drag-superlaser-reactor',
      x: 15,
      y: 1,
      'discharge-molecule': HYDROGEN,
      'gain-molecule': HYDROGEN,
    };
    const features = [feature('sensor', 0, 0), ...Array.from({ length: 8 }, (_, row) => feature('bonder', 1, row))];
    const lines = [component(laser.type, 15, 1), ...STARTS, ...features];
    const level = production({ type: 'defense', 'other-components': [laser] });
    expect(messageOf(check(level, lines))).toBe('accepted');
    expect(messageOf(check(level, lines, instruction('output', 1, 1)))).toMatch(
      /output-psi at \(1, 1\) is not allowed/,
    );
  });
});

describe('the overworld', () => {
  const feeds = (...lines: string[][]) =>
    unwrap(check(production(), ...lines)).buildings.map(({ pipes }) => pipes.map(({ to }) => to));

  it('puts buildings in the order of acting, and numbers reactors so', () => {
    const { buildings, reactors } = unwrap(check(production(), reactor(15, 10), tank(5, 10), reactor(15, 1)));
    expect(buildings.map(({ x, y, preset }) => `${x},${y}${preset ? '*' : ''}`)).toEqual([
      '2,1*',
      '5,10',
      '15,1',
      '15,10',
      '25,3*',
    ]);
    expect(reactors).toBe(2);
    expect(messageOf(check(production(), reactor(15, 10), instruction('fuse', 1, 1), reactor(15, 1)))).toMatch(
      /reactor 2 at \(15, 10\)/,
    );
  });

  it('connects a pipe that ends left of an inlet, and no pipe that only passes one', () => {
    const toOutput = [...pipe(0, 4, 1, `${'R'.repeat(15)}DDD`), STUBS[1]];
    expect(feeds(reactor(5, 0, toOutput))).toEqual([
      [{ building: 1, inlet: 1 }],
      [{ building: 2, inlet: 0 }, null],
      [],
    ]);
    expect(feeds(input('U'), reactor(5, 0))[0]).toEqual([{ building: 1, inlet: 0 }]);
    expect(feeds(input('UU'), reactor(5, 0))[0]).toEqual([null]);
  });

  it('connects the horizontal one of two pipes that end in one cell', () => {
    const [fromAbove, fromLeft] = feeds(input(`RRRR${'D'.repeat(9)}`), tank(4, 10, 'R'), tank(9, 10));
    expect([fromAbove, fromLeft]).toEqual([[null], [{ building: 2, inlet: 0 }]]);
  });

  it('lets two pipes cross straight, also in a first cell', () => {
    expect(messageOf(check(production(), input(`RRRR${'D'.repeat(10)}`), tank(4, 10, 'RR')))).toBe('accepted');
    expect(messageOf(check(production(), input(`RRR${'D'.repeat(10)}`), tank(4, 10)))).toBe('accepted');
  });

  it.each([
    [[reactor(29, 10)], 'line 2: the reactor at (29, 10) does not fit on the map'],
    [[reactor(8, 7)], 'line 2: the reactor at (8, 7) stands on blocked ground at (10, 7)'],
    [[reactor(22, 2)], 'line 2: the reactor at (22, 2) overlaps the output at (25, 3)'],
    [[reactor(28, 10)], 'line 5: pipe 0 of the reactor at (28, 10) leaves the map at (32, 11)'],
    [[reactor(4, 1)], 'pipe 0 of the input at (2, 1) runs into the reactor at (4, 1), at (4, 2)'],
    [[input('DDRRRRRR')], 'line 11: pipe 0 of the input at (2, 1) runs over blocked ground at (10, 4)'],
    [[input('RDLU')], 'line 7: pipe 0 of the input at (2, 1) touches (4, 2) twice'],
    [[input(''), ['PIPE:0,3,2']], 'line 4: pipe 0 of the input at (2, 1) jumps from (4, 2) to (5, 3)'],
    [
      [reactor(15, 10, ['PIPE:0,4,0', STUBS[1]])],
      'line 5: pipe 0 of the reactor at (15, 10) must start at (19, 11), not (19, 10)',
    ],
    [[reactor(15, 10, [STUBS[1]])], 'line 2: pipe 0 of the reactor at (15, 10) is missing'],
    [[input(''), ['PIPE:1,2,2']], 'line 4: the input at (2, 1) has no pipe 1'],
    [[input(''), STARTS], 'line 4: the input at (2, 1) is not a reactor, so it can have no members'],
    [[input(''), input('')], 'line 4: the position (2, 1) is described twice'],
    [[reactor(15, 0), reactor(15, 5), reactor(15, 10)], 'the solution has 3 reactors, but the level allows 2'],
    [
      [[component('drag-nuclear-reactor', 15, 10)]],
      /^line 2: .*"drag-nuclear-reactor" cannot be placed: the level offers empty/,
    ],
    [[reactor(15, 10, [...pipe(0, 4, 1, 'DR'), STUBS[1]])], /share \(19, 12\) without crossing straight/],
    [[reactor(15, 10, [...pipe(0, 4, 1, 'RDR'), ...pipe(1, 4, 2, 'R')])], /share \(20, 12\) without crossing/],
    [[reactor(15, 10, [...pipe(0, 4, 1, 'RRDL'), ...pipe(1, 4, 2, 'R')])], /share \(20, 12\) without crossing/],
    [[reactor(15, 10, [...pipe(0, 4, 1, 'DD'), ...pipe(1, 4, 2, 'U')])], /without crossing straight/],
  ])('is refused with the place and the cause (%#)', (lines, message) => {
    expect(messageOf(check(production(), ...lines))).toMatch(message);
  });

  it('needs the second pipe of a large output', () => {
    const level = production({
      'custom-reactors': [{ 'has-large-output': true }],
      'allowed-reactor-types': ['freeform-custom-reactor-1'],
    });
    const lines = [component('freeform-custom-reactor-1', 15, 10), ...STARTS];
    expect(messageOf(check(level, lines, STUBS))).toBe('accepted');
    expect(messageOf(check(level, lines, STUBS[0]))).toMatch(/pipe 1 .* is missing/);
  });

  it.each([
    [false, 1],
    [true, 0],
  ])('sends nothing down that pipe (large output: %s)', (large, sent) => {
    const level = production({
      'custom-reactors': [{ 'has-large-output': large }],
      'allowed-reactor-types': ['freeform-custom-reactor-1'],
    });
    const red = [
      instruction('start', 0, 1),
      instruction('input', 1, 1, { variant: 1 }),
      instruction('arrow', 1, 1, { angle: 90 }),
      instruction('grab', 1, 5, { variant: 1 }),
      instruction('arrow', 1, 5),
      instruction('grab', 7, 5, { variant: 2 }),
      instruction('output', 8, 5, { variant: 1 }),
    ];
    const simulation = new Simulation(
      unwrap(check(level, component('freeform-custom-reactor-1', 5, 0), red, STARTS[1], STUBS)),
    );
    while (simulation.tick < 20) expect(simulation.step()).toBeNull();
    expect(simulation.inspect().buildings[1].pipes[1].filter(Boolean)).toHaveLength(sent);
  });
});

describe('a preset building', () => {
  const lengths = (level: object, ...lines: (string | string[])[]) =>
    unwrap(check(level, ...lines)).buildings[1].pipes.map(({ cells }) => cells.length);
  const described = [component('whatever', 15, 1), ...STARTS];
  const longer = [...pipe(0, 4, 1, 'R'), ...pipe(1, 4, 2, 'R')];

  it('that the export leaves out keeps its pipes, and counts as an empty reactor', () => {
    const level = withPreset('drag-starter-reactor', ['RR', '']);
    expect(lengths(level)).toEqual([3, 1]);
    expect(unwrap(check(level))).toMatchObject({ reactors: 1, symbols: 0 });
    expect(messageOf(check(level, reactor(15, 10), reactor(15, 15)))).toMatch(/has 3 reactors/);
  });

  it('keeps a pipe that is longer than one cell, though the export must give it', () => {
    const level = withPreset('empty-research-reactor', ['RR', '']);
    expect(lengths(level, described, longer)).toEqual([3, 2]);
    expect(messageOf(check(level, described, STUBS[1]))).toMatch(/pipe 0 .* is missing/);
  });

  it('keeps all its pipes where mutable-pipes is false, and in research', () => {
    const level = withPreset('empty-research-reactor', ['RR', ''], { 'mutable-pipes': false });
    expect(lengths(level, described, longer)).toEqual([3, 1]);
    expect(lengths(level, described)).toEqual([3, 1]);
    expect(lengths(research(), RESEARCH_REACTOR, STARTS, 'PIPE:0,40,40')).toEqual([1, 1]);
  });

  it('may hang over the edge, without covering the row before', () => {
    const level = production({ 'other-components': [{ type: 'drag-recycler', x: -3, y: 9 }] });
    expect(messageOf(check(level, tank(26, 9, 'RR')))).toBe('accepted');
  });
});

describe('the canonical export', () => {
  const canonical = (level: object, ...lines: (string | string[])[]) =>
    writeSolution(exportDesign(unwrap(check(level, ...lines))))
      .trim()
      .split('\n');

  it('leaves out outputs, and inputs whose pipe is one cell', () => {
    expect(canonical(production(), component('x', 25, 3), tank(15, 10), input(''))).toEqual([HEADER, ...tank(15, 10)]);
    expect(canonical(production(), tank(15, 10), input('R'))).toEqual([HEADER, ...input('R'), ...tank(15, 10)]);
  });

  it('has the level’s own name, types and pipes, with a second pipe even for a large output', () => {
    const level = research({ name: 'Other', 'has-large-output': true });
    expect(canonical(level, component('x', 2, 0), STARTS)).toEqual([
      'SOLUTION:Other,Waldo,0-0-0',
      RESEARCH_REACTOR,
      ...STARTS,
      ...STUBS,
    ]);
  });

  it('keeps a printer that the player placed', () => {
    const printer = component('drag-printer-output', 10, 10);
    expect(canonical({ type: 'sandbox', name: 'Trial' }, printer)).toEqual([HEADER, printer]);
  });
});
