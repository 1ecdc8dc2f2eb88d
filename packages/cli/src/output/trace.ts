import { type Design, type RunResult, scoreName } from '@waldo/sim';
import { type Action, describeAction, describeBugs, describeDelivery, type TickTrace } from '@waldo/sim/analysis';
import { cellName } from '@waldo/sim/model';
import { buildingName, drawReactor, indented, instructionName, reactorNumber } from '@waldo/sim/text';
import { paint, safeText } from '../terminal/terminal.js';

/** What to tell of each tick. */
export interface Scope {
  readonly design: Design;
  /** The reactors' indices among the buildings. */
  readonly reactors: readonly number[];
  readonly draw: boolean;
}

const TICK_WIDTH = 7;

function actionsIn({ reactors }: Scope, { actions }: TickTrace): Action[] {
  return actions.filter(({ building }) => reactors.includes(building));
}

function drawings({ design, reactors }: Scope, { after }: TickTrace): { building: number; text: string }[] {
  return reactors.flatMap((building) => {
    const { reactor } = after.buildings[building];
    return reactor ? [{ building, text: drawReactor(design.buildings[building], reactor) }] : [];
  });
}

function actionLine(scope: Scope, action: Action): string {
  const { building, colour, cell, command } = action;
  return [
    ...(scope.design.reactors > 1 ? [`R${reactorNumber(scope.design, building)}`] : []),
    `${paint(colour, colour.padEnd(4))} ${cellName(cell)}`,
    paint('bold', (command ? instructionName(command) : '').padEnd(9)),
    action.stall ? paint('yellow', describeAction(action)) : describeAction(action),
  ].join('  ');
}

export function tickText(scope: Scope, trace: TickTrace): string {
  const { design } = scope;
  const lines = [
    ...actionsIn(scope, trace).map((action) => actionLine(scope, action)),
    ...(trace.bugs.length > 0 ? [paint('yellow', describeBugs(trace.bugs))] : []),
    ...trace.deliveries.map((delivery) => paint('green', describeDelivery(design, delivery))),
  ];
  const numbered = (lines.length > 0 ? lines : ['']).map(
    (line, index) => `${(index === 0 ? String(trace.tick) : '').padStart(TICK_WIDTH)}  ${line}`,
  );
  const pictures = (scope.draw ? drawings(scope, trace) : []).map(({ building, text }) => {
    const heading = design.reactors > 1 ? `${buildingName(design, building)}\n` : '';
    return `\n${indented(heading + text, TICK_WIDTH + 2)}\n`;
  });
  return [...numbered, ...pictures].join('\n');
}

export function endingText(result: RunResult): string {
  if (result.outcome === 'complete') return paint('green', `complete: ${scoreName(result.score)}`);
  return paint('red', `${result.outcome}: ${safeText(result.message)}`);
}

export function tickJson(scope: Scope, trace: TickTrace, result: RunResult | null): object {
  const { design } = scope;
  return {
    tick: trace.tick,
    waldos: actionsIn(scope, trace).map(({ building, colour, cell, command, effect, heading, stall }) => ({
      reactor: reactorNumber(scope.design, building),
      colour,
      ...cell,
      command: command?.kind ?? null,
      effect: effect || null,
      heading,
      stall,
    })),
    outputs: trace.deliveries.map(({ building, count, quota }) => {
      const { x, y } = design.buildings[building];
      return { x, y, count, quota };
    }),
    bugs: trace.bugs,
    reactors: scope.reactors.map((building) => ({
      reactor: reactorNumber(scope.design, building),
      ...trace.after.buildings[building].reactor,
      drawing: scope.draw ? drawings({ ...scope, reactors: [building] }, trace)[0]?.text : undefined,
    })),
    result: result ?? undefined,
  };
}
