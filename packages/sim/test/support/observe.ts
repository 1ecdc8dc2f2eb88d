// What a run looks like, in forms that are short to write down in an expectation.
import { type Design, RULES, type Rules, type RunResult, run, Simulation, type View } from '../../src/index.js';
import { bench, inTurn } from './build.js';
import { sketch } from './sketch.js';
import type { Program } from './texts.js';

function describeWaldo(view: View, index: number) {
  const reactor = view.buildings.find((building) => building.reactor)?.reactor;
  const waldo = reactor?.waldos[index];
  if (!reactor || !waldo) return undefined;
  const holding = waldo.holding === null ? null : sketch(reactor.molecules[waldo.holding]);
  return { at: `${waldo.column},${waldo.row}`, heading: waldo.heading, activity: waldo.activity, holding };
}

/** The waldos and molecules are the first reactor's, the molecules in the molecule order. */
export function scene(view: View) {
  function building(x: number, y: number) {
    const found = view.buildings.find((candidate) => candidate.x === x && candidate.y === y);
    if (!found) throw new Error(`No building stands at ${x},${y}`);
    return found;
  }
  return {
    red: describeWaldo(view, 0),
    blue: describeWaldo(view, 1),
    molecules: view.buildings.find(({ reactor }) => reactor)?.reactor?.molecules.map(sketch),
    /** How many molecules each in-pipe with a quota has delivered, in the order of the buildings. */
    delivered: view.buildings.flatMap(({ quotas }) =>
      quotas.filter(({ quota }) => quota > 0).map(({ count }) => count),
    ),
    boss: view.boss,
    building,
    /** A pipe's cells in the order of flow, such as `H . . O`. */
    pipe: (x: number, y: number, index = 0) =>
      building(x, y)
        .pipes[index].map((molecule) => (molecule ? sketch(molecule).slice(4) : '.'))
        .join(' '),
  };
}

/** The scene after that many whole ticks. Throws if the run ends sooner. */
export function after(design: Design, ticks: number, rules: Rules = RULES.current) {
  const simulation = new Simulation(design, { rules });
  while (simulation.tick < ticks) {
    const result = simulation.step();
    if (result) throw new Error(`The run ended early: ${'message' in result ? result.message : result.outcome}`);
  }
  return { ...scene(simulation.inspect()), evidence: simulation.evidence() };
}

/** `complete in 12`, `collision at 5`, `wrong-output at 9`, `unfinished` and so on. */
export function verdict(result: RunResult): string {
  if (result.outcome === 'complete') return `complete in ${result.score.cycles}`;
  if (result.outcome === 'unfinished') return result.outcome;
  return `${result.outcome === 'crash' ? result.cause : result.outcome} at ${result.cycle}`;
}

/** The verdict of a run. Throws if the shortcuts and plain stepping disagree. */
export function ending(design: Design, rules: Rules = RULES.current, maxCycles = 10_000): string {
  const [fast, plain] = [false, true].map((each) => verdict(run(design, { rules, maxCycles, plain: each })));
  if (fast !== plain) throw new Error(`Shortcuts give "${fast}", but plain stepping gives "${plain}"`);
  return plain;
}

/** The scene in that tick once blue has acted, before anything is tested or moved. */
export function during(design: Design, tick: number, rules: Rules = RULES.current) {
  const simulation = new Simulation(design, { rules });
  let seen: View | undefined;
  while (simulation.tick < tick && !simulation.result) {
    simulation.step(({ phase }) => {
      if (phase === 'blue') seen = simulation.inspect();
    });
  }
  if (seen?.tick !== tick) throw new Error(`Blue did not get to act in tick ${tick}`);
  return scene(seen);
}

/** The molecule order after red has called in each molecule and then run one more command. */
export function moleculesAfter(molecules: string[], command: string, features: Program = {}) {
  const red = inTurn(`${'in-α '.repeat(molecules.length)}${command}`);
  return after(bench(molecules, { ...features, red }), molecules.length + 2).molecules;
}
