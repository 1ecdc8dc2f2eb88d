// The tests run the built command and workers, and import the sources from a bundle of their own. Vitest would turn each
// use of an imported name into a getter's call, which makes the engine and the searches several times slower.

import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { CONSTANT_LAYOUT } from './constant-layout.js';
import { LEAN_DETECTOR } from './lean-detector.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const packages = join(root, 'packages');
/** Vitest leaves what is under node_modules to Node. */
const bundle = join(root, 'node_modules', '.cache', 'waldo-tests');
const { paths } = JSON.parse(readFileSync(join(root, 'tsconfig.json'), 'utf8')).compilerOptions;

/** The source file that an import names, if it names one. */
function sourceOf(name, importer) {
  if (name in paths) return join(root, paths[name][0]);
  return /^\..*\/src\//.test(name) ? join(dirname(importer), name.replace(/\.js$/, '.ts')) : null;
}

function importedSources() {
  const folders = [join(root, 'test'), ...readdirSync(packages).map((name) => join(packages, name, 'test'))];
  const files = folders.flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)));
  const importsOf = (file) => readFileSync(file, 'utf8').match(/(?<=from '|import\(')[^']+/g) ?? [];
  return files
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) => importsOf(file).flatMap((name) => sourceOf(name, file) ?? []));
}

export const BUNDLED_SOURCES = {
  name: 'bundled-sources',
  enforce: 'pre',
  resolveId(name, importer) {
    const source = importer && sourceOf(name, importer);
    return source && join(bundle, relative(packages, source).replace(/\.ts$/, '.mjs')).replaceAll('\\', '/');
  },
};

export async function setup() {
  execFileSync(process.execPath, [join(root, 'scripts', 'build.js')], { stdio: 'inherit' });
  rmSync(bundle, { recursive: true, force: true });
  await build({
    absWorkingDir: root,
    entryPoints: [...new Set(importedSources())],
    outbase: packages,
    outdir: bundle,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    packages: 'external',
    sourcemap: true,
    // The sources find the workers and the examples from where the build puts them.
    define: { 'import.meta.url': JSON.stringify(pathToFileURL(join(root, 'dist', 'cli.js'))) },
    plugins: [CONSTANT_LAYOUT, LEAN_DETECTOR],
    logLevel: 'warning',
  });
}
