// The ways in which a plan can go on for one tick, each with a score, and the making of the few that are chosen.

import { type Area, NO_AREA } from '../reactor/area.js';
import { isInput } from '../reactor/ops.js';
import type { Placed } from '../reactor/placed.js';
import { advance } from './advance.js';
import { isHeld, rewritesHistory } from './commands.js';
import { escort } from './convoy.js';
import { lapSoFar, ticksUsed } from './lap.js';
import { areCompatible, isFree, type Option } from './options.js';
import type { Scene } from './scene.js';
import type { Setting } from './setting.js';
import { type Carrier, type Commands, echoesAfter, Phase, type State } from './state.js';
import { Action, isTurn } from './trail.js';
import { PERIODIC } from './tuning.js';

export interface Successor {
  readonly parent: State;
  readonly commands: Commands;
  /** One for each carrier. */
  readonly first: Option;
  readonly second: Option | null;
  readonly cost: number;
  /** Of the scene after the move. */
  readonly hash: number;
  score: number;
}

export class Successors {
  /** How many have been scored. */
  scored = 0;
  /** Only as many count as the scene has molecules. */
  private readonly moved: Placed[] = [];
  /** Those of the options that `shortlist` has kept so far. */
  private readonly scores = new Float64Array(PERIODIC.beam.mostOptions + 1);
  private worstScore = Infinity;
  /** By cell, how often the later stages of a script will need it. */
  private traffic: readonly number[] | undefined;

  constructor(private readonly setting: Setting) {}

  of(states: readonly State[]): Successor[] {
    const successors: Successor[] = [];
    this.worstScore = Infinity;
    for (const state of states) this.addTo(successors, state);
    return successors;
  }

  private addTo(successors: Successor[], state: State): void {
    const { period, rivals, commands: choices, options, estimator } = this.setting;
    const tick = state.tick + 1;
    const echoes = echoesAfter(state, period);
    for (const rival of state.carriers.length === 1 ? rivals : []) {
      echoes.push(...rival.filter((other) => Math.abs(other.tick - tick) === period));
    }
    const reserved = echoes.reduce((area, echo) => area.with(echo.swept), NO_AREA);
    const freeSlots = 2 - state.slots[tick % state.slots.length];
    const [first, second] = state.carriers;
    if (this.setting.weights.generic > 0) state.scene.mixture.findReactions();
    for (const commands of choices.list(state, echoes, reserved, freeSlots)) {
      const { scene, added } = commands;
      if (tick === 0 && added.length === 0) continue;
      const slots = freeSlots - added.length;
      const chemistry = estimator.ofChemistry(scene);
      if (chemistry === Infinity) continue;
      this.traffic = estimator.trafficAfter(scene);
      const firsts = options.list(state, first, scene, reserved, true);
      if (second === undefined) {
        for (const option of firsts) {
          if (option.slots <= slots && isFree(option, scene))
            this.offer(successors, state, commands, chemistry, option, null);
        }
        continue;
      }
      const seconds = options.list(state, second, scene, reserved, first.phase !== Phase.Waiting);
      const others = this.shortlist(seconds, scene, tick);
      for (const one of this.shortlist(firsts, scene, tick)) {
        for (const other of others) {
          if (one.slots + other.slots > slots || !areCompatible(one, other, scene)) continue;
          this.offer(successors, state, commands, chemistry, one, other);
        }
      }
    }
  }

  /** The state that a successor stands for. Null if it turns out not to be drawable, or its new features do harm. */
  make({ parent, commands, first, second, cost }: Successor): State | null {
    const { period, scenes, rivals } = this.setting;
    const { scene } = commands;
    if (scene.layout.hash !== parent.scene.layout.hash) {
      const pasts = [parent, ...rivals.flatMap((rival) => rival.slice(-1))];
      if (pasts.some((past) => rewritesHistory(past, scene.layout, period))) return null;
    }
    const tick = parent.tick + 1;
    const slots = parent.slots.slice();
    slots[tick % slots.length] += commands.added.length;
    // An input that comes before the second waldo's loop begins is guarded by the Sync there.
    const calls = commands.added.some(isInput) && !parent.scene.mixture.hasUnseen;
    if (this.setting.guardsInputs && calls && tick >= (parent.carriers[1]?.homeTick ?? 0)) {
      if (slots[(tick + 1) % period] > 0) return null;
      slots[(tick + 1) % period] = 2;
    }
    const molecules = scene.molecules.slice();
    const carriers: Carrier[] = [];
    const { hasUnseen, unseenArea } = scene.mixture;
    const still = hasUnseen ? scene.area.with(unseenArea) : scene.area;
    let swept: Area = still;
    const options = second === null ? [first] : [first, second];
    for (const option of options) {
      const carrier = advance(this.setting, parent, parent.carriers[carriers.length], option, slots);
      if (carrier === null) return null;
      carriers.push(carrier);
      if (option.move === null) continue;
      molecules[option.molecule] = option.move.to;
      swept = swept.with(option.move.swept);
    }
    let fouled = 0;
    for (let index = 0; index < molecules.length; index++) {
      const molecule = scene.molecules[index];
      const isStray = molecule.zone >= 0 && scene.mixture.destinations[index]?.zone !== molecule.zone;
      if (isStray && !isHeld(molecule, parent.carriers)) fouled |= 1 << molecule.zone;
    }
    const after = swept === still ? scene : scenes.moved(scene, molecules);
    const { convoy } = parent;
    const state = { parent, tick, commands, scene: after, swept, fouled, carriers, slots, cost, convoy };
    return convoy?.followers.length ? escort(state, convoy, options, this.setting) : state;
  }

