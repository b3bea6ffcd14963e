import { WEEKDAYS } from '../../schema/duration.js';
import { wordSet } from '../../text/stop-words.js';
import { HEDGES, NEUTRAL_REPORTS, PARTISAN_REPORTS, withForms } from './claim-words.js';
import { FIXED_OPENERS } from './entries.js';

// What the reading asks of nearly every word. Each answer is a bit, found once for each spelling.

export const CAPITALIZED = 1 << 0;
/** It starts with a small letter. */
export const SMALL = 1 << 1;
/** It is the first word of some fixed phrase. */
export const FIXED_OPENER = 1 << 2;
/** It may end a phrasal verb. */
export const PARTICLE = 1 << 3;
/** A verb of saying or thinking. */
export const REPORT = 1 << 4;
export const CLAUSE_TAKER = 1 << 5;
/** It may open a condition with no "if". */
export const CONDITION_OPENER = 1 << 6;
export const DURATION = 1 << 7;
/** "*Last* week". */
export const BEFORE_PERIOD = 1 << 8;
export const CLOCK_WORD = 1 << 9;
/** A plural with no ending. */
export const COLLECTIVE = 1 << 10;
/** A month that is also another word. */
export const AMBIGUOUS_MONTH = 1 << 11;
/** An adjective that says when or where, unless a noun follows. */
export const ADVERBIAL = 1 << 12;
/** It may open a time that is counted from the day of writing. */
export const RELATIVE_TIME = 1 << 13;
export const HEDGE = 1 << 14;

const LISTS: [trait: number, words: Iterable<string>][] = [
  [FIXED_OPENER, FIXED_OPENERS.keys()],
  [PARTICLE, wordSet('up down out off away over into place part')],
  [REPORT | CLAUSE_TAKER, [...NEUTRAL_REPORTS, ...PARTISAN_REPORTS, 'according to']],
  [CLAUSE_TAKER, withForms('know knew realize realise discover mean meant agree decide ensure hear heard appear seem')],
  [CONDITION_OPENER, wordSet('should had were provided providing')],
  [DURATION, wordSet('moments seconds minutes hours days weeks months years')],
  [BEFORE_PERIOD, wordSet('last next this early late')],
  [CLOCK_WORD, wordSet('am pm noon midnight gmt')],
  [COLLECTIVE, wordSet('police people they we staff')],
  [AMBIGUOUS_MONTH, wordSet('may march')],
  [ADVERBIAL, wordSet('early late nationwide worldwide statewide overnight overseas online alone first last')],
  [RELATIVE_TIME, [...WEEKDAYS, ...wordSet('yesterday today tonight tomorrow last this next')]],
  [HEDGE, HEDGES],
];

const listed = new Map<string, number>();
for (const [trait, words] of LISTS) for (const word of words) listed.set(word, (listed.get(word) ?? 0) | trait);

export function traitsOf(text: string, lower: string): number {
  const letterCase = /^\p{Ll}/u.test(text) ? SMALL : /^\p{Lu}/u.test(text) ? CAPITALIZED : 0;
  return letterCase | (listed.get(lower) ?? 0);
}

export const has = (word: { traits: number }, trait: number): boolean => (word.traits & trait) !== 0;
