import type { Result } from '@waldo/sim';
import { freeStem, remove, textAt, writeAtomically, writeBesideOthers } from '../files/write.js';
import { causeOf, UsageError } from '../status.js';
import { log } from '../terminal/log.js';
import { warn } from '../terminal/terminal.js';

const PERIOD_MS = 5000;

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
    if (performance.now() >= this.due) this.save(checkpoint());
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
