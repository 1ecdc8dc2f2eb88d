// The project's own levels and solutions.
import { readdirSync, readFileSync } from 'node:fs';
import { type Design, parseLevel, parseSolution, validate } from '../../src/index.js';
import { unwrap } from './build.js';

const FOLDER = new URL('../../../../solutions/examples/', import.meta.url);

export function exampleText(path: string): string {
  return readFileSync(new URL(path, FOLDER), 'utf8');
}

/** Such as `pinch-of-salt/155-1-10.txt`. */
export function examplePaths(): string[] {
  const paths = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' });
  return paths
    .filter((path) => path.endsWith('.txt'))
    .map((path) => path.replaceAll('\\', '/'))
    .sort();
}

export function example(path: string): Design {
  const [slug] = path.split('/');
  const level = unwrap(parseLevel(exampleText(`${slug}/${slug}.puzzle`)));
  return unwrap(validate(unwrap(parseSolution(exampleText(path))), level));
}
