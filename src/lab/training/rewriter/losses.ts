import { type Course, predictAlong } from '../../../rewriting/network/likelihood.js';
import type { Network, Reading } from '../../../rewriting/network/network.js';
import type { Parameters } from '../../../rewriting/network/parameters.js';
import type { Dropout } from '../../../rewriting/network/parts.js';
import { dense } from '../../../rewriting/pretrained/transformer.js';
import tf from '../../../rewriting/tensorflow.cjs';
import { type Example, TAG_CLASSES } from './corpus.js';

const COVERAGE_WEIGHT = 0.5;
const PREFERENCE_WEIGHT = 2;
const LABEL_WEIGHTS = { kept: 0.5, pos: 0.1, dep: 0.3 };

/** Variables under this name serve training alone, and are no part of the model. */
export const AUXILIARY = 'auxiliary';

/** Rows of different lengths as one tensor, filled up with zeros. */
function grid(rows: readonly (readonly number[])[], length: number, dtype: 'int32' | 'float32'): tf.Tensor {
  const cells = dtype === 'int32' ? new Int32Array(rows.length * length) : new Float32Array(rows.length * length);
  for (const [index, row] of rows.entries()) cells.set(row, index * length);
  return tf.tensor(cells, [rows.length, length], dtype);
}

/** The negative log-probability of the right class in each cell. */
function surprisal(probabilities: tf.Tensor, classes: readonly (readonly number[])[]): tf.Tensor {
  const [, length, count] = probabilities.shape;
  const right = tf.cast(tf.oneHot(grid(classes, length as number, 'int32'), count as number), 'float32');
  return tf.mul(tf.log(tf.add(tf.sum(tf.mul(probabilities, right), -1), 1e-12)), -1);
}

/** Actions to make likelier, or with a negative weight less likely, for one example of a batch. */
export type Attempt = Course & { weight: number };

export const targetsOf = (batch: readonly Example[]): Attempt[] =>
  batch.flatMap(({ targets }, example) => targets.map((target) => ({ ...target, example, weight: 1 })));

/** The negative log-likelihood of each attempt, with the coverage loss, weighted and summed. */
export function sequenceLoss(
  network: Network,
  reading: Reading,
  attempts: readonly Attempt[],
  dropout?: Dropout,
): tf.Scalar {
  const { probabilities, repetition } = predictAlong(network, reading, attempts, dropout);
  const weightRows = attempts.map(({ actions, weight }) => actions.map(() => weight));
  const weights = grid(weightRows, probabilities.shape[1] as number, 'float32');
  const wanted = attempts.map(({ actions }) => actions);
  const loss = tf.sum<tf.Scalar>(tf.mul(surprisal(probabilities, wanted), weights));
  return repetition ? tf.add(loss, tf.sum(tf.mul(repetition, tf.mul(tf.relu(weights), COVERAGE_WEIGHT)))) : loss;
}

/** The negative log-chance that each example's first target is preferred to each of its worse wordings, summed. */
export function preferenceLoss(
  network: Network,
  reading: Reading,
  batch: readonly Example[],
  dropout?: Dropout,
): tf.Scalar {
  const courses = batch.flatMap(({ targets: [better], worse }, example) =>
    worse.flatMap((other) => [
      { ...better, example },
      { ...other, example },
    ]),
  );
  if (courses.length === 0) return tf.scalar(0);
  const { probabilities } = predictAlong(network, reading, courses, dropout);
  const wanted = courses.map(({ actions }) => actions);
  const signs = grid(
    wanted.map((actions, row) => actions.map(() => (row % 2 === 0 ? 1 : -1))),
    probabilities.shape[1] as number,
    'float32',
  );
  const margins = tf.sum(tf.reshape(tf.mul(surprisal(probabilities, wanted), signs), [courses.length / 2, -1]), 1);
  return tf.mul(tf.sum(tf.softplus(margins)), PREFERENCE_WEIGHT);
}

/** The encoder also learns which tokens stay, and their tags where the pairs have them. It learns syntax much sooner so. */
export function createLabelLoss(
  parameters: Parameters,
  width: number,
): (reading: Reading, batch: Example[]) => tf.Scalar {
  const kinds = (['kept', 'pos', 'dep'] as const).map((kind) => ({
    kind,
    head: parameters.dense(`${AUXILIARY}.${kind}`, width, kind === 'kept' ? 2 : TAG_CLASSES, { scale: 0.3 }),
  }));
  return ({ encoded }, batch) =>
    kinds
      .map(({ kind, head }) => {
        const labels = batch.map((example) => example.labels[kind] ?? []);
        // Position 0 holds the start mark.
        const weights = labels.map((row) => [0, ...row.map(() => LABEL_WEIGHTS[kind])]);
        const losses = surprisal(
          tf.softmax(dense(encoded, head)),
          labels.map((row) => [0, ...row]),
        );
        return tf.sum<tf.Scalar>(tf.mul(losses, grid(weights, encoded.shape[1] as number, 'float32')));
      })
      .reduce((sum, loss) => tf.add(sum, loss));
}
