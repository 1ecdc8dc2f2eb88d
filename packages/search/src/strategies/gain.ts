// What a find has gained on the solution that it comes from, in words.
import { type Design, RULES, type RulesName, type Score } from '@waldo/sim';
import { Machine } from '@waldo/sim/engine';
import { type Rhythm, rhythmOfRun } from '@waldo/sim/profile';
import { capitalised, counted, grouped } from '@waldo/sim/text';

/** A run of more reactor-cycles is not worth watching for the sake of one line. */
const LONGEST_WATCH = 100_000;

function rhythmOf(design: Design, rules: RulesName): Rhythm | null {
  return rhythmOfRun(new Machine(design, RULES[rules]), LONGEST_WATCH / Math.max(design.reactors, 1));
}

/** What has changed in the timing: `the loop is 14 ticks, from 16`. */
export function timingGains(origin: Design, found: Design, rules: RulesName): string[] {
  const [old, now] = [origin, found].map((design) => rhythmOf(design, rules));
  if (old === null || now === null) return [];
  const isSameLoop = old.exact && now.exact && old.products === now.products;
  const pace = ({ period, products }: Rhythm): number =>
    isSameLoop ? period : Math.round((10 * period) / products) / 10;
  const change = (what: string, from: number, to: number): string[] =>
    from === to ? [] : [`${what} ${counted(to, 'tick')}, from ${grouped(from)}`];
  return [
    ...change(isSameLoop ? 'the loop is' : 'a product takes', pace(old), pace(now)),
    ...change('start-up takes', old.startUp, now.startUp),
  ];
}

/** One sentence. Where the timing is not known, the cycles stand for it. */
export function describeGain(old: Score, now: Score, timing: readonly string[]): string {
  const change = (measure: keyof Score): string[] => {
    const saved = old[measure] - now[measure];
    const noun = measure.slice(0, -1);
    return saved === 0 ? [] : [`it has ${counted(Math.abs(saved), `${saved > 0 ? 'fewer' : 'more'} ${noun}`)}`];
  };
  const words = [...(timing.length > 0 ? timing : change('cycles')), ...change('reactors'), ...change('symbols')].join(
    '; ',
  );
  return words === '' ? 'The score is the same, with fewer flags.' : `${capitalised(words)}.`;
}
