// Cyclic best-first search with partial expansion. Each turn tries the next batch of single changes on a promising lead,
// and keeps as new leads those whose runs get furthest. A run gets further the more symbols act in it: see `watch.ts`.
import type { Design } from '@waldo/sim';
import { exportText, parseDesign } from '@waldo/sim/model';
import type { Budget } from '../core/budget.js';
import { loaded } from '../core/jobs.js';
import type { Locks } from '../core/locks.js';
import type { Rng } from '../core/rng.js';
import { type Change, changesFor } from './changes.js';
import { FailingSolution, type Original, type TestRun } from './failing.js';
import { type Findings, merged, type RepairLead, turnOf } from './leads.js';
import { lacksPipe, pipings } from './pipes.js';
import { REPAIR, SURPRISE } from './tuning.js';

export interface RepairSetting {
  readonly original: Original;
  readonly locks: Locks;
  readonly rng: Rng;
  readonly budget: Budget;
  /** Takes a design that completes. Returns how many edits it needs, or null if it will not do as a repair. */
  completed(design: Design): number | null;
}

interface Child extends TestRun {
  /** Of its own change. */
  readonly edits: number;
  readonly cost: number;
  toDesign(): Design;
}

function costOf(edits: number, surprise: number): number {
  return REPAIR.edit * edits + REPAIR.surprise * surprise;
}

function withChange<T>({ editor, make }: Change, look: () => T): T {
  make();
  const seen = look();
  editor.undo();
  return seen;
}

/** The best few, and of those that run alike only a few. */
function fittest(children: readonly Child[]): Child[] {
  const crowds = new Map<number, number>();
  return children
    .toSorted((a, b) => b.merit - b.cost - (a.merit - a.cost))
    .filter(({ course }) => (crowds.set(course, (crowds.get(course) ?? 0) + 1).get(course) ?? 0) <= REPAIR.alike)
    .slice(0, REPAIR.children);
}

/** A pipe cannot be changed in a running machine, so each of these is loaded afresh. */
function pipedChildren(design: Design, { original, locks, rng, budget }: RepairSetting): Child[] {
  if (locks.holdOverworld || design.level.kind === 'research') return [];
  return pipings(design, rng).flatMap((piped) =>
    budget.isExhausted
      ? []
      : {
          ...new FailingSolution(piped, original, locks, budget).unchanged,
          edits: 1,
          cost: costOf(1, SURPRISE.pipe),
          toDesign: () => piped,
        },
  );
}

function takeTurn(lead: RepairLead, setting: RepairSetting): Findings {
  const { original, locks, budget, completed } = setting;
  const design = lead.text === null ? original.design : loaded(parseDesign(lead.text, original.design.level));
  const failing = new FailingSolution(design, original, locks, budget);
  const children = lead.tried === 0 && lacksPipe(design) ? pipedChildren(design, setting) : [];
  const changes = changesFor(failing.behaviour);
  let { tried } = lead;
  for (const change of changes.slice(tried, tried + turnOf(lead))) {
    if (budget.isExhausted) break;
    const testRun = withChange(change, () => failing.test());
    const toDesign = (): Design => withChange(change, () => failing.toDesign());
    if (testRun !== null)
      children.push({ ...testRun, edits: change.edits, cost: costOf(change.edits, change.surprise), toDesign });
    tried++;
  }
  const complete = children
    .filter(({ isComplete }) => isComplete)
    .sort((a, b) => a.edits - b.edits || b.merit - a.merit || a.cycles - b.cycles);
  let fewest: number | null = null;
  for (const child of complete.slice(0, REPAIR.mostChecked)) fewest ??= completed(child.toDesign());
  const leads = fittest(children).map(
    ({ merit, cost, course, edits, toDesign }): RepairLead => ({
      ...{ merit, course, tried: 0, isSpent: false },
      text: exportText(toDesign()),
      cost: lead.cost + cost,
      edits: lead.edits + edits,
    }),
  );
  const { merit, course } = failing.unchanged;
  const effort = [...new Array<number>(lead.edits).fill(0), tried - lead.tried];
  return { leads: [{ ...lead, merit, course, tried, isSpent: tried >= changes.length }, ...leads], effort, fewest };
}

/** Goes on until the budget is spent, or it has a nearer repair. The effort that it returns is only its own. */
export function search(known: Findings, setting: RepairSetting): Findings {
  let now = known;
  while (now.leads[0]?.isSpent === false && now.fewest === known.fewest && !setting.budget.isSpent) {
    const [lead, ...leads] = now.leads;
    now = merged({ ...now, leads }, takeTurn(lead, setting));
  }
  return { ...now, effort: now.effort.map((tried, edits) => tried - (known.effort[edits] ?? 0)) };
}
