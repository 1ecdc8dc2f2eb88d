// The state of a search, and the status line that describes it.
import { capitalised, counted } from '@waldo/sim/text';
import type { SearchOrder } from '../../search/drive.js';

export interface Attempt {
  readonly order: SearchOrder;
  readonly cores: number;
  readonly seconds: number;
  readonly isOver: boolean;
  /** Of the jobs that have ended. One job may take seconds. */
  readonly evaluations: number;
  /** The parcels of its finds, some of which later ones may have beaten. */
  readonly found: readonly string[];
  readonly stage?: string;
  readonly problem?: string;
}

/** `listed` has the parcels of the finds that still stand, from this search and from earlier ones. */
export function statusOf(attempt: Attempt, listed: readonly string[]): string {
  const { order, cores, seconds, isOver, evaluations, found, stage, problem } = attempt;
  const finds = listed.filter((parcel) => found.includes(parcel)).length;
  const hasEarlier = listed.some((parcel) => parcel !== order.parcel);
  const nothing = order.sources.length === 0 ? 'No solution' : hasEarlier ? 'No new find' : 'Nothing better';
  const result =
    finds > 0
      ? counted(finds, hasEarlier && finds < listed.length ? 'new find' : 'find')
      : `${nothing}${isOver ? '' : ' yet'}`;
  const effort = evaluations > 0 ? ` from ${counted(evaluations, 'evaluation')}` : '';
  const sentences = [
    !isOver && `Searching on ${counted(cores, 'core')}${stage ? `: ${stage}` : ''}`,
    (evaluations > 0 || !problem) && `${result}${effort} in ${seconds}\u00a0s`,
    problem && capitalised(problem),
  ];
  return sentences.flatMap((sentence) => (sentence ? `${sentence}.` : [])).join(' ');
}
