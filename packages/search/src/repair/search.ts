// Cyclic best-first search with partial expansion. Each turn tries the next batch of single changes on a promising lead,
// and keeps as new leads those whose runs get furthest. What is particular here is the measure of that: see `watch.ts`.
import type { Design } from '@waldo/sim';
import { exportText, parseDesign } from '@waldo/sim/model';
import type { Budget } from '../core/budget.js';
import { loaded } from '../core/jobs.js';
import type { Locks } from '../core/locks.js';
import { type Change, changesFor } from './changes.js';
import { type Findings, type Lead, merged, turnOf } from './leads.js';
import { type Checkup, type Original, Patient } from './patient.js';
import { REPAIR } from './tuning.js';

export interface Setting {
  readonly original: Original;
  readonly locks: Locks;
  readonly budget: Budget;
  /** Takes a design that completes. Returns how many edits it needs, or null if it will not do as a repair. */
  completed(design: Design): number | null;
}

interface Child extends Checkup {
  readonly change: Change;
  readonly cost: number;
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

function takeTurn(lead: Lead, { original, locks, budget, completed }: Setting): Findings {
  const design = lead.text === null ? original.design : loaded(parseDesign(lead.text, original.design.level));
  const patient = new Patient(design, original, locks, budget);
  const changes = changesFor(patient.symptoms);
  const designOf = ({ change }: Child): Design => withChange(change, () => patient.toDesign());
  const children: Child[] = [];
  let { tried } = lead;
  for (const change of changes.slice(tried, tried + turnOf(lead))) {
    if (budget.isExhausted) break;
    const checkup = withChange(change, () => patient.test());
    const cost = lead.cost + REPAIR.edit * change.edits + REPAIR.surprise * change.surprise;
    if (checkup !== null) children.push({ ...checkup, change, cost });
    tried++;
  }
  const complete = children
    .filter(({ isComplete }) => isComplete)
    .sort((a, b) => a.change.edits - b.change.edits || b.merit - a.merit || a.cycles - b.cycles);
  let fewest: number | null = null;
  for (const child of complete.slice(0, REPAIR.mostChecked)) fewest ??= completed(designOf(child));
  const leads = fittest(children).map((child): Lead => {
    const { merit, cost, course, change } = child;
    return {
      text: exportText(designOf(child)),
      merit,
      cost,
      course,
      edits: lead.edits + change.edits,
      tried: 0,
      isSpent: false,
    };
  });
  const { merit, course } = patient.unchanged;
  const effort = [...new Array<number>(lead.edits).fill(0), tried - lead.tried];
  return { leads: [{ ...lead, merit, course, tried, isSpent: tried >= changes.length }, ...leads], effort, fewest };
}

/** Goes on until the budget is spent, or it has a nearer repair. The effort that it returns is only its own. */
export function search(known: Findings, setting: Setting): Findings {
  let now = known;
  while (now.leads[0]?.isSpent === false && now.fewest === known.fewest && !setting.budget.isSpent) {
    const [lead, ...leads] = now.leads;
    now = merged({ ...now, leads }, takeTurn(lead, setting));
  }
  return { ...now, effort: now.effort.map((tried, edits) => tried - (known.effort[edits] ?? 0)) };
}
