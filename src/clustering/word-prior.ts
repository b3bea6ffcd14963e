import type { Token } from '../text/terms.js';

/** Rarity is the negative natural logarithm of the share of articles that hold a word. */
export const MOST_RARITY = 8;
export const UNKNOWN_NAME_RARITY = 6.5;
export const RARITY_STEPS = 15;

export interface WordHabits {
  readonly rarity: number;
  /** Whether it is mostly capitalized inside a sentence. Absent for an unknown word. */
  readonly isName?: boolean;
}

/** What is known of a word before any article has been read. The language is a code without a region. */
export type WordPrior = (token: Token, language: string) => WordHabits;

const UNKNOWN: WordHabits = { rarity: MOST_RARITY, isName: undefined };
const INDEX_BITS = 15;

/** The table holds English stems by hash, in order, each followed by twice its rarity in steps, plus one for a name. */
export function priorFrom(table: Int32Array): WordPrior {
  // The hashes are sorted and spread evenly, so an index of their first bits leaves one or two rows to look at.
  const bucketOf = (hash: number): number => (hash >> (32 - INDEX_BITS)) + (1 << (INDEX_BITS - 1));
  const starts = new Int32Array(2 ** INDEX_BITS).fill(table.length);
  for (let at = table.length - 2; at >= 0; at -= 2) starts[bucketOf(table[at])] = at;
  const habits: WordHabits[] = [];
  return (token, language) => {
    if (!token.isNumber && language !== 'en') return guessHabits(token);
    const { hash } = token;
    let at = starts[bucketOf(hash)];
    while (at < table.length && table[at] < hash) at += 2;
    if (at === table.length || table[at] !== hash) return UNKNOWN;
    const value = table[at + 1];
    habits[value] ??= { rarity: (value >> 1) / RARITY_STEPS, isName: value % 2 === 1 };
    return habits[value];
  };
}

const FIRST_IDEOGRAPH = 0x3040;

/** In every language, longer words are rarer. */
export function guessHabits({ stem }: Token): WordHabits {
  const letters = stem.length * (stem.charCodeAt(0) >= FIRST_IDEOGRAPH ? 2.5 : 1);
  return { rarity: Math.min(5, 1.5 + 0.35 * letters) };
}
