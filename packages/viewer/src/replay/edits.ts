import type { Building, Design, Feature, Instruction } from '@waldo/sim';
import type { Mark } from '../art/marks.js';

function memberKey(member: Instruction | Feature): string {
  return JSON.stringify({ ...member, line: undefined });
}

function counterpart(design: Design, building: Building): Building | undefined {
  return design.buildings.find(
    ({ x, y, spec }) => x === building.x && y === building.y && spec.type === building.spec.type,
  );
}

function onlyIn(design: Design, other: Design, change: Mark['change']): Mark[] {
  return design.buildings.flatMap((ours, building): Mark[] => {
    const theirs = counterpart(other, ours);
    if (!theirs) return [{ building, change }];
    const known = new Set([...theirs.instructions, ...theirs.features].map(memberKey));
    return [...ours.instructions, ...ours.features]
      .filter((member) => !known.has(memberKey(member)))
      .map((member) => ({ building, change, member }));
  });
}

/** For each of two solutions, what the other lacks. */
export function editMarks(left: Design, right: Design): [Mark[], Mark[]] {
  return [onlyIn(left, right, 'removed'), onlyIn(right, left, 'added')];
}
