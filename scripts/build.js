// Bundles the packages into dist/. With --types, also writes the declarations of the two library entries.
// With --bench, adds the benchmarks, which so measure the very code that the command runs.
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { buildPage } from './build-page.js';
import { canEnclose, enclose } from './enclose.js';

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

const FOR_NODE = {
  absWorkingDir: root,
  bundle: true,
  platform: 'node',
  target: 'node20',
  // Bundled, pino cannot load its own parts. The queue's libraries are large, and few runs need them.
  external: ['pino', 'bullmq', 'ioredis'],
  logLevel: 'warning',
};

function clean() {
  mkdirSync(dist, { recursive: true });
  for (const file of readdirSync(dist)) if (/\.(c?js|cache)$/.test(file)) rmSync(join(dist, file));
}

async function bundleLibrariesAndWorkers() {
  const { outputFiles } = await build({
    ...FOR_NODE,
    entryPoints: {
      sim: 'packages/sim/src/index.ts',
      search: 'packages/search/src/index.ts',
      ...workerEntries(),
      ...(process.argv.includes('--bench') && { bench: 'bench/main.ts' }),
    },
    outdir: dist,
    write: false,
    format: 'esm',
    // Shared chunks give each class one identity.
    splitting: true,
    // The bundled CommonJS packages require Node's modules.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module';\nconst require = requireFrom(import.meta.url);",
    },
  });
  for (const { path, text } of outputFiles) writeFileSync(path, canEnclose(text) ? enclose(text) : text);
}

/** One script, which `launch.ts` runs. What it imports lazily is still only evaluated on demand. */
async function bundleCommand() {
  await build({
    ...FOR_NODE,
    entryPoints: ['packages/cli/src/main.ts'],
    outfile: join(dist, 'waldo.cjs'),
    format: 'cjs',
    supported: { 'dynamic-import': false },
    define: { 'import.meta.url': 'bundleUrl', 'import.meta.resolve': 'undefined' },
    banner: { js: "'use strict';" },
    alias: { 'string-width': './scripts/string-width.cjs' },
  });
  await build({ ...FOR_NODE, entryPoints: { cli: 'packages/cli/src/launch.ts' }, outdir: dist, format: 'esm' });
}

/** Verifies the examples once, and saves the bytecode of every function that this took. */
function saveBytecode() {
  spawnSync(process.execPath, [join(dist, 'cli.js'), 'verify', '--jobs', '1', join(root, 'solutions', 'examples')], {
    env: { ...process.env, WALDO_SAVE_BYTECODE: '1', WALDO_LEVELS: '' },
    stdio: 'ignore',
    timeout: 30_000,
    killSignal: 'SIGKILL',
  });
}

/** Tells apart two builds of one version, so that they never share a queue. Line ends vary with the checkout. */
function saveFingerprint() {
  const sources = ['sim', 'search'].flatMap((name) => filesUnder(join(root, 'packages', name, 'src'), '.ts'));
  const hashOf = (text) => createHash('sha256').update(text).digest('hex');
  const hashes = sources.map((source) => hashOf(readFileSync(source, 'utf8').replaceAll('\r', '')));
  writeFileSync(join(dist, 'fingerprint'), hashOf(hashes.sort().join()).slice(0, 8));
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

clean();
await Promise.all([bundleLibrariesAndWorkers(), bundleCommand()]);
writeFileSync(join(dist, 'viewer.html'), await buildPage());
saveFingerprint();
saveBytecode();
if (process.argv.includes('--types')) emitTypes();
