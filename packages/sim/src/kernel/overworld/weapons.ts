// A weapon takes a turn in every tick. In a level without a boss it fires at nothing.
import { REACTOR_COLUMNS, ZONE_SIZE } from '../../model/constants.js';
import { cellAt } from '../cells.js';
import { End, hasEnded, stop } from '../ending.js';
import { Quota, type Reactor, type Shape, Station, Weapon } from '../layout.js';
import { noteUnconfirmed, Unconfirmed } from '../legacy.js';
import { floor, realAt, setReal } from '../platform.js';
import { removeMolecule } from '../reactor/chamber.js';
import { nextWithin, shapeOf } from '../reactor/zones.js';
import { match } from '../shapes.js';
import { hitBoss } from './bosses.js';
import { takeFrom } from './pipe.js';
import { check, credit, isMet } from './quotas.js';

export const FIRST_VOLTAGE = 10.0;

/** Takes a molecule, if there is one and so many ticks have passed since it last took one this way. */
function reload(weapon: Station, inlet: i32, clock: i32, interval: i32): Shape {
  if (Station.counter[weapon] > 0) Station.counter[weapon]--;
  const shape = Station.counter[weapon] === 0 ? takeFrom(weapon, inlet, clock) : 0;
  if (shape !== 0) Station.counter[weapon] = interval;
  return shape;
}

export function oxygenTankActs(tank: Station, clock: i32): i32 {
  const filling = Station.quota[tank];
  const shape = takeFrom(tank, 0, clock);
  if (shape !== 0 && check(tank, 0, shape, Quota.target[filling]) >= 0 && !isMet(filling)) {
    credit(filling);
    if (isMet(filling)) hitBoss(1, Weapon.x[tank]);
  }
  return clock + 1;
}

export function acceleratorActs(accelerator: Station, clock: i32): i32 {
  let voltage = realAt(accelerator + Weapon.VOLTAGE);
  const charge = takeFrom(accelerator, 0, clock);
  if (charge !== 0 && check(accelerator, 0, charge, Weapon.charge[accelerator]) < 0) return clock + 1;
  if (charge !== 0) voltage += 20;
  if (voltage > 100) voltage = 100;
  const damage = floor(voltage / 15);
  voltage = 0.998 * voltage + 0.02;
  const shot = reload(accelerator, 1, clock, 25);
  if (shot !== 0 && check(accelerator, 1, shot, Weapon.ammunition[accelerator]) >= 0) {
    voltage = 0.8 * voltage + 2;
    hitBoss(damage, 0);
  }
  setReal(accelerator + Weapon.VOLTAGE, voltage);
  return clock + 1;
}

export function missileActs(missile: Station, clock: i32): i32 {
  const first = Station.quota[missile];
  for (let inlet = 0; inlet < Station.INLETS && !hasEnded(); inlet++) {
    const quota = first + inlet * Quota.SIZE;
    const shape = takeFrom(missile, inlet, clock);
    if (shape === 0 || check(missile, inlet, shape, Quota.target[quota]) < 0) continue;
    credit(quota);
    if (isMet(first) && isMet(first + Quota.SIZE) && isMet(first + 2 * Quota.SIZE)) hitBoss(1, 0);
  }
  return clock + 1;
}

export function chemicalLaserActs(laser: Station, clock: i32): i32 {
  const shape = reload(laser, 0, clock, 200);
  const colour = shape === 0 ? -1 : check(laser, 0, shape, Weapon.ammunition[laser]);
  if (colour >= 0) hitBoss(1, colour);
  return clock + 1;
}

/** The part of the superlaser reactor that acts after its waldos. */
export function superlaserActs(laser: Station, clock: i32): i32 {
  const shape = reload(laser, 2, clock, 250);
  const fires = shape !== 0 && check(laser, 2, shape, Weapon.ammunition[laser]) >= 0;
  if (fires && Weapon.reactor[laser] !== 0) discharge(laser, Weapon.reactor[laser]);
  return clock + 1;
}

/** Uses up every molecule that lies in the reactor's lower half. */
function discharge(laser: Station, reactor: Reactor): void {
  const corner = cellAt(0, ZONE_SIZE);
  for (;;) {
    const molecule = nextWithin(reactor, reactor, corner, ZONE_SIZE, REACTOR_COLUMNS);
    if (molecule === 0) return;
    const shape = shapeOf(molecule, corner);
    if (shape === 0) stop(End.HeapFull, Station.building[laser]);
    else if (match(Weapon.gain[laser], shape) >= 0) hitBoss(1, 0);
    else noteUnconfirmed(Unconfirmed.BurnsWaste);
    removeMolecule(reactor, molecule);
  }
}
