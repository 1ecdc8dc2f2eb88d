import { CELLS, columnOf, Op } from '@waldo/sim/engine';
import { OUTPUT_COLUMN } from '../core/grid.js';
import type { Rng } from '../core/rng.js';
import { type Bars, Layout, type PlacedFeature } from '../reactor/features.js';
import { isInput, isOutput, isReaction } from '../reactor/ops.js';
import type { Placed } from '../reactor/placed.js';
import type { Task } from '../reactor/task.js';
import { Floor } from './floor.js';
import type { Laboratory } from './laboratory.js';
import { PastReactions } from './past-reactions.js';
import { TUNNELS_IN_ZONES } from './tuning.js';

/** What a search has fixed before it starts. */
export interface Givens {
  readonly task: Task;
  readonly laboratory: Laboratory;
  /** What each input will deliver, in order. */
  readonly deliveries: readonly (readonly (readonly Placed[])[])[];
}

/**
 * A reactor's molecules and features, part of the way through a plan. Molecules move and react by the engine's rules.
 * A feature may be placed at any moment, provided that it would have changed nothing so far.
 */
export class Contents<Premises extends Givens = Givens> {
  layout: Layout;
  past: PastReactions;
  floor: Floor;
  held: Placed | null;
  /** Molecules taken from α and β, then how many of each product were sent. */
  counts: readonly number[];
  /** For each steady product, how the first one lay when it was sent. */
  landings: readonly (Placed | null)[];
  /** The steady products of its first round, in the order in which they were sent. */
  order: readonly number[];
  /** How many times a molecule has been dropped, made, changed or sent. */
  events: number;

  constructor(
    readonly premises: Premises,
    from?: Contents<Premises>,
  ) {
    this.layout = from?.layout ?? new Layout(premises.task.reactor.features);
    this.past = from?.past ?? PastReactions.NONE;
    this.floor = from?.floor ?? Floor.EMPTY;
    this.held = from?.held ?? null;
    this.counts = from?.counts ?? [0, 0, ...premises.task.products.map(() => 0)];
    this.landings = from?.landings ?? premises.laboratory.places;
    this.order = from?.order ?? premises.task.recipe?.order ?? [];
    this.events = from?.events ?? 0;
  }

  get bars(): Bars {
    return this.past.bars;
  }

  /** The resting molecules, then the held one. */
  get pieces(): readonly Placed[] {
    return this.held === null ? this.floor.pieces : this.floor.pieces.toSpliced(this.floor.pieces.length, 0, this.held);
  }

  /** The molecules taken from both inputs. */
  get drawn(): number {
    return this.counts[0] + this.counts[1];
  }

  /** Places features, unless one of them would have changed the past. */
  adopt(features: readonly PlacedFeature[]): boolean {
    for (const feature of features) {
      const layout = this.past.extend(this.layout, feature);
      if (layout === null) return false;
      this.layout = layout;
    }
    return true;
  }

  /** A tunnel that was added later would change where earlier atoms went, so all are placed at once. Null if they have no room. */
  withOtherTunnels(first: Layout, rng: Rng): Layout | null {
    const { cutOff } = this.premises.task;
    let layout = first;
    while (layout.spares(Op.Swap) > 0) {
      const inZones = rng.chance(TUNNELS_IN_ZONES);
      const cells = CELLS.filter(
        (cell) =>
          !cutOff[cell] &&
          (!inZones || columnOf(cell) >= OUTPUT_COLUMN) &&
          layout.accepts({ kind: 'tunnel', cell }, this.bars),
      );
      if (cells.length === 0) return null;
      layout = layout.with({ kind: 'tunnel', cell: rng.pick(cells) });
    }
    return layout;
  }

  senses(element: number, floor: Floor, held: Placed | null): boolean {
    return this.layout.sensors.some((cell) => floor.elementAt(cell, held) === element);
  }

