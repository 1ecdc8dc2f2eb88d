// The ids by which a save knows the game's own levels.
import type { Level } from '../model/level.js';

/** An id is a chapter, a hyphen and a key. */
const CHAPTERS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  'research-example': {
    1: 'Of Pancakes and Spaceships',
    2: 'An Introduction to Bonding',
  },
  'research-tutorial': {
    1: 'Slightly Different',
    '1point5': 'Crossover',
    2: 'A Brief History of SpaceChem',
    3: 'Removing Bonds',
    4: 'Double Bonds',
    5: 'Best Left Unanswered',
    6: 'Multiple Outputs',
  },
  'production-tutorial': {
    1: 'An Introduction to Pipelines',
    2: "There's Something in the Fishcake",
    3: 'Sleepless on Sernimir IV',
  },
  bonding: {
    2: 'Every Day is the First Day',
    3: 'It Takes Three',
    4: 'Split Before Bonding',
    5: 'Challenge: In-Place Swap',
    6: 'Settling into the Routine',
    7: 'Nothing Works',
    boss: 'A Most Unfortunate Malfunction',
  },
  sensing: {
    1: 'An Introduction to Sensing',
    2: 'Prelude to a Migraine',
    3: 'Random Oxides',
    4: 'No Ordinary Headache',
    5: 'No Thanks Necessary',
    6: 'Challenge: Going Green',
    boss: 'No Need for Introductions',
  },
  fusion: {
    1: 'Ice to Meet You',
    2: 'Under the Ice',
    3: 'Unknown Sender',
    5: 'Falling',
    6: 'Challenge: Applied Fusion',
    boss: 'Exploding Head Syndrome',
  },
  mining: {
    1: 'Danger Zone',
    2: 'Like a Boss',
    3: 'Sacré Bleu!',
    4: 'Gas Works Park',
    5: 'Molecular Foundry',
    6: 'Challenge: KOHCTPYKTOP',
    7: 'The Plot Thickens',
    boss: 'More than Machine',
  },
  research: {
    1: 'The Blue Danube',
    2: 'Accidents Happen',
    3: 'No Stomach for Lunch',
    5: 'Right All Along',
    6: 'No Employment Record Found',
    boss: "Don't Fear the Reaper",
  },
  organic: {
    1: 'Special Assignment',
    2: 'Suspicious Behavior',
    3: 'I Told You So',
    5: 'Ω-Pseudoethyne',
    6: 'Σ-Ethylene',
    boss: 'Freedom of Choice',
  },
  warp: {
    boss: 'End of the Line',
  },
  tf2: {
    1: 'Moustachium 602',
    2: 'Moustachium 604',
    3: 'Moustachium 608',
  },
  quantum: {
    1: 'QT-1',
    2: 'QT-2',
    3: 'QT-3',
    4: 'Teleporters',
    5: 'QT-4',
    6: 'Precursor Compounds',
    boss: 'Collapsar',
  },
};

const STORY: ReadonlyMap<string, string> = new Map(
  Object.entries(CHAPTERS).flatMap(([chapter, names]) =>
    Object.entries(names).map(([key, name]): [string, string] => [`${chapter}-${key}`, name]),
  ),
);
const STORY_AUTHOR = 'Zach';

/** A save numbers ResearchNet's issues straight through. This is the first of each volume. */
const FIRST_ISSUES = [1, 13, 25, 37, 49, 61, 71, 77, 92];
const IRREGULAR_IDS: Readonly<Record<string, string>> = { 'published-11-3': 'published-11-3b' };

export function storyName(id: string): string | null {
  return STORY.get(id) ?? null;
}

/** `published-20-3` gives `2-8-3`. */
export function researchNetId(id: string): string | null {
  const [, issue, puzzle] = /^published-(\d{1,4})-(\d)b?$/.exec(id) ?? [];
  const volume = FIRST_ISSUES.findLastIndex((first) => first <= Number(issue));
  return volume < 0 ? null : `${volume + 1}-${Number(issue) - FIRST_ISSUES[volume] + 1}-${puzzle}`;
}

/** A save's id for one of the game's own levels, given its ResearchNet id if it has one. Null for a custom level. */
export function officialId(
  { name, author }: Pick<Level, 'name' | 'author'>,
  researchNet: string | null,
): string | null {
  if (researchNet === null) {
    return author === STORY_AUTHOR ? ([...STORY].find(([, known]) => known === name)?.[0] ?? null) : null;
  }
  const [volume, issue, puzzle] = researchNet.split('-').map(Number);
  if (FIRST_ISSUES[volume - 1] === undefined) return null;
  const id = `published-${FIRST_ISSUES[volume - 1] + issue - 1}-${puzzle}`;
  return IRREGULAR_IDS[id] ?? id;
}
