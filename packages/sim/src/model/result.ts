/** Why a text does not parse, or a solution is not legal in a level. */
export interface Problem {
  /** The place and the cause, ready to show to a player. */
  readonly message: string;
  /** The line of the text, from 1, where one line is at fault. */
  readonly line?: number;
  /** The character of a formula, from 1. */
  readonly column?: number;
}

export type Result<T> = { readonly ok: true; readonly value: T } | { readonly ok: false; readonly problem: Problem };

export function failure(message: string): Result<never> {
  return { ok: false, problem: { message } };
}
