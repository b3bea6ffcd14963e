// Whether an article that has no label is a column.

import { EVALUATIONS } from '../../english/lexicon/evaluations.js';
import { pair } from '../../schema/hash.js';
import { hasQuotationMark } from '../../text/quotations.js';
import { sharedTokens } from '../../text/terms.js';
import { type Features, feature, shippedClassifier } from './classifier.js';

const [BIAS, TITLE, QUOTED, OPENS, ENDS, NUMBER, EVALUATION] = 'bias title quoted opens ends number evaluation'
  .split(' ')
  .map(feature);
const EVALUATING = new Set([...EVALUATIONS].map(feature));
/** Clustering reads about as many, so their words are already at hand. */
export const COLUMN_SENTENCES = 16;

/** The words of its opening. Names, and all but the small words of its title, would teach the subjects of past columns. */
export function columnFeatures(title: string, sentences: readonly string[]): Features {
  const features = [BIAS];
  for (const { isStop, formHash } of sharedTokens(title, 'en')) if (isStop) features.push(pair(TITLE, formHash));
  for (const sentence of sentences.slice(0, COLUMN_SENTENCES)) addSentence(sentence, features);
  return features;
}

function addSentence(sentence: string, features: Features): void {
  const tokens = sharedTokens(sentence, 'en');
  const isQuoting = hasQuotationMark(sentence);
  features.push(pair(ENDS, sentence.charCodeAt(sentence.length - 1)));
  for (let i = 0; i < tokens.length; i++) {
    const { isNumber, isStop, isCapitalized, lower, formHash } = tokens[i];
    if (i === 0 && isStop) features.push(pair(OPENS, formHash));
    if (isCapitalized && !isStop && !lower.endsWith('day')) continue;
    // "I" and "should" mean little in a quotation.
    features.push(isNumber ? NUMBER : isQuoting && isStop ? pair(QUOTED, formHash) : formHash);
    if (!isQuoting && EVALUATING.has(formHash)) features.push(EVALUATION);
  }
}

const classify = shippedClassifier('columns');

export const columnChance = (title: string, sentences: readonly string[]): number =>
  classify(columnFeatures(title, sentences))[0];
