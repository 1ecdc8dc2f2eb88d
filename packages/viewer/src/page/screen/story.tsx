// What has happened in this tick, in one reactor or on the overworld.
import { type Design, scoreName } from '@waldo/sim';
import { type Action, describeAction, describeBugs, describeDelivery } from '@waldo/sim/analysis';
import { cellName } from '@waldo/sim/model';
import { buildingName, capitalised, instructionName, reactorIndices } from '@waldo/sim/text';
import type { VNode } from 'preact';
import { isBlank } from '../../replay/blank.js';
import type { Frame } from '../../replay/frame.js';

function Turn({ action }: { action: Action }): VNode {
  return (
    <li>
      <i class={action.colour} />
      <span class="who">{`${capitalised(action.colour)} ${cellName(action.cell)}`}</span>
      <b class="command">{action.command && instructionName(action.command)}</b>
      <span class={action.effect || action.stall ? 'deed' : 'deed quiet'}>{describeAction(action)}</span>
    </li>
  );
}

/** On the overworld: which reactors wait for a pipe. */
function Waiting(props: {
  design: Design;
  actions: readonly Action[];
  causes: readonly string[];
  heading: string;
}): VNode {
  const { design, actions, causes, heading } = props;
  const waiting = reactorIndices(design).filter((reactor) =>
    actions.some(({ building, stall }) => building === reactor && stall && causes.includes(stall.cause)),
  );
  const names = waiting.map((reactor) => buildingName(design, reactor)).join(', ');
  return <li class={names ? undefined : 'quiet'}>{`${heading}: ${names || 'none'}`}</li>;
}

export function Story({ design, frame, focus }: { design: Design; frame: Frame; focus: number | null }): VNode {
  const { actions, bugs, deliveries, ending, view, earlier } = frame;
  if (view.tick === 0) {
    const hints = [
      isBlank(design) ? 'Draw a solution under Edit, or let Waldo look for one under Improve.' : 'Press Space to play.',
      focus === null && design.reactors > 0 && 'Click a reactor to go inside.',
    ];
    return <li class="quiet">{hints.filter(Boolean).join(' ')}</li>;
  }
  const isHit = (view.boss?.damage ?? 0) > (earlier.boss?.damage ?? 0);
  const events = [
    ...deliveries.map((delivery) => describeDelivery(design, delivery)),
    ...(isHit ? [`${design.level.boss} is hit`] : []),
  ];
  return (
    <>
      {ending?.outcome === 'complete' ? (
        <li class="success">Complete: {scoreName(ending.score)}</li>
      ) : (
        ending && <li class="failure">{capitalised(ending.message)}</li>
      )}
      {focus === null ? (
        <>
          <Waiting
            design={design}
            actions={actions}
            causes={['no-molecule', 'no-pipe']}
            heading="Waiting for an input"
          />
          <Waiting design={design} actions={actions} causes={['pipe-full']} heading="Blocked by a full pipe" />
        </>
      ) : (
        actions.map((action) => action.building === focus && <Turn key={action.colour} action={action} />)
      )}
      {!ending && bugs.length > 0 && <li class="bugs">{capitalised(describeBugs(bugs))}</li>}
      {!ending && events.length > 0 && <li class="delivery">{capitalised(events.join('; '))}</li>}
    </>
  );
}
