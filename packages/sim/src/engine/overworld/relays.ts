import type { MoleculeCount } from '../../model/level.js';
import { type Memory, Time } from '../memory.js';
import type { Pipe } from './pipe.js';
import { Queue } from './queue.js';
import type { Goal, Quota } from './quotas.js';
import { type Site, Station } from './station.js';

type Store = Pick<Queue, 'capacity' | 'length' | 'push' | 'shift' | 'shapeAt' | 'sameAs'>;

/**
 * The store of a tank without a limit. Only its two ends are in the machine's memory. A run always puts the same
 * shape in the same place of the log, so the log needs no restoring.
 */
class Log implements Store {
  readonly capacity = Time.Never;
  private readonly shapes: number[] = [];
  private readonly front: number;
  private readonly end: number;

  constructor(private readonly memory: Memory) {
    this.front = memory.reserve(1);
    this.end = memory.reserve(1);
  }

  get length(): number {
    return this.memory.words[this.end] - this.memory.words[this.front];
  }

  push(shape: number): void {
    this.shapes[this.memory.words[this.end]++] = shape;
  }

  shift(): number {
    return this.shapes[this.memory.words[this.front]++];
  }

  shapeAt(rank: number): number {
    return this.shapes[this.memory.words[this.front] + rank];
  }

  sameAs(earlier: Int32Array): boolean {
    if (earlier[this.end] - earlier[this.front] !== this.length) return false;
    for (let rank = 0; rank < this.length; rank++) {
      if (this.shapeAt(rank) !== this.shapes[earlier[this.front] + rank]) return false;
    }
    return true;
  }
}

/** Takes while it has room, and passes molecules on in the order in which they came. */
export class Tank extends Station {
  protected readonly store: Store;

  constructor(
    site: Site,
    capacity: number,
    protected readonly outlet: Pipe,
  ) {
    super(site);
    const { memory } = site.context;
    this.store = Number.isFinite(capacity) ? new Queue(memory, capacity) : new Log(memory);
  }

  /** Sees each molecule that it takes. */
  protected receive(_shape: number): void {}

  override take(clock: number): number {
    const { store } = this;
    const shape = store.length < store.capacity ? this.inlets.take(0, clock) : -1;
    if (shape >= 0) {
      store.push(shape, 0);
      this.emitAlarm.ringBy(clock + 1);
      this.receive(shape);
    }
    return store.length < store.capacity ? this.inlets.nextArrival() : Time.Never;
  }

  override emit(clock: number): number {
    const { store, outlet } = this;
    if (store.length > 0 && outlet.freeAt <= clock) {
      if (store.length === store.capacity) this.takeAlarm.ringBy(clock);
      outlet.put(store.shift(), clock);
    }
    return store.length > 0 ? outlet.freeAt : Time.Never;
  }

  override stored(): number[] {
    return Array.from({ length: this.store.length }, (_, rank) => this.store.shapeAt(rank));
  }

  override sameAs(earlier: Int32Array): boolean {
    return this.store.sameAs(earlier);
  }
}

/** An output with one slot, from which it passes the molecule on. */
export class Counter extends Tank {
  private readonly quota: Quota;

  constructor(
    site: Site,
    private readonly goal: Goal,
    wanted: MoleculeCount,
  ) {
    super(site, 1, site.outlets[0]);
    this.quota = goal.add(wanted);
    this.quotas.push(this.quota);
  }

  protected override receive(shape: number): void {
    if (this.quota.target.check(shape, this.building, 0) >= 0) this.goal.deliver(this.quota);
  }
}

/** Sends single atoms into its exit's pipe. That pipe doesn't wake it, since several entries may share one. */
export class QuantumEntry extends Tank {
  constructor(site: Site, exit: Pipe) {
    super(site, 1, exit);
  }

  protected override receive(shape: number): void {
    const { shapes, ending } = this.context;
    if (shapes.byId[shape].atoms.length > 1) ending.wrongOutput(this.building, 0, shape, []);
  }

  override take(clock: number): number {
    return this.outlet.freeAt <= clock ? super.take(clock) : this.inlets.nextArrival();
  }

  override emit(clock: number): number {
    super.emit(clock);
    return this.store.length > 0 ? clock + 1 : Time.Never;
  }
}
