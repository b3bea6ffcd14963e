import { HEDGES, NOUN_QUALIFIERS, withForms } from '../../../english/lexicon/claim-words.js';
import { BODIES, ENTERPRISES, isReport } from '../../../english/lexicon/word-classes.js';
import { listedTags } from '../../../english/lexicon/word-tags.js';
import { namesOf } from '../../../english/reading/names.js';
import { introductionsOf } from '../../../english/reading/people.js';
import { isPerson } from '../../../english/reading/references.js';
import { isAsserted, stanceOf } from '../../../english/reading/stance.js';
import { spanOf } from '../../../english/reading/statement.js';
import {
  type Clause,
  hasComplement,
  isCounted,
  isPlural,
  leaderOf,
  type Phrase,
  type Reading,
  type Word,
} from '../../../english/reading/structure.js';

/** A sentence on both sides of a seam. */
export interface Parts {
  quote: string;
  /** The first part, read as a sentence of its own. */
  head: Reading;
  headText: string;
  /** The words after the seam's mark. */
  tail: Word[];
}

/** How the second sentence begins, in place of the quote as far as `end`. */
export interface Opener {
  text: string;
  end: number;
}

const LONGEST_SUBJECT_WORDS = 3;
/** What is said in something that was received is the sender's. */
const TAKINGS = withForms('get got receive obtain hear heard face draw drew');

/** Whether it passes on what someone said, which may cover what follows too. */
export const speaks = (reading: Reading): boolean =>
  reading.words.some(({ key }) => key === 'according to') ||
  reading.clauses.some(
    (clause) =>
      clause.verb.quotation === 0 &&
      isReport(clause.verb) &&
      (hasComplement(reading, clause) || clause.objects.length === 0 || /^(?:say|tell)$/.test(clause.verb.key)),
  );

/** Whether a sentence may end so, as it may not with "that", "and finally" or "over, among other things". */
export function endsWhole({ words }: Reading): boolean {
  const last = words[words.length - 1];
  const isOpen =
    /^(?:subordinator|conjunction|preposition|determiner|relative)$/.test(last.kind) ||
    (words.at(-2)?.key === 'the' && (last.kind === 'adjective' || last.lower.endsWith('ing')));
  const isAside = words
    .slice(-5)
    .some(({ key, index }) => key === ',' && /^(?:conjunction|preposition|subordinator)$/.test(words[index - 1]?.kind));
  return last.quotation > 0 || !(isOpen || isAside);
}

export const clausesAfter = ({ clauses }: Reading, { verb: { index } }: Clause): Clause[] =>
  clauses.filter(({ verb }) => verb.index > index && verb.quotation === 0);

/** After a comma in the predicate, the seam may be the last comma of a list. */
export const mayList = ({ words }: Reading, { verb }: Clause): boolean =>
  words.some(
    ({ key, index, quotation }) =>
      key === ',' && quotation === 0 && index > verb.index && !words[index - 1].phrase?.isTime,
  );

export const mayAct = (phrase: Phrase): boolean =>
  isPerson(phrase) || /^(?:name|pronoun)$/.test(phrase.head.kind) || BODIES.has(phrase.head.lower);

/** The first main clause, if any others share its subject. */
export function mainClauseOf({ clauses }: Reading): Clause | undefined {
  const [main, ...others] = clauses.filter(
    ({ link, isTensed, verb }) => link === 'main' && isTensed && !verb.quotation,
  );
  const isOneSubject = main?.subjects.length === 1 && others.every(({ subjects }) => subjects[0] === main.subjects[0]);
  return isOneSubject ? main : undefined;
}

/** The main clause, if it tells of something that was done. */
export function deedOf(head: Reading): Clause | undefined {
  const main = mainClauseOf(head);
  const stance = main && stanceOf(head, main);
  return stance?.tense === 'past' && isAsserted(stance) && main?.verb.key !== 'be' ? main : undefined;
}

/** The reading may take a dateline or "Hours later" for the subject. One that stands by its verb is sure. */
function standsByVerb(head: Reading, { subjects: [subject], verb, helpers }: Clause): boolean {
  const before = head.words[subject.words[0].index - 1];
  const after = head.words.slice(subject.head.index + 1, verb.index);
  if (subject.isTime || before?.kind === 'name') return false;
  if (subject.head.index > verb.index) return before === verb;
  const isDescribed = subject.head.kind === 'name' && subject.words.length > 1 && /^[,(]$/.test(after[0]?.key);
  const between = isDescribed ? after.slice(after.findLastIndex(({ key }) => /^[,)]$/.test(key)) + 1) : after;
  return between.every((word) => helpers.includes(word) || word.phrase?.isTime || word.key === 'on');
}

