import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeWithData, officialLevels } from '../../../../test/support/shared-data.js';
import { levelTextsIn } from '../../src/format/level-code.js';
import { parseLevel, parseSolution, writeLevel, writeSolution } from '../../src/index.js';
import { strayKeys } from '../../src/level/stray-keys.js';
import { unwrap } from '../support/build.js';

const zones = (extra = {}) => ({ 0: { inputs: [{ molecule: 'H;H;11100', count: 12 }], ...extra } });
const problemOf = (json: object) => parseLevel(JSON.stringify(json)).problem?.message;

test.each([
  [{ type: 'research', 'has-senser': true }, '"has-senser" is unknown. Did you mean "has-sensor"?'],
  [{ type: 'research', bonderCount: 2 }, '"bonderCount" is unknown. Did you mean "bonder-count"?'],
  [{ type: 'production', 'has-startr': true }, 'Did you mean "has-starter"?'],
  [
    { type: 'research', 'input-zones': zones({ random_seed: 1 }) },
    '"input-zones.0.random_seed" is unknown. Did you mean "random-seed"?',
  ],
  [{ type: 'production', 'custom-reactors': [{ 'fuser-cuont': 1 }] }, 'Did you mean "fuser-count"?'],
  [
    { type: 'production', 'input-zones': zones() },
    'no effect in a production level. Did you mean "random-input-zones"?',
  ],
  [{ type: 'research', 'random-input-zones': zones() }, 'Did you mean "input-zones"?'],
])('JSON with a key in the place of another is refused, and its code loads as in the game: %j', (json, message) => {
  expect(problemOf(json)).toContain(message);
  expect(parseLevel(writeLevel({ json })).ok).toBe(true);
});

test.each([
  { type: 'research', comment: 'a draft' },
  { type: 'research', 'has-senser': true, 'has-sensor': true },
  { type: 'research', 'max-reactors': 1 },
])('any other stray key is only listed: %j', (json) => {
  expect(strayKeys(unwrap(parseLevel(JSON.stringify(json))))).toMatchObject([{ isSlip: false }]);
});

test('no JSON makes the search for stray keys throw', () => {
  const key = fc.constantFrom('input-zones', 'other-components', 'custom-reactors', 'constructor', '__proto__', 'x');
  const law = fc.property(fc.dictionary(key, fc.jsonValue()), fc.constantFrom('research', 'defense'), (json, kind) => {
    for (const { message } of strayKeys({ json, kind })) expect(message).toContain("the level's key");
  });
  fc.assert(law, { seed: 1, numRuns: 300 });
});

const json = { type: 'research', name: 'Numbered', 'input-zones': zones() };
test.each(['  %. ', '%: ', '%\t', '% ', ' % | '])('line numbers such as "%s" are skipped', (form) => {
  const numbered = (text: string) =>
    text
      .split('\n')
      .map((line, index) => form.replace('%', `${index + 8}`) + line)
      .join('\r\n');
  for (const text of [writeLevel({ json }), JSON.stringify(json, null, 1)]) {
    expect(unwrap(parseLevel(numbered(text))).json).toEqual(json);
  }
  const both = numbered(`Two:\n${writeLevel({ json })}and\n${writeLevel({ json: { ...json, name: 'Other' } })}`);
  expect(levelTextsIn(both).map((text) => unwrap(parseLevel(text)).name)).toEqual(['Numbered', 'Other']);
});

test.each(['\u0085', '\u2028', '\u2029'])("a note keeps Unicode's line end %j", (end) => {
  const text = `SOLUTION:A,B,0-0-0\nCOMPONENT:'a',2,0,''\nANNOTATION:0,True,1,1,'one${end}two'\n`;
  expect(writeSolution(unwrap(parseSolution(text)))).toBe(text);
});

describeWithData('the official levels', () => {
  test('have no stray keys', () => {
    expect(officialLevels().flatMap(({ level }) => strayKeys(level))).toEqual([]);
  });
});
