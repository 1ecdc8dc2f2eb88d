import { bondOn, columnOf, Direction, elementIn, Grid, Op, spareBonds, stepTo } from '@waldo/sim/engine';
import { REACTOR_COLUMNS } from '@waldo/sim/model';
import { bondLimit } from '../chemistry/graph.js';
import { atomIn, type Piece, type Pose } from '../chemistry/shapes.js';
import { emptyGrid, NEXT } from '../core/grid.js';
import type { Layout } from '../reactor/features.js';
import { acts, secondCell, siteAt } from '../reactor/sites.js';
import type { Draft } from './draft.js';
import type { Outlook } from './outlook.js';
import type { Agenda } from './progress.js';
import { Prospect } from './prospect.js';
import type { Scene } from './scene.js';

/** A reaction that would make progress, if the features were at its site. */
export interface ReactionOption {
  readonly kind: number;
  readonly site: number;
  /** The two atoms, as `Prospect` numbers them. */
  readonly first: number;
  readonly second: number;
  readonly gain: number;
}

/** The reactor with one molecule in the waldo's hand, in a certain place, or with none. */
export interface Placement {
  /** The molecule's number, or `EMPTY_HANDED`. */
  readonly lifted: number;
  readonly held: Piece | null;
  readonly scene: Scene;
  readonly options: readonly ReactionOption[];
  /** Whether the parked waldo's command does something. */
  readonly triggers: boolean;
}

/** The kind of an option to make a bond between atoms that must first give up another bond. */
export const EXCHANGE = -1;
export const EMPTY_HANDED = -1;
const NO_OPTIONS: readonly ReactionOption[] = [];
const PAIR_KINDS = [Op.BondPlus, Op.BondMinus, Op.Fuse];
const LONE_KINDS = [Op.Split, Op.Swap];

/** What could be done with a draft's molecules by carrying one of them somewhere. */
export class Placements {
  readonly prospect: Prospect;
  readonly pieces: readonly Piece[];
  /** The molecule that the waldo holds to begin with. */
  readonly firstLifted: number;
  /** For each cell, one more than the number of the atom that rests there, or 0. */
  private readonly resting = emptyGrid();
  private readonly scenes: Scene[] = [];
  /** By molecule and turn, then by corner. */
  private readonly placements: (Placement | undefined)[][] = [];
  /** By molecule and turn, with sites counted from the corner. */
  private readonly innerOptions: ReactionOption[][] = [];
  private readonly restingOptions: ReactionOption[] = [];
  private readonly pairKinds: readonly number[];
  private readonly loneKinds: readonly number[];
  private readonly canExchange: boolean;

  constructor(
    readonly draft: Draft,
    outlook: Outlook,
    readonly agenda: Agenda,
  ) {
    const { allowed } = draft.setting.task;
    this.pairKinds = PAIR_KINDS.filter((kind) => allowed[kind]);
    this.loneKinds = LONE_KINDS.filter((kind) => allowed[kind]);
    this.canExchange = allowed[Op.BondMinus] && draft.setting.task.reactor.features.bonder > 2;
    this.pieces = draft.pieces;
    this.prospect = new Prospect(draft.setting.task, outlook, this.pieces);
    this.firstLifted = draft.held === null ? EMPTY_HANDED : this.pieces.length - 1;
    for (const [piece, { pose, corner }] of draft.scene.pieces.entries()) {
      for (let atom = 0; atom < pose.offsets.length; atom++) {
        this.resting[corner + pose.offsets[atom]] = this.prospect.firsts[piece] + atom + 1;
      }
    }
    for (const [piece, { pose, corner }] of draft.scene.pieces.entries()) {
      this.findOptions(piece, pose, corner, draft.scene.board, this.restingOptions, true);
    }
  }

  /** The number of the atom that rests in the cell, or -1. */
  restingAt(cell: number): number {
    return this.resting[cell] - 1;
  }

  sceneWithout(lifted: number): Scene {
    if (lifted === this.firstLifted) return this.draft.scene;
    this.scenes[lifted] ??= this.draft.scene.without(this.pieces[lifted]);
    return this.scenes[lifted];
  }

