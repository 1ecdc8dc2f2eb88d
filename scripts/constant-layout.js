// A plugin of esbuild that keeps the kernel's JavaScript build fast. It is correct without it.
import { readFileSync } from 'node:fs';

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
