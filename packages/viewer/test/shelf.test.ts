import { diffDesigns, writeEditList, writeLevel, writeSolution } from '@waldo/sim';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { entryFor, MOST_SOLUTIONS, travelled, withEdit } from '../src/shelf/entry.js';
import { worthKeeping } from '../src/shelf/finds.js';
import { Inbox } from '../src/shelf/inbox.js';
import { findLink, LONGEST_PARCEL, parseLink, TOO_LARGE, writeLink } from '../src/shelf/link.js';
import { digestOf, packParcel, unpackParcel } from '../src/shelf/parcel.js';
import { example, PRODUCTION, RESEARCH, shuttle } from './support.js';

const inbox = (designs = []) => new Inbox({ levelsNamed: () => [], designs: () => designs });

describe('a link', () => {
  const design = example(PRODUCTION);
  const parcel = packParcel(design);
  const link = { tick: 4312, phase: 'blue', reactor: 2, solution: 1, rules: 'legacy', panel: 'edit' } as const;

  it.each(['rules', null, 0, { parcel }] as const)('is read back as written, beside %#', (versus) => {
    expect(parseLink(writeLink({ ...link, versus }))).toEqual({ ...link, versus });
  });

  it('leaves out what makes no sense', () => {
    expect(parseLink('#tick=40&phase=green&reactor=-1&rules=%')).toEqual({ tick: 40 });
  });

  it('is found in a pasted text, and nowhere else', () => {
    const hash = writeLink({ ...link, versus: { parcel } });
    expect(findLink(` <file:///a/b.html${hash}>\n`)).toEqual({ page: 'file:///a/b.html', hash });
    expect([writeLevel(design.level), writeSolution(design.solution), '#general'].map(findLink)).toEqual([
      null,
      null,
      null,
    ]);
  });

  it('says so where it cannot carry a solution', () => {
    const solution = { parcel: 'x'.repeat(LONGEST_PARCEL + 1) };
    expect(parseLink(writeLink({ ...link, solution, versus: null })).solution).toEqual({ parcel: TOO_LARGE });
  });

  it('gives the very solution that it carries, or none', () => {
    expect(packParcel(unpackParcel(parcel))).toBe(parcel);
    const damage = fc.tuple(fc.nat(parcel.length), fc.nat(parcel.length), fc.string({ maxLength: 3 }));
    fc.assert(
      fc.property(damage, ([at, cut, text]) => {
        const unpacked = unpackParcel(parcel.slice(0, at) + text + parcel.slice(at + (cut % 3 ? cut % 2 : cut)));
        expect(unpacked && packParcel(unpacked)).toBeOneOf([null, parcel]);
      }),
      { seed: 7, numRuns: 200 },
    );
  });
});

