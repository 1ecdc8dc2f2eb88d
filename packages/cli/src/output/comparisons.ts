import { BUGS, type Outcome, scoreName } from '@waldo/sim';
import type { Invalid } from '@waldo/sim/analysis';
import { counted, grouped, indented, REACTOR_LEGEND, sideBySide } from '@waldo/sim/text';
import type { ComparisonReport } from '../batch/compare.js';
import { table } from '../terminal/table.js';
import { paint, safeText } from '../terminal/terminal.js';
import { REPAIR_HINT, titleLine, unconfirmedNotes } from './verdicts.js';

function ending(outcome: Outcome | Invalid): string {
  if (outcome.outcome === 'complete') return `complete, ${scoreName(outcome.score)}`;
  return `${outcome.outcome}: ${safeText(outcome.message)}`;
}

function divergenceLines({ divergesAt, divergence }: ComparisonReport): string[] {
  if (divergence === null) return [];
  const { reactor, explanation, drawings } = divergence;
  return [
    '',
    paint('bold', `The runs part at tick ${divergesAt}, in reactor ${reactor.number}.`),
    ...explanation,
    '',
    sideBySide([
      `Current rules, as the run stops\n${drawings.current}`,
      `Legacy rules, as the tick ends\n${drawings.legacy}`,
    ]),
    paint('dim', REACTOR_LEGEND),
    '',
  ];
}

export function describeComparison(report: ComparisonReport): string {
  const { level, author, file, current, legacy, divergence, bugs, bugCounts, unconfirmed } = report;
  const notes = unconfirmedNotes(unconfirmed).map((note) => paint('yellow', `Note: the legacy result ${note}`));
  const uses = bugs.map((bug) => `${bug} (${counted(bugCounts[bug] ?? 0, 'time')})`);
  const body =
    divergence === null && ending(current) === ending(legacy)
      ? [`both rules  ${ending(current)}`, ...notes]
      : [
          `current  ${ending(current)}`,
          `legacy   ${ending(legacy)}`,
          ...divergenceLines(report),
          `Bugs used: ${uses.join(', ') || 'none'}`,
          ...notes,
          ...(legacy.outcome === 'complete' && current.outcome !== 'complete' ? [REPAIR_HINT] : []),
          '',
        ];
  return `${titleLine([level, author && `by ${author}`], file)}\n${indented(body.join('\n'))}`;
}

/** Counts comparisons for the closing table. */
export class BugTally {
  total = 0;
  private differing = 0;
  private readonly rows = BUGS.map((bug) => ({ bug, solutions: 0, uses: 0 }));

  add({ divergesAt, bugCounts }: ComparisonReport): void {
    this.total++;
    if (divergesAt !== null) this.differing++;
    for (const row of this.rows) {
      const uses = bugCounts[row.bug] ?? 0;
      row.solutions += Math.sign(uses);
      row.uses += uses;
    }
  }

  summary(): string {
    const rows = this.rows.map(({ bug, solutions, uses }) => [bug, solutions, uses]);
    const headline = `The runs differ for ${grouped(this.differing)} of ${counted(this.total, 'solution')}.`;
    return `${headline}\n\n${table(['Bug', 'Solutions', 'Uses'], rows)}`;
  }
}
