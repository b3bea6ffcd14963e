import { wordSet } from '../../text/stop-words.js';
import { BEFORE_PERIOD, CLOCK_WORD, DURATION, has } from '../lexicon/traits.js';
import { PERIODS } from '../lexicon/word-classes.js';
import { isNominal, isPlural, newPhrase, type Phrase, type Word, wordAt } from './structure.js';

const BEFORE_DETERMINERS = wordSet('all both half neither either');

export const isYear = ({ text }: Word): boolean => text.length === 4 && /^(?:1[89]|20)\d\d$/.test(text);
const isClock = (word: Word): boolean => has(word, CLOCK_WORD);
const isModifier = ({ kind }: Word): boolean => kind === 'determiner' || kind === 'bound' || kind === 'adjective';

function opensTime(word: Word, next: Word | undefined): boolean {
  if (word.kind === 'time') return true;
  if (!next) return false;
  if (has(word, BEFORE_PERIOD)) return next.kind === 'time' || PERIODS.has(next.lower);
  return word.kind === 'number' && (next.kind === 'time' || isClock(next));
}

function continuesPhrase(words: readonly Word[], start: number, at: number): boolean {
  const last = words[at - 1];
  const word = words[at];
  const next = wordAt(words, at + 1);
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
    has(word, DURATION) &&
    last.kind !== 'number' &&
    isNominal(last) &&
    /^(?:before|after|later|earlier)$/.test(next?.key ?? '')
  )
    return false;
  if (opensTime(word, next)) return isModifier(last) && last.kind !== 'adjective';
  if (word.kind === 'determiner' || word.kind === 'bound')
    return (
      last.kind === 'bound' || BEFORE_DETERMINERS.has(last.key) || (last.kind === 'determiner' && word.kind === 'bound')
    );
  // "In 2019 prices rose": the year is not a count.
  if (at === start + 1 && isYear(last) && wordAt(words, start - 1)?.kind === 'preposition') return false;
  if (word.kind === 'adverb') return isModifier(last) && next?.kind === 'adjective';
  if (word.key === ',' || word.key === 'and')
    return last.kind === 'adjective' && next?.kind === 'adjective' && isNominal(wordAt(words, at + 2));
  if (word.kind === 'adjective')
    return (
      !isNominal(last) ||
      last.kind === 'number' ||
      next?.isHyphenated === true ||
      next?.kind === 'adjective' ||
      (isNominal(next) && next?.kind !== 'time')
    );
  if (word.kind === 'number') {
    if (isNominal(last) && last.kind !== 'number' && next && has(next, DURATION)) return false;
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
  let headAt = end - 1;
  while (headAt >= start && !isNominal(words[headAt])) headAt--;
  const head = words[headAt >= start ? headAt : end - 1];
  const isLoneYear = own.length === 1 && isYear(first);
  const isTime =
    isLoneYear ||
    opensTime(first, wordAt(own, 1)) ||
    head.kind === 'time' ||
    isClock(head) ||
    wordAt(words, end)?.key === 'ago';
  return newPhrase(own, head, isTime);
}
