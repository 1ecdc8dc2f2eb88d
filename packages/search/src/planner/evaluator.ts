import { branches, CELLS, cellAt, columnOf, Grid, Op, opIn, rowOf } from '@waldo/sim/engine';
import { REACTOR_COLUMNS, ZONE_SIZE } from '@waldo/sim/model';
import type { Piece } from '../chemistry/shapes.js';
import { byDistanceToEdge, distance, NEXT, NOWHERE, OUTPUT_COLUMN } from '../core/grid.js';
import type { Rng } from '../core/rng.js';
import { isBonder } from '../reactor/features.js';
import type { Placed } from '../reactor/placed.js';
import type { DraftNode } from './bucket.js';
import type { Draft } from './draft.js';
import type { Backlog, Progress } from './progress.js';
import { FAR, Reachability } from './reachability.js';
import { OUT_OF_REACH, stagingsOf, symbolsBetween, symbolsToBonders } from './staging.js';
import { arrowOf, COULD_GRAB, isFlipFlopOn, REVISITED, VISITED } from './track.js';
import { EVALUATOR } from './tuning.js';
import { type Traits, WEIGHTS, WORK_WEIGHT } from './weights.js';

// The traits begin as floats. V8 would otherwise deoptimize the evaluator each time that one stopped being an integer.
const UNMEASURED = Object.fromEntries(Object.keys(WEIGHTS).map((name) => [name, Number.NaN])) as Traits;

/** By cell, a charge for being near the edge of the reactor. */
const EDGE_COSTS = byDistanceToEdge(EVALUATOR.edgeCosts);

/** How much of a cell's room the waldo has used, from 0 to 3. */
function wear(word: number): number {
  return (word & VISITED ? 1 : 0) + (opIn(word) === Op.None ? 0 : 1) + (arrowOf(word) < 0 ? 0 : 1);
}

function canGrabIn(word: number): boolean {
  const kind = opIn(word);
  return kind === Op.Grab || kind === Op.GrabDrop || (kind === Op.None && (word & COULD_GRAB) === 0);
}

/** Says how a draft compares with others that have got about as far, in symbols. Lower is better. */
export class Evaluator {
  private readonly traits = { ...UNMEASURED };
  private readonly reachability = new Reachability();
  private readonly marked = new Uint8Array(Grid.Size);
  /** For each key of `traits`. Looking them up by name is slower. */
  private readonly weights: Float64Array;

  /** Each evaluator varies the weights, so that a trap that one beam falls into does not catch them all. */
  constructor(
    private readonly progress: Progress,
    symbolLimit: number,
    rng: Rng,
  ) {
    const trust = EVALUATOR.trust * Math.min(1, (symbolLimit / EVALUATOR.longProgram) ** 2);
    const varied = (weight: number): number => weight * (1 + EVALUATOR.jitter * (2 * rng.fraction() - 1));
    this.weights = Float64Array.from(Object.values(WEIGHTS), ([short, far]) => varied(short) + trust * varied(far));
  }

  /** The symbols spent, less what they have bought. */
  outlay(symbols: number, reached: number): number {
    return symbols - WORK_WEIGHT * reached;
  }

  /** What the draft's position is likely to cost later. */
  heuristic(node: DraftNode, backlog: Backlog): number {
    const traits = this.traitsOf(node, backlog);
    let total = 0;
    let index = 0;
    for (const name in traits) total += traits[name as keyof Traits] * this.weights[index++];
    return total;
  }

  /** The next call overwrites the result. */
  traitsOf({ draft, parent, reached, peak, stalls }: DraftNode, backlog: Backlog): Traits {
    const { traits } = this;
    const ahead = Math.max(0, Math.min(1, (backlog.finish - reached) / EVALUATOR.longWay));
    traits.setback = peak - reached;
    traits.stalls = stalls;
    traits.lastMove = Math.min(5, draft.symbols - (parent?.draft.symbols ?? 0));
    traits.coasted = traits.lastMove === 0 ? 1 : 0;
    this.reachability.explore(draft);
    this.measureTrack(draft, ahead);
    this.measureLayout(draft, ahead);
    this.measureInputs(draft, backlog);
    this.measurePieces(draft, ahead);
    this.measureHand(draft);
    this.measureChemistry(draft, backlog);
    return traits;
  }

  private measureChemistry(draft: Draft, backlog: Backlog): void {
    const { traits } = this;
    const { floor, held, layout } = draft;
    const outlook = this.progress.outlook(draft, backlog);
    const movable = draft.pieces;
    let join = OUT_OF_REACH;
    traits.staged = traits.holdsPartner = 0;
    for (const piece of floor.pieces) {
      for (const { partners } of stagingsOf(piece, layout, outlook)) {
        traits.staged = 1;
        for (const partner of partners) {
          for (let index = 0; index < movable.length + backlog.pending.length; index++) {
            const other = index < movable.length ? movable[index] : backlog.pending[index - movable.length];
            if (other === piece || other.pose.shape !== partner.pose.shape) continue;
            const fetching = other === held ? 0 : held === null ? 1 : 2;
            join = Math.min(join, symbolsBetween(other, partner, floor) + fetching);
            if (other === held) traits.holdsPartner = 1;
          }
        }
      }
    }
    traits.nearJoin = OUT_OF_REACH - join;
    traits.nearChangeHeld = held === null ? 0 : OUT_OF_REACH - symbolsToBonders(held, draft, outlook);
  }

