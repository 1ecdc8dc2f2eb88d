// Finds loops, by running an assembly's last few steps again for as long as they make progress.
import { Op, opposite } from '@waldo/sim/engine';
import { canSense } from '@waldo/sim/model';
import type { Rng } from '../core/rng.js';
import { NO_AREA } from '../reactor/area.js';
import type { Layout } from '../reactor/features.js';
import { isInput } from '../reactor/ops.js';
import type { Placed } from '../reactor/placed.js';
import type { Floor } from '../synthesis/floor.js';
import type { Assembly } from './assembly.js';
import { floorBefore, withReset } from './resets.js';
import { type Carry, type CarryWay, type InnerLoop, leavesOf, mergedSteps, type Step } from './steps.js';
import { COSTS, LOOPS, RESETS } from './tuning.js';

/** Does the steps again, on whatever now lies in their cells. Returns them as they then were, or null on failure. */
export function replay(assembly: Assembly, steps: readonly Step[], mayMiss = false): Step[] | null {
  const done: Step[] = [];
  for (const step of steps) {
    const again = replayStep(assembly, step, mayMiss);
    assembly.premises.laboratory.evaluations += LOOPS.stepCost;
    if (again === null) return null;
    done.push(again);
  }
  return done;
}

function replayStep(assembly: Assembly, step: Step, mayMiss: boolean): Step | null {
  if (step.kind === 'command') return assembly.command(step.op) ? (assembly.steps?.step ?? null) : null;
  if (step.kind === 'carry') {
    const piece = assembly.floor.pieces.find(({ area }) => area.meets(step.grips));
    if (piece === undefined && mayMiss) return { ...step, hauls: [], misses: [assembly.floor] };
    const way = piece && { moves: step.moves, grips: step.grips.within(piece.area) };
    return piece && way && assembly.carry(piece, way) ? (assembly.steps?.step ?? null) : null;
  }
  let loop: InnerLoop | null = null;
  for (let pass = 0; pass < step.count; pass++) {
    const body = replay(assembly, loop?.body ?? step.body, mayMiss);
    if (body === null) return null;
    loop = withPass(loop, body, assembly.floor);
  }
  const { until, count } = step;
  const tells =
    until !== null && loop?.ends.every((end, pass) => assembly.senses(until, end, null) === (pass === count - 1));
  return loop && { ...loop, until: tells ? until : null };
}

function withPass(loop: InnerLoop | null, pass: readonly Step[], end: Floor): InnerLoop {
  const body = pass.map((step, index) => (loop === null ? step : mergedSteps(loop.body[index], step)));
  return { kind: 'loop', count: (loop?.count ?? 0) + 1, body, ends: [...(loop?.ends ?? []), end], until: null };
}

/** Has the sensor end the loop, if it can tell the last pass from the others. A spare sensor is placed for that. */
function withSense(loop: InnerLoop, assembly: Assembly): InnerLoop {
  const { layout, floor, premises } = assembly;
  if (!premises.task.allowed[Op.Sense] || loop.count < LOOPS.leastSensed) return loop;
  const earlier = loop.ends.slice(0, -1);
  const cells = layout.sensors.length > 0 ? layout.sensors : floor.pieces.flatMap((piece) => piece.cells);
  for (const cell of cells) {
    const until = floor.elementAt(cell);
    if (until < 0 || !canSense(until) || earlier.some((end) => end.elementAt(cell) === until)) continue;
    if (layout.sensors.length > 0 || assembly.adopt([{ kind: 'sensor', cell }])) return { ...loop, until };
  }
  return loop;
}

/** The flip-flops that count so many passes. */
export function flipFlopsFor(count: number): number {
  return 32 - Math.clz32(count - 1);
}

/** The assembly after the loop's last pass, but charged only for its first. Null if nothing can end the loop. */
function withLoop(first: Assembly, last: Assembly, before: Assembly['steps'], loop: InnerLoop): Assembly | null {
  const looped = last.copy();
  const step = withSense(loop, looped);
  if (step.until === null && !last.premises.task.allowed[Op.FlipFlop]) return null;
  const exit = step.until === null ? COSTS.flipFlop * flipFlopsFor(step.count) : 1;
  looped.steps = { step, earlier: before };
  [looped.cost, looped.grips, looped.inHand] = [first.cost + COSTS.loop + exit, first.grips, NO_AREA];
  return looped;
}

/** The assembly with a step of another one added, and charged as if it had been planned here. Null if it fails. */
export function redone(before: Assembly, step: Step): Assembly | null {
  if (step.kind !== 'loop') {
    const assembly = before.copy();
    const again = replayStep(assembly, step, true);
    if (again?.kind === 'carry' && again.hauls.length === 0) {
      assembly.add(again);
      assembly.cost += LOOPS.missedCarry + COSTS.step * again.moves.length;
    }
    return again && assembly;
  }
  const first = allRedone(before, step.body);
  const last = before.copy();
  const loop = first && replayStep(last, step, true);
  return first && loop?.kind === 'loop'
    ? withLoop(first, Object.assign(last, { layout: first.layout }), before.steps, { ...loop, until: null })
    : null;
}

export function allRedone(before: Assembly, steps: readonly Step[]): Assembly | null {
  before.premises.laboratory.evaluations += LOOPS.stepCost * steps.length;
  return steps.reduce<Assembly | null>((assembly, step) => assembly && redone(assembly, step), before);
}

