import { counted } from '@waldo/sim/text';
import type { Member } from './roster.js';

type Worker = Member<'workers'>;

/** The workers as a coordinator knows them. It reports each change once. */
export class Workers {
  /** The ids of those that were caught in a false reply. */
  readonly dismissed = new Set<string>();
  private present = new Map<string, Worker>();
  private wasEmpty = false;

  constructor(
    private readonly version: string,
    private readonly report: (message: string) => void,
  ) {}

  get threads(): number {
    const usable = [...this.present.values()].filter((worker) => this.isUsable(worker));
    return usable.reduce((sum, { threads }) => sum + threads, 0);
  }

  nameOf(id: string): string {
    const worker = this.present.get(id);
    return worker ? `worker ${worker.name}` : 'a worker';
  }

  update(workers: readonly Worker[]): void {
    const before = this.present;
    this.present = new Map(workers.map((worker) => [worker.id, worker]));
    for (const { id, name, version, threads } of workers) {
      if (before.has(id) || this.dismissed.has(id)) continue;
      if (version === this.version) this.report(`worker ${name} joined, with ${counted(threads, 'thread')}`);
      else this.report(`refused worker ${name}: it runs Waldo ${version}, and this is ${this.version}`);
    }
    for (const [id, worker] of before) {
      if (!this.present.has(id) && this.isUsable(worker)) this.report(`worker ${worker.name} left`);
    }
    const isEmpty = this.threads === 0;
    if (isEmpty && !this.wasEmpty) this.report('waiting for workers: run "waldo worker" with the same --queue');
    this.wasEmpty = isEmpty;
  }

  dismiss(id: string, fault: string): void {
    this.dismissed.add(id);
    this.report(`dismissed ${this.nameOf(id)}, and gave its job to another: ${fault}`);
  }

  private isUsable({ id, version }: Worker): boolean {
    return version === this.version && !this.dismissed.has(id);
  }
}
