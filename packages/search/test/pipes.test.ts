import { courseAt, samePoint } from '@waldo/sim/model';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { routePipe } from '../src/overworld/pipes.js';

const ground = (rows: string[], pipes = []) => ({
  level: { terrain: Array.from({ length: 22 }, (_, y) => (rows[y] ?? '').padEnd(32, '#')) },
  buildings: [],
  pipes,
});
const points = (text: string) => text.split(' ').map((pair) => ({ x: Number(pair[0]), y: Number(pair[2]) }));

test('a pipe takes a shortest way round blocked ground', () => {
  expect(routePipe(ground(['.#.', '...']), ...points('0,0 2,0'))).toEqual(points('0,0 0,1 1,1 2,1 2,0'));
  expect(routePipe(ground(['.#.', '.#.']), ...points('0,0 2,0'))).toBeNull();
});

test('it crosses another pipe where that runs straight, and nowhere else', () => {
  const open = ['...', '...', '...'];
  expect(routePipe(ground(open, [points('1,0 1,1 1,2')]), ...points('0,1 2,1'))).toEqual(points('0,1 1,1 2,1'));
  expect(routePipe(ground(open, [points('1,0 1,1 2,1 2,2')]), ...points('0,0 2,0'))).toBeNull();
});

test('pipes that are laid one after another only ever share a cell at right angles', () => {
  const point = fc.record({ x: fc.nat(6), y: fc.nat(6) });
  let crossings = 0;
  const law = fc.property(fc.array(fc.tuple(point, point), { minLength: 4, maxLength: 6 }), (ends) => {
    const pipes = [];
    for (const [from, to] of ends) {
      const cells = routePipe(ground(Array(7).fill('.......'), pipes), from, to);
      // Nothing is in the way of the first, so it takes a shortest way.
      if (pipes.length === 0) expect(cells).toHaveLength(Math.abs(from.x - to.x) + Math.abs(from.y - to.y) + 1);
      if (cells === null) continue;
      expect([cells[0], cells.at(-1)]).toEqual([{ ...from }, { ...to }]);
      expect(new Set(cells.map(({ x, y }) => `${x},${y}`)).size).toBe(cells.length);
      for (const [step, cell] of cells.entries()) {
        for (const other of pipes.filter((pipe) => pipe.some((each) => samePoint(each, cell)))) {
          const theirs = courseAt(
            other,
            other.findIndex((each) => samePoint(each, cell)),
          );
          expect([courseAt(cells, step), theirs].sort()).toEqual(['across', 'down']);
          crossings++;
        }
      }
      pipes.push(cells);
    }
  });
  fc.assert(law, { seed: 1, numRuns: 300 });
  expect(crossings).toBeGreaterThan(100);
});
