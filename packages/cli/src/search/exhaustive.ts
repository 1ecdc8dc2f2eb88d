import { join } from 'node:path';
import {
  BadCheckpoint,
  type EnumerateOptions,
  type EnumerationProgress,
  type EnumerationReport,
  enumerate,
  type Family,
  type Gap,
} from '@waldo/search';
import { DEFAULT_CYCLE_LIMIT, FAMILIES, MOST_SYMBOLS, parseEnumerationCheckpoint } from '@waldo/search/internal';
import { isRandomLevel, type Level, MAX_CYCLES } from '@waldo/sim';
import { standingName } from '@waldo/sim/leaderboard';
import { counted, grouped } from '@waldo/sim/text';
import { wholeNumber } from '../options/common.js';
import { EXIT, type ExitStatus, UsageError } from '../status.js';
import { log } from '../terminal/log.js';
import { safeText, warn } from '../terminal/terminal.js';
import { CheckpointFile } from './checkpoint.js';
import type { SearchArguments } from './options.js';
import { OutFolder } from './out-folder.js';
import { type Bar, printSolved, runSearch } from './runner.js';

const group = 'Exhaustive search:';

export const EXHAUSTIVE_OPTIONS = {
  exhaustive: { group, type: 'boolean', describe: 'Cover every solution of a research level, up to --max-symbols' },
  family: { group, choices: FAMILIES, requiresArg: true, describe: 'Cover only these solutions, and so prove nothing' },
  'max-cycles': {
    group,
    ...wholeNumber('max-cycles', 0, MAX_CYCLES),
    defaultDescription: grouped(DEFAULT_CYCLE_LIMIT),
    describe: 'Give up on a run that has neither ended nor repeated by then',
  },
} as const;

interface ExhaustiveArguments extends SearchArguments {
  readonly family?: Family;
  readonly maxCycles?: number;
}

/** In milliseconds. */
const PERIODS = { bar: 500, line: 30_000 };

export function refuseExhaustiveOptions({ family, maxCycles }: ExhaustiveArguments): void {
  const given = Object.entries({ family, 'max-cycles': maxCycles });
  for (const [name, value] of given) if (value !== undefined) throw new UsageError(`--${name} goes with --exhaustive`);
}

/** Returns a function that says, at most once in each period, that it is time. */
function every(milliseconds: number): () => boolean {
  let last = performance.now();
  return () => {
    if (performance.now() - last < milliseconds) return false;
    last = performance.now();
    return true;
  };
}

function roughly(seconds: number): string {
  const units = { year: 365 * 86_400, day: 86_400, hour: 3600, minute: 60 };
  if (seconds > 1000 * units.year) return 'over 1,000 years';
  const [name, size] = Object.entries(units).find(([, length]) => seconds >= 2 * length) ?? ['second', 1];
  return `about ${counted(Math.ceil(seconds / size), name)}`;
}

function describe(level: Level, report: EnumerationReport, args: ExhaustiveArguments): string[] {
  const { frontier, exhausted, gaps, family } = report;
  const reasons: Record<Gap, string> = {
    family: `Only the family "${family}" was searched.`,
    stopped: 'The search stopped early. --resume goes on with it.',
    'lost-work': 'Workers kept failing on a part of the search. --resume tries it again.',
    'cycle-limit': `Some runs were still going after ${counted(args.maxCycles ?? DEFAULT_CYCLE_LIMIT, 'cycle')} (--max-cycles).`,
  };
  const found = frontier.length > 0 ? counted(frontier.length, 'solution') : `no solution${exhausted ? '' : ' found'}`;
  const best = isRandomLevel(level)
    ? "these are the best scores on the level's own sequence. A slower or longer solution without precognition was not looked for"
    : 'nothing within that many symbols does better';
  const proof = frontier.length > 0 ? best : 'there is none';
  return [
    `${safeText(level.name)}: ${found} within ${counted(args.maxSymbols ?? 0, 'symbol')}.`,
    exhausted ? `Exhausted: ${proof}.` : `Not exhausted. ${gaps.map((gap) => reasons[gap]).join(' ')}`,
  ];
}

export function exhaustive(level: Level, args: ExhaustiveArguments): Promise<ExitStatus> {
  const { maxSymbols, family, maxCycles } = args;
  if (maxSymbols === undefined) throw new UsageError('--exhaustive needs --max-symbols N');
  if (maxSymbols > MOST_SYMBOLS) throw new UsageError(`with --exhaustive, --max-symbols is from 0 to ${MOST_SYMBOLS}`);
  if (args.rules === 'legacy') throw new UsageError('--exhaustive covers the current rules only');
  if (level.kind !== 'research') {
    throw new UsageError(`--exhaustive covers research levels only, and ${level.name} is a ${level.kind} level`);
  }
  const folder = new OutFolder(args.out).of(level);
  const name = `exhaustive-${maxSymbols}${family ? `-${family}` : ''}`;
  const file = new CheckpointFile(join(folder.path, name), parseEnumerationCheckpoint);
  const resume = args.resume ? file.read() : undefined;
  if (!args.resume) file.setAside();

  const due = { bar: every(PERIODS.bar), line: every(PERIODS.line) };
  const follow = (progress: EnumerationProgress, bar: Bar): void => {
    const frontier = progress.frontier();
    if (folder.follow(frontier)) file.save(progress.checkpoint());
    else file.offer(() => progress.checkpoint());
    if (!due.bar()) return;
    const { done, secondsLeft } = progress.forecast();
    const text = `${roughly(secondsLeft)} left, ${frontier.map(standingName).join(' ') || 'no solution yet'}`;
    bar.show(done, text);
    log.debug({ done, secondsLeft }, 'enumerating');
    if (!process.stderr.isTTY && due.line()) warn(`${Math.floor(100 * done)}% done, ${text}`);
  };
  return runSearch(args, {
    script: 'enumerate',
    search: (options: Partial<EnumerateOptions>, bar: Bar) =>
      enumerate(level, {
        ...options,
        maxSymbols,
        family,
        maxCycles,
        resume,
        onProblem: warn,
        onProgress: (progress) => follow(progress, bar),
      }).catch((error) => {
        throw error instanceof BadCheckpoint ? file.refusal(error.message) : error;
      }),
    finish(report): ExitStatus {
      const { frontier, exhausted, gaps, nodes } = report;
      folder.follow(frontier);
      file.save(report.checkpoint);
      log.info({ nodes, exhausted }, 'enumerated');
      const fields = { exhausted, maxSymbols, family: report.family, gaps };
      printSolved({ level, folder, frontier }, args.json, describe(level, report, args), fields);
      return !gaps.includes('lost-work') && (exhausted || frontier.length > 0) ? EXIT.ok : EXIT.failed;
    },
    frontiers: ({ frontier }) => [frontier],
  });
}
