import type { Rules } from '../model/rules.js';
import type { Ending } from './ending.js';
import type { Memory } from './memory.js';
import type { Shapes } from './shapes.js';

/** What all the parts of one machine share. */
export interface Context {
  readonly rules: Rules;
  readonly memory: Memory;
  readonly shapes: Shapes;
  readonly ending: Ending;
}
