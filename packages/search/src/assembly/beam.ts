// A beam search for a cheap assembly. Each move reaches one subgoal, or repeats earlier steps as a loop. Assemblies are sorted
// into buckets by how much of the work they have done, and compete only within their bucket. A subgoal waits there with its
// estimated value, and is only worked out if it is among the best.
import { STEP } from '../chemistry/work.js';
import type { Budget } from '../core/budget.js';
import { mix, sum } from '../core/hash.js';
import type { Rng } from '../core/rng.js';
import type { Layout } from '../reactor/features.js';
import { mixtureKey } from '../synthesis/blueprint.js';
import { Crowding } from '../synthesis/crowding.js';
import { NO_ZONE } from '../synthesis/state-graph.js';
import type { Assembly } from './assembly.js';
import { agendaFor, closed, forked, openedNext } from './branching.js';
import { type Case, casesOf, inEveryCase, redoneInEveryCase, turnedTo } from './cases.js';
import type { EdgeTask } from './edge-task.js';
import { estimateOf } from './estimate.js';
import { Gains } from './gains.js';
import { pursue } from './pursuit.js';
import { repeatsOf } from './repeats.js';
import type { Step } from './steps.js';
import { type Subgoal, SubgoalLister } from './subgoals.js';
import { onEveryStock } from './toggles.js';
import { type AssemblyWeights, BEAM, DETOURS } from './tuning.js';

export interface AssemblyNode {
  readonly assembly: Assembly;
  readonly parent: AssemblyNode | null;
  /** The assembly with which its branch began. */
  readonly opening: Assembly;
  /** See `chemistryOf`. */
  readonly chemistry: number;
  /** The work of this branch and the later ones that is left, and the least that it or a parent had left. */
  readonly workLeft: number;
  readonly leastLeft: number;
  /** The moves since then. */
  readonly stalls: number;
  readonly value: number;
}

/** An assembly that has got through every edge, and the node from which it did. */
export interface Finished {
  readonly assembly: Assembly;
  readonly parent: AssemblyNode | null;
  readonly tasks: readonly EdgeTask[];
}

/** All that it takes to do an assembly again. */
export interface Course {
  readonly layout: Layout;
  /** Whether the sensor looks at the random molecules where they land. */
  readonly isSensedAtOnce: boolean;
  readonly routines: readonly (readonly Step[])[];
}

export function courseOf({ layout, routines }: Assembly): Course {
  const isSensedAtOnce = routines.some(({ from, tell }) => from.zone !== NO_ZONE && tell !== null);
  return { layout, isSensedAtOnce, routines: routines.map(({ steps }) => steps) };
}

interface WaitingSubgoal {
  readonly parent: AssemblyNode;
  /** Its assembly, turned to the case that the subgoal is for. */
  readonly start: Assembly;
  readonly gains: Gains;
  readonly subgoal: Subgoal;
  readonly value: number;
}

interface AssemblyBucket {
  readonly nodes: AssemblyNode[];
  readonly proposals: WaitingSubgoal[];
  /** Of its nodes. */
  leastValue: number;
}

/** Equal for assemblies that have the same molecules at the same point of their work, wherever those lie. */
function chemistryOf(assembly: Assembly): number {
  const { chemist } = assembly.premises.laboratory;
  const keyOf = ({ floor, counts }: Case): number => counts.reduce(mix, mixtureKey(chemist, floor.pieces));
  return assembly.others.reduce((key, each) => sum(key, keyOf(each)), sum(keyOf(assembly), assembly.routines.length));
}

/** What is left to do in its present branch. */
function ownWorkOf(assembly: Assembly): number {
  return assembly.others.reduce(
    (work, each) => work + each.premises.workLeft(each),
    assembly.premises.workLeft(assembly),
  );
}

export class AssemblyBeam {
  readonly finished: Finished[] = [];
  private hasMetLimit = false;
  private readonly buckets: (AssemblyBucket | undefined)[] = [];
  private rank = 0;
  private readonly work: number;

  constructor(
    private readonly tasks: readonly EdgeTask[],
    /** See `edgesToPlan`. */
    private readonly toggles: boolean,
    private readonly mayLoop: boolean,
    private readonly width: number,
    /** Only assemblies with a lower price are wanted. */
    private readonly priceLimit: number,
    private readonly weights: AssemblyWeights,
    private readonly budget: Budget,
    private readonly rng: Rng,
  ) {
    this.work = tasks.reduce((total, { work }) => total + work + STEP, 0);
  }

