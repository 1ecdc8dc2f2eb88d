// One job of the assembler: beams for cheap assemblies, and in between tries at routing the most promising.
import type { Feature } from '@waldo/sim';
import { fromCell, Op } from '@waldo/sim/engine';
import * as v from 'valibot';
import type { Budget } from '../core/budget.js';
import type { Rng } from '../core/rng.js';
import { AMOUNT, COUNT, FEATURE } from '../core/schemas.js';
import type { Layout } from '../reactor/features.js';
import type { ReactorProgram } from '../reactor/sub-level.js';
import type { Laboratory } from '../synthesis/laboratory.js';
import type { Edge } from '../synthesis/state-graph.js';
import { type Assembly, blankLayout } from './assembly.js';
import { courseOf } from './beam.js';
import { programOf } from './program.js';
import { restored, SAVED_STEP, saved } from './saved-steps.js';
import { AssemblySearch } from './search.js';
import { ATTEMPTS } from './tuning.js';

export interface AssemblyAttempt {
  /** An index into the task's `schedulesFor`. */
  readonly schedule: number;
  /** The features of the cheapest assemblies so far. */
  readonly leads: readonly (readonly Feature[])[];
  /** The earlier assemblies that it is to go on with. */
  readonly takenUp?: AssemblyLesson;
  /** What a tick is worth, in symbols. */
  readonly haste: number;
  /** False where each pass of a loop would get a track of its own anyway. */
  readonly mayLoop?: boolean;
  /** Only assemblies with a lower price are routed. */
  readonly priceLimit: number;
}

/** The best assemblies of a job. The cost of one that is not routed includes its handicap. */
export const ASSEMBLY_LESSON = v.array(
  v.object({
    schedule: COUNT,
    cost: AMOUNT,
    features: v.array(FEATURE),
    isRouted: v.boolean(),
    /** See `Course`. The conflicts are those that each try at routing it has left. */
    course: v.optional(
      v.object({ isSensedAtOnce: v.boolean(), routines: v.array(v.array(SAVED_STEP)), conflicts: v.array(COUNT) }),
    ),
  }),
);
export type AssemblyLesson = v.InferOutput<typeof ASSEMBLY_LESSON>;

/** With no sensor, the kinds all get the same steps. So they have to take the same inputs, and leave the same stock. */
function needSensor(edges: readonly Edge[]): boolean {
  const differ = (edge: Edge, other: Edge): boolean =>
    edge.to !== other.to || edge.deliveries.some(({ length }, zone) => length !== other.deliveries[zone].length);
  return edges.some((edge) => edges.some((other) => other.from === edge.from && differ(edge, other)));
}

/** The schedules whose state graphs are small enough, and need no sensor that the reactor lacks. */
export function assemblable({ task, schedules }: Laboratory): number[] {
  return schedules.flatMap(({ graph }, index) => {
    const edges = graph.allEdges();
    return edges !== null && (task.allowed[Op.Sense] || !needSensor(edges)) ? index : [];
  });
}

/** Tries to make a working program of an assembly. It returns 0 if it has, and else how far it fell short, in conflicts. */
export type Realizer = (assembly: Assembly) => number;

/** Realizes assemblies with the router. `accept` is given each program with its assembly, and says whether it works. */
export function routing(
  accept: (program: ReactorProgram, assembly: Assembly) => boolean,
  budget: Budget,
  rng: Rng,
): Realizer {
  return (assembly) => {
    const program = programOf(assembly, budget, rng);
    return typeof program === 'number' ? program : accept(program, assembly) ? 0 : Infinity;
  };
}

export function attemptAssembly(
  { schedule, leads, takenUp = [], haste, mayLoop = true, priceLimit }: AssemblyAttempt,
  laboratory: Laboratory,
  realize: Realizer,
  budget: Budget,
  rng: Rng,
): AssemblyLesson {
  // A checkpoint may have been written for a build that lists other schedules, or been edited.
  const edges = laboratory.schedules.at(schedule)?.graph.allEdges();
  if (!edges) {
    budget.evaluations += ATTEMPTS.beamsFirst;
    return [];
  }
  const withFeature = (layout: Layout, { kind, ...cell }: Feature): Layout =>
    layout.tryWith({ kind, cell: fromCell(cell) }) ?? layout;
  const layoutOf = (features: readonly Feature[]): Layout =>
    features.reduceRight(withFeature, blankLayout(laboratory.task));
  const search = new AssemblySearch(laboratory, edges, haste, mayLoop, leads.map(layoutOf), budget, rng);
  for (const { features, course } of rng.chance(ATTEMPTS.takingUpShare) ? takenUp : []) {
    if (course === undefined) continue;
    const routines = course.routines.map((steps) => steps.map(restored));
    search.takeUp({ ...course, layout: layoutOf(features), routines }, course.conflicts);
  }
  const earlier = [...search.finished];
  const routed = new Set<Assembly>();
  const promiseOf = (assembly: Assembly): number => assembly.cost + search.handicapOf(assembly);
  let [realizing, limit] = [0, priceLimit];
  while (!budget.isSpent) {
    const best = search.finished
      .map(({ assembly }) => assembly)
      .find((assembly) => assembly.price < limit && !routed.has(assembly) && promiseOf(assembly) < ATTEMPTS.hopeless);
    // The dearer the best is, the more of the time goes to finding a better one first.
    const room = best === undefined ? 0 : ATTEMPTS.hopeless - promiseOf(best);
    const share = ATTEMPTS.routingShare * Math.min(1, room / (ATTEMPTS.hopeless - ATTEMPTS.easy));
    if (best === undefined || realizing >= share * (budget.evaluations - ATTEMPTS.beamsFirst)) {
      search.next();
      continue;
    }
    const before = budget.evaluations;
    const conflicts = realize(best);
    realizing += budget.evaluations - before;
    if (conflicts > 0) {
      search.noteFailure(best, conflicts);
      continue;
    }
    routed.add(best);
    limit = Math.min(limit, ATTEMPTS.slack * best.price);
  }
  return search.finished
    .filter((each, rank) => rank < ATTEMPTS.keptLeads || routed.has(each.assembly) || earlier.includes(each))
    .map(({ assembly }) => {
      const { layout, isSensedAtOnce, routines } = courseOf(assembly);
      return {
        schedule,
        cost: routed.has(assembly) ? assembly.cost : promiseOf(assembly),
        features: layout.toFeatures(),
        isRouted: routed.has(assembly),
        course: {
          isSensedAtOnce,
          routines: routines.map((steps) => steps.map(saved)),
          conflicts: search.failuresOf(assembly),
        },
      };
    });
}
