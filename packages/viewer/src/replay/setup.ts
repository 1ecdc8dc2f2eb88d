import { type Design, declaredFlags, type ProfileOptions, type RulesName } from '@waldo/sim';
import { cycleLimit, rulesFor } from '@waldo/sim/analysis';

/** How a user asks for a run. */
export interface RunSettings {
  /** `auto` means legacy for an export flagged B, and else current. */
  readonly rules: RulesName | 'auto';
  readonly maxCycles?: number;
  readonly seed?: number;
  /** By building index: the molecules that a random input draws first. */
  readonly inputs?: readonly (readonly [building: number, molecules: readonly number[]])[];
  /** A run that never finishes is shown at least this far. */
  readonly horizon?: number;
}

export interface RunSetup extends RunSettings {
  readonly rules: RulesName;
  readonly maxCycles: number;
}

export function runSetup(design: Design, settings: RunSettings): RunSetup {
  return {
    ...settings,
    rules: settings.rules === 'auto' ? rulesFor(declaredFlags(design.solution)) : settings.rules,
    maxCycles: cycleLimit(design, settings.maxCycles),
  };
}

/** As `Simulation` and `profile` take it. */
export function optionsOf({ rules, seed, inputs, maxCycles }: RunSetup): ProfileOptions {
  return { rules, seed, inputs: new Map(inputs), maxCycles };
}
