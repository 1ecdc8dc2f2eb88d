// A finished flowsheet as plain data, which jobs and checkpoints can hold.
import * as v from 'valibot';
import { AMOUNT, COUNT, MOLECULE } from '../core/schemas.js';
import { expectedTicks, type Paces } from './pace.js';
import { PACE } from './tuning.js';

const PORTS = v.array(v.object({ stream: COUNT, zone: v.pipe(COUNT, v.maxValue(1)) }));

const STEP = v.object({
  /** See `kindOfStep`. */
  kind: v.string(),
  name: v.string(),
  /** The type of its reactor, and its place among the level's presets if it is one. */
  type: v.string(),
  preset: v.nullable(COUNT),
  work: AMOUNT,
  /** Whether a reactor of the given solution does the same, so that its program may serve. */
  isGiven: v.boolean(),
  /** See `signatureOf`. */
  signature: v.string(),
  /** How many molecules it takes in all, and the ticks for each that its work suggests. */
  molecules: AMOUNT,
  ticks: AMOUNT,
  /** Whether its two streams have a common source, so that one of them may have to wait for the other. */
  rejoins: v.boolean(),
  inlets: PORTS,
  outlets: PORTS,
  /** See `Product`. */
  products: v.array(
    v.object({
      molecule: MOLECULE,
      zone: COUNT,
      steady: v.boolean(),
      within: v.nullable(MOLECULE),
      closeTo: v.nullable(COUNT),
      /** Only one that is fed back has these, since the step that takes it is planned first. */
      place: v.optional(MOLECULE),
      precedes: v.optional(COUNT),
    }),
  ),
  /** See `Recipe`. */
  reactions: v.array(v.array(COUNT)),
});
export type FlowStep = v.InferOutput<typeof STEP>;

/** Steps, each after those that feed it but for a stream that is fed back, and the streams between them. */
export const FLOWSHEET = v.object({
  /** Equal for flowsheets that have the same steps, and hand their products on alike. */
  key: v.string(),
  steps: v.array(STEP),
  streams: v.array(
    v.object({
      /** The preset that it leaves, or null if it leaves a step. */
      source: v.nullable(COUNT),
      /** What it carries, with the count of each kind in a bag. Empty for waste. */
      kinds: v.array(v.object({ molecule: MOLECULE, count: AMOUNT })),
      /** Whether they are the molecules of a train, and so come in turns. */
      isTrain: v.boolean(),
      /** Whether no step takes it. */
      open: v.boolean(),
    }),
  ),
  /** For each output, the stream that serves it, and for each counter, those that could pass through it. */
  served: v.array(COUNT),
  counted: v.array(v.array(COUNT)),
  /** See `Factory.leftovers`. */
  leftovers: v.array(v.object({ stream: COUNT, molecules: AMOUNT })),
  /** The ticks that the inputs take to give all that it needs. */
  supplyTicks: AMOUNT,
});
export type Flowsheet = v.InferOutput<typeof FLOWSHEET>;

/** About how many cycles it takes once its reactors have been designed for speed. */
export function cyclesOf({ steps, supplyTicks }: Flowsheet, paces: Paces): number {
  const busy = steps.map(({ signature, molecules, ticks }) => molecules * expectedTicks(ticks, paces[signature]));
  return Math.max(supplyTicks, ...busy) + PACE.startUpTicks * steps.length;
}
