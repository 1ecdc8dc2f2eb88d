// With no sensor, one loop has to serve every kind of a random input. The kinds are planned as one round, in which each
// seems to arrive once the one before has been carried off. Only the first Input is drawn, so in the real run just one
// kind is there, and the Grabs for the others find nothing.
import { type Area, NO_AREA } from '../reactor/area.js';
import type { Placed } from '../reactor/placed.js';
import { PORTS } from '../reactor/recording.js';
import { type Manifest, wayOf } from './manifest.js';

/** Whether the same symbols can serve both rounds. */
function shareSymbols(first: Manifest, second: Manifest, port: number): boolean {
  const [one, other] = [first, second].map(({ molecules }) => molecules);
  const isAlike =
    one.every(({ length }, each) => length === other[each].length) && one[port][0].area.equals(other[port][0].area);
  return isAlike || wayOf(first) === wayOf(second);
}

/** All the kinds as one round. Null if they draw on both inputs, or if no order lets a Grab tell each from the rest. */
export function blindRound(kinds: readonly Manifest[]): Manifest | null {
  const port = kinds[0].molecules[0].length > 0 ? 0 : 1;
  if (kinds.some(({ molecules }) => molecules[1 - port].length > 0)) return null;
  const arrivalIn = ({ molecules }: Manifest): Placed => molecules[port][0];
  // The largest kind of each group stands for it.
  let groups: Manifest[][] = [];
  const sizeOf = (kind: Manifest): number => arrivalIn(kind).cells.length;
  for (const kind of kinds.toSorted((a, b) => sizeOf(b) - sizeOf(a) || arrivalIn(a).hash - arrivalIn(b).hash)) {
    const group = groups.find(([first]) => shareSymbols(first, kind, port));
    if (group === undefined) groups.push([kind]);
    else group.push(kind);
  }
  // The cells that every kind of the group covers, and no kind of the groups that are left.
  const handleOf = (group: readonly Manifest[]): Area =>
    groups
      .flatMap((other) => (other === group ? [] : other))
      .reduce(
        (cells, other) => cells.without(arrivalIn(other).area),
        group.map((kind) => arrivalIn(kind).area).reduce((cells, area) => cells.within(area)),
      );
  const [order, handles]: [Manifest[], Area[]] = [[], []];
  while (groups.length > 0) {
    const next = groups.find((group) => !handleOf(group).equals(NO_AREA));
    if (next === undefined) return null;
    order.push(next[0]);
    handles.push(handleOf(next));
    groups = groups.filter((group) => group !== next);
  }
  const molecules = PORTS.map((each) => order.flatMap((kind) => kind.molecules[each]));
  return { molecules, exact: kinds[0].exact, blindness: { port, handles } };
}
