import { baseLanguage } from '../../text/terms.js';
import { isStated } from '../judges/judges.js';
import { type Candidate, candidatesIn } from './candidates.js';
import type { Mention } from './mention.js';
import { findTolls } from './other-languages.js';

/** The numbers that an English sentence gives as whole and present facts. */
export const statedIn = (sentence: string): Candidate[] => candidatesIn(sentence).filter(isStated);

/** The figures that a sentence gives as present fact. */
export const findFigures = (sentence: string, language = 'en'): Mention[] =>
  baseLanguage(language) === 'en'
    ? statedIn(sentence).map(({ mention }) => mention)
    : findTolls(sentence, baseLanguage(language));