  /** Whether every assembly has run out of moves, though none was too dear. */
  get isStuck(): boolean {
    return this.finished.length === 0 && !this.hasMetLimit;
  }

  /** Each root has only its features. */
  run(roots: readonly Assembly[]): void {
    for (const root of this.work < Infinity ? roots : []) {
      const [sensor] = root.layout.sensors;
      root.agenda = agendaFor(this.tasks, sensor);
      this.open(root, null, 0);
    }
    this.sweep();
  }

  /** Goes on from assemblies that have done part of the first edge. */
  complete(begun: readonly Assembly[], opening: Assembly): void {
    for (const assembly of begun) this.offer(assembly, null, 0, opening);
    this.sweep();
  }

  /** Goes on from a node of an earlier beam. */
  resume(node: AssemblyNode): void {
    this.expand(node);
    this.sweep();
  }

  /** Does a known assembly's steps again, which finishes it unless they fail. */
  retrace(root: Assembly, { layout, isSensedAtOnce, routines }: Course): void {
    const agenda = agendaFor(this.tasks, isSensedAtOnce ? layout.sensors[0] : undefined);
    let assembly: Assembly | null = this.work < Infinity ? Object.assign(root, { layout, agenda }) : null;
    let parent: AssemblyNode | null = null;
    for (const steps of routines) {
      const opening: Assembly | null = assembly && openedNext(assembly);
      if (opening === null) return;
      assembly = opening;
      for (const [index, step] of steps.entries()) {
        const own = steps[index - 1]?.kind === 'carry' ? 0 : ownWorkOf(assembly);
        if (own > 0 && own < Infinity) parent = this.nodeOf(assembly, parent, opening, own);
        this.budget.evaluations += BEAM.pursuitCost;
        assembly = redoneInEveryCase(assembly, step, this.rng);
        if (assembly === null) return;
      }
      assembly = ownWorkOf(assembly) === 0 ? closed(assembly, this.rng) : forked(assembly, this.rng);
    }
    if (assembly?.agenda.length === 0) this.finish(assembly, parent);
  }

  private sweep(): void {
    for (; this.rank < this.buckets.length && !this.budget.isExhausted; this.rank++) {
      const bucket = this.buckets[this.rank];
      if (bucket === undefined) continue;
      this.workOut(bucket);
      this.buckets[this.rank] = undefined;
      // A loop can take an assembly far ahead, and then those that plod on are seldom worth their time.
      const ahead = this.buckets.reduce((least, later) => Math.min(least, later?.leastValue ?? least), Infinity);
      for (const node of this.best(bucket.nodes)) if (node.value < ahead + this.weights.lag) this.expand(node);
    }
  }

  private bucketFor(workLeft: number, least: number): AssemblyBucket {
    const rank = Math.max(least, Math.floor((this.work - workLeft) / STEP));
    this.buckets[rank] ??= { nodes: [], proposals: [], leastValue: Infinity };
    return this.buckets[rank];
  }

  private workOut({ proposals, nodes }: AssemblyBucket): void {
    const { width } = this;
    const enough = nodes.length + BEAM.surplus * width;
    proposals.sort((a, b) => a.value - b.value);
    for (const { parent, start, subgoal, gains } of proposals.slice(0, BEAM.mostTries * width)) {
      if (nodes.length >= enough) return;
      this.budget.evaluations += BEAM.pursuitCost;
      const moved = pursue(start, subgoal, gains);
      const assembly = moved && inEveryCase(moved, start, this.rng);
      if (assembly !== null) this.offer(assembly, parent, this.rank, parent.opening);
    }
  }

  private finish(ended: Assembly, parent: AssemblyNode | null): void {
    const assembly = this.toggles ? onEveryStock(ended, this.tasks) : ended;
    if (assembly !== null) this.finished.push({ assembly, parent, tasks: this.tasks });
  }

  private open(earlier: Assembly, parent: AssemblyNode | null, least: number): void {
    if (earlier.agenda.length === 0) this.finish(earlier, parent);
    const assembly = openedNext(earlier);
    if (assembly !== null) this.offer(assembly, parent, least, assembly);
  }

