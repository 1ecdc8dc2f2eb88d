import type { Group, Listing } from '../command.js';

/** Every command, in the order in which help lists them. */
export const COMMANDS: readonly (Listing | Group)[] = [
  {
    usage: 'levels',
    summary: 'Find, describe and install levels',
    commands: [
      { usage: 'list [words..]', summary: 'List the known levels', load: () => import('./levels-list.js') },
      { usage: 'show <level..>', summary: 'Describe a level', load: () => import('./levels-show.js') },
      { usage: 'install', summary: 'Install the official levels', load: () => import('./levels-install.js') },
    ],
  },
];
