import { BODIES, DOCUMENTS, ENTERPRISES } from '../../english/lexicon/word-classes.js';
import { type Name, namesOf } from '../../english/reading/names.js';
import {
  antecedentIn,
  bareNamesOf,
  firmIn,
  type Introduction,
  introductionsOf,
  looseFirmOf,
  loosePronounOf,
} from '../../english/reading/people.js';
import { readSentence } from '../../english/reading/read.js';
import { isNegative, stanceOf } from '../../english/reading/stance.js';
import { attributionsOf, type Span, spanOf } from '../../english/reading/statement.js';
import { isVerbal, type Reading, type Word } from '../../english/reading/structure.js';
import { countWords } from '../../text/words.js';
import type { Edit } from '../edit.js';

// A person is given the name that another passage gives them. Each list of edits has the fullest form first.

const textOf = (sentence: string, { start, end }: Span): string => sentence.slice(start, end);

/** The ways to name a person in place of `words`. A role between commas fits only before a verb or at the end. */
function namings(reading: Reading, words: readonly Word[], context: string, person: Introduction): Edit[] {
  const next = reading.words[words[words.length - 1].index + 1];
  const [name, titled] = [textOf(context, spanOf(person.name)), textOf(context, person.titled)];
  const opening = person.titled.start === 0 && person.phrase.words[0].kind !== 'name' && name !== titled;
  const owner = words[0].kind === 'determiner' ? "'s" : '';
  const takesRole =
    person.role && name === titled && !owner && (!next || isVerbal(next)) && !words[0].phrase?.preposition;
  const forms = [
    ...(takesRole && person.role ? [`${name}, ${textOf(context, person.role)}${next ? ',' : ''}`] : []),
    // What follows a comma may describe the person already.
    ...(next?.key === ',' && reading.words[next.index + 1]?.phrase?.peer
      ? []
      : [opening ? titled[0].toLowerCase() + titled.slice(1) : titled]),
    name,
  ];
  return [...new Set(forms)].map((form) => ({ kind: 'name', ...spanOf(words), text: form + owner }));
}

/** "Roe" becomes "Mayor Ann Roe", whom `context` introduces. */
export function surnameEdits(quote: string, context: string, key?: string): Edit[] {
  const reading = readSentence(quote);
  const people = introductionsOf(readSentence(context));
  return bareNamesOf(reading).flatMap(({ head, words }) => {
    const [person, namesake] = people.filter((other) => other.key === head.lower);
    const isWanted = person && !namesake && (key === undefined || key === person.key);
    return isWanted && !reading.words[head.index + 1]?.isHyphenated ? namings(reading, words, context, person) : [];
  });
}

/** "She" becomes the subject of the sentence before, whom `introducing` shows to be a person. */
export function pronounEdits(quote: string, before: string, introducing: string): Edit[] {
  const reading = readSentence(quote);
  const pronoun = loosePronounOf(reading);
  const subject = pronoun && antecedentIn(readSentence(before), pronoun);
  const person = introductionsOf(readSentence(introducing)).find(({ key }) => key === subject?.head.lower);
  // "He's" and "his own" do not take a name.
  const next = pronoun && reading.words[pronoun.index + 1];
  if (!pronoun || !subject || !person || next?.start === pronoun.end || next?.lower === 'own') return [];
  const full = namings(reading, [pronoun], introducing, person);
  return [...full, { ...full[0], text: subject.head.text + (pronoun.kind === 'determiner' ? "'s" : '') }];
}

/** "The company" becomes the one firm of `context`. */
export function firmEdits(quote: string, context: string): Edit[] {
  const phrase = looseFirmOf(readSentence(quote));
  const name = phrase && firmIn(readSentence(context));
  return phrase && name ? [{ kind: 'name', ...spanOf(phrase.words), text: textOf(context, spanOf(name)) }] : [];
}

/** "It says" becomes "The letter says", so that a claim names its source wherever it is read. */
export function documentEdits(quote: string, before: string): Edit[] {
  if (!quote.startsWith('It ')) return [];
  const [report] = attributionsOf(readSentence(quote));
  if (report?.subjects[0]?.head.index !== 0 || report.isPassive) return [];
  const speakers = readSentence(before).phrases.filter(
    ({ head }) => head.quotation === 0 && [DOCUMENTS, BODIES, ENTERPRISES].some((list) => list.has(head.lower)),
  );
  const [{ head, clause } = report.subjects[0], rival] = speakers;
  const isSubject = clause?.link === 'main' && clause.subjects.includes(speakers[0]);
  const isSure = isSubject && !rival && head.kind === 'noun' && DOCUMENTS.has(head.lower);
  return isSure ? [{ kind: 'name', start: 0, end: 2, text: `The ${head.lower}` }] : [];
}

