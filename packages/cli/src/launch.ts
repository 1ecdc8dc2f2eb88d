#!/usr/bin/env node
// Starts the command's bundle from the bytecode that the build saved, since compiling it takes longer than most runs.
import { createRequire } from 'node:module';

// Importing Node's modules, unlike requiring them, loads every part that they would load on demand.
const require = createRequire(import.meta.url);
const { existsSync, readFileSync, writeFileSync }: typeof import('node:fs') = require('node:fs');
const { Script }: typeof import('node:vm') = require('node:vm');

const bundle = new URL('waldo.cjs', import.meta.url);
/** Bytecode suits only the Node that made it. Any other compiles the source. */
const cache = new URL(`waldo-${process.version}-${process.platform}-${process.arch}.cache`, import.meta.url);

const script = new Script(`(function (require, bundleUrl) {${readFileSync(bundle, 'utf8')}\n})`, {
  filename: bundle.href,
  cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
});
if (process.env.WALDO_SAVE_BYTECODE) process.on('exit', () => writeFileSync(cache, script.createCachedData()));
script.runInThisContext()(require, bundle.href);
