import { Op, opIn } from '@waldo/sim/engine';
import { regionOf } from '../chemistry/shapes.js';
import { WORK } from '../chemistry/work.js';
import { OUTSKIRTS, REGIONS } from '../core/grid.js';
import { mix } from '../core/hash.js';
import type { Rng } from '../core/rng.js';
import { type Area, areaOf, NO_AREA } from '../reactor/area.js';
import type { Layout } from '../reactor/features.js';
import { isInput, isOutput, isReaction } from '../reactor/ops.js';
import type { Placed } from '../reactor/placed.js';
import { siteAt } from '../reactor/sites.js';
import { type Chain, hasRoom } from '../synthesis/chains.js';
import type { Draft } from './draft.js';
import type { Pacing } from './pacing.js';
import type { Arrival } from './routes.js';
import { JOININGS, stagingsOf } from './staging.js';
import { EXCHANGE, type ReactionOption, type Stance, type Stances } from './stances.js';
import { CAME_HOLDING, VISITED } from './track.js';
import { MOVES, ROUTES } from './tuning.js';

/** What a symbol costs in a route. */
export const SYMBOL = 8;

export const LONGEST_ROUTE = ROUTES.mostSymbols * SYMBOL;

/** In place of a command: the parked waldo does the move before the moving one's turn. */
export const UNDECIDED = -1;

/** A route, and something to do at its end that changes the molecules. */
export interface MacroMove {
  readonly arrival: Arrival;
  /** The command to add to the last cell, or `Op.None`, or `UNDECIDED`. */
  readonly added: number;
  readonly layout: Layout;
  /** The progress expected. */
  readonly gain: number;
  /** The chain that it goes on to begin. */
  readonly chain?: Chain;
}

/** The purposes of moves. Only the few cheapest routes are kept for each purpose and each atom concerned. */
const PURPOSE = {
  repeat: 1,
  react: 2,
  input: 3,
  output: 4,
  deliver: 5,
  leave: 6,
  stage: 7,
  clear: 8,
  putDown: 9,
  setOut: 10,
  chain: 11,
};

/** Collects the moves that are worth running, out of all the places that the `RouteFinder` reaches. */
export class MoveFinder {
  readonly found: MacroMove[] = [];
  /** No route that costs more is looked at. */
  worthwhileCost: number;
  private readonly taken = new Map<number, number>();
  private readonly draft: Draft;
  /** For each input, the cells that its next molecule needs, if one is wanted. */
  private readonly landings: (Area | null)[];
  /** For each molecule, whether it lies where an input is wanted. */
  private readonly inTheWay: boolean[];
  /** For each molecule, whether it lies on a feature. */
  private readonly onFeature: boolean[];
  private readonly hasSpares: boolean;
  private readonly readyZones: number[];
  private readonly mayChain: boolean;
  /** The cells where atoms have been so far, once that is needed. */
  private trodden: Area | null = null;

  constructor(
    private readonly stances: Stances,
    private readonly pacing: Pacing,
    private readonly rng: Rng,
    spareSymbols: number,
  ) {
    this.worthwhileCost = Math.min(spareSymbols * SYMBOL, LONGEST_ROUTE);
    const { draft, backlog, pieces } = stances;
    const { task, deliveries } = draft.premises;
    this.draft = draft;
    // A later round begins where the first did. On a random level, a program would otherwise assume its first molecule.
    // So does each later link of a chain.
    const mustGoHome = draft.hasChain || (backlog.round > 0 && task.random && (backlog.isFresh || pieces.length === 0));
    this.landings = deliveries.map((all, zone) =>
      backlog.inputsLeft[zone] > 0 && !mustGoHome ? areaOf(all[draft.counts[zone]]) : null,
    );
    this.inTheWay = pieces.map((piece) => this.blocksInput(piece));
    this.onFeature = pieces.map((piece) => this.coversFeature(piece));
    this.mayChain =
      pieces.length === 1 && pieces[0].pose.shape.poses.some((pose) => pacing.chainsFor(draft, pose).length > 0);
    this.hasSpares = JOININGS.some((kind) => draft.layout.spares(kind) > 0);
    this.readyZones = [0, 1].filter((zone) => {
      const ready = draft.readyIn(draft.floor, zone);
      return ready !== undefined && draft.productOf(ready) >= 0;
    });
  }

