import type { Model } from '../../../rewriting/network/model-files.js';
import { createNetwork, type Network } from '../../../rewriting/network/network.js';
import { Parameters } from '../../../rewriting/network/parameters.js';
import tf from '../../../rewriting/tensorflow.cjs';
import { seededRandom } from '../../../schema/random.js';
import type { Example } from './corpus.js';
import { registerGradients } from './gradients.js';
import { createLabelLoss, preferenceLoss, sequenceLoss, targetsOf } from './losses.js';
import { createDropout, hideWords } from './noise.js';
import type { Schedule } from './schedule.js';
import { sampleWithAdvantage } from './self-critical.js';

/** The part of a step's batch that one thread works on. */
export interface Share {
  examples: Example[];
  step: number;
  thread: number;
}

/** Summed over the examples. The gradient is one vector, laid out as `Parameters.flatten` lays it out. */
export type Slope = { loss: tf.Scalar; gradient: tf.Tensor };

export interface Learner {
  network: Network;
  parameters: Parameters;
  slopeOf(share: Share): Promise<Slope>;
  dispose(): void;
}

/** The reinforced network learns by likelihood first, and in this last share of its steps mostly by reward. */
const REINFORCED_SHARE = 0.2;
const LIKELIHOOD_WEIGHT_WHEN_REINFORCED = 0.1;

/** Weights that the model lacks start at random. */
export async function createLearner({ design, vocabulary, weights }: Model, schedule: Schedule): Promise<Learner> {
  registerGradients();
  const parameters = new Parameters(weights, seededRandom(schedule.seed));
  const network = await createNetwork(design, vocabulary, parameters);
  const labelLoss = createLabelLoss(parameters, design.width);
  const dropouts = createDropout(schedule.dropout);

  async function slopeOf({ examples, step, thread }: Share): Promise<Slope> {
    const random = seededRandom(schedule.seed * 1_000_003 + step + thread * schedule.steps);
    const isReinforced = design.architecture === 'reinforced' && step > (1 - REINFORCED_SHARE) * schedule.steps;
    const samples = isReinforced ? await sampleWithAdvantage(network, examples, random) : undefined;
    const lossOfShare = (): tf.Scalar => {
      const dropout = dropouts.using(random);
      const sources = examples.map(({ source }) => hideWords(source, random));
      const reading = network.read(sources, dropout);
      const taught = [
        sequenceLoss(network, reading, targetsOf(examples), dropout),
        preferenceLoss(network, reading, examples, dropout),
        labelLoss(reading, examples),
      ].reduce((sum, loss) => tf.add(sum, loss));
      return samples
        ? tf.add(tf.mul(taught, LIKELIHOOD_WEIGHT_WHEN_REINFORCED), sequenceLoss(network, reading, samples))
        : taught;
    };
    return tf.tidy(() => {
      const { value, grads } = tf.variableGrads(lossOfShare, [...parameters.variables.values()]);
      return {
        loss: value,
        gradient: parameters.flatten((variable) => grads[variable.name] ?? tf.zerosLike(variable)),
      };
    });
  }

  return {
    network,
    parameters,
    slopeOf,
    dispose() {
      dropouts.dispose();
      parameters.dispose();
    },
  };
}
