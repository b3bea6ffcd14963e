import { wordSet } from '../../text/stop-words.js';
import { PERIODS } from '../lexicon/word-classes.js';
import { isNominal, isPlural, newPhrase, type Phrase, type Word } from './structure.js';

const DURATIONS = wordSet('moments seconds minutes hours days weeks months years');
const CLOCK_WORDS = wordSet('am pm noon midnight gmt');
const BEFORE_PERIODS = wordSet('last next this early late');

export const isYear = ({ text }: Word): boolean => text.length === 4 && /^(?:1[89]|20)\d\d$/.test(text);
const isClock = ({ lower }: Word): boolean => CLOCK_WORDS.has(lower);
const isModifier = ({ kind }: Word): boolean => kind === 'determiner' || kind === 'bound' || kind === 'adjective';

function opensTime(word: Word, next: Word | undefined): boolean {
  if (word.kind === 'time') return true;
  if (!next) return false;
  if (BEFORE_PERIODS.has(word.lower)) return next.kind === 'time' || PERIODS.has(next.lower);
  return word.kind === 'number' && (next.kind === 'time' || isClock(next));
}

function continuesPhrase(words: readonly Word[], start: number, at: number): boolean {
  const [last, word, next] = [words[at - 1], words[at], words[at + 1]];
  if (word.isHyphenated) return word.kind !== 'verb';
  if (last.kind === 'pronoun' || word.kind === 'pronoun') return false;
  if (opensTime(words[start], words[start + 1])) {
    return (
      word.kind === 'time' ||
      PERIODS.has(word.lower) ||
      isClock(word) ||
      (word.kind === 'number' && !next?.isOpen) ||
      (isYear(word) && last.kind === 'time') ||
      (word.key === ',' && next !== undefined && isYear(next) && last.kind === 'number')
    );
  }
  // "A failure minutes before the crash".
  if (
    DURATIONS.has(word.lower) &&
    last.kind !== 'number' &&
    isNominal(last) &&
    /^(?:before|after|later|earlier)$/.test(next?.key)
  )
    return false;
  if (opensTime(word, next)) return isModifier(last) && last.kind !== 'adjective';
  if (word.kind === 'determiner' || word.kind === 'bound')
    return (
      last.kind === 'bound' ||
      /^(?:all|both|half|neither|either)$/.test(last.key) ||
      (last.kind === 'determiner' && word.kind === 'bound')
    );
  // "In 2019 prices rose": the year is not a count.
  if (at === start + 1 && isYear(last) && words[start - 1]?.kind === 'preposition') return false;
  if (word.kind === 'adverb') return isModifier(last) && next?.kind === 'adjective';
  if (word.key === ',' || word.key === 'and')
    return last.kind === 'adjective' && next?.kind === 'adjective' && isNominal(words[at + 2]);
  if (word.kind === 'adjective')
    return (
      !isNominal(last) ||
      last.kind === 'number' ||
      next?.isHyphenated === true ||
      next?.kind === 'adjective' ||
      (isNominal(next) && next.kind !== 'time')
    );
  if (word.kind === 'number') {
    if (isNominal(last) && last.kind !== 'number' && DURATIONS.has(next?.lower)) return false;
    // "A magnitude 6 quake" is one phrase, where "gave the school 6 vans" has two.
    const measures = /^(?:magnitude|category|grade|level|type|size|number)$/.test(last.lower);
    return last.kind !== 'noun' || !last.isOpen || (!isPlural(last) && (!next?.isOpen || measures));
  }
  return isNominal(word);
}

/** The noun phrase that starts at `start`, if one does. A lone adjective counts as one. */
export function phraseAt(words: readonly Word[], start: number): Phrase | undefined {
  const first = words[start];
  if (!isNominal(first) && !isModifier(first) && first.kind !== 'pronoun') return undefined;
  let end = start + 1;
  while (end < words.length && continuesPhrase(words, start, end)) end++;
  const own = words.slice(start, end);
  const head = own.findLast(isNominal) ?? own[own.length - 1];
  const isLoneYear = own.length === 1 && isYear(first);
  const isTime =
    isLoneYear || opensTime(first, own[1]) || head.kind === 'time' || isClock(head) || words[end]?.key === 'ago';
  return newPhrase(own, head, isTime);
}
