import type { Feature, FeatureKind } from '../../model/solution.js';
import { fromCell, Side, stepTo } from '../cells.js';

/** A reactor's features as its commands need them: lists of cells, by priority. */
export interface Features {
  /** The bonder pairs in the order in which they act. See `bonderPair`. */
  readonly plusPairs: number[];
  readonly minusPairs: number[];
  readonly sensors: number[];
  /** The left cell of each. */
  readonly fusers: number[];
  readonly splitters: number[];
  readonly tunnels: number[];
}

/** A pair is its left or upper cell, doubled, plus the side on which the other lies: right or down. */
export function bonderPair(cell: number, side: Side): number {
  return 2 * cell + side;
}

export function bonderPairs(bonders: readonly number[]): number[] {
  const pairs: number[] = [];
  for (const bonder of bonders) {
    for (const neighbour of bonders) {
      if (neighbour === bonder + stepTo(Side.Right)) pairs.push(bonderPair(bonder, Side.Right));
      if (neighbour === bonder + stepTo(Side.Down)) pairs.push(bonderPair(bonder, Side.Down));
    }
  }
  return pairs;
}

export function compileFeatures(features: readonly Feature[]): Features {
  const cellsOf = (kind: FeatureKind, orKind: FeatureKind = kind): number[] => {
    const cells: number[] = [];
    for (const feature of features) if (feature.kind === kind || feature.kind === orKind) cells.push(fromCell(feature));
    return cells;
  };
  return {
    plusPairs: bonderPairs(cellsOf('bonder', 'bonder-plus')),
    minusPairs: bonderPairs(cellsOf('bonder', 'bonder-minus')),
    sensors: cellsOf('sensor'),
    fusers: cellsOf('fuser'),
    splitters: cellsOf('splitter'),
    tunnels: cellsOf('tunnel'),
  };
}
