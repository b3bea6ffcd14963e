import type { Item } from './item.js';
import type { Story } from './story-index.js';
import { COLUMN, sharedRows, type Vector, VIEWS, WIDTH, weightOf } from './vector.js';
import { RARITY_STEPS } from './word-prior.js';

/** Sums over the terms that an article and a story both hold. A term counts more the more of the story holds it. */
export interface Overlap {
  /** For each view: the dot product, the article's squared weights, and the story's. */
  sums: number[];
  /** Here a term counts less the more other stories hold it. */
  exclusive: { dot: number; words: number; names: number; numbers: number };
  phrases: number;
  names: Evidence;
  /** Words that are no names, which say what happened rather than where or to whom. */
  words: Evidence;
}

interface Evidence {
  count: number;
  rarest: number;
  squaredRarity: number;
}

/** `othersWith` gives how many other stories hold a term. */
export function overlapOf({ vector }: Item, story: Story, othersWith: (id: number) => number): Overlap {
  const { ids: ourIds, weights: ours } = vector;
  const theirs = story.centroid.weights;
  const overlap: Overlap = {
    sums: new Array<number>(3 * VIEWS.length).fill(0),
    exclusive: { dot: 0, words: 0, names: 0, numbers: 0 },
    phrases: 0,
    names: { count: 0, rarest: 0, squaredRarity: 0 },
    words: { count: 0, rarest: 0, squaredRarity: 0 },
  };
  const { sums, exclusive } = overlap;
  const rows = sharedRows(vector, story.centroid);
  for (let i = 0; i < rows.length; i += 2) {
    const ourRow = rows[i];
    const theirRow = rows[i + 1];
    for (let view = 0; view < VIEWS.length; view++) {
      const x = ours[ourRow + view];
      const y = theirs[theirRow + view];
      sums[3 * view] += x * y;
      sums[3 * view + 1] += x * x;
      sums[3 * view + 2] += y * y;
    }
    const typicality = Math.sqrt(theirs[theirRow + COLUMN.holders] / story.exemplars.length);
    if (ours[ourRow + COLUMN.phrases] > 0) overlap.phrases += typicality;
    if (ours[ourRow + COLUMN.words] === 0) continue;

    const isName = ours[ourRow + COLUMN.names] > 0 && theirs[theirRow + COLUMN.names] > 0;
    const exclusiveness = 1 / (1 + othersWith(ourIds[ourRow / WIDTH]));
    exclusive.dot += exclusiveness * ours[ourRow + COLUMN.words] * theirs[theirRow + COLUMN.words];
    exclusive.words += exclusiveness * typicality;
    if (isName) exclusive.names += exclusiveness * typicality;
    if (ours[ourRow + COLUMN.numbers] > 0) exclusive.numbers += exclusiveness * typicality;

    const rarity = (typicality * ours[ourRow + COLUMN.rarity]) / RARITY_STEPS;
    const evidence = isName ? overlap.names : overlap.words;
    evidence.count++;
    evidence.rarest = Math.max(evidence.rarest, rarity);
    evidence.squaredRarity += rarity * rarity;
  }
  return overlap;
}

/**
 * The rarity of the rarest place, or name in a title, that most of a vector's `size` articles have and another vector
 * lacks. Two reports that each have one are often of two events, whatever street or region they share.
 */
export function missingAnchor({ ids, weights }: Vector, size: number, other: Vector): number {
  let rarest = 0;
  for (let i = 0, row = 0; i < ids.length; i++, row += WIDTH) {
    if (weights[row + COLUMN.names] === 0 || weights[row + COLUMN.places] + weights[row + COLUMN.title] === 0) continue;
    const holders = weights[row + COLUMN.holders];
    const rarity = weights[row + COLUMN.rarity] / holders / RARITY_STEPS;
    if (2 * holders > size && rarity > rarest && weightOf(other, ids[i]) === 0) rarest = rarity;
  }
  return rarest;
}

/** The share of a title's words, names aside, that another vector holds. One actor is in many events. */
export function titleWordsCovered({ ids, weights }: Vector, other: Vector): number {
  let covered = 0;
  let all = 0;
  for (let i = 0, row = 0; i < ids.length; i++, row += WIDTH) {
    const weight = weights[row + COLUMN.title];
    if (weight === 0 || weights[row + COLUMN.names] > 0) continue;
    all += weight * weight;
    if (weightOf(other, ids[i]) > 0) covered += weight * weight;
  }
  return covered && covered / all;
}
