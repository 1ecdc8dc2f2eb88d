import { End } from '../kernel/ending.js';
import { WORLD, World } from '../kernel/layout.js';
import { hasAnyBug, noteUnconfirmed, Unconfirmed } from '../kernel/legacy.js';
import { isSettled, settle } from '../kernel/reactor/chamber.js';
import { groundUsed, isUncharted, samePoint } from '../level/overworld.js';
import type { Design, Pipe } from '../model/design.js';
import type { Point } from '../model/geometry.js';
import { swapsInPlace } from '../model/level.js';
import type { Evidence } from '../model/outcome.js';
import { BUGS, type Bug, UNCONFIRMED_RULES, type UnconfirmedRule } from '../model/rules.js';
import type { Machine } from './machine.js';

const RULE_NAMES = Object.keys(UNCONFIRMED_RULES) as UnconfirmedRule[];

/** Notes the unconfirmed rules that lie in how a run ended. */
export function noteEnd({ residence, parts }: Machine, end: End): void {
  residence.enter();
  if (end === End.WrongOutput && hasAnyBug()) noteUnconfirmed(Unconfirmed.ExactOutputMatch);
  if (end === End.Complete && parts.some(({ reactor }) => reactor !== 0 && !isSettled(reactor) && settle(reactor))) {
    noteUnconfirmed(Unconfirmed.WinBeforeOverlap);
  }
}

function endOf({ cells }: Pipe): Point {
  return cells[cells.length - 1];
}

/** A bit for each unconfirmed rule that a design rests on however it runs. */
function doubtsAbout(design: Design): number {
  const { level, buildings } = design;
  let bits = 0;
  if (level.terrain.some((row) => row.includes('?')) && groundUsed(design).some((cell) => isUncharted(level, cell))) {
    bits |= 1 << Unconfirmed.UnchartedGround;
  }
  for (const { spec, instructions } of buildings) {
    if (spec.role === 'reactor' && instructions.some(({ kind }) => swapsInPlace(spec.reactor, kind))) {
      bits |= 1 << Unconfirmed.LoneTunnel;
    }
  }
  const pipes = level.kind === 'research' ? [] : buildings.flatMap((building) => building.pipes);
  for (const pipe of pipes) {
    if (pipe.to === null) continue;
    const sharesEnd = (other: Pipe): boolean => other !== pipe && samePoint(endOf(other), endOf(pipe));
    if (pipes.some(sharesEnd)) bits |= 1 << Unconfirmed.SharedInlet;
    if (buildings[pipe.to.building].spec.role === 'printer') bits |= 1 << Unconfirmed.PrinterTiming;
  }
  return bits;
}

export function readEvidence({ residence, design }: Machine): Evidence {
  residence.enter();
  const bugs: Partial<Record<Bug, number>> = {};
  BUGS.forEach((bug, index) => {
    if (World.usesOfBug[WORLD + index] > 0) bugs[bug] = World.usesOfBug[WORLD + index];
  });
  const bits = World.unconfirmed[WORLD] | doubtsAbout(design);
  return { bugs, unconfirmed: bits === 0 ? [] : RULE_NAMES.filter((_, index) => (bits >> index) & 1) };
}
