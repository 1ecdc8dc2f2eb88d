// A search, under way or over, and how it is told.

import type { Level } from '@waldo/sim';
import { shownMetric } from '@waldo/sim/metrics';
import { capitalised, counted } from '@waldo/sim/text';
import type { SearchOrder } from '../workers/messages.js';
import { workerCount } from './search.js';

export interface Attempt {
  readonly level: Level;
  readonly order: SearchOrder;
  readonly started: number;
  readonly stop: AbortController;
  ended?: number;
  /** Of the jobs that have ended. One job may take seconds. */
  evaluations: number;
  finds: number;
  stage?: string;
  ownValue?: number;
  problem?: string;
}

export function statusOf({ order, started, ended, evaluations, finds, stage, ownValue, problem }: Attempt): string {
  const isOver = ended !== undefined;
  const seconds = Math.floor(((ended ?? performance.now()) - started) / 1000);
  const nothing = order.search === 'solve' ? 'No solution' : 'Nothing better';
  const result = finds > 0 ? counted(finds, 'find') : `${nothing}${isOver ? '' : ' yet'}`;
  const effort = evaluations > 0 ? ` from ${counted(evaluations, 'candidate')}` : '';
  const sentences = [
    !isOver && `Searching on ${counted(workerCount(), 'core')}${stage ? `: ${stage}` : ''}`,
    (evaluations > 0 || !problem) && `${result}${effort} in ${seconds}\u00a0s`,
    ownValue !== undefined && `Yours scores ${shownMetric(ownValue)}`,
    problem && capitalised(problem),
  ];
  return sentences.flatMap((sentence) => (sentence ? `${sentence}.` : [])).join(' ');
}