/** A person's last name. Where no title shows a person, a first name that is no English word must do. */
export function surnameOf(reading: Reading, phrase: Phrase): string | undefined {
  const { head } = phrase;
  const name = namesOf(reading).find(({ words }) => words.at(-1) === head);
  if (!name || head.isHyphenated || isBody(phrase) || /^(?:Jr|Sr|[IVX]+)\.?$/.test(head.text)) return undefined;
  const [first, second, third] = name.words;
  // In "Kim Jong Un", the surname comes first, and a pope has none.
  if (
    (third && second.text.replace('.', '').length > 1) ||
    /^(?:pope|king|queen|prince)$/.test(name.title.at(-1)?.lower ?? '')
  )
    return undefined;
  const isDescribed = introductionsOf(reading).some((person) => person.phrase === phrase && person.role);
  const isLikely =
    phrase.words[0] === first &&
    !!second &&
    !listedTags(first.lower) &&
    /\p{Ll}/u.test(first.text) &&
    !phrase.joiner &&
    !isPlural({ ...head, kind: 'noun' });
  return name.title.length > 0 || isDescribed || isLikely ? head.text : undefined;
}

const isBody = ({ head }: Phrase): boolean => BODIES.has(head.lower) || ENTERPRISES.has(head.lower);

/** How a second sentence names a phrase again: "Roe", "China", "The judge". */
export function namedAgain({ head, headText }: Parts, phrase: Phrase): string | undefined {
  const { words } = phrase;
  const isListed =
    phrase.peer || head.phrases.some((other) => other.joiner?.key === 'and' && leaderOf(other) === phrase);
  if (isListed || isCounted(phrase) || phrase.head.isHyphenated || phrase.head.quotation > 0) return undefined;
  const surname = surnameOf(head, phrase);
  if (surname) return surname;
  // A former mayor is not "the mayor".
  const isQualified = words.some(({ lower }) => NOUN_QUALIFIERS.has(lower) || HEDGES.has(lower) || lower === 'general');
  const isThing = phrase.head.kind === 'noun' || (words.length > LONGEST_SUBJECT_WORDS && isBody(phrase));
  if (isThing && (/^(?:a|the)$/.test(words[0].key) || (isPlural(phrase.head) && words.length > 1)))
    return isQualified || /^(?:determiner|bound)$/.test(words[0].kind) !== /^(?:a|the)$/.test(words[0].key)
      ? undefined
      : `The ${phrase.head.lower}`;
  const isPart = /^(?:possessive|conjunction)$/.test(head.words[words[0].index - 1]?.kind ?? '');
  const { start, end } = spanOf(words);
  return !isPart && words.length <= LONGEST_SUBJECT_WORDS ? headText.slice(start, end) : undefined;
}

/** The same for a clause's subject. */
export function subjectAgain(parts: Parts, clause: Clause): string | undefined {
  const [subject] = clause.subjects;
  return standsByVerb(parts.head, clause) && !subject.preposition ? namedAgain(parts, subject) : undefined;
}

/** In "Police said Roe fled, saying…", it is Roe who said so. */
export function hasRival(head: Reading, deed: Clause): boolean {
  const [subject] = deed.subjects;
  const isRival = ({ isTensed, subjects, link, helpers }: Clause): boolean =>
    isTensed &&
    subjects[0] !== subject &&
    (subjects.length === 0 || subjects.some((one) => mayAct(one) || isPlural(one.head))) &&
    link !== 'relative' &&
    !helpers.some(({ kind }) => kind === 'modal');
  const isOfAnother = ({ key, index }: Word): boolean =>
    index > deed.verb.index && key === 'by' && head.words[index - 1].form !== undefined;
  const isAboutSomeone = head.words.some(({ key, index }) => key === 'who' && index > deed.verb.index);
  return (
    isAboutSomeone ||
    TAKINGS.has(deed.verb.lower) ||
    head.words.some(isOfAnother) ||
    clausesAfter(head, deed).some(isRival)
  );
}
