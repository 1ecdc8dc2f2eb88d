// Finds a cell on one of the waldos' loops for each input, reaction and output of a plan.
import { Op } from '@waldo/sim/engine';
import type { Rng } from '../core/rng.js';
import type { Area } from '../reactor/area.js';
import { isInput } from '../reactor/ops.js';
import { Action, type Visit } from './trail.js';
import { PERIODIC } from './tuning.js';

/** A command that is no part of carrying, and the first tick of the run at which it is wanted. */
export interface Duty {
  readonly op: Op;
  readonly tick: number;
}

/** One waldo's loop. Its lists go by the tick of the run, modulo the lap. */
export interface Loop {
  /** A visit that takes several ticks stands in each. */
  readonly visits: readonly Visit[];
  readonly duties: (Duty | null)[];
  /** Whether the cell's command is still to be had. */
  readonly isFree: boolean[];
  /** The tick of the run at which it first grabs. */
  readonly firstGrab: number;
}

export function modulo(tick: number, lap: number): number {
  return ((tick % lap) + lap) % lap;
}

/** A duty that has no cell yet. */
export interface Claim extends Duty {
  /** Where an input lands. */
  readonly area: Area;
  /** By how many ticks an input may come earlier, or an output later, with nothing in its way. */
  readonly leeway: number;
}

function give(loop: Loop, op: Op, tick: number): void {
  const index = modulo(tick, loop.visits.length);
  loop.duties[index] = { op, tick };
  loop.isFree[index] = false;
}

/** Puts both waldos on a Sync at this tick, if they have room. */
export function meet(loops: readonly Loop[], tick: number): boolean {
  const index = modulo(tick, loops[0].visits.length);
  if (loops[0].duties[index]?.op === Op.Sync) return true;
  if (!loops.every(({ isFree }) => isFree[index])) return false;
  for (const loop of loops) give(loop, Op.Sync, index);
  return true;
}

/** Whether it matters which of two claims of one tick acts first. */
function areOrdered(first: Claim, second: Claim): boolean {
  return first.tick === second.tick && first.op !== second.op && Math.max(first.op, second.op) >= Op.BondPlus;
}

/** Whether a waldo can run a claim in its turn among those of its tick. Red acts before blue. */
function isInTurn(claim: Claim, due: readonly Claim[], colour: number): boolean {
  const rank = due.indexOf(claim);
  return !(colour === 0 ? due.slice(0, rank) : due.slice(rank + 1)).some((other) => areOrdered(other, claim));
}

/**
 * Puts the first of a tick's duties that can be in a cell that a waldo passes more than once, where it will fire each time.
 * An input is only put there if one is due soon after each pass.
 */
function share(byTick: Claim[][], index: number, loops: readonly Loop[], rng: Rng): boolean {
  const lap = byTick.length;
  for (const loop of rng.shuffled(loops)) {
    const { visits, duties } = loop;
    const passes = visits.flatMap(({ cell }, other) => (cell === visits[index].cell ? other : []));
    const stays = passes.map((pass) => visits[pass]);
    const hasRoom =
      stays.every(({ action }) => action <= Action.Carry) && passes.every((pass) => duties[pass] === null);
    const needsFlipFlop =
      stays.some(({ exit }) => exit !== stays[0].exit) && stays.some(({ entry, exit }) => entry !== exit);
    if (new Set(stays).size < Math.max(passes.length, 2) || !hasRoom || needsFlipFlop) continue;
    for (const { op } of rng.shuffled(byTick[index])) {
      const shifts = Array.from({ length: isInput(op) ? PERIODIC.drawing.mostShift : 1 }, (_, shift) => shift);
      const served = passes.map((pass) =>
        shifts
          .flatMap((shift) =>
            byTick[(pass + shift) % lap]
              .filter((duty) => duty.op === op && duty.leeway >= shift)
              .map((duty) => ({ duty, shift })),
          )
          .at(0),
      );
      if (isInput(op) && new Set(served.flatMap((each) => each?.duty ?? [])).size < passes.length) continue;
      const colour = loops.indexOf(loop);
      if (served.some((each) => each && !isInTurn(each.duty, byTick[each.duty.tick % lap], colour))) continue;
      for (const [rank, each] of served.entries()) {
        duties[passes[rank]] = { op, tick: each ? each.duty.tick - each.shift : Infinity };
        if (each) byTick[each.duty.tick % lap] = byTick[each.duty.tick % lap].filter((duty) => duty !== each.duty);
      }
      return true;
    }
  }
  return false;
}

