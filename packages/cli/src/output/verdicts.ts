import { type Molecule, scoreName, UNCONFIRMED_RULES, type UnconfirmedRule } from '@waldo/sim';
import { flagLetters } from '@waldo/sim/model';
import { isJudged, storedRemark } from '@waldo/sim/saves';
import { counted, drawMolecule, grouped, indented, listed, percent, sideBySide } from '@waldo/sim/text';
import type { FileVerdict } from '../batch/verify.js';
import { sourceName } from '../input/paths.js';
import { paint, safeText } from '../terminal/terminal.js';

const INDENT = 6;

export const REPAIR_HINT = '`waldo repair` looks for the nearest solution that completes under current rules.';

/** How a summary counts each way of failing. */
const FAILURES: Readonly<Record<FileVerdict['outcome'], string>> = {
  complete: 'with a wrong claim',
  crash: 'crashed',
  'wrong-output': 'with a wrong output',
  defeat: 'defeated',
  control: 'stopped at a Control',
  unfinished: 'unfinished',
  invalid: 'invalid',
};

export function unconfirmedNotes(rules: readonly UnconfirmedRule[]): string[] {
  return rules.map((rule) => `rests on a rule that no record confirms: ${UNCONFIRMED_RULES[rule]}`);
}

function drawWrongOutput(expected: readonly Molecule[], received: Molecule): string {
  const wanted = expected.map((molecule, index) => `${index === 0 ? 'Expected' : 'or'}\n${drawMolecule(molecule)}`);
  return sideBySide([...wanted, `Received\n${drawMolecule(received)}`], 6);
}

function precognitionLines({ precog, precogExplanation, successRate, failingSeed }: FileVerdict): string[] {
  if (precogExplanation === undefined) return [];
  if (precog === false) {
    // Where every sampled run completes, the one that failed began with another molecule.
    const allowed = successRate === 1 && failingSeed !== null ? '. It assumes the first, which is allowed' : '';
    return [safeText(`not precognitive: ${precogExplanation}${allowed}`)];
  }
  const answer = precog === null ? 'precognition' : 'precognitive:';
  const rate =
    typeof successRate === 'number' && !precogExplanation.includes('%') ? `success rate ${percent(successRate)}` : '';
  const replay = typeof failingSeed === 'number' ? `--seed ${failingSeed} shows a failure` : '';
  return [safeText([`${answer} ${precogExplanation}`, rate, replay].filter(Boolean).join('; '))];
}

/** The line that opens a report: what is known of a solution, and then where it came from. */
export function titleLine(parts: readonly (string | false | null)[], file: string): string {
  const texts = parts.flatMap((part) => (part ? [safeText(part)] : []));
  return [...texts, paint('dim', safeText(sourceName(file)))].join('  ');
}

function headline(verdict: FileVerdict): string {
  const { ok, level, author, claimed, flags, file } = verdict;
  const score = verdict.outcome === 'complete' ? verdict.score : claimed;
  const parts = [
    level,
    score && `${scoreName(score)} ${flagLetters(flags)}`.trim(),
    verdict.onlyOpened ? 'only opened' : author && `by ${author}`,
    verdict.bugs.length > 0 && `(${verdict.bugs.join(', ')})`,
  ];
  const mark = !isJudged(verdict) ? paint('dim', '-   ') : ok ? paint('green', 'ok  ') : paint('red', 'FAIL');
  return `${mark}  ${titleLine(parts, file)}`;
}

/** A line for a solution, and more below it where there is something to explain. */
export function describeVerdict(verdict: FileVerdict): string {
  const { outcome, message, unverifiable } = verdict;
  if (verdict.onlyOpened) return headline(verdict);
  const fault = outcome === 'complete' ? message : `${outcome}: ${message}`;
  const stored = storedRemark(verdict);
  const details = [
    ...(fault === undefined ? [] : [unverifiable ? `cannot be verified: ${unverifiable}` : safeText(fault)]),
    ...(verdict.outcome === 'wrong-output' ? [drawWrongOutput(verdict.expected, verdict.received)] : []),
    ...(verdict.storedNote === undefined ? [] : [`note: ${verdict.storedNote}`]),
    ...precognitionLines(verdict),
    ...(stored === null ? [] : [paint('yellow', `note: ${stored}`)]),
    ...unconfirmedNotes(verdict.unconfirmed).map((note) => paint('yellow', `note: this ${note}`)),
  ];
  return [headline(verdict), ...details.map((detail) => indented(detail, INDENT))].join('\n');
}

/** Counts verdicts for the last line. */
export class Tally {
  total = 0;
  passed = 0;
  private bugged = 0;
  private mendable = 0;
  private undecided = 0;
  private onlyOpened = 0;
  private unverifiable = 0;
  private readonly failures = new Map<FileVerdict['outcome'], number>();

  add(verdict: FileVerdict): void {
    const { ok, outcome, bugs, precog, onlyOpened, unverifiable } = verdict;
    if (onlyOpened) this.onlyOpened++;
    if (unverifiable) this.unverifiable++;
    if (!isJudged(verdict)) return;
    if (ok && precog === null) this.undecided++;
    this.total++;
    if (ok) this.passed++;
    else this.failures.set(outcome, (this.failures.get(outcome) ?? 0) + 1);
    if (ok && bugs.length > 0) this.bugged++;
    if (bugs.length > 0 || ['crash', 'wrong-output', 'unfinished'].includes(outcome)) this.mendable++;
  }

  summary(seconds: number): string {
    const passed = `${grouped(this.passed)} of ${counted(this.total, 'solution')} passed`;
    const bugged = this.bugged > 0 ? `, ${grouped(this.bugged)} with legacy bugs,` : '';
    const failures = [...this.failures].map(([outcome, count]) => `${grouped(count)} ${FAILURES[outcome]}`);
    const failed = failures.length > 0 ? ` ${grouped(this.total - this.passed)} failed: ${listed(failures)}.` : '';
    const undecided = this.undecided > 0 ? ` Precognition is undecided for ${grouped(this.undecided)}.` : '';
    const opened = this.onlyOpened > 0 ? ` ${counted(this.onlyOpened, 'level was', 'levels were')} only opened.` : '';
    const unverifiable =
      this.unverifiable > 0 ? ` ${counted(this.unverifiable, 'boss', 'bosses')} cannot be verified.` : '';
    return `${this.mendable > 0 ? `${REPAIR_HINT}\n` : ''}${passed}${bugged} in ${seconds.toFixed(1)} s.${failed}${undecided}${unverifiable}${opened}`;
  }
}
