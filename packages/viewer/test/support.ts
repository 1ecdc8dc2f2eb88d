import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Design, parseLevel, parseSolution, RULES, type RulesName, Simulation, validate } from '@waldo/sim';
import { inTurn, research, unwrap } from '../../sim/test/support/build.js';
import { runSetup, Timeline } from '../src/index.js';

export const EXAMPLES = fileURLToPath(new URL('../../../solutions/examples', import.meta.url));

/** Such as `pinch-of-salt/79-1-20.txt`. */
export function examplePaths(): string[] {
  return (readdirSync(EXAMPLES, { recursive: true }) as string[]).filter((path) => path.endsWith('.txt')).sort();
}

export function example(path: string): Design {
  const [folder] = path.split(/[\\/]/);
  const level = unwrap(parseLevel(readFileSync(join(EXAMPLES, folder, `${folder}.puzzle`), 'utf8')));
  return unwrap(validate(unwrap(parseSolution(readFileSync(join(EXAMPLES, path), 'utf8'))), level));
}

export const RESEARCH = 'changing-partners/187-1-31.txt';
export const SALT = 'pinch-of-salt/266-1-23.txt';
export const PRODUCTION = 'crossed-wires/431-4-88.txt';

/** Carries its molecule into the wall. */
export const crashing = () => research({ alpha: '2,1 H-F', red: '0,1→ in-α grab', blue: '0,5→ ...' });

/** In tick 3 red inputs onto an atom, which blue swaps away: a crash today, and a bug in the old game. */
export const bugged = () =>
  research({ alpha: 'H', tunnels: '0,0 5,5', red: inTurn('in-α in-α'), blue: inTurn('. swap') });

/** Delivers a molecule every 12 ticks. */
export const shuttle = (quota: number, keys = {}) =>
  research({ alpha: '2,1 H', psi: 'H', quota, keys, red: '1,0↓ in-α→ grab ... drop↑ out-ψ← .... ↓' });

export function timelineOf(design: Design, rules: RulesName | 'auto' = 'auto'): Timeline {
  const timeline = new Timeline(design, runSetup(design, { rules }));
  timeline.finish();
  return timeline;
}

/** What the library shows after one step of a tick, by plain stepping from the start. */
export function libraryView(design: Design, tick: number, phase = 'move', rules: RulesName = 'current', building = -1) {
  const simulation = new Simulation(design, { rules: RULES[rules] });
  while (simulation.tick < tick - 1 && !simulation.result) simulation.step();
  let seen: ReturnType<Simulation['inspect']> | undefined;
  if (tick > 0) {
    simulation.step((moment) => {
      if (moment.phase === phase && [-1, moment.building].includes(building)) seen = simulation.inspect();
    });
  }
  return seen ?? simulation.inspect();
}