/**
 * Goes on with a loop of which `start` has just done the first pass, whose steps are those after `before`. Returns the
 * assemblies after its last two passes that gained.
 */
function loopsFrom(
  start: Assembly,
  before: Assembly['steps'],
  body: readonly Step[],
  maySense = true,
  mayMiss = false,
): Assembly[] {
  const { premises } = start;
  const passes: [Assembly, InnerLoop][] = [];
  let [assembly, loop, workLeft] = [start, withPass(null, body, start.floor), premises.workLeft(start)];
  while (loop.count < LOOPS.mostPasses) {
    assembly = assembly.copy();
    const pass = replay(assembly, loop.body, mayMiss);
    const left = pass === null ? Infinity : premises.workLeft(assembly);
    if (pass === null || left >= workLeft) break;
    [loop, workLeft] = [withPass(loop, pass, assembly.floor), left];
    passes.push([assembly, loop]);
  }
  const loops = passes.slice(-2).flatMap(([end, counted]) => withLoop(start, end, before, counted) ?? []);
  const isSensed = loops.some(({ steps }) => steps?.step.kind === 'loop' && steps.step.until !== null);
  const isLong = loop.count >= (premises.task.allowed[Op.FlipFlop] ? LOOPS.leastVisiting : LOOPS.leastSensed);
  if (!maySense || isSensed || !isLong || !premises.task.allowed[Op.Sense]) return loops;
  return [...loops, ...loopsPastSensor(start, loop)];
}

/** An atom that grows on the fuser cannot lie on the sensor too. So each pass carries it one cell aside, and the next carries it back. */
function loopsPastSensor(first: Assembly, { body, ends }: InnerLoop): Assembly[] {
  const piece = first.floor.pieces.find((each) => !ends[1].pieces.includes(each));
  const step = (from: Placed, heading: number): CarryWay => ({
    moves: [{ rotation: Op.None, heading }],
    grips: from.area,
  });
  return [0, 1, 2, 3].flatMap((heading) => {
    const aside = first.copy();
    const moved = piece && aside.carry(piece, step(piece, heading));
    if (!moved || aside.steps === null) return [];
    const back: Step = { kind: 'carry', hauls: [], misses: [], ...step(moved, opposite(heading)) };
    const start = aside.copy();
    const pass = replay(start, [back, ...body, aside.steps.step]);
    return pass === null ? [] : loopsFrom(start, aside.steps, pass, false);
  });
}

/** A reset comes first in the loop if it would find nothing to grab in the first pass, and else last. */
function loopsWithReset(done: Assembly, before: Assembly['steps'], body: readonly Step[], rng: Rng): Assembly[] {
  const reset = withReset(done, body, rng);
  if (reset === null) return [];
  const carries = reset.stepsSince(done.steps) as Carry[];
  const first = floorBefore(body[0]);
  if (carries.some(({ grips }) => grips.meets(first.area)))
    return loopsFrom(reset, before, [...body, ...carries], false, true);
  const missed = carries.map((carry) => ({ ...carry, hauls: [], misses: [first] }));
  return loopsFrom(
    Object.assign(done.copy(), { cost: reset.cost, grips: reset.grips }),
    before,
    [...missed, ...body],
    false,
  );
}

/** The ways to go on from the assembly by a loop. `opening` is the assembly with which its edge began. */
export function repeatsOf(assembly: Assembly, opening: Assembly, rng: Rng): Assembly[] {
  const repeats: Assembly[] = [];
  const body: Step[] = [];
  // The inputs that one more pass would leave.
  const inputs = [0, 1].map((zone) => assembly.premises.edge.round[zone] - assembly.counts[zone]);
  let [shortest, carries] = [Infinity, 0];
  for (let list = assembly.steps; list !== null && body.length < LOOPS.longestBody; list = list.earlier) {
    body.unshift(list.step);
    for (const step of leavesOf([list.step])) {
      if (step.kind === 'carry') carries++;
      else if (isInput(step.op) && --inputs[step.op - Op.InputAlpha] < 0) return repeats;
    }
    // A body that is a shorter one several times over gains nothing.
    if (body.length % shortest === 0) continue;
    const loops = loopsFrom(assembly, list.earlier, body);
    if (loops.length > 1) shortest = Math.min(shortest, body.length);
    repeats.push(...loops);
    if (loops.length === 0 && carries > 0 && body.length >= RESETS.shortestBody && rng.chance(RESETS.share))
      repeats.push(...loopsWithReset(assembly, list.earlier, body, rng));
    // The steps before the loop often do what its first pass could.
    if (loops.length > 0 && list.earlier !== null && carries > 0)
      repeats.push(...loopsFromOpening(body, assembly.layout, opening));
  }
  return repeats;
}

/** The loops that run the steps from the edge's beginning, with these features. In its first pass, a carry may find nothing. */
export function loopsFromOpening(body: readonly Step[], { features }: Layout, opening: Assembly): Assembly[] {
  const start = opening.copy();
  if (!start.adopt(features.slice(start.layout.features.length))) return [];
  const first = allRedone(start, body);
  return first === null ? [] : loopsFrom(first, null, first.routine);
}
