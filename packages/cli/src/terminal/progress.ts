import { beforeEachWrite } from './terminal.js';

export interface Progress {
  /** `done` and `total` are in any one unit. The text stands after the bar. */
  update(done: number, total: number, text: string): void;
  /** Removes the bar. */
  stop(): void;
}

const ERASE_LINE = '\r\x1b[2K';

const LONGEST_GAP_SECONDS = 600;

/** A line after so many seconds, and then each time that the run has gone on as long again, or ten minutes. */
function progressLines(firstLine: number): Progress {
  const started = performance.now();
  let due = firstLine;
  return {
    update(done, total, text): void {
      const seconds = (performance.now() - started) / 1000;
      if (seconds < due) return;
      due = seconds + Math.min(seconds, LONGEST_GAP_SECONDS);
      process.stderr.write(`${Math.floor((100 * done) / Math.max(total, 1))}%  ${text}\n`);
    },
    stop: () => undefined,
  };
}

/** A bar on standard error where that is a terminal. Elsewhere it is a line now and then, if the first is ever due. */
export async function startProgress(firstLine = Infinity): Promise<Progress> {
  if (!process.stderr.isTTY || process.env.TERM === 'dumb') return progressLines(firstLine);
  const { default: bars } = await import('cli-progress');
  const bar = new bars.SingleBar(
    // With `linewrap` the bar is cut to fit, and the terminal's own settings are left alone.
    { format: '{bar} {percentage}%  {text}', barsize: 24, clearOnComplete: true, forceRedraw: true, linewrap: true },
    bars.Presets.shades_classic,
  );
  bar.start(1, 0, { text: '' });
  beforeEachWrite(() => process.stderr.write(ERASE_LINE));
  // A second Ctrl-C ends a search without unwinding, and the shell's prompt needs a clean line.
  const stop = (): void => {
    process.off('exit', stop);
    beforeEachWrite(null);
    bar.stop();
  };
  process.on('exit', stop);
  return {
    update(done, total, text): void {
      bar.setTotal(Math.max(total, 1));
      bar.update(done, { text });
    },
    stop,
  };
}
