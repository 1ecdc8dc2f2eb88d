import { fileURLToPath } from 'node:url';

/** The path of the bundle beside this one that the build makes from `NAME.worker.ts`, since a worker cannot load TypeScript. */
export function workerScript(name: string): string {
  return fileURLToPath(new URL(`${name}.worker.cjs`, import.meta.url));
}
