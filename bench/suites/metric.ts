import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type OptimizeOptions, optimize } from '@waldo/search';
import { type Design, type Result, scoreMetric } from '@waldo/sim';
import { parseDesign } from '@waldo/sim/model';
import { type Archive, loadDesign } from '../archive.js';
import type { Figure, Findings, Suite } from '../suite.js';

const FORMULAS = ['cycles + 10 * waldopath', 'cycles * symbol_footprint', 'arrow_hits + 5 * symbols'];
const LEVELS = 10;
const EVALS = 100_000;

function must<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.problem.message);
  return result.value;
}

/** Everyday players' solutions, evenly spaced by name. */
function ordinary({ data, levels }: Archive): Design[] {
  const folder = join(data, 'ordinary');
  const designs = readdirSync(folder)
    .sort()
    .flatMap((name) => {
      const known = levels.find(({ file }) => basename(file, '.puzzle') === basename(name, '.txt'));
      return known ? loadDesign(join(folder, name), known.level) : [];
    })
    .filter(({ symbols }) => symbols > 0);
  return Array.from({ length: LEVELS }, (_, index) => designs[Math.floor((index * designs.length) / LEVELS)]);
}

/** The given solution and every find, those that were overtaken included. */
async function solutionsFrom(design: Design, options: OptimizeOptions): Promise<Design[]> {
  const { level } = design;
  const found = [design];
  await optimize([{ level, sources: [{ design, path: 'given' }] }], {
    ...options,
    onFind: ({ text }) => void found.push(must(parseDesign(text, level))),
  });
  return found;
}

function best(designs: readonly Design[], formula: string): number {
  return Math.min(...designs.map((design) => must(scoreMetric(design, formula))));
}

export const metric: Suite = {
  name: 'metric',
  summary: "Searching by a formula, against rescoring a plain search's finds, on ten everyday solutions",
  async run({ archive, evals }): Promise<Findings> {
    const designs = ordinary(archive);
    const search = async (formula?: string): Promise<{ found: Design[][]; seconds: number }> => {
      const [found, started] = [[] as Design[][], process.cpuUsage()];
      for (const design of designs) found.push(await solutionsFrom(design, { evals: evals ?? EVALS, metric: formula }));
      return { found, seconds: process.cpuUsage(started).user / 1e6 };
    };
    const plain = await search();
    const figures: Figure[] = [];
    const results: number[][][] = [];
    for (const formula of FORMULAS) {
      const direct = await search(formula);
      const pairs = designs.map((_, index) => [direct, plain].map(({ found }) => best(found[index], formula)));
      const logRatio = pairs.reduce((sum, [ours, theirs]) => sum + Math.log(ours / theirs), 0) / LEVELS;
      results.push(pairs);
      figures.push(
        { what: `${formula}: lower by`, value: 100 * (1 - Math.exp(logRatio)), unit: '%', atLeast: 0 },
        { what: '  better on', value: pairs.filter(([ours, theirs]) => ours < theirs).length, unit: 'levels' },
        { what: '  worse on', value: pairs.filter(([ours, theirs]) => ours > theirs).length, unit: 'levels' },
        { what: '  CPU time', value: direct.seconds / plain.seconds, unit: "times the plain run's" },
      );
    }
    return { figures, results };
  },
};
