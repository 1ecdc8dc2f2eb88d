import type { Design } from '@waldo/sim';
import { type Difference, differenceOf, NO_DIFFERENCE } from '../replay/edits.js';
import type { Choice } from '../replay/link.js';
import { whereRulesPart, whereSolutionsPart } from '../replay/parting.js';
import { type RunSettings, runSetup } from '../replay/setup.js';
import { type Landmark, Timeline } from '../replay/timeline.js';

/** The one or two runs of a choice, and what is worth jumping to in them. */
export interface Show extends Difference {
  readonly choice: Choice;
  readonly timelines: readonly Timeline[];
  readonly parting: Landmark | null;
}

export function failuresOf({ timelines }: Show): Landmark[] {
  return timelines.flatMap((timeline) => timeline.failure() ?? []).sort((a, b) => a.tick - b.tick);
}

/** The chosen molecules go to the same inputs in another solution of the level, where those may have other indices. */
function inputsFor(design: Design, first: Design, { inputs = [] }: RunSettings): RunSettings['inputs'] {
  if (design.level !== first.level) return [];
  const indexOf = (building: number): number =>
    design.buildings.findIndex(({ x, y }) => x === first.buildings[building].x && y === first.buildings[building].y);
  return inputs.map(([building, molecules]) => [indexOf(building), molecules]);
}

export function stageShow(settings: RunSettings, designs: readonly Design[], choice: Choice): Show {
  const { solution, versus } = choice;
  const design = designs[solution];
  const timeline = (shown: Design, rules: RunSettings['rules']): Timeline =>
    new Timeline(shown, runSetup(shown, { ...settings, rules, inputs: inputsFor(shown, designs[0], settings) }));
  const timelines =
    versus === 'rules' ? [timeline(design, 'current'), timeline(design, 'legacy')] : [timeline(design, choice.rules)];
  if (typeof versus === 'number') {
    // Once the rules have been chosen by hand, they hold for both.
    const chosen = choice.rules !== runSetup(design, settings).rules;
    timelines.push(timeline(designs[versus], chosen ? choice.rules : settings.rules));
  }
  const findParting = versus === 'rules' ? whereRulesPart : whereSolutionsPart;
  return {
    choice,
    timelines,
    ...(typeof versus === 'number' ? differenceOf(design, designs[versus]) : NO_DIFFERENCE),
    parting: timelines.length > 1 ? findParting(timelines[0], timelines[1]) : null,
  };
}

/** The work that makes seeking quick, in small pieces. Towards its end it yields the ticks of the first run's outputs. */
export function* scouting({ timelines }: Show): Generator<number | null> {
  while (timelines.map((timeline) => timeline.scout()).includes(false)) yield null;
  yield* timelines[0].outputTicks();
}
