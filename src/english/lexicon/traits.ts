import { WEEKDAYS } from '../../schema/duration.js';
import { wordSet } from '../../text/stop-words.js';
import { HEDGES, NEUTRAL_REPORTS, PARTISAN_REPORTS, withForms } from './claim-words.js';
import { FIXED_PHRASES } from './entries.js';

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
/** A function word that `tag` may give another kind. */
export const TWO_USES = 1 << 15;
/** Its commonest tag is a verb's. */
export const MOSTLY_VERB = 1 << 16;
/** Its commonest tag is a noun's or an adjective's. */
export const MOSTLY_NOUN = 1 << 17;
/** One of its tags is. */
export const MAYBE_NOUN = 1 << 18;
/** The tags that it can have. */
export const TAG = {
  VB: 1 << 19,
  VBP: 1 << 20,
  VBD: 1 << 21,
  VBN: 1 << 22,
  VBG: 1 << 23,
  VBZ: 1 << 24,
  RB: 1 << 25,
  NN: 1 << 26,
};

const LISTS: [trait: number, words: Iterable<string>][] = [
  [FIXED_OPENER, FIXED_PHRASES.keys()],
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
  [TWO_USES, wordSet('up down out off her that but if there once following all both over under about around some')],
];

const listed = new Map<string, number>();
for (const [trait, words] of LISTS) for (const word of words) listed.set(word, (listed.get(word) ?? 0) | trait);

const tagTraits = new Map<readonly string[], number>();

function traitsOfTags(tags: readonly string[]): number {
  let traits = tagTraits.get(tags);
  if (traits !== undefined) return traits;
  traits = tags[0]?.startsWith('VB') ? MOSTLY_VERB : 0;
  for (const [place, tag] of tags.entries()) {
    traits |= TAG[tag as keyof typeof TAG] ?? 0;
    if (/^(?:NN|JJ)/.test(tag)) traits |= MAYBE_NOUN | (place === 0 ? MOSTLY_NOUN : 0);
  }
  tagTraits.set(tags, traits);
  return traits;
}

function letterCaseOf(text: string): number {
  const first = text[0];
  if (first <= 'z') return first >= 'a' ? SMALL : first >= 'A' && first <= 'Z' ? CAPITALIZED : 0;
  return /^\p{Ll}/u.test(text) ? SMALL : /^\p{Lu}/u.test(text) ? CAPITALIZED : 0;
}

/** The list of tags must be a shared one, from word-tags.ts. */
export const traitsOf = (text: string, lower: string, tags: readonly string[]): number =>
  letterCaseOf(text) | (listed.get(lower) ?? 0) | traitsOfTags(tags);

export const has = (word: { traits: number }, trait: number): boolean => (word.traits & trait) !== 0;