  /** Notes what can be done on arriving here. False if something happens anyway, so that the route cannot go on. */
  consider(arrival: Arrival, stance: Stance, crossing: boolean): boolean {
    const word = this.draft.track.at(arrival.cell);
    const kind = opIn(word);
    const free = kind === Op.None && !crossing;
    if (free || isReaction(kind)) {
      for (const option of stance.options) {
        if (option.kind === this.draft.premises.parked) continue;
        if (option.kind === EXCHANGE) this.exchange(arrival, stance, option, kind);
        else if (free || option.kind === kind) this.react(arrival, stance, option, free ? option.kind : Op.None);
      }
    }
    if (free && this.mayChain && stance.held !== null) this.beginChains(arrival, stance.held);
    if (free) this.inputOrOutput(arrival, stance, word);
    if (stance.held !== null && (word & CAME_HOLDING) === 0 && (free || (kind === Op.Grab && !crossing))) {
      this.drop(arrival, stance, stance.held, free ? Op.Drop : Op.GrabDrop);
    }
    if (kind !== Op.None && this.happens(kind, stance)) {
      this.repeat(arrival, stance, kind, Op.None);
      return false;
    }
    const { parked, parkedFirst } = this.draft.premises;
    return parked === Op.None || parkedFirst || this.considerParked(arrival, stance, Op.None);
  }

  /** The same for the parked waldo's command, which follows whatever the moving one does. */
  considerParked(arrival: Arrival, stance: Stance, added: number): boolean {
    const { parked } = this.draft.premises;
    for (const option of stance.options) if (option.kind === parked) this.react(arrival, stance, option, added);
    if (stance.triggers) this.repeat(arrival, stance, parked, added);
    return !stance.triggers;
  }

  private happens(kind: number, { floor, held }: Stance): boolean {
    if (kind === Op.Drop || kind === Op.GrabDrop) return held !== null;
    if (isOutput(kind)) return this.draft.readyIn(floor, kind - Op.OutputPsi) !== undefined;
    return isInput(kind) || this.draft.wouldReact(kind, floor, held);
  }

  /** Takes one of the places for this purpose, if any is left. */
  private claim(purpose: number, subject: number, places: number): boolean {
    const key = mix(purpose, subject);
    const taken = this.taken.get(key) ?? 0;
    if (taken >= places) return false;
    this.taken.set(key, taken + 1);
    return true;
  }

  private add(arrival: Arrival, added: number, layout: Layout, gain: number, chain?: Chain): void {
    this.found.push({ arrival, added, layout, gain, chain });
  }

  private madeProgress({ cost }: Arrival): void {
    this.worthwhileCost = Math.min(
      this.worthwhileCost,
      Math.max(cost + MOVES.patience * SYMBOL, MOVES.leastReach * SYMBOL),
    );
  }

  /** Lets a command that is already there act again. */
  private repeat(arrival: Arrival, stance: Stance, kind: number, added: number): void {
    const { layout } = this.draft;
    const gain = isReaction(kind) ? this.stances.netGain(stance, kind, layout) : WORK.input;
    if (gain < 0 && arrival.cost >= SYMBOL) return;
    if (this.claim(PURPOSE.repeat, mix(arrival.cell, arrival.grip), MOVES.repeats))
      this.add(arrival, added, layout, Infinity);
  }

  /** Takes a place for this reaction between these atoms. New features get places in each part of the reactor. */
  private claimOption(
    { cell, grip }: Arrival,
    { kind, site, first, second }: ReactionOption,
    equipped: boolean,
  ): boolean {
    const onTrack = this.draft.track.at(cell) & VISITED ? 1 : 0;
    const region = equipped ? 0 : REGIONS[site >> 1];
    const subject = mix(mix(mix(first, second), mix(kind, grip)), mix(onTrack, region));
    return this.claim(PURPOSE.react, subject, kind === Op.Swap ? MOVES.swaps : equipped ? MOVES.equippedReactions : 1);
  }

  private react(arrival: Arrival, stance: Stance, option: ReactionOption, added: number): void {
    const { kind, site } = option;
    const { bars, layout: before } = this.draft;
    const equipped = before.sites(kind).includes(site);
    if ((equipped && added !== kind) || !this.claimOption(arrival, option, equipped)) return;
    let layout = before.withSite(kind, site, bars);
    if (kind === Op.Swap && layout !== null) layout = this.draft.withOtherTunnels(layout, this.rng);
    let gain = layout === null ? 0 : this.stances.netGain(stance, kind, layout);
    if (layout === null || gain <= 0) return;
    this.madeProgress(arrival);
    this.add(arrival, added, layout, gain);
    // More bonders can do more at one stroke.
    for (const other of stance.options) {
      if (other.kind !== kind || layout.spares(kind) === 0) continue;
      const wider: Layout | null = layout.withSite(kind, other.site, bars);
      const more = wider === null || wider === layout ? 0 : this.stances.netGain(stance, kind, wider);
      if (wider === null || more <= gain) continue;
      layout = wider;
      gain = more;
      this.add(arrival, added, layout, gain);
    }
  }

