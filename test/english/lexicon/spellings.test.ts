import { expect, test } from 'vitest';
import { spellingAt, spellingOf } from '../../../src/english/lexicon/spellings.js';
import { CAPITALIZED, has, REPORT } from '../../../src/english/lexicon/traits.js';

test('a token has one spelling wherever it stands, and case tells spellings apart', () => {
  const said = spellingAt('Police said so', 7, 11);
  expect(said).toMatchObject({ text: 'said', key: 'say' });
  expect(spellingOf('said')).toBe(said);
  expect([has(said, REPORT), has(said, CAPITALIZED)]).toEqual([true, false]);
  expect(has(spellingOf('Said'), CAPITALIZED)).toBe(true);
});

test('tokens that differ in one character are never confused, whatever their length or script', () => {
  const tokens = Array.from({ length: 15 }, (_, length) => 'a'.repeat(length)).flatMap((rest) =>
    ['a', 'A', 'á', '\0', '\u0161'].flatMap((character) => [character + rest, rest + character]),
  );
  expect(tokens.map((token) => spellingOf(token).text)).toEqual(tokens);
});

test('a full table starts afresh', () => {
  const tokens = Array.from({ length: 70_000 }, (_, number) => `w${number}`);
  expect(tokens.filter((token) => spellingOf(token).text !== token)).toEqual([]);
});
