import { type Level, MAX_CYCLES, type RulesName } from '@waldo/sim';
import { parseDesign } from '@waldo/sim/model';
import type { Find } from '../core/finds.js';
import { loaded } from '../core/jobs.js';
import type { BestFind } from '../core/metric.js';
import type { Goal } from '../core/options.js';
import type { Outcome } from '../planner/attempt.js';
import { POLISHING } from '../planner/tuning.js';
import { polish } from './campaign.js';

/** A job of the optimizer's on one solution. */
export interface Polishing {
  readonly kind: 'polishing';
  readonly text: string;
  readonly goal: Goal;
  readonly metric?: string;
  readonly rules: RulesName;
  readonly maxSymbols?: number;
  readonly seed: string;
  readonly evaluations: number;
  readonly seconds?: number;
}

export async function polishFind(level: Level, { text, evaluations, ...aims }: Polishing): Promise<Outcome> {
  const design = loaded(parseDesign(text, level));
  const cycles = design.solution.claimed?.cycles ?? 0;
  const isResearch = level.kind === 'research';
  const redesigns = aims.goal === 'cycles';
  const { research, production } = POLISHING.prices[redesigns ? 'redesign' : 'edit'];
  const price = Math.max(isResearch ? research : production, redesigns ? 0 : cycles / POLISHING.typicalCycles);
  const finds = await polish(design, { ...aims, evals: Math.ceil(evaluations / price), precognition: false });
  return { finds, reach: null, evaluations };
}

/** A planned solution and what polishing has made of it. */
interface Line {
  best: Find;
  /** The jobs that it has been given, and those since the last that improved it. */
  jobs: number;
  barren: number;
}

/** Chooses what to polish. The shortest plan does not always polish best, so each plan gets its chance. */
export class Polisher {
  private readonly lines: Line[] = [];
  private readonly underWay = new Map<Polishing, Line>();
  /** The evaluations that it has been given. */
  private given = 0;

  constructor(
    private readonly goal: 'cycles' | 'symbols',
    /** The evaluations that it gets for each that planning gets, once there is a solution. */
    private readonly ratio: number,
    private readonly rules: RulesName,
    private readonly maxSymbols?: number,
    /** With this it goes by a formula, and not by the goal. */
    private readonly byMetric?: BestFind,
  ) {}

  isDue(planned: number): boolean {
    return this.lines.length > 0 && this.given <= this.ratio * planned;
  }

  adopt(finds: readonly Find[]): void {
    const best = finds.filter(({ flags }) => !flags.precognitive).sort((a, b) => this.costOf(a) - this.costOf(b))[0];
    if (best !== undefined) this.lines.push({ best, jobs: 0, barren: 0 });
  }

  next(seed: string, evaluations: number): Polishing {
    const shrinkage = POLISHING.typicalShrinkage[this.goal];
    const prospects = ({ best, jobs, barren }: Line): number =>
      this.costOf(best) *
      (jobs === 0 ? shrinkage : 1 + POLISHING.disappointment * Math.log2(1 + barren)) ** Math.sign(this.costOf(best));
    const line = this.lines.reduce((best, other) => (prospects(other) < prospects(best) ? other : best));
    line.jobs++;
    line.barren++;
    const polishing: Polishing = {
      kind: 'polishing',
      text: line.best.text,
      goal: this.goal,
      metric: this.byMetric?.metric.text,
      rules: this.rules,
      maxSymbols: this.maxSymbols,
      seed,
      evaluations: Math.ceil(Math.min(evaluations, POLISHING.jobSize[this.goal] * Math.sqrt(line.jobs))),
    };
    this.underWay.set(polishing, line);
    this.given += polishing.evaluations;
    return polishing;
  }

  learn(polishing: Polishing, { finds }: Outcome): void {
    const line = this.underWay.get(polishing);
    this.underWay.delete(polishing);
    for (const find of finds) {
      if (line === undefined || find.flags.precognitive || find.flags.bugged) continue;
      if (this.costOf(find) < this.costOf(line.best)) line.barren = 0;
      if (this.costOf(find) <= this.costOf(line.best)) line.best = find;
    }
  }

  /** No speed makes up for a symbol over the limit. */
  private costOf(find: Find): number {
    const { score } = find;
    const excess = Math.max(0, score.symbols - (this.maxSymbols ?? Infinity));
    if (this.byMetric) return excess > 0 ? excess * Number.MAX_SAFE_INTEGER : this.byMetric.valueFor(find);
    return this.goal === 'cycles' ? score.cycles + excess * MAX_CYCLES : score.symbols;
  }
}
