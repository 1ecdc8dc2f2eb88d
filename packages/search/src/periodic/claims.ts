// The inputs, reactions and outputs of a plan, with how far each can be moved in time.
import { Op } from '@waldo/sim/engine';
import { type Area, NO_AREA } from '../reactor/area.js';
import { isInput, isOutput } from '../reactor/ops.js';
import type { Claim } from './duties.js';
import type { State } from './state.js';
import { Action, isTurn, visitsOf } from './trail.js';
import { PERIODIC } from './tuning.js';

/** The cells of the molecule that a state's input brought or its output took. None if a reaction in that tick changed it. */
function passageArea({ parent, commands }: State, op: Op): Area {
  const [before, after] = [(parent as State).scene, commands.scene];
  if (commands.effective.some((other) => other >= Op.BondPlus)) return NO_AREA;
  const [holder, other] = isInput(op) ? [after, before] : [before, after];
  const passed = holder.molecules.filter(
    (molecule) =>
      !molecule.area.meets(other.area) &&
      (isInput(op) ? molecule.top >> 2 === op - Op.InputAlpha : molecule.zone === op - Op.OutputPsi),
  );
  return passed[0]?.area ?? NO_AREA;
}

/** The claims of the rounds that begin at these ticks of a lap. */
export function claimsOf(history: readonly State[], lap: number, starts: readonly number[]): Claim[] {
  const swept = new Array<Area>(lap).fill(NO_AREA);
  const fouled = new Array<number>(lap).fill(0);
  for (const start of starts) {
    for (const state of history) {
      const tick = (state.tick + start) % lap;
      swept[tick] = swept[tick].with(state.swept);
      fouled[tick] |= state.fouled;
    }
  }
  const claimFor = (state: State, op: Op, start: number): Claim => {
    const tick = state.tick + start;
    const area = isInput(op) || isOutput(op) ? passageArea(state, op) : NO_AREA;
    const most = area === NO_AREA ? 0 : Math.min(PERIODIC.drawing.mostShift, isInput(op) ? tick : lap);
    let leeway = 0;
    const mayShift = (): boolean =>
      isInput(op)
        ? !area.meets(swept[(tick - leeway - 1) % lap])
        : !area.meets(swept[(tick + leeway) % lap]) &&
          ((fouled[(tick + leeway + 1) % lap] >> (op - Op.OutputPsi)) & 1) === 0;
    while (leeway < most && mayShift()) leeway++;
    return { op, tick, area, leeway };
  };
  return history.flatMap((state) => {
    const { hasUnseen } = (state.parent as State).scene.mixture;
    const ops = state.commands.effective.filter((op) => !(hasUnseen && isInput(op)));
    return starts.flatMap((start) => ops.map((op) => claimFor(state, op, start)));
  });
}

/** For each tick of the lap, how many of its slots go to what cannot be moved. */
export function slotsTaken(
  { carriers }: State,
  claims: readonly Claim[],
  lap: number,
  starts: readonly number[],
): number[] {
  const stays = carriers.flatMap(({ trail }) => (trail === null ? [] : visitsOf(trail)));
  const busy = stays.flatMap(({ action, tick }) =>
    isTurn(action) ? [tick, tick + 1] : action > Action.Carry ? tick : [],
  );
  // One command serves every round that wants it then.
  const fixed = new Map(
    claims.flatMap(({ op, tick, leeway }) => (leeway === 0 ? [[`${op} ${tick % lap}`, tick]] : [])),
  );
  const taken = new Array<number>(lap).fill(0);
  for (const tick of [...fixed.values(), ...starts.flatMap((start) => busy.map((tick) => tick + start))])
    taken[tick % lap]++;
  return taken;
}
