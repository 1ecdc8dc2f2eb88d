import type { Point } from '../model/geometry.js';

export interface InputSite extends Point {
  readonly type: string;
}

/** An overworld, and where it puts the buildings that a level names only by index. */
export interface TerrainMap {
  /** Rectangles of blocked ground, each as `x,y:WIDTHxHEIGHT`. They may overlap. */
  readonly blocked?: string;
  /** Where the map may lack obstacles: the rectangles within which real solutions show it to be right. */
  readonly charted?: string;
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

/** By the name of the story level. */
export const STORY_MAPS: Readonly<Record<string, TerrainMap>> = {
  'An Introduction to Pipelines': {
    charted: '9,4:5x1 9,5:17x7 8,12:18x4 8,16:5x1',
    blocked: '18,16:3x5 14,17:8x2 15,19:7x1 17,20:4x1',
    fixed: [input('silo', 9, 4), input('silo', 8, 12)],
    outputs: [
      { x: 23, y: 6 },
      { x: 23, y: 12 },
    ],
  },
  "There's Something in the Fishcake": {
    charted: `18,5:4x1 13,6:13x1 10,7:16x1 6,8:18x1 6,9:17x1 6,10:9x1 6,11:8x2 7,13:9x1 7,14:11x1 7,15:10x1
      7,16:9x1 7,17:8x1 7,18:7x1 7,19:6x1 7,20:5x1`,
    blocked: '4,1:2x6 3,2:4x5 2,3:6x3 17,9:4x5 15,10:7x3 14,11:8x2 16,13:6x1 24,18:3x2',
    fixed: [input('silo', 6, 8), input('silo', 7, 16)],
    outputs: [{ x: 23, y: 6 }],
  },
  'Sleepless on Sernimir IV': {
    charted: `4,2:5x1 4,3:7x1 4,4:10x2 4,6:11x1 5,7:18x1 5,8:21x2 5,10:22x1 5,11:23x1 5,12:24x1 5,13:25x1 6,14:24x1
      6,15:22x1 6,16:21x1 6,17:17x1 6,18:13x1 6,19:9x1 6,20:5x1`,
    blocked: '17,2:4x5 15,3:7x4 14,4:8x2',
    fixed: [input('silo', 4, 2), input('silo', 5, 9), input('silo', 6, 16)],
    outputs: [{ x: 23, y: 8 }],
  },
  'Settling into the Routine': {
    charted: `11,2:5x1 8,3:10x2 9,5:10x1 9,6:11x1 9,7:12x1 10,8:12x1 10,9:13x1 10,10:14x1 10,11:15x1 11,12:15x4
      12,16:14x2 14,18:12x1 15,19:11x1 17,20:7x1 18,21:4x1`,
    fixed: [input('oceanic', 8, 3)],
    outputs: [
      { x: 23, y: 12 },
      { x: 23, y: 18 },
    ],
  },
  'Nothing Works': {
    charted: `17,2:9x1 15,3:11x1 14,4:13x1 12,5:16x1 10,6:19x1 10,7:20x1 9,8:21x2 8,10:23x3 7,13:25x2 7,15:24x1
      6,16:24x1 6,17:23x1 6,18:21x1 5,19:21x1 5,20:19x1 8,21:14x1`,
    blocked: '20,9:3x4 19,10:4x2',
    fixed: [input('oceanic', 8, 10), input('atmospheric', 5, 19)],
    outputs: [
      { x: 23, y: 2 },
      { x: 23, y: 18 },
    ],
  },
  'Challenge: In-Place Swap': {
    charted: `8,2:4x1 7,3:7x1 5,4:12x1 5,5:13x1 5,6:15x1 4,7:17x1 4,8:19x2 3,10:21x1 3,11:22x1 3,12:23x1 2,13:24x3
      1,16:25x2 8,18:18x1 17,19:9x1 20,20:3x1`,
    blocked: '3,17:3x5 0,18:7x4 13,18:3x4 12,19:5x3 7,20:1x2 11,20:8x2 8,21:1x1 10,21:12x1',
    fixed: [input('atmospheric', 5, 4), input('oceanic', 1, 16)],
    outputs: [
      { x: 23, y: 12 },
      { x: 23, y: 18 },
    ],
  },
  'A Most Unfortunate Malfunction': {
    charted: '4,12:23x1 3,13:24x1 3,14:25x1 2,15:26x1 1,16:28x2 7,18:22x1 7,19:21x1 19,20:9x1 22,21:4x1',
    blocked: `0,0:32x12 0,12:2x3 29,12:2x5 0,15:1x1 3,17:3x5 30,17:1x5 0,18:7x4 13,18:3x4 29,18:2x4 12,19:5x3
      28,19:3x3 7,20:1x2 11,20:8x2 8,21:1x1 10,21:12x1 27,21:4x1`,
    fixed: [input('oceanic', 1, 16)],
  },
  'No Ordinary Headache': {
    charted: `16,0:2x1 6,1:16x1 6,2:20x2 6,4:21x1 6,5:22x1 6,6:23x1 6,7:24x1 6,8:25x3 7,11:24x1 7,12:23x4 8,16:22x3
      8,19:19x1 9,20:15x1 9,21:8x1`,
    blocked: '12,3:3x6 11,4:5x5 9,5:7x3 10,8:6x1',
    random: [input('atmospheric', 8, 18)],
    outputs: [{ x: 23, y: 2 }],
    recycler: { x: 25, y: 14 },
  },
  'No Thanks Necessary': {
    charted: `26,1:5x1 3,2:28x2 2,4:29x2 1,6:29x1 1,7:28x1 0,8:29x1 0,9:28x2 0,11:27x2 0,13:26x1 1,14:25x1
      1,15:24x1 3,16:22x1 4,17:20x1 6,18:18x1 7,19:14x1 9,20:6x1`,
    random: [input('atmospheric', 4, 5), input('oceanic', 7, 18)],
    outputs: [
      { x: 22, y: 7 },
      { x: 21, y: 17 },
    ],
    recycler: { x: 26, y: 1 },
  },
  'Challenge: Going Green': {
    charted: '12,2:14x1 3,3:23x1 0,4:26x14 1,18:25x1 8,19:18x1 18,20:4x1',
    blocked: '12,10:3x6 10,11:6x5 9,12:7x3',
    random: [input('powerplant', -7, 4)],
    outputs: [
      { x: 23, y: 2 },
      { x: 23, y: 18 },
    ],
  },
  'No Need for Introductions': {
    charted: '3,0:18x3 3,3:17x2 2,5:18x3 0,8:20x6 1,14:19x6 10,20:7x1',
    blocked: `0,0:2x8 2,0:1x5 9,0:8x1 23,0:9x22 10,1:7x1 22,1:10x21 21,2:11x20 20,3:12x19 3,8:3x6 2,9:6x4 1,10:7x3
      2,13:5x1 0,14:1x5 2,16:3x3 4,20:4x2 17,20:15x2 0,21:32x1`,
    random: [input('oceanic', 8, 18)],
  },
  Falling: {
    charted: `16,0:2x1 12,1:19x1 7,2:24x1 6,3:25x1 4,4:27x2 9,6:21x2 9,8:20x2 2,10:27x1 2,11:26x2 1,13:26x2
      0,15:27x1 0,16:26x3 0,19:10x1`,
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
    charted: `5,0:14x1 4,1:16x1 3,2:19x1 2,3:22x1 1,4:25x1 1,5:27x1 0,6:30x1 0,7:32x2 1,9:30x1 2,10:28x1 3,11:27x1
      4,12:25x1 9,13:20x1 9,14:19x2 9,16:18x2 10,18:16x1 11,19:15x1 17,20:4x1`,
    blocked: '0,11:3x6 3,13:6x4 0,17:2x1',
    fixed: [input('oceanic', 4, 11)],
    outputs: [{ x: 23, y: 18 }],
    recycler: { x: 26, y: 1 },
  },
  'Exploding Head Syndrome': {
    charted: `9,2:6x1 5,3:13x1 0,4:19x4 0,8:20x1 0,9:22x1 0,10:23x1 0,11:24x2 0,13:25x1 0,14:29x3 1,17:28x1
      3,18:27x1 5,19:25x1 9,20:21x1 9,21:20x1`,
    blocked: `6,0:26x1 6,1:6x1 16,1:16x1 19,2:13x1 20,3:12x6 1,5:3x3 5,5:3x5 19,5:13x3 4,6:5x3 22,9:10x1 23,10:9x1
      24,11:8x2 25,13:7x1 0,17:1x5 1,18:2x4 13,19:3x3 3,20:6x2`,
    fixed: [input('oceanic', 5, 18)],
  },
  'Molecular Foundry': {
    charted: `9,0:4x1 8,1:9x1 7,2:15x1 6,3:21x1 5,4:22x1 4,5:23x1 3,6:24x1 1,7:26x1 1,8:25x2 2,10:24x1 3,11:23x2
      4,13:22x1 5,14:21x2 6,16:20x1 7,17:19x2 8,19:18x1 9,20:15x1 9,21:13x1`,
    blocked: '10,11:3x4 2,18:3x2',
    random: [input('mining', 1, 7)],
    outputs: [{ x: 23, y: 18 }],
    recycler: { x: 22, y: 3 },
  },
  'Gas Works Park': {
    charted: '0,0:32x13 1,13:31x3 2,16:30x3 3,19:29x3',
    blocked: '10,4:3x4',
    random: [input('mining', 1, 7)],
    fixed: [input('silo', 3, 17)],
    outputs: [
      { x: 23, y: 2 },
      { x: 23, y: 18 },
    ],
  },
  'Challenge: KOHCTPYKTOP': {
    charted: '7,0:22x1 6,1:23x1 5,2:24x1 3,3:26x1 2,4:27x1 0,5:29x4 1,9:29x6 2,15:28x2 2,17:29x5',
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
    charted: `5,0:8x1 0,1:14x1 0,2:15x1 0,3:16x1 0,4:17x1 0,5:18x1 0,6:19x1 0,7:20x1 0,8:21x1 0,9:22x1 0,10:23x1
      0,11:24x1 0,12:25x1 0,13:26x1 1,14:26x1 2,15:26x1 2,16:27x1 4,17:27x1 5,18:26x1 7,19:24x1 8,20:23x1
      11,21:20x1`,
    blocked: `13,0:19x1 14,1:18x1 15,2:17x1 16,3:16x1 17,4:15x1 18,5:14x1 19,6:13x1 20,7:12x1 21,8:11x1 22,9:10x1
      23,10:9x1 24,11:8x1 25,12:7x1 26,13:6x1 0,14:1x6 27,14:5x1 1,15:1x4 28,15:4x1 2,18:3x3`,
    random: [input('mining', 2, 14)],
    fixed: [input('silo', 0, 1)],
    recycler: { x: 26, y: 17 },
  },
  'Ω-Pseudoethyne': {
    charted: '16,3:8x1 13,4:11x1 10,5:14x1 7,6:17x1 3,7:21x1 3,8:22x4 12,12:14x1 21,13:5x1',
  },
  'Σ-Ethylene': {
    charted: '22,7:3x1 17,8:8x1 11,9:14x1 5,10:20x2 6,12:19x3 6,15:20x2 6,17:17x1 6,18:15x1 6,19:11x1 6,20:2x1',
  },
  'Freedom of Choice': {
    charted: '1,3:4x1 1,4:9x1 1,5:15x11 1,16:14x1 4,17:10x1',
  },
  Teleporters: {
    charted: `17,2:4x1 15,3:11x1 12,4:14x1 11,5:15x1 8,6:19x1 6,7:21x1 4,8:5x1 2,9:7x1 0,10:28x2 0,12:29x3
      0,15:30x1 1,16:29x1 2,17:29x1 3,18:28x1 4,19:27x1 15,20:16x1 26,21:5x1`,
    blocked: '0,0:32x1 0,1:8x1 9,1:2x9 28,1:4x9 11,8:21x2 4,20:2x1',
    fixed: [input('spaceship', 4, 18)],
    outputs: [{ x: 23, y: 3 }],
    recycler: { x: 26, y: 17 },
  },
  'Precursor Compounds': {
    charted: '4,8:4x1 1,9:8x1 1,10:31x1 3,11:29x1 2,12:30x2 3,14:29x3 4,17:28x4 6,21:26x1',
    blocked: '0,0:32x1 0,1:8x1 9,1:2x9 28,1:4x9 11,8:21x2 1,11:2x1 4,21:2x1',
    random: [input('spaceship', 1, 9)],
    fixed: [input('spaceship', 4, 19)],
    outputs: [
      { x: 23, y: 12 },
      { x: 23, y: 18 },
    ],
  },
  Collapsar: {
    charted: '5,2:13x1 3,3:19x1 3,4:23x1 2,5:29x2 1,7:29x2 3,9:27x1 0,10:30x3 0,13:18x8 4,21:11x1',
    blocked: '0,0:32x2 18,2:2x20 20,2:12x1 31,3:1x19 1,9:2x1 20,13:12x9 1,16:2x1',
    fixed: [input('spaceship', 1, 7), input('spaceship', 1, 14)],
  },
};
