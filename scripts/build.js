// Bundles the packages into dist/. With --types, also writes the declarations of the library's entries.
// With --bench, adds the benchmarks, which so measure the very code that the command runs.
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { buildKernel } from './build-kernel.js';
import { buildPage } from './build-page.js';
import { CONSTANT_LAYOUT, ENCLOSED_KERNEL } from './kernel-plugins.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const dist = join(root, 'dist');
const types = join(dist, 'types');
const LAUNCHER = 'packages/cli/src/launch.ts';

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
  plugins: [CONSTANT_LAYOUT],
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
      ...(process.argv.includes('--bench') && { bench: 'bench/main.ts' }),
    },
    outdir: dist,
    format: 'esm',
    // Shared chunks give each class one identity.
    splitting: true,
    plugins: [CONSTANT_LAYOUT, ENCLOSED_KERNEL],
    // These require Node's modules, which in a bundle takes a preamble that no browser could load.
    external: [...FOR_NODE.external, 'worker-threads-pool', 'cli-progress'],
  });
}

/** yargs and cli-progress measure only our own plain text, and string-width takes longer to load than most runs. */
const PLAIN_WIDTHS = {
  name: 'plain-widths',
  setup({ onResolve }) {
    onResolve({ filter: /^string-width$/ }, ({ importer }) =>
      importer.includes('node_modules') ? { path: join(root, 'scripts', 'string-width.cjs') } : undefined,
    );
  },
};

/** A script can only require these ES modules, and esbuild would take the whole of each for its default export. */
const REQUIRED_DEFAULTS = {
  name: 'required-defaults',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^(clipboardy|open)$/ }, ({ path, namespace }) =>
      namespace === 'file' ? { path, namespace: 'default' } : undefined,
    );
    onLoad({ filter: /./, namespace: 'default' }, ({ path }) => ({
      contents: `module.exports = require('${path}').default;`,
    }));
  },
};

const AS_SCRIPT = {
  ...FOR_NODE,
  format: 'cjs',
  supported: { 'dynamic-import': false },
  define: { 'import.meta.url': 'bundleUrl', 'import.meta.resolve': 'undefined' },
  // sim's builds of these bring a Buffer of their own.
  alias: {
    'csv-parse/browser/esm/sync': 'csv-parse/sync',
    'csv-stringify/browser/esm/sync': 'csv-stringify/sync',
  },
  plugins: [CONSTANT_LAYOUT, PLAIN_WIDTHS, REQUIRED_DEFAULTS],
};

/**
 * The workers and the installed command. Node starts a script sooner than an ES module, and V8 checks a module's
 * top-level names again at every call, which slows a search.
 */
async function bundleScripts() {
  await build({
    ...AS_SCRIPT,
    entryPoints: { ...workerEntries(), cli: LAUNCHER },
    outdir: dist,
    outExtension: { '.js': '.cjs' },
    banner: { js: "'use strict'; const bundleUrl = require('node:url').pathToFileURL(__filename).href;" },
  });
}

/** esbuild escapes everything but regular expressions. */
function inAscii(code) {
  return code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** One script, which `launch.ts` runs. What it imports lazily is still only evaluated on demand. */
async function bundleCommand() {
  const { outputFiles } = await build({
    ...AS_SCRIPT,
    entryPoints: ['packages/cli/src/main.ts'],
    outfile: join(dist, 'waldo.cjs'),
    // Node reads all of it at every start, and fastest if it is short, in ASCII and already a function.
    minify: true,
    write: false,
    legalComments: 'external',
    lineLimit: 500,
    banner: { js: "(function (require, bundleUrl) { 'use strict';" },
    footer: { js: '})' },
  });
  for (const { path, text } of outputFiles) writeFileSync(path, inAscii(text));
  await build({ ...FOR_NODE, entryPoints: { cli: LAUNCHER }, outdir: dist, format: 'esm' });
}

/** Verifies the examples once, and saves the bytecode of every function that this took. */
function saveBytecode() {
  const args = [join(dist, 'cli.js'), 'verify', '--jobs', '1', join(root, 'solutions', 'examples')];
  const { status, stderr } = spawnSync(process.execPath, args, {
    env: { ...process.env, WALDO_SAVE_BYTECODE: '1', WALDO_LEVELS: '' },
    stdio: ['ignore', 'ignore', 'pipe'],
    timeout: 120_000,
    killSignal: 'SIGKILL',
  });
  // A failed example is the tests' business. Anything else means that the command does not work.
  if (!(status === 0 || status === 1) || !readdirSync(dist).some((file) => file.endsWith('.cache'))) {
    throw new Error(`the built command saved no bytecode (status ${status})\n${stderr}`);
  }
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
await Promise.all([bundleLibraries(), bundleScripts(), bundleCommand()]);
writeFileSync(join(dist, 'waldo.html'), await buildPage());
saveFingerprint();
saveBytecode();
if (process.argv.includes('--types')) emitTypes();
