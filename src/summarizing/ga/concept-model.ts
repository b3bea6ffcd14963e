import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, NewsfoldError } from '../../schema/errors.js';
import { type Network, predictor } from '../../schema/network.js';
import { packageFile } from '../../schema/package-files.js';
import { ConceptFeatures, fillStemChances, PAIR_FEATURES, STEM_FEATURES } from './concept-features.js';
import { type ConceptTable, EARLY, STRIDE } from './concept-table.js';
import { type PriorOf, unpackPriors } from './priors.js';

export const CONCEPT_MODEL_FILE = 'concepts.json';

/** What `train concepts` writes. */
export interface ConceptWeights {
  stems: Network;
  pairs: Network;
  /** From `packPriors`. */
  priors: string;
}

export interface ConceptModel {
  stem: (row: Float64Array) => number;
  pair: (row: Float64Array) => number;
  priorOf: PriorOf;
}

function toConceptModel({ stems, pairs, priors }: ConceptWeights): ConceptModel {
  if (stems?.inputs !== STEM_FEATURES || pairs?.inputs !== PAIR_FEATURES || typeof priors !== 'string')
    throw new Error('it is no concept model of this release');
  return { stem: predictor(stems), pair: predictor(pairs), priorOf: unpackPriors(priors) };
}

const loaded = new Map<string | undefined, ConceptModel>();

/** The model in a folder, or the shipped one. */
export function loadConceptModel(folder: string | undefined): ConceptModel {
  const known = loaded.get(folder);
  if (known) return known;
  const path = join(folder ?? packageFile('models/concepts'), CONCEPT_MODEL_FILE);
  try {
    const model = toConceptModel(JSON.parse(readFileSync(path, 'utf8')));
    loaded.set(folder, model);
    return model;
  } catch (cause) {
    throw new NewsfoldError('invalid-model', `cannot load ${path}: ${messageOf(cause)}`, { cause });
  }
}

/** The longer references that it learned from answer questions, which a longer news summary does not. */
const LONGEST_WORDS = 100;
const LEAST_CHANCE = 1e-6;
const row = new Float64Array(Math.max(STEM_FEATURES, PAIR_FEATURES));

/** Gives the chance that a person's summary holds a concept. Each is worked out when first asked for.
 * In a plain table, how early it comes stands for that. */
export function conceptChances(table: ConceptTable, { stem, pair, priorOf }: ConceptModel): (id: number) => number {
  if (table.isPlain) return (id) => Math.sqrt(table.counts[id * STRIDE + EARLY]);
  const features = new ConceptFeatures(table, priorOf, LONGEST_WORDS);
  const chances = new Float64Array(table.size);
  const predict = (id: number): number => {
    if (table.tokens[id]) {
      features.fillStem(row, id);
      return stem(row);
    }
    fillStemChances(row, chanceOf(table.parts[2 * id]), chanceOf(table.parts[2 * id + 1]));
    features.fillPair(row, id);
    return pair(row);
  };
  const chanceOf = (id: number): number => {
    chances[id] ||= Math.max(LEAST_CHANCE, predict(id));
    return chances[id];
  };
  return chanceOf;
}
