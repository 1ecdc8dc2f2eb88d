import { join } from 'node:path';
import type { OptimizeCheckpoint } from '@waldo/search';
import { parseCheckpoint, withoutLevels } from '@waldo/search/internal';
import type { Level, Result } from '@waldo/sim';
import { textAt } from '../files/read.js';
import { freeStem, remove, writeAtomically, writeBesideOthers } from '../files/write.js';
import { causeOf, UsageError } from '../status.js';
import { log } from '../terminal/log.js';
import { warn } from '../terminal/terminal.js';

const PERIOD_MS = 5000;
/** A large checkpoint is saved less often, so that saving takes at most this share of the time. */
const MOST_SHARE = 0.02;

/** Where a search keeps its place: `STEM.json`, or a numbered name where that is something else's. */
export class CheckpointFile<Checkpoint> {
  private readonly path: string;
  private due = 0;
  private lastTrouble = '';

  constructor(
    private readonly stem: string,
    private readonly parse: (text: string) => Result<Checkpoint>,
  ) {
    this.path = `${freeStem(stem, { '.json': (text) => parse(text).ok })}.json`;
  }

  /** For `--resume`. Undefined where there is none, and an error where only something else has the name. */
  read(): Checkpoint | undefined {
    const path = textAt(this.path) === undefined ? `${this.stem}.json` : this.path;
    const text = textAt(path);
    if (text === undefined) return void warn(`there is no ${path} to resume, so the search starts from the beginning`);
    const checkpoint = this.parse(text ?? '');
    if (checkpoint.ok) return checkpoint.value;
    throw this.refusal(checkpoint.problem.message, path);
  }

  /** What is there, if that is a checkpoint. */
  peek(): Checkpoint | undefined {
    const checkpoint = this.parse(textAt(this.path) ?? '');
    return checkpoint.ok ? checkpoint.value : undefined;
  }

  refusal(cause: string, path = this.path): UsageError {
    return new UsageError(`cannot resume ${path}: ${cause}`);
  }

  /** For a search that starts afresh, so that a forgotten `--resume` costs nothing. */
  setAside(): void {
    const text = textAt(this.path);
    if (!text) return;
    const copy = writeBesideOthers(this.path, '.old', text);
    warn(`starting afresh, since --resume was not given; the earlier search is kept as ${copy}`);
  }

  /** Saves it if the last one is a few seconds old. */
  offer(checkpoint: () => Checkpoint): void {
    const started = performance.now();
    if (started < this.due) return;
    this.save(checkpoint());
    this.due = Math.max(this.due, started + (performance.now() - started) / MOST_SHARE);
  }

  /** With null, the search is over. A failure is only a warning: the search is worth more than its checkpoint. */
  save(checkpoint: Checkpoint | null): void {
    try {
      if (checkpoint === null) remove(this.path);
      else writeAtomically(this.path, `${JSON.stringify(checkpoint)}\n`);
      log.info({ path: this.path, memory: process.memoryUsage.rss() }, 'checkpoint');
    } catch (error) {
      if (causeOf(error) !== this.lastTrouble) warn(`the checkpoint is out of date: ${causeOf(error)}`);
      this.lastTrouble = causeOf(error);
    }
    this.due = performance.now() + PERIOD_MS;
  }
}

/** A campaign's file, and what to begin with. Even a fresh start keeps what the file holds of other levels. */
export function campaignCheckpoint(
  out: string,
  levels: readonly Level[],
  resume: boolean | undefined,
): { file: CheckpointFile<OptimizeCheckpoint>; checkpoint: OptimizeCheckpoint | undefined } {
  const file = new CheckpointFile(join(out, 'checkpoint'), parseCheckpoint);
  const earlier = resume ? file.read() : file.peek();
  return { file, checkpoint: resume ? earlier : earlier && withoutLevels(earlier, levels) };
}
