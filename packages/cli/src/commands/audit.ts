import { join } from 'node:path';
import { auditFolder, type Finding, isNote, mendFolder } from '@waldo/sim/leaderboard';
import { counted } from '@waldo/sim/text';
import { ArchiveFolders } from '../archive/folders.js';
import { repairFolder } from '../archive/keep.js';
import { whileLocked } from '../archive/lock.js';
import { type BatchArguments, verifyAll } from '../batch/verify-all.js';
import { isFolder } from '../files/read.js';
import { ExportReader } from '../input/paths.js';
import { LevelLibrary } from '../levels/library.js';
import { JOBS_OPTION, JSON_OPTION, LEVELS_OPTION, PRECOG_OPTIONS } from '../options/common.js';
import { type ExitStatus, UsageError } from '../status.js';
import { heedSignals } from '../terminal/interrupt.js';
import { paint, print, printJson, safeText } from '../terminal/terminal.js';
import { defineCommand } from './command.js';

interface AuditArguments extends BatchArguments {
  readonly archive: string;
  readonly fix?: boolean;
  readonly notes?: boolean;
  readonly json: boolean;
}

async function audit(args: AuditArguments): Promise<ExitStatus> {
  const folders = new ArchiveFolders(args.archive);
  const reader = new ExportReader([args.archive], { mayBeEmpty: folders.hasAnyPsv });
  for await (const verified of verifyAll(reader, new LevelLibrary(args), { ...args, rules: 'auto' })) {
    folders.add(verified);
  }

  const totals = { levels: 0, exports: 0, entries: 0, problems: 0, notes: 0, fixes: 0 };
  for (const { folder, ...found } of folders.levelFolders()) {
    await heedSignals();
    const repairs = args.fix ? mendFolder(found) : null;
    if (repairs) repairFolder(folder, repairs);
    const place = repairs?.mended ?? found;
    const { verdicts, psv } = place;
    const withPath = (finding: Finding): Finding => ({ ...finding, file: join(folder, finding.file) });
    const fixes = repairs?.fixes.map(withPath);
    totals.fixes += fixes?.length ?? 0;
    const findings = auditFolder(place).map(withPath);
    const problems = findings.filter((finding) => !isNote(finding));
    const notes = findings.filter(isNote);
    totals.notes += notes.length;
    const counts = { exports: verdicts.length, entries: psv?.length ?? 0 };
    totals.levels++;
    totals.exports += counts.exports;
    totals.entries += counts.entries;
    totals.problems += problems.length;
    if (args.json) {
      printJson({
        folder,
        level: verdicts[0]?.level ?? null,
        ...counts,
        fixes,
        problems,
        notes,
        ok: problems.length === 0,
      });
      continue;
    }
    for (const { file, message } of fixes ?? [])
      print(`${paint('green', 'fixed    ')}  ${safeText(`${file}: ${message}`)}`);
    for (const finding of args.notes ? findings : problems) {
      const label = paint(isNote(finding) ? 'yellow' : 'red', finding.check.padEnd(9));
      print(`${label}  ${safeText(`${finding.file}: ${finding.message}`)}`);
    }
  }
  if (!args.json && totals.levels > 0) {
    const { levels, exports, entries, problems, notes } = totals;
    const scope = `${counted(exports, 'export')} and ${counted(entries, 'entry', 'entries')} on ${counted(levels, 'level')}`;
    const found = problems === 0 ? 'no problems' : counted(problems, 'problem');
    const noted = notes === 0 ? '' : `, ${counted(notes, 'note')}${args.notes ? '' : ' (see --notes)'}`;
    const fixed = args.fix ? `${counted(totals.fixes, 'fix', 'fixes')} made, ` : '';
    print(`Audited ${scope}: ${fixed}${found}${noted}.`);
  }
  return reader.status(totals.problems === 0);
}

export default defineCommand({
  options: (yargs) =>
    yargs
      .positional('archive', { type: 'string', demandOption: true, describe: 'The archive, or any folder of it' })
      .options({
        fix: { type: 'boolean', describe: 'Mend what is mechanical: file names, missing lines, order and categories' },
        notes: {
          type: 'boolean',
          describe: 'Also list what is no fault: authors under two names, outdated videos, undecided precognition',
        },
        ...PRECOG_OPTIONS,
        ...LEVELS_OPTION,
        ...JOBS_OPTION,
        ...JSON_OPTION,
      })
      .example('$0 audit spacechem-archive', 'Check every level')
      .example('$0 audit spacechem-archive/MAIN --precog', 'Check the story levels, and whether each P is needed'),

  async run(args) {
    if (!isFolder(args.archive)) throw new UsageError(`${args.archive} is not a folder`);
    return args.fix ? whileLocked(args.archive, () => audit(args)) : audit(args);
  },
});
