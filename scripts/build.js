// Bundles the packages into dist/. With --types, also writes the declarations of the library's entries.
// With --bench, adds the benchmarks, which so measure the very code that the command runs.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { buildKernel } from './build-kernel.js';
import { buildPage } from './build-page.js';
import { CONSTANT_LAYOUT } from './constant-layout.js';
import { LEAN_DETECTOR } from './lean-detector.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const dist = join(root, 'dist');
const types = join(dist, 'types');

function filesUnder(folder, ending) {
  return readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(ending))
    .map((file) => join(folder, file));
}

/** Every `NAME.worker.ts` becomes `dist/NAME.worker.cjs`. */
function workerEntries() {
  const sources = ['cli', 'search'].flatMap((name) => filesUnder(join(root, 'packages', name, 'src'), '.worker.ts'));
  return Object.fromEntries(sources.map((source) => [basename(source, '.ts'), source]));
}

const FOR_NODE = {
  absWorkingDir: root,
  bundle: true,
  platform: 'node',
  target: 'node20',
  // Bundled, the first four cannot find their own parts. The rest are large, and few runs need them.
  external: ['pino', 'clipboardy', 'open', 'sql.js', 'bullmq', 'ioredis', 'undici', 'tinyglobby', '@resvg/resvg-wasm'],
  plugins: [CONSTANT_LAYOUT, LEAN_DETECTOR],
  logLevel: 'warning',
};

function clean() {
  mkdirSync(dist, { recursive: true });
  for (const file of readdirSync(dist)) if (/\.(c?js|cache|txt)$/.test(file)) rmSync(join(dist, file));
}

async function bundleLibraries() {
  await build({
    ...FOR_NODE,
    entryPoints: {
      sim: 'packages/sim/src/index.ts',
      search: 'packages/search/src/index.ts',
      node: 'packages/cli/src/library.ts',
      'search-browser': 'packages/search/src/browser.ts',
      cli: 'packages/cli/src/launch.ts',
      ...(process.argv.includes('--bench') && { bench: 'bench/main.ts' }),
    },
    outdir: dist,
    format: 'esm',
    // Shared chunks give each class one identity.
    splitting: true,
    // These require Node's modules, which in a bundle takes a preamble that no browser could load.
    external: [...FOR_NODE.external, 'worker-threads-pool', 'cli-progress'],
    // Its build for Node imports Node's modules, and sim must load in a browser too.
    alias: { '@exodus/bytes': './node_modules/@exodus/bytes' },
  });
}

/**
 * The command and the workers, each as one script. V8 checks an ES module's top-level names again at every call, which
 * slows a search.
 */
async function bundleScripts() {
  await build({
    ...FOR_NODE,
    entryPoints: { ...workerEntries(), waldo: 'packages/cli/src/main.ts' },
    outdir: dist,
    outExtension: { '.js': '.cjs' },
    format: 'cjs',
    define: { 'import.meta.url': 'bundleUrl', 'import.meta.resolve': 'undefined' },
    banner: { js: "'use strict'; const bundleUrl = require('node:url').pathToFileURL(__filename).href;" },
    // sim's builds of these bring a Buffer of their own.
    alias: {
      'csv-parse/browser/esm/sync': 'csv-parse/sync',
      'csv-stringify/browser/esm/sync': 'csv-stringify/sync',
    },
  });
}

/** Tells apart two builds of one version, so that they never share a queue. Line ends vary with the checkout. */
function saveFingerprint() {
  const sources = ['sim', 'search'].flatMap((name) =>
    ['.ts', '.as'].flatMap((ending) => filesUnder(join(root, 'packages', name, 'src'), ending)),
  );
  const hashOf = (text) => createHash('sha256').update(text).digest('hex');
  const hashes = sources.map((source) => hashOf(readFileSync(source, 'utf8').replaceAll('\r', '')));
  writeFileSync(join(dist, 'fingerprint'), hashOf(hashes.sort().join()).slice(0, 8));
}

function emitTypes() {
  rmSync(types, { recursive: true, force: true });
  const tsc = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin', 'tsc');
  execFileSync(process.execPath, [tsc, '--project', join(root, 'tsconfig.types.json')], { stdio: 'inherit' });
  for (const file of filesUnder(types, '.d.ts')) writeFileSync(file, withoutKernelTypes(withoutWorkspaceNames(file)));
}

/** Those who install the package lack AssemblyScript's names for numbers and booleans. */
function withoutKernelTypes(text) {
  return text.replace(/\b(i32|f64)\b/g, 'number').replace(/\bbool\b/g, 'boolean');
}

/** Those who install the package have no `@waldo/*`, so such imports become relative ones. */
function withoutWorkspaceNames(file) {
  const { paths } = JSON.parse(readFileSync(join(root, 'tsconfig.json'), 'utf8')).compilerOptions;
  return readFileSync(file, 'utf8').replace(/(?<=['"])@waldo\/[\w/]+(?=['"])/g, (name) => {
    const target = join(types, relative('packages', paths[name][0])).replace(/\.ts$/, '.js');
    return `./${relative(dirname(file), target).replaceAll('\\', '/')}`;
  });
}

await buildKernel();
clean();
await Promise.all([bundleLibraries(), bundleScripts()]);
writeFileSync(join(dist, 'waldo.html'), await buildPage());
saveFingerprint();
if (process.argv.includes('--types')) emitTypes();
