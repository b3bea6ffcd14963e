import { RARITY_STEPS } from './word-prior.js';

/** A term's id is a hash whose two lowest bits give its kind. */
export const KIND = { word: 0, number: 1, phrase: 2, weekday: 3 } as const;
export const termId = (hash: number, kind: number): number => (hash & ~3) | kind;
export const kindOf = (id: number): number => id & 3;

/** Where a term stands in its article, and what it names. The title is part of the lead. */
export const MARK = { title: 1, lead: 2, body: 4, name: 8, place: 16 } as const;

export interface Term {
  id: number;
  /** How much the article makes of it, from how often and how early it comes. */
  stress: number;
  rarity: number;
  marks: number;
}

const STRESS_STEPS = 32;

/** Two integers for each term: its id, and its traits. */
export function encodeTerms(terms: readonly Term[]): number[] {
  const encoded: number[] = [];
  for (let i = 0; i < terms.length; i++) {
    const { id, stress, rarity, marks } = terms[i];
    encoded.push(id, withRarity((Math.round(stress * STRESS_STEPS) << 16) | marks, rarity));
  }
  return encoded;
}

export const stressOf = (traits: number): number => (traits >> 16) / STRESS_STEPS;
export const rarityOf = (traits: number): number => ((traits >> 8) & 255) / RARITY_STEPS;
export const marksOf = (traits: number): number => traits & 255;

export function withRarity(traits: number, rarity: number): number {
  return (traits & ~0xff00) | (Math.round(rarity * RARITY_STEPS) << 8);
}
