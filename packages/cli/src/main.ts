import { runProgram } from './program.js';
import { outliveClosedPipe } from './terminal/terminal.js';

outliveClosedPipe();
runProgram(process.argv.slice(2)).then((status) => {
  process.exitCode = status;
});
