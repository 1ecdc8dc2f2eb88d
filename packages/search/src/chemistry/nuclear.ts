import { fusedElement, splitOff } from '@waldo/sim/engine';
import { HEAVIEST_FUSION } from '@waldo/sim/model';
import { WORK } from './work.js';

export interface NuclearTools {
  readonly fuser: boolean;
  readonly splitter: boolean;
}

export interface NuclearSteps {
  readonly fusions: number;
  readonly splits: number;
}

export function nuclearWork({ fusions, splits }: NuclearSteps): number {
  return fusions * WORK.fuse + splits * WORK.split;
}

/** Limits on the search for a short transmutation. Past them, it settles for a long one. */
const MOST_OPTIONAL_SPLITS = 5;
const MOST_PACKING_STEPS = 400;
const MOST_MIXTURES = 150;
/** No program would have room for more. */
const MOST_SPLITS = 80;

const descending = (a: number, b: number): number => b - a;

/** Both lists without the atoms that they share, heaviest first. */
export function unmatched(have: readonly number[], need: readonly number[]): [number[], number[]] {
  const lacking = need.toSorted(descending);
  const surplus = have.toSorted(descending).filter((element) => {
    const at = lacking.indexOf(element);
    if (at >= 0) lacking.splice(at, 1);
    return at < 0;
  });
  return [surplus, lacking];
}

/** Whether the atoms, heaviest first, can be shared out so that each group fuses into one of the targets. */
function canPack(atoms: readonly number[], targets: readonly number[]): boolean {
  if (targets[0] > HEAVIEST_FUSION) return false;
  const room = [...targets];
  let steps = 0;
  const place = (index: number): boolean => {
    // The totals are equal, so hydrogen fills whatever room is left.
    if (index === atoms.length || atoms[index] <= 1) return true;
    const tried: number[] = [];
    for (let group = 0; group < room.length && steps < MOST_PACKING_STEPS; group++) {
      if (room[group] < atoms[index] || tried.includes(room[group])) continue;
      tried.push(room[group]);
      steps++;
      room[group] -= atoms[index];
      if (place(index + 1)) return true;
      room[group] += atoms[index];
    }
    return false;
  };
  return place(0);
}

/** What a splitter leaves of an atom, and what it takes off. */
export function halves(element: number): [number, number] {
  return [element - splitOff(element), splitOff(element)];
}

function halved(atoms: readonly number[], index: number): number[] {
  return atoms.toSpliced(index, 1, ...halves(atoms[index]));
}

interface AtomMixture {
  readonly atoms: readonly number[];
  readonly targets: readonly number[];
  readonly fusions: number;
  readonly splits: number;
}

/** Cancels what is already right, and splits every atom that is too heavy to go into any target. */
function settled(mixture: AtomMixture, splitter: boolean): AtomMixture {
  let [atoms, targets] = unmatched(mixture.atoms, mixture.targets);
  let { splits } = mixture;
  while (splitter && atoms[0] > Math.max(1, targets[0])) {
    [atoms, targets] = unmatched(halved(atoms, 0), targets);
    splits++;
  }
  return { atoms, targets, fusions: mixture.fusions, splits };
}

/** The mixtures after one more split: of an atom, or of two that are fused first because a half of them is wanted. */
function afterSplit({ atoms, targets, fusions, splits }: AtomMixture): AtomMixture[] {
  const next: AtomMixture[] = [];
  for (const [index, atom] of atoms.entries()) {
    if (atom === atoms[index - 1]) continue;
    if (splitOff(atom) > 0) next.push({ atoms: halved(atoms, index), targets, fusions, splits: splits + 1 });
    for (const other of new Set(atoms.slice(index + 1))) {
      const fused = fusedElement(atom, other);
      if (fused < 0 || !halves(fused).some((half) => targets.includes(half))) continue;
      const rest = atoms.toSpliced(atoms.lastIndexOf(other), 1).with(index, fused);
      next.push({ atoms: halved(rest, index), targets, fusions: fusions + 1, splits: splits + 1 });
    }
  }
  return next;
}

/** The steps in all, if nothing but fusions is left to do. */
function finished({ atoms, targets, fusions, splits }: AtomMixture, fuser: boolean): NuclearSteps | null {
  const isDone =
    atoms.length + targets.length === 0 || (fuser && atoms.length > targets.length && canPack(atoms, targets));
  return isDone ? { fusions: fusions + atoms.length - targets.length, splits } : null;
}

/** Splits the heaviest atom again and again, until the pieces can be fused into the targets. Hydrogen always can. */
function byGrinding(start: AtomMixture): NuclearSteps | null {
  for (let mixture = settled(start, true); mixture.splits <= MOST_SPLITS; ) {
    const steps = finished(mixture, true);
    if (steps !== null || !(splitOff(mixture.atoms[0] ?? 0) > 0)) return steps;
    mixture = settled({ ...mixture, atoms: halved(mixture.atoms, 0), splits: mixture.splits + 1 }, true);
  }
  return null;
}

/** A short way to turn some atoms into exactly some others by splitting and fusing, or null if none is found. */
export function transmutation(
  have: readonly number[],
  need: readonly number[],
  { fuser, splitter }: NuclearTools,
): NuclearSteps | null {
  if (protons(have) !== protons(need)) return null;
  const start = settled({ atoms: have, targets: need, fusions: 0, splits: 0 }, false);
  // An atom that is too heavy is split at once, unless it is fused first.
  const fusedFirst = fuser && splitter ? afterSplit(start).filter(({ fusions }) => fusions > 0) : [];
  let mixtures = [start, ...fusedFirst].map((mixture) => settled(mixture, splitter));
  const seen = new Set<string>();
  for (let depth = 0; depth <= MOST_OPTIONAL_SPLITS; depth++) {
    const done = mixtures.flatMap((mixture) => finished(mixture, fuser) ?? []);
    if (done.length > 0 || !fuser || !splitter) return done.sort((a, b) => a.splits - b.splits)[0] ?? null;
    const next: AtomMixture[] = [];
    for (const mixture of mixtures) {
      for (const split of seen.size < MOST_MIXTURES ? afterSplit(mixture) : []) {
        const each = settled(split, true);
        const name = `${each.atoms}>${each.targets}`;
        if (!seen.has(name)) next.push(each);
        seen.add(name);
      }
    }
    mixtures = next;
  }
  return byGrinding(start);
}

export function protons(elements: readonly number[]): number {
  return elements.reduce((total, element) => total + element, 0);
}

/** Every element that the tools can make from the given ones, with any amount of waste. */
export function obtainable(elements: Iterable<number>, { fuser, splitter }: NuclearTools): Set<number> {
  const known = new Set(elements);
  // A set's iterator also visits what is added on the way.
  for (const element of known) {
    if (splitter && splitOff(element) > 0) for (const half of halves(element)) known.add(half);
    for (const other of fuser ? known : []) {
      if (fusedElement(element, other) >= 0) known.add(fusedElement(element, other));
      if (other === element) break;
    }
  }
  return known;
}
