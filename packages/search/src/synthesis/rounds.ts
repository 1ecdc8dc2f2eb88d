// Balances reactions: how many molecules to take from each input, and how many products they make.
import { nuclearWork, protons, transmutation, unmatched } from '../chemistry/nuclear.js';
import { WORK } from '../chemistry/work.js';
import type { Delivery, Round, Task } from '../reactor/task.js';
import { ROUNDS } from './tuning.js';

export function elementsOf(deliveries: readonly Delivery[]): number[] {
  return deliveries.flat().flatMap(({ pose }) => pose.shape.graph.elements);
}

/** The protons in the first 0, 1, 2, … deliveries. */
function runningProtons(deliveries: readonly Delivery[]): number[] {
  const totals = [0];
  for (const [index, delivery] of deliveries.entries()) totals.push(totals[index] + protons(elementsOf([delivery])));
  return totals;
}

interface BalancedRound {
  readonly round: Round;
  readonly work: number;
}

/** The easiest balanced reactions that use the first few of these deliveries, easiest first. */
export function balance(
  task: Task,
  upcoming: readonly (readonly Delivery[])[],
  wanted: (round: Round) => boolean,
  /** How many reactions that fail to balance, or take too much work, may be looked at. */
  mostMisses: number,
): BalancedRound[] {
  const [psi, omega] = [0, 1].map((zone) => task.products[zone]?.graph.elements ?? []);
  const [alphaProtons, betaProtons] = upcoming.map(runningProtons);
  const found: BalancedRound[] = [];
  let easiest = Infinity;
  let patience = mostMisses;
  for (let sent = 1; sent <= ROUNDS.mostAtoms && patience > 0; sent++) {
    for (let toPsi = 0; toPsi <= sent; toPsi++) {
      const toOmega = sent - toPsi;
      const size = toPsi * psi.length + toOmega * omega.length;
      if ((toPsi > 0 && psi.length === 0) || (toOmega > 0 && omega.length === 0)) continue;
      const handling = size * WORK.reorder + sent * (WORK.deliver + WORK.output);
      if (size > ROUNDS.mostAtoms || handling > easiest * ROUNDS.worstAlternative) continue;
      const total = toPsi * protons(psi) + toOmega * protons(omega);
      for (let alpha = 0; alphaProtons[alpha] <= total; alpha++) {
        // Element 0 weighs nothing, so several counts can give one total.
        const rest = total - alphaProtons[alpha];
        for (let beta = betaProtons.indexOf(rest); betaProtons[beta] === rest; beta++) {
          const round: Round = [alpha, beta, toPsi, toOmega];
          const moving = handling + (alpha + beta) * WORK.input;
          if (moving > easiest * ROUNDS.worstAlternative || !wanted(round) || patience <= 0) continue;
          const have = elementsOf([...upcoming[0].slice(0, alpha), ...upcoming[1].slice(0, beta)]);
          const need = [...Array(toPsi).fill(psi), ...Array(toOmega).fill(omega)].flat();
          const steps = have.length > ROUNDS.mostAtoms ? null : transmutation(have, need, task.tools);
          const work = steps === null ? Infinity : moving + nuclearWork(steps);
          if (steps === null || work > easiest * ROUNDS.worstAlternative) {
            patience -= task.tools.fuser && task.tools.splitter ? ROUNDS.nuclearMiss : 1;
            continue;
          }
          found.push({ round, work });
          easiest = Math.min(easiest, work);
        }
      }
    }
  }
  return found.filter(({ work }) => work <= easiest * ROUNDS.worstAlternative).sort((a, b) => a.work - b.work);
}

/** A reaction that need not use up its atoms. */
export interface LooseRound {
  /** The molecules of the fixed input that it takes. */
  readonly draws: number;
  readonly sent: readonly number[];
  readonly left: readonly number[];
}

/** The reaction that makes a product of these atoms with the fewest molecules of a fixed input, and leaves least. */
export function roundWithLeftovers(task: Task, have: readonly number[], fixed: readonly number[]): LooseRound | null {
  const [psi, omega] = [0, 1].map((zone) => task.products[zone]?.graph.elements ?? []);
  const foreign = (atoms: readonly number[]): number => atoms.filter((atom) => !fixed.includes(atom)).length;
  let fallback: LooseRound | null = null;
  for (let draws = 0; draws <= (fixed.length && ROUNDS.mostDrawsWithLeftovers); draws++) {
    const atoms = [...have, ...Array(draws).fill(fixed).flat()];
    let best: LooseRound | null = null;
    for (let toPsi = 0; toPsi <= (psi.length && atoms.length / psi.length); toPsi++) {
      for (let toOmega = toPsi > 0 ? 0 : 1; toOmega <= (omega.length && atoms.length / omega.length); toOmega++) {
        const [left, lacking] = unmatched(atoms, [...Array(toPsi).fill(psi), ...Array(toOmega).fill(omega)].flat());
        if (lacking.length === 0 && left.length < (best?.left ?? atoms).length)
          best = { draws, sent: [toPsi, toOmega], left };
      }
    }
    if (best === null) continue;
    // It is best to leave only a part of the last molecule that was drawn.
    if (best.left.length < Math.max(1, fixed.length) && unmatched(best.left, fixed)[0].length === 0) return best;
    if (foreign(best.left) < foreign(fallback?.left ?? have)) fallback = best;
  }
  return fallback;
}
