import { attempt, refuse } from '../format/refusal.js';
import type { Design } from '../model/design.js';
import { isRandomInput, type MoleculeCount } from '../model/level.js';
import type { Molecule } from '../model/molecule.js';
import type { Result } from '../model/result.js';
import { formulaOf } from '../text/names.js';
import { counted, listed } from '../text/words.js';

/** The molecules that a random input draws first, by their places in its bag. */
export type ChosenInput = [building: number, molecules: number[]];

interface BagInput {
  readonly building: number;
  readonly contents: readonly MoleculeCount[];
}

function randomInputsOf({ buildings }: Design): BagInput[] {
  return buildings.flatMap(({ spec }, building) =>
    spec.role === 'input' && spec.supply.kind === 'bag' && isRandomInput(spec)
      ? [{ building, contents: spec.supply.contents }]
      : [],
  );
}

/** Levels write a subscript 2 as `~02`. */
function plain(text: string): string {
  return text
    .replace(/~0?(\d)/g, '$1')
    .normalize('NFKC')
    .trim();
}

function spellings(molecule: Molecule): string[] {
  return [molecule.name, molecule.formula, formulaOf(molecule)].map(plain).filter(Boolean);
}

function moleculeIndex(word: string, { contents }: BagInput): number {
  const kinds = contents.flatMap(({ molecule, count }, index) => (count > 0 ? [{ molecule, index }] : []));
  const spelt = (same: (spelling: string) => boolean): typeof kinds =>
    kinds.filter(({ molecule }) => spellings(molecule).some(same));
  const wanted = plain(word);
  // Case tells CO from Co, so it is ignored only where nothing matches exactly.
  const matches = [
    kinds.filter(({ index }) => String(index + 1) === wanted),
    spelt((spelling) => spelling === wanted),
    spelt((spelling) => spelling.toLowerCase() === wanted.toLowerCase()),
  ].find((found) => found.length > 0);
  if (matches?.length === 1) return matches[0].index;
  const choices = (matches ?? kinds).map(
    ({ molecule, index }) => `${index + 1} for ${molecule.name} (${plain(formulaOf(molecule))})`,
  );
  const trouble = matches ? 'could be several molecules' : 'is not a molecule of that input';
  return refuse(`"${word}" ${trouble}; give ${listed(choices, 'or')}`);
}

function readLists(design: Design, lists: readonly string[]): ChosenInput[] {
  const inputs = randomInputsOf(design);
  const chosen = new Map<number, number[]>();
  for (const [position, list] of lists.entries()) {
    const [, number = String(position + 1), words] = /^(?:\s*(\d+):)?(.*)$/s.exec(list) ?? [];
    const input = inputs[Number(number) - 1];
    if (!input) {
      const has = inputs.length === 0 ? 'none' : counted(inputs.length, 'random input');
      refuse(`there is no random input ${number}; this level has ${has}`);
    }
    if (chosen.has(input.building)) refuse(`random input ${number} is given twice`);
    chosen.set(
      input.building,
      words.split(',').map((word) => moleculeIndex(word, input)),
    );
  }
  return [...chosen];
}

/** Reads lists of the form `[N:]A,B,…`. Without N, the first is for the first random input, and so on. */
export function chosenInputs(design: Design, lists: readonly string[]): Result<ChosenInput[]> {
  return attempt(() => readLists(design, lists));
}
