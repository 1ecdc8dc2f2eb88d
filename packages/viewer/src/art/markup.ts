/** Text that is known to be markup. Anything else that goes into a picture is escaped on the way. */
export class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

type Part = Markup | string | number | false | null | undefined | readonly Part[];

/** What XML cannot hold even escaped, and the marks that would reorder the text around a name. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\ufffe\uffff\u202a-\u202e\u2066-\u2069]/gu;

function written(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (typeof part === 'number') return String(Math.round(part * 100) / 100);
  if (typeof part === 'string') {
    return part.replace(UNPRINTABLE, '\ufffd').replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
  }
  return part ? part.map(written).join('') : '';
}

const compacted = new WeakMap<TemplateStringsArray, string[]>();

/** A template's own text, without the line breaks and indentation of the source. */
function literalsOf(template: TemplateStringsArray): string[] {
  let literals = compacted.get(template);
  if (!literals) {
    literals = template.map((literal) => literal.replace(/(^|>)\n\s*/g, '$1').replace(/\n\s*/g, ' '));
    compacted.set(template, literals);
  }
  return literals;
}

/** Strings are escaped, numbers rounded and lists joined; false, null and undefined leave nothing. */
export function svg(template: TemplateStringsArray, ...parts: Part[]): Markup {
  const literals = literalsOf(template);
  let text = literals[0];
  for (let index = 0; index < parts.length; index++) text += written(parts[index]) + literals[index + 1];
  return new Markup(text);
}

export function at(x: number, y: number, ...content: Part[]): Markup {
  return svg`<g transform="translate(${x} ${y})">${content}</g>`;
}

export function scaled(factor: number, ...content: Part[]): Markup {
  return svg`<g transform="scale(${factor.toPrecision(5)})">${content}</g>`;
}

export interface TextStyle {
  readonly size: number;
  readonly fill: string;
  readonly bold?: boolean;
  /** Default `middle`. */
  readonly anchor?: 'start' | 'middle' | 'end';
  /** Longer text is cut short to about this width. */
  readonly room?: number;
}

/** A generous mean, since the reader's font is not known. */
const LETTER_WIDTH = 0.56;

export function textWidth(text: string, size: number): number {
  return [...text].length * size * LETTER_WIDTH;
}

function shortened(text: string, size: number, room: number): string {
  if (textWidth(text, size) <= room) return text;
  return `${[...text].slice(0, Math.max(1, Math.floor(room / size / LETTER_WIDTH) - 1)).join('')}…`;
}

/** One line of text whose capitals are centred on y. */
export function label(text: string, x: number, y: number, style: TextStyle): Markup {
  const { size, fill, bold, anchor = 'middle', room = Infinity } = style;
  return svg`<text x="${x}" y="${y + size * 0.36}" font-size="${size}" fill="${fill}"
    text-anchor="${anchor}"${bold && svg` font-weight="700"`}>${shortened(text, size, room)}</text>`;
}
