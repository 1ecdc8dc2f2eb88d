import type { Level } from '@waldo/sim';
import type { Budget } from '../core/budget.js';
import { soundScore } from '../core/finds.js';
import type { Rng } from '../core/rng.js';
import { designOf } from '../overworld/plan.js';
import type { ReactorProgram } from '../reactor/sub-level.js';
import type { Scored } from '../reactor/testbed.js';
import { Factory } from './factory.js';
import type { Flowsheet } from './flowsheet.js';
import { FLOWSHEETS } from './tuning.js';
import { layOut } from './wiring.js';

export function fitsOnMap(level: Level, flowsheet: Flowsheet, rng: Rng, budget: Budget): boolean {
  return layOut(new Factory(level), flowsheet, 0, rng, budget) !== null;
}

/** Lays a flowsheet out with a program for each step, giving its pipes more and more slack. Yields each design that runs. */
export function* build(
  level: Level,
  flowsheet: Flowsheet,
  programs: readonly ReactorProgram[],
  rng: Rng,
  budget: Budget,
): Generator<Scored> {
  const factory = new Factory(level);
  for (const slack of FLOWSHEETS.slacks) {
    const overworld = layOut(factory, flowsheet, slack, rng, budget);
    const buildings = overworld?.buildings.map((building, index) => ({
      ...building,
      ...programs[overworld.reactors.indexOf(index)],
    }));
    const design = buildings && designOf(level, buildings);
    const score = design?.ok ? soundScore(design.value) : null;
    if (design?.ok && score !== null) yield { design: design.value, score };
  }
}