  private offer(assembly: Assembly, parent: AssemblyNode | null, least: number, opening: Assembly): void {
    this.budget.candidates++;
    const own = ownWorkOf(assembly);
    const isTooDear = assembly.price >= this.priceLimit || assembly.cost >= BEAM.mostCost;
    this.hasMetLimit ||= isTooDear;
    if (own === Infinity || isTooDear) return;
    const next = own === 0 ? closed(assembly, this.rng) : forked(assembly, this.rng);
    if (next !== null) this.open(next, parent, least);
    if (own === 0) return;
    const node = this.nodeOf(assembly, parent, opening, own);
    if (node.stalls > (this.weights.detours > 0 ? DETOURS.mostStalls : BEAM.mostStalls)) return;
    // A move that only undoes a detour leads nowhere.
    for (let earlier = parent, left = node.stalls; earlier !== null && left > 0; earlier = earlier.parent, left--)
      if (earlier.chemistry === node.chemistry) return;
    const bucket = this.bucketFor(node.workLeft, least);
    bucket.nodes.push(node);
    bucket.leastValue = Math.min(bucket.leastValue, node.value);
  }

  private nodeOf(assembly: Assembly, parent: AssemblyNode | null, opening: Assembly, own: number): AssemblyNode {
    const workLeft = assembly.agenda.reduce((total, { work }) => total + work, own + STEP * assembly.others.length);
    const stalls = parent === null || workLeft < parent.leastLeft ? 0 : parent.stalls + 1;
    const value = assembly.price + this.weights.work * workLeft + estimateOf(assembly, workLeft, this.weights);
    const leastLeft = Math.min(workLeft, parent?.leastLeft ?? Infinity);
    return { assembly, parent, opening, chemistry: chemistryOf(assembly), workLeft, leastLeft, stalls, value };
  }

  /** The nodes to continue. Each gets a handicap if it has the molecules or the features of a better one. */
  private best(nodes: AssemblyNode[]): AssemblyNode[] {
    const { weights } = this;
    const [places, chemistries, layouts] = [new Crowding(), new Crowding(), new Crowding()];
    const ranked = nodes
      .sort((a, b) => a.value - b.value)
      .flatMap((node) => {
        const { chemistry } = node;
        const { floor, others, layout } = node.assembly;
        const floors = others.reduce((hash, each) => sum(hash, each.floor.hash), floor.hash);
        if (places.add(mix(mix(floors, layout.hash), chemistry)) > 0) return [];
        const handicap =
          weights.sameChemistry * chemistries.add(chemistry) + weights.sameLayout * layouts.add(layout.hash);
        return { node, standing: node.value + handicap };
      });
    return ranked
      .sort((a, b) => a.standing - b.standing)
      .slice(0, this.width)
      .map(({ node }) => node);
  }

  private expand(parent: AssemblyNode): void {
    const { assembly } = parent;
    for (const each of casesOf(assembly)) this.propose(parent, turnedTo(assembly, each));
    const opening = turnedTo(parent.opening, assembly);
    for (const repeated of this.mayLoop ? repeatsOf(assembly, opening, this.rng) : []) {
      const looped = inEveryCase(repeated, opening, this.rng);
      if (looped !== null) this.offer(looped, parent, this.rank + 1, opening);
    }
  }

  /** Lists the subgoals of one of the node's cases, which is the first of `start`. */
  private propose(parent: AssemblyNode, start: Assembly): void {
    const { workLeft, value } = parent;
    const { weights } = this;
    const outlook = start.premises.outlook(start);
    if (outlook === null) return;
    this.budget.evaluations += BEAM.expansionCost;
    const gains = new Gains(outlook);
    const lister = (): SubgoalLister => new SubgoalLister(start, gains, workLeft, weights, this.rng);
    const subgoals = lister().list().slice(0, BEAM.mostSubgoals);
    const detours = Array.from({ length: weights.detours }, () => lister().detour() ?? []).flat();
    for (const [index, subgoal] of [...subgoals, ...detours, ...lister().visits()].entries()) {
      const handicap = weights.sameParent * Math.log2(1 + index);
      const proposal = { parent, start, gains, subgoal, value: value + subgoal.value + handicap };
      this.bucketFor(workLeft - subgoal.gain, this.rank + 1).proposals.push(proposal);
    }
  }
}
