// A plugin of esbuild that bundles jschardet without its statistical models. They tell languages and single-byte
// encodings apart, and `decodeText` asks for no language and allows one such encoding. They would add 1 MB to each
// script, 50 MB to each process, and a third to the time of verifying the archive. The sources are correct without this.
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';

const entry = join(dirname(createRequire(import.meta.url).resolve('jschardet')), 'index.js');

/** By the package's own files, which is why its version is pinned. With no scores, it answers Windows-1252. */
const STAND_INS = {
  'pipeline/language.js': 'export const fillLanguages = (_, results) => results;',
  'pipeline/statistical.js': 'export const scoreCandidates = () => [];',
  'pipeline/postprocess.js': 'export const postprocessResults = (_, results) => results;',
  'models/index.js': "export const ART_LANGUAGE = 'zxx';",
};

export const LEAN_DETECTOR = {
  name: 'lean-detector',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^jschardet$/ }, () => ({ path: entry, sideEffects: false }));
    onLoad({ filter: /[\\/]jschardet[\\/]build[\\/]/ }, ({ path }) => {
      const contents = STAND_INS[`${basename(dirname(path))}/${basename(path)}`];
      return contents === undefined ? null : { contents };
    });
  },
};
