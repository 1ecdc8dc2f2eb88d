import { type Design, exportDesign, parseSolution, validate, writeSolution } from '@waldo/sim';
import { unwrap } from '../../../sim/test/support/build.js';
import { example, examplePaths } from '../../../sim/test/support/examples.js';

export function firstExample(level: string): Design {
  return example(examplePaths().find((path) => path.startsWith(`${level}/`)) as string);
}

export function loaded(text: string, { level }: Design): Design {
  return unwrap(validate(unwrap(parseSolution(text)), level));
}

/** The design as it comes back from its export. Throws if that is illegal. */
export function legal(design: Design): Design {
  return loaded(writeSolution(exportDesign(design)), design);
}

export function subject(...paths: string[]) {
  const sources = paths.map((path) => ({ path, design: example(path) }));
  return { level: sources[0].design.level, sources };
}
