import { createRequire } from 'node:module';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { stemmerFor } from '../../src/text/stems.js';

const porter = createRequire(import.meta.url)('natural/lib/natural/stemmers/porter_stemmer.js');

const ENDINGS = `s sses ies eed ed ing y ational tional enci anci izer abli bli alli entli eli ousli ization ation ator
  alism iveness fulness ousness aliti iviti biliti logi icate ative alize iciti ical ful ness al ance ence er ic able
  ible ant ement ment ent ou ism ate iti ous ive ize sion tion e ll at bl iz`.split(/\s+/);

it("gives the stems of natural's English stemmer", () => {
  const stem = stemmerFor('en');
  const word = fc
    .tuple(
      fc.stringMatching(/^([bhlnrsty]?[aeoy][lnrstwy]?){1,3}$/),
      fc.array(fc.constantFrom(...ENDINGS), { maxLength: 2 }),
    )
    .map(([root, endings]) => root + endings.join(''));
  fc.assert(
    fc.property(word, (each) => void expect(stem(each)).toBe(porter.stem(each) || each)),
    { seed: 1, numRuns: 4_000 },
  );
});
