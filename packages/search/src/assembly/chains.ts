// A *chain* is a product whose drawing repeats along a line. Each stretch that repeats is a *link*. The assembler plans how
// to add the last link and push the chain on by as much, and then tries whether those steps build the whole in a loop.
import { bondOn, CELLS, Direction, elementIn, Op, stepTo } from '@waldo/sim/engine';
import { changeBond, cornerFor, loneAtom, type Pose } from '../chemistry/shapes.js';
import { emptyGrid, NOWHERE } from '../core/grid.js';
import type { Rng } from '../core/rng.js';
import type { Layout } from '../reactor/features.js';
import type { Placed } from '../reactor/placed.js';
import { siteAt } from '../reactor/sites.js';
import { givenDrawings } from '../synthesis/drawings.js';
import { Floor } from '../synthesis/floor.js';
import type { Laboratory } from '../synthesis/laboratory.js';
import { type Edge, NO_ZONE, type TaskState } from '../synthesis/state-graph.js';
import { LONGEST_TURNABLE } from '../synthesis/tuning.js';
import { Assembly } from './assembly.js';
import { EdgeTask } from './edge-task.js';
import { CHAINS } from './tuning.js';

/**
 * A link could be added at either end of a chain, but a loop can only use one. So while the link is planned, one atom at
 * the other end is replaced by hassium, which has room for any bonds.
 */
const MARKER = 108;

/** A way for the finished product to lie, with its first link furthest in the heading. */
interface ChainPose {
  readonly pose: Pose;
  readonly heading: number;
  /** The cells from one link to the next. */
  readonly pitch: number;
  readonly links: number;
}

/** How far the atom is from the end at which the chain began. */
function depthOf({ pose, heading }: Pick<ChainPose, 'pose' | 'heading'>, atom: number): number {
  const [line, extent] = heading & 1 ? [pose.rows[atom], pose.height] : [pose.columns[atom], pose.width];
  return heading < Direction.Left ? extent - 1 - line : line;
}

/** With the shortest link for which the edge's inputs can be shared out. Null if there is none. */
function chainIn(pose: Pose, heading: number, { round }: Edge): ChainPose | null {
  const extent = heading & 1 ? pose.height : pose.width;
  for (let pitch = 1; pitch * CHAINS.fewestLinks <= extent; pitch++) {
    const links = extent / pitch;
    const isRepeated = (bits: number, atom: number): boolean => {
      const earlier = pose.offsets.indexOf(pose.offsets[atom] + pitch * stepTo(heading));
      // The bonds of a link to the one after it are those that the one before has to it.
      const sides = [heading + 1, heading + 3, ...(depthOf({ pose, heading }, atom) < 2 * pitch ? [] : [heading])];
      const isLike = (other: number): boolean =>
        elementIn(other) === elementIn(bits) &&
        sides.every((side) => bondOn(other, side & 3) === bondOn(bits, side & 3));
      return depthOf({ pose, heading }, atom) < pitch || (earlier >= 0 && isLike(pose.atoms[earlier]));
    };
    const divides = [extent, pose.atoms.length, round[0], round[1]].every((count) => count % links === 0);
    if (Number.isInteger(links) && divides && pose.atoms.every(isRepeated)) return { pose, heading, pitch, links };
  }
  return null;
}

/** The sites of the bonds between the last link and the one before. */
function jointOf(chain: ChainPose, corner: number): number[] {
  const { pose, heading, pitch, links } = chain;
  return pose.offsets
    .filter((_, atom) => depthOf(chain, atom) === (links - 1) * pitch && bondOn(pose.atoms[atom], heading) > 0)
    .map((offset) => siteAt(corner + offset + Math.min(0, stepTo(heading)), heading & 1));
}

/** The search for the steps that add one link, in place of a state graph's only edge. */
export class LinkTasks {
  private readonly chains: readonly ChainPose[];