describe('the inbox', () => {
  const design = example(RESEARCH);
  const [solution, level] = [{ text: writeSolution(design.solution) }, { text: writeLevel(design.level) }];

  it('keeps an export until its level comes', () => {
    const box = inbox();
    expect(box.add([solution])).toEqual({
      designs: [],
      problems: [expect.stringContaining('"Changing Partners"')],
      lacksLevel: true,
    });
    expect(box.add([level])).toMatchObject({ designs: [{ symbols: design.symbols }], problems: [] });
  });

  it('opens a level although an export for it was refused', () => {
    const box = inbox();
    box.add([{ text: solution.text.replace(/COMPONENT:'[^']*',2,0/, "COMPONENT:'x',9,9") }]);
    expect(box.add([level])).toMatchObject({
      designs: [{ symbols: 0 }],
      problems: [expect.stringContaining('(9, 9)')],
    });
  });

  it('opens several level codes at once, beside an export', () => {
    const codes = [PRODUCTION, RESEARCH, 'pinch-of-salt/266-1-23.txt'].map((path) => writeLevel(example(path).level));
    const { designs } = inbox().add([{ text: codes.join('\n') + solution.text }]);
    expect(designs.map(({ level, symbols }) => `${level.name} ${symbols}`)).toEqual([
      'Changing Partners 31',
      'Crossed Wires 0',
      'Pinch of Salt 0',
    ]);
  });

  it('opens an edit list once its parent is there, by the name of its file or by its score', () => {
    const child = example('changing-partners/222-1-33.txt');
    const standing = { score: child.solution.claimed, flags: { bugged: false, precognitive: false } };
    const header = { level: design.level.name, standing, author: 'Waldo', name: null };
    const listFrom = (parent) => ({ text: writeEditList({ ...header, parent, edits: diffDesigns(design, child) }) });
    const box = inbox();
    expect(box.add([listFrom('a/b/mine.txt')]).problems).toEqual([expect.stringContaining('starts from a/b/mine.txt')]);
    const rebuilt = [
      box.add([level, { ...solution, name: 'mine.txt' }]),
      inbox([design]).add([listFrom('x/187-1-31.txt')]),
    ];
    expect(rebuilt.map(({ designs }) => diffDesigns(designs.at(-1), child))).toEqual([[], []]);
    expect(rebuilt[1].designs[0].solution.claimed).toEqual(standing.score);
  });

  it('shows a level that comes alone with no solution, and one that comes with an export only once', () => {
    const intakes = [inbox().add([level]), inbox().add([solution, level])];
    expect(intakes.map(({ designs }) => designs.map(({ symbols }) => symbols))).toEqual([[0], [31]]);
  });

  it('names the file at fault, and takes the rest', () => {
    const { designs, problems } = inbox().add([{ name: 'notes.txt', text: 'milk' }, level, solution]);
    expect(designs).toHaveLength(1);
    expect(problems).toEqual([expect.stringMatching(/^notes\.txt: /)]);
  });

  it.each([
    `${level.text}${solution.text}`,
    `${solution.text}${level.text}`,
    `Here is the level:\n\`\`\`\n${level.text}\`\`\`\nand my solution:\n\`\`\`\n${solution.text}\`\`\``,
    `${level.text.replaceAll('\n', '')} ${solution.text}`.replaceAll('\n', '\r\n'),
    `${JSON.stringify(design.level.json, null, 2)}\n${solution.text}`,
    `${solution.text}${JSON.stringify(design.level.json)}`,
  ])('takes a level and its export from one paste: %#', (text) => {
    const { designs, problems } = inbox().add([{ text }]);
    expect([designs.map(({ symbols }) => symbols), problems]).toEqual([[31], []]);
  });

  it('says what a picture or another binary file is, without quoting it', () => {
    const { problems } = inbox().add([
      { name: 'shot.png', type: 'image/png', text: '‰PNG\r\n\x1a\n\0\0{' },
      { name: 'new.txt', text: '\n' },
      { name: 'a.zip', text: 'PK\x03\x04{' },
    ]);
    expect(problems).toEqual([
      expect.stringMatching(/^shot\.png is a picture\./),
      'new.txt is empty.',
      expect.stringMatching(/^a\.zip is not text\./),
    ]);
  });

  it('takes or explains any text', () => {
    const part = fc.oneof(
      fc.string(),
      fc.constantFrom(level.text, solution.text, level.text.slice(0, 99), '\n{\n', '\n}'),
    );
    fc.assert(
      fc.property(fc.array(part, { maxLength: 5 }), (parts) => {
        const { designs, problems } = inbox().add([{ text: parts.join('') }]);
        expect(designs.length + problems.length).toBeGreaterThan(0);
      }),
      { seed: 7, numRuns: 150 },
    );
  });

  it('opens only so many at once', () => {
    const { designs, problems } = inbox().add([level, { text: `${solution.text}\n`.repeat(MOST_SOLUTIONS + 1) }]);
    expect([designs.length, problems.length]).toEqual([MOST_SOLUTIONS, 1]);
  });
});

describe('an edited entry', () => {
  const designs = [1, 2, 3, 4].map((quota) => shuttle(quota));
  const parcels = designs.map(packParcel);
  const revisions = new Map(parcels.map((parcel) => [digestOf(parcel), parcel]));
  const hand = (tab) => ({ tab, time: 5, spareId: `copy of ${tab}` });
  const twice = designs
    .slice(1, 3)
    .reduce((entry, design) => withEdit(entry, design, 1, hand('A')), entryFor(parcels[0], 'given'));
  const travel = (entry, ...directions) =>
    directions.reduce((each, direction) => travelled(each, direction, revisions, hand('A')), entry);

  it('undoes and redoes, and forgets what was undone at the next edit', () => {
    const ways = [[-1], [-1, -1], [-1, -1, 1, 1], [1], [-1, -1, -1]];
    expect(ways.map((way) => parcels.indexOf(travel(twice, ...way)?.parcel))).toEqual([1, 0, 2, -1, -1]);
    const branch = withEdit(travel(twice, -1), designs[3], 1, hand('A'));
    expect([travel(branch, 1), travel(branch, -1).parcel]).toEqual([null, parcels[1]]);
  });

  it('is changed by its own tab only, and each version is later than the last', () => {
    const changes = ['A', 'B'].flatMap((tab) => [
      withEdit(twice, designs[3], 1, hand(tab)),
      travelled(twice, -1, revisions, hand(tab)),
    ]);
    expect(changes.map(({ id }) => id)).toEqual([twice.id, twice.id, 'copy of B', 'copy of B']);
    expect(changes.every(({ time }) => time > twice.time)).toBe(true);
  });
});

it('keeps the finds that no other beats, and the best by each formula', () => {
  const find = (cycles, symbols, value?) => ({
    score: { cycles, reactors: 1, symbols },
    flags: { bugged: false, precognitive: false },
    metric: value && { formula: 'waldopath', value },
  });
  const [fast, beaten, shortPath, longPath] = [find(90, 9), find(95, 9), find(99, 12, 20), find(98, 12, 21)];
  expect(worthKeeping([beaten, shortPath, fast, longPath])).toEqual([fast, shortPath]);
});
