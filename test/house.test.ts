// The build's promises, and the rules of who may import what.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { folderWith } from '../packages/cli/test/support/waldo.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

test('the lint refuses each forbidden import, and only those', () => {
  const imports = [
    ['sim/src/analysis', '../kernel/tick.js', false],
    ['sim/src/engine', '../kernel/tick.js', true],
    ['sim/src/engine', 'node:fs', false],
    ['sim/src/model', '@waldo/search', false],
    ['viewer/src/art', 'node:fs', false],
    ['viewer/src/art', '@waldo/search/node', false],
    ['viewer/src/art', '@waldo/sim/model', true],
    ['search/src/core', '../../../sim/src/kernel/tick.js', false],
    ['search/src/core', '../node/threads.js', false],
    ['search/src/core', 'node:util', false],
    ['search/src/planner', '../periodic/beam.js', false],
    ['search/src/anneal/moves', '../../planner/beam.js', false],
    ['search/src/anneal/moves', '../editing/track.js', true],
    ['search/src/periodic', '../reactor/task.js', true],
    ['search/src/periodic', '@waldo/viewer', false],
    ['search/src/chemistry', '../planner/beam.js', false],
    ['search/src/flowsheet', '../campaign/campaign.js', false],
    ['search/src/strategies', '../planner/beam.js', true],
    ['search/src/node', 'node:fs', true],
    ['cli/src/input', '../../../search/src/core/rng.js', false],
    ['cli/src/input', 'node:fs', true],
  ];
  const fileOf = (index) => `packages/${imports[index][0]}/case${index}.ts`;
  const cwd = folderWith({
    'biome.json': readFileSync(join(ROOT, 'biome.json')),
    ...Object.fromEntries(imports.map(([, from], index) => [fileOf(index), `import * as all from '${from}';\nall;`])),
  });
  const biome = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome');
  const args = [biome, 'lint', '--vcs-enabled=false', '--reporter=github', '--diagnostic-level=error'];
  const { stdout } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  expect(imports.map(([place, from], index) => [place, from, !stdout.includes(`case${index}.ts`)])).toEqual(imports);
});

/** For each folder in this one, the others that it imports. */
function folderImports(name: string): Map<string, Set<string>> {
  const source = join(ROOT, 'packages', name);
  const folderOf = (path: string) => relative(source, dirname(path)).split(sep)[0];
  const imports = new Map();
  for (const file of readdirSync(source, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /\.tsx?$/.test(file),
  )) {
    const path = join(source, file);
    const named = readFileSync(path, 'utf8').match(/(?<=from '|import\(')\.[^']+/g) ?? [];
    const [from, ...others] = [path, ...named.map((target) => join(dirname(path), target))].map(folderOf);
    // The files at the top are entries, which gather from every folder.
    if (from !== '')
      imports.set(from, new Set([...(imports.get(from) ?? []), ...others.filter((to) => to && to !== from)]));
  }
  return imports;
}

test.each(['sim/src', 'search/src', 'cli/src', 'viewer/src', 'viewer/src/page'])(
  'no two folders of %s import each other, even by way of others',
  (name) => {
    const imports = folderImports(name);
    const circleFrom = (path: string[]): string[] =>
      [...(imports.get(path.at(-1)) ?? [])].flatMap((next) => {
        if (next === path[0]) return [...path, next].join(' → ');
        return path.includes(next) ? [] : circleFrom([...path, next]);
      });
    expect([...imports.values()].some(({ size }) => size > 0)).toBe(true);
    expect([...imports.keys()].flatMap((folder) => circleFrom([folder]))).toEqual([]);
  },
);
