// From a finished assembly to a reactor's program.
import { decompileProgram, Op } from '@waldo/sim/engine';
import type { Budget } from '../core/budget.js';
import type { Rng } from '../core/rng.js';
import { NO_AREA } from '../reactor/area.js';
import { Layout } from '../reactor/features.js';
import type { ReactorProgram } from '../reactor/sub-level.js';
import { Floor } from '../synthesis/floor.js';
import { parkedTrack } from '../synthesis/idle.js';
import { type Edge, NO_ZONE, type TaskState } from '../synthesis/state-graph.js';
import type { Assembly } from './assembly.js';
import { tellOf } from './branching.js';
import type { EdgeScript, Flowchart } from './flowchart.js';
import { TrackRouter } from './router.js';
import { shareOut } from './sharing.js';
import { edgesToPlan } from './toggles.js';
import { SHARING } from './tuning.js';

function scriptsOf({ scripts, stocks, toggledStocks, layout, premises }: Assembly, all: readonly Edge[]): EdgeScript[] {
  const { edges, toggles } = edgesToPlan(all);
  const stocksIn = (state: TaskState): readonly Floor[] => toggledStocks ?? [stocks.get(state) ?? Floor.EMPTY];
  return edges.map((edge, index) => {
    const [from, to] = toggles ? [edges[0].from, edges[0].from] : [edge.from, edge.to];
    const tell = from.zone === NO_ZONE ? null : tellOf(edge, layout.sensors[0], premises.laboratory);
    return { from, to, tell, steps: scripts[index], stocks: [stocksIn(from), stocksIn(to)] };
  });
}

function sizeOf({ runs }: Flowchart): number {
  return runs.reduce((size, { legs }) => size + legs.length, 0);
}

/** One try at sharing it out and routing both waldos. If that fails, the fewest cells that conflicted. */
export function programOf(
  assembly: Assembly,
  edges: readonly Edge[],
  budget: Budget,
  rng: Rng,
): ReactorProgram | number {
  const { task, haste } = assembly.premises;
  const { reactor, allowed } = task;
  const features = assembly.layout.completed(NO_AREA, assembly.bars);
  if (features === null) return Infinity;
  const layout = Layout.of(reactor, features);
  const charts = shareOut(scriptsOf(assembly, edges), allowed[Op.Sync], haste, rng);
  budget.evaluations += SHARING.cost;
  const tracks = charts.map(() => parkedTrack(Op.None));
  // The fuller track is the likelier to fail.
  for (const chart of charts.filter((each) => sizeOf(each) > 1).sort((a, b) => sizeOf(b) - sizeOf(a))) {
    const track = new TrackRouter(chart.runs, layout, allowed, haste, budget, rng).route();
    if (typeof track === 'number') return track;
    tracks[charts.indexOf(chart)] = track;
  }
  return { features, instructions: decompileProgram(Int32Array.from(tracks.flat())) };
}
