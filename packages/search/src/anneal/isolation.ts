// One reactor of a production solution as a level of its own, made of what its pipes have offered and taken.
import { type Building, type Design, run, type Supply } from '@waldo/sim';
import { REACTOR_ROWS, ZONE_SIZE } from '@waldo/sim/model';
import type { Placed } from '../reactor/placed.js';
import { FIRST_OUTLET, type Recording, streamsOf, unitOf } from '../reactor/recording.js';
import { moleculeOf, type ReactorJob, subLevel, withProgram } from '../reactor/sub-level.js';
import type { Scored } from '../reactor/testbed.js';
import { WALKS } from './tuning.js';

function supplyOf(stream: readonly Placed[]): Supply | null {
  const repeating = (unitOf(stream, ({ hash }) => hash) ?? stream).map((molecule) => moleculeOf(molecule));
  return stream.length === 0 ? null : { kind: 'programme', starting: [], repeating };
}

function targetOf(stream: readonly Placed[], share: number, zoneHeight: number): ReactorJob['targets'][number] {
  const [first] = stream;
  if (first === undefined) return null;
  if (stream.some(({ pose }) => pose.shape.key !== first.pose.shape.key)) return 'anything';
  return { molecule: moleculeOf(first, zoneHeight), count: Math.ceil(share * stream.length) };
}

/**
 * The reactor in a level whose ports pass these molecules, whether or not its program works there. Its inputs never keep
 * it waiting, and its outputs take a molecule wherever it lies. It asks for `quota` of the rarer
 * product. Null if no output takes just one kind.
 */
export function alone(streams: readonly (readonly Placed[])[], building: Building, quota: number): Design | null {
  if (building.spec.role !== 'reactor') return null;
  const sent = streams.slice(FIRST_OUTLET);
  const share = Math.min(quota / Math.min(...sent.map(({ length }) => length || Infinity)), 1);
  const zoneHeight = building.spec.reactor.largeOutput ? REACTOR_ROWS : ZONE_SIZE;
  const targets = sent.map((stream) => targetOf(stream, share, zoneHeight));
  if (targets.every((target) => target === null || target === 'anything')) return null;
  const supplies = streams.slice(0, FIRST_OUTLET).map(supplyOf);
  const level = subLevel('One reactor', { reactor: building.spec.reactor, supplies, targets });
  const design = withProgram(level, { features: building.features, instructions: building.instructions });
  return design.ok ? design.value : null;
}

/** The same for a recording, if the reactor's own program works there. What else does has still to be tried in the whole. */
export function isolated(recording: Recording, building: Building): Scored | null {
  const design = alone(streamsOf(recording), building, WALKS.isolate.quota);
  const result = design && run(design, { maxCycles: 2 * recording.ticks });
  return design && result?.outcome === 'complete' ? { design, score: result.score } : null;
}
