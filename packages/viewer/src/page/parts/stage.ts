// The left picture, as an element.
import type { Point } from '@waldo/sim';

export function stageElement(): SVGSVGElement | null {
  return document.querySelector('.stage');
}

/** Gives the keys to the picture that is being edited, or else to the replay. */
export function focusStage(): void {
  document.querySelector<HTMLElement>('.stage[tabindex]')?.focus({ preventScroll: true });
  if (document.activeElement !== stageElement()) document.getElementById('panes')?.focus({ preventScroll: true });
}

/** Where a pointer is, from the corner of the reactor or the map, in the picture's units. */
export function pointOf({ clientX, clientY }: MouseEvent): Point {
  const overlay = document.querySelector<SVGGElement>('.stage > .overlay');
  return new DOMPoint(clientX, clientY).matrixTransform(overlay?.getScreenCTM()?.inverse());
}
