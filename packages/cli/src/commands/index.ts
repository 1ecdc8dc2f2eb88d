import type { Group, Listing } from '../command.js';

/** Every command, in the order in which help lists them. */
export const COMMANDS: readonly (Listing | Group)[] = [
  { usage: 'verify [paths..]', summary: 'Run solutions and check their claims', load: () => import('./verify.js') },
  { usage: 'compare [paths..]', summary: 'Show where legacy rules change a run', load: () => import('./compare.js') },
  { usage: 'frontier [paths..]', summary: 'Show frontiers and category holders', load: () => import('./frontier.js') },
  { usage: 'audit <archive>', summary: "Check a leaderboard's archive", load: () => import('./audit.js') },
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
