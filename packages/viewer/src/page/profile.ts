// The Profile panel. A worker profiles each run on show, and its pane then draws the heat.

import { cellName } from '@waldo/sim/model';
import { type Profile, type ReactorProfile, summarizeProfile, type WaldoProfile } from '@waldo/sim/profile';
import { capitalised, grouped, percent } from '@waldo/sim/text';
import { HEAT_LEGEND } from '../art/heat.js';
import { drawSpotlight } from '../art/marks.js';
import { verdictOf } from '../art/poster.js';
import { isBlank } from '../replay/blank.js';
import { packParcel } from '../replay/parcel.js';
import { placeNumber } from '../replay/places.js';
import type { Show } from '../replay/show.js';
import { memberName } from '../replay/wording.js';
import { button, byId, element } from './dom.js';
import type { Player } from './player.js';
import { ask } from './workers/hire.js';

const SHARES = ['carrying', 'empty', 'stalled'] as const;

/** A line with a name, a bar in parts, and a figure. Shares are of 1. */
function gauge(name: string, parts: readonly (readonly [kind: string, share: number])[], figure: string): Node[] {
  const bars = parts.map(([kind, share]) => {
    const bar = element('span', kind);
    bar.style.width = `${100 * share}%`;
    bar.title = `${kind}: ${percent(share)}`;
    return bar;
  });
  return [element('span', '', name), element('span', 'meter', ...bars), element('span', '', figure)];
}

function waldoLine(waldo: WaldoProfile, cycles: number): HTMLElement {
  const parts = SHARES.map((kind) => [kind, waldo[kind] / Math.max(cycles, 1)] as const);
  return element('div', 'gauge', ...gauge(capitalised(waldo.colour), parts, `${grouped(waldo.stalled)} stalled`));
}

function insideOf(
  player: Player,
  side: number,
  { waldos, idleSymbols }: ReactorProfile,
  cycles: number,
): HTMLElement[] {
  const idle = idleSymbols.map((symbol) => {
    const text = `${capitalised(memberName(symbol))} at ${cellName(symbol)} ${symbol.reached ? 'changes nothing' : 'is never reached'}`;
    return element(
      'li',
      '',
      button('', text, () => player.panes[side].drawOver(drawSpotlight(symbol))),
    );
  });
  return [
    ...waldos.map((waldo) => waldoLine(waldo, cycles)),
    element('p', 'key', ...SHARES.map((kind) => element('span', kind, kind === 'empty' ? 'walking empty' : kind))),
    idle.length > 0 ? element('ol', 'list', ...idle) : element('p', 'hint', 'Every symbol acts.'),
  ];
}

function reactorLines(player: Player, side: number, { reactors, bottleneck }: Profile): HTMLElement {
  const lines = reactors.map(({ number, building, load }) => {
    const kind = building === bottleneck?.building ? 'bottleneck' : 'load';
    const line = button('gauge', '', () => player.look(placeNumber(player.show.places, side, number)));
    line.replaceChildren(...gauge(`Reactor ${number}`, [[kind, load]], `${percent(load)} busy`));
    line.ariaCurrent = String(building === player.panes[side].focus);
    return element('li', '', line);
  });
  return element('ol', 'list', ...lines);
}

function sectionOf(player: Player, side: number): HTMLElement[] {
  const { profile, focus, timeline } = player.panes[side];
  if (isBlank(timeline.design)) return [element('p', 'hint', 'There is nothing to profile yet.')];
  if (!profile) return [element('p', 'hint', 'Profiling…')];
  const reactor = profile.reactors.find(({ building }) => building === focus);
  const sentence = (text: string): HTMLElement =>
    element('p', text === profile.bottleneck?.sentence ? 'bottleneck' : '', capitalised(text));
  const title =
    player.panes.length > 1 && timeline.result
      ? `${['Left', 'Right'][side]}: ${verdictOf(timeline.result)}`
      : 'Where the cycles go';
  return [
    element('h2', '', title),
    ...summarizeProfile(profile).map(sentence),
    ...(timeline.design.level.kind === 'research' ? [] : [reactorLines(player, side, profile)]),
    ...(reactor ? insideOf(player, side, reactor, profile.cycles) : []),
  ];
}

export function bindProfile(player: Player): void {
  let asked: { readonly show: Show; readonly stop: AbortController } | null = null;
  const profileAll = (): void => {
    asked = { show: player.show, stop: new AbortController() };
    const { signal } = asked.stop;
    for (const pane of player.panes.filter(({ timeline, profile }) => !profile && !isBlank(timeline.design))) {
      const { design, setup } = pane.timeline;
      ask<Profile>({ kind: 'profile', parcel: packParcel(design), setup }, { signal }).then(
        (profile) => {
          if (!profile || signal.aborted) return;
          pane.profile = profile;
          player.look();
        },
        ({ message }: Error) => byId('profile').replaceChildren(element('p', '', `The profile failed: ${message}.`)),
      );
    }
  };
  player.on('look', () => {
    const isOpen = player.panel === 'profile';
    if (!isOpen || asked?.show !== player.show) {
      asked?.stop.abort();
      asked = null;
    }
    if (!isOpen) return;
    if (asked === null) profileAll();
    const legend = player.place > 0 ? HEAT_LEGEND : 'Go into a reactor for its heat map.';
    byId('profile').replaceChildren(
      ...player.panes.flatMap((_, side) => sectionOf(player, side)),
      ...(player.panes.some(({ profile }) => profile) ? [element('p', 'hint', legend)] : []),
    );
  });
}