  /** With the parked waldo doing one half of an exchange, the whole of it takes one command. */
  private exchange(arrival: Arrival, stance: Stance, option: ReactionOption, present: number): void {
    const { bars, premises } = this.draft;
    const cutsFirst = premises.parked === Op.BondMinus && premises.parkedFirst;
    const atOnce = cutsFirst || (premises.parked === Op.BondPlus && !premises.parkedFirst);
    const kind = cutsFirst ? Op.BondPlus : Op.BondMinus;
    if ((present !== Op.None && present !== kind) || !this.claimOption(arrival, option, false)) return;
    let layout: Layout | null = this.draft.layout;
    for (const cell of this.stances.exchangeCells(stance, option.site) ?? []) {
      layout = layout?.withBonder(Op.BondMinus, cell, bars) ?? null;
    }
    if (layout === null || layout === this.draft.layout) return;
    const gain = this.stances.netGain(stance, Op.BondMinus, layout) + (atOnce ? 2 * option.gain : 0);
    if (gain > 0) this.add(arrival, present === Op.None ? kind : Op.None, layout, gain);
  }

  /** The molecule can be left as the first link of a chain, with the bonders ready for the second. */
  private beginChains(arrival: Arrival, held: Placed): void {
    const { bars, premises } = this.draft;
    for (const chain of this.pacing.chainsFor(this.draft, held.pose)) {
      this.trodden ??= troddenCells(this.draft);
      // The second bond of a double one is the parked waldo's.
      const own = chain.order - (premises.parked === Op.BondPlus ? 1 : 0);
      if (own > 1 || !hasRoom(chain, held, this.trodden)) continue;
      let layout: Layout | null = this.draft.layout;
      for (const site of chain.sites) layout = layout?.withSite(Op.BondPlus, site + siteAt(held.corner), bars) ?? null;
      if (layout === null || !this.claim(PURPOSE.chain, mix(held.corner, chain.heading), MOVES.routes)) continue;
      this.madeProgress(arrival);
      this.add(arrival, own === 0 ? Op.None : Op.BondPlus, layout, WORK.join, chain);
    }
  }

  private inputOrOutput(arrival: Arrival, { lifted, floor, held }: Stance, word: number): void {
    const { layout } = this.draft;
    const sameHand = lifted === this.stances.firstLifted;
    if ((word & VISITED) === 0 && (sameHand || this.inTheWay[lifted])) {
      for (let zone = 0; zone < 2; zone++) {
        const landing = this.landings[zone];
        if (landing === null || landing.meets(floor.area) || held?.area.meets(landing)) continue;
        if (this.pacing.needsRoom && !this.leavesRoom(arrival)) continue;
        if (this.claim(PURPOSE.input, arrival.grip * 2 + zone, MOVES.routes))
          this.add(arrival, Op.InputAlpha + zone, layout, WORK.input);
      }
    }
    if (!sameHand) return;
    for (const zone of this.readyZones) {
      const subject = zone * 2 + (word & VISITED ? 1 : 0);
      if (this.claim(PURPOSE.output, subject, MOVES.routes))
        this.add(arrival, Op.OutputPsi + zone, layout, WORK.output);
    }
  }

  /** Whether the cell before is left free. */
  private leavesRoom({ from, added }: Arrival): boolean {
    return from !== null && added === Op.None && opIn(this.draft.track.at(from.cell)) === Op.None;
  }

  private blocksInput(piece: Placed): boolean {
    return this.landings.some((landing) => landing?.meets(piece.area));
  }

  private coversFeature(piece: Placed): boolean {
    const { layout } = this.draft;
    return piece.cells.some((cell) => layout.area.has(cell) && !layout.sensors.includes(cell));
  }

