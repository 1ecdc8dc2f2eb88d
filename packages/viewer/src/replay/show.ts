import type { Design } from '@waldo/sim';
import { sameLevel, samePoint } from '@waldo/sim/model';
import { type Difference, differenceBackwards, differenceOf, NO_DIFFERENCE } from './edits.js';
import { whereRulesPart, whereSolutionsPart } from './parting.js';
import { type Place, placeNumber, placesOf } from './places.js';
import { type RunSettings, runSetup } from './setup.js';
import { type Landmark, Timeline } from './timeline.js';

/** The chosen molecules go to the same inputs in another solution of the level, where those may have other indices. */
function inputsFor(design: Design, first: Design, { inputs = [] }: RunSettings): RunSettings['inputs'] {
  if (inputs.length === 0 || !sameLevel(design.level, first.level)) return [];
  const indexOf = (building: number): number =>
    design.buildings.findIndex((each) => samePoint(each, first.buildings[building]));
  return inputs.map(([building, molecules]) => [indexOf(building), molecules]);
}

/** Which runs to show. */
export interface Choice {
  readonly design: Design;
  /** They hold for both sides. */
  readonly rules: RunSettings['rules'];
  /** What stands beside it: itself under the other rules, another solution, or nothing. */
  readonly versus: 'rules' | Design | null;
  /** Whether the other solution is what this one was edited from. */
  readonly besideOriginal?: boolean;
}

/** The one or two runs of a choice, and what is worth jumping to in them. A landmark's reactor is one of its places. */
export class Show {
  readonly timelines: readonly Timeline[];
  readonly places: readonly Place[];
  readonly difference: Difference = NO_DIFFERENCE;
  /** Undefined until it is known. */
  parting: Landmark | null | undefined;
  /** The ticks of the first run's outputs, as far as they are known. */
  readonly outputs: number[] = [];
  scouted = false;
  private readonly work = this.scouting();

  /** `first` is the solution that the settings' inputs were chosen for. */
  constructor(
    readonly choice: Choice,
    settings: RunSettings,
    first: Design,
  ) {
    const { design, versus, rules, besideOriginal } = choice;
    const timeline = (shown: Design, rules: RunSettings['rules']): Timeline =>
      new Timeline(shown, runSetup(shown, { ...settings, rules, inputs: inputsFor(shown, first, settings) }));
    if (versus === null || versus === 'rules') {
      this.timelines = versus ? [timeline(design, 'current'), timeline(design, 'legacy')] : [timeline(design, rules)];
      this.places = placesOf(design).map(([number]) => this.timelines.map(() => number));
    } else {
      this.timelines = [timeline(design, rules), timeline(versus, rules)];
      this.places = placesOf(design, versus);
      this.difference = (besideOriginal ? differenceBackwards : differenceOf)(design, versus, this.places);
    }
  }

  get lastTick(): number {
    return Math.max(...this.timelines.map(({ lastTick }) => lastTick));
  }

  get failures(): Landmark[] {
    return this.timelines.flatMap((_, side) => this.failureOf(side) ?? []).sort((a, b) => a.tick - b.tick);
  }

  failureOf(side: number): Landmark | null {
    const failure = this.timelines[side].failure();
    return failure && { ...failure, reactor: placeNumber(this.places, side, failure.reactor) };
  }

  /** The furthest tick, up to this one, that can be shown at once. */
  nearest(tick: number): number {
    return Math.min(...this.timelines.map((timeline) => (timeline.isNear(tick) ? tick : timeline.scoutedTick)));
  }

  /** Does a little of what it takes to show a tick at once, and returns whether all is done. */
  approach(tick: number): boolean {
    return !this.timelines.map((timeline) => timeline.approach(tick)).includes(false);
  }

  /** Does a little of the work that finds the landmarks and makes seeking quick. */
  scout(): void {
    this.scouted = this.work.next().done === true;
  }

  private *scouting(): Generator<void> {
    const [left, right] = this.timelines;
    for (const timeline of this.timelines) timeline.survey();
    if (!right) this.parting = null;
    else if (this.choice.versus === 'rules') this.parting = yield* whereRulesPart(left, right);
    else this.parting = yield* whereSolutionsPart(left, right, this.places);
    while (this.timelines.map((timeline) => timeline.scout()).includes(false)) yield;
    for (const tick of left.outputTicks()) {
      this.outputs.push(tick);
      yield;
    }
  }
}
