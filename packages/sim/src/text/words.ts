/** With thousands commas. `toLocaleString` would load the locale data, which takes longer than a short run. */
export function grouped(count: number): string {
  return String(count).replace(/(?<!\.\d*)\B(?=(\d{3})+\b)/g, ',');
}

/** `1 solution`, `2,534 solutions`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** `0.256` gives `26%`. */
export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** `a`, `a and b`, `a, b and c`. */
export function listed(items: readonly string[], conjunction = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export function indented(text: string, spaces = 2): string {
  return text.replace(/^(?=.)/gm, ' '.repeat(spaces));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Each UTF-16 unit as JSON escapes it: `\u001b`. */
export function escaped(text: string): string {
  return text.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** A run's message, without the tick that it opens with. */
export function withoutTick(message: string): string {
  return message.replace(/^tick \d+[,:] /, '');
}
