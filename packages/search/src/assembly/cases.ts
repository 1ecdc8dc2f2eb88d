// Until a Sense tells them apart, the kinds of a random input are all put through the same steps. A *case* is the reactor as
// it is for one of them. Cases can still fare differently: a grab finds nothing, or a bond cannot form.
import { groupedBy } from '../core/hash.js';
import type { Rng } from '../core/rng.js';
import { Area } from '../reactor/area.js';
import { Assembly } from './assembly.js';
import { redone, replay } from './repeats.js';
import { mergedSteps, type Step } from './steps.js';

export type Case = Pick<Assembly, 'premises' | 'floor' | 'counts'>;

export function casesOf(assembly: Assembly): Case[] {
  const { premises, floor, counts, others } = assembly;
  return [{ premises, floor, counts }, ...others];
}

/** The assembly with these cases in place of its own. Steps are planned for the first. */
export function withCases(assembly: Assembly, [{ premises, floor, counts }, ...others]: readonly Case[]): Assembly {
  return Object.assign(new Assembly(premises, assembly), { floor, counts, others });
}

/** The same assembly, with steps to be planned for another of its cases. */
export function turnedTo(assembly: Assembly, { premises }: Case): Assembly {
  if (premises === assembly.premises) return assembly;
  const isLater = (each: Case): number => Number(each.premises !== premises);
  return withCases(
    assembly,
    casesOf(assembly).sort((a, b) => isLater(a) - isLater(b)),
  );
}

/** Where the molecule is grabbed decides what is grabbed in the other cases. This keeps the cells of one such choice. */
function withOneGrip(step: Step, others: readonly Case[], rng: Rng): Step {
  if (step.kind !== 'carry' || step.hauls.length === 0) return step;
  const choices = groupedBy(
    step.hauls[0].from.cells.filter((cell) => step.grips.has(cell)),
    (cell) => String(others.map(({ floor }) => floor.pieceAt(cell)?.hash)),
  );
  return { ...step, grips: Area.of(rng.pick([...choices.values()])) };
}

/**
 * `moved` has added steps to `before`, for its first case only. This returns it with those steps done in the other cases
 * too, or null if they fail in one.
 */
export function inEveryCase(moved: Assembly, before: Assembly, rng: Rng): Assembly | null {
  if (moved.others.length === 0) return moved;
  const assembly = Object.assign(moved.copy(), { steps: before.steps, others: before.others });
  for (const planned of moved.stepsSince(before.steps)) {
    let step = withOneGrip(planned, assembly.others, rng);
    const others: Case[] = [];
    for (const other of assembly.others) {
      const run = withCases(assembly, [other]);
      const again = replay(run, [step], true);
      if (again === null) return null;
      step = mergedSteps(step, again[0]);
      [assembly.past, assembly.landings, assembly.order] = [run.past, run.landings, run.order];
      others.push(...casesOf(run));
    }
    assembly.add(step);
    assembly.others = others;
  }
  return assembly;
}

/** The assembly with a step of another one added. It is charged as in the case in which it costs most. */
export function redoneInEveryCase(before: Assembly, step: Step, rng: Rng): Assembly | null {
  const [dearest] = casesOf(before)
    .map((each) => turnedTo(before, each))
    .map((start) => ({ start, moved: redone(start, step) }))
    .sort((a, b) => (b.moved?.cost ?? 0) - (a.moved?.cost ?? 0));
  return dearest.moved && inEveryCase(dearest.moved, dearest.start, rng);
}
