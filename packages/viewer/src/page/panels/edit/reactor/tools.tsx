// The colours and the palette of a reactor.
import { computed } from '@preact/signals';
import type { Instruction } from '@waldo/sim';
import { faceName } from '@waldo/sim/edits';
import { COLOURS } from '@waldo/sim/model';
import { capitalised } from '@waldo/sim/text';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { scaled } from '../../../../art/markup.js';
import { drawArrow, drawCommand } from '../../../../art/symbols.js';
import type { Tool } from '../../../../editor/tools.js';
import { Picture } from '../../../parts/art.js';
import { Button } from '../../../parts/widgets.js';
import { type Mode, toolHandlers } from '../mode.js';
import { bench, EMPTY_HANDED, mirror, place, set, swapColours, tools } from './bench.js';
import { listen, onKey } from './keyboard.js';
import { drawOverlay } from './overlay.js';
import { cellUnder, POINTER } from './pointer.js';
import { describeSelection, Settings } from './settings.js';

const colour = computed(() => bench.value.colour);
const inHand = computed(() => bench.value.tool);

const PALETTE = {
  inHand: () => inHand.value,
  take: (tool: Tool | null) => set({ ...EMPTY_HANDED, tool }),
  place,
  under: cellUnder,
  set,
};

function ToolButton({ letter, tool }: { letter: string; tool: Tool }): VNode {
  const symbol: Instruction = { ...tool, colour: colour.value, column: 0, row: 0 };
  const isArrow = symbol.kind === 'arrow';
  const name = faceName(isArrow ? symbol : { ...symbol, heading: undefined });
  const isInHand = inHand.value?.kind === tool.kind && inHand.value.heading === tool.heading;
  return (
    <Button aria-label={name} title={`${name} (${letter})`} {...toolHandlers(PALETTE, tool, isInHand)}>
      <Picture art={isArrow ? scaled(1.5, drawArrow(symbol, false)) : drawCommand(symbol)} reach={26} />
      <kbd>{letter}</kbd>
    </Button>
  );
}

function Tools(): VNode {
  useLayoutEffect(listen, []);
  return (
    <>
      <div class="row" id="colours">
        {COLOURS.map((each) => (
          <Button
            key={each}
            id={`colour-${each}`}
            title={`Draw in ${each} (Tab)`}
            aria-pressed={each === colour.value}
            onClick={() => set({ colour: each })}
          >
            <i class={each} />
            {capitalised(each)}
          </Button>
        ))}
        <Button
          title="Let a click select (Escape)"
          aria-pressed={inHand.value === null}
          onClick={() => set({ tool: null })}
        >
          Select
        </Button>
      </div>
      <div id="palette">
        {[...tools.value].flatMap(([letter, variants]) =>
          variants.map((tool) => <ToolButton key={`${letter} ${tool.kind}`} letter={letter} tool={tool} />),
        )}
      </div>
      <div class="row" id="transforms">
        <Button id="mirror" title="Turn the reactor upside down (Shift+M)" onClick={mirror}>
          Mirror
        </Button>
        <Button id="swap-colours" title="Swap red and blue in the reactor (Shift+Q)" onClick={swapColours}>
          Swap colours
        </Button>
      </div>
    </>
  );
}

export const REACTOR: Mode = {
  Tools,
  Settings,
  hint: 'Drag a symbol in, or press its key over a cell. Drag to move things or to select an area, and right-click for settings.',
  stage: POINTER,
  describeSelection,
  overlay: drawOverlay,
  onKey,
  reset: () => set(EMPTY_HANDED),
};
