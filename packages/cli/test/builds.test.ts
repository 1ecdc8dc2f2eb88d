// Which build of the kernel the built command runs.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { describeWithData, SHARED_DATA } from '../../../test/support/shared-data.js';
import { CLI, EXAMPLES, environment, folderWith } from './support/waldo.js';

/** Counts the runs that WebAssembly makes, and writes that and the peak memory to file descriptor 3. */
const PROBE = `
  let wasmRuns = 0;
  const Instance = globalThis.WebAssembly?.Instance;
  if (Instance) WebAssembly.Instance = function (...args) {
    const { exports } = new Instance(...args);
    return { exports: { ...exports, run: (...given) => (wasmRuns++, exports.run(...given)) } };
  };
  process.on('exit', () => {
    require('node:fs').writeSync(3, JSON.stringify({ wasmRuns, megabytes: process.resourceUsage().maxRSS / 1024 }));
  });`;

function verify(args: string[], { flags = [], before = [] } = {}) {
  const probe = join(folderWith({ 'probe.cjs': PROBE }), 'probe.cjs');
  const node = [process.execPath, ...flags, '--require', probe];
  const [program, ...rest] = [...before, ...node, CLI, 'verify', ...args, '--jobs', '1', '--json'];
  const { status, output } = spawnSync(program, rest, {
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    encoding: 'utf8',
    env: environment(),
  });
  return { status, stdout: output[1], ...JSON.parse(output[3] || '{}') };
}

describe('the command', () => {
  test('runs WebAssembly by default', () => {
    const { status, stdout, wasmRuns } = verify([EXAMPLES]);
    expect(status).toBe(0);
    expect(wasmRuns).toBeGreaterThanOrEqual(stdout.trim().split('\n').length);
  });

  const fallsBack = (setting) =>
    expect(verify([EXAMPLES], setting)).toMatchObject({ status: 0, stdout: verify([EXAMPLES]).stdout, wasmRuns: 0 });
  const knows = (flag: string) => spawnSync(process.execPath, [flag, '--version']).status === 0;

  test.runIf(knows('--no-expose-wasm'))('gives the same verdicts without WebAssembly', () => {
    fallsBack({ flags: ['--no-expose-wasm'] });
  });

  // Later versions of Node may find room for WebAssembly even so.
  test.runIf(process.platform === 'linux' && process.version.startsWith('v20.'))(
    'gives the same verdicts in 4 GB of address space',
    () => fallsBack({ before: ['sh', '-c', 'ulimit -v 4194304 && exec "$@"', 'sh'] }),
  );
});

describeWithData('an infinite tank that is never emptied', () => {
  test('ends the run in bounded memory', () => {
    const [solution, level] = ['tank.txt', 'tank.json'].map((name) => join(SHARED_DATA, 'cases', 'reports', name));
    const { stdout, megabytes } = verify([solution, '--level', level]);
    expect(JSON.parse(stdout)).toMatchObject({ outcome: 'unfinished', message: expect.stringContaining('tank') });
    expect(megabytes).toBeLessThan(300);
  });
});
