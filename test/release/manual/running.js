import { readFileSync } from 'node:fs';
import { decodeText, parseLevel, parseSolution, RULES, run, Simulation, validate } from 'spacechem-waldo/sim';

const read = (name) => decodeText(readFileSync(`solutions/examples/pinch-of-salt/${name}`));
function must(result) {
  if (!result.ok) throw new Error(result.problem.message);
  return result.value;
}

const level = must(parseLevel(read('pinch-of-salt.puzzle')));
const design = must(validate(must(parseSolution(read('266-1-23.txt'))), level));
const result = run(design, { rules: RULES.legacy });
console.log(result.outcome === 'complete' ? result.score : result.message);

const simulation = new Simulation(design);
while (simulation.tick < 20) simulation.step();
const snapshot = simulation.snapshot();
simulation.run();
simulation.restore(snapshot);
console.log(simulation.inspect().buildings.find(({ reactor }) => reactor).reactor.waldos[0]);

import { optimize, solve, threadPool } from 'spacechem-waldo/search';

const report = await optimize([{ level, sources: [{ design, path: 'mine.txt' }] }], { evals: 10_000, seed: 'a' });
for (const find of report.levels[0].finds) console.log(find.score, find.changes);

const pool = threadPool('solve');
const { frontier } = await solve(level, { evals: 30_000, pool });
await pool.close();
console.log(frontier[0]?.text);
