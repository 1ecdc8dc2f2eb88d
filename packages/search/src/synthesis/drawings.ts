import { drawingsOf, mirrorImages } from '../chemistry/embeddings.js';
import { fingerprint } from '../chemistry/graph.js';
import { MOST_ATOMS } from '../chemistry/packing.js';
import type { Piece, Shape, Shapes } from '../chemistry/shapes.js';
import { PACKING } from '../chemistry/tuning.js';
import type { Rng } from '../core/rng.js';
import type { Product, Round, Task } from '../reactor/task.js';
import type { Laboratory } from './laboratory.js';

/** The shape, and its mirror image if that is another. */
export function withMirrorImage(shape: Shape, shapes: Shapes): Shape[] {
  return [...new Set(mirrorImages(shape.poses[0]).map(({ board }) => shapes.piecesOn(board)[0].pose.shape))];
}

/** As the level draws the product, and its mirror image. */
export function givenDrawings({ graph }: Product, { givenShapes, shapes }: Task): Shape[] {
  const { key } = fingerprint(graph);
  return givenShapes.filter((shape) => shape.key === key).flatMap((shape) => withMirrorImage(shape, shapes));
}

/** A few drawings of the product, out of those that keep most of the molecules from which this round makes it. */
export function drawingsFor(
  product: Product,
  pieces: readonly Piece[],
  round: Round,
  laboratory: Laboratory,
  rng: Rng,
): Shape[] {
  const { graph, within } = product;
  const { chemist } = laboratory;
  const molecules = pieces.map(({ pose }) => pose.shape).sort((a, b) => b.colours.length - a.colours.length);
  const elements = molecules.flatMap((shape) => shape.graph.elements);
  const packer = laboratory.packerFor(chemist.goal(round.slice(2)).nuclearOutlook(elements));
  const { shapes, zoneHeight } = chemist.task;
  const { drawings } = drawingsOf(graph, zoneHeight);
  const sample = drawings.filter(() => rng.fraction() * drawings.length < PACKING.sampledDrawings);
  const listed = sample.map(({ board }) => shapes.piecesOn(board)[0].pose.shape);
  const given = givenDrawings(product, chemist.task);
  const all = [...new Set([...given, ...listed])];
  const fitting = within === undefined ? all : all.filter((shape) => chemist.misplaced(shape) === 0);
  const usable = fitting.length > 0 ? fitting : all;
  if (usable.length <= PACKING.fewDrawings) return usable;
  // Of two that keep as much, the level's own is the neater.
  const worth = (shape: Shape): number =>
    packer.pack(molecules, [[shape]], MOST_ATOMS)[0].saving +
    PACKING.noise * rng.fraction() +
    (given.includes(shape) ? PACKING.noise / 2 : 0);
  return usable
    .map((shape) => ({ shape, worth: worth(shape) }))
    .sort((a, b) => b.worth - a.worth)
    .slice(0, PACKING.mostDrawings)
    .map(({ shape }) => shape);
}
