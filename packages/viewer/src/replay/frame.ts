import type { Bug, Molecule, RunResult, View } from '@waldo/sim';
import type { Action, Delivery, TickTrace } from '@waldo/sim/analysis';

/** The three steps of a tick. A tick as a whole is shown after its last. */
export const PHASES = ['red', 'blue', 'move'] as const;
export type Phase = (typeof PHASES)[number];

/** A moment of a run: just after one step of a tick. Tick 0, which has only `move`, is the start. */
export interface Moment {
  readonly tick: number;
  readonly phase: Phase;
  /** How much of the move is done, above 0 and up to 1. Default 1. */
  readonly progress?: number;
}

/** All that is drawn of one moment. */
export interface Frame {
  readonly view: View;
  /** Above 0 while things are on the move: the reactors in `view` are then yet to move, and the pipes have. */
  readonly progress: number;
  /** The run at the end of the tick before. */
  readonly earlier: View;
  /** The run at the end of this tick, which is where things on the move are going. */
  readonly later: View;
  /** What has happened in this tick so far. */
  readonly actions: readonly Action[];
  readonly deliveries: readonly Delivery[];
  readonly bugs: readonly Bug[];
  /** Set once the run has ended. */
  readonly ending: RunResult | null;
  /** After a crash at an Input or a Split: the molecule that had no room, where it would have landed. */
  readonly intruder?: Molecule;
}

/** Counts steps from the start, which is 0. */
export function stepNumber({ tick, phase }: Moment): number {
  return (tick - 1) * PHASES.length + PHASES.indexOf(phase) + 1;
}

export function momentAtStep(step: number): Moment {
  return { tick: Math.ceil(step / PHASES.length), phase: PHASES[(step + PHASES.length - 1) % PHASES.length] };
}

export function stillFrame(view: View): Frame {
  return { view, progress: 0, earlier: view, later: view, actions: [], deliveries: [], bugs: [], ending: null };
}

/** `base`, with each reactor as the latest of its own actions left it. */
function withReactors(base: View, actions: readonly Action[], start: View): View {
  const buildings = base.buildings.map((building, index) => {
    if (!building.reactor) return building;
    const source = actions.findLast((action) => action.building === index)?.view ?? start;
    return { ...building, reactor: source.buildings[index].reactor };
  });
  return { ...base, buildings };
}

/**
 * In the game one reactor finishes both its commands before the next begins. Here all show red's together, and then
 * blue's, while pipes and counts are as the reactor in `focus` saw them.
 */
export function frameOf(trace: TickTrace, { phase, progress = 1 }: Moment, focus: number | null): Frame {
  const { before, after, deliveries, bugs, result } = trace;
  const actions = trace.actions.filter(({ colour }) => phase !== 'red' || colour === 'red');
  const frame = { ...stillFrame(after), earlier: before, actions };
  if (phase !== 'move') {
    const latest = actions.findLast(({ building }) => building === focus) ?? actions.at(-1);
    const ending = actions.some(({ fatal }) => fatal) ? result : null;
    return { ...frame, view: withReactors(latest?.view ?? after, actions, before), ending };
  }
  if (progress === 1 || result) return { ...frame, deliveries, bugs, ending: result };
  return { ...frame, deliveries, bugs, view: withReactors(after, actions, before), progress };
}
