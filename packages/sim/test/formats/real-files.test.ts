import { decodeText, parseLevel, parseSolution, parseSolutions, writeLevel, writeSolution } from '@waldo/sim';
import { looksLikeExport } from '@waldo/sim/model';
import { describe, expect, it } from 'vitest';
import { EXPORT, levelOf, messageOf, research, unwrap } from './samples.js';

const FENCE = '```';
const eachLine = (change: (line: string) => string) => (text: string) => text.replace(/.+/g, change);

const PASTES: Record<string, (text: string) => string> = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'doubled CR': (text) => text.replaceAll('\n', '\r\r\n'),
  'Unicode line separators': (text) => text.replaceAll('\n', '\u2028'),
  'no final line end': (text) => text.trimEnd(),
  'blank lines': (text) => `\n \n${text.replaceAll('\n', '\n\n')}`,
  'a byte-order mark': (text) => `\ufeff${text}`,
  indentation: eachLine((line) => `\t  ${line}`),
  'trailing spaces': eachLine((line) => `${line} \u00a0\t`),
  'a fence with talk around it': (text) => `Try this:\n${FENCE}text\n${text}${FENCE}\nIt took 3,000 tries`,
  'a fence on the same lines': (text) => `Try this ${FENCE}${text.trim()}${FENCE} and tell me`,
  'forum code tags': (text) => `[code]${text.trim()}[/code]\nThanks`,
  'talk set off by blank lines': (text) => `Hello\n\n${text}\nThanks for looking`,
  'talk on the very next line': (text) => `Hello\n${text}Thanks!\n`,
  "a forum's other tags": (text) => `[quote]\n${text}[/quote]\n--\n`,
  'line ends turned to spaces': (text) => text.replaceAll('\n', ' '),
  'curly quotes': (text) =>
    text
      .replace(/(?<=[:,{])'/g, '‘')
      .replaceAll("'", '’')
      .replace(/"(.*?)"/g, '“$1”'),
};

const LINE_MARKS: typeof PASTES = {
  'a quotation': eachLine((line) => `> ${line}`),
  'zero-width spaces': eachLine((line) => `${line}\u200b`),
};

const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const ENCODINGS: Record<string, (text: string) => Uint8Array> = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16LE': (text) => utf16(`\ufeff${text}`),
  'UTF-16BE': (text) => utf16(`\ufeff${text}`).swap16(),
  'UTF-16 without a mark': utf16,
  'Windows-1252': (text) => Buffer.from(text, 'latin1'),
};

describe('encodings', () => {
  it.each(Object.entries(ENCODINGS))('decodes %s', (_, encode) => {
    expect(decodeText(encode(EXPORT))).toBe(EXPORT);
  });

  it.each(Object.entries(ENCODINGS))(
    'decodes lines that would pass for Chinese in the other byte order, in %s',
    (_name, encode) => {
      const text = `SOLUTION:Test,Zoë,1-1-1\n${"MEMBER:'instr-arrow',0,0,64,1,2,0,0\n".repeat(20)}`;
      expect(decodeText(encode(text))).toBe(text);
    },
  );

  it.each(['Ω', 'José', 'Иван', '太郎'])('takes %s for UTF-8, however much plain text is around it', (name) => {
    for (const text of [`SOLUTION:${name},a,1-1-1`, `${EXPORT.replace(/[^\n -~]/g, '').repeat(500)}${name}`])
      expect(decodeText(Buffer.from(text))).toBe(text);
  });

  it('decodes what Windows-1252 has beyond Latin-1', () => {
    const bytes = Buffer.from(EXPORT.replace('\n', ' \x91\x80\x92\n'), 'latin1');
    expect(decodeText(bytes)).toBe(EXPORT.replace('\n', ' ‘€’\n'));
  });
});

