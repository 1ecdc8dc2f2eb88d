import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { describeWithData, recordDesign, records, unwrap } from '../../../test/support/shared-data.js';
import {
  applyEdits,
  describeEdit,
  diffSolutions,
  donorPaths,
  parseEditList,
  writeEditList,
} from '../src/edits/index.js';
import { exportDesign, type Solution, writeSolution } from '../src/index.js';
import { NO_FLAGS } from '../src/leaderboard/index.js';
import { COLOURS, COMMAND_KINDS, FEATURE_KINDS, followSteps, HEADINGS, looksLikeExport } from '../src/model.js';
import { example } from './support/examples.js';

const standing = { score: { cycles: 9, reactors: 1, symbols: 2 }, flags: NO_FLAGS };
const HEAD = { parent: 'a/b.txt', level: 'Salt', standing, author: 'Waldo', name: null };
const HEAD_TEXT = writeEditList({ ...HEAD, edits: [] });

const body = (solution: Solution) => writeSolution(solution).replace(/.*\n/, '');
const editsOf = (...lines: string[]) => unwrap(parseEditList(HEAD_TEXT + lines.join('\n'))).edits;

/** By way of the text, as a list is really kept. */
function expectRebuilt(parent: Solution, child: Solution, donors?: Map<string, Solution>) {
  const list = { ...HEAD, edits: diffSolutions(parent, child, donors) };
  const read = unwrap(parseEditList(writeEditList(list)));
  expect(read).toEqual(list);
  expect(body(unwrap(applyEdits(parent, read.edits, donors)))).toBe(body(child));
}

// Crowded on purpose, so that things trade places and stand in each other's way.
const cell = { column: fc.nat(2), row: fc.nat(1) };
const symbol = fc.record({
  ...cell,
  kind: fc.oneof(fc.constantFrom('arrow', 'grab', 'sync'), fc.constantFrom(...COMMAND_KINDS)),
  colour: fc.constantFrom(...COLOURS),
  heading: fc.constantFrom(...HEADINGS),
  element: fc.constantFrom(0, 8, 109, 150, 200),
  switch: fc.nat(3),
});
const slotOf = ({ kind, colour, column, row }) => [colour, kind === 'start' || [column, row, kind === 'arrow']].join();
const steps = fc.string({ unit: fc.constantFrom(...'UDLR'), maxLength: 5 });
const component = fc.record({
  type: fc.constantFrom('drag-starter-reactor', 'drag-advanced-reactor'),
  x: fc.nat(1),
  y: fc.integer({ min: -1, max: 0 }),
  instructions: fc.uniqueArray(symbol, { selector: slotOf, maxLength: 20, size: 'max' }),
  features: fc.uniqueArray(fc.record({ ...cell, kind: fc.constantFrom('bonder', 'bonder', ...FEATURE_KINDS) }), {
    selector: ({ column, row }) => `${column},${row}`,
  }),
  pipes: fc.array(
    fc.tuple(fc.nat(1), steps).map(([y, route]) => followSteps({ x: 4, y }, route)),
    { maxLength: 2 },
  ),
  annotations: fc.array(fc.oneof(fc.constantFrom('a', 'b'), fc.string()), { maxLength: 3 }),
});
const solutions = fc
  .uniqueArray(component, { selector: ({ x, y }) => `${x},${y}`, maxLength: 3 })
  .map((components): Solution => ({ levelName: 'Salt', author: 'Waldo', claimed: null, name: null, components }));

