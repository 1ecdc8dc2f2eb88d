// Bundlers' plugins that keep the kernel's JavaScript build fast. It is correct without them.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const kernel = new URL('../packages/sim/src/kernel/', import.meta.url);
const read = (file) => readFileSync(new URL(file, kernel), 'utf8');

function withConstantNamespaces(source) {
  const constant = source.replace(/^export namespace (\w+) \{$(.*?)^\}/gms, (_, name, body) => {
    const members = body.match(/(?<=export const )\w+/g);
    return `export const ${name} = (() => {${body.replaceAll('export const', 'const')} return { ${members} }; })();`;
  });
  if (constant === source || /^\s*(export )?namespace /m.test(constant))
    throw new Error('layout.ts has a namespace of another form, which would be slow');
  return constant;
}

/** A namespace compiles to a variable that is assigned twice, so V8 would look each field up again at every use. */
export const CONSTANT_LAYOUT = {
  name: 'constant-layout',
  setup({ onLoad }) {
    onLoad({ filter: /[\\/]kernel[\\/]layout\.ts$/ }, ({ path }) => ({
      contents: withConstantNamespaces(readFileSync(path, 'utf8')),
      loader: 'ts',
    }));
  },
};

/** Leaves `platform.ts` out of the bundle, and reads each of its exports once. */
const SHARED_PLATFORM = {
  name: 'shared-platform',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /\/platform\.js$/ }, () => ({ path: 'platform', namespace: 'shared' }));
    onLoad({ filter: /./, namespace: 'shared' }, () => {
      const names = read('platform.ts').match(/(?<=^export (?:const|function) )\w+/gm);
      return { contents: `export const { ${names} } = platform;` };
    });
  },
};

/** `kernel/index.ts` with all that it imports inside one function. It keeps no state outside the shared memory. */
async function enclosedKernel() {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL('index.ts', kernel))],
    bundle: true,
    write: false,
    format: 'iife',
    globalName: 'kernel',
    banner: { js: "import * as platform from './platform.js';" },
    footer: { js: `export const { ${read('index.ts').match(/(?<=^export \{)[^}]+/gm)} } = kernel;` },
    plugins: [SHARED_PLATFORM, CONSTANT_LAYOUT],
  });
  return outputFiles[0].text;
}

/** For ES modules, whose top-level names V8 checks again at every use. */
export const ENCLOSED_KERNEL = {
  name: 'enclosed-kernel',
  setup({ onLoad }) {
    onLoad({ filter: /[\\/]kernel[\\/]index\.ts$/ }, async () => ({ contents: await enclosedKernel() }));
  },
};
