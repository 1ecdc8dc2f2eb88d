// The inputs, reactions and outputs that one tick of a plan can have.
import { Op } from '@waldo/sim/engine';
import type { Area } from '../reactor/area.js';
import type { Layout } from '../reactor/features.js';
import { isInput, isReaction } from '../reactor/ops.js';
import type { Placed } from '../reactor/placed.js';
import { actsAt, actsOn, REACTING_OPS, type Scene, type Scenes } from './scene.js';
import { type Carrier, type Commands, historyOf, Phase, type State } from './state.js';

export function isHeld({ area }: Placed, carriers: readonly Carrier[]): boolean {
  for (const { phase, cell } of carriers) {
    if ((phase === Phase.Carrying || phase === Phase.Turned) && area.has(cell)) return true;
  }
  return false;
}

/** Lists the choices of commands for the tick after a state. */
export class CommandLister {
  private readonly reacting: readonly Op[];

  constructor(
    private readonly scenes: Scenes,
    allowed: readonly boolean[],
    /** By how much a reaction may set the chemistry back. */
    private readonly mostSetback: number,
    /** Whether other rounds' commands are sure to fire. If not, they must do nothing. */
    private readonly areEchoesSure: boolean,
    /** Whether an input may be late, so that the other waldo cannot have it react in the same tick. */
    private readonly mayStall: boolean,
  ) {
    this.reacting = REACTING_OPS.filter((op) => allowed[op]);
  }

  /** The echoes' commands fire again whatever is chosen. `reserved` is where their molecules are. */
  list(state: State, echoes: readonly State[], reserved: Area, freeSlots: number): Commands[] {
    let choices: Commands[] = [{ scene: state.scene, added: [], effective: [] }];
    const fired: Op[] = [];
    for (const echo of echoes) {
      for (const op of echo.commands.added) {
        if (op < Op.OutputPsi) continue;
        fired.push(op);
        choices = choices.flatMap((choice) => this.refire(choice, op, state, echoes));
      }
    }
    for (let index = 0; index < choices.length; index++) {
      const choice = choices[index];
      if (choice.added.length < freeSlots) this.addOne(choice, state, echoes, fired, choices);
    }
    return choices.filter(
      ({ scene }) =>
        scene.mixture.distance < Infinity && !scene.area.meets(reserved) && !scene.mixture.unseenArea.meets(reserved),
    );
  }

  private refire(choice: Commands, op: Op, state: State, echoes: readonly State[]): Commands[] {
    const { scene, added, effective } = choice;
    const results = [op < Op.BondPlus ? this.afterOutput(scene, op, state) : this.scenes.afterReaction(scene, op)];
    for (const extension of op < Op.BondPlus ? [] : this.scenes.extensionsOf(scene)) {
      if (extension.op === op) results.push(extension.scene);
    }
    return results.flatMap((result) => {
      if (result === null || (op >= Op.BondPlus && joinsRounds(op, result.layout, scene, echoes))) return [];
      if (result !== scene && !this.areEchoesSure) return [];
      return result === scene ? choice : { scene: result, added, effective: [...effective, op] };
    });
  }

  private addOne(
    choice: Commands,
    state: State,
    echoes: readonly State[],
    fired: readonly Op[],
    choices: Commands[],
  ): void {
    const { scenes } = this;
    const { scene, added, effective } = choice;
    const last = added.at(-1) ?? Op.None;
    const offer = (op: Op, result: Scene | null): void => {
      if (result === null || result === scene || fired.includes(op)) return;
      if (op >= Op.BondPlus && disturbs(op, result.layout, scene, echoes)) return;
      choices.push({ scene: result, added: [...added, op], effective: [...effective, op] });
    };
    const isAfterInput = isInput(last);
    for (let port = 0; port < 2 && scene.mixture.pending.length > 0; port++) {
      if (!isAfterInput || Op.InputAlpha + port > last) offer(Op.InputAlpha + port, scenes.afterInput(scene, port));
    }
    for (let zone = 0; zone < 2 && !isAfterInput; zone++) {
      const op = Op.OutputPsi + zone;
      const isClear = echoes.every(({ fouled }) => ((fouled >> zone) & 1) === 0);
      if (isClear && op !== last) offer(op, this.afterOutput(scene, op, state));
    }
    const { distance } = scene.mixture;
    if (isAfterInput && this.mayStall) return;
    if (distance === 0 && scene.layout.sites(Op.Swap).length === 0) return;
    for (const op of this.reacting) {
      const result = scenes.afterReaction(scene, op);
      if (result !== null && result.mixture.distance <= distance + this.mostSetback) offer(op, result);
    }
    // Listing a mixture's reactions is dear, so one that a reaction has only just made waits until the beam keeps it.
    if (scene.mixture.reactions === null && effective.some(isReaction)) return;
    for (const extension of scenes.extensionsOf(scene)) offer(extension.op, extension.scene);
  }

  /** The scene itself if nothing is ready. Two molecules at once would stall the waldo. */
  private afterOutput(scene: Scene, op: Op, { carriers }: State): Scene | null {
    const { molecules } = scene;
    let ready = -1;
    for (let index = 0; index < molecules.length; index++) {
      if (molecules[index].zone !== op - Op.OutputPsi || isHeld(molecules[index], carriers)) continue;
      if (ready >= 0) return null;
      ready = index;
    }
    return ready < 0 ? scene : this.scenes.afterOutput(scene, op - Op.InputAlpha, ready);
  }
}

/** Whether a command would act between an atom of this round and one of another. */
function joinsRounds(op: Op, layout: Layout, { molecules }: Scene, echoes: readonly State[]): boolean {
  if (op !== Op.BondPlus && op !== Op.Fuse) return false;
  return echoes.some(({ commands: { scene: echo } }) =>
    layout
      .sites(op)
      .some((site) => actsAt(op, site, molecules, echo.molecules) || actsAt(op, site, echo.molecules, molecules)),
  );
}

/** Whether a new command would do anything to the rounds that come later, and are then where this one was before. */
function disturbs(op: Op, layout: Layout, scene: Scene, echoes: readonly State[]): boolean {
  return (
    echoes.some(({ commands }) => actsOn(op, layout, commands.scene.molecules)) ||
    joinsRounds(op, layout, scene, echoes)
  );
}

/** Whether the features that a tick adds would have changed what happened before it, in any round. */
export function rewritesHistory(state: State, layout: Layout, period: number): boolean {
  const history = historyOf(state);
  const old = state.scene.layout;
  return history.some(({ tick, commands }) =>
    commands.added.some((op) => {
      const sites = op < Op.BondPlus ? [] : layout.sites(op).filter((site) => !old.sites(op).includes(site));
      if (sites.length === 0) return false;
      const moments = history.filter((other) => (other.tick - tick) % period === 0);
      const scenes = moments.flatMap((moment) => [(moment.parent as State).scene, moment.commands.scene]);
      return sites.some((site) => scenes.some((a) => scenes.some((b) => actsAt(op, site, a.molecules, b.molecules))));
    }),
  );
}
