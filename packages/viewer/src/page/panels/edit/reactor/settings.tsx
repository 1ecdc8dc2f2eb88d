// The controls for whatever is selected in a reactor.
import { ELEMENTS, elementSymbol, type Feature, type Instruction } from '@waldo/sim';
import { memberName, peersOf } from '@waldo/sim/edits';
import { CONTROL_SWITCHES, canSense, cellName, HEADINGS } from '@waldo/sim/model';
import { capitalised, counted, instructionName } from '@waldo/sim/text';
import type { VNode } from 'preact';
import { isRemovable, isSymbol, prioritize, recolour, remove, replace, turn } from '../../../../editor/reactor.js';
import { elementsOf } from '../../../../editor/tools.js';
import { focusStage } from '../../../parts/stage.js';
import { Button, Menu } from '../../../parts/widgets.js';
import { notify } from '../../../state/notice.js';
import { design } from '../../../state/sight.js';
import { menuAt } from '../mode.js';
import { apply, applyToTarget, reactor, selection, tools } from './bench.js';

/** A field, since a menu would act on the first letter of a symbol such as Cl. It takes a symbol or a number. */
function ElementField({ element = 0, choose }: { element?: number; choose(element: number): void }): VNode {
  const offered = [...new Set([...elementsOf(design.value.level), ...ELEMENTS.keys()])].filter(canSense);
  const enter = (field: HTMLInputElement): void => {
    const typed = field.value.trim().toLowerCase();
    const namesOf = (number: number): unknown[] => [number, elementSymbol(number)];
    const named = offered.find((number) => namesOf(number).some((name) => String(name).toLowerCase() === typed));
    if (named === undefined && typed !== '') notify(`Sense knows no element “${field.value}”.`, 'problem');
    field.value = '';
    if (named !== undefined) choose(named);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const field = event.currentTarget as HTMLInputElement;
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    if (event.key === 'Escape') field.value = '';
    enter(field);
    menuAt.value = null;
    focusStage();
  };
  return (
    <label>
      Element
      <input
        name="Element"
        list="elements"
        size={4}
        autocomplete="off"
        autocapitalize="off"
        placeholder={elementSymbol(element)}
        onChange={({ currentTarget }) => enter(currentTarget)}
        onKeyDown={onKeyDown}
      />
      <datalist id="elements">
        {offered.map((number) => (
          <option key={number} value={elementSymbol(number)} label={String(number)} />
        ))}
      </datalist>
    </label>
  );
}

function SymbolSettings({ symbol }: { symbol: Instruction }): VNode {
  const change = (fields: Partial<Instruction>): void =>
    apply(replace(reactor.value, [symbol], [{ ...symbol, ...fields }]));
  const variants = [...tools.value.values()].find((each) => each.some(({ kind }) => kind === symbol.kind)) ?? [];
  const kinds = variants.map(({ kind }) => [kind, instructionName({ ...symbol, kind })] as const);
  const headings = HEADINGS.map((heading) => [heading, heading] as const);
  return (
    <>
      {kinds.length > 1 && (
        <Menu label="Kind" name="Kind" choices={kinds} value={symbol.kind} choose={(kind) => change({ kind })} />
      )}
      {symbol.kind === 'sense' && <ElementField element={symbol.element} choose={(element) => change({ element })} />}
      {symbol.kind === 'control' && (
        <Menu
          label="Switch"
          name="Switch"
          choices={[...CONTROL_SWITCHES.entries()]}
          value={symbol.switch}
          choose={(index) => change({ switch: index })}
        />
      )}
      {symbol.heading && (
        <Menu
          label="Heading"
          name="Heading"
          choices={headings}
          value={symbol.heading}
          choose={(heading) => change({ heading })}
        />
      )}
    </>
  );
}

function FeatureSettings({ feature }: { feature: Feature }): VNode | null {
  const peers = peersOf(feature, reactor.value.features);
  if (peers.length < 2) return null;
  const priorities = peers.map((_, index) => [index + 1, String(index + 1)] as const);
  const choose = (priority: number): void => apply(prioritize(reactor.value, feature, priority));
  return (
    <Menu label="Priority" name="Priority" choices={priorities} value={peers.indexOf(feature) + 1} choose={choose} />
  );
}

export function Settings(): VNode {
  const members = selection.value;
  const [only] = members.length === 1 ? members : [];
  return (
    <>
      {only && (isSymbol(only) ? <SymbolSettings symbol={only} /> : <FeatureSettings feature={only} />)}
      <div class="row">
        {members.some((member) => isSymbol(member) && member.heading) && (
          <Button title="Turn (T)" onClick={() => applyToTarget(turn)}>
            Turn
          </Button>
        )}
        {members.some(isRemovable) && (
          <>
            <Button title="Recolour (C)" onClick={() => applyToTarget(recolour)}>
              Recolour
            </Button>
            <Button title="Delete (Delete)" onClick={() => applyToTarget(remove)}>
              Delete
            </Button>
          </>
        )}
      </div>
    </>
  );
}

export function describeSelection(): string {
  const members = selection.value;
  if (members.length === 1) return `${capitalised(memberName(members[0]))} at ${cellName(members[0])}`;
  const symbols = members.filter(isSymbol).length;
  const parts = [[symbols, 'symbol'] as const, [members.length - symbols, 'feature'] as const];
  return parts.flatMap(([count, noun]) => (count > 0 ? counted(count, noun) : [])).join(' and ') || 'Nothing selected';
}
