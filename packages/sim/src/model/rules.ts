/** The bugs of the game before v1013. */
export const BUGS = ['input-smash', 'split-smash', 'rotation-smash', 'sparse-collision-checks', 'telekinesis'] as const;
export type Bug = (typeof BUGS)[number];

/** A switch for each bug, and one for the random sequence of the old Linux and Mac builds. */
export type Rules = Readonly<Record<Bug | 'mono-random', boolean>>;

function preset(bugs: boolean): Rules {
  return Object.freeze({
    'input-smash': bugs,
    'split-smash': bugs,
    'rotation-smash': bugs,
    'sparse-collision-checks': bugs,
    telekinesis: bugs,
    'mono-random': false,
  });
}

export type RulesName = 'current' | 'legacy';
export const RULES: Readonly<Record<RulesName, Rules>> = { current: preset(false), legacy: preset(true) };

/** Rules may be given by name or as switches. Throws on anything else, which would quietly run under current rules. */
export function rulesOf(rules: Rules | RulesName = 'current'): Rules {
  if (rules === 'current' || rules === 'legacy') return RULES[rules];
  if (typeof rules === 'object' && rules !== null) return rules;
  throw new TypeError(
    `rules must be 'current', 'legacy' or an object such as RULES.legacy, not ${JSON.stringify(rules)}`,
  );
}

/** The name of these rules, given in either form. Undefined for anything else, such as a single bug. */
export function presetName(rules: unknown): RulesName | undefined {
  const isPreset = (name: RulesName): boolean =>
    rules === name || Object.entries(RULES[name]).every(([rule, on]) => (rules as Rules)?.[rule as keyof Rules] === on);
  return (['current', 'legacy'] as const).find(isPreset);
}

/** The rules that no real solution confirms, and what each says. Those of the old game come first. */
export const UNCONFIRMED_RULES = {
  'oldest-atom-first': 'Grab, Sense, Split and Swap take the oldest of the atoms that share a cell',
  'failed-bond-keeps-overlap': 'a Bond+ that fails between overlapping molecules merges nothing',
  'debond-under-overlap': 'Bond− acts only where the oldest atoms of both cells are in one molecule',
  'fuse-looks-up-once': 'Fuse does not look its target up again after removing the source',
  'swap-under-overlap': 'Swap moves one atom from each tunnel and leaves any other behind',
  'output-order-under-overlap': 'the older of two overlapping molecules is sent out first',
  'regrab-changes-molecule': 'a waldo that re-grabs in a shared cell takes the oldest molecule there',
  'win-before-overlap': 'completing the level beats an overlap that has not been tested yet',
  'skip-over-atom': 'a rotating atom can pass another between two collision samples',
  'skip-over-wall': 'a rotating atom can pass a wall, or land beyond one, between two collision samples',
  'detach-by-other-molecule': 'a bonder pair that acts on another molecule detaches red too',
  'detached-slide': 'while red is detached and not rotating, the molecule follows blue alone',
  'detached-rotation-in-place': 'while red is detached and blue stays, the molecule makes an ordinary rotation',
  'hold-at-a-distance': 'a waldo keeps its hold on a molecule that has no atom under it',
  'exact-output-match': 'outputs are compared exactly, though the old game accepted some wrong molecules',
  'wall-end': 'a rotating atom may overlap the free end of a quantum wall while its centre is beyond that end',
  'near-miss':
    'a rotating atom may touch something between two of the ten samples, or miss it by a hundredth of a cell',
  'cut-in-parts': 'the unbonded parts of a molecule stay together when a piece is cut from it',
  'tall-input': 'a molecule from a large output may reach below the input zone in which it lands',
  'fuses-element-zero': 'Fuse takes the unknown element for an atom with the number 0',
  'burns-waste': 'the superlaser also removes molecules that are not its crystal',
  'uncharted-ground': 'buildings and pipes may stand where the map of a story level is not known to be free',
  'shared-inlet': 'of two pipes that end at one inlet, the horizontal one connects',
  'lone-tunnel': 'Swap with a single tunnel cuts the atom on it free, and leaves it there',
  'printer-timing': 'a printer takes its molecule while the pipes move',
} as const;
export type UnconfirmedRule = keyof typeof UNCONFIRMED_RULES;
