// What an assembly's position is likely to cost later, in symbols.
import { Op } from '@waldo/sim/engine';
import { REACTOR_COLUMNS } from '@waldo/sim/model';
import { distance, OUTPUT_COLUMN } from '../core/grid.js';
import type { Layout } from '../reactor/features.js';
import type { Assembly } from './assembly.js';
import type { Case } from './cases.js';
import { type AssemblyWeights, EDGE_COSTS, ESTIMATE } from './tuning.js';

/** Features are of little use at the edge, and bonders that are placed cannot go where a later reaction wants them. */
export function layoutCharge(layout: Layout, workLeft: number, weights: AssemblyWeights): number {
  const pairs = Math.max(layout.sites(Op.BondPlus).length, layout.sites(Op.BondMinus).length);
  let charge = weights.bonder * (layout.bonders.length - weights.pair * pairs);
  let roomiest = layout.bonders.length > 0 ? 1 : 0;
  for (const cell of layout.bonders) roomiest = Math.min(roomiest, EDGE_COSTS[cell]);
  charge += (weights.edge * 2 * roomiest) / (1 + layout.spareBonders);
  for (const { kind, cell } of layout.features)
    if (kind !== 'sensor') charge += weights.edge * EDGE_COSTS[cell] * (layout.bonders.includes(cell) ? 0.25 : 1);
  return charge * Math.min(ESTIMATE.mostAhead, workLeft / ESTIMATE.longWay);
}

function handlingOf({ floor, premises, counts }: Case, layout: Layout, weights: AssemblyWeights): number {
  let estimate = (1 + weights.molecule) * (premises.remainder(counts)?.pending.length ?? 0);
  for (const { pose, cells, left } of floor.pieces) {
    let away = premises.task.isProduct(pose.shape) ? Math.max(0, OUTPUT_COLUMN - left) : REACTOR_COLUMNS;
    for (const { kind, cell } of premises.task.isProduct(pose.shape) ? [] : layout.features)
      if (kind !== 'sensor') for (const own of cells) away = Math.min(away, distance(own, cell));
    estimate += weights.molecule + weights.clutter * (1 + floor.pieces.length / 4) + weights.away * away;
  }
  return estimate;
}

/** `workLeft` counts the later branches too. */
export function estimateOf(assembly: Assembly, workLeft: number, weights: AssemblyWeights): number {
  const { layout, others } = assembly;
  const handling = others.reduce(
    (most, each) => Math.max(most, handlingOf(each, layout, weights)),
    handlingOf(assembly, layout, weights),
  );
  return layoutCharge(layout, workLeft, weights) + handling;
}
