import type { CommandLister } from './commands.js';
import type { Estimator } from './estimate.js';
import type { OptionLister } from './options.js';
import type { Scenes } from './scene.js';
import type { State } from './state.js';
import type { Router } from './trail.js';
import type { Weights } from './tuning.js';

/** All that is fixed for one beam. A lap is one period, or for twins two. */
export interface Setting {
  readonly period: number;
  readonly lap: number;
  readonly weights: Weights;
  readonly scenes: Scenes;
  readonly estimator: Estimator;
  readonly commands: CommandLister;
  readonly options: OptionLister;
  readonly router: Router;
  /** Whether both slots of the tick after an input are kept, for a Sync at which the other waldo waits while it stalls. */
  readonly guardsInputs: boolean;
  /** The states of each other kind of round. With twins, one may be under way a period earlier or later. */
  readonly rivals: readonly (readonly State[])[];
}
