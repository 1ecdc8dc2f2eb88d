import { relative, sep } from 'node:path';
import { type Design, declaredFlags, RULES, run } from '@waldo/sim';
import { cycleLimit, rulesFor } from '@waldo/sim/analysis';
import { describeEdit, diffDesigns, writeEditList } from '@waldo/sim/edits';
import { sameLevel } from '@waldo/sim/model';
import { isWithin } from '../files/read.js';
import { readOneDesign } from '../input/load.js';
import { sourceName } from '../input/paths.js';
import { loadFile } from '../input/rebuild.js';
import { LevelLibrary } from '../levels/library.js';
import { IGNORED_JOBS_OPTION, JSON_OPTION, LEVEL_OPTIONS } from '../options/common.js';
import { EXIT, UsageError } from '../status.js';
import { print, printJson, warn } from '../terminal/terminal.js';
import { defineCommand } from './command.js';

/** As a list names it: from the archive if it lies there, and with the same slashes on every system. */
function listedPath(path: string, archive: string | undefined): string {
  return (archive !== undefined && isWithin(archive, path) ? relative(archive, path) : path).replaceAll(sep, '/');
}

export default defineCommand({
  options: (yargs) =>
    yargs
      .positional('parent', { type: 'string', demandOption: true, describe: 'The export to start from' })
      .positional('child', { type: 'string', demandOption: true, describe: 'The export to arrive at, or -' })
      .options({
        archive: { type: 'string', requiresArg: true, describe: 'Give the paths in the list from this folder' },
        donor: {
          type: 'string',
          array: true,
          requiresArg: true,
          describe: 'An export whose reactors the list may take (repeatable)',
        },
        ...LEVEL_OPTIONS,
        ...IGNORED_JOBS_OPTION,
        ...JSON_OPTION,
      })
      .example('$0 diff old.txt new.txt', 'What changed?')
      .example(
        '$0 diff archive/salt/155-1-10.txt mine.txt --archive archive',
        'A list for others who have the archive',
      ),

  async run(args) {
    const library = new LevelLibrary(args);
    const parent = await readOneDesign(args.parent, library);
    const child = await readOneDesign(args.child, library);
    const { level, solution, reactors, symbols } = child;
    if (!sameLevel(parent.level, level)) {
      throw new UsageError(`these solve different levels: "${parent.level.name}" and "${level.name}"`);
    }
    const donors = new Map<string, Design>();
    for (const path of args.donor ?? []) {
      donors.set(listedPath(path, args.archive), (await loadFile(path, level.name, library)).design);
    }
    const flags = declaredFlags(solution);
    const rules = RULES[rulesFor(flags)];
    const result = run(child, { rules, maxCycles: cycleLimit(child, undefined) });
    const score = result.outcome === 'complete' ? result.score : { cycles: 0, reactors, symbols };
    const list = {
      level: level.name,
      parent: listedPath(args.parent, args.archive),
      author: solution.author,
      name: solution.name,
      standing: { score, flags },
      edits: diffDesigns(parent, child, donors),
    };
    if (args.json) {
      const { standing, edits, ...header } = list;
      const described = edits.map((edit) => ({ ...edit, description: describeEdit(edit) }));
      printJson({ ...header, ...standing, outcome: result.outcome, edits: described });
    } else print(writeEditList(list).trimEnd());
    if (result.outcome === 'complete') return EXIT.ok;
    warn(`${sourceName(args.child)} does not complete, so the list gives it 0 cycles: ${result.message}`);
    return EXIT.failed;
  },
});
