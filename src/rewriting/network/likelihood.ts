import type { Style } from '../../schema/settings/rewriting.js';
import tf from '../tensorflow.cjs';
import { firstStep, type Step, stepAfter } from './actions.js';
import { type Network, type Prediction, type Reading, selectRows } from './network.js';
import type { Dropout, Source } from './parts.js';

/** A whole rewrite of one row of a reading. */
export interface Course {
  example: number;
  style: Style;
  actions: number[];
}

/** What the network predicts at each step of these courses, all in one pass. */
export function predictAlong(
  network: Network,
  reading: Reading,
  courses: readonly Course[],
  dropout?: Dropout,
): Prediction {
  const length = Math.max(...courses.map(({ actions }) => actions.length));
  const steps = courses.map(({ style, actions }) => {
    const row: Step[] = [firstStep(style)];
    for (let i = 0; i < length - 1; i++) row.push(i < actions.length ? stepAfter(network, row[i], actions[i]) : row[i]);
    return row;
  });
  const rows = courses.map(({ example }) => example);
  return network.predict(selectRows(reading, rows), steps, 0, dropout);
}

/** The log-probability of each course. */
export async function likelihoodsOf(
  network: Network,
  sources: readonly Source[],
  courses: readonly Course[],
): Promise<number[]> {
  const predicted = tf.tidy(() => predictAlong(network, network.read(sources), courses).probabilities);
  const [, steps, count] = predicted.shape;
  const probabilities = await predicted.data<'float32'>().finally(() => predicted.dispose());
  return courses.map(({ actions }, row) =>
    actions.reduce(
      (sum, action, step) => sum + Math.log(probabilities[(row * steps + step) * count + action] + 1e-12),
      0,
    ),
  );
}
