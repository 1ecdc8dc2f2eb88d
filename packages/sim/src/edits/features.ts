import { writeFeature } from '../format/members.js';
import { refuse } from '../format/refusal.js';
import { cellName, sameCell } from '../model/geometry.js';
import { byGroup, type Feature } from '../model/solution.js';
import { counted } from '../text/words.js';
import type { FeatureEdit } from './edit.js';
import { pairOff, without } from './pairing.js';
import { cellOf, distance } from './symbols.js';

/** The features that share an order of priority with this one, in that order. */
export function peersOf(feature: Feature, features: readonly Feature[]): Feature[] {
  return features.filter((other) => byGroup(feature, other) === 0);
}

function isSame(a: Feature, b: Feature): boolean {
  return a.kind === b.kind && sameCell(a, b);
}

function priorityOf(feature: Feature, features: readonly Feature[]): number {
  return peersOf(feature, features).findIndex((other) => isSame(feature, other)) + 1;
}

function named(feature: Feature): Pick<FeatureEdit, 'feature' | 'cell'> {
  return { feature: feature.kind, cell: cellOf(feature) };
}

export function editFeatures(features: readonly Feature[], edit: FeatureEdit): readonly Feature[] {
  const feature = { kind: edit.feature, ...edit.cell };
  if (edit.kind === 'add-feature') return [...features, feature];
  const index = features.findIndex((other) => isSame(feature, other));
  if (index < 0) refuse(`there is no ${edit.feature} at ${cellName(edit.cell)}`);
  if (edit.kind === 'move-feature') return features.with(index, { ...feature, ...edit.to });
  const rest = features.toSpliced(index, 1);
  if (edit.kind === 'remove-feature') return rest;
  const peers = peersOf(feature, rest);
  if (edit.priority < 1 || edit.priority > peers.length + 1) {
    refuse(`there is no priority ${edit.priority} among ${counted(peers.length + 1, 'feature')}`);
  }
  return [...rest.filter((other) => !peers.includes(other)), ...peers.toSpliced(edit.priority - 1, 0, feature)];
}

/** Settles the first priority that is wrong, by fetching its owner or, where that does more, by sending its holder away. */
function diffPriorities(before: readonly Feature[], after: readonly Feature[]): FeatureEdit[] {
  const misplaced = (features: readonly Feature[]): Feature[] =>
    after.filter((feature) => priorityOf(feature, features) !== priorityOf(feature, after));
  const wrong = misplaced(before);
  if (wrong.length === 0) return [];
  const [fetch, send] = [wrong[0], peersOf(wrong[0], before)[priorityOf(wrong[0], after) - 1]].map((feature) => {
    const edit: FeatureEdit = { kind: 'prioritize-feature', ...named(feature), priority: priorityOf(feature, after) };
    const features = editFeatures(before, edit);
    return { edit, features, left: misplaced(features).length };
  });
  const { edit, features } = send.left < Math.min(fetch.left, wrong.length) ? send : fetch;
  return [edit, ...diffPriorities(features, after)];
}

/** Further than any two cells, so that a move which keeps a priority is always preferred. */
const CHANGE_OF_PRIORITY = 20;

export function diffFeatures(before: readonly Feature[], after: readonly Feature[]): FeatureEdit[] {
  const { pairs, removed, added } = pairOff(
    without(before, after, writeFeature),
    without(after, before, writeFeature),
    (from, to) => {
      if (from.kind !== to.kind) return null;
      return distance(from, to) + (priorityOf(from, before) === priorityOf(to, after) ? 0 : CHANGE_OF_PRIORITY);
    },
  );
  const edits = [
    ...removed.map((feature): FeatureEdit => ({ kind: 'remove-feature', ...named(feature) })),
    ...pairs.map(([from, to]): FeatureEdit => ({ kind: 'move-feature', ...named(from), to: cellOf(to) })),
    ...added.map((feature): FeatureEdit => ({ kind: 'add-feature', ...named(feature) })),
  ];
  return [...edits, ...diffPriorities(edits.reduce(editFeatures, before), after)];
}
