import { Op } from '@waldo/sim/engine';
import { expect, test } from 'vitest';
import { example, examplePaths } from '../../../sim/test/support/examples.js';
import { Rng } from '../../src/core/rng.js';
import { actsAt, REACTING_OPS } from '../../src/periodic/scene.js';
import { scattered, varied } from '../../src/reactor/feature-moves.js';
import { hashesOf, study, taskOf } from './support.js';

test.each(examplePaths().filter((path) => !path.includes('-B')))(
  'a command acts just where the beam expects it to, on %s',
  (path) => {
    const { reactor, placements, recording, layout: given } = study(example(path));
    const rng = new Rng(path);
    let layout = given;
    expect(recording.events.length).toBeGreaterThan(0);
    for (const { before, after } of recording.events) {
      const molecules = rng.pick([before, after]);
      if (rng.chance(0.1)) layout = scattered(varied(layout, rng), rng);
      reactor.setFeatures(layout.compiled);
      for (const op of REACTING_OPS) {
        const survives = reactor.perform(
          op,
          molecules.map(({ atoms }) => atoms),
        );
        const changed = !survives || String(hashesOf(placements.read(reactor))) !== String(hashesOf(molecules));
        const expected = layout.sites(op).some((site) => actsAt(op, site, molecules, molecules));
        // Two tunnels may trade like atoms.
        if (op !== Op.Swap || changed) expect(expected).toBe(changed);
      }
    }
  },
);

/** The scenes that a recorded solution goes through in its first round, each after the event that led to it. */
function replay({ scenes: [scenes], recording, layout }) {
  const steps = [];
  let scene = scenes.empty(layout);
  for (const event of recording.events) {
    const { op, before, after } = event;
    const index = scene.molecules.findIndex(({ hash }) => hash === before[0]?.hash);
    const from = scene;
    if (op === Op.None) scene = scenes.moved(scene, scene.molecules.with(index, after[0]));
    else if (op >= Op.BondPlus) scene = scenes.afterReaction(scene, op);
    else if (op >= Op.OutputPsi) scene = scenes.afterOutput(scene, op - Op.InputAlpha, index);
    else if (op >= Op.InputAlpha) scene = scenes.afterInput(scene, op - Op.InputAlpha);
    steps.push({ ...event, from, scene });
    if (scene.mixture.unsent === 0) break;
  }
  return steps;
}

const ONE_ROUND_AT_A_TIME = ['pinch-of-salt/266-1-23.txt', 'unequal-halves/117-1-12.txt', 'iodine-pairs/312-1-14.txt'];

test.each(ONE_ROUND_AT_A_TIME)('scenes follow the engine through a round of %s', (path) => {
  const steps = replay(taskOf(example(path)));
  for (const { before, after, from, scene } of steps)
    expect(hashesOf([...scene.molecules, ...before])).toEqual(hashesOf([...from.molecules, ...after]));
  expect(steps[0].scene.mixture.distance).toBeGreaterThan(0);
  expect(steps.at(-1).scene).toMatchObject({ molecules: [], mixture: { distance: 0, unsent: 0 } });
});

test.each(ONE_ROUND_AT_A_TIME)('the features for the reaction of %s are placed when it needs them', (path) => {
  const task = taskOf(example(path));
  const [scenes] = task.scenes;
  const { op, from, scene } = replay(task).find((step) => step.op >= Op.BondPlus);
  const bare = scenes.moved({ mixture: from.mixture, layout: task.layout.only(() => false) }, from.molecules);
  expect(scenes.afterReaction(bare, op)).toBe(bare);
  const extension = scenes.extensionsOf(bare).find((each) => each.op === op);
  expect(hashesOf(extension.scene.molecules)).toEqual(hashesOf(scene.molecules));
  expect(extension.scene.layout.sites(op)).toHaveLength(1);
});

test('a round takes only its own inputs, and sends only its products', () => {
  const {
    scenes: [scenes],
    layout,
  } = taskOf(example('pinch-of-salt/266-1-23.txt'));
  const landed = scenes.afterInput(scenes.empty(layout), 0);
  expect(scenes.afterInput(scenes.empty(layout), 0)).toBe(landed);
  expect(scenes.afterInput(landed, 0)).toBeNull();
  expect(scenes.afterOutput(landed, 2, 0)).toBeNull();
});
