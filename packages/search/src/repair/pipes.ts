// Mending the overworld: a pipe that leads nowhere may be meant for an inlet that nothing feeds.
import type { Design, InstructionKind } from '@waldo/sim';
import type { Rng } from '../core/rng.js';
import { inletsOf, planOf, realise, withBuildings } from '../overworld/plan.js';

const INPUTS = ['input-alpha', 'input-beta'] as const;
const OUTPUTS = ['output-psi', 'output-omega'] as const;

/** Whether an output gets no pipe, or a reactor has an Input or Output for a zone that is not connected. */
export function lacksPipe({ buildings }: Design): boolean {
  const inlets = buildings.flatMap(({ pipes }) => pipes.flatMap(({ to }) => to ?? []));
  return buildings.some(({ spec, pipes, instructions }, building) => {
    const isFed = (inlet: number): boolean => inlets.some((to) => to.building === building && to.inlet === inlet);
    if (spec.role !== 'reactor') return spec.role === 'output' && !isFed(0);
    const uses = (kind: InstructionKind): boolean => instructions.some((each) => each.kind === kind);
    return (
      INPUTS.some((kind, zone) => uses(kind) && !isFed(zone)) ||
      OUTPUTS.some((kind, zone) => uses(kind) && !pipes[zone]?.to)
    );
  });
}

/** The design with one more pipe connected, in each way that has a route. */
export function pipings(design: Design, rng: Rng): Design[] {
  const loose = design.buildings.flatMap(({ pipes }, building) =>
    pipes.flatMap(({ to }, outlet) => (to === null ? { building, outlet } : [])),
  );
  const { plots } = planOf(design);
  const fed = plots.flatMap(({ connections }) => connections.flatMap(({ to }) => to ?? []));
  const free = inletsOf(plots)
    .filter(({ plot, inlet }) => !fed.some((each) => each.plot === plot && each.inlet === inlet))
    .map(({ plot, inlet }) => ({ target: plots.indexOf(plot), inlet }));
  return loose.flatMap(({ building, outlet }) =>
    free.flatMap(({ target, inlet }) => {
      if (target === building || plots[building].connections[outlet].fixed) return [];
      const plan = planOf(design);
      const to = { plot: plan.plots[target], inlet };
      plan.plots[building].connections[outlet] = { to, cells: null, length: 0, fixed: false };
      const buildings = realise(plan, rng);
      const piped = buildings && withBuildings(design, buildings);
      return piped?.ok ? piped.value : [];
    }),
  );
}
