// The list of edits between two solutions. Each line leads to what it touches.
import type { VNode } from 'preact';
import { drawSpotlight } from '../../art/marks.js';
import { drawMapSpotlight } from '../../art/overworld.js';
import type { Change } from '../../replay/edits.js';
import type { Panel } from '../parts/panel.js';
import { Button } from '../parts/widgets.js';
import { focusOf, look, see, show } from '../state/sight.js';
import { singleOut, spotlight } from '../state/spotlight.js';

function pointOut(change: Change): void {
  const { place, marks } = change;
  look(place);
  const art = show.value.timelines.map(({ design }, side) => {
    const [mark, member] = [marks[side], marks[side]?.member ?? marks[1 - side]?.member];
    if (focusOf(side) !== null) return member && drawSpotlight(member);
    return mark && drawMapSpotlight(design, mark);
  });
  singleOut(change, art);
}

export function ChangeList(): VNode {
  const { changes } = show.value.difference;
  return (
    <ol id="edit-list" class="list">
      {changes.map((change, index) => (
        <li key={index}>
          <Button aria-current={spotlight.value?.subject === change} onClick={() => pointOut(change)}>
            {change.text}
          </Button>
        </li>
      ))}
    </ol>
  );
}

function Changes(): VNode {
  const { backwards } = show.value.difference;
  return (
    <>
      <div class="row">
        <h2>{backwards ? 'From the original, on the right' : 'From left to right'}</h2>
        <Button onClick={() => see({ panel: 'watch' })}>Close</Button>
      </div>
      <ChangeList />
    </>
  );
}

export const CHANGES: Panel = {
  name: 'changes',
  Aside: Changes,
  isOffered: () => show.value.difference.changes.length > 0,
  marksAll: true,
};
