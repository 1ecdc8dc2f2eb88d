import type { Cell, Heading, Point } from '../model/geometry.js';
import type { Colour, FeatureKind, Instruction, InstructionKind } from '../model/solution.js';

export const LAYERS = ['arrow', 'command', 'start'] as const;

/** Names a symbol by its place alone: a waldo has at most one of each layer in a cell. */
export interface Slot {
  readonly colour: Colour;
  readonly layer: (typeof LAYERS)[number];
  readonly cell: Cell;
}

export function layerOf(kind: InstructionKind): Slot['layer'] {
  return kind === 'arrow' || kind === 'start' ? kind : 'command';
}

/** What a symbol does, whichever waldo it is for and wherever it stands. */
export type Face = Pick<Instruction, 'kind' | 'heading' | 'element' | 'switch'>;

export type SymbolEdit =
  | ({ readonly kind: 'remove-symbol' } & Slot)
  | ({ readonly kind: 'recolour-symbol' } & Slot)
  | ({ readonly kind: 'move-symbol'; readonly to: Cell } & Slot)
  | ({ readonly kind: 'move-and-recolour-symbol'; readonly to: Cell } & Slot)
  | ({ readonly kind: 'change-symbol'; readonly face: Face } & Slot)
  | { readonly kind: 'add-symbol'; readonly colour: Colour; readonly cell: Cell; readonly face: Face }
  | { readonly kind: 'move-start'; readonly colour: Colour; readonly to: Cell; readonly heading: Heading };

interface NamedFeature {
  readonly feature: FeatureKind;
  readonly cell: Cell;
}

/** A priority counts from 1, among the features that share an order. An added feature comes last. */
export type FeatureEdit =
  | ({ readonly kind: 'remove-feature' } & NamedFeature)
  | ({ readonly kind: 'add-feature' } & NamedFeature)
  | ({ readonly kind: 'move-feature'; readonly to: Cell } & NamedFeature)
  | ({ readonly kind: 'prioritize-feature'; readonly priority: number } & NamedFeature);

/** Pipes count from 1. Steps are `U`, `D`, `L` and `R`; a rerouting keeps `keep` of them and replaces the next `cut`. */
export type PipeEdit =
  | { readonly kind: 'remove-pipe'; readonly pipe: number }
  | { readonly kind: 'lay-pipe'; readonly pipe: number; readonly outlet: Point; readonly steps: string }
  | {
      readonly kind: 'reroute-pipe';
      readonly pipe: number;
      readonly keep: number;
      readonly cut: number;
      readonly steps: string;
    };

/** A change to all of a reactor. Mirroring takes row 0 to `row`; the swaps exchange α with β, and ψ with ω. */
export type Transform =
  | { readonly kind: 'swap-colours' | 'swap-inputs' | 'swap-outputs' }
  | { readonly kind: 'mirror'; readonly row: number };

export function isTransform<Any extends InnerEdit | Edit>(edit: Any): edit is Any & Transform {
  return edit.kind === 'mirror' || edit.kind.startsWith('swap-');
}

/** A change to one building. Notes count from 1, in sorted order. */
export type InnerEdit =
  | SymbolEdit
  | FeatureEdit
  | PipeEdit
  | Transform
  | { readonly kind: 'change-type'; readonly type: string }
  | { readonly kind: 'take-reactor'; readonly source: Point; readonly path: string }
  | { readonly kind: 'remove-note'; readonly note: number }
  | { readonly kind: 'add-note'; readonly text: string };

/**
 * One step from a solution towards another. `from` is where a building stands in the parent, so that two can trade
 * places; `at` is where it stands once the buildings have moved.
 */
export type Edit =
  | { readonly kind: 'drop-building'; readonly from: Point }
  | { readonly kind: 'move-building'; readonly from: Point; readonly at: Point }
  | { readonly kind: 'add-building'; readonly type: string; readonly at: Point }
  | (InnerEdit & { readonly at: Point });
