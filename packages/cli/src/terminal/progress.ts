import { beforeEachWrite } from './terminal.js';

export interface Progress {
  /** `done` and `total` are in any one unit. The text stands after the bar. */
  update(done: number, total: number, text: string): void;
  /** Removes the bar. */
  stop(): void;
}

const ERASE_LINE = '\r\x1b[2K';

/** A bar on standard error where that is a terminal, and else nothing. */
export async function startProgress(): Promise<Progress> {
  if (!process.stderr.isTTY || process.env.TERM === 'dumb') return { update: () => undefined, stop: () => undefined };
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
