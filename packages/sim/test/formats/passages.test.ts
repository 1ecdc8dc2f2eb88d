import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cutAtHeaders, peekHeader } from '../../src/format/passages.js';

test('passages add up to their text, and each but the first starts with a header on the line that it names', () => {
  const parts = fc.constantFrom('SOLUTION:a,b,1-2-3', 'SOLUTION:', ' ', '\n', '\r\n', '\r', 'talk');
  const property = fc.property(fc.array(parts, { maxLength: 30 }), (words) => {
    const text = words.join('');
    const lines = text.split(/\r\n?|\n/);
    const headers = lines.flatMap((line, index) => (line.trimStart().startsWith('SOLUTION:') ? [index + 1] : []));
    const passages = cutAtHeaders({ text, firstLine: 1 });
    expect(passages.map((passage) => passage.text).join('')).toBe(text);
    expect(passages.map(({ firstLine }) => firstLine)).toEqual([1, ...headers.slice(1)]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a header is read without the rest', () => {
  expect(peekHeader('Hello\nSOLUTION:Salt,Ann,9-1-3\nMEMBER:damaged')).toMatchObject({ claimed: { cycles: 9 } });
  expect(peekHeader('SOLUTION:damaged')).toBeNull();
});