describe('diffSolutions and applyEdits', () => {
  it('rebuild any solution from any other', () => {
    const law = fc.property(solutions, solutions, solutions, (parent, child, donor) => {
      expectRebuilt(parent, child, new Map([['the "other".txt', donor]]));
      expect(diffSolutions(child, child)).toEqual([]);
    });
    fc.assert(law, { seed: 1, numRuns: 200 });
  });

  const works = exportDesign(example('brine-works/577-3-70.txt'));
  const [first, second] = works.components.filter(({ instructions }) => instructions.length > 0);
  const place = ({ x, y }) => `(${x}, ${y})`;

  it('tells reactors that trade places as two moves', () => {
    const lines = [
      `move the building at ${place(first)} to ${place(second)}`,
      `move the building at ${place(second)} to ${place(first)}`,
    ];
    const child = unwrap(applyEdits(works, editsOf(...lines)));
    expect(diffSolutions(works, child).map(describeEdit)).toEqual(lines);
  });

  it('takes a reactor from a donor only where that is shorter', () => {
    const donor = exportDesign(example('brine-works/913-2-33.txt'));
    const donors = new Map([['donor.txt', donor]]);
    const taken = donor.components.findLast(({ instructions }) => instructions.length > 0);
    const line = `in ${place(first)}: take the reactor at ${place(taken)} of "donor.txt"`;
    const child = unwrap(applyEdits(works, editsOf(line), donors));
    const edits = diffSolutions(works, child, donors);
    expect(edits.map(describeEdit)).toEqual([line]);
    expect(donorPaths({ edits })).toEqual(['donor.txt']);
    expect(diffSolutions(works, works, new Map([['same.txt', works]]))).toEqual([]);
  });

  const small: Solution = {
    ...works,
    components: [
      {
        type: 'drag-starter-reactor',
        x: 2,
        y: 0,
        features: [0, 1, 2, 3].map((column) => ({ kind: 'bonder', column, row: 7 })),
        instructions: [
          { kind: 'start', colour: 'red', column: 0, row: 0, heading: 'right' },
          { kind: 'grab', colour: 'red', column: 1, row: 0 },
          { kind: 'sync', colour: 'red', column: 2, row: 0 },
          { kind: 'arrow', colour: 'red', column: 1, row: 0, heading: 'up' },
        ],
        pipes: [followSteps({ x: 4, y: 1 }, 'RRUURR')],
        annotations: ['b', 'a'],
      },
    ],
  };

  it.each([
    'drop the building at (2, 0)',
    'move the building at (2, 0) to (5, 5)',
    'add a drag-storage-tank at (9, 9)',
    ...[
      'change the type to drag-advanced-reactor',
      'remove the red arrow at (1, 0)',
      'recolour the red command at (1, 0)',
      'move the red command at (1, 0) to (4, 4)',
      'recolour the red command at (1, 0) and move it to (4, 4)',
      'change the red command at (1, 0) to sense O up',
      'add a blue control 2 left at (1, 0)',
      'start red at (3, 3) heading down',
      'move the bonder at (1, 7) to (5, 5)',
      'give the bonder at (0, 7) priority 4',
      'give the bonder at (3, 7) priority 1',
      'reroute pipe 1: keep 2, cut 2, insert DD',
      'reroute pipe 1: keep 5, cut 1, insert nothing',
      'lay pipe 2 from (4, 2) along DR',
      'remove note 2',
    ].map((line) => `in (2, 0): ${line}`),
  ])('tells one change as one edit: %s', (line) => {
    const child = unwrap(applyEdits(small, editsOf(line)));
    expect(diffSolutions(small, child).map(describeEdit)).toEqual([line]);
  });

  it.each([
    ['drop the building at (3, 3)', 'the parent has no building at (3, 3)'],
    ['in (3, 3): remove pipe 1', 'there is no building at (3, 3)'],
    ['in (2, 0): remove the blue arrow at (1, 0)', 'there is no blue arrow at (1, 0)'],
    ['in (2, 0): move the red command at (1, 0) to (2, 0)', 'there is already a red command at (2, 0)'],
    ['in (2, 0): start blue at (1, 1) heading up', 'there is no blue start'],
    ['in (2, 0): move the sensor at (0, 7) to (1, 1)', 'there is no sensor at (0, 7)'],
    ['in (2, 0): give the bonder at (0, 7) priority 5', 'there is no priority 5 among 4 features'],
    ['in (2, 0): reroute pipe 1: keep 5, cut 2, insert R', 'pipe 1 has only 6 steps'],
    ['in (2, 0): remove pipe 2', 'there is no pipe 2'],
    ['in (2, 0): lay pipe 3 from (4, 1) along R', 'a pipe is number 1 or 2, not 3'],
    ['in (2, 0): remove note 3', 'there is no note 3'],
    ['in (2, 0): take the reactor at (2, 0) of "x.txt"', 'the solution "x.txt" was not given'],
  ])('says why an edit does not fit: %s', (line, cause) => {
    expect(applyEdits(small, editsOf(line)).problem.message).toBe(`edit 1 [${line}]: ${cause}`);
  });

  it('refuses two buildings in one place', () => {
    const edits = editsOf('add a drag-storage-tank at (2, 0)');
    expect(applyEdits(small, edits).problem.message).toBe('two buildings stand at (2, 0)');
  });
});