describe('exports as they really come', () => {
  it.each(Object.entries({ ...PASTES, ...LINE_MARKS }))('reads one with %s like the clean one', (_, paste) => {
    expect(writeSolution(unwrap(parseSolution(paste(EXPORT))))).toBe(EXPORT);
    expect(looksLikeExport(paste(EXPORT))).toBe(true);
  });

  it.each(Object.entries(PASTES))('reads three in a row with %s', (_, paste) => {
    const results = parseSolutions(paste(EXPORT).repeat(3));
    expect(results.map((result) => writeSolution(unwrap(result)))).toEqual([EXPORT, EXPORT, EXPORT]);
  });

  it('leaves a curly quote alone in a name, where the rest are straight', () => {
    const text = EXPORT.replace("it''s", 'it’s');
    expect(writeSolution(unwrap(parseSolution(text)))).toBe(text);
  });

  it('joins an export that was split over two fences', () => {
    const split = EXPORT.replace('PIPE:0', `${FENCE}\n${FENCE}\nPIPE:0`);
    expect(writeSolution(unwrap(parseSolution(`${FENCE}\n${split}${FENCE}`)))).toBe(EXPORT);
  });

  it('does not join lines that later talk quotes', () => {
    const [whole, quoted] = parseSolutions(
      `${FENCE}\n${EXPORT}${FENCE}\nMind this line:\n${FENCE}\nPIPE:0,5,1\n${FENCE}`,
    );
    expect(writeSolution(unwrap(whole))).toBe(EXPORT);
    expect(messageOf(quoted)).toMatch(/^line 18: "PIPE:0,5,1" belongs to no export/);
  });

  it.each([
    ['in the middle', EXPORT.replace('PIPE:0', 'oops\nPIPE:0'), 11],
    ['in the middle, between blank lines', EXPORT.replace('PIPE:0', '\noops\n\nPIPE:0'), 12],
    ['with a misspelt keyword', EXPORT.replace('PIPE:0', 'PIEP:0'), 11],
    ['at the end', `${EXPORT}oops`, 14],
    ['with talk in the middle', EXPORT.replace('PIPE:0', 'And now the pipes\nPIPE:0'), 11],
    ['with its keyword in small letters', `${EXPORT}Pipe:0,5`, 14],
    ['with spaces for its signs', `${EXPORT}PIPE 0 5 1`, 14],
    ['after talk', `${EXPORT}Thanks!\nPIEP:0,5,1`, 15],
    ['cut short after a blank line', `${EXPORT}\nMEMB`, 15],
    ['without its start after a blank line', `${EXPORT}\n-1,0,128,1,1,0,0`, 15],
    ['before the closing fence', `${FENCE}\n${EXPORT}\noops\n${FENCE}`, 16],
  ])('refuses a corrupt line %s, and reads the next export', (_, text, line) => {
    const [bad, good] = parseSolutions(`${text}\n${EXPORT}`);
    expect(bad).toMatchObject({ problem: { line, message: expect.stringContaining('is not a line of an export') } });
    expect(good.ok).toBe(true);
  });

  it.each(['Thanks', 'and another one:', 'lol :)', 'nice!', 'Спасибо', '谢谢', '🎉', 'EDIT: now with 20 symbols'])(
    'takes %j after the last line for talk',
    (talk) => expect(writeSolution(unwrap(parseSolution(EXPORT + talk)))).toBe(EXPORT),
  );

  it('never takes a piece of a line for talk', () => {
    for (const line of EXPORT.split('\n').filter((each) => /^(MEMBER|PIPE|COMPONENT)/.test(each))) {
      for (let cut = 1; cut < line.length; cut++) {
        expect(parseSolution(EXPORT + line.slice(cut)).ok, line.slice(cut)).toBe(false);
      }
    }
  });

  it('blames a damaged header on its own export only', () => {
    const results = parseSolutions(EXPORT + EXPORT.replace('SOLUTION', 'SOLUTON') + EXPORT);
    expect(results.map(messageOf)).toEqual([
      'accepted',
      expect.stringMatching(/^line 14: .* is not a header/),
      'accepted',
    ]);
  });

  it('says why a text holds no export, or too many', () => {
    expect(messageOf(parseSolution(''))).toMatch(/no line starts with SOLUTION:/);
    expect(messageOf(parseSolution(writeLevel(levelOf(research()))))).toMatch(/looks like a level code/);
    expect(messageOf(parseSolution(EXPORT.replace(/.*\n/, '')))).toMatch(
      /^line 1: .* a SOLUTION: line must come first/,
    );
    expect(messageOf(parseSolution(EXPORT + EXPORT))).toBe('expected one export, found 2');
  });

  it('keeps control characters out of messages', () => {
    expect(messageOf(parseSolution(`${EXPORT}\u001b[2J`))).toContain('"\ufffd[2J"');
  });

  it.each(['', 'An export starts with `SOLUTION:`, then a name.', JSON.stringify({ export: EXPORT })])(
    'does not take %j for an export',
    (text) => expect(looksLikeExport(text)).toBe(false),
  );
});

describe('levels as they really come', () => {
  const level = levelOf(research({ name: 'Café' }));
  const code = writeLevel(level);

  it.each(Object.entries({ ...PASTES, ...LINE_MARKS }))('reads a code with %s', (_, paste) => {
    expect(unwrap(parseLevel(paste(code)))).toEqual(level);
  });

  it.each(Object.entries(PASTES).filter(([name]) => !name.startsWith('Unicode')))('reads JSON with %s', (_, paste) => {
    expect(unwrap(parseLevel(paste(`${JSON.stringify(level.json, null, 2)}\n`)))).toEqual(level);
  });

  it('reads a code with line breaks anywhere, or without its padding', () => {
    expect(unwrap(parseLevel([...code].join('\n')))).toEqual(level);
    for (const talk of ['a', 'an', 'and', 'and more talk']) {
      expect(unwrap(parseLevel(`${code.replaceAll('=', '')}\n${talk}`))).toEqual(level);
    }
  });

  it('refuses a code that is cut short', () => {
    for (const length of [4, 20, 100, code.length - 8]) {
      expect(messageOf(parseLevel(code.slice(0, length)))).toBe('the level code is damaged or cut short');
    }
  });

  it('never reads a code with a wrong character as another level', () => {
    for (let index = 0; index < code.length; index++) {
      const result = parseLevel(code.slice(0, index) + (code[index] === 'A' ? 'B' : 'A') + code.slice(index + 1));
      expect(result.ok ? result.value.json : level.json).toEqual(level.json);
    }
  });

  it('says why a text holds no level, or too many', () => {
    expect(messageOf(parseLevel('hello'))).toMatch(/a level code starts with H4sI/);
    expect(messageOf(parseLevel(EXPORT))).toMatch(/looks like an export/);
    expect(messageOf(parseLevel('{"type": "research" "name": "Salt"}'))).toMatch(/not valid JSON at ""name"/);
    expect(messageOf(parseLevel(code + code))).toBe('expected one level code, found 2');
  });
});
