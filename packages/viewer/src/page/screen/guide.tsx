import { Fragment, type VNode } from 'preact';
import { drawBurst } from '../../art/faults.js';
import { drawFeature } from '../../art/features.js';
import { drawChangeBox } from '../../art/marks.js';
import { at, type Markup, svg } from '../../art/markup.js';
import { drawLine } from '../../art/paths.js';
import { drawOrderBadge } from '../../art/reactor.js';
import { drawArrow, drawCommand } from '../../art/symbols.js';
import { drawClaw } from '../../art/waldos.js';
import { PANELS } from '../panels/index.js';
import { Picture } from '../parts/art.js';
import { KEYS } from './commands.js';

function legend(): [Markup, string][] {
  const cell = { column: 0, row: 0 };
  const line = svg`M-38 0h76`;
  const flipFlop = { ...cell, kind: 'flip-flop', colour: 'red', heading: 'down' } as const;
  return [
    [
      svg`${drawLine(line, 'red')}${drawCommand({ ...cell, kind: 'grab', colour: 'red' })}`,
      'Red is round, on a solid line',
    ],
    [
      svg`${drawLine(line, 'blue')}${drawCommand({ ...cell, kind: 'grab', colour: 'blue' })}`,
      'Blue is square, on a double line',
    ],
    [svg`${drawLine(line, 'red')}${drawArrow({ ...cell, kind: 'arrow', colour: 'red' }, false)}`, 'An arrow'],
    [drawClaw('red', false), 'An empty waldo is open'],
    [drawClaw('blue', true), 'A waldo that holds a molecule is closed'],
    [drawCommand(flipFlop, true), 'A flip-flop that is on; the tip shows its branch'],
    [drawFeature('bonder', 2), 'A feature, with its priority'],
    [
      svg`<g transform="scale(1.8)">${drawOrderBadge(1)}</g>`,
      "A molecule's place in the order in which Out sends them",
    ],
    [drawBurst({ x: 0, y: 0 }, 38), 'An atom at fault'],
    [at(-25, -25, drawChangeBox('removed', 0, 0, 50, 50)), 'What an edit removes, moves or changes'],
    [at(-25, -25, drawChangeBox('added', 0, 0, 50, 50)), 'What it adds, or leaves in its place'],
  ];
}

export function Guide(): VNode {
  const lists = [['Keys', KEYS] as const, ...PANELS.flatMap(({ guide = {} }) => Object.entries(guide))];
  return (
    <>
      {lists.map(([heading, bindings]) => (
        <Fragment key={heading}>
          <h2>{heading}</h2>
          <dl class="keys">
            {bindings.map(({ keys, shown = keys[0], about }) => (
              <Fragment key={about}>
                <dt>{shown}</dt>
                <dd>{about}</dd>
              </Fragment>
            ))}
          </dl>
        </Fragment>
      ))}
      <h2>Legend</h2>
      <ul id="legend">
        {legend().map(([art, meaning]) => (
          <li key={meaning}>
            <Picture art={art} reach={44} />
            {meaning}
          </li>
        ))}
      </ul>
    </>
  );
}
