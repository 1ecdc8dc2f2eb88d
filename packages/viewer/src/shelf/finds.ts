import { compareStandings, paretoFrontier, type Standing } from '@waldo/sim/leaderboard';

/** A find, with its value if it was searched for by a formula. */
interface Valued extends Standing {
  readonly metric?: { readonly formula: string; readonly value: number };
}

/** Those that no other beats, and the best by each formula, in the archive's order. Of equals, the later stays. */
export function worthKeeping<Find extends Valued>(finds: readonly Find[]): Find[] {
  const best = new Map<string, Find>();
  for (const find of finds) {
    const { metric } = find;
    if (metric && metric.value <= (best.get(metric.formula)?.metric?.value ?? Infinity)) best.set(metric.formula, find);
  }
  return [...new Set([...best.values(), ...paretoFrontier([...best.values(), ...finds.toReversed()])])].sort(
    compareStandings,
  );
}
