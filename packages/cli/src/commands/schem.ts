import { MAX_CYCLES } from '@waldo/sim';
import { describeHeader, type ValidatorFields, type ValidatorOptions } from '@waldo/sim/leaderboard';
import { escaped } from '@waldo/sim/text';
import { PRECOG_PASSES, runBatch } from '../batch/run-batch.js';
import { ExportReader } from '../input/paths.js';
import { LevelLibrary, type LevelOptions } from '../levels/library.js';
import { JOBS_OPTION, LEVELS_OPTION, PATHS, RUN_OPTIONS, wholeNumber } from '../options/common.js';
import { EXIT, UsageError } from '../status.js';
import { print, printExport, safeText } from '../terminal/terminal.js';
import { defineCommand } from './command.js';

/** As Python writes it: indented by four, and in ASCII, which reads the same in any encoding. */
function pythonJson(value: unknown): string {
  return JSON.stringify(value, null, 4).replace(/[\u007f-\uffff]/g, escaped);
}

function printPlainly(fields: ValidatorFields, ran: boolean, verbose: boolean): void {
  const {
    level_name: levelName = '',
    author = '',
    solution_name: name = null,
    cycles,
    reactors = 0,
    symbols = 0,
  } = fields;
  if (fields.error !== undefined) process.stderr.write(`${safeText(fields.error)}\n`);
  if (fields.export !== undefined) printExport(fields.export);
  if (fields.error !== undefined || fields.export !== undefined) return;
  const claimed = cycles === undefined ? null : { cycles, reactors, symbols };
  print(safeText(`${ran ? 'Validated ' : ''}${describeHeader({ levelName, author, name, claimed })}`));
  if (fields.precog_explanation && (fields.precog || verbose)) print(safeText(fields.precog_explanation));
}

export default defineCommand({
  options: (yargs) =>
    yargs
      .positional('paths', { ...PATHS, describe: 'Files of exports, folders of them, or - for standard input' })
      .options({
        json: { type: 'boolean', describe: 'Print one JSON object, or an array for several exports' },
        export: { type: 'boolean', describe: 'Print or include the canonical export' },
        run: { type: 'boolean', default: true, describe: 'With --no-run, only load each export' },
        'check-precog': { type: 'boolean', describe: 'Check whether each solution is precognitive' },
        'max-precog-check-cycles': {
          ...wholeNumber('max-precog-check-cycles', -1, MAX_CYCLES),
          defaultDescription: '20,000,000',
          describe: 'Give that check up after this many cycles in all; -1 for no limit',
        },
        strict: { type: 'boolean', describe: 'Require a claimed score' },
        'level-file': {
          type: 'string',
          array: true,
          requiresArg: true,
          alias: ['l', 'puzzle-file'],
          describe: 'A level file (repeatable); a single one is used whatever the exports name',
        },
        'max-cycles': {
          ...wholeNumber('max-cycles', -1, MAX_CYCLES),
          defaultDescription: '1.1 × the claim, or 1,000,000',
          describe: 'Give up on a run after this many cycles; -1 for no limit',
        },
        seed: RUN_OPTIONS.seed,
        'hash-states': { ...wholeNumber('hash-states', 0), describe: '0 turns loop skipping off' },
        verbose: { type: 'boolean', conflicts: 'json', describe: 'Explain more, and print the time taken' },
        'legacy-bugs': { type: 'boolean', describe: 'Run exports flagged B under legacy rules (not in SChem)' },
        ...LEVELS_OPTION,
        ...JOBS_OPTION,
      })
      .example('$0 schem --json --export --check-precog', "The bot's call, with exports on standard input")
      .example('$0 schem --legacy-bugs old.txt', 'Also verify a bugged solution'),

  async run(args) {
    const { levelFile = [], maxCycles, seed, run, strict, legacyBugs, checkPrecog, maxPrecogCheckCycles } = args;
    if (checkPrecog && !run) throw new UsageError('--no-run and --check-precog cannot be combined');
    const options: ValidatorOptions & LevelOptions = {
      levels: [...levelFile, ...(args.levels ?? [])],
      level: levelFile.length === 1 ? levelFile[0] : undefined,
      onlyGiven: levelFile.length > 0,
      // The bot fails a whole batch on a level that it does not know.
      withoutOwn: true,
      plain: args.hashStates === 0,
      export: args.export,
      maxCycles,
      seed,
      run,
      strict,
      legacyBugs,
      checkPrecog,
      maxPrecogCheckCycles,
    };
    const reader = new ExportReader(args.paths, { exportsOnly: true });
    const library = new LevelLibrary(options);
    const results: ValidatorFields[] = [];
    const batch = { task: 'schem' as const, options, library, jobs: args.jobs };
    for await (const fields of runBatch(reader, { ...batch, passes: checkPrecog ? PRECOG_PASSES : undefined })) {
      results.push(fields);
      if (!args.json) printPlainly(fields, run, args.verbose === true);
    }
    if (args.json && results.length > 0) print(pythonJson(results.length === 1 ? results[0] : results));
    if (args.verbose) print(`${process.uptime().toFixed(3)}s elapsed`);
    const isLoneFailure = !args.json && results.length === 1 && results[0].level_name === undefined;
    // SChem's status says whether it could read its input, and not whether the solutions are right.
    return reader.status() === EXIT.ok && !isLoneFailure ? EXIT.ok : EXIT.failed;
  },
});
