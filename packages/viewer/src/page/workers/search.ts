// Drives the optimizer or the planner in a worker, so that not even choosing jobs holds up the page.
import { type Find, type OptimizeProgress, optimize, type SolveReport, solve } from '@waldo/search/browser';
import { type Design, declaredFlags, type Flags } from '@waldo/sim';
import { rulesFor } from '@waldo/sim/analysis';
import { scoreMetric } from '@waldo/sim/metrics';
import { parseDesign } from '@waldo/sim/model';
import type { SearchNews, SearchOrder } from './messages.js';
import { portPool } from './port-pool.js';

/** Resolves when the search has ended by itself. */
export async function runSearch(
  own: Design,
  { search, sources, aims }: SearchOrder,
  ports: readonly MessagePort[],
  tell: (news: SearchNews) => void,
): Promise<void> {
  const { level } = own;
  const { metric: formula } = aims;
  const metricValue = (design: Design, flags: Flags): number | undefined => {
    const value = formula === undefined ? null : scoreMetric(design, formula, { rules: rulesFor(flags) });
    return value?.ok ? value.value : undefined;
  };
  const told = new Set<string>();
  const onFind = ({ score, flags, text }: Find): void => {
    if (told.has(text) || (flags.precognitive && !aims.precognition)) return;
    told.add(text);
    const design = parseDesign(text, level);
    const value = design.ok ? metricValue(design.value, flags) : undefined;
    const metric = formula === undefined || value === undefined ? undefined : { formula, value };
    tell({ kind: 'find', find: { score, flags, text, metric } });
  };
  const onProblem = (message: string): void => tell({ kind: 'problem', message });

  if (search === 'solve') {
    const onProgress = ({ frontier, best, evaluations, stage }: SolveReport): void => {
      for (const find of [frontier, best ?? []].flat()) onFind(find);
      tell({ kind: 'progress', evaluations, stage });
    };
    const report = await solve(level, { ...aims, pool: portPool(ports), onProgress });
    onProgress(report);
    if (report.impossible !== null) onProblem(`this level cannot be solved: ${report.impossible}`);
    if (report.declined !== null) onProblem(report.declined);
    return;
  }
  const value = metricValue(own, declaredFlags(own.solution));
  if (value !== undefined) tell({ kind: 'own-value', value });
  const subject = {
    level,
    sources: sources.flatMap((text, index) => {
      const design = parseDesign(text, level);
      return design.ok ? { design: design.value, path: `starting point ${index + 1}` } : [];
    }),
  };
  const onProgress = ({ candidates }: OptimizeProgress): void => tell({ kind: 'progress', evaluations: candidates });
  await optimize([subject], { ...aims, pool: portPool(ports), onFind, onProblem, onProgress });
}
