// What the teacher said of each pair, kept so that training needs no model.
import { z } from 'zod';
import type { Entailment, Verdict } from '../../../rewriting/entailment.js';
import { hash32 } from '../../../schema/hash.js';
import { pairsToJudge } from '../../../summarizing/selection/review.js';
import { exampleLines } from '../labelled.js';
import type { RetellingExample } from './examples.js';

export const VERDICTS_FILE = 'verdicts.jsonl';

/** By the hash of the pair. */
export type Verdicts = Map<number, Verdict>;

const lineSchema = z.tuple([z.int(), z.number(), z.number()]);

export const keyOfPair = (pair: readonly string[]): number => hash32(pair.join('\n'));

export const readVerdicts = (): Verdicts =>
  new Map(
    exampleLines('updates', VERDICTS_FILE).map((line) => {
      const [key, entails, contradicts] = lineSchema.parse(JSON.parse(line));
      return [key, { entails, contradicts }];
    }),
  );

/** Asks the model about the pairs that have no verdict yet, and gives the file's new content. */
export async function addVerdicts(
  verdicts: Verdicts,
  examples: readonly RetellingExample[],
  entailment: Entailment,
): Promise<string> {
  for (const pair of examples.flatMap(({ earlier, later }) => pairsToJudge(earlier, later)))
    if (!verdicts.has(keyOfPair(pair))) verdicts.set(keyOfPair(pair), await entailment(...pair));
  const short = (chance: number): number => Number(chance.toPrecision(2));
  return [...verdicts]
    .map(([key, one]) => `${JSON.stringify([key, short(one.entails), short(one.contradicts)])}\n`)
    .join('');
}
