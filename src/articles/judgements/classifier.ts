// Logistic regression on hashed features: the one mechanism behind every judgement.
import { readFileSync } from 'node:fs';
import { hash32 } from '../../schema/hash.js';
import { packageFile } from '../../schema/package-files.js';

/** The hashes of what is true of a text, such as "its first word is 'subscribe'". */
export type Features = number[];

/** Each feature's weight. */
export type Weights = ReadonlyMap<number, number>;

export const feature = (name: string): number => hash32(name) | 0;

/** The feature of two things together. Order counts. */
export function pair(first: number, second: number): number {
  const mixed = Math.imul(first ^ (first >>> 15), 0x2c1b3c6d) + second;
  return Math.imul(mixed ^ (mixed >>> 13), 0x297a2d39);
}

/** Weights are stored as whole multiples of this, so their sums are exact on every machine. */
const UNIT = 1 / 512;
const HEADER_BYTES = 8;

export const chanceOf = (logit: number): number => 1 / (1 + Math.exp(-logit));

/** The counts of features and of questions, the features, then each feature's weight for every question. */
export function encodeClassifier(questions: readonly Weights[]): Buffer {
  const features = Int32Array.from(new Set(questions.flatMap((weights) => [...weights.keys()]))).sort();
  const rows = [...features].flatMap((key) => questions.map((weights) => Math.round((weights.get(key) ?? 0) / UNIT)));
  const parts = [Int32Array.of(features.length, questions.length), features, Int16Array.from(rows)];
  return Buffer.concat(parts.map(({ buffer }) => Buffer.from(buffer)));
}

/** Gives the chance of a "yes" to each of its questions. */
export type Classifier = (features: Features) => number[];

export function decodeClassifier(bytes: Uint8Array): Classifier {
  const { buffer } = new Uint8Array(bytes);
  const [count, questions] = new Int32Array(buffer, 0, 2);
  const keys = new Int32Array(buffer, HEADER_BYTES, count);
  const weights = new Int16Array(buffer, HEADER_BYTES + keys.byteLength);
  // An open-addressed table of typed arrays is several times quicker to fill and to probe than a Map.
  // Most features have no weight, so the keys stand alone, where they fit the processor's cache. 0 marks a free slot.
  const bits = Math.ceil(Math.log2(2 * count + 2));
  const [shift, mask] = [32 - bits, 2 ** bits - 1];
  const slots = new Int32Array(2 ** bits);
  const rows = new Int16Array(questions * 2 ** bits);
  for (let row = 0; row < count; row++) {
    let slot = keys[row] >>> shift;
    while (slots[slot] !== 0) slot = (slot + 1) & mask;
    slots[slot] = keys[row];
    for (let i = 0; i < questions; i++) rows[slot * questions + i] = weights[row * questions + i];
  }
  const sums = new Int32Array(questions);
  return (features) => {
    for (let i = 0; i < questions; i++) sums[i] = 0;
    for (let at = 0; at < features.length; at++) {
      const key = features[at];
      let slot = key >>> shift;
      while (slots[slot] !== 0 && slots[slot] !== key) slot = (slot + 1) & mask;
      if (slots[slot] !== 0) for (let i = 0; i < questions; i++) sums[i] += rows[slot * questions + i];
    }
    const chances: number[] = [];
    for (let i = 0; i < questions; i++) chances.push(chanceOf(sums[i] * UNIT));
    return chances;
  };
}

/** A classifier of a folder in `models`, read when it is first asked. */
export function shippedClassifier(name: string, folder = 'judgements'): Classifier {
  let classify: Classifier | undefined;
  return (features) => {
    classify ??= decodeClassifier(readFileSync(packageFile(`models/${folder}/${name}.bin`)));
    return classify(features);
  };
}
