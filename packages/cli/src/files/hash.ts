import { createHash } from 'node:crypto';

/** The SHA-256, in hexadecimal. */
export function hashOf(contents: string | Uint8Array): string {
  return createHash('sha256').update(contents).digest('hex');
}