  /** Which product the molecule would be sent as, from where it lies, or -1. */
  productOf(piece: Placed): number {
    const { pose, hash, zone } = piece;
    const { task, laboratory } = this.premises;
    const product = zone < 0 ? -1 : task.productIn(zone, pose.shape);
    if (product < 0) return product;
    const first = this.landings[product];
    if (first !== null) return first.hash === hash ? product : -1;
    const closeTo = task.products[product]?.closeTo;
    if (closeTo !== undefined && !task.landsClose(piece, closeTo)) return -1;
    return task.products[product]?.within && laboratory.chemist.misplaced(pose.shape) > 0 ? -1 : product;
  }

  readyIn(floor: Floor, zone: number): Placed | undefined {
    return floor.pieces.find((piece) => piece.zone === zone);
  }

  wouldReact(kind: number, floor: Floor, held: Placed | null): boolean {
    if (!isReaction(kind)) return false;
    for (const site of this.layout.sites(kind)) if (floor.reactsAt(kind, site, held)) return true;
    return false;
  }

  /** Carries out an input, an output or a reaction. False if it crashes, or goes against the plan. */
  protected execute(kind: number): boolean {
    if (isInput(kind)) return this.input(kind - Op.InputAlpha);
    return isOutput(kind) ? this.output(kind - Op.OutputPsi) : this.react(kind);
  }

  protected count(counter: number): void {
    this.counts = this.counts.with(counter, this.counts[counter] + 1);
    this.events++;
  }

  /** Whether it would do no harm if a pipe kept the waldo waiting now. */
  protected canWait(): boolean {
    return true;
  }

  /** Notes where a spare feature may no longer go, because this reaction would have used it. */
  protected bar(kind: number, floor: Floor, held: Placed | null): void {
    if (this.layout.spares(kind) > 0) this.past = this.past.with(kind, floor, held);
  }

  /** Puts down what a reaction has left. */
  protected settle(pieces: readonly Placed[]): void {
    this.floor = Floor.of(pieces);
  }

  private input(zone: number): boolean {
    const delivery = this.premises.deliveries[zone][this.counts[zone]];
    if (delivery === undefined || !this.canWait() || this.isOwing(zone)) return false;
    for (const piece of delivery) {
      if (piece.area.meets(this.floor.area) || this.held?.area.meets(piece.area)) return false;
      this.floor = this.floor.with(piece);
    }
    this.count(zone);
    return true;
  }

  /** Whether the zone's next molecule waits for a product that has yet to be fed back. */
  private isOwing(zone: number): boolean {
    const { products, recipe } = this.premises.task;
    const counter = 2 + products.findIndex((product) => product?.precedes === zone);
    if (counter < 2 || recipe === null) return false;
    const [round] = recipe.reactions;
    return this.counts[counter] * round[zone] < (this.counts[zone] + 1) * round[counter];
  }

  private output(zone: number): boolean {
    for (let ready = this.readyIn(this.floor, zone); ready !== undefined; ready = this.readyIn(this.floor, zone)) {
      const product = this.productOf(ready);
      if (product < 0 || !this.canWait()) return false;
      if (this.premises.task.products[product]?.steady && !this.handOn(product, ready)) return false;
      this.floor = this.floor.without(ready);
      this.count(2 + product);
    }
    return true;
  }

  /** Notes how a product leaves for another reactor. False unless a zone's products come in the same order every round. */
  private handOn(product: number, piece: Placed): boolean {
    const { products, recipe } = this.premises.task;
    this.landings = this.landings.with(product, piece);
    if (recipe?.reactions.length !== 1) return true;
    const isBeside = (other: number): boolean => products[other]?.zone === piece.zone;
    const sentIn = (counts: readonly number[]): number =>
      counts.reduce((total, count, counter) => total + (isBeside(counter - 2) ? count : 0), 0);
    const [sent, perRound] = [this.counts, recipe.reactions[0]].map(sentIn);
    if (sent < perRound) this.order = [...this.order, product];
    return this.order.filter(isBeside)[sent % perRound] === product;
  }

  private react(kind: number): boolean {
    this.bar(kind, this.floor, this.held);
    if (!this.wouldReact(kind, this.floor, this.held)) return true;
    const pieces = this.premises.laboratory.react(kind, this.layout, this.pieces);
    if (pieces === null) return false;
    this.settle(pieces);
    this.events++;
    return true;
  }
}
