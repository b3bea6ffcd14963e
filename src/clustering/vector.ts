import { KIND, kindOf, MARK, marksOf, rarityOf, stressOf } from './terms.js';
import { RARITY_STEPS } from './word-prior.js';

/** The views in which two texts are compared. */
export const VIEWS = [
  'words',
  'lead',
  'title',
  'names',
  'leadNames',
  'leadWords',
  'places',
  'numbers',
  'weekdays',
  'phrases',
] as const;

/** A term's row has a weight for each view, how many articles hold it, and the sum of its rarity in them. */
const COLUMNS = [...VIEWS, 'holders', 'rarity'] as const;
type Column = (typeof COLUMNS)[number];
export const COLUMN = Object.fromEntries(COLUMNS.map((name, i) => [name, i])) as Record<Column, number>;
export const WIDTH = COLUMNS.length;

/** An article's length in each view. Weights are integers, so that a sum of vectors is the same in any order. */
export const UNIT = 1000;

/** Terms in order of id, each with a row. Never changed in place. */
export interface Vector {
  ids: Int32Array;
  weights: Uint16Array;
  /** The sum of the squared weights of each view. */
  squares: number[];
}

export const EMPTY_VECTOR: Vector = {
  ids: new Int32Array(0),
  weights: new Uint16Array(0),
  squares: VIEWS.map(() => 0),
};

/** The views that a term is in, one bit for each. */
function viewsOf(id: number, marks: number): number {
  const kind = kindOf(id);
  if (kind === KIND.phrase) return 1 << COLUMN.phrases;
  if (kind === KIND.weekday) return 1 << COLUMN.weekdays;
  let views = 1 << COLUMN.words;
  if (kind === KIND.number) views |= 1 << COLUMN.numbers;
  if (marks & MARK.lead) views |= 1 << COLUMN.lead;
  if (marks & MARK.title) views |= 1 << COLUMN.title;
  if (marks & MARK.name) views |= 1 << COLUMN.names;
  if (marks & MARK.lead && kind === KIND.word) views |= 1 << (marks & MARK.name ? COLUMN.leadNames : COLUMN.leadWords);
  if (marks & MARK.place) views |= 1 << COLUMN.places;
  return views;
}

/** A term's weight in a view, before the view is scaled. */
const rawWeight = (traits: number, view: number): number =>
  view === COLUMN.title ? rarityOf(traits) : rarityOf(traits) * stressOf(traits);

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** From encoded terms. */
export function toVector(terms: Int32Array): Vector {
  const { ids, weights } = allocate(terms.length / 2);
  const scales = VIEWS.map(() => Number.EPSILON);
  for (let i = 0; i < terms.length; i += 2) {
    for (let views = viewsOf(terms[i], marksOf(terms[i + 1])); views > 0; views &= views - 1) {
      const weight = rawWeight(terms[i + 1], lowestBit(views));
      scales[lowestBit(views)] += weight * weight;
    }
  }
  for (let view = 0; view < scales.length; view++) scales[view] = UNIT / Math.sqrt(scales[view]);
  const squares = VIEWS.map(() => 0);
  for (let i = 0, row = 0; i < ids.length; i++, row += WIDTH) {
    const traits = terms[2 * i + 1];
    ids[i] = terms[2 * i];
    weights[row + COLUMN.holders] = 1;
    weights[row + COLUMN.rarity] = Math.round(rarityOf(traits) * RARITY_STEPS);
    for (let views = viewsOf(ids[i], marksOf(traits)); views > 0; views &= views - 1) {
      const view = lowestBit(views);
      const scaled = Math.ceil(rawWeight(traits, view) * scales[view]);
      weights[row + view] = scaled;
      squares[view] += scaled * scaled;
    }
  }
  return { ids, weights, squares };
}

/** Both in one buffer, for each buffer costs the collector about as much as filling it does. */
function allocate(terms: number): Omit<Vector, 'squares'> {
  const buffer = new ArrayBuffer(terms * (4 + 2 * WIDTH));
  return { ids: new Int32Array(buffer, 0, terms), weights: new Uint16Array(buffer, 4 * terms) };
}

