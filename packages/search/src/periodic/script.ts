// A *script* is one round's events, in an order that is known to work. A beam that follows one makes the same reactions in
// that order, and only has to find out which waldo carries what, and when. A *stage* is the time between two reactions.
import { Op } from '@waldo/sim/engine';
import type { Shape } from '../chemistry/shapes.js';
import { cached, sum } from '../core/hash.js';
import { Area, areaOf, NO_AREA } from '../reactor/area.js';
import type { Layout } from '../reactor/features.js';
import { isOutput, isReaction } from '../reactor/ops.js';
import { type Placed, type Placements, TURN_TICKS } from '../reactor/placed.js';
import { PORTS, type RecordedEvent } from '../reactor/recording.js';
import { secondCell } from '../reactor/sites.js';
import { trafficOf } from './guide.js';
import type { Mixture } from './mixture.js';
import { PERIODIC, type Weights } from './tuning.js';

/** A molecule of the script, from the event that makes it to the one that uses it up. Events go by their numbers. */
interface ScriptRole {
  readonly shape: Shape;
  /** The places that it has, each with its aliases, the event that brings it there and the work done by then. */
  readonly path: { readonly places: readonly Placed[]; readonly event: number; readonly work: number }[];
  work: number;
  readonly made: number;
  used: number;
  /** The output zone that it leaves by, or −1. */
  zone: number;
}

/** Where a mixture stands in the script. */
export interface Cast {
  /** One for each of its molecules. Those that are needed first come first. */
  readonly roles: readonly ScriptRole[];
  /** For each role, the work ahead of a molecule that has it, as far as that has been worked out. */
  readonly works: readonly Map<Placed, number>[];
  /** The work of the reactions and molecules that are still to come. */
  readonly later: number;
  /** By cell, how often the later stages will need it. See `trafficOf`. */
  readonly traffic: readonly number[];
  /** The events that begin and end its stage. */
  readonly from: number;
  readonly to: number;
}

export class Script {
  private readonly roles: ScriptRole[] = [];
  /** For each event, the cells that it needs, and the roles that it acts on. */
  private readonly needs: { readonly area: Area; readonly roles: readonly ScriptRole[] }[] = [];
  private readonly casts = new Map<Mixture, Cast | null>();

  constructor(
    private readonly events: readonly RecordedEvent[],
    /** The events of the other kinds of round, whose tracks have to fit beside this one's. */
    private readonly otherRounds: readonly RecordedEvent[],
    layout: Layout,
    private readonly placements: Placements,
    private readonly weights: Weights,
  ) {
    const live = new Map<number, ScriptRole>();
    for (const [event, { op, before, after }] of events.entries()) {
      const roles = before.flatMap(({ hash }) => live.get(hash) ?? []);
      for (const role of roles) [role.used, role.zone] = [event, isOutput(op) ? op - Op.OutputPsi : -1];
      for (const molecule of after) {
        const isNew = op !== Op.None && op !== Op.Grab;
        const role = isNew
          ? { shape: molecule.pose.shape, path: [], work: 0, made: event, used: event, zone: -1 }
          : roles[0];
        if (isNew) for (const list of [this.roles, roles]) list.push(role);
        role.work += op === Op.None ? 1 : role.work > 0 ? PERIODIC.guide.grab : 0;
        role.path.push({ places: placements.aliases(molecule), event, work: role.work });
        live.set(molecule.hash, role);
      }
      const sites = isReaction(op) ? layout.sites(op).flatMap((site) => [site >> 1, secondCell(site)]) : [];
      this.needs.push({ area: areaOf([...before, ...after]).with(Area.of(sites)), roles });
    }
    this.roles.sort((a, b) => a.used - b.used);
  }

  /** Null if the script has no such mixture. Its inputs may have come early, and its outputs may be late. */
  castOf(mixture: Mixture): Cast | null {
    return cached(this.casts, mixture, () => this.findCast(mixture));
  }

  /** The least work that is ahead of the molecule, if it has the cast's nth role. */
  workOf(molecule: Placed, cast: Cast, index: number): number {
    const known = cast.works[index].get(molecule);
    if (known !== undefined) return known;
    const { detour, blocking, foresight } = this.weights;
    const role = cast.roles[index];
    const isUrgent = role.used <= cast.to;
    let [least, needed, event] = [Infinity, NO_AREA, cast.from + 1];
    for (const { places, work, event: arrival } of role.path) {
      const ahead = detour * Math.min(...places.map((place) => molecule.ticksTo(place, TURN_TICKS))) - work;
      // A molecule that is ahead of the script must keep off the cells that the others need until then.
      for (; event < arrival; event++)
        if (!this.needs[event].roles.includes(role)) needed = needed.with(this.needs[event].area);
      least = Math.min(
        least,
        role.work + (isUrgent ? ahead : foresight * ahead + blocking * Number(needed.meets(molecule.area))),
      );
    }
    cast.works[index].set(molecule, least);
    return least;
  }

  private findCast({ sample, passed }: Mixture): Cast | null {
    const { events } = this;
    const numbersOf = (test: (op: Op) => boolean): number[] =>
      [...events.keys()].filter((event) => test(events[event].op));
    const reactions = numbersOf(isReaction);
    const passages = PORTS.flatMap((port) => numbersOf((op) => op === Op.InputAlpha + port).slice(0, passed[port]));
    const keyOf = (molecules: readonly Placed[]): number =>
      molecules.reduce((key, each) => sum(key, each.pose.shape.hash + Number(this.placements.task.isCutOff(each))), 0);
    for (let stage = reactions.length; stage >= 0; stage--) {
      const [from, to] = [reactions[stage - 1] ?? -1, reactions[stage] ?? events.length];
      const isDone = (event: number): boolean =>
        isReaction(events[event].op) ? event <= from : passages.includes(event);
      const roles = this.roles.filter(({ made, used }) => isDone(made) && !isDone(used));
      const unmade = this.roles.filter(({ made }) => !isDone(made));
      if (
        unmade.some(({ used }) => isDone(used)) ||
        keyOf(roles.map(({ path }) => path[0].places[0])) !== keyOf(sample)
      )
        continue;
      const later = unmade.reduce(
        (total, { work }) => total + work,
        PERIODIC.guide.reaction * (reactions.length - stage),
      );
      return {
        roles,
        works: roles.map(() => new Map()),
        later,
        traffic: trafficOf([...events.slice(to), ...this.otherRounds]),
        from,
        to,
      };
    }
    return null;
  }
}
