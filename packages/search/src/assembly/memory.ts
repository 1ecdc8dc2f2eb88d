// What the assembler has learnt of one reactor, as plain data, and the jobs that follow from it.
import * as v from 'valibot';
import { AMOUNT, COUNT } from '../core/schemas.js';
import { ASSEMBLY_LESSON, type AssemblyAttempt, type AssemblyLesson } from './attempt.js';
import { ATTEMPTS, TIME_SHARES } from './tuning.js';

export const ASSEMBLER_MEMORY = v.object({
  /** Each schedule that it can take, and its jobs so far. */
  schedules: v.array(v.object({ index: COUNT, jobs: COUNT })),
  /** The cheapest assemblies, cheapest first. */
  leads: ASSEMBLY_LESSON,
  /** The least cost of one that has been routed, and the fewest symbols of such a program. */
  routedCost: v.nullable(AMOUNT),
  symbols: v.nullable(COUNT),
  /** The evaluations that it has been given, those under way included. */
  given: AMOUNT,
});
type AssemblerMemory = v.InferOutput<typeof ASSEMBLER_MEMORY>;

export interface SizedAssembly extends AssemblyAttempt {
  /** Whether no program is known yet. */
  readonly isFirst: boolean;
  /** The evaluations that it is expected to take, and the most that it may. */
  readonly size: number;
  readonly most: number;
}

export function assemblerFor(schedules: readonly number[]): AssemblerMemory {
  const untried = schedules.map((index) => ({ index, jobs: 0 }));
  return { schedules: untried, leads: [], routedCost: null, symbols: null, given: 0 };
}

/** Its share of the reactor's time, beside the planner. `fewest` are the symbols of the shortest other program. */
export function shareOf({ schedules, leads, symbols }: AssemblerMemory, fewest: number): number {
  if (schedules.length === 0) return 0;
  const least = Math.min(fewest, symbols ?? Infinity);
  const [short, long] = TIME_SHARES.symbols;
  if (least < Infinity) return TIME_SHARES.hopeful * Math.max(0, Math.min(1, (least - short) / (long - short)));
  return (leads.at(0)?.cost ?? Infinity) < ATTEMPTS.hopeless ? TIME_SHARES.hopeful : TIME_SHARES.doubtful;
}

export function nextAssembly(memory: AssemblerMemory, fewest: number, evaluations: number): SizedAssembly {
  const { schedules, leads, routedCost, symbols } = memory;
  const leadsOf = (index: number): AssemblyLesson => leads.filter(({ schedule }) => schedule === index);
  const dueOf = ({ index, jobs }: AssemblerMemory['schedules'][number]): number =>
    (jobs + 1) * (leadsOf(index).at(0)?.cost ?? (jobs === 0 ? 0 : 2 * ATTEMPTS.hopeless)) ** TIME_SHARES.greed;
  const schedule = schedules.reduce((best, other) => (dueOf(other) < dueOf(best) ? other : best));
  const size = Math.min(evaluations, ATTEMPTS.size);
  schedule.jobs++;
  memory.given += size;
  return {
    schedule: schedule.index,
    leads: leadsOf(schedule.index).map(({ features }) => features),
    takenUp: leadsOf(schedule.index).slice(0, ATTEMPTS.takenUp),
    haste: 0,
    priceLimit: routedCost === null ? ATTEMPTS.hopeless : ATTEMPTS.slack * routedCost,
    isFirst: fewest === Infinity && symbols === null,
    size,
    most: Math.min(evaluations, ATTEMPTS.overrun * size),
  };
}

/** `symbols` are those of the job's shortest program. */
export function learnAssemblies(
  memory: AssemblerMemory,
  { size }: SizedAssembly,
  lesson: AssemblyLesson,
  symbols: number | null,
  evaluations: number,
): void {
  memory.given = Math.max(0, memory.given + evaluations - size);
  if (symbols !== null) memory.symbols = Math.min(memory.symbols ?? Infinity, symbols);
  for (const { cost, isRouted } of symbols === null ? [] : lesson)
    if (isRouted) memory.routedCost = Math.min(memory.routedCost ?? Infinity, cost);
  const all = [...lesson, ...memory.leads];
  const keyOf = ({ schedule, features }: AssemblyLesson[number]): string => JSON.stringify([schedule, features]);
  const distinct = all.filter((lead, rank) => all.findIndex((other) => keyOf(other) === keyOf(lead)) === rank);
  distinct.sort((a, b) => a.cost - b.cost);
  memory.leads = memory.schedules.flatMap(({ index }) =>
    distinct.filter(({ schedule }) => schedule === index).slice(0, ATTEMPTS.keptLeads),
  );
  memory.leads.sort((a, b) => a.cost - b.cost);
}
