// What `waldo add`, `frontier --against` and `frontier --since` print: how each solution fares in an archive.

import {
  displacedVideos,
  type Gain,
  isAccepted,
  type Placing,
  type Standing,
  standingName,
} from '@waldo/sim/leaderboard';
import { counted, grouped, indented, listed } from '@waldo/sim/text';
import type { Entry } from '../archive/boards.js';
import type { LevelChanges } from '../archive/history.js';
import type { FileVerdict } from '../batch/verify.js';
import { levelTitle } from '../levels/entry.js';
import type { Row } from '../terminal/table.js';
import { paint, safeText } from '../terminal/terminal.js';
import type { Columns, Printable } from './formats.js';
import { entryCells, FRONTIER_COLUMNS } from './frontiers.js';
import { titleLine } from './verdicts.js';

/** A placing, and its level. `board` tells apart the levels that share a name. */
export interface Placed extends Placing<Entry> {
  readonly level: { readonly name: string; readonly id: string | null };
  readonly board: unknown;
}

/** What a command calls each status, in its data and in its text. */
type Wording = Readonly<Record<Placing['status'], readonly [status: string, opening: string]>>;

export const AS_ADDED: Wording = {
  added: ['added', 'Added.'],
  updated: ['updated', 'Updated.'],
  present: ['present', 'Already present.'],
  beaten: ['beaten', 'Not added.'],
};

export const AS_JUDGED: Wording = {
  added: ['record', 'A record.'],
  updated: ['update', 'An update.'],
  present: ['tie', 'Not a record.'],
  beaten: ['dominated', 'Not a record.'],
};

const COLOURS = { added: 'green', updated: 'green', present: 'yellow', beaten: 'red' } as const;

export const PLACING_COLUMNS: Columns = {
  csv: [...FRONTIER_COLUMNS.csv, 'status', 'beats', 'beaten by'],
  markdown: ['Level', 'Score', 'Author', 'Takes', 'On a tie-break', 'Beats', 'Note'],
};

export function credited(entries: readonly (Standing & { readonly author: string })[]): string {
  return listed(entries.map((entry) => `${standingName(entry)} by ${entry.author}`));
}

function gained(gains: readonly Gain[], onTieBreak: boolean): string[] {
  return gains.filter(({ by }) => (by === 'tie-break') === onTieBreak).map(({ category }) => category);
}

function sentences({ status, beats, beatenBy, ties, gains }: Placed): string[] {
  if (status === 'beaten') return [`It is beaten by ${credited(beatenBy)}.`];
  const [outright, narrowly] = [gained(gains, false), gained(gains, true)];
  return [
    ties.length > 0 ? `It ties ${credited(ties)}.` : '',
    beats.length > 0 ? `It beats ${credited(beats)}.` : '',
    status === 'added' && beats.length === 0 ? 'It joins the frontier, and pushes nothing off it.' : '',
    outright.length > 0 ? `It takes ${listed(outright)}.` : '',
    narrowly.length > 0 ? `It takes ${listed(narrowly)} on a tie-break.` : '',
  ].filter(Boolean);
}

function heading(level: string, entry: Entry): string {
  return titleLine([level, standingName(entry), `by ${entry.author}`], entry.file);
}

export function placingView(placed: Placed, wording: Wording): Printable {
  const { entry, level, categories, gains, beats, removed, beatenBy, ties } = placed;
  const [status, opening] = wording[placed.status];
  const videos = displacedVideos(placed);
  const warnings = videos.map((line) => `It displaces ${credited([line])}, which has a video: ${line.video}`);
  const names = (entries: readonly Entry[]): string => entries.map(standingName).join(' ');
  const notes = [placed.status === 'updated' ? 'update' : '', videos.length > 0 ? 'displaces a video' : ''];
  const post: Row = [
    levelTitle(level),
    standingName(entry),
    entry.author,
    gained(gains, false).join(' '),
    gained(gains, true).join(' '),
    credited(beats),
    notes.filter(Boolean).join(', '),
  ];
  const outcome = { status, record: placed.status === 'added', categories, gains, removed, beats, beatenBy, ties };
  const cells = entryCells({ ...entry, categories });
  return {
    json: { ...entry, level: level.name, levelId: level.id, ...outcome, displacedVideos: videos },
    csv: [[level.name, level.id ?? '', ...cells, entry.file, status, names(beats), names(beatenBy)]],
    markdown: isAccepted(placed) ? [post] : [],
    text: [
      heading(levelTitle(level), entry),
      indented([paint(COLOURS[placed.status], opening), ...sentences(placed).map(safeText)].join(' ')),
      ...warnings.map((warning) => indented(paint('yellow', `Warning: ${safeText(warning)}`))),
    ].join('\n'),
  };
}

export function refusalView(verdict: FileVerdict, message: string): Printable {
  const { file, level, levelId, author, flags } = verdict;
  const score = verdict.outcome === 'complete' ? verdict.score : null;
  return {
    json: { file, level, levelId, author, score, flags, status: 'refused', categories: [], removed: [], message },
    csv: [[level ?? '', levelId ?? '', '', '', '', '', author ?? '', '', file, 'refused', '', '']],
    markdown: [],
    text: [
      titleLine([level, author && `by ${author}`], file),
      indented(`${paint('red', 'Refused:')} ${safeText(message)}`),
    ].join('\n'),
  };
}

/** A line that has left an archive though nothing beats it. */
export function withdrawalView({ level }: LevelChanges, entry: Entry): Printable {
  return {
    json: { ...entry, level, levelId: null, status: 'withdrawn' },
    csv: [[level, '', ...entryCells(entry), entry.file, 'withdrawn', '', '']],
    markdown: [[level, standingName(entry), entry.author, '', '', '', 'withdrawn']],
    text: `${heading(level, entry)}\n${indented(`${paint('red', 'Withdrawn.')} Nothing in the list equals or beats it.`)}`,
  };
}

/** `others` counts what has no placing, such as `{ refused: 2 }`. */
export function placingTotals(all: readonly Placed[], wording: Wording, others: Record<string, number> = {}): string {
  const count = (test: (placed: Placed) => boolean): number => all.filter(test).length;
  const kinds = Object.entries(wording).map(
    ([status, [word]]) => [word, count((each) => each.status === status)] as const,
  );
  const tally = [...kinds, ...Object.entries(others)].filter(([, number]) => number > 0);
  if (tally.length === 0) return 'Totals: nothing.';
  const levels = new Set(all.filter(isAccepted).map(({ board }) => board)).size;
  const outright = count(({ gains }) => gained(gains, false).length > 0);
  const narrowly = count(({ gains }) => gains.length > 0) - outright;
  const displaced = all.flatMap(({ removed }) => removed).length;
  const videos = all.flatMap(displacedVideos).length;
  return [
    `Totals: ${tally.map(([word, number]) => `${word} ${grouped(number)}`).join(', ')}.`,
    `Changes on ${counted(levels, 'level')}.`,
    `Taking a category: ${grouped(outright)} by its leading measure, ${grouped(narrowly)} only on a tie-break.`,
    `Displaced: ${counted(displaced, 'entry', 'entries')}, ${counted(videos, 'video')}.`,
  ].join(' ');
}