  constructor(
    private readonly laboratory: Laboratory,
    private readonly edge: Edge,
  ) {
    const { task } = laboratory;
    const sent = task.products.flatMap((product, index) => new Array(edge.round[2 + index]).fill(product));
    const isAlone = sent.length === 1 && edge.from === edge.to && edge.from.zone === NO_ZONE;
    const poses = isAlone ? givenDrawings(sent[0], task).flatMap((shape) => shape.poses) : [];
    // One that lies across the reactor has to be turned to fit a zone.
    const fits = ({ width, height }: Pose): boolean => width <= Math.max(height, LONGEST_TURNABLE);
    this.chains = poses
      .filter(fits)
      .flatMap((pose) => [0, 1, 2, 3].flatMap((heading) => chainIn(pose, heading, edge) ?? []));
  }

  get exist(): boolean {
    return this.chains.length > 0;
  }

  /** The task for a random chain, and roots with that chain in random places. With a layout, those in which its bonders can join it. */
  draw(haste: number, known: Layout | undefined, rng: Rng): { task: EdgeTask; roots: Assembly[] } | null {
    const suits = (site: number): boolean => known?.sites(Op.BondPlus).includes(site) ?? true;
    const cornersOf = (each: ChainPose): number[] =>
      CELLS.map((cell) => cornerFor(each.pose, 0, cell)).filter(
        (corner) => corner !== NOWHERE && jointOf(each, corner).some(suits),
      );
    const chain = rng.shuffled(this.chains).find((each) => cornersOf(each).length > 0);
    if (chain === undefined) return null;
    const some = rng.shuffled(cornersOf(chain)).slice(0, CHAINS.places);
    const places = some.map((corner) => [1, 0].map((without) => this.marked(chain, corner, without)));
    if (places[0].some(({ length }) => length !== 1)) return null;
    const [from, to] = places[0].map((stock): TaskState => ({ ...this.edge.from, stock }));
    const round = this.edge.round.map((count, counter) => (counter < 2 ? count / chain.links : 0));
    const deliveries = this.edge.deliveries.map((all, zone) => all.slice(0, round[zone]));
    const task = new EdgeTask(this.laboratory, { from, to, round, deliveries, work: 0 }, haste, true, rng);
    // A turn of the chain would not work for every length of it.
    task.unturned = MARKER;
    const joints = rng.pick(CHAINS.joints);
    const roots = places.map(([before, after], place) => {
      const root = new Assembly(task);
      root.stocks = new Map([from, to].map((state, index) => [state, Floor.of(index === 0 ? before : after)]));
      // A long chain cannot be turned to suit the bonders, so some are put where the last link joins it.
      for (const site of rng.shuffled(jointOf(chain, some[place])).slice(0, joints))
        root.layout = root.layout.withSite(Op.BondPlus, site) ?? root.layout;
      return root;
    });
    return { task, roots };
  }

  /** The chain without so many links at its first end, and with the marker in the first that is left. */
  private marked(chain: ChainPose, corner: number, without: number): Placed[] {
    const { pose, heading, pitch } = chain;
    const { task, placements } = this.laboratory;
    const board = emptyGrid();
    const depth = without * pitch;
    for (const [atom, bits] of pose.atoms.entries()) board[corner + pose.offsets[atom]] = bits;
    const first = pose.offsets.filter((_, atom) => depthOf(chain, atom) === 0);
    const marker = corner + Math.min(...first) - depth * stepTo(heading);
    board[marker] += loneAtom(MARKER) - loneAtom(elementIn(board[marker]));
    for (const [atom, offset] of pose.offsets.entries()) {
      const order = depthOf(chain, atom) === depth ? bondOn(board[corner + offset], heading) : 0;
      if (order > 0) changeBond(board, corner + offset, heading, -order);
    }
    for (const [atom, offset] of pose.offsets.entries()) if (depthOf(chain, atom) < depth) board[corner + offset] = 0;
    return task.shapes.piecesOn(board).map((piece) => placements.at(piece.pose, piece.corner));
  }
}
