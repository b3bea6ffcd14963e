import type { Item } from './item.js';
import { heaviest } from './ranking.js';
import type { Story } from './story-index.js';
import { sharedRows, WIDTH } from './vector.js';

const SHOWN_TERMS = 6;

/** The words that did most to match an article to a story. `words` spells the article's terms, in their order. */
export function sharedTerms({ vector }: Item, words: string, { centroid }: Story): string[] {
  const shares: number[] = new Array(vector.ids.length).fill(0);
  const rows = sharedRows(vector, centroid);
  for (let i = 0; i < rows.length; i += 2)
    shares[rows[i] / WIDTH] = vector.weights[rows[i]] * centroid.weights[rows[i + 1]];
  const spellings = words.split(' ');
  return heaviest(shares, SHOWN_TERMS)
    .filter((place) => shares[place] > 0)
    .map((place) => spellings[place]);
}
