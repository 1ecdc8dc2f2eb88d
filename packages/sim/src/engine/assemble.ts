import type { Building, Design } from '../model/design.js';
import { isRandomInput } from '../model/level.js';
import type { Context } from './context.js';
import { type Boss, summon } from './overworld/bosses.js';
import { ProgrammedInput, RandomInput } from './overworld/inputs.js';
import { Output, Printer, Recycler } from './overworld/outputs.js';
import { Pipe } from './overworld/pipe.js';
import { Goal } from './overworld/quotas.js';
import { Counter, QuantumEntry, Tank } from './overworld/relays.js';
import { Alarms, type Site, type Station } from './overworld/station.js';
import { Accelerator, Canister, ChemicalLaser, Missile, OxygenTank, Superlaser } from './overworld/weapons.js';
import { Reactor } from './reactor/reactor.js';

/** The working parts of a design. Lists are in the order of acting. */
export interface Parts {
  /** Those that have waldos. */
  readonly reactors: readonly Reactor[];
  readonly stations: readonly Station[];
  /** For each of the design's buildings, its out-pipes. */
  readonly outlets: readonly (readonly Pipe[])[];
  readonly pipes: readonly Pipe[];
  readonly goal: Goal;
  readonly boss: Boss | null;
  /** The first word of the stations' alarms. */
  readonly alarms: number;
}

export function assemble(design: Design, context: Context): Parts {
  const { level, buildings } = design;
  const boss = level.boss === null ? null : summon(level.boss, context);
  const decidedByWeapon = boss !== null || buildings.some(({ spec }) => spec.role === 'canister');
  const goal = new Goal(context, level.kind !== 'sandbox' && !decidedByWeapon);

  const inlets = buildings.map(({ spec }) => new Array<Pipe | null>(Math.max(spec.inPipes, 2)).fill(null));
  // An array that `map` makes changes its hidden class once the caller is optimized, so those that ticks read are pushed.
  const pipes: Pipe[] = [];
  const outlets = buildings.map((building) => {
    const first = pipes.length;
    for (const { cells, to } of building.pipes) {
      const pipe = new Pipe(context.memory, cells.length);
      if (to !== null) inlets[to.building][to.inlet] = pipe;
      pipes.push(pipe);
    }
    return pipes.slice(first);
  });

  const reactors: Reactor[] = [];
  const stations: Station[] = [];
  const alarms = context.memory.reserve(Alarms.Size * buildings.length);
  const parts = { reactors, stations, outlets, pipes, goal, boss, alarms };
  buildings.forEach((building, index) => {
    const alarmWord = alarms + Alarms.Size * stations.length;
    const site = { context, building: index, inlets: inlets[index], outlets: outlets[index], alarmWord };
    const { spec } = building;
    if (spec.role === 'reactor' && building.instructions.length > 0) {
      const reactor = new Reactor(context, index, building, spec.reactor, site.inlets, site.outlets);
      reactor.stationsBefore = stations.length;
      reactors.push(reactor);
    }
    const station = stationFor(building, site, design, parts);
    if (station !== null) stations.push(station);
  });
  return parts;
}

function stationFor({ spec, x }: Building, site: Site, design: Design, parts: Parts): Station | null {
  const { goal, boss } = parts;
  switch (spec.role) {
    case 'reactor': {
      const reactor = parts.reactors.find(({ building }) => building === site.building) ?? null;
      return spec.reactor.superlaser ? new Superlaser(site, boss, reactor, spec.reactor.superlaser) : null;
    }
    case 'input': {
      const { supply, delay } = spec;
      if (supply.kind === 'programme') return new ProgrammedInput(site, delay, supply.starting, supply.repeating);
      if (isRandomInput(spec)) return new RandomInput(site, delay, supply.contents, supply.seed);
      const only = supply.contents.filter(({ count }) => count > 0).map(({ molecule }) => molecule);
      return new ProgrammedInput(site, delay, [], only);
    }
    case 'output':
      return new Output(site, goal, spec.target);
    case 'counter':
      return new Counter(site, goal, spec.target);
    case 'recycler':
      return new Recycler(site);
    case 'tank':
      return new Tank(site, spec.capacity, site.outlets[0]);
    case 'quantum-entry': {
      const exit = design.buildings.findIndex((other) => other.x === spec.exit.x && other.y === spec.exit.y);
      const pipe = parts.outlets[exit]?.[0];
      return pipe === undefined ? null : new QuantumEntry(site, pipe);
    }
    case 'quantum-exit':
      return null;
    case 'printer':
      return new Printer(site);
    case 'oxygen-tank':
      return new OxygenTank(site, boss, x);
    case 'accelerator':
      return new Accelerator(site, boss);
    case 'missile':
      return new Missile(site, boss, spec.targets);
    case 'chemical-laser':
      return new ChemicalLaser(site, boss, spec.dyes);
    case 'canister':
      return new Canister(site, spec.target);
  }
}
