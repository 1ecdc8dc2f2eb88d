import type { Point } from '../model/geometry.js';

export interface InputSite extends Point {
  readonly type: string;
}

/** An overworld, and where it puts the buildings that a level names only by index. */
export interface TerrainMap {
  /** Rectangles of blocked ground, each as `x,y:WIDTHxHEIGHT`. They may overlap. */
  readonly blocked?: string;
  readonly random?: readonly InputSite[];
  readonly fixed?: readonly InputSite[];
  readonly programmed?: InputSite;
  readonly outputs?: readonly Point[];
  readonly recycler?: Point;
}

function input(kind: string, x: number, y: number): InputSite {
  return { type: `drag-${kind}-input`, x, y };
}

const USUAL_SITES: TerrainMap = {
  random: [input('arbitrary', 1, 5)],
  fixed: [input('arbitrary', 3, 13), input('arbitrary', 3, 18)],
  outputs: [
    { x: 23, y: 2 },
    { x: 23, y: 7 },
    { x: 23, y: 12 },
  ],
  recycler: { x: 24, y: 17 },
};

/** By a level's `terrain` key. The last is the sandbox's. */
export const NUMBERED_MAPS: readonly TerrainMap[] = [
  {
    blocked: `0,0:8x3 8,0:2x1 26,0:6x2 8,1:1x1 27,2:5x1 2,3:5x1 28,3:4x1 29,4:3x1 4,8:2x5 3,9:4x4 2,10:6x3 5,13:2x1
      30,13:2x6 29,14:3x4 18,16:3x5 14,17:8x2 15,19:7x1 17,20:4x1`,
    ...USUAL_SITES,
  },
  {
    blocked: '3,0:2x6 19,0:4x2 2,1:4x4 1,2:10x3 11,2:1x2 0,15:2x4 31,15:1x5 29,16:3x3 0,19:1x3 30,19:2x1 1,21:6x1',
    ...USUAL_SITES,
  },
  {
    blocked: `0,0:1x22 1,0:4x4 5,0:1x3 13,0:6x1 14,1:4x1 30,2:2x5 29,4:3x2 31,7:1x3 14,10:1x6 12,11:4x5 9,12:7x3
      1,14:1x4 2,15:1x2 10,15:6x1 1,20:1x2`,
    ...USUAL_SITES,
  },
  { blocked: '24,0:8x1 0,6:1x7 13,7:3x3 1,8:3x4 7,8:2x4 4,9:5x3 31,11:1x4 1,12:1x1 30,12:2x3', ...USUAL_SITES },
  { blocked: '10,4:3x4 0,14:1x6 1,15:1x4', ...USUAL_SITES },
  { blocked: '10,7:6x4 16,7:1x3 26,11:3x3 29,12:3x4 27,14:5x2 0,16:2x2 31,16:1x1', ...USUAL_SITES },
  { blocked: '0,0:32x1 0,1:8x1 9,1:2x9 28,1:4x9 11,8:21x2' },
  {
    blocked: '0,0:8x3 8,0:2x1 25,0:7x1 8,1:1x1 26,1:6x1 27,2:5x1 0,3:6x1 28,3:4x1 0,4:1x1 29,4:3x1 0,19:1x2',
    random: [input('arbitrary', 1, 4)],
    fixed: [input('arbitrary', 2, 18)],
    programmed: input('programmed', 1, 13),
    recycler: { x: 27, y: 17 },
  },
];

