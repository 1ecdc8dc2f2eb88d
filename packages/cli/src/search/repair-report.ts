// What `waldo repair` prints.

import type { RepairReport } from '@waldo/search';
import { type Score, scoreName } from '@waldo/sim';
import { describeEdit } from '@waldo/sim/edits';
import { standingName } from '@waldo/sim/leaderboard';
import { MEASURES } from '@waldo/sim/model';
import { counted, grouped, indented, listed } from '@waldo/sim/text';
import { titleLine } from '../output/verdicts.js';
import { paint, type Style, safeText } from '../terminal/terminal.js';

/** What became of one export. */
export interface Treated {
  readonly file: string;
  readonly level: string | null;
  /** Null where the export does not load. */
  readonly report: RepairReport | null;
  /** Why it failed before, or does not load. */
  readonly message?: string;
  readonly written: string | null;
  /** Those that name a part of it. */
  readonly locks?: readonly string[];
}

type Status = RepairReport['status'];

const STYLES: Readonly<Record<Status, Style>> = {
  repaired: 'green',
  rebuilt: 'yellow',
  unchanged: 'dim',
  failed: 'red',
};
const INDENT = 11;
/** More than so many edits are left to `waldo diff`. */
const MOST_EDITS = 20;

export function statusOf({ report }: Treated): Status {
  return report?.status ?? 'failed';
}

function scoreOf({ report }: Treated): Score | null {
  return report?.repair?.score ?? (report?.before.outcome === 'complete' ? report.before.score : null);
}

export function treatedJson(treated: Treated): object {
  const { file, level, report, message, written } = treated;
  const edits = report?.repair?.edits.map((edit) => ({ ...edit, description: describeEdit(edit) })) ?? [];
  return {
    ...{ file, level, status: statusOf(treated), score: scoreOf(treated), edits, written },
    flags: report?.repair?.flags,
    fragile: report?.repair ? report.repair.failedSeeds > 0 : undefined,
    declined: report?.declined ?? null,
    changes: report?.repair?.changes ?? [],
    outcome: report?.before.outcome ?? 'invalid',
    message,
    legacy: report?.legacy ?? null,
  };
}

/** What it costs to do without the bug. */
function costText(legacy: Score, score: Score): string {
  const changes = MEASURES.flatMap((measure) => {
    const more = score[measure] - legacy[measure];
    return more === 0 ? [] : counted(Math.abs(more), `${more > 0 ? 'more' : 'fewer'} ${measure.slice(0, -1)}`);
  });
  const cost = changes.length === 0 ? 'the score is the same' : `it now takes ${listed(changes)}`;
  return `Under legacy rules it scored ${scoreName(legacy)}; ${cost}.`;
}

function fragileText(failedSeeds: number): string {
  const reason = `It completes in the game and is not precognitive, but it fails on ${failedSeeds} of 6 other seeds.`;
  return `${reason} No repair was found that holds on all: the design may have that flaw of its own.`;
}

function failureText({ declined }: RepairReport, locks: readonly string[]): string {
  if (declined !== null) return `No repair was looked for: ${declined}.`;
  if (locks.length > 0) return `No repair was found with ${listed(locks)} locked. Fewer locks, or more time, may help.`;
  return 'No repair was found. More time, or another --seed, may help.';
}

function details({ report, message = '', written, locks = [] }: Treated): string[] {
  if (report === null) return [`It does not load: ${message}`];
  const { status, before, legacy, repair } = report;
  if (status === 'unchanged') return [];
  const fault = `${repair ? 'Before' : 'As it is'}, ${before.outcome}: ${message}`;
  if (repair === null) return [fault, failureText(report, locks)];
  const { changes, score } = repair;
  return [
    fault,
    ...changes.slice(0, MOST_EDITS).map((change) => `- ${change}`),
    ...(changes.length > MOST_EDITS ? [`- and ${grouped(changes.length - MOST_EDITS)} more`] : []),
    ...(repair.failedSeeds > 0 ? [fragileText(repair.failedSeeds)] : []),
    ...(legacy ? [costText(legacy, score)] : []),
    `Written to ${written}`,
  ];
}

export function treatedText(treated: Treated): string {
  const [status, score, repair] = [statusOf(treated), scoreOf(treated), treated.report?.repair];
  const title = titleLine([treated.level, repair ? standingName(repair) : score && scoreName(score)], treated.file);
  const lines = details(treated).map((line) => indented(safeText(line), INDENT));
  return [paint(STYLES[status], status.padEnd(INDENT)) + title, ...lines].join('\n');
}

export function tallyText(statuses: readonly Status[]): string {
  const counts = Object.keys(STYLES).flatMap((status) => {
    const count = statuses.filter((each) => each === status).length;
    return count === 0 ? [] : `${grouped(count)} ${status}`;
  });
  return `${counted(statuses.length, 'solution')}: ${listed(counts)}.`;
}
