// Bundles the packages into dist/. With --types, also writes the declarations of the two library entries.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { buildPage } from './build-page.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const dist = join(root, 'dist');
const types = join(dist, 'types');

function filesUnder(folder, ending) {
  return readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(ending))
    .map((file) => join(folder, file));
}

/** Every `NAME.worker.ts` becomes `dist/NAME.worker.js`. */
function workerEntries() {
  const sources = ['cli', 'search'].flatMap((name) => filesUnder(join(root, 'packages', name, 'src'), '.worker.ts'));
  return Object.fromEntries(sources.map((source) => [basename(source, '.ts'), source]));
}

async function bundle() {
  mkdirSync(dist, { recursive: true });
  for (const file of readdirSync(dist)) if (file.endsWith('.js')) rmSync(join(dist, file));
  await build({
    absWorkingDir: root,
    entryPoints: {
      cli: 'packages/cli/src/main.ts',
      sim: 'packages/sim/src/index.ts',
      search: 'packages/search/src/index.ts',
      ...workerEntries(),
    },
    outdir: dist,
    bundle: true,
    // Shared chunks give each class one identity, and keep what is imported lazily out of start-up.
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    alias: { 'string-width': './scripts/string-width.js' },
    // Bundled as ESM, pino cannot load its own parts.
    external: ['pino'],
    // The bundled CommonJS packages require Node's modules.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module';\nconst require = requireFrom(import.meta.url);",
    },
    logLevel: 'warning',
  });
}

function emitTypes() {
  rmSync(types, { recursive: true, force: true });
  const tsc = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin', 'tsc');
  execFileSync(process.execPath, [tsc, '--project', join(root, 'tsconfig.types.json')], { stdio: 'inherit' });
  for (const file of filesUnder(types, '.d.ts')) writeFileSync(file, withoutWorkspaceNames(file));
}

/** Those who install the package have no `@waldo/*`, so such imports become relative ones. */
function withoutWorkspaceNames(file) {
  const { paths } = JSON.parse(readFileSync(join(root, 'tsconfig.json'), 'utf8')).compilerOptions;
  return readFileSync(file, 'utf8').replace(/(?<=['"])@waldo\/[\w/]+(?=['"])/g, (name) => {
    const target = join(types, relative('packages', paths[name][0])).replace(/\.ts$/, '.js');
    return `./${relative(dirname(file), target).replaceAll('\\', '/')}`;
  });
}

await bundle();
writeFileSync(join(dist, 'viewer.html'), await buildPage());
if (process.argv.includes('--types')) emitTypes();
