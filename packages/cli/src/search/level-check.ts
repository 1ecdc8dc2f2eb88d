// What `levels check` prints.
import type { Find, SolveReport } from '@waldo/search';
import { type InputSequence, isRandomLevel, type Level, type LevelFault, type Molecule } from '@waldo/sim';
import { standingName } from '@waldo/sim/leaderboard';
import { counted, formulaOf, listed } from '@waldo/sim/text';
import { presetTitle } from '../output/level.js';
import { paint, safeText } from '../terminal/terminal.js';
import { metricText } from './metric-report.js';

export interface Check {
  readonly level: Level;
  readonly faults: readonly LevelFault[];
  readonly sequences: readonly InputSequence[];
}

/** A formula, with the molecule's number in the bag where another there has the same. */
function namesIn({ input: { spec }, molecules }: InputSequence): string[] {
  const kinds =
    spec.role === 'input' && spec.supply.kind === 'bag' ? spec.supply.contents.map(({ molecule }) => molecule) : [];
  const name = (molecule: Molecule): string => {
    const formula = formulaOf(molecule) || 'nothing';
    const isShared = kinds.some((other) => other !== molecule && formulaOf(other) === formulaOf(molecule));
    return isShared ? `${formula}#${kinds.indexOf(molecule) + 1}` : formula;
  };
  return molecules.map(name);
}

export function describeCheck({ level, faults, sequences }: Check): string {
  return [
    `${paint('bold', safeText(level.name || 'The level'))}: ${faults.length === 0 ? 'no problems' : counted(faults.length, 'problem')}`,
    ...faults.map(({ message }) => `  ${paint('red', safeText(message))}`),
    ...sequences.map((each) => `${presetTitle(level, each.input)} starts with ${namesIn(each).join(' ')}`),
  ].join('\n');
}

export function checkData({ level, faults, sequences }: Check): object {
  return {
    level: level.name,
    problems: faults,
    sequences: sequences.map((each) => ({ x: each.input.x, y: each.input.y, molecules: namesIn(each) })),
  };
}

function verdictOf({ frontier, impossible }: SolveReport): 'solved' | 'impossible' | 'open' {
  return impossible !== null ? 'impossible' : frontier.length > 0 ? 'solved' : 'open';
}

/** Null where there is nothing to compare. A precognitive find is on the frontier only if no other find equals it. */
function precognitionGains({ level, frontier, best }: SolveReport): boolean | null {
  if (!isRandomLevel(level) || frontier.length === 0) return null;
  return (best ? [best] : frontier).some(({ flags }) => flags.precognitive);
}

function describePrecognition(report: SolveReport): string[] {
  const gains = precognitionGains(report);
  if (gains === null) return [];
  if (!gains) return ['No precognitive solution did better.'];
  const isNeeded = report.frontier.every(({ flags }) => flags.precognitive);
  return [
    isNeeded
      ? 'Precognition does better: every solution found is precognitive.'
      : 'Precognition does better: the scores with P lean on the random sequence.',
  ];
}

export function describeTrial(report: SolveReport): string {
  const { frontier, best, impossible, declined, evaluations } = report;
  if (impossible !== null) return `Impossible: ${safeText(impossible)}.`;
  const effort = counted(evaluations, 'evaluation');
  if (frontier.length === 0)
    return `Open: ${safeText(declined ?? `no solution was found in ${effort}`)}. There may still be one.`;
  return [
    `Solved in ${effort}, with ${listed(frontier.map(standingName))}.`,
    ...(best ? [`The best by the metric is ${standingName(best)}, at ${metricText(best.metric)}.`] : []),
    ...describePrecognition(report),
    'These scores are only what Waldo found. Players may do better.',
  ].join('\n');
}

export function trialData(report: SolveReport): object {
  const { frontier, best, impossible, declined, evaluations } = report;
  const found = ({ score, flags, text }: Find): object => ({ score, flags, export: text });
  return {
    verdict: verdictOf(report),
    reason: impossible ?? declined,
    frontier: frontier.map(found),
    best: best ? { ...found(best), metric: best.metric } : null,
    precognitionGains: precognitionGains(report),
    evaluations,
  };
}
