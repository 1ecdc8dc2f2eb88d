import { type Design, type RunResult, scoreName } from '@waldo/sim';
import { type Action, describeAction, describeBugs, describeDelivery } from '@waldo/sim/analysis';
import { cellName } from '@waldo/sim/model';
import { buildingName, capitalised, instructionName, reactorIndices } from '@waldo/sim/text';
import { isBlank } from '../replay/blank.js';
import type { Frame } from '../replay/frame.js';
import { element } from './dom.js';

function actionLine(action: Action): HTMLElement {
  return element(
    'li',
    '',
    element('i', action.colour),
    element('span', 'who', `${capitalised(action.colour)} ${cellName(action.cell)}`),
    element('b', 'command', action.command ? instructionName(action.command) : ''),
    element('span', action.effect || action.stall ? 'deed' : 'deed quiet', describeAction(action)),
  );
}

function endingLine(ending: RunResult): HTMLElement {
  if (ending.outcome === 'complete') return element('li', 'success', `Complete: ${scoreName(ending.score)}`);
  return element('li', 'failure', capitalised(ending.message));
}

/** On the overworld: which waldos wait for a pipe. */
function waitingLine(
  design: Design,
  actions: readonly Action[],
  causes: readonly string[],
  heading: string,
): HTMLElement {
  const waiting = reactorIndices(design).filter((reactor) =>
    actions.some(({ building, stall }) => building === reactor && stall && causes.includes(stall.cause)),
  );
  const names = waiting.map((reactor) => buildingName(design, reactor)).join(', ');
  return element('li', names ? '' : 'quiet', `${heading}: ${names || 'none'}`);
}

/** What has happened in this tick, in the reactor in `focus` or else on the overworld. */
export function storyLines(design: Design, frame: Frame, focus: number | null): HTMLElement[] {
  const { actions, bugs, deliveries, ending, view } = frame;
  if (view.tick === 0) {
    if (isBlank(design)) {
      const ways = design.reactors > 0 ? 'Draw a solution under Edit' : 'Paste a solution';
      return [element('li', 'quiet', `${ways}, or let Waldo look for one under Improve.`)];
    }
    const hint = focus === null ? ' Click a reactor to go inside.' : '';
    return [element('li', 'quiet', `Press Space to play.${hint}`)];
  }
  const lines =
    focus === null
      ? [
          waitingLine(design, actions, ['no-molecule', 'no-pipe'], 'Waiting for an input'),
          waitingLine(design, actions, ['pipe-full'], 'Blocked by a full pipe'),
        ]
      : actions.filter(({ building }) => building === focus).map(actionLine);
  const taken = deliveries.map((delivery) => describeDelivery(design, delivery)).join('; ');
  if (ending) return [endingLine(ending), ...lines];
  if (bugs.length > 0) lines.push(element('li', 'bugs', capitalised(describeBugs(bugs))));
  if (taken) lines.push(element('li', 'delivery', capitalised(taken)));
  return lines;
}
