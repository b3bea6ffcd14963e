import { expect, test } from 'vitest';
import { toPairExample } from '../../../../src/lab/training/rewriter/examples.js';
import { standardize, trainWord2Vec } from '../../../../src/lab/training/rewriter/word2vec.js';
import { align } from '../../../../src/rewriting/network/alignment.js';
import { randomIndex, seededRandom } from '../../../../src/schema/random.js';

test('a repeated word is aligned with the one beside its neighbour', () => {
  expect(align('the mayor said the port is shut'.split(' '), 'the port closes'.split(' '))).toEqual([3, 4, undefined]);
});

test('a target with no full stop is a headline, and one unlike its source teaches nothing', () => {
  const source = 'The mayor shut the port on Monday.';
  const pairExample = toPairExample({
    source,
    targets: ['Mayor Shuts Port', 'The mayor shut the port.', 'Ten things to know'],
  });
  expect(pairExample?.targets.map(({ style }) => style)).toEqual(['headline', 'tight']);
});

function careful(tagged, compression) {
  const [source, pos, dep] = [0, 1, 2].map((field) =>
    tagged
      .split(' ')
      .map((token) => token.split('/')[field])
      .join(' '),
  );
  const pairExample = toPairExample({ source, pos, dep, targets: [compression] });
  return pairExample?.targets[1].parts
    .map((index) => (typeof index === 'number' ? pairExample.tokens[index] : index).text)
    .join(' ');
}

test('a careful target cuts a time, keeps an attribution, and puts back what the verb needs', () => {
  const tagged =
    'okoro/NNP/nsubj accused/VBD/ccomp him/PRP/dobj of/IN/prep fraud/NN/pobj on/IN/prep monday/NNP/pobj ,/,/p police/NNS/nsubj said/VBD/ROOT ././p';
  expect(careful(tagged, 'okoro accused him .')).toBe('okoro accused him of fraud , police said .');
});

test('a careful target keeps a condition', () => {
  const tagged = 'okoro/NNP/nsubj will/MD/aux quit/VB/ROOT ,/,/p if/IN/mark she/PRP/nsubj loses/VBZ/advcl ././p';
  expect(careful(tagged, 'okoro will quit .')).toBe('okoro will quit , if she loses .');
});

test.each([
  ['a toll', 'it/PRP/nsubj sank/VBD/ROOT ,/,/p killing/VBG/partmod ##/CD/num people/NNS/dobj ././p', 'it sank .'],
  [
    'who holds an opinion',
    'it/PRP/nsubj is/VBZ/ccomp unfair/JJ/acomp ,/,/p critics/NNS/nsubj said/VBD/ROOT ././p',
    'it is unfair .',
  ],
  [
    'a day that is part of a phrase',
    "he/PRP/nsubj lost/VBD/ROOT monday/NNP/poss 's/POS/ps vote/NN/dobj ././p",
    "he lost 's vote .",
  ],
])('a careful target keeps %s', (_, tagged, compression) => {
  expect(careful(tagged, compression)).toBe(tagged.replace(/\/\S+/g, ''));
});

test('a careful target says a wordy phrase plainly, but not inside a quotation', () => {
  const phrase = 'more/JJR/mwe than/IN/quantmod ##/CD/dobj';
  const rewritten = (object) => careful(`it/PRP/nsubj hit/VBD/ROOT ${object} ././p`, 'it hit ## .');
  expect(rewritten(phrase)).toBe('it hit over ## .');
  expect(rewritten(`\`\`/x/p ${phrase} ''/x/p`)).toBe("it hit `` more than ## '' .");
});

test('word2vec puts words that share their company close together', () => {
  const random = seededRandom(1);
  // Symbols below 100 are of one subject, and the rest of another.
  const sentences = Array.from({ length: 3000 }, (_, i) =>
    Array.from({ length: 8 }, () => 100 * (i % 2) + randomIndex(random, 100)),
  );
  const vectors = standardize(trainWord2Vec(sentences, { symbols: 200, width: 16, epochs: 8, random }), 16, 0.25);
  const cosine = (a, b) =>
    vectors.subarray(16 * a, 16 * a + 16).reduce((sum, value, i) => sum + value * vectors[16 * b + i], 0);
  expect(Math.min(cosine(1, 2), cosine(101, 102))).toBeGreaterThan(0.5);
  expect(cosine(1, 101)).toBeLessThan(0);
});