/** By the name of the campaign level. */
export const CAMPAIGN_MAPS: Readonly<Record<string, TerrainMap>> = {
  'An Introduction to Pipelines': {
    blocked: '18,16:3x5 14,17:8x2 15,19:7x1 17,20:4x1',
    fixed: [input('silo', 9, 4), input('silo', 8, 12)],
    outputs: [
      { x: 23, y: 6 },
      { x: 23, y: 12 },
    ],
  },
  "There's Something in the Fishcake": {
    blocked: '4,1:2x6 3,2:4x5 2,3:6x3 17,9:4x5 15,10:7x3 14,11:8x2 16,13:6x1 24,18:3x2',
    fixed: [input('silo', 6, 8), input('silo', 7, 16)],
    outputs: [{ x: 23, y: 6 }],
  },
  'Sleepless on Sernimir IV': {
    blocked: '17,2:4x5 15,3:7x4 14,4:8x2',
    fixed: [input('silo', 4, 2), input('silo', 5, 9), input('silo', 6, 16)],
    outputs: [{ x: 23, y: 8 }],
  },
  'Settling into the Routine': {
    fixed: [input('oceanic', 8, 3)],
    outputs: [
      { x: 23, y: 12 },
      { x: 23, y: 18 },
    ],
  },
  'Nothing Works': {
    blocked: '20,9:3x4 19,10:4x2',
    fixed: [input('oceanic', 8, 10), input('atmospheric', 5, 19)],
    outputs: [
      { x: 23, y: 2 },
      { x: 23, y: 18 },
    ],
  },
  'Challenge: In-Place Swap': {
    blocked: '3,17:3x5 0,18:7x4 13,18:3x4 12,19:5x3 7,20:1x2 11,20:8x2 8,21:1x1 10,21:12x1',
    fixed: [input('atmospheric', 5, 4), input('oceanic', 1, 16)],
    outputs: [
      { x: 23, y: 12 },
      { x: 23, y: 18 },
    ],
  },
  'A Most Unfortunate Malfunction': {
    blocked: `0,0:32x12 0,12:2x3 29,12:2x5 0,15:1x1 3,17:3x5 30,17:1x5 0,18:7x4 13,18:3x4 29,18:2x4 12,19:5x3
      28,19:3x3 7,20:1x2 11,20:8x2 8,21:1x1 10,21:12x1 27,21:4x1`,
    fixed: [input('oceanic', 1, 16)],
  },
  'No Ordinary Headache': {
    blocked: '12,3:3x6 11,4:5x5 9,5:7x3 10,8:6x1',
    random: [input('atmospheric', 8, 18)],
    outputs: [{ x: 23, y: 2 }],
    recycler: { x: 25, y: 14 },
  },
  'No Thanks Necessary': {
    random: [input('atmospheric', 4, 5), input('oceanic', 7, 18)],
    outputs: [
      { x: 22, y: 7 },
      { x: 21, y: 17 },
    ],
    recycler: { x: 26, y: 1 },
  },
  'Challenge: Going Green': {
    blocked: '12,10:3x6 10,11:6x5 9,12:7x3',
    random: [input('powerplant', -7, 4)],
    outputs: [
      { x: 23, y: 2 },
      { x: 23, y: 18 },
    ],
  },
  'No Need for Introductions': {
    blocked: `0,0:2x8 2,0:1x5 9,0:8x1 23,0:9x22 10,1:7x1 22,1:10x21 21,2:11x20 20,3:12x19 3,8:3x6 2,9:6x4 1,10:7x3
      2,13:5x1 0,14:1x5 2,16:3x3 4,20:4x2 17,20:15x2 0,21:32x1`,
    random: [input('oceanic', 8, 18)],
  },
  Falling: {
    blocked: '0,4:2x7 2,5:1x5 13,5:3x3 3,6:6x4',
    fixed: [input('oceanic', 4, 4), input('silo', 0, 15)],
    outputs: [
      { x: 23, y: 7 },
      { x: 23, y: 12 },
      { x: 23, y: 17 },
    ],
    recycler: { x: 26, y: 1 },
  },
  'Challenge: Applied Fusion': {
    blocked: '0,11:3x6 3,13:6x4 0,17:2x1',
    fixed: [input('oceanic', 4, 11)],
    outputs: [{ x: 23, y: 18 }],
    recycler: { x: 26, y: 1 },
  },
  'Exploding Head Syndrome': {
    blocked: `6,0:26x1 6,1:6x1 16,1:16x1 19,2:13x1 20,3:12x6 1,5:3x3 5,5:3x5 19,5:13x3 4,6:5x3 22,9:10x1 23,10:9x1
      24,11:8x2 25,13:7x1 0,17:1x5 1,18:2x4 13,19:3x3 3,20:6x2`,
    fixed: [input('oceanic', 5, 18)],
  },
  'Molecular Foundry': {
    blocked: '10,11:3x4 2,18:3x2',
    random: [input('mining', 1, 7)],
    outputs: [{ x: 23, y: 18 }],
    recycler: { x: 22, y: 3 },
  },
  'Gas Works Park': {
    blocked: '10,4:3x4',
    random: [input('mining', 1, 7)],
    fixed: [input('silo', 3, 17)],
    outputs: [
      { x: 23, y: 2 },
      { x: 23, y: 18 },
    ],
  },
  'Challenge: KOHCTPYKTOP': {
    blocked: '10,4:3x4',
    fixed: [input('mining', 3, 3), input('silo', 2, 10), input('silo', 2, 17)],
    outputs: [
      { x: 23, y: 2 },
      { x: 23, y: 7 },
      { x: 23, y: 12 },
    ],
    recycler: { x: 26, y: 17 },
  },
  'More than Machine': {
    blocked: `13,0:19x1 14,1:18x1 15,2:17x1 16,3:16x1 17,4:15x1 18,5:14x1 19,6:13x1 20,7:12x1 21,8:11x1 22,9:10x1
      23,10:9x1 24,11:8x1 25,12:7x1 26,13:6x1 0,14:1x6 27,14:5x1 1,15:1x4 28,15:4x1 2,18:3x3`,
    random: [input('mining', 2, 14)],
    fixed: [input('silo', 0, 1)],
    recycler: { x: 26, y: 17 },
  },
  'Ω-Pseudoethyne': {},
  'Σ-Ethylene': {},
  'Freedom of Choice': {},
  Teleporters: {
    blocked: '0,0:32x1 0,1:8x1 9,1:2x9 28,1:4x9 11,8:21x2 4,20:2x1',
    fixed: [input('spaceship', 4, 18)],
    outputs: [{ x: 23, y: 3 }],
    recycler: { x: 26, y: 17 },
  },
  'Precursor Compounds': {
    blocked: '0,0:32x1 0,1:8x1 9,1:2x9 28,1:4x9 11,8:21x2 1,11:2x1 4,21:2x1',
    random: [input('spaceship', 1, 9)],
    fixed: [input('spaceship', 4, 19)],
    outputs: [
      { x: 23, y: 12 },
      { x: 23, y: 18 },
    ],
  },
  Collapsar: {
    blocked: '0,0:32x2 18,2:2x20 20,2:12x1 31,3:1x19 1,9:2x1 20,13:12x9 1,16:2x1',
    fixed: [input('spaceship', 1, 7), input('spaceship', 1, 14)],
  },
};
