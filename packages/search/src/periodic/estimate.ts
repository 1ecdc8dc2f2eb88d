// How far a scene is from the end of its round, in about the ticks that a waldo would spend on it.
import { Op, stepTo } from '@waldo/sim/engine';
import { REACTOR_ROWS, ZONE_SIZE } from '@waldo/sim/model';
import { distance, OUTPUT_COLUMN } from '../core/grid.js';
import type { Area } from '../reactor/area.js';
import type { Layout } from '../reactor/features.js';
import type { Placed } from '../reactor/placed.js';
import type { Guide } from './guide.js';
import type { Destination, Mixture, UsefulReaction } from './mixture.js';
import type { Scene } from './scene.js';
import type { Script } from './script.js';
import { PERIODIC, type Weights } from './tuning.js';

const { estimate: TUNED } = PERIODIC;
const FAR = 99;
const CACHE_SIZE = 1 << 13;

function gap(low: number, high: number, otherLow: number, otherHigh: number): number {
  return Math.max(0, otherLow - high, low - otherHigh);
}

export class Estimator {
  private readonly keys = new Int32Array(CACHE_SIZE);
  private readonly estimates = new Float32Array(CACHE_SIZE);
  /** The parts of unfinished products, and how far each is from the zones or from the parts that are joined up. */
  private readonly parts: Placed[] = [];
  private readonly reaches: number[] = [];
  private nearest = 0;

  constructor(
    private readonly weights: Weights,
    private readonly guide: Guide | null,
    private readonly zoneHeight: number,
    private readonly script: Script | null = null,
  ) {}

  /** The part of the estimate that no move changes. */
  ofChemistry({ mixture, layout }: Scene): number {
    const { weights, guide } = this;
    const { distance, pending, unsent } = mixture;
    if (this.script !== null)
      return (
        weights.guide * (this.script.castOf(mixture)?.later ?? Infinity) +
        (weights.input + weights.grab) * pending.length +
        weights.output * unsent
      );
    let estimate =
      weights.generic * weights.chemistry * distance + weights.input * pending.length + weights.output * unsent;
    // The bonders that are placed will be missed while much is left to do.
    estimate +=
      weights.bonder * Math.min(TUNED.mostBonderShare, distance / TUNED.bonderWork) * (layout.bonders.length + 2);
    if (guide !== null) for (const molecule of pending) estimate += weights.guide * this.valueOf(molecule, guide);
    return estimate;
  }

  /** The rest, for the scene's molecules where a move has put them. `held` has a bit for each that a waldo holds. */
  ofPlaces(scene: Scene, molecules: readonly Placed[], held: number, hash: number): number {
    let key = hash + (scene.mixture.reactions === null ? 1 : 0);
    for (let index = 0; held >> index !== 0; index++) if ((held >> index) & 1) key ^= molecules[index].hash >> 1;
    const slot = key & (CACHE_SIZE - 1);
    if (this.keys[slot] !== key) {
      this.keys[slot] = key;
      this.estimates[slot] =
        this.script === null ? this.work(scene, molecules, held) : this.scripted(this.script, scene, molecules, held);
    }
    return this.estimates[slot];
  }

  trafficAfter({ mixture }: Scene): readonly number[] | undefined {
    return this.script?.castOf(mixture)?.traffic;
  }

  /** Each role in turn goes to the molecule that has least to do for it. */
  private scripted(script: Script, { mixture }: Scene, molecules: readonly Placed[], held: number): number {
    const { weights } = this;
    const cast = script.castOf(mixture);
    if (cast === null) return 0;
    let [estimate, taken] = [0, 0];
    for (let role = 0; role < cast.roles.length; role++) {
      let [best, least] = [0, Infinity];
      for (let index = 0; index < cast.roles.length; index++) {
        const molecule = molecules[index];
        if ((taken >> index) & 1 || molecule.pose.shape !== cast.roles[role].shape) continue;
        const destination = mixture.destinations[index];
        const isBound = destination !== null && destination.zone === cast.roles[role].zone;
        const work = isBound ? this.ticksTo(molecule, destination) : script.workOf(molecule, cast, role);
        if (work < least) [best, least] = [index, work];
      }
      taken |= 1 << best;
      estimate += weights.guide * least + weights.grab * ((held >> best) & 1 ? 0.5 : least > 0 ? 1 : 0);
    }
    return estimate;
  }

