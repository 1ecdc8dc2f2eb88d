// What one round takes and sends.
import type { Area } from '../reactor/area.js';
import type { Placed } from '../reactor/placed.js';
import { FIRST_OUTLET } from '../reactor/recording.js';

/** See `blindRound`. */
interface Blindness {
  /** The input that brings the kinds. */
  readonly port: number;
  /** For each of its molecules in the round, the cells where it may be grabbed without catching a later one. */
  readonly handles: readonly Area[];
}

export interface Manifest {
  /** For each port, the molecules that pass it, in order, where they land or from where they leave. */
  readonly molecules: readonly (readonly Placed[])[];
  /** For each output zone, whether a reactor further on needs them to lie just so. */
  readonly exact: readonly boolean[];
  /** Where the round stands for all the kinds of a random input. */
  readonly blindness?: Blindness;
}

/**
 * Equal for two kinds of an input that are only carried, and by the same way, so that nothing has to tell them apart.
 * For any other round it is a value that equals no other.
 */
export function wayOf({ molecules, exact }: Manifest): string | symbol {
  const [taken, sent] = [molecules.slice(0, FIRST_OUTLET).flat(), molecules.slice(FIRST_OUTLET).flat()];
  if (taken.length !== 1 || sent.length !== 1) return Symbol();
  const [[from], [to]] = [taken, sent];
  if (!exact[to.zone]) return from.pose.shape.key === to.pose.shape.key ? `${to.zone}` : Symbol();
  return from.pose === to.pose ? `${to.zone} ${to.corner - from.corner}` : Symbol();
}
