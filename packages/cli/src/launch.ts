#!/usr/bin/env node
import module from 'node:module';
import { setFlagsFromString } from 'node:v8';

// Node 20 spends a fifth of verifying the archive on optimizing code that has little left to do.
if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=400000');
// Later versions have a compile cache, which serves what is loaded after it is turned on.
(module as { enableCompileCache?: () => void }).enableCompileCache?.();
module.createRequire(import.meta.url)('./waldo.cjs');
