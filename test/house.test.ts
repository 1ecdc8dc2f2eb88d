// The build's promises, and the rules of who may import what.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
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
