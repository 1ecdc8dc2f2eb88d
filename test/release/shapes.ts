// What is compared with the released manual.

/** Each path into a JSON value, alone and with its type: `score`, `score.cycles: number`, `beats[].author: string`. */
export function fieldsOf(value: unknown, path = ''): string[] {
  if (value === null) return [path];
  if (Array.isArray(value)) return [path, ...value.flatMap((item) => fieldsOf(item, `${path}[]`))];
  if (typeof value !== 'object') return [path, `${path}: ${typeof value}`];
  return [path, ...Object.entries(value).flatMap(([key, item]) => fieldsOf(item, path ? `${path}.${key}` : key))];
}

/** The flags in a command's help, and the words that each can take: `-j`, `--goal`, `--goal cycles`. */
export function flagsOf(help: string): string[] {
  return help.split(/^(?= {2,6}--?\w)/m).flatMap((entry) => {
    const names = /^ +(-[\w-]+(?:, -[\w-]+)*)/.exec(entry)?.[1].split(', ') ?? [];
    const choices = /\[choices:([^\]]*)\]/.exec(entry)?.[1].match(/[\w-]+/g) ?? [];
    return [...names, ...choices.map((choice) => `${names.at(-1)} ${choice}`)];
  });
}
