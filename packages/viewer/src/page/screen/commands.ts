// What the keys and the buttons around the pictures do.
import { signal } from '@preact/signals';
import { capitalised } from '@waldo/sim/text';
import { stepNumber } from '../../replay/frame.js';
import type { Playhead } from '../../replay/playhead.js';
import { BOSS_DAMAGE, DELIVERED } from '../../replay/timeline.js';
import { PANELS, panel } from '../panels/index.js';
import type { KeyBinding } from '../parts/keys.js';
import { dialog, notify } from '../state/notice.js';
import { savePictures } from '../state/pictures.js';
import { END, jump, jumpToParting, moment, SPEEDS, START, seek, setSpeed, steer, transport } from '../state/player.js';
import { copyExport, copyLink, downloadExport, signedSolution } from '../state/sharing.js';
import { look, see, show } from '../state/sight.js';

/** Whether the atoms are drawn faintly. */
export const isFaded = signal(false);

function stepping(move: (playhead: Playhead, now: number) => void, glides = false): () => void {
  return () =>
    steer((playhead, now) => {
      const from = stepNumber(playhead.moment(now));
      move(playhead, now);
      const advanced = stepNumber(playhead.moment(now)) > from;
      if (glides && advanced && !matchMedia('(prefers-reduced-motion: reduce)').matches) playhead.glide(now);
    });
}

function shiftSpeed(by: number): void {
  const { speed } = transport.value;
  setSpeed(SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed);
}

function jumpTo(event: 'output' | 'hit', direction: 'later' | 'earlier'): void {
  const [{ tick, phase }, tally] = [moment.value, event === 'hit' ? BOSS_DAMAGE : DELIVERED];
  const found = show.value.timelines.flatMap((timeline) =>
    direction === 'later'
      ? (timeline.riseAfter(phase === 'move' ? tick : tick - 1, tally) ?? [])
      : (timeline.riseBefore(tick, tally) ?? []),
  );
  if (found.length === 0) notify(`There is no ${direction} ${event}.`);
  else seek({ tick: direction === 'later' ? Math.min(...found) : Math.max(...found), phase: 'move' });
}

/** With two failures, goes from one to the other. */
function jumpToFailure(): void {
  const { failures } = show.value;
  const next = failures.find((failure) => stepNumber(failure) > stepNumber(moment.value)) ?? failures[0];
  if (next) jump(next);
}

function toggleChanges(): void {
  if (show.value.difference.changes.length > 0) see({ panel: panel.value.name === 'changes' ? 'watch' : 'changes' });
}

/** By the id of its button, where it has one. */
export const COMMANDS = {
  play: {
    about: 'Play or pause',
    keys: ['Space', 'K'],
    act: () => steer((playhead, now) => (playhead.playing ? playhead.pause(now) : playhead.play(now))),
  },
  tick: { about: 'Go to a tick', keys: ['G'], act: () => document.getElementById('tick')?.focus() },
  back: { about: 'One tick back', keys: ['←', '<'], act: stepping((head, now) => head.stepTicks(-1, now)) },
  forward: { about: 'One tick on', keys: ['→', '>'], act: stepping((head, now) => head.stepTicks(1, now), true) },
  'step-back': {
    about: 'One command or move back',
    keys: ['Shift+←', ','],
    act: stepping((head, now) => head.stepPhases(-1, now)),
  },
  'step-forward': {
    about: 'One command or move on',
    keys: ['Shift+→', '.'],
    act: stepping((head, now) => head.stepPhases(1, now), true),
  },
  'far-back': { about: '100 ticks back', keys: ['PageUp'], act: stepping((head, now) => head.stepTicks(-100, now)) },
  'far-on': { about: '100 ticks on', keys: ['PageDown'], act: stepping((head, now) => head.stepTicks(100, now)) },
  first: { about: 'The start', keys: ['Home'], act: () => seek(START) },
  last: { about: 'The end', keys: ['End'], act: () => seek(END) },
  slower: { about: 'Slower', keys: ['-'], act: () => shiftSpeed(-1) },
  faster: { about: 'Faster', keys: ['+', '='], act: () => shiftSpeed(1) },
  'last-output': { about: 'The output before', keys: ['Shift+O'], act: () => jumpTo('output', 'earlier') },
  'next-output': { about: 'The next output', keys: ['O'], act: () => jumpTo('output', 'later') },
  'last-hit': { about: 'The hit on the boss before', keys: ['Shift+H'], act: () => jumpTo('hit', 'earlier') },
  'next-hit': { about: 'The next hit on the boss', keys: ['H'], act: () => jumpTo('hit', 'later') },
  crash: { about: 'The crash or other failure', keys: ['C'], act: jumpToFailure },
  parting: { about: 'Where two runs part', keys: ['D'], act: () => jumpToParting() },
  edits: { about: 'The edits between two solutions', keys: ['E'], act: toggleChanges },
  enter: { about: 'Enter a reactor', keys: [...'123456789'], shown: '1 to 9', act: (key) => look(Number(key)) },
  leave: { about: 'Out to the overworld', keys: ['Escape', '0'], act: () => look(0) },
  fade: {
    about: 'See through the atoms',
    keys: ['X'],
    act(): void {
      isFaded.value = !isFaded.value;
    },
  },
  link: { about: 'Copy a link to this moment', keys: ['L'], act: copyLink },
  copy: { about: 'Copy the export', keys: ['Shift+C'], act: () => signedSolution().then(copyExport) },
  download: { about: 'Download the export', keys: ['Shift+S'], act: () => signedSolution().then(downloadExport) },
  'save-svg': { about: 'Save this moment as SVG', keys: ['S'], act: () => savePictures('svg', panel.value.heat) },
  'save-png': { about: 'Save this moment as PNG', keys: ['Shift+N'], act: () => savePictures('png', panel.value.heat) },
  'save-gif': { about: 'Save one loop as GIF', keys: ['Shift+G'], act: () => savePictures('gif', panel.value.heat) },
  help: {
    about: 'Keys and legend',
    keys: ['?'],
    act(): void {
      dialog.value = 'guide';
    },
  },
} satisfies Record<string, KeyBinding>;

/** The panels that have a tab. */
export const TABS = PANELS.filter(({ about }) => about).map((each) => ({
  panel: each,
  about: `${capitalised(each.name)}: ${each.about?.replace(/^./, (letter) => letter.toLowerCase())}`,
  keys: [`Shift+${each.name[0].toUpperCase()}`],
  act: () => see({ panel: each.name }),
}));

export const KEYS: readonly KeyBinding[] = [...Object.values(COMMANDS), ...TABS];

/** What makes a button do a command. */
export function command(id: keyof typeof COMMANDS): { id: string; title: string; onClick(): void } {
  const { about, keys, act }: KeyBinding = COMMANDS[id];
  return { id, title: `${about} (${keys[0]})`, onClick: () => void act('') };
}
