import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wordsLike } from '../../src/search/likely-words.js';
import { termsIn, wordsOf } from '../../src/search/words.js';

const WORDS =
  `go went Gone be IS were ate eats man Men women dying dies cry cries US U.S. us WHO who's won't O'Brien brien
  l'Iran Iran Érdoğan erdogan Øre ore ﬁre fire 1,400 1400 3rd a I I'm im re\u00adport reports 東京 Ｗｅｂ web`.split(
    /\s+/,
  );

test('it leaves out no word that has a sought form or term, and each keeps its place', () => {
  const termOf = termsIn('en');
  const word = fc.constantFrom(...WORDS);
  const parts = fc.array(fc.tuple(word, fc.constantFrom(' ', ', ', '-', '_', '\n', '’s ', ' “', '—', '. ')));
  fc.assert(
    fc.property(word, parts, (query, pieces) => {
      const [[sought], text] = [wordsOf(query), pieces.flat().join('')];
      const isSought = (each) => each.form === sought.form || termOf(each) === termOf(sought);
      const likely = wordsLike([sought.form, termOf(sought)])(text);
      expect(likely.filter(isSought)).toEqual(wordsOf(text).filter(isSought));
    }),
    { numRuns: 2_000 },
  );
});

test('it passes over words that start otherwise', () => {
  const words = wordsLike(['sink'])('The “ferry” sank on Sunday, a sign said.');
  expect(words.map(({ form }) => form)).toEqual(['sank', 'sunday', 'sign', 'said']);
});