function copyRow(source: Vector, from: number, ids: Int32Array, weights: Uint16Array, to: number): void {
  ids[to] = source.ids[from];
  for (let column = 0; column < WIDTH; column++) weights[to * WIDTH + column] = source.weights[from * WIDTH + column];
}

/** Adds `part` to `sum` or takes it out again, and tells `onTerm` of each term that thereby comes or goes. */
export function combine(sum: Vector, part: Vector, sign: 1 | -1, onTerm: (id: number) => void): Vector {
  if (sum.ids.length === 0) {
    for (let j = 0; j < part.ids.length; j++) onTerm(part.ids[j]);
    return part;
  }
  const { ids, weights } = allocate(sum.ids.length + (sign > 0 ? part.ids.length : 0));
  const squares = sum.squares.slice();
  let size = 0;
  let i = 0;
  for (let j = 0; j < part.ids.length; j++) {
    const id = part.ids[j];
    for (; i < sum.ids.length && sum.ids[i] < id; i++) copyRow(sum, i, ids, weights, size++);
    const wasHeld = i < sum.ids.length && sum.ids[i] === id;
    for (let column = 0; column < WIDTH; column++) {
      const before = wasHeld ? sum.weights[i * WIDTH + column] : 0;
      const after = before + sign * part.weights[j * WIDTH + column];
      weights[size * WIDTH + column] = after;
      if (column < VIEWS.length) squares[column] += after * after - before * before;
    }
    const isHeld = weights[size * WIDTH + COLUMN.holders] > 0;
    if (wasHeld !== isHeld) onTerm(id);
    if (isHeld) ids[size++] = id;
    if (wasHeld) i++;
  }
  for (; i < sum.ids.length; i++) copyRow(sum, i, ids, weights, size++);
  return { ids: ids.subarray(0, size), weights: weights.subarray(0, size * WIDTH), squares };
}

/** Adds halves, so that no row is copied more often than the logarithm of their number. */
export function sumOf(vectors: readonly Vector[]): Vector {
  if (vectors.length <= 1) return vectors[0] ?? EMPTY_VECTOR;
  const half = vectors.length >> 1;
  return combine(sumOf(vectors.slice(0, half)), sumOf(vectors.slice(half)), 1, () => {});
}

const SIEVE_BITS = 13;
/** By the first bits of an id. All zero between calls. */
const SIEVE = new Uint8Array(2 ** SIEVE_BITS);

/** Where the row of each term that both vectors hold begins, in the first and then in the second, in order of id. */
export function sharedRows({ ids: ours }: Vector, { ids: theirs }: Vector): number[] {
  const rows: number[] = [];
  // Few terms are shared, and a sieve passes over the others far quicker than a merge of the two lists.
  for (let i = 0; i < ours.length; i++) SIEVE[ours[i] >>> (32 - SIEVE_BITS)] = 1;
  for (let i = 0, j = 0; j < theirs.length; j++) {
    const id = theirs[j];
    if (SIEVE[id >>> (32 - SIEVE_BITS)] === 0) continue;
    while (i < ours.length - 1 && ours[i] < id) i++;
    if (ours[i] === id) rows.push(i * WIDTH, j * WIDTH);
  }
  for (let i = 0; i < ours.length; i++) SIEVE[ours[i] >>> (32 - SIEVE_BITS)] = 0;
  return rows;
}

/** The cosine in the view of all words. */
export function cosine(a: Vector, b: Vector): number {
  const rows = sharedRows(a, b);
  let dot = 0;
  for (let i = 0; i < rows.length; i += 2) dot += a.weights[rows[i]] * b.weights[rows[i + 1]];
  return dot && dot / Math.sqrt(a.squares[0] * b.squares[0]);
}

/** A term's weight in the view of all words. */
export function weightOf({ ids, weights }: Vector, id: number): number {
  let low = 0;
  let high = ids.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (ids[middle] < id) low = middle + 1;
    else high = middle;
  }
  return ids[low] === id ? weights[low * WIDTH] : 0;
}
