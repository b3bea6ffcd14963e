import { lemmaOf } from '../../english/lexicon/lemma.js';
import { sensesOf, synsetById } from '../../english/lexicon/wordnet.js';
import { type Token, toToken } from '../../text/terms.js';

const SENSES_READ = 5;
/** WordNet's marks for a derived form, a pertainym, a similar adjective and a broader word. */
const NEAR = new Set(['+', '\\', '&', '@']);

/** By their stems, WordNet's synonyms and neighbours of a word. They fill gaps in the word vectors. */
export function relativesOf(token: Token): Map<string, number> {
  const synsets = sensesOf(lemmaOf(token.lower))
    .sort((a, b) => b.count - a.count)
    .slice(0, SENSES_READ)
    .map(({ synset }) => synset);
  const neighbours = synsets.flatMap(({ pointers }) =>
    pointers.filter(({ symbol }) => NEAR.has(symbol)).map(({ id }) => synsetById(id)),
  );
  const entries = (some: typeof synsets, likeness: number): [string, number][] =>
    some.flatMap(({ lemmas }) => lemmas.map((lemma): [string, number] => [toToken(lemma, 'en').stem, likeness]));
  return new Map([...entries(neighbours, 0.5), ...entries(synsets, 0.8)]);
}
