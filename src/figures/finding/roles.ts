import { FALLS, REACHES, RISES } from '../../english/lexicon/measures.js';
import { isReport, UNITS } from '../../english/lexicon/word-classes.js';
import { namesOf } from '../../english/reading/names.js';
import { attributionsOf } from '../../english/reading/statement.js';
import { type Clause, chainOf, type Word } from '../../english/reading/structure.js';
import type { Candidate } from './candidates.js';

/**
 * What a word is to a number. In "Norda has recalled 900 gas heaters in Varrow, a lawyer said as shares fell", they are
 * `subject`, `verb`, `kind`, `counted`, `place`, `speaker` and `rest`. An `adjunct` follows any other preposition.
 */
export type Role = 'counted' | 'kind' | 'subject' | 'verb' | 'object' | 'place' | 'adjunct' | 'speaker' | 'rest';

/** "Killing 12" takes its subject from the statement that it follows. */
export const eventOf = (clause?: Clause): Clause | undefined =>
  clause?.link === 'adverbial' && !clause.isTensed ? (clause.parent ?? clause) : clause;

/** The role of each name, noun, adjective and verb of a number's sentence. */
export function rolesOf({ quantity: { clause, counted, word: number }, reading }: Candidate): [Word, Role][] {
  const speech = attributionsOf(reading).filter((each) => each !== clause);
  const officials = namesOf(reading).flatMap(({ title, words }) => (title.length > 0 ? [...title, ...words] : []));
  const event = eventOf(clause);
  const subjects = [clause?.subjects[0], event?.subjects[0]];
  const isSource =
    clause !== undefined &&
    !clause.isPassive &&
    (isReport(clause.verb) || /^(?:put|estimate|count|list)$/.test(clause.verb.key));
  function roleOf(word: Word): Role {
    const { phrase } = word;
    if (counted.includes(word)) return word === counted.at(-1) ? 'counted' : 'kind';
    if (word === clause?.verb) return 'verb';
    if (speech.some((each) => each === word.clause) || officials.includes(word)) return 'speaker';
    const isSubject = phrase !== undefined && subjects.includes(phrase);
    // Whoever "puts the damage at $2m" is only its source.
    if (isSource && phrase && chainOf(phrase).some((link) => subjects.includes(link)) && word.kind !== 'name')
      return 'speaker';
    const isNear = word.clause === clause || word.clause === event || Math.abs(word.index - number.index) <= 3;
    if (!isSubject && !isNear && !(phrase && chainOf(phrase).some((link) => subjects.includes(link)))) return 'rest';
    if (!phrase) return 'adjunct';
    const tie = phrase.preposition?.key;
    if (isSubject || (tie && /^(?:of|'s)$/.test(tie) && subjects.includes(phrase.parent))) return 'subject';
    return tie ? (/^(?:in|at|across|near|off|on)$/.test(tie) ? 'place' : 'adjunct') : 'object';
  }
  return reading.words
    .filter(({ kind, key }) => /^(?:name|noun|adjective|verb)$/.test(kind) && !/^(?:percent|\p{Sc})$/u.test(key))
    .map((word) => [word, roleOf(word)]);
}

/** The words that say what a sum or a share is of: "debts" in "has debts of $2m", and in "debts rose to $2m". */
export function topicOf({ quantity: { clause, before, counted } }: Candidate): Word[] {
  const contentOf = (words: readonly Word[] = []): Word[] =>
    words.filter(({ kind, lower }) => /^(?:noun|name|adjective)$/.test(kind) && !UNITS.has(lower));
  const verb = clause?.verb.lower ?? '';
  const isLevel =
    REACHES.has(verb) ||
    ((RISES.has(verb) || FALLS.has(verb)) && before[0]?.kind === 'preposition') ||
    before[0]?.key === 'at';
  const named = before[0]?.key === 'of' ? before[1]?.phrase : undefined;
  const own = contentOf(counted);
  return own.length > 0 ? own : contentOf((named ?? (isLevel ? clause?.subjects[0] : undefined))?.words);
}
