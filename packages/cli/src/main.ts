import { commandWords } from './input/file-names.js';
import { runProgram } from './program.js';
import { exitOnInterrupt, heedSignals } from './terminal/interrupt.js';
import { outliveClosedPipe } from './terminal/terminal.js';

outliveClosedPipe();
exitOnInterrupt();
runProgram(commandWords()).then(async (status) => {
  await heedSignals();
  process.exitCode = status;
});
