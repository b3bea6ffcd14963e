import { createRequire } from 'node:module';

// natural's root import takes over a second and prints to standard output, so each stemmer is loaded by its file.
const require = createRequire(import.meta.url);

const STEMMER_SUFFIXES = new Map([
  ['en', ''],
  ['nb', '_no'],
  ...['de', 'es', 'fr', 'it', 'nl', 'no', 'pt', 'ru', 'sv', 'uk'].map((code): [string, string] => [code, `_${code}`]),
]);

/** Longer words are no words, and the stemmers' patterns are slow on them. */
const LONGEST_STEMMED = 40;

/** The steps of natural's English stemmer, each with the endings that it can change. Most words need one or two. */
const ENGLISH_STEPS = Object.entries({
  step1a: /s$/,
  step1b: /(?:ed|ing)$/,
  step1c: /y$/,
  step2: /(?:tional|nci|izer|li|ation|ator|alism|ness|iti|logi)$/,
  step3: /(?:icate|ative|alize|iciti|ical|ful|ness)$/,
  step4: /(?:al|nce|er|ic|ble|nt|ou|ism|ate|iti|ous|ive|ize|ion)$/,
  step5a: /e$/,
  step5b: /ll$/,
});

type Stemmer = Record<string, (word: string) => string>;

function stemEnglish(word: string, stemmer: Stemmer): string {
  if (word.length < 3) return word;
  return ENGLISH_STEPS.reduce((stem, [step, ending]) => (ending.test(stem) ? stemmer[step](stem) : stem), word);
}

/** Stems lower-case words. In a language that natural does not know, a word is its own stem. */
export function stemmerFor(language: string): (word: string) => string {
  const suffix = STEMMER_SUFFIXES.get(language);
  if (suffix === undefined) return (word) => word;
  const stemmer: Stemmer = require(`natural/lib/natural/stemmers/porter_stemmer${suffix}.js`);
  const stem = (word: string): string => (language === 'en' ? stemEnglish(word, stemmer) : stemmer.stem(word));
  return (word) => (word.length > LONGEST_STEMMED ? word : stem(word) || word);
}
