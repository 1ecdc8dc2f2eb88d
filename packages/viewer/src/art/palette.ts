import type { Colour } from '@waldo/sim';

export const FONT = "'Helvetica Neue', Arial, 'Liberation Sans', sans-serif";

export const INK = {
  page: '#0d121b',
  card: '#161e2b',
  floor: '#1a2332',
  grid: '#2a364a',
  rim: '#46566f',
  text: '#e9eef6',
  soft: '#9fadc2',
  faint: '#6b7b94',
  input: '#56d6b0',
  output: '#f2c35b',
  quantum: '#c08cff',
  bond: '#dfe6f1',
  fault: '#ffe23d',
  good: '#6ee08a',
} as const;

/** `line` is for paths and waldos, `token` lies under a command's white lettering. */
export const WALDO_INK: Readonly<Record<Colour, { readonly line: string; readonly token: string }>> = {
  red: { line: '#ff6459', token: '#b92f2b' },
  blue: { line: '#55aaff', token: '#1c5bb5' },
};

/** Chemists' customary colours, paled to carry dark lettering. */
const CUSTOMARY: Readonly<Record<number, string>> = {
  0: '#b9c0cc',
  1: '#f6f8fb',
  6: '#9aa5b4',
  7: '#9db4ff',
  8: '#ff9d94',
  9: '#c3ee8a',
  11: '#cfa6f7',
  15: '#ffb869',
  16: '#f5e467',
  17: '#83e394',
  26: '#e9a37c',
  47: '#dcdfe6',
  79: '#ffd34f',
};

/** The other elements go round the colour wheel by the golden angle, so that neighbours differ. */
export function elementColour(element: number): string {
  return CUSTOMARY[element] ?? `hsl(${Math.round(element * 137.5) % 360}, 62%, 74%)`;
}
