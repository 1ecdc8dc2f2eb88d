import type { Point } from '@waldo/sim';
import type { Frame } from '../replay/frame.js';
import type { Markup } from './markup.js';

/** A reactor or an overworld, ready to be drawn at any moment of a run. */
export interface Scene {
  readonly width: number;
  readonly height: number;
  /** Where the corner of the reactor's grid is, or of the whole map. */
  readonly origin: Point;
  /** From back to front. They change at different rates, and a player replaces only those that have changed. */
  layers(frame: Frame): Markup[];
}