/** The claims of each tick of the lap, in the order in which they act. */
class Agenda {
  readonly byTick: Claim[][];

  constructor(
    claims: readonly Claim[],
    private readonly loops: readonly Loop[],
  ) {
    this.byTick = loops[0].visits.map(() => []);
    for (const claim of claims) {
      const others = this.at(claim.tick);
      const isDone = !isInput(claim.op) && others.some(({ op, tick }) => op === claim.op && tick !== claim.tick);
      if (!isDone) others.push(claim);
    }
  }

  /** How many more commands a tick can take. */
  room(tick: number): number {
    const index = tick % this.byTick.length;
    return this.loops.filter(({ isFree }) => isFree[index]).length - this.byTick[index].length;
  }

  /** Moves one of a tick's claims to a tick that has room. */
  relieve(tick: number): boolean {
    for (const claim of this.at(tick)) {
      const target = ticksFor(claim).find((other) => this.room(other) > 0);
      if (target === undefined) continue;
      this.move(claim, target);
      return true;
    }
    return false;
  }

  /** Has the waldos meet as soon after a claim as they can, which may mean moving it. */
  guard(claim: Claim): void {
    const { loops, byTick } = this;
    const canMeet = (tick: number): boolean =>
      this.room(tick) === 2 || loops[0].duties[tick % byTick.length]?.op === Op.Sync;
    for (let later = 1; later <= PERIODIC.drawing.mostShift; later++) {
      const target = ticksFor(claim).find(
        (tick) => (tick === claim.tick || this.room(tick) > 0) && canMeet(tick + later),
      );
      if (target === undefined) continue;
      if (target !== claim.tick) this.move(claim, target);
      meet(loops, target + later);
      return;
    }
  }

  private at(tick: number): Claim[] {
    return this.byTick[tick % this.byTick.length];
  }

  private move(claim: Claim, tick: number): void {
    const old = this.at(claim.tick);
    old.splice(old.indexOf(claim), 1);
    const moved = { ...claim, tick, leeway: claim.leeway - Math.abs(tick - claim.tick) };
    if (tick < claim.tick) this.at(tick).push(moved);
    else this.at(tick).unshift(moved);
  }
}

/** The ticks to which a claim may be moved, beginning with its own. */
function ticksFor({ op, tick, leeway }: Claim): number[] {
  return Array.from({ length: leeway + 1 }, (_, shift) => (isInput(op) ? tick - shift : tick + shift));
}

/** The ticks until a waldo grabs what an input has brought. */
function ticksToGrab({ visits }: Loop, { tick, area }: Claim): number {
  const ticks = visits.findIndex((_, later) => {
    const { action, cell } = visits[(tick + later) % visits.length];
    return action === Action.Grab && area.has(cell);
  });
  return ticks < 0 ? Infinity : ticks;
}

/**
 * Gives each claim to a waldo. Of two in one tick, red's comes first. A pipe may keep a waldo waiting at the `guarded`
 * commands, so the two meet at a Sync after those, where they have room.
 */
export function assign(claims: readonly Claim[], loops: readonly Loop[], guarded: readonly Op[], rng: Rng): boolean {
  const agenda = new Agenda(claims, loops);
  const { byTick } = agenda;
  for (const index of rng.shuffled([...byTick.keys()])) {
    while (agenda.room(index) < 0) if (!agenda.relieve(index) && !share(byTick, index, loops, rng)) return false;
  }
  for (const op of guarded) for (const claim of byTick.flat()) if (claim.op === op) agenda.guard(claim);
  for (const [index, due] of byTick.entries()) {
    const able = loops.filter(({ isFree }) => isFree[index]);
    const input = due.findIndex(({ op }) => isInput(op));
    const mayTrade = able.length === 2 && (due.length < 2 || !areOrdered(due[0], due[1]));
    // A waldo that calls its own input cannot get there before it.
    const prefersOwn = input >= 0 && rng.chance(PERIODIC.drawing.ownInputChance);
    if (
      mayTrade &&
      (prefersOwn ? ticksToGrab(able[1 - input], due[input]) < ticksToGrab(able[input], due[input]) : rng.chance(0.5))
    )
      able.reverse();
    for (const [rank, { op, tick }] of due.entries()) give(able[rank], op, tick);
  }
  return true;
}
