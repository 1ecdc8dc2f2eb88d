// Until a Sense tells them apart, the rounds of all kinds of input run on the same symbols. So a beam plans one of them,
// the *leader*, and takes the others along as *followers*: each of its ticks has to suit them too.
import { CELLS, elementIn, Op } from '@waldo/sim/engine';
import type { Layout } from '../reactor/features.js';
import { isInput, isOutput } from '../reactor/ops.js';
import { bitsAt, moleculeAt, type Placed } from '../reactor/placed.js';
import { rewritesHistory } from './commands.js';
import { areCompatible, isFree, type Option } from './options.js';
import type { Scenes } from './scene.js';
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

const NOTHING = -1;

/** The element in a cell, or `NOTHING`. */
export function readingAt(molecules: readonly Placed[], cell: number): number {
  const bits = bitsAt(molecules, cell);
  return bits < 0 ? NOTHING : elementIn(bits);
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
  const isDue =
    convoy.followers.length > 0 && tick >= convoy.senseTick && scene.mixture.distance <= convoy.senseDistance;
  const hasRoom = slots[tick] < 2 && carriers.every(({ phase }) => phase !== Phase.Turned);
  const layout = isDue && hasRoom ? withSensor(scene.layout, scene.molecules, convoy.followers) : null;
  const parting = layout && partingAt(tick, layout.sensors[0], scene.molecules, convoy.followers);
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

/** The sensor is placed for the first Sense, in the free cell that tells most kinds apart. */
function withSensor(layout: Layout, molecules: readonly Placed[], followers: readonly Follower[]): Layout | null {
  if (layout.sensors.length > 0) return layout;
  const all = [molecules, ...followers.map(({ state }) => state.scene.molecules)];
  let best = { cell: CELLS[0], readings: 1 };
  for (const cell of new Set(all.flat().flatMap(({ cells }) => cells))) {
    const readings = new Set(all.map((each) => readingAt(each, cell))).size;
    if (readings > best.readings && !layout.area.has(cell)) best = { cell, readings };
  }
  return best.readings > 1 ? layout.tryWith({ kind: 'sensor', cell: best.cell }) : null;
}

function partingAt(
  tick: number,
  sensor: number,
  molecules: readonly Placed[],
  followers: readonly Follower[],
): Parting | null {
  const own = readingAt(molecules, sensor);
  const readingOf = ({ state }: Follower): number => readingAt(state.scene.molecules, sensor);
  const others = followers.map(readingOf).filter((reading) => reading !== own);
  if (others.length === 0) return null;
  const leaving = Math.max(...others);
  const isLeaderSensed = leaving === NOTHING;
  const element = isLeaderSensed ? own : leaving;
  return { tick, element, isLeaderSensed, followers: followers.filter((each) => readingOf(each) === leaving) };
}

/** What the leader's commands and moves make of a follower. Null if they crash, miss, send or set its chemistry back. */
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
    if (isOutput(op)) return null;
    const result = isInput(op) ? scenes.afterInput(scene, op - Op.InputAlpha) : scenes.afterReaction(scene, op);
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
