import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** This module is bundled into dist/. */
const ROOT = new URL('../', import.meta.url);

/** The path of a file that comes with the package. */
export function projectPath(path: string): string {
  return fileURLToPath(new URL(path, ROOT));
}

export const VERSION: string = JSON.parse(readFileSync(projectPath('package.json'), 'utf8')).version;
