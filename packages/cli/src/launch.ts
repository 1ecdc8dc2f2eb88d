#!/usr/bin/env node
import module from 'node:module';

// Node has a compile cache from version 22 on. It serves only what is loaded after it is turned on.
(module as { enableCompileCache?: () => void }).enableCompileCache?.();
module.createRequire(import.meta.url)('./waldo.cjs');