  private measureTrack(draft: Draft, ahead: number): void {
    const { traits, reachability } = this;
    const { track, home } = draft;
    let arrows = 0;
    let flipped = 0;
    let revisited = 0;
    let branchCount = 0;
    let commands = 0;
    let idle = 0;
    for (let index = 0; index < CELLS.length; index++) {
      const word = track.words[index];
      if (word === 0) continue;
      if (opIn(word) !== Op.None) commands++;
      if (arrowOf(word) >= 0) arrows++;
      if (isFlipFlopOn(word)) flipped++;
      if (word & REVISITED) revisited++;
      if (word & REVISITED && opIn(word) === Op.None) idle++;
      if (branches(word)) branchCount++;
    }
    traits.cells = draft.length;
    traits.commands = commands;
    traits.newCells = reachability.cells;
    traits.forks = reachability.forks;
    traits.revisitedCells = revisited;
    traits.arrows = arrows;
    traits.flipped = flipped;
    traits.flippedLate = draft.hasChain || draft.length < EVALUATOR.longTrack ? 0 : flipped;
    traits.arrowsHome = reachability.arrows[home];
    traits.arrowsHomeLate = reachability.arrows[home] * (1 - ahead);
    traits.noWayHome = reachability.arrows[home] === FAR ? 1 : 0;
    traits.trapped = reachability.cells === 0 ? 1 : 0;
    const { task, flipFlops } = draft.premises;
    traits.sealed = reachability.cells === 0 && (reachability.forks === 0 || !flipFlops) ? 1 : 0;
    traits.jammed = revisited > 0 && idle === 0 ? traits.sealed : 0;
    traits.sealedWithSensor = task.allowed[Op.Sense] ? traits.sealed : 0;
    traits.trappedOnRandom = task.random ? traits.trapped : 0;
    traits.branches = branchCount;
    traits.room = reachability.cells * ahead;
    traits.nearRoom = reachability.nearCells;
    traits.waldoAtEdge = EDGE_COSTS[draft.cell];
    traits.facingWall = NEXT[draft.cell * 4 + draft.course()] === NOWHERE ? 1 : 0;
  }

  private measureLayout({ layout, track, floor }: Draft, ahead: number): void {
    const { traits, marked, reachability } = this;
    let bonders = 0;
    let others = 0;
    let edge = 0;
    let crowding = 0;
    let covered = 0;
    let inOutput = 0;
    let inInput = 0;
    let nearest = layout.features.length === 0 ? 0 : FAR;
    marked.fill(0);
    for (const { kind, cell } of layout.features) {
      if (kind === 'sensor') continue;
      if (isBonder(kind)) bonders++;
      else others++;
      edge += EDGE_COSTS[cell];
      if (columnOf(cell) >= OUTPUT_COLUMN) inOutput++;
      if (columnOf(cell) < ZONE_SIZE) inInput++;
      if (floor.area.has(cell)) covered++;
      for (let side = -1; side < 4; side++) {
        const near = side < 0 ? cell : NEXT[cell * 4 + side];
        if (near === NOWHERE || marked[near] === 1) continue;
        marked[near] = 1;
        crowding += wear(track.at(near));
        nearest = Math.min(nearest, reachability.arrows[near]);
      }
    }
    const pairs = Math.max(layout.sites(Op.BondPlus).length, layout.sites(Op.BondMinus).length);
    traits.bonders = bonders * ahead;
    traits.spareBonders = Math.min(layout.spares(Op.BondPlus), 6);
    traits.noSpareBonders = bonders > 0 && layout.spares(Op.BondPlus) === 0 ? ahead : 0;
    traits.bonderGaps = bonders > 0 ? (bonders - 1 - pairs) * ahead : 0;
    traits.otherFeatures = others * ahead;
    traits.featuresInOutput = inOutput * ahead;
    traits.featuresInInput = inInput * ahead;
    traits.bonderPairs = pairs * ahead;
    traits.featuresAtEdge = edge * ahead;
    traits.crowdedFeatures = crowding * ahead;
    traits.coveredFeatures = covered;
    traits.arrowsToFeatures = nearest * ahead;
  }

  private countAtoms({ pose }: Piece): void {
    this.traits.bondsShort -= pose.shape.graph.bonds.length;
    this.traits.atomsOver += pose.atoms.length;
  }

