// What a line in a list has singled out in the pictures. It lasts until something else is on show.
import { computed, signal } from '@preact/signals';
import type { Markup } from '../../art/markup.js';
import { type Sight, sight } from './sight.js';

interface Spotlight {
  /** What it was chosen for. */
  readonly subject: unknown;
  /** For each side. */
  readonly art: readonly (Markup | undefined)[];
}

const latest = signal<(Spotlight & { readonly sight: Sight }) | null>(null);

export const spotlight = computed((): Spotlight | null => (latest.value?.sight === sight.value ? latest.value : null));

export function singleOut(subject: unknown, art: Spotlight['art']): void {
  latest.value = { subject, art, sight: sight.value };
}
