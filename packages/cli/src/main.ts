#!/usr/bin/env node
import { exitOnInterrupt } from './io/interrupt.js';
import { log } from './io/log.js';
import { stopQuietlyOnClosedPipe, warn } from './io/terminal.js';
import { runProgram } from './program.js';
import { causeOf, EXIT, UsageError } from './status.js';

stopQuietlyOnClosedPipe();
exitOnInterrupt();
try {
  process.exitCode = await runProgram(process.argv.slice(2));
} catch (error) {
  log.error(error);
  warn(error instanceof UsageError ? error.message : `${causeOf(error)} (--log-level error shows where)`);
  process.exitCode = EXIT.usage;
}
