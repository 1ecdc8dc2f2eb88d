import type { Suite } from '../suite.js';
import { archive, copies } from './archive.js';
import { queue } from './queue.js';
import { campaign, candidates, precognition, recovery, sprint, strategies } from './search.js';
import { single } from './single.js';
import { legacy, stepping } from './stepping.js';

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
  queue,
  candidates,
  sprint,
  recovery,
  strategies,
  campaign,
];