  private work({ mixture, layout }: Scene, molecules: readonly Placed[], held: number): number {
    const { weights, guide, parts } = this;
    let carrying = 0;
    let grabs = mixture.pending.length;
    let guided = 0;
    parts.length = 0;
    for (let index = 0; index < mixture.destinations.length; index++) {
      const molecule = molecules[index];
      const destination = mixture.destinations[index];
      const away = destination === null ? FAR : this.ticksTo(molecule, destination);
      if (destination === null) parts.push(molecule);
      else carrying += away;
      grabs += (held >> index) & 1 ? 0.5 : away > 0 ? 1 : 0;
      if (guide !== null && away > 0) guided += this.valueOf(molecule, guide);
    }
    const estimate = weights.grab * grabs + weights.guide * guided;
    if (weights.generic === 0) return estimate + carrying;
    for (const molecule of mixture.pending) {
      if (parts.includes(molecule)) carrying += TUNED.nextInput;
      else parts.push(molecule);
    }
    const approach = mixture.distance === 0 ? 0 : this.nextReaction(mixture, layout, molecules, held);
    return (
      estimate + weights.generic * (weights.carry * (carrying + this.assembly(mixture)) + weights.approach * approach)
    );
  }

  private valueOf(molecule: Placed, guide: Guide): number {
    if (molecule.valuedIn !== this) {
      molecule.valuedIn = this;
      guide.appraise(molecule, this.weights.detour, this.weights.unguided);
    }
    return molecule.value;
  }

  private ticksTo(molecule: Placed, { zone, places }: Destination): number {
    if (places === null) return this.ticksToZone(molecule, zone);
    let least = FAR;
    for (const place of places) least = Math.min(least, place.hash === molecule.hash ? 0 : molecule.ticksTo(place, 1));
    return least;
  }

  private ticksToZone({ left, top, bottom, pose }: Placed, zone: number): number {
    const lowest = zone === 0 ? this.zoneHeight - 1 : REACTOR_ROWS - 1;
    const misfit = pose.width > ZONE_SIZE || pose.height > this.zoneHeight ? TUNED.misfit : 0;
    return Math.max(0, OUTPUT_COLUMN - left) + Math.max(0, zone * ZONE_SIZE - top, bottom - lowest) + misfit;
  }

  /** The length of a spanning forest that joins the parts to each other and to the zones that still lack a product. */
  private assembly({ unfinished, distance }: Mixture): number {
    const { parts, reaches, weights } = this;
    const toZones = (part: Placed): number =>
      Math.min(
        unfinished[0] > 0 ? this.ticksToZone(part, 0) : FAR,
        unfinished[1] > 0 ? this.ticksToZone(part, 1) : FAR,
      );
    const products = unfinished[0] + unfinished[1];
    if (parts.length === 0 || products === 0) return 0;
    const haul = distance > 0 ? weights.haul : 1;
    let nearest = FAR;
    for (let index = 0; index < parts.length; index++) {
      reaches[index] = toZones(parts[index]);
      nearest = Math.min(nearest, reaches[index]);
    }
    let length = 0;
    for (let left = parts.length; left > 0; left--) {
      let next = 0;
      for (let index = 1; index < left; index++) if (reaches[index] < reaches[next]) next = index;
      const joined = parts[next];
      length += (left === parts.length ? haul : weights.join) * reaches[next];
      const mustJoin = parts.length - left + 1 >= products;
      parts[next] = parts[left - 1];
      reaches[next] = reaches[left - 1];
      for (let index = 0; index < left - 1; index++) {
        const part = parts[index];
        const apart =
          gap(part.left, part.right, joined.left, joined.right) + gap(part.top, part.bottom, joined.top, joined.bottom);
        const reach = Math.max(apart - 1, 0);
        reaches[index] = mustJoin && left === parts.length ? reach : Math.min(reaches[index], reach);
      }
    }
    return length + (products - 1) * nearest * haul * weights.furtherProduct;
  }

