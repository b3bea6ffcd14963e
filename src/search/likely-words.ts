import { unlikeForms } from '../english/lexicon/lemma.js';
import { type Word, wordsOf } from './words.js';

/** A character that may be a letter with an accent, or one of another script. */
const FOREIGN = String.raw`[^\0-\xa9\u2010-\u2027]`;

/**
 * Gives the words of an English text, in order, but for most of those that can be none of these nor an inflection of
 * one. It goes by their first two letters, which is many times faster than splitting every word.
 */
export function wordsLike(sought: readonly string[]): (text: string) => Word[] {
  const starts = sought
    .flatMap((word) => [word, ...unlikeForms(word)])
    .flatMap((word) => /^[a-z\d]{1,2}/.exec(word)?.[0] ?? [])
    .map((start) => [...start].join(String.raw`[^a-z\d ]?`));
  const likely = new RegExp([FOREIGN, ...[...new Set(starts)].map((start) => `(?<![a-z])${start}`)].join('|'), 'gi');
  return (text) => {
    const words: Word[] = [];
    for (likely.lastIndex = 0; likely.test(text); ) {
      const start = text.lastIndexOf(' ', likely.lastIndex - 1) + 1;
      const end = text.indexOf(' ', start) + 1 || text.length;
      for (const word of wordsOf(text.slice(start, end), start)) words.push(word);
      likely.lastIndex = end;
    }
    return words;
  };
}
