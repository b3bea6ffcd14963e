import { rowIndexOf } from '../schema/row-index.js';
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

/** The table holds English stems by hash, in order, each followed by twice its rarity in steps, plus one for a name. */
export function priorFrom(table: Int32Array): WordPrior {
  const hashes = new Int32Array(table.length / 2);
  for (let row = 0; row < hashes.length; row++) hashes[row] = table[2 * row];
  const rowsOf = rowIndexOf(hashes);
  const asked = new Int32Array(1);
  const habits: WordHabits[] = [];
  return (token, language) => {
    if (!token.isNumber && language !== 'en') return guessHabits(token);
    asked[0] = token.hash;
    const row = rowsOf(asked)[0];
    if (row < 0) return UNKNOWN;
    const value = table[2 * row + 1];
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
