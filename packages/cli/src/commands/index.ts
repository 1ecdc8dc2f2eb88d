import type { Group, Listing } from '../command.js';

/** Every command, in the order in which help lists them. */
export const COMMANDS: readonly (Listing | Group)[] = [];
