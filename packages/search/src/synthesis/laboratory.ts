import { type Level, RULES } from '@waldo/sim';
import { type LiveReactor, Machine, type Op } from '@waldo/sim/engine';
import { ZONE_SIZE } from '@waldo/sim/model';
import { Packer } from '../chemistry/packing.js';
import type { NuclearOutlook } from '../chemistry/products.js';
import type { Shape } from '../chemistry/shapes.js';
import type { Effort } from '../core/budget.js';
import { Cache } from '../core/cache.js';
import { OUTPUT_COLUMN } from '../core/grid.js';
import { cached } from '../core/hash.js';
import { loaded } from '../core/jobs.js';
import type { Rng } from '../core/rng.js';
import { Chemist } from '../reactor/chemist.js';
import type { Layout } from '../reactor/features.js';
import { type Placed, Placements } from '../reactor/placed.js';
import { reactorJobOf, withProgram } from '../reactor/sub-level.js';
import { type Delivery, type Recipe, Task } from '../reactor/task.js';
import { Blueprint } from './blueprint.js';
import { foreseenJob, untilQuota } from './foresight.js';
import { idleProgram } from './idle.js';
import type { AttemptContext } from './outcome.js';
import { type Schedule, scheduleOf, schedulesFor } from './schedules.js';

/** All that has been worked out about one reactor's molecules. None of it depends on a tactic, so attempts share it. */
export class Laboratory implements Effort {
  readonly task: Task;
  readonly chemist: Chemist;
  readonly placements: Placements;
  /** For each product, where it has to lie, if that is given. */
  readonly places: readonly (Placed | null)[];
  /** The budget of the attempt under way, which pays for whatever is not yet known. */
  payer: Effort = { evaluations: 0 };
  private scratch: LiveReactor | null = null;
  private known: readonly Schedule[] | null = null;
  private readonly deliveries = new Map<Delivery, readonly Placed[]>();
  private readonly packers = new Map<number, Packer>();
  private readonly blueprints = new Map<string, Blueprint>();

  constructor(
    private readonly level: Level,
    recipe: Recipe | null,
    private readonly foresees: boolean,
  ) {
    this.task = new Task(foresees ? foreseenJob(level) : reactorJobOf(level), recipe);
    this.chemist = new Chemist(this.task, this);
    this.placements = new Placements(this.task);
    this.places = this.task.products.map((product) => {
      const piece = product?.place && this.task.shapes.piecesOf(product.place, product.zone * ZONE_SIZE)[0];
      return piece ? this.placements.at(piece.pose, piece.corner + OUTPUT_COLUMN) : null;
    });
  }

  get evaluations(): number {
    return this.payer.evaluations;
  }

  set evaluations(total: number) {
    this.payer.evaluations = total;
  }

  /** See `schedulesFor`. */
  get schedules(): readonly Schedule[] {
    this.known ??= this.foresees ? untilQuota(schedulesFor(this.task), this.level) : schedulesFor(this.task);
    return this.known;
  }

  /** One of those. A random input is shuffled anew each time. */
  schedule(index: number, rng: Rng): Schedule | null {
    const { task } = this;
    const usual = this.schedules[index] ?? this.schedules[0] ?? null;
    return (usual !== null && task.random ? scheduleOf(task, usual.graph, rng) : null) ?? usual;
  }

  placed(delivery: Delivery): readonly Placed[] {
    return cached(this.deliveries, delivery, () =>
      Array.from(delivery, ({ pose, corner }) => this.placements.at(pose, corner)),
    );
  }

  packerFor({ key, canBecome }: NuclearOutlook): Packer {
    return cached(this.packers, key, () => new Packer(canBecome, this));
  }

  /** That of products with these drawings. */
  blueprintOf(drawings: readonly (readonly Shape[])[]): Blueprint {
    const key = drawings.map((shapes) => shapes.map(({ hash }) => hash)).join(' ');
    return cached(
      this.blueprints,
      key,
      () => new Blueprint(drawings, this.chemist, (nuclear) => this.packerFor(nuclear)),
    );
  }

  /** What the engine makes of the molecules, or null if the reaction crashes. */
  react(op: Op, layout: Layout, molecules: readonly Placed[]): Placed[] | null {
    const { level, task } = this;
    this.scratch ??= new Machine(loaded(withProgram(level, idleProgram(task.reactor))), RULES.current).reactors[0];
    return this.placements.react(this.scratch, op, layout, molecules);
  }
}

/** The task's laboratory, which from now on charges the attempt's budget. */
export function laboratoryFor(
  { level, recipe, budget, cache = new Cache() }: Omit<AttemptContext, 'rng' | 'found'>,
  foresees = false,
): Laboratory {
  const laboratory = cache.get(
    foresees ? 'foresight' : (recipe ?? level),
    () => new Laboratory(level, recipe, foresees),
  );
  laboratory.payer = budget;
  return laboratory;
}
