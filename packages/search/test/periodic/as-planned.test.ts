// The beam's promise: a plan that is drawn runs on the engine as planned. Loops that branch are in branches.test.ts.
import { End, Op, opIn } from '@waldo/sim/engine';
import { describe, expect, test } from 'vitest';
import { research } from '../../../sim/test/support/build.js';
import { example } from '../../../sim/test/support/examples.js';
import { Rng } from '../../src/core/rng.js';
import { cadencesFor, drawingsOf } from '../../src/periodic/loops.js';
import { historyOf, sweptBy } from '../../src/periodic/state.js';
import { machineWith, meansFor, plansOf, settingFor, taskOf } from './support.js';

/** Where the run first leaves the plan: the commands that were run then, and each round's state. Null if it never does. */
function departureOf({ design, placements, kinds }, plan, lap, { program, lag, start }) {
  const history = historyOf(plan);
  const machine = machineWith(design, program, plan.scene.layout.completed(sweptBy([plan])));
  const [reactor] = machine.reactors;
  const arrivals = kinds[0].molecules.slice(0, 2).flat();
  for (let tick = start; tick < history.length + 2 * lap; tick++) {
    const ops = [0, 1].map((colour) => opIn(reactor.wordUnder(colour)));
    const end = machine.tick();
    const rounds = history.filter((state) => state.tick <= tick && [0, lag].includes((tick - state.tick) % lap));
    const planned = rounds.flatMap(({ scene }) => scene.molecules);
    const actual = placements.read(reactor);
    const isIn = (list) => (molecule) => list.some(({ hash }) => hash === molecule.hash);
    // An input may have come early, and an output may leave late.
    const isExpected = (molecule) => isIn(planned)(molecule) || isIn(arrivals)(molecule) || molecule.zone >= 0;
    if (end > End.Complete || !planned.every(isIn(actual)) || !actual.every(isExpected)) return { tick, ops, rounds };
  }
  const end = machine.run(history.length + 12 * lap, true);
  return end === End.Complete ? null : { tick: machine.elapsed + start, ops: [], rounds: [] };
}

/**
 * Drawing takes some chances, and leaves them to the engine. At another cadence than the beam's, a reaction or an Output may
 * meet a round that was not there before; and one that is put off, or is in a cell that is passed twice, fires in a tick
 * for which no round planned it.
 */
function isLostChance({ ops, rounds }, isOwnCadence) {
  return ops.some((op) => {
    const others = rounds.filter(({ commands }) => !commands.effective.includes(op));
    return op >= Op.OutputPsi && op <= Op.Swap && others.length > (isOwnCadence ? rounds.length - 1 : 0);
  });
}

/** Runs every drawing of some beams' plans, and counts them. */
function check(design, mode, beams, [least, most]) {
  const task = taskOf(design);
  const count = { drawn: 0, atOwnCadence: 0, twins: 0, lost: 0 };
  for (let seed = 0; seed < beams; seed++) {
    const means = meansFor(task, `${mode} ${seed}`);
    const period = means.rng.between(least, most);
    const setting = settingFor(task, { mode, period, sharesCells: seed % 3 === 0, guided: seed % 2 === 0 }, means.rng);
    const layout = seed % 4 === 1 ? task.layout.only(({ kind }) => kind === 'tunnel') : task.layout;
    for (const plan of plansOf(setting, mode, layout, 2)) {
      for (const cadence of cadencesFor(plan, setting)) {
        for (const drawing of drawingsOf(plan, cadence, setting, means)) {
          const isOwnCadence = cadence.period === period && [0, period].includes(drawing.lag);
          const departure = departureOf(task, plan, cadence.lap, drawing);
          if (departure !== null && !isLostChance(departure, isOwnCadence))
            expect.fail(`Beam ${seed}, drawn with a lap of ${cadence.lap}, leaves its plan in tick ${departure.tick}`);
          count.drawn++;
          count.atOwnCadence += Number(isOwnCadence);
          count.twins += Number(drawing.lag > 0);
          count.lost += Number(departure !== null);
        }
      }
    }
  }
  return count;
}

/** A level whose slow solution takes a molecule to ψ, for odd seeds after a Bond+. Its cells and atoms are random. */
function generated(seed: number) {
  const rng = new Rng(`level ${seed}`);
  const [x, y, way] = [rng.between(1, 2), rng.between(1, 2), rng.between(5, 6)];
  const [one, other] = rng.shuffled(['C', 'N', 'O', 'S']);
  const dots = (count) => '.'.repeat(count);
  const red = (command) => `${x},${y + 2}↑ in-α↑ grab→ ${command} ${dots(way - 2)} drop↓ out-ψ← ${dots(way - 1)}`;
  if (seed % 2 === 0) {
    const alpha = `${x},${y} ${rng.pick([`${one}=${other}`, `${one}| / ${other}`, `${one}-${other}| / . H`])}`;
    return research({ alpha, psi: alpha.slice(4), red: red('.') });
  }
  const bonders = `${x + 1},${y} ${x + 2},${y}`;
  return research({ alpha: `${x},${y} ${one}-${other}`, psi: `${one}=${other}`, bonders, red: red('bond+') });
}

describe.each(['twin', 'split'])('a %s plan that is drawn runs as planned', (mode) => {
  const expectEnough = ({ drawn, atOwnCadence, twins, lost }) => {
    expect(drawn).toBeGreaterThanOrEqual(20);
    expect(atOwnCadence).toBeGreaterThan(0);
    expect(lost).toBeLessThan(drawn / 3);
    if (mode === 'twin') expect(twins).toBeGreaterThan(0);
  };

  test.each([
    ['pinch-of-salt/155-1-10.txt', 5, [7, 16]],
    ['unequal-halves/117-1-12.txt', 4, [7, 16]],
    ['iodine-pairs/134-1-10.txt', 4, [7, 16]],
    ['standing-tall/128-1-13.txt', 4, [7, 16]],
    ['over-the-fence/197-1-26.txt', 24, [12, 20]],
    ['changing-partners/187-1-31.txt', 12, [16, 24]],
  ])('on %s', (path, beams, periods) => {
    expectEnough(check(example(path), mode, beams, periods));
  });

  test.each([0, 1, 2, 3, 4, 5])('on generated level %i', (seed) => {
    expectEnough(check(generated(seed), mode, 2, [7, 14]));
  });
});
