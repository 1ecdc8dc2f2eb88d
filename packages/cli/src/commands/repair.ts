import { BadLock, type RepairOptions, type RepairReport, repair } from '@waldo/search';
import { DEFAULT_SECONDS } from '@waldo/search/internal';
import type { Design, Header } from '@waldo/sim';
import { whyUnverifiable } from '@waldo/sim/saves';
import { counted } from '@waldo/sim/text';
import { readDesigns } from '../input/load.js';
import type { LoadedDesign } from '../input/load-exports.js';
import { ExportReader } from '../input/paths.js';
import { LevelLibrary } from '../levels/library.js';
import { JOBS_OPTION, JSON_OPTION, LEVEL_OPTIONS, PATHS } from '../options/common.js';
import { checkedLocks, LOCK_OPTION, SEARCH_OPTIONS } from '../search/options.js';
import { OutFolder } from '../search/out-folder.js';
import { statusOf, type Treated, tallyText, treatedJson, treatedText } from '../search/repair-report.js';
import { type Bar, runSearch } from '../search/runner.js';
import type { ExitStatus } from '../status.js';
import { print, printJson, safeText, warn } from '../terminal/terminal.js';
import { defineCommand } from './command.js';

const { goal, metric, rules, 'max-symbols': maxSymbols, resume, ...COMMON_OPTIONS } = SEARCH_OPTIONS;

/** The locks may leave nothing to edit in this one of the solutions. It is then run, and no repair is looked for. */
async function repairWithin(design: Design, options: RepairOptions): Promise<RepairReport> {
  try {
    return await repair(design, options);
  } catch (error) {
    if (!(error instanceof BadLock)) throw error;
    const report = await repair(design, { evals: 0 });
    return report.status === 'failed' ? { ...report, declined: error.message } : report;
  }
}

/** A level of a save that the player has not begun is no failure of theirs. */
function isBare({ saved, design }: LoadedDesign): boolean {
  return saved?.stored === null && design.symbols === 0;
}

function stageText({ repair: found, status, candidates }: RepairReport): string {
  if (found === null) return `${counted(candidates, 'candidate')} tried`;
  const done = status === 'rebuilt' ? 'rebuilt' : `mended in ${counted(found.edits.length, 'edit')}`;
  return `${done}, and looking for ${found.failedSeeds > 0 ? 'a repair that holds on other seeds' : 'fewer edits'}`;
}

export default defineCommand({
  options: (yargs) =>
    yargs
      .positional('paths', PATHS)
      .options({
        ...COMMON_OPTIONS,
        time: {
          ...COMMON_OPTIONS.time,
          describe: 'Spend at most this many seconds on each solution',
          defaultDescription: `${DEFAULT_SECONDS}, without --evals`,
        },
        evals: { ...COMMON_OPTIONS.evals, describe: 'Or this many evaluations, so that the run can be repeated' },
        copy: { type: 'boolean', describe: 'Put the repairs on the clipboard' },
        ...LOCK_OPTION,
        ...LEVEL_OPTIONS,
        ...JOBS_OPTION,
        ...JSON_OPTION,
      })
      .example('$0 repair --out mended --copy', 'Mend the export on the clipboard, and put it back there')
      .example('$0 repair 000.user --out mended', 'Mend whatever fails in a save')
      .example('$0 repair mine.txt --out mended --lock red', "Mend it without touching red's symbols"),

  async run(args) {
    const reader = new ExportReader(args.paths);
    const given: (LoadedDesign | Treated)[] = [];
    const onInvalid = (message: string, file: string, header: Header | null): void =>
      void given.push({ file, level: header?.levelName ?? null, report: null, message, written: null });
    for await (const loaded of readDesigns(reader, new LevelLibrary(args), onInvalid))
      if (args.level !== undefined || !isBare(loaded)) given.push(loaded);
    if (given.length === 0) return reader.status(false);
    const designs = given.filter((each) => 'design' in each);
    const locks = checkedLocks(
      args.lock,
      designs.map(({ design }) => design),
    );
    const out = new OutFolder(args.out);

    const treat = async ({ design, file, saved }: LoadedDesign, options: RepairOptions): Promise<Treated | null> => {
      const own = locks.naming(design);
      const report = await repairWithin(design, { ...options, locks: own, onProblem: warn });
      const { before } = report;
      if (saved && whyUnverifiable(saved, before.outcome)) return null;
      const written = report.repair && out.of(design.level).keep({ ...report.repair, edits: undefined });
      return {
        file,
        level: design.level.name,
        report,
        message: 'message' in before ? before.message : undefined,
        written,
        locks: own,
      };
    };
    const search = async (
      { evals, seconds, pool, signal, seed, author }: RepairOptions,
      bar: Bar,
    ): Promise<Treated[]> => {
      const done: Treated[] = [];
      for (const [index, each] of given.entries()) {
        if (signal?.aborted) break;
        const onProgress = (report: RepairReport): void => {
          const share = Math.max(report.evaluations / (evals ?? Infinity), report.seconds / (seconds ?? Infinity));
          const name = 'design' in each ? safeText(each.design.level.name) : '';
          bar.show((index + Math.min(share, 1)) / given.length, `${name}: ${stageText(report)}`);
        };
        const options = { evals, seconds, pool, signal, seed, author, onProgress };
        const treated = 'design' in each ? await treat(each, options) : each;
        if (treated === null) continue;
        done.push(treated);
        if (args.json) printJson(treatedJson(treated));
        else print(treatedText(treated));
      }
      return done;
    };
    const finish = (done: readonly Treated[]): ExitStatus => {
      const statuses = done.map(statusOf);
      const isOfSave = designs.some(
        ({ saved, file }) => saved && done.some((each) => each.file === file && each.written),
      );
      if (!args.json && done.length > 1) print(`\n${tallyText(statuses)}`);
      if (!args.json && isOfSave) print('`waldo save import` puts the repairs into a copy of the save.');
      return reader.status(!statuses.includes('failed'));
    };
    return runSearch(
      { ...args, goal: 'pareto', rules: 'current' },
      {
        script: 'campaign',
        defaultSeconds: DEFAULT_SECONDS,
        search,
        finish,
        frontiers: (done) => done.map(({ report }) => (report?.repair ? [report.repair] : [])),
      },
    );
  },
});
