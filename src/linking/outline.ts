import { unpack } from '../clustering/packing.js';
import { heaviest } from '../clustering/ranking.js';
import { KIND, MARK, marksOf, rarityOf, stressOf, termId } from '../clustering/terms.js';
import { RARITY_STEPS, UNKNOWN_NAME_RARITY } from '../clustering/word-prior.js';

const KEPT_TERMS = 60;
const TITLE_STRESS = 1.5;
const UNIT = 1_000;

/** The terms of a story or a theme, in order of id. Weights are integers, so that stored ones are exact. */
export interface Outline {
  ids: number[];
  /** Their squares add up to about a million. */
  weights: number[];
  marks: number[];
}

function scaled(ids: number[], weights: number[], marks: number[]): Outline {
  let squares = Number.EPSILON;
  for (let i = 0; i < weights.length; i++) squares += weights[i] * weights[i];
  const scale = UNIT / Math.sqrt(squares);
  const rounded: number[] = [];
  for (let i = 0; i < weights.length; i++) rounded.push(Math.round(weights[i] * scale));
  return { ids, weights: rounded, marks };
}

/** How rare a term is over the years, by its id. */
export type LastingRarity = (id: number) => number;

/** From the table of the English word prior. */
export function lastingRarityFrom(table: Int32Array): LastingRarity {
  const rarities = new Map<number, number>();
  for (let i = 0; i < table.length; i += 2)
    rarities.set(termId(table[i], KIND.word), (table[i + 1] >> 1) / RARITY_STEPS);
  return (id) => rarities.get(id) ?? UNKNOWN_NAME_RARITY;
}

/** From the terms of a sketch. An affair makes its own names common for a time, so names count as over the years. */
export function outlineOf(terms: string, lastingRarity?: LastingRarity): Outline {
  const encoded = unpack(terms);
  const [ids, weights, marks]: number[][] = [[], [], []];
  for (let i = 0; i < encoded.length; i += 2) {
    const traits = encoded[i + 1];
    ids.push(encoded[i]);
    const rarity = Math.max(rarityOf(traits), (traits & MARK.name && lastingRarity?.(encoded[i])) || 0);
    weights.push(stressOf(traits) * rarity * (traits & MARK.title ? TITLE_STRESS : 1));
    marks.push(marksOf(traits));
  }
  return scaled(ids, weights, marks);
}

/** The mean of two outlines that stand for so many stories each. */
export function blend(...parts: [outline: Outline, stories: number][]): Outline {
  let sum: Outline = { ids: [], weights: [], marks: [] };
  for (const [outline, stories] of parts) sum = added(sum, outline, stories);
  const kept = heaviest(sum.weights, KEPT_TERMS).sort((a, b) => a - b);
  const [ids, weights, marks] = [sum.ids, sum.weights, sum.marks].map((values) => kept.map((place) => values[place]));
  return scaled(ids, weights, marks);
}

function added(a: Outline, b: Outline, times: number): Outline {
  const sum: Outline = { ids: [], weights: [], marks: [] };
  for (let i = 0, j = 0; i < a.ids.length || j < b.ids.length; ) {
    const isInA = j === b.ids.length || (i < a.ids.length && a.ids[i] <= b.ids[j]);
    const isInB = i === a.ids.length || (j < b.ids.length && b.ids[j] <= a.ids[i]);
    sum.ids.push(isInA ? a.ids[i] : b.ids[j]);
    sum.weights.push((isInA ? a.weights[i] : 0) + (isInB ? times * b.weights[j] : 0));
    sum.marks.push((isInA ? a.marks[i++] : 0) | (isInB ? b.marks[j++] : 0));
  }
  return sum;
}

/** Parts of the cosine of two outlines. */
export interface Likeness {
  all: number;
  names: number;
  /** From terms that both have in a title, and in a lead. */
  titles: number;
  leads: number;
  /** From the one term that adds most. */
  strongest: number;
}

export function likenessOf(a: Outline, b: Outline): Likeness {
  const likeness = { all: 0, names: 0, titles: 0, leads: 0, strongest: 0 };
  for (let i = 0, j = 0; i < a.ids.length && j < b.ids.length; ) {
    if (a.ids[i] < b.ids[j]) i++;
    else if (a.ids[i] > b.ids[j]) j++;
    else {
      const product = (a.weights[i] * b.weights[j]) / (UNIT * UNIT);
      const marks = a.marks[i++] & b.marks[j++];
      likeness.all += product;
      if (marks & MARK.name) likeness.names += product;
      if (marks & MARK.title) likeness.titles += product;
      if (marks & MARK.lead) likeness.leads += product;
      likeness.strongest = Math.max(likeness.strongest, product);
    }
  }
  return likeness;
}

/** The share of an outline's few heaviest terms, or names, that another holds. */
export function anchorsHeld(outline: Outline, other: Outline, count: number, mark = 0): number {
  const weights = outline.weights.map((weight, i) => ((outline.marks[i] & mark) === mark ? weight : 0));
  let [held, all] = [0, 0];
  for (const i of heaviest(weights, count)) {
    all += weights[i];
    if (other.ids.includes(outline.ids[i])) held += weights[i];
  }
  return held && held / all;
}
