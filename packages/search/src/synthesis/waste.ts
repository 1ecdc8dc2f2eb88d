import type { Level } from '@waldo/sim';
import { REACTOR_COLUMNS } from '@waldo/sim/model';
import { type Graph, spareBondsOf, union, withBondChanged } from '../chemistry/graph.js';
import { unmatched } from '../chemistry/nuclear.js';
import { moleculesIn, Reactions } from '../chemistry/reactions.js';
import { Catalogue } from '../chemistry/species.js';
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

/** The easiest reaction of fixed inputs whose waste can be kept in the reactor as one chain, or null. */
function wasteRecipe({ supplies, targets }: ReactorJob): Recipe | null {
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
    for (const draws of rounds > REACTOR_COLUMNS ? [] : alphas.flatMap((alpha) => betas.map((beta) => [alpha, beta]))) {
      const inputs = draws.flatMap((count, zone) =>
        count > 0 ? { species: catalogue.of(kinds[zone][0].molecule), count } : [],
      );
      const [have, need] = [inputs, products].map((side) => moleculesIn(side).flatMap(({ graph }) => graph.elements));
      const [surplus, lacking] = unmatched(have, need);
      if (lacking.length > 0 || surplus.length === 0 || surplus.length > WASTE_CHAINS.mostAtoms) continue;
      const analysis = reactions.analyse({ inputs, products, wastes: true, estimate: 0 });
      const waste = analysis && joined(analysis.waste.map(({ graph }) => graph));
      if (analysis === null || waste === null || analysis.work >= (best?.work ?? Infinity)) continue;
      const made = [
        ...wanted.map(({ zone, species }) => ({ zone, graph: species.graph })),
        { zone: STORED, graph: waste },
      ];
      const round = [...draws, ...products.map(({ count }) => count), 1];
      best = {
        recipe: { products: made.map((each) => ({ ...each, steady: false })), reactions: [round], rounds },
        work: analysis.work,
      };
    }
  }
  return best?.recipe ?? null;
}

/** A research level needs a recipe only where no reaction uses up its inputs. */
export function recipeFor(level: Level): Recipe | null {
  const job = reactorJobOf(level);
  return schedulesFor(new Task(job)).length > 0 ? null : wasteRecipe(job);
}
