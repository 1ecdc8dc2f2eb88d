// The finds, as a chart and as a list, around the player's own solution.

import { type Standing, standingName } from '@waldo/sim/leaderboard';
import { shownMetric } from '@waldo/sim/metrics';
import { grouped } from '@waldo/sim/text';
import { frontierChart } from '../../art/chart.js';
import { button, byId, element } from '../dom.js';
import type { Found } from '../workers/messages.js';

/** Such as `−12 cycles, +1 symbol`. */
function changeFrom(own: Standing | null, { score }: Standing): string {
  const changes = (['cycles', 'reactors', 'symbols'] as const).flatMap((measure) => {
    const change = score[measure] - (own?.score ?? score)[measure];
    const size = Math.abs(change);
    return size === 0 ? [] : `${change < 0 ? '−' : '+'}${grouped(size)} ${size === 1 ? measure.slice(0, -1) : measure}`;
  });
  return changes.join(', ');
}

export function showResults(
  own: Standing | null,
  finds: readonly Found[],
  chosen: Found | undefined,
  choose: (find: Found) => void,
): void {
  const [chart, list] = [byId('chart'), byId('finds')];
  const series = [
    { name: 'yours', points: own ? [own] : [] },
    { name: 'finds', points: finds },
  ];
  chart.hidden = own === null && finds.length === 0;
  chart.innerHTML = frontierChart('Cycles against symbols: yours in white, and the finds in green', series, 'panel');
  for (const point of chart.querySelectorAll<SVGElement>('[data-point]')) {
    const find = finds.find((each) => standingName(each) === point.dataset.point);
    if (!find) continue;
    point.classList.add(find === chosen ? 'chosen' : 'find');
    // The chart may be redrawn between a press and its release.
    point.onpointerdown = () => choose(find);
  }

  const focused = list.querySelector<HTMLElement>(':focus')?.dataset.find;
  const lines = finds.map((find) => {
    const line = button('', element('b', '', standingName(find)), () => choose(find));
    line.append(element('span', '', changeFrom(own, find)));
    if (find.metric)
      line.append(element('span', 'metric', `${find.metric.formula} = ${shownMetric(find.metric.value)}`));
    line.dataset.find = standingName(find);
    line.ariaCurrent = String(find === chosen);
    return line;
  });
  list.replaceChildren(...lines.map((line) => element('li', '', line)));
  if (focused) (lines.find(({ dataset }) => dataset.find === focused) ?? lines[0])?.focus();
  byId('chosen').hidden = chosen === undefined;
}