/** "Mayor Ann Roe" becomes "Roe", for a reader who has met her. */
export function shortNameEdits(quote: string): Edit[] {
  const reading = readSentence(quote);
  return introductionsOf(reading).flatMap(({ name, titled, phrase }): Edit[] => {
    const isWholePhrase = titled.start <= phrase.words[0].start && reading.words[phrase.head.index + 1]?.key !== ',';
    const isOwned = /^(?:possessive|conjunction)$/.test(reading.words[phrase.words[0].index - 1]?.kind ?? '');
    const isPlaced = /^(?:of|from)$/.test(reading.words[phrase.head.index + 1]?.key ?? '');
    return isWholePhrase && !isOwned && !isPlaced
      ? [{ kind: 'name', ...titled, text: name[name.length - 1].text }]
      : [];
  });
}

/** The phrases that are one title and a surname, such as "President Roe" or "Mr. Roe". */
export function titledSurnamesOf(quote: string): Name[] {
  const reading = readSentence(quote);
  return namesOf(reading).filter(({ title, words: [surname, ...rest] }) => {
    const [before, after] = [reading.words[title[0]?.index - 1], reading.words[surname.index + 1]];
    return (
      title.length === 1 &&
      rest.length === 0 &&
      surname.quotation === 0 &&
      surname.phrase?.words.length === 2 &&
      surname.phrase.head === surname &&
      /^(?:President|Chancellor|Senator|Sen|Governor|Gov|Mayor|Judge|Justice|Speaker|Mr|Ms|Dr)\.?$/.test(
        title[0].text,
      ) &&
      !title[0].isHyphenated &&
      !after?.isHyphenated &&
      !/^(?:possessive|determiner|adjective)$/.test(before?.kind ?? '')
    );
  });
}

/** "President Roe" becomes "Roe", for a reader who has met her. */
export const titleDrops = (quote: string): Edit[] =>
  titledSurnamesOf(quote).map(({ title, words }) => ({
    kind: 'name',
    ...spanOf([...title, ...words]),
    text: words[0].text,
  }));

/** "Roe" becomes "President Roe", as `context` calls her. */
export function titleEdits(quote: string, context: string): Edit[] {
  const titled = titledSurnamesOf(context).filter(({ title }) => !/^m[rs]/.test(title[0].lower));
  return titled.flatMap(({ title, words, key }) =>
    bareNamesOf(readSentence(quote))
      .filter(({ head }) => head.lower === key && !readSentence(quote).words[head.index + 1]?.isHyphenated)
      .map(
        (bare): Edit => ({ kind: 'name', ...spanOf(bare.words), text: textOf(context, spanOf([...title, ...words])) }),
      ),
  );
}

const LONGEST_JOINED_WORDS = 14;

function simpleTenseOf(sentence: string): string | undefined {
  const reading = readSentence(sentence);
  const { words, clauses } = reading;
  const isSimple =
    countWords(sentence) <= LONGEST_JOINED_WORDS &&
    /\p{Ll}\.$/u.test(sentence) &&
    clauses.length === 1 &&
    attributionsOf(reading).length === 0 &&
    clauses[0].subjects[0]?.words[0].index === 0 &&
    !words.some((word) => word.quotation > 0 || isNegative(word) || /^(?:mark|conjunction|modal)$/.test(word.kind));
  return isSimple ? stanceOf(reading, clauses[0]).tense : undefined;
}

/** The next sentence as it stands, so that one label covers both. */
export const sequelEdits = (quote: string, next: string): Edit[] => [
  { kind: 'join', start: quote.length, end: quote.length, text: ` ${next}` },
];

/** "Ann Roe won the seat. She took office in May." becomes one sentence. */
export function joinEdits(quote: string, next: string): Edit[] {
  if (!/^(?:He|She) /.test(next)) return [];
  const [pronoun, verb] = readSentence(next).words;
  const tense = simpleTenseOf(quote);
  if (!tense || tense !== simpleTenseOf(next) || !antecedentIn(readSentence(quote), pronoun)) return [];
  return [{ kind: 'join', start: quote.length - 1, end: quote.length, text: ` and ${next.slice(verb.start)}` }];
}
