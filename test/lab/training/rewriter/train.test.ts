import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as tf from '@tensorflow/tfjs-core';
import { beforeAll, expect, test } from 'vitest';
import { buildCorpus } from '../../../../src/lab/training/rewriter/corpus.js';
import { toPairExample } from '../../../../src/lab/training/rewriter/examples.js';
import { registerGradients } from '../../../../src/lab/training/rewriter/gradients.js';
import { sequenceLoss, targetsOf } from '../../../../src/lab/training/rewriter/losses.js';
import { startBackend } from '../../../../src/rewriting/backend.js';
import { designSchema } from '../../../../src/rewriting/network/design.js';
import { createNetwork } from '../../../../src/rewriting/network/network.js';
import { Parameters } from '../../../../src/rewriting/network/parameters.js';
import { loadTrainedModel } from '../../../../src/rewriting/trained-drafter.js';
import { seededRandom } from '../../../../src/schema/random.js';
import { rewritingSettings } from '../../../../src/schema/settings/rewriting.js';
import { temporaryFolder } from '../../../support/cli.js';
import { finish, inventedPairs, train } from './pairs.js';

beforeAll(() => startBackend('wasm'));

async function expectToLearn(flags: object) {
  const folder = temporaryFolder();
  await finish(train(folder, flags));
  const { drafter } = await loadTrainedModel(folder, rewritingSettings.parse({}));
  const unseen = inventedPairs(6, 3);
  for (const beam of [1, 3]) {
    const drafts = await drafter('tight', beam).draft(unseen.map(({ source }) => source));
    expect(drafts.map((texts) => texts?.[0])).toEqual(unseen.map(({ targets }) => targets[0]));
  }
}

test.each([
  ['attentive', 'neg'],
  ['pointer', 'w-neg-lg'],
  ['reinforced', 'none'],
  ['transformer', 'neg'],
])('the %s network with %s learns to cut, to rephrase and to keep an unseen name', async (architecture, strategy) => {
  await expectToLearn({ architecture, strategy, steps: architecture === 'attentive' ? 140 : 60 });
});

test.runIf(process.env.NEWSFOLD_TEST_HUB)('the pretrained network learns too', { timeout: 600_000 }, async () => {
  const flags = { architecture: 'pretrained', rate: 0.01, steps: 4, batch: 2, checkpointEvery: 2 };
  const [, early, , late] = await finish(train(temporaryFolder(), flags));
  expect(late.validationLoss).toBeLessThan(early.validationLoss as number);
});

test.each(['pointer', 'transformer'])(
  'every gradient of the %s network agrees with a finite difference',
  async (architecture) => {
    registerGradients();
    const design = designSchema.parse({ architecture, width: 8, layers: 1, rareCount: 0 });
    const { vocabulary, examples } = buildCorpus(
      inventedPairs(2).flatMap((pair) => toPairExample(pair) ?? []),
      [],
      design,
    );
    const parameters = new Parameters(new Map(), seededRandom(1));
    const network = await createNetwork(design, vocabulary, parameters);
    const rows = targetsOf(examples);
    const loss = () => sequenceLoss(network, network.read(examples.map(({ source }) => source)), rows);
    const { grads } = tf.variableGrads(loss, [...parameters.variables.values()]);
    for (const [name, variable] of parameters.variables) {
      const [gradient, start] = [grads[variable.name], tf.clone(variable)];
      const length = Math.hypot(...gradient.dataSync());
      const [ahead, behind] = [1, -1].map((way) => {
        variable.assign(tf.add(start, tf.mul(gradient, (way * 0.002) / length)));
        return tf.tidy(loss).arraySync();
      });
      variable.assign(start);
      expect(Math.abs((ahead - behind) / 0.004 - length), name).toBeLessThan(0.01 + 0.03 * length);
    }
  },
);

test('a resumed run ends with the weights of an unbroken one, and neither leaks a tensor', async () => {
  const [whole, broken] = [temporaryFolder(), temporaryFolder()];
  const flags = { steps: 9, checkpointEvery: 3 };
  const tensors = tf.memory().numTensors;
  await finish(train(whole, flags));
  for await (const { step } of train(broken, flags)) if (step === 5) break;
  await expect(finish(train(broken, { ...flags, seed: 2 }, true))).rejects.toThrow('other pairs or flags');
  expect((await finish(train(broken, flags, true))).map(({ step }) => step)).toEqual([4, 5, 6, 7, 8, 9]);
  expect(readFileSync(join(broken, 'rewriter.bin'))).toEqual(readFileSync(join(whole, 'rewriter.bin')));
  expect(tf.memory().numTensors).toBe(tensors);
});

// These back ends are optional, and are tested where they are installed.
test.for(['tensorflow', 'webgpu'] as const)(
  'the %s back end trains as wasm does',
  { timeout: 300_000 },
  async (name, { skip }) => {
    const losses = async () => (await finish(train(temporaryFolder(), { steps: 5 }))).map(({ loss }) => loss);
    await startBackend('wasm');
    const expected = await losses();
    await startBackend(name).catch((error) => skip(error.message));
    expect(await losses()).toEqual(expected.map((loss) => expect.closeTo(loss, 2)));
  },
);

test('pairs with a worse wording teach which edits to prefer', async () => {
  const pairsFor = (noun: string) => {
    const whole = (aside: string) => `The ${noun}, which ${aside}, has closed.`;
    return [
      { source: whole('is old'), targets: [`The ${noun} has closed.`], worse: [whole('is old')] },
      { source: whole('killed two'), targets: [whole('killed two')], worse: [`The ${noun} has closed.`] },
    ];
  };
  const folder = temporaryFolder();
  const pairs = 'mill mine pier port shop bank road farm'.split(' ').flatMap(pairsFor);
  await finish(train(folder, { architecture: 'transformer', steps: 30 }, false, pairs));
  const { drafter } = await loadTrainedModel(folder, rewritingSettings.parse({}));
  const choices = pairsFor('dam').map(({ source }) => ({ source, wordings: ['The dam has closed.'] }));
  const [[trivial], [weighty]] = await drafter('careful').weigh(choices);
  expect([trivial > 0, weighty > 0]).toEqual([true, false]);
});
