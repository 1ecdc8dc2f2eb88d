import type { Level } from '@waldo/sim';
import { Op } from '@waldo/sim/engine';
import { HEAVIEST_FUSION, REACTOR_COLUMNS } from '@waldo/sim/model';
import { bondLimit, type Graph, spareBondsOf, union, withBondChanged } from '../chemistry/graph.js';
import { nuclearWork, protons, transmutation, unmatched } from '../chemistry/nuclear.js';
import { moleculesIn, Reactions } from '../chemistry/reactions.js';
import { Catalogue } from '../chemistry/species.js';
import { WORK } from '../chemistry/work.js';
import { contentsOf, type ReactorJob, reactorJobOf } from '../reactor/sub-level.js';
import { type Recipe, STORED, Task } from '../reactor/task.js';
import { schedulesFor } from './schedules.js';
import { WASTE_CHAINS } from './tuning.js';

/** The fragments bonded into one molecule that can still be a link of a chain, or null. */
function joined(fragments: readonly Graph[]): Graph | null {
  let whole = fragments[0];
  for (const fragment of fragments.slice(1)) {
    const [a, b] = [whole, fragment]
      .map(spareBondsOf)
      .map((spares) => (Math.max(...spares) > 0 ? spares.lastIndexOf(Math.max(...spares)) : -1));
    if (a < 0 || b < 0) return null;
    whole = withBondChanged(union([whole, fragment]), a, whole.elements.length + b, 1);
  }
  return spareBondsOf(whole).reduce((total, spare) => total + spare) >= 2 ? whole : null;
}

interface Waste {
  readonly graph: Graph;
  /** That of the reaction which leaves it. */
  readonly work: number;
}

/** What fusing and splitting leave, as one atom. Null unless all rounds' fit in one atom, or can be bonded in a row. */
function nuclearWaste(
  have: readonly number[],
  need: readonly number[],
  rounds: number,
  { tools, allowed }: Task,
): Waste | null {
  const element = protons(have) - protons(need);
  if (element <= 0 || element > HEAVIEST_FUSION) return null;
  const fuses = tools.fuser && element * (rounds - 1) <= HEAVIEST_FUSION;
  const bonds = allowed[Op.BondPlus] && bondLimit(element) >= 2 && rounds <= REACTOR_COLUMNS;
  const steps = fuses || bonds ? transmutation(have, [...need, element], tools) : null;
  const work = steps && nuclearWork(steps) + (have.length + need.length) * WORK.reorder;
  return work === null ? null : { graph: { elements: [element], bonds: [] }, work };
}

/** The easiest reaction of fixed inputs whose waste can be kept in the reactor, as one chain or one atom. Null if there is none. */
function wasteRecipe({ supplies, targets }: ReactorJob, task: Task, mostWork: number): Recipe | null {
  const catalogue = new Catalogue();
  const reactions = new Reactions(catalogue, [], [], [], { fuser: false, splitter: false }, true, { evaluations: 0 });
  const kinds = supplies.map((supply) => (supply === null ? [] : contentsOf(supply)));
  const wanted = targets.flatMap((target, zone) =>
    target === null || target === 'anything'
      ? []
      : { zone, species: catalogue.of(target.molecule), quota: target.count },
  );
  const [alphas, betas] = kinds.map(({ length }) => [
    ...new Array(length === 1 ? WASTE_CHAINS.mostDraws + 1 : 1).keys(),
  ]);
  let best: { recipe: Recipe; work: number } | null = null;
  for (let batch = 1; batch <= WASTE_CHAINS.mostProducts; batch++) {
    const rounds = Math.max(2, ...wanted.map(({ quota }) => Math.ceil(quota / batch)));
    const products = wanted.map(({ species }) => ({ species, count: batch }));
    for (const draws of betas.flatMap((beta) => alphas.map((alpha) => [alpha, beta]))) {
      const inputs = draws.flatMap((count, zone) =>
        count > 0 ? { species: catalogue.of(kinds[zone][0].molecule), count } : [],
      );
      const [have, need] = [inputs, products].map((side) => moleculesIn(side).flatMap(({ graph }) => graph.elements));
      const [surplus, lacking] = unmatched(have, need);
      const isChain =
        lacking.length === 0 &&
        surplus.length > 0 &&
        surplus.length <= WASTE_CHAINS.mostAtoms &&
        rounds <= REACTOR_COLUMNS;
      const analysis = isChain ? reactions.analyse({ inputs, products, wastes: true, estimate: 0 }) : null;
      const link = analysis && joined(analysis.waste.map(({ graph }) => graph));
      const waste = link ? { graph: link, work: analysis.work } : nuclearWaste(have, need, rounds, task);
      if (waste === null || waste.work >= (best?.work ?? mostWork)) continue;
      const made = [
        ...wanted.map(({ zone, species }) => ({ zone, graph: species.graph })),
        { zone: STORED, graph: waste.graph },
      ];
      const round = [...draws, ...products.map(({ count }) => count), 1];
      best = {
        recipe: { products: made.map((each) => ({ ...each, steady: false })), reactions: [round], rounds },
        work: waste.work,
      };
    }
  }
  return best?.recipe ?? null;
}

/** A research level needs a recipe only where no reaction uses up its inputs, or none but a far longer one. */
export function recipeFor(level: Level): Recipe | null {
  const job = reactorJobOf(level);
  const task = new Task(job);
  const work = schedulesFor(task).at(0)?.work ?? Infinity;
  return work < WASTE_CHAINS.longWork ? null : wasteRecipe(job, task, WASTE_CHAINS.workShare * work);
}
