import { computed } from '@preact/signals';
import type { Panel } from '../parts/panel.js';
import { panelName } from '../state/sight.js';
import { CHANGES } from './changes.js';
import { EDIT } from './edit/panel.js';
import { FIX } from './fix.js';
import { IMPROVE } from './improve/panel.js';
import { PROFILE } from './profile.js';

const WATCH: Panel = { name: 'watch', about: 'Only the run' };

/** A new panel is one file, and one line here. */
export const PANELS: readonly Panel[] = [WATCH, EDIT, PROFILE, IMPROVE, CHANGES, FIX];

export const panel = computed(
  () => PANELS.find((each) => each.name === panelName.value && each.isOffered?.() !== false) ?? WATCH,
);
