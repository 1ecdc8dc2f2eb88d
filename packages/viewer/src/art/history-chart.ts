// A search's best over time. A line that has long been flat says that more time is unlikely to help.
import { axis, framed, grid, heading, LOOKS, label } from './plot.js';

/** One measure's best so far. */
export interface Trend {
  readonly name: string;
  /** Each time that it changed, in order. */
  readonly steps: readonly { readonly at: number; readonly value: number }[];
  readonly record?: number;
}

const PANEL = { top: 52, height: 170, gap: 62, right: 690 };
const CAPTION = 'the best so far';

/** The largest unit that the length holds a few of. */
function scaleFor(length: number, unit: 'seconds' | 'evaluations'): [name: string, size: number] {
  if (unit === 'evaluations') return length >= 10_000 ? ['thousands of evaluations', 1000] : [unit, 1];
  return length >= 4 * 3600 ? ['hours', 3600] : length >= 4 * 60 ? ['minutes', 60] : [unit, 1];
}

/** An SVG with a panel for each trend, of a search that has gone on for this length. */
export function historyChart(
  title: string,
  trends: readonly Trend[],
  length: number,
  unit: 'seconds' | 'evaluations',
): string {
  const { plot, colours } = LOOKS.file;
  const [across, size] = scaleFor(length, unit);
  const x = axis([0, length / size], plot.left, PANEL.right);
  const topOf = (index: number): number => PANEL.top + index * (PANEL.height + PANEL.gap);
  const panels = trends.flatMap(({ name, steps, record }, index) => {
    const [top, bottom] = [topOf(index), topOf(index) + PANEL.height];
    const look = { ...LOOKS.file, height: bottom + 52, plot: { left: plot.left, right: PANEL.right, top, bottom } };
    const y = axis([...steps.map(({ value }) => value), ...(record === undefined ? [] : [record])], bottom, top);
    const path = steps.map(({ at, value }, step) =>
      step === 0 ? `M${x.place(at / size)} ${y.place(value)}` : `H${x.place(at / size)}V${y.place(value)}`,
    );
    const line = `<path d="${path.join('')}H${x.place(length / size)}" fill="none" stroke="${colours[0]}" stroke-width="2"/>`;
    const mark = (level: number): string =>
      `<path d="M${plot.left} ${level}H${PANEL.right}" stroke="${colours[2]}" stroke-dasharray="5 4"/>${label(PANEL.right + 8, level + 4, 'record')}`;
    return [...grid(x, y, [across, name], look), ...(record === undefined ? [] : [mark(y.place(record))]), line];
  });
  const look = { ...LOOKS.file, height: topOf(trends.length) };
  return framed(title, look, [heading(`${title}: ${CAPTION}`), ...panels]);
}

export function isHistoryChart(text: string): boolean {
  return text.startsWith('<svg') && text.includes(`: ${CAPTION}</text>`);
}
