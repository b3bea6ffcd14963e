import fc from 'fast-check';
import { expect, it } from 'vitest';
import { letterPattern } from '../../src/text/letter-pattern.js';

it.each([
  String.raw`\p{Lu}[\p{L}.'’-]{0,4}(?: \p{So})?`,
  String.raw`[(\[]\p{Ll}+[)\]]|[^\p{Ll}\s]{2}`,
  String.raw`(?<=[[\p{Lu}]).\p{L}`,
])('matches as %s does, in any script', (source) => {
  const [match, plain] = [letterPattern(source), new RegExp(source, 'u')];
  const text = fc.string({ unit: fc.constantFrom(...'aZéÉßªµ×©°ⁿ₤ .’—-[]()aZ ğЖ𝐀'), maxLength: 6 });
  fc.assert(
    fc.property(text, (each) => void expect(match(each)).toEqual(plain.exec(each))),
    { seed: 1, numRuns: 1_500 },
  );
});
