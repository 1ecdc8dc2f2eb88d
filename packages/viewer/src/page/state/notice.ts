import { signal } from '@preact/signals';

const MILLISECONDS = { news: 3500, problem: 15_000, lasting: 600_000 };

export interface Notice {
  readonly text: string;
  readonly kind: keyof typeof MILLISECONDS;
  /** A button beside the text. */
  readonly offer?: { readonly label: string; act(): void };
}

export const notice = signal<Notice | null>(null);
let timer: number | undefined;

export function dismissNotice(): void {
  notice.value = null;
}

export function notify(text: string, kind: Notice['kind'] = 'news', offer?: Notice['offer']): void {
  notice.value = { text, kind, offer };
  clearTimeout(timer);
  timer = window.setTimeout(dismissNotice, MILLISECONDS[kind]);
}

/** The dialog that is open: the guide, or a text that the browser would not let the page copy. */
export const dialog = signal<'guide' | { readonly text: string } | null>(null);
