// Until a Sense tells them apart, the rounds of all kinds of input run on the same symbols. So a beam plans one of them,
// the *leader*, and takes the others along as *followers*: each of its ticks has to suit them too.
import { Op } from '@waldo/sim/engine';
import { isInput, isOutput } from '../reactor/ops.js';
import { moleculeAt } from '../reactor/placed.js';
import { rewritesHistory } from './commands.js';
import { areCompatible, isFree, type Option } from './options.js';
import type { Scene, Scenes } from './scene.js';
import { partingAt, withSensor } from './sensing.js';
import type { Setting } from './setting.js';
import { Phase, type State } from './state.js';
import { Action, OPEN } from './trail.js';
import { PERIODIC } from './tuning.js';

export interface Follower {
  readonly scenes: Scenes;
  readonly state: State;
}

/** A tick in which each waldo is on a Sense, which sends the leader one way and some followers another. */
export interface Parting {
  readonly tick: number;
  readonly element: number;
  /** Whether the sensor finds the element for the leader, or else for those that leave. */
  readonly isLeaderSensed: boolean;
  /** Those that leave, as they were before that tick. */
  readonly followers: readonly Follower[];
}

export interface Convoy {
  readonly followers: readonly Follower[];
  /** The first tick that may have a Sense, and the most chemical work that the leader may then have left. */
  readonly senseTick: number;
  readonly senseDistance: number;
  readonly partings: readonly Parting[];
}

/** The leader's next state, with its followers after the same tick. Null if one is lost. */
export function escort(state: State, convoy: Convoy, options: readonly Option[], setting: Setting): State | null {
  const followers: Follower[] = [];
  for (const follower of convoy.followers) {
    const next = follow(follower, state, options, setting.period);
    if (next === null) return null;
    followers.push({ scenes: follower.scenes, state: next });
  }
  return withSense(state, { ...convoy, followers }, setting.scenes);
}

/** Keeps the tick after a state for a Sense, if one is due, has room, and would tell some followers from the leader. */
export function withSense(state: State, convoy: Convoy, scenes: Scenes): State {
  const { scene, slots, carriers } = state;
  const tick = state.tick + 1;
  const isMixed = convoy.followers.some((follower) => follower.scenes.way !== scenes.way);
  const isDue = isMixed && tick >= convoy.senseTick && scene.mixture.distance <= convoy.senseDistance;
  const hasRoom = slots[tick] < 2 && carriers.every(({ phase }) => phase !== Phase.Turned);
  const kinds = [{ scenes, state }, ...convoy.followers];
  const layout = isDue && hasRoom ? withSensor(scene.layout, kinds) : null;
  const parting = layout && partingAt(tick, layout.sensors[0], kinds);
  if (layout === null || parting === null)
    return { ...state, convoy, cost: state.cost + (isDue ? PERIODIC.branches.overdue : 0) };
  const followers = convoy.followers.filter((follower) => !parting.followers.includes(follower));
  return {
    ...state,
    scene: scenes.withLayout(scene, layout),
    slots: slots.with(tick, 2),
    convoy: { ...convoy, followers, partings: [...convoy.partings, parting] },
  };
}

function after(scenes: Scenes, scene: Scene, op: Op): Scene | null {
  if (!isOutput(op))
    return isInput(op) ? scenes.afterInput(scene, op - Op.InputAlpha) : scenes.afterReaction(scene, op);
  const ready = scene.molecules.findIndex(({ zone }) => zone === op - Op.OutputPsi);
  return ready < 0 ? null : scenes.afterOutput(scene, op - Op.InputAlpha, ready);
}

/** What the leader's commands and moves make of a follower. Null if they crash, miss or set its chemistry back. */
function follow(
  { scenes, state: parent }: Follower,
  leader: State,
  options: readonly Option[],
  period: number,
): State | null {
  const { layout } = leader.scene;
  if (layout.hash !== parent.scene.layout.hash && rewritesHistory(parent, layout, period)) return null;
  const { added } = leader.commands;
  let scene = scenes.withLayout(parent.scene, layout);
  for (const op of added) {
    const result = after(scenes, scene, op);
    if (result === null || result.mixture.distance > scene.mixture.distance) return null;
    scene = result;
  }
  const molecules = scene.molecules.slice();
  const own: Option[] = [];
  let swept = scene.area;
  for (const option of options) {
    const { action, cell, heading } = option;
    if (action === Action.Walk || (action === Action.Grab && !parent.scene.area.has(cell))) return null;
    if (option.move === null) continue;
    const molecule = moleculeAt(scene.molecules, cell);
    const held = scene.molecules[molecule];
    const turn = action === Action.TurnClockwise ? Op.RotateClockwise : Op.RotateAnticlockwise;
    const move = heading === OPEN ? held?.turn(cell, turn) : held?.slide(heading);
    if (!move) return null;
    own.push({ ...option, molecule, move });
    molecules[molecule] = move.to;
    swept = swept.with(move.swept);
  }
  if (own.length === 2 ? !areCompatible(own[0], own[1], scene) : !own.every((each) => isFree(each, scene))) return null;
  const commands = { scene, added, effective: [] };
  return { ...leader, parent, commands, scene: scenes.moved(scene, molecules), swept, convoy: null };
}
