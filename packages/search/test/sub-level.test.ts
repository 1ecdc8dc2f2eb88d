import { parseLevel, writeLevel } from '@waldo/sim';
import { expect, test } from 'vitest';
import { unwrap } from '../../sim/test/support/build.js';
import { reactorJobOf, subLevel } from '../src/reactor/sub-level.js';
import { puzzle } from './solve/support.js';

const keys = {
  'bonder-plus-count': 3,
  'has-fuser': true,
  'has-teleporter': true,
  'quantum-walls-y': { 5: [0, 1] },
  'quantum-walls-x': { 2: [7] },
  'disallowed-instructions': ['instr-toggle'],
};
const job = reactorJobOf(puzzle({ alpha: '1,1 H-Cl', beta: 'O', psi: 'H-O', omega: 'Cl', keys }));
const programme = { kind: 'programme', starting: [], repeating: [job.targets[1].molecule] } as const;

test.each([
  ['two products', job, 'research'],
  ['only the lower zones', { ...job, supplies: [null, job.supplies[1]], targets: [null, job.targets[1]] }, 'research'],
  ['waste above', { ...job, targets: ['anything', job.targets[1]] }, 'production'],
  ['waste below', { ...job, targets: [job.targets[0], 'anything'] }, 'production'],
  ['a programmed input', { ...job, supplies: [job.supplies[0], programme] }, 'production'],
] as const)('a sub-level with %s gives its job back, also from its code', (_, asked, kind) => {
  const level = unwrap(parseLevel(writeLevel(subLevel('Step', asked))));
  expect(level.kind).toBe(kind);
  expect(reactorJobOf(level)).toEqual(asked);
});
