import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Design, Level, Result } from '@waldo/sim';
import * as ownSim from '@waldo/sim';
import { parse } from 'csv-parse/sync';

/** The simulator's public entry, of this build or another. */
export type Sim = typeof ownSim;

export interface LeaderboardRecord {
  readonly file: string;
  readonly design: Design;
  /** What the file's name says. */
  readonly cycles: number;
  readonly bugged: boolean;
  readonly precognitive: boolean;
}

export interface ArchivedLevel {
  readonly file: string;
  readonly level: Level;
  /** Its folder within the leaderboard. */
  readonly subfolder: string;
  readonly records: readonly LeaderboardRecord[];
}

function load<T>(file: string, parse: (text: string) => Result<T>): T {
  const result = parse(ownSim.decodeText(readFileSync(file)));
  if (!result.ok) throw new Error(`${file}: ${result.problem.message}`);
  return result.value;
}

export function loadDesign(file: string, level: Level, { parseSolution, validate }: Sim = ownSim): Design {
  return load(file, (text) => {
    const solution = parseSolution(text);
    return solution.ok ? validate(solution.value, level) : solution;
  });
}

function loadRecord(sim: Sim, folder: string, name: string, level: Level): LeaderboardRecord {
  const file = join(folder, name);
  const design = loadDesign(file, level, sim);
  const [cycles, , , flags = ''] = name.split('-');
  return { file, design, cycles: Number(cycles), bugged: flags.includes('B'), precognitive: flags.includes('P') };
}

/** The leaderboard's records and the official levels, which `levels/index.tsv` pairs up. */
export class Archive {
  readonly recordsFolder: string;
  readonly levelsFolder: string;
  readonly levels: readonly ArchivedLevel[];
  readonly records: readonly LeaderboardRecord[];

  constructor(
    readonly data: string,
    readonly sim: Sim = ownSim,
  ) {
    this.recordsFolder = join(data, 'leaderboard');
    this.levelsFolder = join(data, 'levels');
    const rows = parse(readFileSync(join(this.levelsFolder, 'index.tsv'), 'utf8'), { delimiter: '\t', from: 2 });
    this.levels = rows.map(([name, , , subfolder]) => {
      const file = join(this.levelsFolder, name);
      const level = load(file, sim.parseLevel);
      const folder = join(this.recordsFolder, subfolder);
      const names = readdirSync(folder).filter((entry) => entry.endsWith('.txt'));
      return { file, level, subfolder, records: names.sort().map((entry) => loadRecord(sim, folder, entry, level)) };
    });
    this.records = this.levels.flatMap(({ records }) => records);
  }
}
