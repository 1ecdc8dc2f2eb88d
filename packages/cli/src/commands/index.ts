import type { CommandEntry, Group } from './command.js';

/** Every command, in the order in which help lists them. */
export const COMMANDS: readonly (CommandEntry | Group)[] = [
  { usage: 'verify [paths..]', summary: 'Run solutions and check their claims', load: () => import('./verify.js') },
  { usage: 'compare [paths..]', summary: 'Show where legacy rules change a run', load: () => import('./compare.js') },
  { usage: 'solve <level..>', summary: 'Find solutions from nothing', load: () => import('./solve.js') },
  { usage: 'optimize [paths..]', summary: 'Search for better solutions', load: () => import('./optimize.js') },
  { usage: 'repair [paths..]', summary: 'Make failing solutions work', load: () => import('./repair.js') },
  { usage: 'profile [path]', summary: 'Show where the cycles go', load: () => import('./profile.js') },
  { usage: 'score [paths..]', summary: 'Rank solutions by a tournament metric', load: () => import('./score.js') },
  { usage: 'frontier [paths..]', summary: 'Show frontiers and category holders', load: () => import('./frontier.js') },
  { usage: 'add [paths..]', summary: "Enter solutions in a leaderboard's archive", load: () => import('./add.js') },
  { usage: 'audit <archive>', summary: "Check a leaderboard's archive", load: () => import('./audit.js') },
  { usage: 'view [paths..]', summary: 'Replay a run in the browser', load: () => import('./view.js') },
  { usage: 'trace [path]', summary: 'Print a run tick by tick', load: () => import('./trace.js') },
  {
    usage: 'render [path]',
    summary: 'Draw a solution or a level, as a still or a clip',
    load: () => import('./render.js'),
  },
  { usage: 'diff <parent> <child>', summary: 'List the edits between two solutions', load: () => import('./diff.js') },
  { usage: 'apply [paths..]', summary: 'Rebuild and verify exports from edit lists', load: () => import('./apply.js') },
  {
    usage: 'transform [path]',
    summary: 'Mirror a solution, or swap its colours',
    load: () => import('./transform.js'),
  },
  { usage: 'worker', summary: 'Lend this machine to searches on a queue', load: () => import('./worker.js') },
  { usage: 'schem [paths..]', summary: "Stand in for SChem's validator", load: () => import('./schem.js') },
  {
    usage: 'save',
    summary: "Find, export from and import into the game's saves",
    commands: [
      { usage: 'list [folders..]', summary: "Find the game's profiles", load: () => import('./save-list.js') },
      {
        usage: 'export <save>',
        summary: "Print a save's solutions as exports",
        load: () => import('./save-export.js'),
      },
      {
        usage: 'import [paths..]',
        summary: 'Write solutions into a copy of a save',
        load: () => import('./save-import.js'),
      },
    ],
  },
  {
    usage: 'levels',
    summary: 'Find, describe, check and install levels',
    commands: [
      { usage: 'list [words..]', summary: 'List the known levels', load: () => import('./levels-list.js') },
      { usage: 'show <level..>', summary: 'Describe a level', load: () => import('./levels-show.js') },
      { usage: 'check <level..>', summary: 'Look for mistakes in a level', load: () => import('./levels-check.js') },
      { usage: 'install', summary: 'Install the official levels', load: () => import('./levels-install.js') },
    ],
  },
];
