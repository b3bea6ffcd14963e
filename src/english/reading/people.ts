import { NOUN_QUALIFIERS } from '../lexicon/claim-words.js';
import { entryOf } from '../lexicon/entries.js';
import { BODIES, ENTERPRISES, isReport } from '../lexicon/word-classes.js';
import { type Name, namesOf } from './names.js';
import { isPerson } from './references.js';
import { attributionsOf, type Span, spanOf, statementsOf, wordsUnder } from './statement.js';
import { isPlural, type Phrase, type Reading, type Word } from './structure.js';

/** Where a sentence gives a person's whole name. */
export interface Introduction {
  key: string;
  /** "Robert Gates". */
  name: Word[];
  /** "Defense Secretary Robert Gates", where the title can stand without the words before it. */
  titled: Span;
  /** "the mayor of Tessel", where that follows between commas. */
  role?: Span;
  phrase: Phrase;
}

const HONORIFIC = /^(?:mr|mrs|ms|miss)$/;
const FIRM_ENDING = /^(?:inc|corp|corporation|co|ltd|plc|group|holdings|airlines|airways|motors|technologies)$/;
const LOCATIVE = /^(?:in|at|near|outside|across)$/;
const LONGEST_NAME_WORDS = 3;
const LONGEST_ROLE_WORDS = 9;
const LONGEST_TITLED_WORDS = 7;

const isBody = ({ lower }: Word): boolean => BODIES.has(lower) || ENTERPRISES.has(lower) || FIRM_ENDING.test(lower);
const isSpeaker = (phrase: Phrase): boolean =>
  phrase.clause?.subjects.includes(phrase) === true && isReport(phrase.clause.verb);
const apposedTo = ({ phrases }: Reading, phrase: Phrase): Phrase | undefined =>
  phrases.find(({ peer, joiner }) => peer === phrase && joiner?.key === ',');

function roleOf(reading: Reading, phrase: Phrase): Span | undefined {
  const role = apposedTo(reading, phrase);
  if (role?.head.kind !== 'noun' || !isPerson(role) || role.words[0].index !== phrase.head.index + 2) return undefined;
  const rest = reading.words.slice(role.words[0].index);
  const end = rest.findIndex(({ kind }) => kind === 'mark');
  const words = end < 0 ? rest : rest.slice(0, end);
  const own = wordsUnder(reading, role);
  const isPlain = (word: Word, at: number): boolean =>
    word.quotation === 0 &&
    (word.kind === 'preposition' || own.includes(word)) &&
    // "His lawyer" and "the firm's founder" lean on other words, and "Tessel, Ohio" goes on past its comma.
    !/^(?:his|her|its|their|another|other|this|that)$/.test(word.key) &&
    !(word.key === 'the' && at > 0 && words[at + 1]?.kind !== 'name');
  const goesOn = end >= 0 && (rest[end].key !== ',' || rest[end + 1]?.kind === 'name');
  return words.length <= LONGEST_ROLE_WORDS && words.every(isPlain) && !goesOn ? spanOf(words) : undefined;
}

function titledOf({ words }: Reading, phrase: Phrase, name: readonly Word[]): Span {
  // In "Secretary of State Ann Roe", the name runs on from the office.
  const office = /^(?:of|for)$/.test(phrase.preposition?.key ?? '') && phrase.words.length > 2 && phrase.parent;
  const first = (office && office.head.kind === 'name' && isPerson(office) ? office : phrase).words[0];
  const titled = words.slice(first.index, phrase.head.index + 1);
  const leans =
    words[first.index - 1]?.kind === 'possessive' ||
    words[first.index - 1]?.kind === 'conjunction' ||
    words[first.index - 1]?.key === 'then' ||
    first.isHyphenated ||
    // In "leaves intact Mayor Ann Roe's plan", the adjective is the verb's.
    (first.kind === 'adjective' && first.text === first.lower && !NOUN_QUALIFIERS.has(first.lower)) ||
    titled.some((word) => isPlural(word) || word.quotation > 0) ||
    titled.some(
      ({ kind, lower }) =>
        /^(?:determiner|number|time|mark)$/.test(kind) || /^(?:fellow|then|incoming|future|prospective)$/.test(lower),
    );
  return spanOf(leans || titled.length > LONGEST_TITLED_WORDS ? name : titled);
}

