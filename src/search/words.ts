import { lemmaOf } from '../english/lexicon/lemma.js';
import { remembered } from '../schema/remembered.js';
import { stemmerFor } from '../text/stems.js';
import { baseLanguage, type Token, tokenize, toToken } from '../text/terms.js';
import { UNSPACED_SCRIPTS } from '../text/words.js';

/** A word as search reads it, which is the same in every language, for a query names none. */
export interface Word {
  token: Token;
  /** In lower case and without accents. */
  form: string;
  start: number;
  end: number;
}

/**
 * Here each character is a word, for a dictionary would cut a short query and a long text in different places.
 * Korean has spaces, but joins its particles to names.
 */
export const CHARACTER_WORDS = String.raw`${UNSPACED_SCRIPTS}\p{sc=Hangul}`;
const CHARACTER_RUN = new RegExp(`([${CHARACTER_WORDS}]+)`, 'u');
const MAY_HAVE_RUN = /[\u0e00-\u17ff\u3005-\udfff\uf900-\uffdc]/;
/** Letters that Unicode does not take apart, as people type them in a hurry. */
const PLAIN_LETTERS = new Map(Object.entries({ ı: 'i', ł: 'l', ø: 'o', đ: 'd', ß: 'ss', æ: 'ae', œ: 'oe', ς: 'σ' }));
/** The breve stays where it makes the Cyrillic й. The rest are Hebrew's and Arabic's optional vowels. */
const ACCENTS = /[\u0300-\u0305\u0307-\u036f\u0591-\u05c7\u0640\u064b-\u065f']|(?<!и)\u0306/g;
const CACHED_FORMS = 200_000;

const PLAIN_WORD = /^[a-z]+$/;

const withoutAccents = remembered(CACHED_FORMS, (lower) =>
  lower
    .normalize('NFKD')
    .replace(ACCENTS, '')
    .replace(/[ıłøđßæœς]/g, (letter) => PLAIN_LETTERS.get(letter) ?? letter)
    .normalize('NFC'),
);

/** Most words need no look-up, which costs more than this test. */
const formOf = (lower: string): string => (PLAIN_WORD.test(lower) ? lower : withoutAccents(lower));

/** "O'Brien" and "l'Iran" are two words each. "Don't" is not "Don". */
function addSpaced(words: Word[], text: string, offset: number): void {
  let end = 0;
  for (const whole of tokenize(text, 'en')) {
    const hasParts = !whole.isStop && whole.lower.includes("'");
    for (const token of hasParts ? tokenize(whole.word.replace(/['’]s$/i, ''), 'fr') : [whole]) {
      const start = text.indexOf(token.word, end);
      end = start + token.word.length;
      words.push({ token, form: formOf(token.lower), start: offset + start, end: offset + end });
    }
  }
}

/** `start` is where the text stands in a longer one. */
export function wordsOf(text: string, start = 0): Word[] {
  const words: Word[] = [];
  let offset = start;
  for (const [i, part] of (MAY_HAVE_RUN.test(text) ? text.split(CHARACTER_RUN) : [text]).entries()) {
    if (i % 2 === 0) {
      addSpaced(words, part, offset);
      offset += part.length;
      continue;
    }
    for (const character of part) {
      const token = toToken(character, 'en');
      words.push({ token, form: token.lower, start: offset, end: offset + character.length });
      offset += character.length;
    }
  }
  return words;
}

/** Any text may be given as a language. The index knows those of two letters. */
export function indexLanguage(language: string): string {
  const base = baseLanguage(language);
  return /^[a-z]{2}$/.test(base) ? base : 'xx';
}

/** No word holds this mark, and the index takes it for a letter. */
export const MARK = '·';

/** "US" and "WHO", which are not "us" and "who". */
export const isAcronym = ({ token }: Word): boolean => !token.isNumber && token.stem.includes('.');

/** The term under which a word's inflections are found. */
export type TermOf = (word: Word) => string;

const readers = new Map<string, TermOf>();

function termReader(language: string): TermOf {
  const stem = stemmerFor(language);
  // A stem carries its language, or the German stem of "news" would find the English "new".
  const inflected = remembered(CACHED_FORMS, language === 'en' ? lemmaOf : (form) => stem(form) + MARK + language);
  return (word) => {
    if (word.form.length === 1 || word.token.isNumber) return word.form;
    return isAcronym(word) ? word.token.stem : inflected(word.form);
  };
}

/** `language` is an `indexLanguage`. */
export function termsIn(language: string): TermOf {
  const reader = readers.get(language) ?? termReader(language);
  readers.set(language, reader);
  return reader;
}
