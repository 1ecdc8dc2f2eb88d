import type { ArgumentsCamelCase, Argv } from 'yargs';
import type { ExitStatus } from '../status.js';

/** The default export of a file in `commands/`. */
export interface Command<Options = object> {
  /** Declares its positionals, options and examples. See `options/common.ts` for the shared ones. */
  options(yargs: Argv): Argv<Options>;
  /** Throws `UsageError` for bad usage or unreadable input. */
  run(args: ArgumentsCamelCase<Options>): Promise<ExitStatus>;
}

export function defineCommand<Options>(command: Command<Options>): Command<Options> {
  return command;
}

/** A command as help lists it. Its file is loaded only when the command line names it. */
export interface CommandEntry {
  /** In yargs' notation, such as `verify [paths..]`. */
  readonly usage: string;
  readonly summary: string;
  readonly load: () => Promise<{ default: Command }>;
}

/** A word that only leads to further commands, such as `levels`. */
export interface Group {
  readonly usage: string;
  readonly summary: string;
  readonly commands: readonly CommandEntry[];
}
