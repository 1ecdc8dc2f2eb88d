import type { Profile } from '@waldo/sim/profile';
import type { FunctionComponent } from 'preact';
import type { Markup } from '../../art/markup.js';
import type { KeyBinding } from './keys.js';

/** What a panel may do with the pointer on the left picture. */
export interface StageHandlers {
  onPointerDown(event: PointerEvent): void;
  onPointerMove(event: PointerEvent): void;
  onPointerUp(event: PointerEvent): void;
  onPointerCancel(event: PointerEvent): void;
  onContextMenu(event: MouseEvent): void;
}

/** Something that stands beside the pictures. Its functions may read any signal, and the screen follows. */
export interface Panel {
  /** As a link names it. */
  readonly name: string;
  /** With this it has a tab in the header, and Shift with its first letter opens it. */
  readonly about?: string;
  readonly Aside?: FunctionComponent;
  /** Whether its tab shows that it is at work. */
  isBusy?(): boolean;
  /** Whether it can be opened on what is on show. */
  isOffered?(): boolean;
  /** Drawn over one side's picture, from the corner of the reactor or the map. */
  overlay?(side: number): Markup | undefined;
  /** Makes one side's reactor a heat map. */
  heat?(side: number): Profile | undefined;
  /** For a panel that edits. The left picture then takes the pointer and the focus, and shows the whole map. */
  stage?(): StageHandlers;
  /** Marks every edit between two solutions, however many. */
  readonly marksAll?: boolean;
  /** Is asked before the replay, and returns whether it has used the key. */
  onKey?(key: string, event: KeyboardEvent): boolean;
  /** Is asked before anything is opened, and returns whether it has used the text. */
  onPaste?(text: string): boolean;
  /** Lists of keys for the guide, by their headings. */
  readonly guide?: Readonly<Record<string, readonly Omit<KeyBinding, 'act'>[]>>;
}
