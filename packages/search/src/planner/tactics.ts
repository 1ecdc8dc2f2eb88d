import type { Level } from '@waldo/sim';
import { Op } from '@waldo/sim/engine';
import { writeMolecule } from '@waldo/sim/model';
import * as v from 'valibot';
import { greatestDivisor } from '../core/divisor.js';
import { AMOUNT, COUNT, MOLECULE } from '../core/schemas.js';
import { isOutput } from '../reactor/ops.js';
import { type ReactorJob, reactorJobOf } from '../reactor/sub-level.js';
import type { Recipe, Task } from '../reactor/task.js';
import { type ChainLink, linksOf } from '../synthesis/chains.js';
import { Laboratory } from '../synthesis/laboratory.js';
import type { Schedule } from '../synthesis/schedules.js';
import { FEWEST_COPIES } from '../synthesis/tuning.js';
import type { Division } from './progress.js';
import { CHAINS } from './tuning.js';

/** The choices that are made before a beam search starts. */
export const TACTIC = v.object({
  /** An index into the task's `schedulesFor`. */
  schedule: COUNT,
  /** See `Premises`. */
  parked: COUNT,
  parkedFirst: v.boolean(),
  flipFlops: v.boolean(),
  /** Whether the program may lean on the level's own random sequence. */
  foresees: v.boolean(),
  /** See `Division`. */
  stages: COUNT,
  link: v.nullable(MOLECULE),
  /** Its share of the effort, until results say more. */
  prior: AMOUNT,
});
export type Tactic = v.InferOutput<typeof TACTIC>;

type Helper = Pick<Tactic, 'parked' | 'parkedFirst' | 'prior'>;

/** The jobs that players give the second waldo. */
const HELPERS: readonly Helper[] = [
  { parked: Op.BondPlus, parkedFirst: false, prior: 1 },
  { parked: Op.None, parkedFirst: false, prior: 1 },
  { parked: Op.BondPlus, parkedFirst: true, prior: 0.8 },
  { parked: Op.Fuse, parkedFirst: false, prior: 0.6 },
  { parked: Op.BondMinus, parkedFirst: true, prior: 0.4 },
  { parked: Op.OutputPsi, parkedFirst: false, prior: 0.2 },
  { parked: Op.Split, parkedFirst: false, prior: 0.2 },
  { parked: Op.OutputOmega, parkedFirst: false, prior: 0.1 },
  { parked: Op.Swap, parkedFirst: false, prior: 0.1 },
];

/** None if the level's reactor has no reaction, or stores waste, which is left to the assembler. */
export function tacticsFor(
  level: Level,
  recipe: Recipe | null = null,
  laboratory = new Laboratory(level, recipe, false),
): Tactic[] {
  if (recipe?.rounds !== undefined) return [];
  const job = reactorJobOf(level);
  const { task } = laboratory;
  const sound = tacticsOn(job, task, laboratory.schedules);
  if (recipe !== null || !task.random || task.allowed[Op.Sense]) return sound;
  const { task: known, schedules } = new Laboratory(level, null, true);
  const foreseeing = tacticsOn(job, known, schedules).filter(({ parked, link }) => parked === Op.None && link === null);
  return [...sound, ...foreseeing.map((tactic) => ({ ...tactic, foresees: true }))];
}

function tacticsOn(job: ReactorJob, task: Task, schedules: readonly Schedule[]): Tactic[] {
  const [only, ...others] = job.targets.filter((target) => target !== null);
  const links = others.length > 0 || typeof only !== 'object' ? [] : linksOf(only.molecule, task.shapes);
  // A parked Output cannot wait for another reactor's pipe to clear.
  const drains = (zone: number): boolean => task.products.some((product) => product?.zone === zone && !product.steady);
  return schedules.flatMap((schedule, index, [easiest]) => {
    // A flip-flop counts, which seldom helps where the next molecule is a surprise.
    const flipFlopChoices = task.allowed[Op.FlipFlop] ? (task.random ? [false, true] : [true]) : [false];
    const isUseful = ({ parked }: Helper): boolean =>
      task.allowed[parked] && (!isOutput(parked) || drains(parked - Op.OutputPsi));
    const canChain = ({ parked }: Helper, stages: number): boolean =>
      links.some(({ copies, order }) => copies === stages && (order === 1 || parked === Op.BondPlus));
    const choices = flipFlopChoices.flatMap((flipFlops, choice) =>
      divisionsFor(task, schedule, links).map((division) => ({
        flipFlops: flipFlops && (division.link === null || !task.allowed[Op.Sense]),
        ...division,
        share: (division.link ? CHAINS.prior : 1) / (1 + choice),
      })),
    );
    return HELPERS.filter(isUseful).flatMap((helper) =>
      choices
        .filter(({ link, stages }) => link === null || canChain(helper, stages))
        .map(({ share, ...choice }) => ({
          foresees: false,
          ...helper,
          ...choice,
          schedule: index,
          prior: helper.prior * share * (easiest.work / schedule.work) ** 2,
        })),
    );
  });
}

/** A product that is a chain can be built link by link. */
function divisionsFor(
  { random }: Task,
  { rounds: [[alpha, beta, ...sent]] }: Schedule,
  links: readonly ChainLink[],
): Division[] {
  const most = greatestDivisor(alpha, beta);
  const atOnce = { stages: 1, link: null };
  if (random || most < FEWEST_COPIES || sent.every((count) => count !== 1)) return [atOnce];
  // The smallest link has the shortest loop.
  const [link] = links.filter(({ copies }) => most % copies === 0).sort((a, b) => b.copies - a.copies);
  return link === undefined ? [atOnce] : [{ stages: link.copies, link: writeMolecule(link.molecule) }, atOnce];
}
