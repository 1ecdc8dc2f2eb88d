import { drawingsOf, mirrorImages } from '../chemistry/embeddings.js';
import { fingerprint } from '../chemistry/graph.js';
import { MOST_ATOMS, type Packer } from '../chemistry/packing.js';
import type { Shape, Shapes } from '../chemistry/shapes.js';
import { PACKING } from '../chemistry/tuning.js';
import type { Rng } from '../core/rng.js';
import type { Chemist } from '../reactor/chemist.js';
import type { Product } from '../reactor/task.js';

/** The shape, and its mirror image if that is another. */
export function withMirrorImage(shape: Shape, shapes: Shapes): Shape[] {
  return [...new Set(mirrorImages(shape.poses[0]).map(({ board }) => shapes.piecesOn(board)[0].pose.shape))];
}

/** A few drawings of the product, out of those that keep most of these molecules. */
export function drawingsFor(
  { graph, within }: Product,
  molecules: readonly Shape[],
  chemist: Chemist,
  packer: Packer,
  rng: Rng,
): Shape[] {
  const { shapes, zoneHeight, givenShapes } = chemist.task;
  const { drawings } = drawingsOf(graph, zoneHeight);
  const sample = drawings.filter(() => rng.fraction() * drawings.length < PACKING.sampledDrawings);
  const listed = sample.map(({ board }) => shapes.piecesOn(board)[0].pose.shape);
  const { key } = fingerprint(graph);
  const given = givenShapes.filter((shape) => shape.key === key).flatMap((shape) => withMirrorImage(shape, shapes));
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
