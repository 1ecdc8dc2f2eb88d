import { bondOn, CELLS, columnOf, Direction, elementIn, Grid, Op, spareBonds, stepTo } from '@waldo/sim/engine';
import { REACTOR_COLUMNS } from '@waldo/sim/model';
import { bondLimit } from '../chemistry/graph.js';
import { atomIn, type Pose } from '../chemistry/shapes.js';
import { NEXT } from '../core/grid.js';
import type { Layout } from '../reactor/features.js';
import type { Placed } from '../reactor/placed.js';
import { acts, secondCell, siteAt } from '../reactor/sites.js';
import type { Floor } from '../synthesis/floor.js';
import type { Outlook } from '../synthesis/outlook.js';
import type { Draft } from './draft.js';
import type { Backlog } from './progress.js';
import { Prospect } from './prospect.js';
import type { Staging } from './staging.js';

/** A reaction that would make progress, if the features were at its site. */
export interface ReactionOption {
  readonly kind: number;
  readonly site: number;
  /** The two atoms, as `Prospect` numbers them. */
  readonly first: number;
  readonly second: number;
  readonly gain: number;
}

/** A stance is the reactor with one molecule in the waldo's hand, in a certain place, or with none. */
export interface Stance {
  /** The molecule's number, or `EMPTY_HANDED`. */
  readonly lifted: number;
  readonly held: Placed | null;
  readonly floor: Floor;
  readonly options: readonly ReactionOption[];
  /** Whether the parked waldo's command does something. */
  readonly triggers: boolean;
  /** Those of the held molecule, once they are needed. */
  stagings: readonly Staging[] | null;
}

/** The kind of an option to make a bond between atoms that must first give up another bond. */
export const EXCHANGE = -1;
export const EMPTY_HANDED = -1;
const NO_OPTIONS: readonly ReactionOption[] = [];
const PAIR_KINDS = [Op.BondPlus, Op.BondMinus, Op.Fuse];
const LONE_KINDS = [Op.Split, Op.Swap];

/** By cell, the number of the atom that rests there, or -1. */
const RESTING = new Int8Array(Grid.Size);
/** By molecule, turn and corner, where that stance is in its list. Entries are never cleared, so `stance` checks each. */
const INDEXES = new Int32Array((4 * CELLS.length + 1) * Grid.Size);

/** What could be done with a draft's molecules by carrying one of them somewhere. Only the newest instance may be used. */
export class Stances {
  readonly prospect: Prospect;
  readonly pieces: readonly Placed[];
  /** The molecule that the waldo holds to begin with. */
  readonly firstLifted: number;
  private readonly floors: Floor[] = [];
  private readonly stances: Stance[] = [];
  /** By molecule and turn, with sites counted from the corner. */
  private readonly innerOptions: ReactionOption[][] = [];
  private readonly restingOptions: ReactionOption[] = [];
  private readonly found: ReactionOption[] = [];
  private readonly pairKinds: readonly number[];
  private readonly loneKinds: readonly number[];
  private readonly canExchange: boolean;

  constructor(
    readonly draft: Draft,
    outlook: Outlook,
    readonly backlog: Backlog,
  ) {
    const { allowed } = draft.premises.task;
    this.pairKinds = PAIR_KINDS.filter((kind) => allowed[kind]);
    this.loneKinds = LONE_KINDS.filter((kind) => allowed[kind]);
    this.canExchange = allowed[Op.BondMinus] && draft.premises.task.reactor.features.bonder > 2;
    this.pieces = draft.pieces;
    this.prospect = new Prospect(outlook, this.pieces);
    this.firstLifted = draft.held === null ? EMPTY_HANDED : this.pieces.length - 1;
    RESTING.fill(-1);
    for (let piece = 0; piece < draft.floor.pieces.length; piece++) {
      const { cells } = this.pieces[piece];
      for (let atom = 0; atom < cells.length; atom++) RESTING[cells[atom]] = this.prospect.firsts[piece] + atom;
    }
    for (let piece = 0; piece < draft.floor.pieces.length; piece++)
      this.findOptions(piece, this.pieces[piece], draft.floor, this.restingOptions, true);
  }

  /** The number of the atom that rests in the cell, or -1. */
  restingAt(cell: number): number {
    return RESTING[cell];
  }

  floorWithout(lifted: number): Floor {
    if (lifted === this.firstLifted) return this.draft.floor;
    this.floors[lifted] ??= this.draft.floor.without(this.pieces[lifted]);
    return this.floors[lifted];
  }

  stance(lifted: number, held: Placed | null): Stance {
    const key = held === null ? 0 : (1 + lifted * 4 + held.pose.turn) * Grid.Size + held.corner;
    const known = INDEXES[key] < this.stances.length ? this.stances[INDEXES[key]] : null;
    if (known !== null && known.held === held && known.lifted === lifted) return known;
    const floor = this.floorWithout(lifted);
    let options: readonly ReactionOption[] = lifted === this.firstLifted ? this.restingOptions : NO_OPTIONS;
    if (held !== null) this.findOptions(lifted, held, floor, this.found, false);
    if (this.found.length > 0) {
      options = options.concat(this.found);
      this.found.length = 0;
    }
    const triggers = this.draft.wouldReact(this.draft.premises.parked, floor, held);
    const stance = { lifted, held, floor, options, triggers, stagings: null };
    INDEXES[key] = this.stances.push(stance) - 1;
    return stance;
  }

  /** What the reaction gains at all of a layout's sites together, roughly. */
  netGain(stance: Stance, kind: number, layout: Layout): number {
    const { held, floor } = stance;
    let total = 0;
    for (const site of layout.sites(kind)) {
      const cell = site >> 1;
      const other = kind >= Op.Split ? cell : secondCell(site);
      if (acts(kind, floor.atomAt(cell, held), floor.atomAt(other, held), site & 1))
        total += this.gainAt(stance, kind, cell, other, site & 1);
    }
    return total;
  }

