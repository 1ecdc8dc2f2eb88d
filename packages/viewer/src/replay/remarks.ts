// What a reader must know before trusting a run's verdict.

import { isRandomLevel, UNCONFIRMED_RULES } from '@waldo/sim';
import { bugsUsed, wrongScore } from '@waldo/sim/analysis';
import { buildingName, capitalised, counted, formulaOf, grouped, listed } from '@waldo/sim/text';
import type { Timeline } from './timeline.js';

export interface Remark {
  readonly kind: 'altered' | 'claim' | 'bugs' | 'boss';
  readonly text: string;
}

/** How the random inputs were made to differ from the level's own sequence. */
export function alterationsOf({ design, setup: { seed, inputs = [] } }: Timeline): string[] {
  const chosen = inputs.flatMap(([building, molecules]) => {
    const { spec } = design.buildings[building];
    if (spec.role !== 'input' || spec.supply.kind !== 'bag') return [];
    const { contents } = spec.supply;
    const formulas = molecules.map((index) => formulaOf(contents[index].molecule));
    return `${buildingName(design, building)} gives ${formulas.join(', ')} first (--inputs)`;
  });
  return seed !== undefined && isRandomLevel(design.level) ? [`the seed is ${seed} (--seed)`, ...chosen] : chosen;
}

export function remarksOn(timeline: Timeline): Remark[] {
  const { design, result } = timeline;
  const { reactors, symbols, solution } = design;
  const remarks: Remark[] = [];
  const alterations = alterationsOf(timeline);
  if (alterations.length > 0) remarks.push({ kind: 'altered', text: `Not the game's run: ${listed(alterations)}.` });
  const cycles = result?.outcome === 'complete' && alterations.length === 0 ? result.score.cycles : undefined;
  const claim = wrongScore(solution.claimed, { cycles, reactors, symbols });
  if (claim) remarks.push({ kind: 'claim', text: `${capitalised(claim)}.` });
  if (design.level.boss && result?.outcome === 'complete') {
    const dying = counted(result.score.cycles - timeline.lastTick, 'cycle');
    const text = `The last hit is in tick ${grouped(timeline.lastTick)}, and the score adds ${dying} while the boss dies.`;
    remarks.push({ kind: 'boss', text });
  }
  const bugs = result ? bugsUsed(result) : [];
  if (bugs.length > 0) remarks.push({ kind: 'bugs', text: `Uses ${listed(bugs)}.` });
  for (const rule of result?.unconfirmed ?? []) {
    remarks.push({ kind: 'claim', text: `Rests on an unconfirmed rule: ${UNCONFIRMED_RULES[rule]}.` });
  }
  return remarks;
}
