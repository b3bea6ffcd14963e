import { readFileSync } from 'node:fs';
import { type Network, predictor } from '../../schema/network.js';
import { packageFile } from '../../schema/package-files.js';

export const JUDGES_FILE = 'judges.json';

/** What `train selection` writes. */
export interface JudgeWeights {
  /** Whether an English sentence retells earlier ones. */
  retold: Network;
  /** The same from its words alone, for any language. */
  retoldUnread: Network;
  /** The same with an entailment model's verdicts. It teaches the other two. */
  retoldEntailed: Network;
}

export type Judges = Record<keyof JudgeWeights, (row: ArrayLike<number>) => number>;

let judges: Judges | undefined;

export function loadJudges(): Judges {
  if (judges) return judges;
  const weights: JudgeWeights = JSON.parse(readFileSync(packageFile(`models/selection/${JUDGES_FILE}`), 'utf8'));
  judges = Object.fromEntries(Object.entries(weights).map(([name, network]) => [name, predictor(network)])) as Judges;
  return judges;
}
