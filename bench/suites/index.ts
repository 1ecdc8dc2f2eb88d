import type { Suite } from '../suite.js';
import { archive, copies } from './archive.js';
import { proof, smallest } from './enumerate.js';
import { fresh } from './fresh.js';
import { campaign, gains } from './gains.js';
import { metric } from './metric.js';
import { periodic } from './periodic.js';
import { planner } from './planner.js';
import { queue } from './queue.js';
import { everyday, longRounds, ordinary, planned, shorter } from './redesign.js';
import { mending, unbugging } from './repair.js';
import { candidates, isolation, precognition, recovery, sprint, strategies } from './search.js';
import { single } from './single.js';
import { campaignLevels, official, productionLevels, researchLevels } from './solve.js';
import { legacy, stepping } from './stepping.js';
import { weights } from './weights.js';

/** In the order in which they run. */
export const SUITES: readonly Suite[] = [
  // The simulator.
  stepping,
  legacy,
  archive,
  single,
  copies,
  precognition,
  // The searches.
  proof,
  smallest,
  queue,
  candidates,
  isolation,
  sprint,
  recovery,
  periodic,
  planner,
  ordinary,
  everyday,
  longRounds,
  shorter,
  planned,
  strategies,
  mending,
  unbugging,
  gains,
  campaign,
  metric,
  campaignLevels,
  fresh,
  researchLevels,
  productionLevels,
  official,
  weights,
];