describe('the text of an edit list', () => {
  const list = { ...HEAD, name: '/B fast', edits: editsOf('in (2, 0): remove the red arrow at (1, 0)') };
  const text = writeEditList(list);

  it.each([
    ['a byte-order mark', `\ufeff${text}`],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['CR', text.replaceAll('\n', '\r')],
    ['indentation and trailing spaces', text.replace(/^.*$/gm, '\t  $& \u00a0')],
    ['a fence and a comment', `\`\`\`\n# mine\n${text}\`\`\``],
    ['no final line end', text.trimEnd()],
  ])('reads the same with %s', (_, variant) => {
    expect(unwrap(parseEditList(variant))).toEqual(list);
  });

  it('keeps any name as text, and never passes for an export', () => {
    const awkward = fc.constantFrom('```SOLUTION:a,b,1-1-1', "\nCOMPONENT:'x'", ' 007 ', '\u001b[2J\u202e\u2028', '');
    const names = fc.oneof(awkward, fc.string({ unit: 'binary' }));
    const law = fc.property(names, (name) => {
      const named = { ...list, parent: name, level: name, author: name, name };
      const written = writeEditList(named);
      expect(unwrap(parseEditList(written))).toEqual(named);
      expect(looksLikeExport(written)).toBe(false);
      expect(written.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cf}]/u);
    });
    fc.assert(law, { seed: 1 });
  });

  it.each([
    ['', 'an edit list starts with "waldo edits 1"'],
    [text.replace('edits 1', 'edits 3'), 'line 1: this list is of version 3'],
    [text.replace(/parent.*\n/, ''), 'the list has no "parent:" line'],
    [text.replace('"Salt"', 'Salt'), 'line 2: expected text in double quotes'],
    [text.replace('"Salt"', '"C:\\Users"'), 'line 2: a backslash in quotes must be doubled'],
    [text.replace('9-1-2', '9-1'), 'line 4: "9-1" is not a score'],
    [text.replace('red', 'green'), 'line 8: "in (2, 0): remove the green arrow at (1, 0)" is not an edit'],
    [`${text}in (2, 0): add a red sense Xx up at (1, 1)`, 'line 9: there is no element "Xx"'],
    [`${text}score: 1-1-1`, 'line 9: "score:" is given twice'],
    [`${text}in (2, 0): add a red grba at (1, 1)`, 'Did you mean "in (2, 0): add a red grab at (1, 1)"?'],
    [`${text}In (2, 0): Add a blue Bond+ at (1, 1)`, 'Did you mean "in (2, 0): add a blue bond-plus at (1, 1)"?'],
    [`${text}in (2, 0): recolor the red arow at (1, 1)`, 'Did you mean "in (2, 0): recolour the red arrow at (1, 1)"?'],
    [`${text}in (2, 0): add a red rotate at (1, 1)`, 'rotate-cw at (1, 1)" or "in (2, 0): add a red rotate-ccw'],
    [`${text}remove the red arrow at (1, 1)`, "start it with the building's place"],
    [`${text}in (2, 0): change the red command at (1, 1) to jump`, 'a symbol is grab, drop,'],
    [`${text}in (2, 0): remove the red grab at (1, 1)`, 'remove the {colour} {layer} at (x, y)'],
    [text + text, 'line 9: a second list starts here'],
    [text + '\n'.repeat(30_000), 'over the limit of 20000 lines'],
  ])('names what is wrong with a bad list (%#)', (bad, message) => {
    expect(parseEditList(bad).problem.message).toContain(message);
  });
});

describeWithData('edits between records', () => {
  it('rebuild a record from its neighbour in the archive', () => {
    const pairs = records().flatMap((record, index, all) =>
      index % 8 === 0 && all[index + 1]?.level === record.level ? [[record, all[index + 1]]] : [],
    );
    expect(pairs.length).toBeGreaterThan(100);
    for (const [parent, child] of pairs)
      expectRebuilt(exportDesign(recordDesign(parent)), exportDesign(recordDesign(child)));
  });
});
