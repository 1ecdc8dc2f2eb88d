// The planner's tuned constants. The weights of the beam's heuristic are in weights.ts.

export const BEAM = {
  /** An attempt runs beam after beam, until it has had so many times the effort of its first. */
  effortRatio: 3,
  /** Where beams die young, it goes on for so many evaluations for each unit of width. */
  leastAttempt: 3000,
  /** The share of the beams that start from nothing. The others take up an earlier one's lineage, from part of the way. */
  freshShare: 0.2,
  /** That share after a beam that got stuck where another did. */
  freshShareInTrap: 0.4,
  /** The penalty, in symbols, that such a beam leaves on the cells of its features. */
  shunning: 1.5,
  /** The share of a lineage's symbols that a later beam keeps. */
  keptOnRetry: { least: 0.15, most: 0.9 },
  /** What a lineage's worth loses each time that a beam takes it up. */
  fading: 0.04,
  /** What it loses for each symbol, once it is a solution. */
  symbolWorth: 0.1,
  /** How fast the beam narrows from round to round, with fixed inputs and with random ones. */
  narrowing: 1.5,
  randomRoundsToHalf: 4,
  /** A bucket for each `STEP` of progress, and after each a few for drafts that are preparing the next step. */
  ranksPerStep: 4,
  /** A draft is dropped after so many moves with no progress. */
  mostStalls: 4,
  /** A draft that follows its own track is given up after this many events, or ticks, that bring nothing. */
  mostCoastingStalls: 12,
  mostIdleTicks: 200,
  /** So many ends of routes cost one evaluation to look at. */
  arrivalsPerEvaluation: 10,
  /** The evaluations that continuing a typical draft takes. */
  typicalExpansion: 80,
  /** A bucket keeps this many times its width, since drafts that are boxed in cost little to look at. */
  spareCapacity: 3,
  /** Once so many drafts for each unit of width have advanced, a bucket may stop at the least share of its effort. */
  enoughAdvances: 3,
  leastEffort: 0.5,
  mostEffort: 1.6,
  /** The share of the width for buckets whose drafts have gone two moves or more without progress. */
  stalledShare: 0.3,
  /** Up to this many symbols are added to each value at random, so that attempts differ. */
  noise: 0.5,
} as const;

export const VARIETY = {
  /** The charge, in symbols, for each doubling of the better drafts that have the same molecules, or the same features. */
  sameChemistry: 0.8,
  sameLayout: 0.7,
  /** The same for having those molecules in the same parts of the reactor. */
  samePlaces: 0.6,
  /** A draft that is not yet measured is taken to have a heuristic this far above the bucket's lowest. */
  heuristicSlack: 3,
} as const;

export const EVALUATOR = {
  /** The symbols that are worth paying to make the odds of getting far e times as good. */
  trust: 7,
  /** That trust shrinks once a program is known with fewer symbols than this. */
  longProgram: 70,
  /** On a track of more cells, a flip-flop that is left on is taken for a mistake, not for a count. */
  longTrack: 22,
  /** With this much of a round still to do, room to work matters as much as it ever does. */
  longWay: 30,
  /** The most by which an attempt changes each weight, as a share of it. */
  jitter: 0.5,
  /** By distance from the edge of the reactor. */
  edgeCosts: [1, 0.4, 0.1, 0],
} as const;

export const MOVES = {
  /** Once one route makes progress, routes with over this many more symbols are not looked at. */
  patience: 2,
  /** Routes of up to so many symbols always are. */
  leastReach: 5,
  /** The routes kept for each input, output, delivery or clearing, and for each of the reactions below. */
  routes: 3,
  repeats: 2,
  swaps: 4,
  equippedReactions: 2,
} as const;

export const ROUTES = {
  mostSymbols: 8,
  /** A cell that the waldo has not been to before costs this much, since it is in the way of later routes. */
  newCell: 1,
  mostArrivals: 1000,
} as const;

export const PORTFOLIO = {
  firstWidth: 4,
  widening: 1.4,
  /** Until there is a program, the tactics with no parked waldo get so many times their share. */
  unparkedFirst: 2.5,
  /** A short program takes a wider beam than any program does. */
  shortening: 3,
  /** The greatest width, and that until there is a solution. Past them, fresh starts do better than a wider beam. */
  greatestWidth: 150,
  greatestUnsolved: 12,
  /** What a unit of width is taken to cost until an attempt has shown it, and how many times that it may take. */
  evaluationsPerWidth: 6000,
  overrun: 3,
  /** A program this much longer than the best is still worth having, since it may polish better or run faster. */
  symbolSlack: 4,
  noSymbolLimit: 160,
  /** How steeply a tactic's share falls as it gets less far, or needs more symbols, than the best. */
  reachGreed: 6,
  symbolGreed: 6,
  /** A narrow beam's failure says little, so no tactic's share falls below this. */
  leastPromise: 0.06,
  /** The share of a tactic that has come close, once another has a solution. */
  unsolvedPromise: 0.5,
  /** That of a precognitive tactic, until another has a solution. */
  foresightPromise: 0.2,
} as const;

export const CHAINS = {
  /** The share of a tactic that builds a chain, against one that does not. */
  prior: 8,
  leastPromise: 0.3,
} as const;

/** How far along its track a waldo looks for a place to count. */
export const COUNTERS = { halfTicksAhead: 24 } as const;
