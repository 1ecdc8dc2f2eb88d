// Runs a command in the test's own process. Starting Node and warming V8 up cost many times what most runs do.
import { basename } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { ThreadPool } from '@waldo/search/node';
import { onTestFinished, vi } from 'vitest';
import { warmPool } from '../../../../test/support/threads.js';

const { run } = ThreadPool.prototype;

/** A search's jobs go to warm threads. Those of a batch are set up for one command, and stay its own. */
function shareThreads() {
  return vi.spyOn(ThreadPool.prototype, 'run').mockImplementation(function (job) {
    const script = basename(this.options.script, '.worker.cjs');
    return script === 'batch' ? run.call(this, job) : warmPool(script, this.size).run(job);
  });
}

function redirect(input: string | Uint8Array, output: { stdout: string; stderr: string }) {
  const into = (name: keyof typeof output) =>
    new Writable({
      write(bytes, _, written) {
        output[name] += bytes;
        written();
      },
    });
  const streams = {
    stdin: Readable.from([Buffer.from(input)], { objectMode: false }),
    stdout: into('stdout'),
    stderr: into('stderr'),
  };
  return [
    ...Object.entries(streams).map(([name, stream]) => vi.spyOn(process, name, 'get').mockReturnValue(stream)),
    // yargs prints its help with this.
    vi.spyOn(console, 'log').mockImplementation((text) => streams.stdout.write(`${text}\n`)),
    // Signals stay the test runner's.
    vi.spyOn(process, 'on').mockReturnThis(),
  ];
}

function enter({ cwd = process.cwd(), env }: Place) {
  process.chdir(cwd);
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
}

interface Place {
  cwd?: string;
  env: object;
}

async function runIn(place: Place, words: string[], input: string | Uint8Array, abandoned: Promise<null>) {
  const output = { stdout: '', stderr: '' };
  const home = { cwd: process.cwd(), env: { ...process.env } };
  enter(place);
  const spies = [...redirect(input, output), shareThreads()];
  try {
    // Only now, since it looks at the terminal as it loads.
    const { runProgram } = await import('../../src/program.js');
    return { status: await Promise.race([runProgram(words), abandoned]), ...output };
  } finally {
    for (const spy of spies) spy.mockRestore();
    enter(home);
  }
}

let latest: Promise<unknown> = Promise.resolve();

/** Runs take turns, since a process has one folder and one environment. */
export function host(words: string[], input: string | Uint8Array, place: Place) {
  const abandoned = new Promise<null>((resolve) => onTestFinished(() => resolve(null)));
  const result = latest.then(() => runIn(place, words, input, abandoned));
  latest = result.catch(() => undefined);
  return result;
}