  /** The moves to the nearest useful reaction. */
  private nextReaction(mixture: Mixture, layout: Layout, molecules: readonly Placed[], held: number): number {
    const { reactions } = mixture;
    if (reactions === null) return this.weights.unexplored;
    let least = this.weights.farthest;
    // The last scene's nearest reaction is likely to be near here too, and then bounds the rest.
    const first = this.nearest;
    for (let count = 0; count < reactions.length && least > 0; count++) {
      const index = (first + count) % reactions.length;
      const moves = this.movesTo(reactions[index], mixture, layout, molecules, held, least);
      if (moves >= least) continue;
      least = moves;
      this.nearest = index;
    }
    return least;
  }

  private movesTo(
    reaction: UsefulReaction,
    mixture: Mixture,
    layout: Layout,
    molecules: readonly Placed[],
    held: number,
    bound: number,
  ): number {
    const { op, molecule, otherMolecule } = reaction;
    const { fetch, newBonder, clearing, calling } = this.weights;
    const present = mixture.sample.length;
    const first = molecule < present ? molecules[molecule] : mixture.due[molecule - present];
    const second = otherMolecule < present ? molecules[otherMolecule] : mixture.due[otherMolecule - present];
    const call = molecule < present && otherMolecule < present ? 0 : calling;
    if (call >= bound) return bound;
    const cell = first.cells[reaction.atom];
    const other = second.cells[reaction.otherAtom];
    const fetchFirst = (held >> molecule) & 1 ? 0 : fetch;
    const fetchSecond = (held >> otherMolecule) & 1 ? 0 : fetch;
    const sites = layout.sites(op);
    const isBond = op <= Op.BondMinus;
    let least = bound - call;
    if (isBond && layout.spareBonders > 0) {
      let toBonder = layout.spareBonders > 1 ? newBonder : FAR;
      for (const bonder of layout.bonders)
        toBonder = Math.min(toBonder, distance(cell, bonder), distance(other, bonder));
      least = distance(cell, other) - 1 + newBonder + toBonder;
    } else if (sites.length === 0) {
      return call + (op === Op.Fuse ? (first === second && other !== cell + 1 ? 2 : distance(cell + 1, other)) : 0);
    }
    for (let way = 0; way < (isBond ? 2 : 1) * sites.length; way++) {
      const site = sites[isBond ? way >> 1 : way];
      const along = op >= Op.Split ? 0 : stepTo(site & 1);
      const isReversed = isBond && (way & 1) === 1;
      const target = (site >> 1) + (isReversed ? along : 0);
      const step = isReversed ? -along : along;
      const steps = distance(cell, target);
      const otherSteps = first === second ? 0 : distance(other, target + step);
      const straight = (steps > 0 ? steps + fetchFirst : 0) + (otherSteps > 0 ? otherSteps + fetchSecond : 0);
      if (straight >= least + TUNED.turnSaving) continue;
      const own = first.approach(reaction.atom, target, step, first === second ? reaction.otherAtom : -1);
      if (own === null) continue;
      let moves = own.ticks + (own.ticks > 0 ? fetchFirst : 0);
      if (first !== second && moves < least) {
        const theirs = second.approach(reaction.otherAtom, target + step, -step, -1);
        if (theirs === null) continue;
        moves +=
          theirs.ticks + (theirs.ticks > 0 ? fetchSecond : 0) + (own.to.area.meets(theirs.to.area) ? TUNED.clash : 0);
        moves += clearing * this.inTheWay(theirs.to.area, molecules, mixture, molecule, otherMolecule);
      }
      if (moves < least)
        least = Math.min(
          least,
          moves + clearing * this.inTheWay(own.to.area, molecules, mixture, molecule, otherMolecule),
        );
    }
    return least + call;
  }

  /** How many molecules lie in an area, other than these two. */
  private inTheWay(area: Area, molecules: readonly Placed[], mixture: Mixture, first: number, second: number): number {
    let count = 0;
    for (let index = 0; index < mixture.destinations.length; index++) {
      if (index !== first && index !== second && molecules[index].area.meets(area)) count++;
    }
    return count;
  }
}
