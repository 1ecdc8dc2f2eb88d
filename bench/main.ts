import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { fileURLToPath } from 'node:url';
import yargs from 'yargs';
import { Archive } from './archive.js';
import { buildCommit } from './builds.js';
import type { Figure, Suite } from './suite.js';
import { SUITES } from './suites/index.js';

function signature(results: unknown): string {
  return createHash('sha256').update(JSON.stringify(results)).digest('hex').slice(0, 12);
}

function agreement(ours: unknown, theirs: unknown): string {
  if (theirs === undefined) return '';
  return signature(ours) === signature(theirs) ? ' for both' : `, but the other's DIFFERS: ${signature(theirs)}`;
}

function rounded(value: number): string {
  return value.toLocaleString('en', value < 1000 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });
}

function verdict({ value, atLeast, atMost }: Figure): string {
  if (atLeast !== undefined) return `at least ${rounded(atLeast)}: ${value >= atLeast ? 'met' : 'MISSED'}`;
  if (atMost !== undefined) return `at most ${rounded(atMost)}: ${value <= atMost ? 'met' : 'MISSED'}`;
  return '';
}

function row(figure: Figure): string {
  const { what, value, unit } = figure;
  return `  ${what.padEnd(50)}${rounded(value).padStart(10)} ${unit.padEnd(20)}${verdict(figure)}`.trimEnd();
}

const args = yargs(process.argv.slice(2))
  .usage(`pnpm bench [suite..]\n\n${SUITES.map(({ name, summary }) => name.padEnd(19) + summary).join('\n')}`)
  .options({
    data: {
      default: fileURLToPath(new URL('../../shared/data', import.meta.url)),
      defaultDescription: '../shared/data',
      describe: 'The folder that holds leaderboard/ and levels/',
    },
    against: { type: 'string', requiresArg: true, describe: 'Build this commit too, and time the two in turns' },
    peer: { type: 'string', requiresArg: true, describe: 'The shell command that runs SChem, to compare with it' },
    sample: {
      default: 1,
      describe:
        'Compare with the peer on one record in so many; take one level in so many; give the campaign that share of its time',
    },
    offset: { default: 0, describe: 'With --sample, start from this level. Odd ones were kept out of tuning' },
    rounds: { default: 3, describe: 'How often to repeat each timing' },
    evals: {
      type: 'number',
      requiresArg: true,
      describe: 'For *-levels, the budget of a level; for the suites of optimize, of a run',
    },
    first: { type: 'boolean', default: false, describe: 'For *-levels: stop at the first solution' },
    seconds: { default: 60, describe: 'For *-levels: the budget of a level, unless --evals is given' },
    jobs: { default: 2, describe: 'For *-levels: how many to solve at once, each on one thread' },
    out: {
      type: 'string',
      requiresArg: true,
      describe:
        "For *-levels: add the solutions to this folder, in the archive's layout. For campaign: keep the finds here",
    },
  })
  .check(({ _: names, data, sample, offset, rounds, evals = 1, jobs, seconds }) => {
    const unknown = names.find((name) => !SUITES.some((suite) => suite.name === name));
    if (unknown !== undefined) return `There is no suite named ${unknown}.`;
    if (![sample, rounds, evals, jobs, seconds].every((count) => Number.isInteger(count) && count > 0)) {
      return '--sample, --rounds, --evals, --seconds and --jobs take a whole number from 1 up.';
    }
    if (!Number.isInteger(offset) || offset < 0) return '--offset takes a whole number from 0 up.';
    return existsSync(`${data}/levels/index.tsv`) || `${data} has no levels/index.tsv; give the archive with --data.`;
  })
  .strictOptions()
  .version(false)
  .wrap(null)
  .parseSync();

try {
  const setting = {
    archive: new Archive(args.data),
    against: args.against === undefined ? null : buildCommit(args.against),
    peer: args.peer ?? null,
    sample: args.sample,
    offset: args.offset,
    rounds: args.rounds,
    evals: args.evals ?? null,
    first: args.first,
    seconds: args.seconds,
    jobs: args.jobs,
    out: args.out ?? null,
  };
  console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model.trim()}`);
  const isUsual = ({ byNameOnly, compares }: Suite): boolean => (setting.against ? compares === true : !byNameOnly);
  for (const suite of SUITES.filter((each) => (args._.length === 0 ? isUsual(each) : args._.includes(each.name)))) {
    console.log(`\n${suite.name}: ${suite.summary}`);
    const { figures, results, theirResults } = await suite.run(setting);
    for (const figure of figures) console.log(row(figure));
    console.log(
      `  signature ${signature(results)}${agreement(results, theirResults)}, load average ${loadavg()[0].toFixed(1)}`,
    );
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