  placement(lifted: number, pose: Pose | null, corner: number): Placement {
    const key = pose === null ? 0 : 1 + lifted * 4 + pose.turn;
    this.placements[key] ??= new Array(Grid.Size);
    let placement = this.placements[key][corner];
    if (placement === undefined) {
      const scene = this.sceneWithout(lifted);
      const held = pose === null ? null : { pose, corner };
      const options = lifted === this.firstLifted ? this.restingOptions.slice() : [];
      if (pose !== null) this.findOptions(lifted, pose, corner, scene.board, options, false);
      const triggers = this.draft.wouldReact(this.draft.setting.parked, scene, held);
      placement = { lifted, held, scene, options: options.length > 0 ? options : NO_OPTIONS, triggers };
      this.placements[key][corner] = placement;
    }
    return placement;
  }

  /** What the reaction gains at all of a layout's sites together, roughly. */
  netGain(placement: Placement, kind: number, layout: Layout): number {
    const { held, scene } = placement;
    let total = 0;
    for (const site of layout.sites(kind)) {
      const cell = site >> 1;
      const other = kind >= Op.Split ? cell : secondCell(site);
      if (acts(kind, scene.atomAt(cell, held), scene.atomAt(other, held), site & 1))
        total += this.gainAt(placement, kind, cell, other, site & 1);
    }
    return total;
  }

  /**
   * The cells that need bonders for a Bond− to free the two atoms at the site and a Bond+ to join them. They come in
   * the order of priority that makes the new bond before an old one can form again.
   */
  exchangeCells(placement: Placement, site: number): number[] | null {
    const { held, scene } = placement;
    const pair = [site >> 1, secondCell(site)];
    const cells = [...pair];
    let shared = -1;
    for (const cell of pair) {
      const atom = scene.atomAt(cell, held);
      if (spareBonds(atom) > 0) continue;
      const partners = [0, 1, 2, 3].filter((heading) => {
        const next = NEXT[cell * 4 + heading];
        if (bondOn(atom, heading) === 0 || pair.includes(next)) return false;
        return this.gainAt(placement, Op.BondMinus, cell, next, heading) > 0;
      });
      if (partners.length === 0) return null;
      // Partners that lie side by side can join each other.
      shared = partners.includes(shared) ? shared : partners[0];
      cells.push(NEXT[cell * 4 + shared]);
    }
    return cells;
  }

  private gainAt(placement: Placement, kind: number, cell: number, other: number, side: number): number {
    const [first, second] = [this.numberAt(placement, cell), this.numberAt(placement, other)];
    return this.prospect.gain(kind, first, second, side, placement.lifted, placement.held?.pose ?? null);
  }

  private numberAt({ lifted, held, scene }: Placement, cell: number): number {
    return scene.board[cell] !== 0 || held === null
      ? this.restingAt(cell)
      : this.prospect.firsts[lifted] + atomIn(held, cell);
  }

  /** Adds the options within a molecule and between it and the board. A resting molecule is itself on the board. */
  private findOptions(
    piece: number,
    pose: Pose,
    corner: number,
    board: readonly number[],
    found: ReactionOption[],
    rests: boolean,
  ): void {
    for (const option of this.optionsWithin(piece, pose)) {
      const site = option.site + siteAt(corner);
      const cell = site >> 1;
      if (!this.draft.layout.mightHave(option.kind === EXCHANGE ? Op.BondPlus : option.kind, site)) continue;
      if (option.kind === Op.Split && (columnOf(cell) === REACTOR_COLUMNS - 1 || board[cell + 1] !== 0)) continue;
      found.push({ kind: option.kind, site, first: option.first, second: option.second, gain: option.gain });
    }
    const base = this.prospect.firsts[piece];
    for (let atom = 0; atom < pose.atoms.length; atom++) {
      const cell = corner + pose.offsets[atom];
      for (let heading = 0; heading < (rests ? 2 : 4); heading++) {
        const next = cell + stepTo(heading);
        if (board[next] === 0) continue;
        const other = this.restingAt(next);
        if (this.prospect.owners[other] === piece) continue;
        if (heading < 2)
          this.addPair(found, siteAt(cell, heading), pose.atoms[atom], board[next], base + atom, other, piece, pose);
        else
          this.addPair(
            found,
            siteAt(next, heading & 1),
            board[next],
            pose.atoms[atom],
            other,
            base + atom,
            piece,
            pose,
          );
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
      for (const [heading, other] of [right, pose.offsets.indexOf(offset + Grid.Stride)].entries()) {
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