  /** Whether leaving the molecule here gets it off an input or a feature. */
  private clears(held: Placed, lifted: number, hand: number): boolean {
    const sameHand = lifted === this.stances.firstLifted;
    const makesRoom = sameHand || this.inTheWay[lifted];
    if (!makesRoom && !this.onFeature[lifted]) return false;
    if ((this.taken.get(mix(PURPOSE.clear, hand)) ?? 0) >= (sameHand ? MOVES.routes : 1)) return false;
    return (
      !this.blocksInput(held) &&
      (makesRoom || !this.coversFeature(held)) &&
      this.claim(PURPOSE.clear, hand, MOVES.routes)
    );
  }

  /** Whether the molecule leaves the outskirts, for a place where features can still be put beside it. */
  private setsOut(held: Placed, lifted: number): boolean {
    const region = regionOf(held);
    if (region === OUTSKIRTS || !this.hasSpares || regionOf(this.stances.pieces[lifted]) !== OUTSKIRTS) return false;
    return this.claim(PURPOSE.setOut, lifted * 4 + region, 1);
  }

  private drop(arrival: Arrival, stance: Stance, held: Placed, added: number): void {
    const { layout } = this.draft;
    const { lifted } = stance;
    const sameHand = lifted === this.stances.firstLifted;
    const origin = this.stances.pieces[lifted];
    if (!sameHand && origin === held) return;
    const hand = arrival.grip * 2 + (added === Op.Drop ? 0 : 1);
    if (this.draft.productOf(held) >= 0) {
      const delivered = !sameHand && this.draft.productOf(origin) === this.draft.productOf(held);
      if (delivered || !this.claim(PURPOSE.deliver, hand * 2 + held.zone, MOVES.routes)) return;
      this.madeProgress(arrival);
      this.add(arrival, added, layout, WORK.deliver + WORK.output);
    } else if (
      this.leavesOption(stance, hand) ||
      this.stages(stance, held) ||
      this.clears(held, lifted, hand) ||
      this.setsOut(held, lifted) ||
      (sameHand && this.claim(PURPOSE.putDown, hand, 1))
    ) {
      const parked = stance.triggers ? this.stances.netGain(stance, this.draft.premises.parked, layout) : 0;
      this.add(arrival, added, layout, parked);
    }
  }

  /** Whether the molecule can be left where it is ready to react. */
  private leavesOption({ options, lifted }: Stance, hand: number): boolean {
    const { owners } = this.stances.prospect;
    for (const { kind, first, second } of options) {
      if (owners[first] !== lifted && owners[second] !== lifted) continue;
      if (this.claim(PURPOSE.leave, mix(mix(first, second), mix(hand, kind)), 1)) return true;
    }
    return false;
  }

  /** Whether the molecule can be left on a bonder or a fuser, with room there for an atom that is still to be fetched. */
  private stages(stance: Stance, held: Placed): boolean {
    stance.stagings ??= stagingsOf(held, this.draft.layout, this.stances.prospect.outlook);
    for (const { hash } of stance.stagings) if (this.claim(PURPOSE.stage, mix(hash, stance.lifted), 1)) return true;
    return false;
  }
}

function troddenCells({ visits }: Draft): Area {
  let cells = NO_AREA;
  for (let visit = visits; visit !== null; visit = visit.earlier)
    cells = cells.with(visit.floor.area).with(visit.held?.area ?? NO_AREA);
  return cells;
}

/** Carries the molecule on by one link, and drops it. */
function pushChain(draft: Draft, { heading, pitch }: Chain): boolean {
  for (let step = 1; step <= pitch; step++) {
    if (!draft.leave(heading) || !draft.beginTick()) return false;
    if (step === pitch) draft.hasChain = true;
    if (!draft.perform(step === pitch ? Op.Drop : Op.None)) return false;
  }
  return true;
}

/** The draft after the move, or null if that turns out to crash or to be illegal. */
export function applyMove(draft: Draft, { arrival, added, layout, chain }: MacroMove): Draft | null {
  const route: Arrival[] = [];
  for (let step = arrival; step.from !== null; step = step.from) route.push(step);
  const next = draft.copy();
  const features = layout.features.slice(draft.layout.features.length);
  for (const step of route.reverse()) {
    next.layout = step.layout ?? next.layout;
    if (next.arriving && !next.perform(step.added)) return null;
    if (!next.leave(step.heading) || (step === arrival && !next.adopt(features)) || !next.beginTick()) return null;
  }
  if (route.length === 0 && !next.adopt(features)) return null;
  if (!next.arriving) return next.endTick() ? next : null;
  if (added !== UNDECIDED && !next.perform(added)) return null;
  return chain === undefined || pushChain(next, chain) ? next : null;
}
