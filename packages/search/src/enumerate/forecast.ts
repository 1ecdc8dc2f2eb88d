import type { Ledger } from './ledger.js';
import type { PlannedSector } from './plan.js';

/** Ever wider classes of sectors whose planned sizes tend to be wrong by the same factor. */
function classesOf({ red, blue }: PlannedSector): string[] {
  const roles = [red, blue].map(({ job, turns, loops }) => `${job} ${turns} ${loops}`).sort();
  const carriers = [red, blue].filter(({ job }) => job === 'carrier').length;
  return [roles.join(), `${carriers} ${red.loops || blue.loops}`, ''];
}

/** About how many nodes are left: each sector's planned size, corrected by what the most similar ones have taken. */
export function nodesLeft(sectors: readonly PlannedSector[], ledger: Ledger): number {
  const samples = new Map<string, { planned: number; taken: number }>();
  let left = 0;
  ledger.nodes.forEach((taken, index) => {
    const sector = sectors[index];
    const { done, open } = ledger.progressIn(sector);
    const share = (done + open / 2) / sector.shares;
    left += taken / share - taken;
    for (const name of classesOf(sector)) {
      const sample = samples.get(name) ?? { planned: 0, taken: 0 };
      samples.set(name, { planned: sample.planned + share * sector.size, taken: sample.taken + taken });
    }
  });
  for (const sector of sectors.slice(ledger.nodes.length)) {
    const sample = classesOf(sector)
      .map((name) => samples.get(name))
      .find((each) => each !== undefined && each.taken > 0);
    left += sector.size * (sample ? sample.taken / sample.planned : 1);
  }
  return left;
}
