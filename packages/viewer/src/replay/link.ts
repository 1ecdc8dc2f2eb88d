import type { RulesName } from '@waldo/sim';
import { type Moment, PHASES } from './frame.js';

/** Which runs a page shows. */
export interface Choice {
  /** An index into the page's solutions. */
  readonly solution: number;
  readonly rules: RulesName;
  /** What stands beside it: itself under the other rules, the solution of that index, or nothing. */
  readonly versus: 'rules' | number | null;
}

/** All that a link holds. The reactor is numbered from 1, and 0 is the overworld. */
export interface Link extends Choice, Omit<Moment, 'progress'> {
  readonly reactor: number;
}

/** The part of an address after `#`. Solutions are numbered from 1 there. */
export function writeLink({ tick, phase, reactor, solution, rules, versus }: Link): string {
  const beside = typeof versus === 'number' ? versus + 1 : (versus ?? 'none');
  return `#tick=${tick}&phase=${phase}&reactor=${reactor}&solution=${solution + 1}&rules=${rules}&beside=${beside}`;
}

/** Leaves out whatever is missing or makes no sense, so `#tick=40` is enough. */
export function parseLink(hash: string, solutions: number): Partial<Link> {
  const fields = new URLSearchParams(hash.replace(/^#/, ''));
  const whole = (name: string): number | undefined =>
    /^\d{1,15}$/.test(fields.get(name) ?? '') ? Number(fields.get(name)) : undefined;
  const index = (name: string): number | undefined => {
    const number = whole(name);
    return number && number <= solutions ? number - 1 : undefined;
  };
  const beside = fields.get('beside');
  const link: Partial<Link> = {
    tick: whole('tick'),
    phase: PHASES.find((phase) => phase === fields.get('phase')),
    reactor: whole('reactor'),
    solution: index('solution'),
    rules: (['current', 'legacy'] as const).find((rules) => rules === fields.get('rules')),
    versus: beside === 'rules' ? beside : beside === 'none' ? null : index('beside'),
  };
  return Object.fromEntries(Object.entries(link).filter(([, value]) => value !== undefined));
}
