import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { modelFiles } from '../../src/rewriting/pretrained/hub.js';
import { type BenchContext, newsfold, type Row, type Suite, score, timeProcess } from '../harness.js';

// Trains ten small models alike, on 102,400 pairs each. NEWSFOLD_BACKEND=tensorflow is about three times as fast as wasm.

const LOWER_CASED_PAIRS = 90_000;
const BUDGET = '--steps 3200 --batch 32 --width 64 --layers 1 --rate 0.003 --rare-count 10 --vector-epochs 1'.split(
  ' ',
);
const TRAINING_FILES = ['google-train-cased.jsonl', 'headlines.jsonl.gz'];
const TESTS = [
  ['google-test', 'tight'],
  ['gigaword-test', 'headline'],
  ['duc2004-test', 'headline'],
];

const RUNS = ['pretrained', 'reinforced', 'pointer', 'transformer', 'attentive'].flatMap((architecture) =>
  ['none', 'neg-lg'].map((strategy) => [architecture, strategy]),
);

const lowerCased = ({ scratch }: BenchContext): string => join(scratch, 'lower-cased.jsonl');

/** BERT-Tiny is of the others' size. Its own repository lacks the `tokenizer.json` of the vocabulary that it shares with BERT. */
const ENCODER_FILES = [
  ['google/bert_uncased_L-2_H-128_A-2', 'config.json'],
  ['google/bert_uncased_L-2_H-128_A-2', 'model.safetensors'],
  ['google-bert/bert-base-uncased', 'tokenizer.json'],
];

const encoderFolder = ({ scratch }: BenchContext): string => join(scratch, 'bert-tiny');

async function trainAndTest(context: BenchContext, [architecture, strategy]: string[]): Promise<Row[]> {
  const pairs = (file: string): string => join(context.data, 'pairs', file);
  const folder = join(context.scratch, `${architecture}-${strategy}`);
  const design = ['--architecture', architecture, '--strategy', strategy, '--encoder', encoderFolder(context)];
  await timeProcess(
    newsfold(
      'train',
      'rewriter',
      lowerCased(context),
      ...TRAINING_FILES.map(pairs),
      '--out',
      folder,
      ...design,
      ...BUDGET,
    ),
  );
  const rows: Row[] = [];
  for (const [test, style] of TESTS) {
    const decoding = ['--rewrite', folder, '--rewrite-style', style, '--rewrite-beam', '1', '--unchecked'];
    const scores = await score(
      { ...context, scratch: folder },
      newsfold('eval', 'rewrites', pairs(`${test}.jsonl`), ...decoding),
    );
    rows.push({
      measure: `${architecture}, ${strategy}, ${test}: ROUGE-1 / -2 / -L F, new tokens %`,
      newsfold: ['rouge1', 'rouge2', 'rougeL', 'newTokens'].map((name) => (100 * scores[name]).toFixed(1)).join(' / '),
    });
  }
  return rows;
}

export const measure: Suite = async (context) => {
  const all = gunzipSync(readFileSync(join(context.data, 'pairs', 'google-train-lower.jsonl.gz'))).toString();
  writeFileSync(lowerCased(context), all.split('\n', LOWER_CASED_PAIRS).join('\n'));
  mkdirSync(encoderFolder(context));
  for (const [model, file] of ENCODER_FILES)
    copyFileSync((await modelFiles(model)(file)) as string, join(encoderFolder(context), file));
  const rows: Row[][] = [];
  const waiting = RUNS.entries();
  const work = async (): Promise<void> => {
    for (const [index, run] of waiting) rows[index] = await trainAndTest(context, run);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return rows.flat();
};
