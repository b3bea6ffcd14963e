// The learned judges of figures. models/figures/README.md says what they learned from.
import { type Classifier, feature, shippedClassifier } from '../../articles/judgements/classifier.js';
import type { Candidate } from '../finding/candidates.js';
import type { Sighting, TrackedFigure } from '../tracking/figure.js';
import { correctionClues, placementClues, statementClues } from './mention-clues.js';
import { pairClues } from './pair-clues.js';

export const JUDGES = ['stated', 'own-news', 'correction', 'same-quantity'] as const;

const [stated, ownNews, correction, sameQuantity] = JUDGES.map((name) => shippedClassifier(name, 'figures'));

/** A doubtful statement is kept, for the other judges have still to pass it. A correction matters only where a toll falls. */
const LEAST_CHANCE = { stated: 0.45, ownNews: 0.68, correction: 0.25 };

const ask = (judge: Classifier, clues: readonly string[]): number => judge(clues.map(feature))[0];

function chanceOfStated(candidate: Candidate): number {
  candidate.statedChance ??= ask(stated, statementClues(candidate));
  return candidate.statedChance;
}

/** It is a whole and present fact: no forecast, rate or part, and not of long ago. */
export const isStated = (candidate: Candidate): boolean => chanceOfStated(candidate) >= LEAST_CHANCE.stated;

/** It is surely stated, and of the event that its article reports. */
export const isOwnNews = (candidate: Candidate, sighting: Sighting): boolean =>
  chanceOfStated(candidate) * ask(ownNews, placementClues(candidate, sighting)) >= LEAST_CHANCE.ownNews;

/** Its sentence or title says that an earlier figure was wrong. */
export const isCorrection = (candidate: Candidate, title: string): boolean =>
  ask(correction, correctionClues(candidate, title)) >= LEAST_CHANCE.correction;

export function chanceOfSameQuantity(figure: TrackedFigure, sighting: Sighting): number {
  const clues = pairClues(figure, sighting);
  return clues ? ask(sameQuantity, clues) : 0;
}
