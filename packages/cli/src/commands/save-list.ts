import { existsSync, statSync } from 'node:fs';
import { LIMITS } from '@waldo/sim';
import { isExtra } from '@waldo/sim/saves';
import { listed } from '@waldo/sim/text';
import { isFolder, readBounded } from '../files/read.js';
import { IGNORED_JOBS_OPTION, JSON_OPTION } from '../options/common.js';
import { gameFolders, playerOf, savesIn, solutionsIn } from '../saves/profiles.js';
import { causeOf, EXIT, UsageError } from '../status.js';
import { table } from '../terminal/table.js';
import { print, printJson, warn } from '../terminal/terminal.js';
import { defineCommand } from './command.js';

interface SaveSummary {
  readonly file: string;
  readonly player: string | null;
  readonly solved: number;
  readonly opened: number;
  readonly modified: string;
}

async function profileAt(file: string): Promise<SaveSummary> {
  const solutions = await solutionsIn(readBounded(file, LIMITS.fileSize), file);
  const levels = solutions.filter((solution) => !isExtra(solution));
  return {
    file,
    player: (await playerOf(file)) ?? null,
    solved: levels.filter(({ stored }) => stored !== null).length,
    opened: levels.length,
    modified: statSync(file).mtime.toISOString(),
  };
}

export default defineCommand({
  options: (yargs) =>
    yargs
      .positional('folders', {
        type: 'string',
        array: true,
        default: [] as string[],
        defaultDescription: "the game's usual folders",
        describe: 'Where to look',
      })
      .options({ ...IGNORED_JOBS_OPTION, ...JSON_OPTION })
      .example('$0 save list', 'Find your profiles'),

  async run(args) {
    const places = args.folders.length > 0 ? args.folders : gameFolders().filter(existsSync);
    const files = places.flatMap((place) => (isFolder(place) ? savesIn(place) : [place]));
    const profiles: SaveSummary[] = [];
    for (const file of files) {
      try {
        profiles.push(await profileAt(file));
      } catch (error) {
        warn(error instanceof UsageError ? error.message : `cannot read ${file}: ${causeOf(error)}`);
      }
    }
    if (files.length === 0) {
      warn(`there is no save in ${listed(args.folders.length > 0 ? args.folders : gameFolders(), 'or')}`);
      return EXIT.failed;
    }
    const rows = profiles.map(({ player, solved, opened, modified, file }) => [
      player ?? '',
      solved,
      opened,
      modified.slice(0, 'YYYY-MM-DD'.length),
      file,
    ]);
    if (args.json) profiles.forEach(printJson);
    else if (rows.length > 0) print(table(['Player', 'Solved', 'Opened', 'Saved', 'File'], rows));
    return profiles.length === files.length ? EXIT.ok : EXIT.usage;
  },
});
