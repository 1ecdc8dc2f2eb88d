import type { Op } from '@waldo/sim/engine';
import { type Area, NO_AREA } from '../reactor/area.js';
import type { Convoy } from './convoy.js';
import type { Scene } from './scene.js';
import type { Visit } from './trail.js';

/** With *twins*, one waldo's loop of two periods is planned, and the other follows it, about half a lap behind. */
export type Mode = 'twin' | 'split';

export enum Phase {
  /** It has grabbed nothing yet, and may begin anywhere. */
  Waiting,
  Carrying,
  /** It has just turned its molecule, or stands on a Sense, and must move on. */
  Turned,
  /** It has let go, and its way is left open until it grabs again. */
  Walking,
}

/** One waldo, between two ticks of a plan. */
export interface Carrier {
  readonly phase: Phase;
  /** Where it is, or while walking where it let go, and the heading that it came with. */
  readonly cell: number;
  readonly entry: number;
  /** The tick in which it let go. */
  readonly since: number;
  /** The cell and the tick of its first grab, to which its loop must return. */
  readonly home: number;
  readonly homeTick: number;
  readonly trail: Visit | null;
}

export const WAITING: Carrier = {
  phase: Phase.Waiting,
  cell: 0,
  entry: 0,
  since: 0,
  home: 0,
  homeTick: 0,
  trail: null,
};

/** The commands of one tick that belong to no waldo yet, and the scene that they leave. */
export interface Commands {
  readonly scene: Scene;
  /** Those that are new to the plan. They will fire again in every period. */
  readonly added: readonly Op[];
  /** Those that did something, in order, whether new or not. */
  readonly effective: readonly Op[];
}

/** A plan, up to the end of one tick. */
export interface State {
  readonly parent: State | null;
  /** −1 before the first. */
  readonly tick: number;
  readonly commands: Commands;
  /** After the move. */
  readonly scene: Scene;
  /** Every cell that a molecule touched in the move. No other round may touch one in the same tick. */
  readonly swept: Area;
  /** The output zones that an Output in this tick would have taken something wrong from, as bits. */
  readonly fouled: number;
  readonly carriers: readonly Carrier[];
  /** How many slots are taken in each tick of the period, or of the lap if the waldos cannot share their commands. */
  readonly slots: readonly number[];
  /** What the plan has been charged so far, beyond its ticks. */
  readonly cost: number;
  /** In a loop that branches, the other kinds of round that run on the plan's symbols. */
  readonly convoy: Convoy | null;
}

export function firstState(scene: Scene, carriers: readonly Carrier[], slots: readonly number[]): State {
  const commands = { scene, added: [], effective: [] };
  return { parent: null, tick: -1, commands, scene, swept: NO_AREA, fouled: 0, carriers, slots, cost: 0, convoy: null };
}

/** The states of each tick so far. */
export function historyOf(state: State): State[] {
  const history = new Array<State>(state.tick + 1);
  for (let each = state; each.parent !== null; each = each.parent) history[each.tick] = each;
  return history;
}

/** The *echoes* of the next tick: the plan's own states, whole periods back. The rounds that began later are then there. */
export function echoesAfter(state: State, period: number): State[] {
  const echoes: State[] = [];
  let due = state.tick + 1 - period;
  for (let each = state; due >= 0 && each.parent !== null; each = each.parent) {
    if (each.tick !== due) continue;
    echoes.push(each);
    due -= period;
  }
  return echoes;
}

/** Every cell that a molecule of these plans touches. */
export function sweptBy(plans: readonly State[]): Area {
  return plans.flatMap(historyOf).reduce((area, { swept }) => area.with(swept), NO_AREA);
}