function toIntroduction(reading: Reading, { title, words, key }: Name): Introduction[] {
  const { phrase } = words[0];
  const last = words[words.length - 1];
  if (!phrase || words.length < 2 || phrase.head !== last || last.quotation > 0 || words.some(isBody)) return [];
  const apposed = apposedTo(reading, phrase);
  const isDescribed = apposed !== undefined && (isPerson(apposed) || /^#\d\d$/.test(apposed.head.key));
  const holdsOffice =
    phrase.preposition?.key === 'of' && words.length > 2 && !!phrase.parent && isPerson(phrase.parent);
  const speaks = isSpeaker(phrase) && words.length === 2 && phrase.words[0].kind !== 'determiner';
  if (!(title.length > 0 || isDescribed || holdsOffice || speaks) || /\p{Lu}{2}|^\P{Ll}+$/u.test(last.text)) return [];
  // In a heading every word has a capital: "CEO Of Orlo".
  if (words.some(({ lower }) => /^(?:preposition|conjunction)$/.test(entryOf(lower).kind ?? ''))) return [];
  // A longer run of capitals is two names that have run together, as after a photo's credit.
  if (words.length > LONGEST_NAME_WORDS && !holdsOffice) return [];
  const name = holdsOffice && title.length === 0 ? words.slice(-2) : words;
  return [{ key, name, titled: titledOf(reading, phrase, name), role: roleOf(reading, phrase), phrase }];
}

export const introductionsOf = (reading: Reading): Introduction[] =>
  namesOf(reading).flatMap((name) => toIntroduction(reading, name));

/** The phrases that are one name and no more, such as "Roe" or "Ms Roe", unless they stand where a place would. */
export function bareNamesOf({ phrases }: Reading): Phrase[] {
  return phrases.filter(
    ({ words, head, preposition }) =>
      head.kind === 'name' &&
      head.quotation === 0 &&
      !head.isHyphenated &&
      words.every((word) => word === head || HONORIFIC.test(word.lower)) &&
      !LOCATIVE.test(preposition?.key ?? ''),
  );
}

function mayBeSomeone(phrase: Phrase): boolean {
  const { head, words, preposition } = phrase;
  if (head.quotation > 0 || isPlural(head) || isBody(head)) return false;
  const mayBeName = head.kind === 'name' && words[0].key !== 'the' && !LOCATIVE.test(preposition?.key ?? '');
  return mayBeName || isPerson(phrase);
}

/** The first "he", "she", "his" or "her" outside quotations, if nobody is mentioned before it. */
export function loosePronounOf({ words, phrases }: Reading): Word | undefined {
  const pronoun = words.find(({ key, quotation }) => quotation === 0 && /^(?:he|she|his|her)$/.test(key));
  if (!pronoun || pronoun.lower === 'him' || (pronoun.lower === 'her' && pronoun.kind === 'pronoun')) return undefined;
  const others = phrases.filter(mayBeSomeone);
  const isAfterSomeone = others.some(({ head }) => head.index < pronoun.index);
  // In "After he resigned, Roe moved" the name comes later, in the same sentence.
  const isMain = pronoun.index === 0 || (pronoun.clause?.link === 'main' && pronoun.kind === 'pronoun');
  const speaks = pronoun.phrase !== undefined && pronoun.kind === 'pronoun' && isSpeaker(pronoun.phrase);
  const isQuoting = words.some(({ quotation, index }) => quotation > 0 && index < pronoun.index);
  return isMain && (!isAfterSomeone || (speaks && isQuoting && pronoun.index > words.length - 5)) ? pronoun : undefined;
}

/** Whom a pronoun of the next sentence stands for: this one's named subject, if it has no rival or both are speaking. */
export function antecedentIn(reading: Reading, pronoun: Word): Phrase | undefined {
  const clauses = [...attributionsOf(reading), ...statementsOf(reading)].filter(({ verb }) => verb.quotation === 0);
  const subject = clauses[0]?.subjects[0];
  if (subject?.head.kind !== 'name' || !mayBeSomeone(subject)) return undefined;
  const isListed = reading.phrases.some(({ peer, joiner }) => peer === subject && joiner?.kind === 'conjunction');
  const isOtherSex = subject.words.some(({ lower }) =>
    (/^h[ei]s?$/.test(pronoun.lower) ? /^(?:mrs|ms|miss|\w*woman)$/ : /^(?:mr|(?:spokes|chair)man)$/).test(lower),
  );
  const own = wordsUnder(reading, subject);
  const rivals = reading.phrases.filter(
    (phrase) => mayBeSomeone(phrase) && !own.includes(phrase.head) && phrase.head.key !== subject.head.key,
  );
  const goesOnSpeaking =
    isSpeaker(subject) && pronoun.kind === 'pronoun' && !!pronoun.phrase && isSpeaker(pronoun.phrase);
  const hasOtherSpeaker = rivals.some(isSpeaker);
  const isSure = rivals.length === 0 || (goesOnSpeaking && !hasOtherSpeaker);
  return isSure && !isListed && !isOtherSex ? subject : undefined;
}

/** "The company" as the subject of a sentence that names no firm before it. */
export function looseFirmOf({ phrases }: Reading): Phrase | undefined {
  const first = phrases.find(({ head, isTime }) => head.quotation === 0 && !isTime);
  const isFirm = first?.words.length === 2 && first.words[0].key === 'the' && first.head.kind === 'noun';
  const isSubject = first?.clause?.subjects.includes(first) === true;
  return isFirm && isSubject && ENTERPRISES.has(first.head.lower) && !isPlural(first.head) ? first : undefined;
}

/** The one firm that a sentence is about, where its name, its description or an "its" shows that it is one. */
export function firmIn(reading: Reading): Word[] | undefined {
  const subject = reading.clauses.find(({ link, isTensed }) => link === 'main' && isTensed)?.subjects[0];
  const name = subject && namesOf(reading).find(({ words }) => words.includes(subject.head));
  if (
    !subject ||
    !name ||
    subject.words[0].key === 'the' ||
    BODIES.has(subject.head.key) !== FIRM_ENDING.test(name.key)
  )
    return undefined;
  const own = wordsUnder(reading, subject);
  const isFirmWord = ({ lower }: Word): boolean => ENTERPRISES.has(lower) || FIRM_ENDING.test(lower);
  const hasRival = reading.phrases.some(
    ({ head, preposition, words }) =>
      !own.includes(head) &&
      (words.some(isFirmWord) || (head.kind === 'name' && !LOCATIVE.test(preposition?.key ?? ''))),
  );
  const isFirm = own.some(isFirmWord) || reading.words.some(({ key }) => key === 'its');
  return isFirm && !hasRival && name.title.length === 0 ? name.words : undefined;
}
