import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { senseOf } from '../../src/english/lexicon/synonyms.js';
import { clip } from '../../src/text/clip.js';
import { contentTerms, tokenize, toToken } from '../../src/text/terms.js';
import { countWords, lengthInWords } from '../../src/text/words.js';

describe('tokenize', () => {
  it.each([
    ["Erdoğan's U.S. visit cost $1,400.50", 'en', ['erdoğan', 'us', 'visit', 'cost', '1400.50']],
    ["A well-known firm didn't sail", 'en', ['a', 'well', 'known', 'firm', "didn't", 'sail']],
    ["L'hôpital est fermé", 'fr', ['l', 'hôpital', 'est', 'fermé']],
    ['政府关闭港口', 'zh', ['政府', '关闭', '港口']],
  ])('finds the words of %s', (text, language, words) => {
    expect(tokenize(text, language).map(({ lower }) => lower)).toEqual(words);
  });

  it('stems in the language of the text, and leaves out its stop words', () => {
    expect(contentTerms('The ferries were sailing', 'en-GB')).toEqual(contentTerms('ferry sails', 'en'));
    expect(contentTerms('die Häfen', 'de')).toEqual(contentTerms('Hafen', 'de'));
  });

  it('tells the US from us', () => {
    expect(tokenize('US us', 'en').map(({ isStop }) => isStop)).toEqual([false, true]);
  });

  it('gives each word back as written, whatever it has read before', () => {
    fc.assert(
      fc.property(fc.array(fc.stringMatching(/^[A-Za-z]{1,4}$/), { maxLength: 300, size: 'max' }), (words) => {
        expect(tokenize(words.join(' '), 'en').map(({ word }) => word)).toEqual(words);
      }),
    );
  });
});

it('gives one sense to words that news uses for one another', () => {
  const sense = (word: string) => senseOf(toToken(word, 'en'));
  expect(['hurt', 'twelve'].map(sense)).toEqual(['injured', '12'].map(sense));
  expect(sense('hurt')).not.toBe(sense('killed'));
});

describe('word caps', () => {
  it('count two Chinese characters as a word', () => {
    expect(lengthInWords('政府关闭港口')).toBe(4);
  });

  it('hold for any clipped text', () => {
    fc.assert(
      fc.property(
        fc.string({ unit: fc.constantFrom('a', 'port', ' ', '\n', '港', 'ก', ','), maxLength: 60 }),
        fc.integer({ min: 1, max: 9 }),
        (text, words) => {
          expect(lengthInWords(clip(text, words))).toBeLessThanOrEqual(words);
          expect(countWords(text)).toBeLessThanOrEqual(lengthInWords(text));
        },
      ),
    );
  });
});

it('gives the same words whatever the length of the text, and whatever came before it', () => {
  const words = fc.array(fc.stringMatching(/^[a-cé]{1,18}$/), { minLength: 1, maxLength: 700, size: 'max' });
  fc.assert(
    fc.property(words, (all) => void expect(tokenize(all.join(' '), 'en').map(({ word }) => word)).toEqual(all)),
    { seed: 1, numRuns: 40 },
  );
});

it('keeps apart words of one hash, and more words than it can hold', () => {
  // "Aa" and "BB" add the same to a word's hash.
  const alike = Array.from({ length: 64 }, (_, i) =>
    i
      .toString(2)
      .padStart(6, '0')
      .replace(/./g, (bit) => (+bit ? 'Aa' : 'BB')),
  );
  const many = Array.from({ length: 140_000 }, (_, i) => `w${i.toString(36)}`);
  const text = [...alike, ...many, ...alike, 'x'.repeat(500)].join(' ');
  expect(
    tokenize(text, 'id')
      .map(({ word }) => word)
      .join(' ') === text,
  ).toBe(true);
});
