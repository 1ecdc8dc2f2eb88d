import { describe, expect, test } from 'vitest';
import { declaredFlags, exportDesign, RULES, run, scoreName, writeSolution } from '../../src/index.js';
import { flagLetters } from '../../src/model.js';
import { example, examplePaths, exampleText } from '../support/examples.js';

describe.each(examplePaths())('%s', (path) => {
  const design = example(path);
  const { claimed } = design.solution;
  const flags = declaredFlags(design.solution);

  test('is named by its header, and written in canonical order', () => {
    expect(path.split('/')[1]).toBe(`${[scoreName(claimed), flagLetters(flags)].filter(Boolean).join('-')}.txt`);
    expect(writeSolution(exportDesign(design)).trimEnd()).toBe(exampleText(path).trimEnd());
  });

  test.each([false, true])('scores what it claims, and needs bugs only if it says so (plain: %s)', (plain) => {
    const complete = { outcome: 'complete', score: claimed };
    expect(run(design, { plain, rules: RULES.legacy })).toMatchObject(complete);
    expect(run(design, { plain })).toMatchObject(flags.bugged ? { outcome: 'crash' } : complete);
  });
});
