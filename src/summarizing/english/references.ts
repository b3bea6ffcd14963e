import { bareDefinites, pointerChance } from '../../articles/judgements/pointers.js';
import { withForms } from '../../english/lexicon/claim-words.js';
import { bareNamesOf } from '../../english/reading/people.js';
import { readSentence } from '../../english/reading/read.js';
import { attributionsOf } from '../../english/reading/statement.js';
import type { Phrase, Reading } from '../../english/reading/structure.js';
import { type Token, toToken } from '../../text/terms.js';
import { type Candidate, isEnglish } from '../selection/candidates.js';
import { openingTokensOf } from '../selection/report-tokens.js';

/** A word that a sentence uses as if the reader had met it. */
export interface Reference {
  token: Token;
  /** A `name` needs its own earlier mention. For a `noun`, the sentence before will do; for an `event`, the story. */
  kind: 'name' | 'noun' | 'event';
}

/** These sum up a story, so they need no earlier mention. */
const EVENTS = withForms(
  'accident attack blast blaze case cause collision crash crisis death disaster explosion incident investigation killing shooting situation tragedy victims',
);

const LEAST_POINTING = 0.6;

export const isNamePart = (token: Token | undefined): boolean =>
  token?.isCapitalized === true && !token.isStop && !token.lower.endsWith('day');

/** Whether a sentence before the candidate used a word as the end of a longer name. */
function endedName({ passage, position }: Candidate, { hash }: Token): boolean {
  return openingTokensOf(passage.report, position)
    .sentences.slice(0, Math.max(0, position))
    .some((tokens) =>
      tokens.some((token, i) => token.hash === hash && token.isCapitalized && isNamePart(tokens[i - 1])),
    );
}

function isBareSurname(candidate: Candidate, reading: Reading, phrase: Phrase): boolean {
  const { head, words } = phrase;
  if (reading.words.findIndex(({ key }) => key === head.key) < head.index) return false;
  const isQuoted =
    reading.words.some(({ quotation, index }) => quotation > 0 && index < head.index) &&
    attributionsOf(reading).some(({ subjects }) => subjects.includes(phrase));
  return words.length > 1 || isQuoted || endedName(candidate, toToken(head.text, 'en'));
}

/** What an English sentence takes as known: "the guarantee", or a surname without the rest of its name. */
export function referencesOf(candidate: Candidate): Reference[] {
  const { text, position, passage } = candidate;
  if (!isEnglish(passage)) return [];
  const reading = readSentence(text);
  // A lead introduces what it names, but the subject of a teaser may come from its title.
  const isExamined = ({ words }: Phrase): boolean =>
    position > 0 || (words[0].index === 0 && passage.report.sentences.length <= 2);
  const references = (kind: Reference['kind'], phrases: Phrase[]): Reference[] =>
    phrases.map(({ head }) => ({
      token: toToken(head.text, 'en'),
      kind: kind === 'noun' && EVENTS.has(head.lower) ? 'event' : kind,
    }));
  return [
    ...references(
      'noun',
      bareDefinites(reading).filter((phrase) => isExamined(phrase) && pointerChance(reading, phrase) >= LEAST_POINTING),
    ),
    ...references(
      'name',
      bareNamesOf(reading).filter(
        (phrase) => (isExamined(phrase) || phrase.words.length > 1) && isBareSurname(candidate, reading, phrase),
      ),
    ),
  ];
}
