import type { Building, BuildingSpec } from '@waldo/sim';
import { samePoint } from '@waldo/sim/model';
import type { Effort } from '../core/budget.js';
import { moleculeFrom } from '../core/jobs.js';
import type { Rng } from '../core/rng.js';
import { placeAndRoute } from '../overworld/placing.js';
import { type Connection, type Inlet, type Plan, type Plot, plotOf, presetPlan } from '../overworld/plan.js';
import type { Factory } from './factory.js';
import type { Flowsheet } from './flowsheet.js';
import { reactorFor } from './steps.js';
import { FLOWSHEETS } from './tuning.js';

/** A flowsheet on the map, with empty reactors. */
export interface Overworld {
  readonly buildings: readonly Building[];
  /** For each step, the index of its building. */
  readonly reactors: readonly number[];
}

/** Lays one stream's pipes, through the buildings that it passes on the way. */
class Pipeline {
  constructor(public end: Connection) {}

  /** False if a fixed pipe leads elsewhere. */
  leadTo(to: Inlet): boolean {
    if (!this.end.fixed) this.end.to = to;
    return this.end.to?.plot === to.plot;
  }

  passThrough(plot: Plot, exit: Plot = plot): void {
    if (this.leadTo({ plot, inlet: 0 })) [this.end] = exit.connections;
  }
}

/** Says what feeds what. `slack` is how many molecules must be able to wait where two streams meet again. */
function wire(
  factory: Factory,
  flowsheet: Flowsheet,
  slack: number,
  rng: Rng,
): { plan: Plan; reactors: number[] } | null {
  const { steps, streams, served, counted } = flowsheet;
  const plan = presetPlan(factory.level);
  const own = (plot: Plot): Plot => plan.plots[factory.plots.indexOf(plot)];
  const add = (spec: BuildingSpec): Plot => plan.plots[plan.plots.push(plotOf(spec)) - 1];
  const reactors = steps.map((step) =>
    step.preset === null ? add(reactorFor(plan.level, step)) : plan.plots[step.preset],
  );
  const lines = streams.flatMap(({ source }) =>
    source === null ? [] : new Pipeline(plan.plots[source].connections[0]),
  );
  steps.forEach(({ outlets }, step) => {
    for (const { stream, zone } of outlets) lines[stream] = new Pipeline(reactors[step].connections[zone]);
  });
  const leftovers = [...flowsheet.leftovers];
  const flowing = [...streams.keys()].filter((stream) => !streams[stream].open || served.includes(stream));
  for (const [counter, { plot }] of factory.counters.entries()) {
    const stream = rng.pick([...flowing, ...streams.keys()].filter((each) => counted[counter].includes(each)));
    if (streams[stream].open && !served.includes(stream) && streams[stream].source !== null)
      leftovers.push({ stream, molecules: FLOWSHEETS.countedDump });
    lines[stream].passThrough(own(plot));
  }
  const atomic = rng.shuffled(
    flowing.filter((stream) =>
      streams[stream].kinds.every(({ molecule }) => moleculeFrom(molecule).atoms.length === 1),
    ),
  );
  for (const plot of plan.plots) {
    const exit = plan.plots.find((other) => plot.spec.role === 'quantum-entry' && samePoint(other, plot.spec.exit));
    if (exit !== undefined && rng.chance(FLOWSHEETS.quantumPipeUse)) lines[atomic.pop() ?? -1]?.passThrough(plot, exit);
  }
  const tank = [...factory.level.placeable.values()].find(({ role }) => role === 'tank');
  const ends: [number, Inlet][] = factory.outputs.map(({ plot }, output) => [
    served[output],
    { plot: own(plot), inlet: 0 },
  ]);
  steps.forEach(({ inlets, rejoins }, step) => {
    for (const { stream, zone } of inlets) {
      if (rejoins && tank !== undefined && slack > FLOWSHEETS.slackWithoutTank) lines[stream].passThrough(add(tank));
      else if (rejoins && !lines[stream].end.fixed) lines[stream].end.length = slack;
      ends.push([stream, { plot: reactors[step], inlet: zone }]);
    }
  });
  const recycling = rng.shuffled(factory.recyclerInlets);
  leftovers.forEach(({ stream, molecules }, index) => {
    if (index < recycling.length) ends.push([stream, { ...recycling[index], plot: own(recycling[index].plot) }]);
    else lines[stream].end.length = molecules + slack + FLOWSHEETS.dumpMargin;
  });
  return ends.every(([stream, inlet]) => lines[stream].leadTo(inlet))
    ? { plan, reactors: reactors.map((plot) => plan.plots.indexOf(plot)) }
    : null;
}

/** Null if no way is found to place the buildings and join them. */
export function layOut(
  factory: Factory,
  flowsheet: Flowsheet,
  slack: number,
  rng: Rng,
  effort: Effort,
): Overworld | null {
  effort.evaluations += FLOWSHEETS.layoutCost;
  for (let tried = 0; tried < FLOWSHEETS.wirings; tried++) {
    const wired = wire(factory, flowsheet, slack, rng);
    const buildings = wired && placeAndRoute(wired.plan, FLOWSHEETS.placings, rng);
    if (wired === null || buildings === null) continue;
    const wanted = wired.plan.plots.flatMap(({ connections }) => connections);
    const laid = buildings.flatMap(({ pipes }) => pipes);
    if (wanted.every(({ to, length }, index) => to !== null || laid[index].cells.length >= length))
      return { buildings, reactors: wired.reactors };
  }
  return null;
}