  /**
   * The cells that need bonders for a Bond− to free the two atoms at the site and a Bond+ to join them. They come in
   * the order of priority that makes the new bond before an old one can form again.
   */
  exchangeCells(stance: Stance, site: number): number[] | null {
    const { held, floor } = stance;
    const pair = [site >> 1, secondCell(site)];
    const cells = [...pair];
    let shared = -1;
    for (const cell of pair) {
      const atom = floor.atomAt(cell, held);
      if (spareBonds(atom) > 0) continue;
      const partners = [0, 1, 2, 3].filter((heading) => {
        const next = NEXT[cell * 4 + heading];
        if (bondOn(atom, heading) === 0 || pair.includes(next)) return false;
        return this.gainAt(stance, Op.BondMinus, cell, next, heading) > 0;
      });
      if (partners.length === 0) return null;
      // Partners that lie side by side can join each other.
      shared = partners.includes(shared) ? shared : partners[0];
      cells.push(NEXT[cell * 4 + shared]);
    }
    return cells;
  }

  private gainAt(stance: Stance, kind: number, cell: number, other: number, side: number): number {
    const first = this.numberAt(stance, cell);
    const second = this.numberAt(stance, other);
    return this.prospect.gain(kind, first, second, side, stance.lifted, stance.held?.pose ?? null);
  }

  private numberAt({ lifted, held, floor }: Stance, cell: number): number {
    return floor.area.has(cell) || held === null
      ? this.restingAt(cell)
      : this.prospect.firsts[lifted] + atomIn(held, cell);
  }

  /** Adds the options within a molecule and between it and the floor. A resting molecule is itself on the floor. */
  private findOptions(
    piece: number,
    { pose, corner }: Placed,
    floor: Floor,
    found: ReactionOption[],
    rests: boolean,
  ): void {
    for (const option of this.optionsWithin(piece, pose)) {
      const site = option.site + siteAt(corner);
      const cell = site >> 1;
      if (!this.draft.layout.mightHave(option.kind === EXCHANGE ? Op.BondPlus : option.kind, site)) continue;
      if (option.kind === Op.Split && (columnOf(cell) === REACTOR_COLUMNS - 1 || floor.area.has(cell + 1))) continue;
      found.push({ kind: option.kind, site, first: option.first, second: option.second, gain: option.gain });
    }
    const base = this.prospect.firsts[piece];
    for (let atom = 0; atom < pose.atoms.length; atom++) {
      const cell = corner + pose.offsets[atom];
      for (let heading = 0; heading < (rests ? 2 : 4); heading++) {
        const next = cell + stepTo(heading);
        const other = RESTING[next];
        if (other < 0) continue;
        const owner = this.prospect.owners[other];
        if (owner === piece) continue;
        const beside = this.pieces[owner].pose.atoms[other - this.prospect.firsts[owner]];
        if (heading < 2)
          this.addPair(found, siteAt(cell, heading), pose.atoms[atom], beside, base + atom, other, piece, pose);
        else this.addPair(found, siteAt(next, heading & 1), beside, pose.atoms[atom], other, base + atom, piece, pose);
      }
    }
  }

  private optionsWithin(piece: number, pose: Pose): readonly ReactionOption[] {
    const known = this.innerOptions[piece * 4 + pose.turn];
    if (known !== undefined) return known;
    const found: ReactionOption[] = [];
    const base = this.prospect.firsts[piece];
    for (let atom = 0; atom < pose.atoms.length; atom++) {
      const offset = pose.offsets[atom];
      const right = pose.offsets.indexOf(offset + 1);
      for (let heading = 0; heading < 2; heading++) {
        const other = heading === Direction.Right ? right : pose.offsets.indexOf(offset + Grid.Stride);
        if (other >= 0)
          this.addPair(
            found,
            siteAt(offset, heading),
            pose.atoms[atom],
            pose.atoms[other],
            base + atom,
            base + other,
            piece,
            pose,
          );
      }
      for (const kind of this.loneKinds) {
        if (!acts(kind, pose.atoms[atom], 0, Direction.Right) || (kind === Op.Split && right >= 0)) continue;
        const gain = this.prospect.gain(kind, base + atom, base + atom, Direction.Right, piece, pose);
        if (gain > 0) found.push({ kind, site: siteAt(offset), first: base + atom, second: base + atom, gain });
      }
    }
    this.innerOptions[piece * 4 + pose.turn] = found;
    return found;
  }

  private addPair(
    found: ReactionOption[],
    site: number,
    firstAtom: number,
    secondAtom: number,
    first: number,
    second: number,
    piece: number,
    pose: Pose,
  ): void {
    const placed = this.prospect.owners[first] !== this.prospect.owners[second];
    const strongest = Math.min(3, bondLimit(elementIn(firstAtom)), bondLimit(elementIn(secondAtom)));
    for (const kind of this.pairKinds) {
      if (kind === Op.Fuse && (site & 1) !== Direction.Right) continue;
      const possible = acts(kind, firstAtom, secondAtom, site & 1);
      if (!possible && !(kind === Op.BondPlus && this.canExchange && bondOn(firstAtom, site & 1) < strongest)) continue;
      if (placed && !this.draft.layout.mightHave(kind, site)) continue;
      const gain = this.prospect.gain(kind, first, second, site & 1, piece, pose);
      if (gain > 0) found.push({ kind: possible ? kind : EXCHANGE, site, first, second, gain });
    }
  }
}
