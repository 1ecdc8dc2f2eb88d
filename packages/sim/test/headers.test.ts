import { checkClaims, earnedStanding, exportDesign, transform, validate } from '@waldo/sim';
import { withTrueHeader } from '@waldo/sim/analysis';
import { grouped } from '@waldo/sim/text';
import { expect, test } from 'vitest';
import { unwrap } from './support/build.js';
import { example, examplePaths } from './support/examples.js';

const BUGGED = example(examplePaths().find((path) => path.endsWith('-B.txt')));
const UNFLAGGED = { ...BUGGED, solution: { ...BUGGED.solution, name: 'Mine', claimed: null } };

test.each(['auto', 'legacy'])('a bugged solution earns its flag, when checked under %s rules', (rules) => {
  const standing = { score: BUGGED.solution.claimed, flags: { bugged: true } };
  expect(earnedStanding(checkClaims(UNFLAGGED, { rules }))).toMatchObject(standing);
});

test('a true header has the score and the flag', () => {
  expect(withTrueHeader(UNFLAGGED).solution).toMatchObject({ claimed: BUGGED.solution.claimed, name: '/B Mine' });
});

test('a design that only a lenient check admits is not transformed', () => {
  const design = example('sorting-office/307-1-15.txt');
  const solution = structuredClone(exportDesign(design));
  solution.components[0].instructions.find(({ kind }) => kind === 'sense').element = 0;
  const lenient = unwrap(validate(solution, design.level, { senseUnknown: true }));
  expect(transform(lenient, { swapColours: true }).problem.message).toContain('element 0');
});

test('numbers are grouped before the point only', () => {
  expect([999, 1234, 1234567.5, 0.12345].map(grouped)).toEqual(['999', '1,234', '1,234,567.5', '0.12345']);
});
