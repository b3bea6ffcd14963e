import { readFileSync } from 'node:fs';
import { type Network, predictor } from '../../schema/network.js';
import { packageFile } from '../../schema/package-files.js';

export const JUDGES_FILE = 'judges.json';

/** These compare a sentence with a few earlier ones, and know nothing else. */
export interface RetellingWeights {
  /** Whether an English sentence retells them. */
  retold: Network;
  /** The same from its words alone, for any language. */
  retoldUnread: Network;
  /** The same with an entailment model's verdicts. It teaches the other two. */
  retoldEntailed: Network;
}

/** These judge a sentence of an update, and know its article and edition too. */
export interface NewsWeights {
  /** Whether it is news that is worth an update. */
  opens: Network;
  /** Whether it is that, or a detail that is worth adding. */
  belongs: Network;
  /** Whether the reader has yet to be told it. */
  untold: Network;
}

/** What `train updates` writes. */
export type JudgeWeights = RetellingWeights & NewsWeights;

type Predictors<Weights> = Record<keyof Weights, (row: ArrayLike<number>) => number>;
export type RetellingJudges = Predictors<RetellingWeights>;
export type Judges = Predictors<JudgeWeights>;

export const predictorsOf = <Name extends string>(weights: Record<Name, Network>): Predictors<typeof weights> =>
  Object.fromEntries(Object.entries<Network>(weights).map(([name, one]) => [name, predictor(one)])) as Predictors<
    typeof weights
  >;

let judges: Judges | undefined;

export function loadJudges(): Judges {
  judges ??= predictorsOf<keyof JudgeWeights>(
    JSON.parse(readFileSync(packageFile(`models/updates/${JUDGES_FILE}`), 'utf8')),
  );
  return judges;
}
