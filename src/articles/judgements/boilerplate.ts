import { readSentence } from '../../english/reading/read.js';
import { statementsOf } from '../../english/reading/statement.js';
import { baseLanguage, contentTerms } from '../../text/terms.js';
import { DAY, type Judged } from './claims.js';

/** How sure the judge must be. A notice goes on to the end of its paragraph, and news is spared unless it is certain. */
const LEAST_CHANCE = { alone: 0.35, afterBoilerplate: 0.1, ofEvent: 0.6, ofNews: 0.97 };
const LEAST_TITLE_TERMS = 2;

/** "Read more at home, a commission urged on Monday" says what happened, and when. A caption would give the year too. */
const tellsWhatHappened = (sentence: string, language: string): boolean =>
  baseLanguage(language) === 'en' &&
  DAY.test(sentence) &&
  !/\b(?:19|20)\d\d\b|[:|]/.test(sentence) &&
  readSentence(sentence).clauses.some(({ verb, isTensed }) => isTensed && verb.form === 'past');

/** "Ann Lee has quit Tessel" has as many names as a caption or a biography, but those are in the present tense. */
const tellsEvent = (sentence: string, language: string): boolean =>
  baseLanguage(language) === 'en' &&
  /^[^:|()]+\.$/.test(sentence) &&
  statementsOf(readSentence(sentence)).some(
    ({ verb, helpers, subjects: [subject], objects }) =>
      subject !== undefined &&
      subject.head.kind !== 'pronoun' &&
      (helpers.some(({ key }) => key === 'have') || (verb.form === 'past' && objects.length > 0)),
  );

function isOnTitle(sentence: string, title: string, language: string): boolean {
  const terms = new Set(contentTerms(sentence, language));
  return new Set(contentTerms(title, language).filter((term) => terms.has(term))).size >= LEAST_TITLE_TERMS;
}

/** Where a sentence stands: under this title as the lead, or in a paragraph after boilerplate. */
export interface Place {
  title?: string;
  followsBoilerplate?: boolean;
}

export function isBoilerplate(
  { text, wording }: Judged,
  language: string,
  { title, followsBoilerplate }: Place,
): boolean {
  if (wording.boilerplate < (followsBoilerplate ? LEAST_CHANCE.afterBoilerplate : LEAST_CHANCE.alone)) return false;
  if (wording.boilerplate >= LEAST_CHANCE.ofNews) return true;
  if (!followsBoilerplate && wording.boilerplate < LEAST_CHANCE.ofEvent && tellsEvent(text, language)) return false;
  return !tellsWhatHappened(text, language) && !(title && isOnTitle(text, title, language));
}
