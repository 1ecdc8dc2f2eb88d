import { capitalised, grouped } from '@waldo/sim/text';
import { PHASES, stepNumber } from '../replay/frame.js';
import type { Playhead } from '../replay/playhead.js';
import type { Address } from './address.js';
import { byId, notify } from './dom.js';
import { isTaken, keyName, openDialog, releaseFocus } from './keys.js';
import { type Player, SPEEDS } from './player.js';
import { copyExport, copyLink, downloadExport, savePictures, shownExport } from './sharing.js';

interface Controlled {
  readonly player: Player;
  readonly address: Address;
}

interface Control {
  readonly about: string;
  /** As `keyName` gives them. The guide lists the first, unless `shown` says otherwise. */
  readonly keys: readonly string[];
  readonly shown?: string;
  /** The id of its button. */
  readonly button?: string;
  act(page: Controlled, key: string): void;
}

function stepping(move: (playhead: Playhead, now: number) => void, glides = false): Control['act'] {
  return ({ player }) =>
    player.steer((playhead, now) => {
      const from = stepNumber(playhead.moment(now));
      move(playhead, now);
      const advanced = stepNumber(playhead.moment(now)) > from;
      if (glides && advanced && !matchMedia('(prefers-reduced-motion: reduce)').matches) playhead.glide(now);
    });
}

function shiftSpeed(player: Player, by: number): void {
  player.steer((playhead, now) =>
    playhead.setSpeed(SPEEDS[SPEEDS.indexOf(playhead.speed) + by] ?? playhead.speed, now),
  );
}

function jumpToOutput(player: Player, direction: 'next' | 'previous'): void {
  const { tick, phase } = player.moment;
  const found = player.panes.flatMap(({ timeline }) =>
    direction === 'next'
      ? (timeline.outputAfter(phase === 'move' ? tick : tick - 1) ?? [])
      : (timeline.outputBefore(tick) ?? []),
  );
  if (found.length === 0) notify(`There is no ${direction === 'next' ? 'later' : 'earlier'} output.`);
  else player.seek({ tick: direction === 'next' ? Math.min(...found) : Math.max(...found), phase: 'move' });
}

/** With two failures, goes from one to the other. */
function jumpToFailure({ player }: Controlled): void {
  const { failures } = player.show;
  const next = failures.find((failure) => stepNumber(failure) > stepNumber(player.moment)) ?? failures[0];
  if (next) player.jump(next);
}

function toggleChanges({ player }: Controlled): void {
  if (player.show.difference.changes.length > 0) player.openPanel(player.panel === 'changes' ? 'watch' : 'changes');
}

