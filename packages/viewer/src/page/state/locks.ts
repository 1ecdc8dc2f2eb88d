// The parts of the left solution that a search must leave as they are, named as `--lock` names them.
import { computed } from '@preact/signals';
import type { Building } from '@waldo/sim';
import { capitalised, reactorIndices } from '@waldo/sim/text';
import { remembered } from './memory.js';
import { design, focusOf } from './sight.js';

export interface Lock {
  readonly part: string;
  readonly label: string;
  /** For a part of one reactor among several, that reactor's index among the buildings. */
  readonly within?: number;
}

/** By the level's name. */
const wanted = remembered<Readonly<Record<string, readonly string[]>>>('locks', {});

function partsOf({ features }: Building): string[] {
  return ['red', 'blue', ...(features.length > 0 ? ['features'] : [])];
}

const possible = computed((): Lock[] => {
  const { level, buildings } = design.value;
  const reactors = reactorIndices(design.value);
  if (level.kind === 'research')
    return partsOf(buildings[reactors[0]]).map((part) => ({ part, label: capitalised(part) }));
  const ofReactor = (within: number, index: number): Lock[] => {
    const [whole, label] = [`reactor:${index + 1}`, `Reactor ${index + 1}`];
    const parts = partsOf(buildings[within]).map((part) => ({
      part: `${whole}:${part}`,
      label: `${label} ${part}`,
      within,
    }));
    return [{ part: whole, label }, ...parts];
  };
  return [{ part: 'overworld', label: 'Overworld' }, ...reactors.flatMap(ofReactor)];
});

export const locks = computed(() => {
  const { name } = design.value.level;
  const parts = Object.hasOwn(wanted.value, name) ? wanted.value[name] : [];
  return possible.value.flatMap(({ part }) => (parts.includes(part) ? part : []));
});

/** The parts of a reactor are offered only inside it, and for as long as they are locked. */
export const offeredLocks = computed(() =>
  possible.value.filter(
    ({ part, within }) => within === undefined || within === focusOf(0) || locks.value.includes(part),
  ),
);

export function toggleLock(part: string): void {
  const others = locks.value.filter((each) => each !== part);
  wanted.value = {
    ...wanted.value,
    [design.value.level.name]: locks.value.includes(part) ? others : [...others, part],
  };
}
