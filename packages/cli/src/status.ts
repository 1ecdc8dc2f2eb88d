export const EXIT = { ok: 0, failed: 1, usage: 2, interrupted: 130, brokenPipe: 141 } as const;
export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

/** Bad usage or unreadable input. Its message is shown as it is, and the exit status is 2. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}

export function refuse(message: string): never {
  throw new UsageError(message);
}

const SYSTEM_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EBUSY: 'it is locked by another program',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a file is where a folder should be',
  EEXIST: 'a file is where a folder should be',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
  ELOOP: 'its links go round in a circle',
  ENAMETOOLONG: 'the name is too long',
};

/** The cause of an error, in words for a user. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { code = '', path } = error as NodeJS.ErrnoException;
  // Node puts this character for the bytes of a name that it cannot decode, and then finds no such file.
  if (code === 'ENOENT' && path?.includes('\ufffd')) return 'its name is not UTF-8; rename it';
  return SYSTEM_ERRORS[code] ?? error.message;
}
