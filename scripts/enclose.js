// V8 assumes that any top-level name of an ES module may change, and checks it again at each call, even one that it
// has inlined. Inside a function it can tell that nothing assigns to them, and the engine runs an eighth faster.

const IMPORT = /^import\s[^;]*;$/gm;
const FROM_CHUNK = /^import \{([^}]*)\} from "\.\/chunk-/;
const EXPORTS = /^export \{([^}]*)\};\s*$/m;

/** The local names in a list such as `a, b as c`: the last word of each for imports, and the first for exports. */
function localNames(list, place) {
  const entries = list.split(',').filter((entry) => entry.trim() !== '');
  return [...new Set(entries.map((entry) => entry.trim().split(' as ').at(place)))];
}

/** Whether a bundle holds library code alone, which exports nothing that changes and awaits nothing at its top level. */
export function canEnclose(code) {
  return /^\/\/ packages\/(sim|search)\//m.test(code) && !/^\/\/ (packages\/cli|bench)\//m.test(code);
}

/** Moves the body of one of esbuild's ES modules into a function. */
export function enclose(code) {
  const imports = code.match(IMPORT) ?? [];
  const [exportList = '', exported = ''] = EXPORTS.exec(code) ?? [];
  const given = localNames(imports.map((line) => FROM_CHUNK.exec(line)?.[1] ?? '').join(), -1);
  // What is imported only to be exported again is declared already.
  const returned = localNames(exported, 0).filter((name) => !given.includes(name));
  const body = code.replace(IMPORT, '').replace(EXPORTS, '');
  const call = `(function (${given}) {${body}return { ${returned} };\n})(${given})`;
  return `${imports.join('\n')}\nconst { ${returned} } = ${call};\n${exportList}`;
}
