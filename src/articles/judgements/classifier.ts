// Logistic regression on hashed features: the one mechanism behind every judgement.
import { readFileSync } from 'node:fs';
import { hash32 } from '../../schema/hash.js';
import { packageFile } from '../../schema/package-files.js';
import { rowIndexOf } from '../../schema/row-index.js';

/** The hashes of what is true of a text, such as "its first word is 'subscribe'". */
export type Features = number[];

/** Each feature's weight. */
export type Weights = ReadonlyMap<number, number>;

export const feature = (name: string): number => hash32(name) | 0;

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
  const rowsOf = rowIndexOf(keys);
  // A row of zeros stands first, for the features that have no weight.
  const weights = new Int16Array((1 + count) * questions);
  weights.set(new Int16Array(buffer, HEADER_BYTES + keys.byteLength), questions);
  return (features) => {
    const rows = rowsOf(features);
    const chances: number[] = [];
    for (let question = 0; question < questions; question++) {
      let sum = 0;
      for (let i = 0; i < features.length; i++) sum += weights[(rows[i] + 1) * questions + question];
      chances.push(chanceOf(sum * UNIT));
    }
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
