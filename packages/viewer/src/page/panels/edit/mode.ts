// What editing a reactor and editing the overworld have in common.
import { signal } from '@preact/signals';
import type { Heading, Point } from '@waldo/sim';
import type { FunctionComponent } from 'preact';
import { STEPS } from '../../../art/grid.js';
import type { Markup } from '../../../art/markup.js';
import type { StageHandlers } from '../../parts/panel.js';
import { stageElement } from '../../parts/stage.js';

export interface Mode {
  readonly Tools: FunctionComponent;
  /** The controls for whatever is selected. The panel shows them, and so does a right click. */
  readonly Settings: FunctionComponent;
  readonly hint: string;
  readonly stage: StageHandlers;
  describeSelection(): string;
  overlay(): Markup;
  onKey(key: string): boolean;
  /** Lets go of whatever is in hand or selected. */
  reset(): void;
}

/** Where in the window the right click's menu is open. */
export const menuAt = signal<Point | null>(null);

const HEADINGS_BY_KEY: Readonly<Record<string, Heading>> = { '←': 'left', '↑': 'up', '→': 'right', '↓': 'down' };
export const ARROW_KEYS = Object.keys(HEADINGS_BY_KEY);

export function stepOf(key: string): Point {
  return STEPS[HEADINGS_BY_KEY[key.slice(-1)]];
}

export function hasFocus(): boolean {
  return document.activeElement === stageElement();
}

/** Moves the focus from the picture to the panel, and returns whether it was there. */
export function leaveStage(): boolean {
  if (!hasFocus()) return false;
  document.querySelector<HTMLElement>('#edit button:enabled')?.focus();
  return true;
}

/** The panel is drawn just after the selection changes. */
export function focusSettings(): void {
  queueMicrotask(() => document.querySelector<HTMLElement>('#properties :is(input, select, button)')?.focus());
}

interface Palette<Tool, Place> {
  inHand(): Tool | null;
  take(tool: Tool | null): void;
  /** Null if the pointer is not over the picture. */
  under(event: PointerEvent): Place | null;
  set(changes: { cursor: Place }): void;
  /** Places the tool at the cursor. */
  place(tool: Tool): void;
}

let drag: { readonly before: unknown; moved: boolean } = { before: null, moved: false };

/** A click takes the tool in hand or puts it away, a drag to the picture places it there, and a key at the cursor. */
export function toolHandlers<Tool, Place>(palette: Palette<Tool, Place>, tool: Tool, isInHand: boolean): object {
  const follow = (event: PointerEvent): boolean => {
    const cursor = palette.under(event);
    if (cursor) palette.set({ cursor });
    return cursor !== null;
  };
  return {
    'aria-pressed': isInHand,
    onPointerDown({ currentTarget, pointerId }: PointerEvent): void {
      drag = { before: palette.inHand(), moved: false };
      (currentTarget as Element).setPointerCapture(pointerId);
    },
    onPointerMove(event: PointerEvent): void {
      if (!(event.currentTarget as Element).hasPointerCapture(event.pointerId) || !follow(event)) return;
      if (!drag.moved) palette.take(tool);
      drag.moved = true;
    },
    onPointerUp(event: PointerEvent): void {
      // Escape has emptied the hand, if the drag was cancelled.
      if (!drag.moved || palette.inHand() === null) return;
      palette.take(drag.before as Tool | null);
      if (follow(event)) palette.place(tool);
    },
    onClick({ detail }: MouseEvent): void {
      if (detail === 0) palette.place(tool);
      else if (!drag.moved) palette.take(isInHand ? null : tool);
      stageElement()?.focus({ preventScroll: true });
    },
  };
}
