import { createRequire } from 'node:module';
import { stemEnglish } from './english-stems.js';

// natural's root import takes over a second and prints to standard output, so each stemmer is loaded by its file.
const require = createRequire(import.meta.url);

const STEMMER_SUFFIXES = new Map([
  ['nb', '_no'],
  ...['de', 'es', 'fr', 'it', 'nl', 'no', 'pt', 'ru', 'sv', 'uk'].map((code): [string, string] => [code, `_${code}`]),
]);

/** Longer words are no words, and the stemmers' patterns are slow on them. */
const LONGEST_STEMMED = 40;

function loadStemmer(language: string): (word: string) => string {
  const suffix = STEMMER_SUFFIXES.get(language);
  if (suffix === undefined) return (word) => word;
  const stemmer: { stem(word: string): string } = require(`natural/lib/natural/stemmers/porter_stemmer${suffix}.js`);
  return (word) => stemmer.stem(word);
}

/** Stems lower-case words. In a language that natural does not know, a word is its own stem. */
export function stemmerFor(language: string): (word: string) => string {
  const stem = language === 'en' ? stemEnglish : loadStemmer(language);
  return (word) => (word.length > LONGEST_STEMMED ? word : stem(word) || word);
}