  /** Two waldos' grabs make too many pairs, so each keeps those that look best alone. */
  private shortlist(options: Option[], scene: Scene, tick: number): Option[] {
    const { mostOptions } = PERIODIC.beam;
    if (options.length <= mostOptions || options[0].action !== null) return options;
    const { scores } = this;
    const kept = [options[0]];
    for (let index = 1; index < options.length; index++) {
      const option = options[index];
      const hash = this.place(scene, option, null);
      const estimate = this.setting.estimator.ofPlaces(scene, this.moved, 1 << option.molecule, hash);
      const score = estimate + ticksUsed(this.setting, option.carrier, tick);
      let rank = kept.length;
      for (; rank > 1 && scores[rank - 1] > score; rank--) {
        scores[rank] = scores[rank - 1];
        if (rank < mostOptions) kept[rank] = kept[rank - 1];
      }
      scores[rank] = score;
      if (rank < mostOptions) kept[rank] = option;
    }
    this.scored += options.length - 1;
    return kept;
  }

  /** Leaves the molecules after the move in `moved`, and returns the hash of that scene. */
  private place({ molecules, hash }: Scene, first: Option, second: Option | null): number {
    const { moved } = this;
    for (let index = 0; index < molecules.length; index++) moved[index] = molecules[index];
    let after = hash;
    if (first.move !== null) {
      after += first.move.to.hash - moved[first.molecule].hash;
      moved[first.molecule] = first.move.to;
    }
    if (second?.move) {
      after += second.move.to.hash - moved[second.molecule].hash;
      moved[second.molecule] = second.move.to;
    }
    return after & 0x3fffffff;
  }

  private offer(
    successors: Successor[],
    parent: State,
    commands: Commands,
    chemistry: number,
    first: Option,
    second: Option | null,
  ): void {
    const { weights, estimator } = this.setting;
    const { scene } = commands;
    const tick = parent.tick + 1;
    this.scored++;
    const hash = this.place(scene, first, second);
    const held = (first.move === null ? 0 : 1 << first.molecule) | (second?.move ? 1 << second.molecule : 0);
    const symbols =
      commands.added.length +
      symbolsOf(first, parent.carriers[0]) +
      (second ? symbolsOf(second, parent.carriers[1]) : 0);
    const clutter = clutterOf(first) + (second ? clutterOf(second) : 0);
    const { traffic } = this;
    const wear = traffic
      ? wearOf(first, parent.carriers[0], traffic) + (second ? wearOf(second, parent.carriers[1], traffic) : 0)
      : 0;
    const cost = parent.cost + weights.wear * wear + weights.symbol * symbols + weights.clutter * clutter;
    const hasRoom = parent.slots[tick % parent.slots.length] < 2;
    if (first.carrier.phase === Phase.Waiting && commands.added.length === 0 && hasRoom) return;
    const ticks = lapSoFar(this.setting, first, second, scene, tick);
    if (ticks === Infinity) return;
    const score = cost + ticks + chemistry + estimator.ofPlaces(scene, this.moved, held, hash);
    if (score > this.worstScore) return;
    this.worstScore = Math.min(this.worstScore, score + PERIODIC.beam.margin);
    successors.push({ parent, commands, first, second, cost, hash, score });
  }
}

/** About the symbols that an option adds. A grab brings a drop, and two arrows on the way to it. */
function symbolsOf({ action, heading }: Option, before: Carrier): number {
  if (action === Action.Carry) return Number(heading !== before.entry);
  return action === Action.Grab ? 4 : Number(action !== null && isTurn(action));
}

function wearOf({ action, heading, cell }: Option, before: Carrier, traffic: readonly number[]): number {
  if (action === null) return 0;
  return traffic[cell] * (action === Action.Carry && heading === before.entry ? PERIODIC.beam.straightWear : 1);
}

function clutterOf({ action, slots }: Option): number {
  return action === Action.Grab || action === Action.Carry ? slots : 0;
}
