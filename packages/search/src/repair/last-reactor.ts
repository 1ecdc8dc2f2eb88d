// The task of a reactor that feeds only outputs and recyclers is known from its pipes, however little of it is drawn.
import { type Design, type Level, type Molecule, Simulation, type Supply, type View } from '@waldo/sim';
import { DEFAULT_STARTS } from '@waldo/sim/model';
import type { Locks } from '../core/locks.js';
import { contentsOf, type ReactorJob, subLevel } from '../reactor/sub-level.js';
import { REPAIR } from './tuning.js';

const ZONES = [0, 1];

function afterAWhile(design: Design): { view: View; isGoing: boolean } {
  const simulation = new Simulation(design);
  const { outcome } = simulation.run({ maxCycles: REPAIR.fillingTicks });
  return { view: simulation.inspect(), isGoing: outcome === 'unfinished' };
}

/** Null if one of its pipes leads to another reactor, which may need the molecule to lie in a certain way. */
function targetsOf({ buildings }: Design, building: number): ReactorJob['targets'] | null {
  const sinks = ZONES.map((zone) => buildings[buildings[building].pipes[zone]?.to?.building ?? -1]?.spec);
  if (sinks.some((sink) => sink !== undefined && sink.role !== 'output' && sink.role !== 'recycler')) return null;
  if (!sinks.some((sink) => sink?.role === 'output')) return null;
  return sinks.map((sink) => (sink?.role === 'output' ? sink.target : sink ? 'anything' : null));
}

/** What waits in its in-pipes once it stands idle. Nothing if the run fails even so, since the fault is then elsewhere. */
function suppliesOf(design: Design, building: number): ReactorJob['supplies'] {
  const buildings = design.buildings.with(building, { ...design.buildings[building], instructions: DEFAULT_STARTS });
  const { view, isGoing } = afterAWhile({ ...design, buildings });
  return ZONES.map((zone): Supply | null => {
    const leadsHere = ({ to }: Design['buildings'][number]['pipes'][number]): boolean =>
      to?.building === building && to.inlet === zone;
    const feeder = buildings.findIndex(({ pipes }) => pipes.some(leadsHere));
    if (feeder < 0 || !isGoing) return null;
    const { spec, pipes } = buildings[feeder];
    const starting: Molecule[] = view.buildings[feeder].pipes[pipes.findIndex(leadsHere)].filter(
      (each) => each !== null,
    );
    const contents = contentsOf(spec.role === 'input' ? spec.supply : { kind: 'programme', starting, repeating: [] });
    return contents.length === 0 ? null : { kind: 'bag', contents, seed: 0 };
  });
}

/** Of such reactors with no lock, the one that delivers least, with its task as a level of its own. */
export function lastReactor(design: Design, locks: Locks): { building: number; level: Level } | null {
  const { view } = afterAWhile(design);
  const delivered = (building: number): number =>
    Math.min(
      ...design.buildings[building].pipes.flatMap(({ to }) =>
        to ? view.buildings[to.building].quotas.map(({ count }) => count) : [],
      ),
    );
  const candidates = design.buildings.flatMap((each, building) => {
    const { waldos, features } = locks.partsOf(design, each);
    const targets = each.spec.role === 'reactor' && !features && !waldos.includes(true) && targetsOf(design, building);
    return targets && each.spec.role === 'reactor' ? { building, targets, reactor: each.spec.reactor } : [];
  });
  const [worst] = candidates.sort((a, b) => delivered(a.building) - delivered(b.building));
  if (worst === undefined) return null;
  const supplies = suppliesOf(design, worst.building);
  if (supplies.every((supply) => supply === null)) return null;
  return { building: worst.building, level: subLevel('One reactor', { ...worst, supplies }) };
}
