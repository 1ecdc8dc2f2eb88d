import { type RunResult, scoreName } from '@waldo/sim';
import { describeEdit, transform } from '@waldo/sim/edits';
import { exportText } from '@waldo/sim/model';
import { freeStem, writeAtomically } from '../files/write.js';
import { readOneDesign } from '../input/load.js';
import { LevelLibrary } from '../levels/library.js';
import { IGNORED_JOBS_OPTION, JSON_OPTION, LEVEL_OPTIONS, wholeNumber } from '../options/common.js';
import { ONE_PATH, requireReactor } from '../options/replay.js';
import { copyToClipboard } from '../output/clipboard.js';
import { EXIT, UsageError } from '../status.js';
import { printExport, printJson, warn } from '../terminal/terminal.js';
import { defineCommand } from './command.js';

function scoreText(result: RunResult): string {
  return result.outcome === 'complete' ? scoreName(result.score) : `none (${result.message})`;
}

export default defineCommand({
  options: (yargs) =>
    yargs
      .positional('path', ONE_PATH)
      .options({
        mirror: { type: 'boolean', describe: 'Turn it upside down, in whichever way the level allows' },
        'swap-colours': { type: 'boolean', describe: "Give red blue's program, and blue red's" },
        reactor: { ...wholeNumber('reactor', 1), describe: 'Only this reactor, numbered from 1 by x, then y' },
        out: {
          type: 'string',
          requiresArg: true,
          defaultDescription: 'standard output',
          describe: 'A new file for the export',
        },
        copy: { type: 'boolean', describe: 'Put the export on the clipboard too' },
        ...LEVEL_OPTIONS,
        ...IGNORED_JOBS_OPTION,
        ...JSON_OPTION,
      })
      .example('$0 transform mine.txt --swap-colours', 'Does it gain a cycle if the other waldo acts first?')
      .example('$0 transform mine.txt --mirror --reactor 2 --out new.txt', 'Mirror one reactor'),

  async run(args) {
    const { out } = args;
    if (!args.mirror && !args.swapColours) throw new UsageError('give --mirror, --swap-colours or both');
    const given = await readOneDesign(args.path, new LevelLibrary(args));
    requireReactor(given, args.reactor);
    const level = given.level.name;
    const { mirror, swapColours, reactor } = args;
    const transformed = transform(given, { mirror, swapColours, reactor });
    if (!transformed.ok) {
      if (args.json) printJson({ level, ok: false, message: transformed.problem.message });
      else warn(transformed.problem.message);
      return EXIT.failed;
    }
    const { design, edits, before, after } = transformed.value;
    const text = exportText(design);
    if (out !== undefined) {
      if (freeStem(out, { '': (old) => old === text }) !== out) throw new UsageError(`${out} is there already`);
      writeAtomically(out, text);
    }
    const [previous, score] = [before, after].map((result) => (result.outcome === 'complete' ? result.score : null));
    const changed = (previous && scoreName(previous)) !== (score && scoreName(score));
    if (args.json) {
      printJson({
        level,
        ok: score !== null,
        outcome: after.outcome,
        score,
        previous,
        changed,
        edits: edits.map(describeEdit),
        export: text,
      });
    } else {
      if (out === undefined) printExport(text.trimEnd());
      for (const edit of edits) warn(describeEdit(edit));
      warn(
        changed
          ? `the score changed from ${scoreText(before)} to ${scoreText(after)}`
          : `the score is unchanged: ${scoreText(after)}`,
      );
    }
    if (args.copy) await copyToClipboard(text, 'the export');
    return score === null ? EXIT.failed : EXIT.ok;
  },
});