export const CONTROLS: readonly Control[] = [
  {
    about: 'Play or pause',
    keys: ['Space', 'K'],
    button: 'play',
    act: ({ player }) => player.steer((playhead, now) => (playhead.playing ? playhead.pause(now) : playhead.play(now))),
  },
  { about: 'Go to a tick', keys: ['G'], act: () => byId<HTMLInputElement>('tick').focus() },
  { about: 'One tick back', keys: ['←', '<'], button: 'back', act: stepping((head, now) => head.stepTicks(-1, now)) },
  {
    about: 'One tick on',
    keys: ['→', '>'],
    button: 'forward',
    act: stepping((head, now) => head.stepTicks(1, now), true),
  },
  {
    about: 'One command or move back',
    keys: ['Shift+←', ','],
    button: 'step-back',
    act: stepping((head, now) => head.stepPhases(-1, now)),
  },
  {
    about: 'One command or move on',
    keys: ['Shift+→', '.'],
    button: 'step-forward',
    act: stepping((head, now) => head.stepPhases(1, now), true),
  },
  { about: '100 ticks back', keys: ['PageUp'], act: stepping((head, now) => head.stepTicks(-100, now)) },
  { about: '100 ticks on', keys: ['PageDown'], act: stepping((head, now) => head.stepTicks(100, now)) },
  { about: 'The start', keys: ['Home'], button: 'first', act: ({ player }) => player.seek({ tick: 0, phase: 'move' }) },
  {
    about: 'The end',
    keys: ['End'],
    button: 'last',
    act: ({ player }) => player.seek({ tick: Number.POSITIVE_INFINITY, phase: 'move' }),
  },
  { about: 'Slower', keys: ['-'], act: ({ player }) => shiftSpeed(player, -1) },
  { about: 'Faster', keys: ['+', '='], act: ({ player }) => shiftSpeed(player, 1) },
  { about: 'The output before', keys: ['Shift+O'], act: ({ player }) => jumpToOutput(player, 'previous') },
  { about: 'The next output', keys: ['O'], button: 'next-output', act: ({ player }) => jumpToOutput(player, 'next') },
  { about: 'The crash or other failure', keys: ['C'], button: 'crash', act: jumpToFailure },
  {
    about: 'Where two runs part',
    keys: ['D'],
    button: 'parting',
    act: ({ player }) => player.jumpToParting(),
  },
  {
    about: 'The edits between two solutions',
    keys: ['E'],
    button: 'edits',
    act: toggleChanges,
  },
  {
    about: 'Enter a reactor',
    keys: [...'123456789'],
    shown: '1 to 9',
    act: ({ player }, key) => player.look(Number(key)),
  },
  { about: 'Out to the overworld', keys: ['Escape', '0'], act: ({ player }) => player.look(0) },
  { about: 'See through the atoms', keys: ['X'], act: () => byId('panes').classList.toggle('faded') },
  {
    about: 'Copy a link to this moment',
    keys: ['L'],
    button: 'link',
    act: ({ player, address }) => copyLink(player, address),
  },
  {
    about: 'Copy the export',
    keys: ['Shift+C'],
    button: 'copy',
    act: ({ player }) => shownExport(player).then(copyExport),
  },
  {
    about: 'Download the export',
    keys: ['Shift+S'],
    button: 'download',
    act: ({ player }) => shownExport(player).then(downloadExport),
  },
  { about: 'Save this moment as SVG', keys: ['S'], button: 'save', act: ({ player }) => savePictures(player) },
  ...(['watch', 'edit', 'profile', 'improve'] as const).map(
    (panel): Control => ({
      about: capitalised(panel),
      keys: [`Shift+${panel[0].toUpperCase()}`],
      button: `to-${panel}`,
      act: ({ player }) => player.openPanel(panel),
    }),
  ),
  { about: 'This guide', keys: ['?'], button: 'help', act: () => openDialog('guide') },
];

/** Passing through the field changes nothing. Typing in it does, once it is left. */
function bindTickField(player: Player): void {
  const field = byId<HTMLInputElement>('tick');
  let typed = false;
  field.onfocus = () => {
    typed = false;
    field.value = String(player.moment.tick);
    field.select();
  };
  field.oninput = () => {
    typed = true;
  };
  field.onkeydown = ({ key }) => {
    if (key === 'Escape') typed = false;
    if (key === 'Enter' || key === 'Escape') field.blur();
  };
  field.onblur = () => {
    const digits = field.value.replace(/[\s,_]/g, '');
    field.value = grouped(player.moment.tick);
    if (!typed) return;
    if (/^\d+$/.test(digits)) player.seek({ tick: Number(digits), phase: 'move' });
    else notify(`A tick is a whole number from 0 to ${grouped(player.playhead.lastTick)}.`, 'problem');
  };
}

export function bindControls(page: Controlled): void {
  const { player } = page;
  for (const { button, act } of CONTROLS) {
    if (button) byId(button).onclick = () => act(page, '');
  }
  for (const phase of PHASES) {
    byId(`phase-${phase}`).onclick = () => player.seek({ tick: Math.max(1, player.moment.tick), phase });
  }
  // On the window, so that the editor is asked first.
  window.addEventListener('keydown', (event) => {
    const key = keyName(event);
    const control = CONTROLS.find(({ keys }) => keys.includes(key));
    if (!control || isTaken(event)) return;
    event.preventDefault();
    control.act(page, key);
  });
  releaseFocus();
  byId('more').onclick = () => {
    byId('more').ariaExpanded = String(document.body.classList.toggle('more'));
  };
  byId('close-changes').onclick = () => player.openPanel('watch');

  const scrubber = byId<HTMLInputElement>('scrubber');
  scrubber.oninput = () => player.seek({ tick: scrubber.valueAsNumber, phase: 'move' });
  const speed = byId<HTMLSelectElement>('speed');
  speed.append(...SPEEDS.map((ticks) => new Option(`${grouped(ticks)} / s`, String(ticks))));
  speed.onchange = () => player.steer((playhead, now) => playhead.setSpeed(Number(speed.value), now));
  bindTickField(player);
}
