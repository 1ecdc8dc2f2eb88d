import { expect, it } from 'vitest';
import { statusOf } from '../src/page/panels/improve/status.js';
import { inPageTerms } from '../src/page/search/drive.js';

it.each([
  [['own'], { isOver: false }, [], /^Searching on 3 cores\. Nothing better yet in 2\ss\.$/],
  [[], { evaluations: 1200 }, [], /^No solution from 1,200 evaluations in 2\ss\.$/],
  [['own'], { found: ['beaten', 'new'] }, ['new'], /^1 find in/],
  [['own'], {}, ['earlier'], /^No new find in/],
  [[], { problem: 'this level cannot be solved' }, [], /^This level cannot be solved\.$/],
])('tells how a search stands: %#', (sources, state, listed, status) => {
  const attempt = { order: { parcel: 'own', sources }, cores: 3, seconds: 2, isOver: true, evaluations: 0, found: [] };
  expect(statusOf({ ...attempt, ...state }, listed)).toMatch(status);
});

it('leaves out a flag that the page has no control for', () => {
  expect(inPageTerms('it is too long (raise --max-cycles)')).toBe('it is too long');
});
