import type { LabelledTopic } from '../../ingest/topics.js';
import { NewsfoldError } from '../../schema/errors.js';
import { type Network, predictor } from '../../schema/network.js';
import { type Random, seededRandom } from '../../schema/random.js';
import {
  ConceptFeatures,
  fillStemChances,
  PAIR_FEATURES,
  STEM_FEATURES,
} from '../../summarizing/ga/concept-features.js';
import type { ConceptWeights } from '../../summarizing/ga/concept-model.js';
import { REPORTS, STRIDE } from '../../summarizing/ga/concept-table.js';
import { type Prior, type PriorOf, packPriors } from '../../summarizing/ga/priors.js';
import { byPromise, shortlistLength, tableFor } from '../../summarizing/ga/shortlist.js';
import {
  type BatchExample,
  batchExamplesOf,
  keysOfReport,
  referenceShares,
  sharesOf,
  variationsOf,
} from './concept-examples.js';
import { type Example, trainNetwork } from './network.js';

/** A concept has a prior when this many topics hold it. */
const LEAST_TOPICS = 5;
/** Most concepts are in one report and no reference. This share of them stands for the rest. */
const RARE_SAMPLE = 0.15;
const COMMON_SAMPLE = 0.5;
const MOST_SENTENCES = 80;
const UNITS = 12;
const EPOCHS = 4;

type Priors = Map<number, Prior & { topics: number }>;

function addTo(priors: Priors, key: number, inReports: number, inReferences: number, topics: number): void {
  const sum = priors.get(key) ?? { inReports: 0, inReferences: 0, topics: 0 };
  priors.set(key, {
    inReports: sum.inReports + inReports,
    inReferences: sum.inReferences + inReferences,
    topics: sum.topics + topics,
  });
}

function priorsOf(batchExamples: readonly BatchExample[]): Priors {
  const priors: Priors = new Map();
  for (const batchExample of batchExamples) {
    const inReferences = referenceShares(batchExample);
    const scale = Math.min(1, Math.sqrt(100 / batchExample.request.words));
    for (const [key, share] of sharesOf(batchExample.request.reports.map(keysOfReport)))
      addTo(
        priors,
        key,
        share / batchExamples.length,
        (scale * (inReferences.get(key) ?? 0)) / batchExamples.length,
        0,
      );
  }
  return priors;
}

/** The priors as they would be without one topic, so that the networks learn how far to trust them on a new one. */
function leavingOut(own: Priors, all: Priors): PriorOf {
  return (key) => {
    const [sum, part] = [all.get(key), own.get(key)];
    if (!sum || sum.topics - (part ? 1 : 0) < LEAST_TOPICS) return undefined;
    return part
      ? { inReports: sum.inReports - part.inReports, inReferences: Math.max(0, sum.inReferences - part.inReferences) }
      : sum;
  };
}

interface PairExample extends Example {
  row: Float64Array;
  stemRows: Float64Array[];
}

interface Examples {
  stems: Example[];
  pairs: PairExample[];
}

/** Adds an example for a sample of the concepts of the example's shortlisted sentences. */
function addExamples({ stems, pairs }: Examples, batchExample: BatchExample, priorOf: PriorOf, random: Random): void {
  const table = tableFor(batchExample.request, false);
  const features = new ConceptFeatures(table, priorOf, Infinity);
  const stemRows = new Map<number, Float64Array>();
  const stemRow = (id: number): Float64Array => {
    const row = stemRows.get(id) ?? new Float64Array(STEM_FEATURES);
    if (!stemRows.has(id)) features.fillStem(row, id);
    stemRows.set(id, row);
    return row;
  };
  const targets = referenceShares(batchExample);
  const shortlist = byPromise(table).slice(0, Math.min(MOST_SENTENCES, 1.4 * shortlistLength(table)));
  for (const id of new Set(shortlist.flatMap((sentence) => table.conceptsOf(table.sentences[sentence].tokens)))) {
    const target = targets.get(table.keys[id]) ?? 0;
    const rate = target > 0 ? 1 : table.counts[id * STRIDE + REPORTS] > 1 ? COMMON_SAMPLE : RARE_SAMPLE;
    if (random() >= rate) continue;
    const weight = batchExample.weight / rate;
    if (table.tokens[id]) stems.push({ row: stemRow(id), target, weight });
    else {
      const row = new Float64Array(PAIR_FEATURES);
      features.fillPair(row, id);
      pairs.push({ row, target, weight, stemRows: [stemRow(table.parts[2 * id]), stemRow(table.parts[2 * id + 1])] });
    }
  }
}

/** Learns the chance that a person's summary holds a stem, and then a pair of stems. */
export function trainConcepts(topics: readonly LabelledTopic[], onProgress: (step: string) => void): ConceptWeights {
  const random = seededRandom(1);
  const all: Priors = new Map();
  const trainingSets = topics.map((topic) => {
    const batchExamples = batchExamplesOf(topic);
    const own = priorsOf(batchExamples);
    for (const [key, { inReports, inReferences }] of own) addTo(all, key, inReports, inReferences, 1);
    return { batchExamples, priorOf: leavingOut(own, all) };
  });
  const examples: Examples = { stems: [], pairs: [] };
  for (const { batchExamples, priorOf } of trainingSets)
    for (const batchExample of batchExamples.flatMap((given) => variationsOf(given, random)))
      addExamples(examples, batchExample, priorOf, random);
  const learn = (name: keyof Examples): Network => {
    if (examples[name].length === 0)
      throw new NewsfoldError('invalid-record', 'no topic has both sentences and references to learn from');
    onProgress(`learning ${name} from ${examples[name].length} examples`);
    return trainNetwork(examples[name], { units: UNITS, epochs: EPOCHS });
  };

  const stems = learn('stems');
  const stemChance = predictor(stems);
  for (const { row, stemRows } of examples.pairs)
    fillStemChances(row, stemChance(stemRows[0]), stemChance(stemRows[1]));
  const pairs = learn('pairs');
  return { stems, pairs, priors: packPriors([...all].filter(([, prior]) => prior.topics >= LEAST_TOPICS)) };
}
