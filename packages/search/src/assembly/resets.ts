// Steps that are to be run again seldom leave the molecules where they need them. A *reset* is the carries that mend that:
// they bring a like molecule to the place of each that was used up, and clear away what was made.
import { elementIn } from '@waldo/sim/engine';
import { cornerFor } from '../chemistry/shapes.js';
import { NOWHERE } from '../core/grid.js';
import type { Rng } from '../core/rng.js';
import { areaOf } from '../reactor/area.js';
import { bitsAt, type Placed } from '../reactor/placed.js';
import type { Floor } from '../synthesis/floor.js';
import type { Assembly } from './assembly.js';
import { Pursuit } from './pursuit.js';
import type { Step } from './steps.js';
import { atHand, type Mover } from './subgoals.js';
import { RESETS } from './tuning.js';

/** What the reactor holds as the step is first begun. */
export function floorBefore(step: Step): Floor {
  if (step.kind === 'loop') return floorBefore(step.body[0]);
  return step.kind === 'command' ? step.floors[0] : (step.misses[0] ?? step.hauls[0].before);
}

/** A molecule at hand, placed so that it shows the atoms that `used` showed to its first reaction. */
function standIn(
  used: Placed,
  floors: readonly Floor[],
  spare: readonly Placed[],
  assembly: Assembly,
  rng: Rng,
): Mover | undefined {
  const next = floors.findIndex((floor) => !floor.has(used));
  const around = floors[next - 1].area.without(used.area);
  const keys = used.cells.filter((cell, atom) => floors[next].atomAt(cell, null) !== used.pose.atoms[atom]);
  const [key] = keys;
  const choices: { mover: Mover; likeness: number }[] = [];
  for (const piece of spare) {
    for (const pose of piece.cells.length === 1 ? [piece.pose] : piece.pose.shape.poses) {
      for (const [atom, bits] of pose.atoms.entries()) {
        const corner = elementIn(bits) === elementIn(bitsAt([used], key)) ? cornerFor(pose, atom, key) : NOWHERE;
        const to = corner === NOWHERE ? null : assembly.premises.laboratory.placements.at(pose, corner);
        if (to === null || to.area.meets(around) || !keys.every((cell) => to.area.has(cell))) continue;
        const likeness = used.cells.reduce(
          (total, cell, own) =>
            total + (bitsAt([to], cell) !== used.pose.atoms[own] ? 0 : keys.includes(cell) ? RESETS.keyAtom : 1),
          rng.fraction() - Math.abs(to.cells.length - used.cells.length) * RESETS.otherSize,
        );
        choices.push({ mover: { reagent: atHand(piece), to }, likeness });
      }
    }
  }
  return rng.favouring(
    choices.sort((a, b) => b.likeness - a.likeness),
    RESETS.spread,
  )?.mover;
}

/** The assembly with a reset for the steps that it has just done. Null if none is needed, or none is found. */
export function withReset(done: Assembly, body: readonly Step[], rng: Rng): Assembly | null {
  const first = floorBefore(body[0]);
  const used = first.pieces.filter((piece) => !done.floor.has(piece));
  const made = done.floor.pieces.filter((piece) => !first.has(piece));
  if (used.length > RESETS.mostMolecules || made.length > RESETS.mostMolecules) return null;
  const floors = [...body.map(floorBefore), done.floor];
  done.premises.laboratory.evaluations += RESETS.cost;
  const movers: Mover[] = [];
  const isSpare = (piece: Placed): boolean => movers.every(({ reagent }) => reagent.piece !== piece);
  for (const piece of used) {
    const mover = standIn(piece, floors, done.floor.pieces.filter(isSpare), done, rng);
    if (mover === undefined) return null;
    movers.push(mover);
  }
  const assembly = done.copy();
  const pursuit = new Pursuit(assembly, movers);
  const changes = (piece: Placed): boolean => !first.has(piece) || used.includes(piece);
  const busy = areaOf(floors.flatMap(({ pieces }) => pieces).filter(changes));
  const isReset = made.filter(isSpare).every((piece) => pursuit.park(piece, busy)) && pursuit.gather();
  return isReset && assembly.steps !== done.steps ? assembly : null;
}
