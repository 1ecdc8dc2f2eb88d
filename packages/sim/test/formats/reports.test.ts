// Faults that players' files have brought out.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseSolution, sameName, writeSolution } from '../../src/index.js';
import { mendedId, parseMolecule } from '../../src/model.js';

const BODY = "COMPONENT:'custom-research-reactor',2,0,''\n";

test('a note may hold real line ends', () => {
  const text = `SOLUTION:L,A,1-1-1\n${BODY}ANNOTATION:0,1,0,0,'1,1:0,8;\n\r\n\r'\nPIPE:0,4,1\n`;
  expect(writeSolution(parseSolution(text).value)).toContain("PIPE:0,4,1\nANNOTATION:0,1,0,0,'1,1:0,8;\\n\\r\\n\\r'\n");
  expect(parseSolution(`${text}MEMBER:oops`).problem.line).toBe(8);
});

test('a note that was cut short does not swallow the lines after it', () => {
  const text = `SOLUTION:L,A,1-1-1\n${BODY}ANNOTATION:0,1,0,0,'1,1\nPIPE:0,4,1\nANNOTATION:1,1,0,0,'\n'`;
  expect(parseSolution(text).value.components[0].pipes).toEqual([[{ x: 4, y: 1 }]]);
});

test('any level name survives export and import', () => {
  const hazards = ['```', '`', '~~~', '[/code]', 'SOLUTION:', "COMPONENT:'a',", 'PIPE:0,1,1', ',', "'", '‘', '’', ':'];
  const unit = fc.constantFrom(...hazards, ' ', '\n', '\u2028', '\u0085', '\u200b', '>', 'a', '1-1-1');
  const property = fc.property(fc.string({ unit, maxLength: 6 }), (levelName) => {
    const { components } = parseSolution(`SOLUTION:L,A,1-1-1\n${BODY}`).value;
    const read = parseSolution(writeSolution({ levelName, author: 'A', claimed: null, name: null, components }));
    expect(read).toMatchObject({ ok: true, value: { author: 'A', components: [{ x: 2 }] } });
    expect(sameName(read.value.levelName, levelName)).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test('garbled Greek is mended, and other text is left alone', () => {
  expect(parseMolecule('Î²-Île;Î©Î˜Ï‚;11100').value).toMatchObject({ name: 'β-Île', formula: 'ΩΘς' });
});

test("the catalog's missing ids are supplied", () => {
  expect([mendedId('Life: Cytosine', null), mendedId('Other', '1-2-3')]).toEqual(['3-3-2', '1-2-3']);
});