  private measureInputs(draft: Draft, backlog: Backlog): void {
    const { premises, counts, track, floor, layout, held } = draft;
    const { traits } = this;
    traits.inputsLeft = backlog.inputsLeft[0] + backlog.inputsLeft[1];
    traits.outputsLeft = backlog.outputsLeft;
    const { bonds, elements } = backlog.blueprint.products.graph;
    traits.bondsShort = bonds.length;
    traits.atomsOver = -elements.length;
    if (held !== null) this.countAtoms(held);
    for (const piece of floor.pieces) this.countAtoms(piece);
    for (const piece of backlog.pending) this.countAtoms(piece);
    traits.blockedInputs = traits.heldOnInput = traits.wornInputs = traits.featuresOnInput = 0;
    for (let zone = 0; zone < 2; zone++) {
      // A custom level can deliver nothing.
      const next = backlog.inputsLeft[zone] > 0 ? premises.deliveries[zone][counts[zone]].at(0) : undefined;
      if (next === undefined) continue;
      if (floor.area.meets(next.area)) traits.blockedInputs++;
      if (held?.area.meets(next.area)) traits.heldOnInput++;
      if (layout.area.meets(next.area)) traits.featuresOnInput++;
      let worn = 3;
      for (const cell of next.cells) worn = Math.min(worn, wear(track.at(cell)));
      traits.wornInputs += worn;
    }
  }

  private measurePieces(draft: Draft, ahead: number): void {
    const { traits, reachability } = this;
    const { floor, held, track, layout, premises } = draft;
    const bench = layout.features.find(({ kind }) => kind !== 'sensor')?.cell ?? NOWHERE;
    let reach = FAR;
    let largest = 0;
    traits.pieces = traits.loneAtoms = traits.stranded = traits.fetching = traits.offBench = traits.piecesAtEdge = 0;
    traits.products = traits.offOutput = traits.delivered = traits.touching = 0;
    for (let index = held === null ? 0 : -1; index < floor.pieces.length; index++) {
      const piece = index < 0 ? (held as Placed) : floor.pieces[index];
      const { pose, cells } = piece;
      const product = premises.task.isProduct(pose.shape);
      if (product && index >= 0 && draft.productOf(piece) >= 0) {
        traits.delivered++;
        continue;
      }
      let arrows = FAR;
      let offBench = bench === NOWHERE ? 0 : REACTOR_COLUMNS;
      let edge = 1;
      for (const cell of cells) {
        if (canGrabIn(track.at(cell))) arrows = Math.min(arrows, reachability.arrows[cell]);
        if (bench !== NOWHERE) offBench = Math.min(offBench, distance(cell, bench));
        edge = Math.min(edge, EDGE_COSTS[cell]);
      }
      traits.pieces++;
      if (pose.atoms.length === 1 && !product) traits.loneAtoms++;
      traits.piecesAtEdge += edge;
      largest = Math.max(largest, pose.atoms.length);
      if (product) {
        traits.products++;
        traits.offOutput += this.turnsToZone(draft, piece);
      } else {
        traits.offBench += offBench;
      }
      if (index < 0) continue;
      reach = Math.min(reach, arrows);
      traits.fetching += arrows;
      if (arrows === FAR) traits.stranded++;
    }
    traits.reach = held === null && reach < FAR ? reach : 0;
    traits.nothingInReach = held === null && reach === FAR && traits.pieces > 0 ? 1 : 0;
    traits.largest = largest * ahead;
    traits.piecesSquared = traits.pieces ** 2;
    for (const site of layout.sites(Op.BondPlus)) {
      if (floor.reactsAt(Op.BondPlus, site, held)) traits.touching++;
    }
  }

  /** In how many ways a product is out of place: its column, its row and its orientation. */
  private turnsToZone({ premises: { task } }: Draft, { pose, corner }: Placed): number {
    const across = columnOf(corner) < OUTPUT_COLUMN ? 1 : 0;
    const zone = task.zoneOf(pose, cellAt(OUTPUT_COLUMN, rowOf(corner)));
    const turned = pose.width > REACTOR_COLUMNS - OUTPUT_COLUMN || pose.height > task.zoneHeight ? 1 : 0;
    return across + turned + (task.productIn(zone, pose.shape) < 0 ? 1 : 0);
  }

  private measureHand({ held, cell, floor, premises, track }: Draft): void {
    const { traits } = this;
    traits.holding = held === null ? 0 : 1;
    traits.blockedMoves = traits.blockedTurns = traits.holdingLone = traits.holdingLarge = traits.holdingProduct = 0;
    if (held === null) return;
    const { pose } = held;
    for (let heading = 0; heading < 4; heading++)
      if (floor.after(held.slide(heading)) === null || track.at(NEXT[cell * 4 + heading]) & VISITED)
        traits.blockedMoves++;
    for (let op = Op.RotateClockwise; op <= Op.RotateAnticlockwise; op++)
      if (floor.after(held.turn(cell, op)) === null) traits.blockedTurns++;
    traits.holdingProduct = premises.task.isProduct(pose.shape) ? 1 : 0;
    traits.holdingLone = pose.atoms.length === 1 ? 1 : 0;
    traits.holdingLarge = pose.atoms.length > 4 ? 1 : 0;
  }
}
