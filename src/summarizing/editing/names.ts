import { NOUN_QUALIFIERS } from '../../english/lexicon/claim-words.js';
import { namesOf } from '../../english/reading/names.js';
import { bareNamesOf, introductionsOf, looseFirmOf, loosePronounOf } from '../../english/reading/people.js';
import { readSentence } from '../../english/reading/read.js';
import type { Word } from '../../english/reading/structure.js';
import {
  documentEdits,
  firmEdits,
  pronounEdits,
  shortNameEdits,
  surnameEdits,
  titleDrops,
  titleEdits,
} from '../../faithfulness/allowed/names.js';
import { applyEdits, type Edit, plainQuote } from '../../faithfulness/edit.js';
import { sentencesOf } from '../../faithfulness/passages.js';
import type { Passage } from '../selection/method.js';
import { acronymsSpelledOut } from './acronyms.js';

// Gives each name the form that the reader needs: in full at its first mention, and short after that.

/** Edits, and the passages that they rest on. */
export interface Naming {
  edits: Edit[];
  context: Passage[];
}

/** What the reader has met in the summary so far. */
export interface Met {
  /** The last word of each name, in lower case. */
  names: ReadonlySet<string>;
  /** The passage behind the sentence before. */
  previous?: Passage;
  /** The sentences so far, once the summary is chosen. */
  text?: string;
}

export const NOBODY_MET: Met = { names: new Set() };
/** A run of "he said" is followed back this far, and a firm looked for this near the top. */
const REACH = 3;
const MOST_MENTIONS = 12;
const LONGEST_WORD = 30;
const HONORIFIC = /\bM(?:rs?|s)\.? /;

type Found = { edit: Edit | undefined; quotes: string[] };

const readQuote = (quote: string): ReturnType<typeof readSentence> => readSentence(plainQuote(quote));

/** The capitalized words that stand right before a surname. They show, without a reading, where a name may be longer. */
const capitalsBefore = (sentence: string, surname: string): string[] =>
  sentence
    .split(surname)
    .slice(0, -1)
    .flatMap((part) => /\p{Lu}\S*(?= $)/u.exec(part.slice(-LONGEST_WORD))?.[0] ?? []);

/** Whether the article gives a surname to anyone but the bearer of `whole`. */
function hasNamesake({ sentences }: Passage['report'], surname: string, whole: string): boolean {
  const key = surname.toLowerCase();
  const isLonger = (sentence: string): boolean =>
    sentence.includes(surname) && capitalsBefore(sentence, surname).some((word) => !whole.includes(word));
  const hasSpouse = sentences.some(
    (sentence) => sentence.includes(`Mrs ${surname}`) || sentence.includes(`Mrs. ${surname}`),
  );
  return (
    hasSpouse ||
    sentences
      .filter(isLonger)
      .slice(0, MOST_MENTIONS)
      .flatMap((sentence) => namesOf(readQuote(sentence)))
      .some(
        ({ key: other, words }) => other === key && words.length > 1 && !whole.includes(words[words.length - 2].text),
      )
  );
}

/** The earlier sentence that first brings up a surname, if it gives the whole name and nobody else bears it. */
function introducing({ report }: Passage, position: number, surname: string): string | undefined {
  const first = report.sentences.slice(0, position).find((sentence) => sentence.includes(surname));
  if (!first || capitalsBefore(first, surname).length === 0) return undefined;
  const person = introductionsOf(readQuote(first)).find(({ key }) => key === surname.toLowerCase());
  if (!person) return undefined;
  return hasNamesake(report, surname, plainQuote(first).slice(person.titled.start, person.titled.end))
    ? undefined
    : first;
}

/** Where the article does not open with a whole name, any of its sentences may give the name or a title. */
function namedElsewhere({ report, quote }: Passage, surname: Word): Found[] {
  const others = report.sentences.filter((other) => other !== quote && other.includes(surname.text));
  for (const other of others.slice(0, REACH)) {
    if (capitalsBefore(other, surname.text).length === 0) continue;
    const [plain, context] = [plainQuote(quote), plainQuote(other)];
    const edit = [...surnameEdits(plain, context, surname.lower), ...titleEdits(plain, context)].find(
      ({ end }) => end === surname.end,
    );
    // Two capitalized words that speak may be an outlet: only a title or a role shows a person.
    const isPerson = edit && (edit.text.split(' ').length > 2 || titleEdits(plain, context).length > 0);
    if (isPerson) return hasNamesake(report, surname.text, edit.text) ? [] : [{ edit, quotes: [other] }];
  }
  return [];
}

function pronounNamed(passage: Passage, position: number, met: Met): Found | undefined {
  const quote = plainQuote(passage.quote);
  const { sentences } = passage.report;
  const pronoun = loosePronounOf(readSentence(quote));
  if (!pronoun) return undefined;
  let at = position - 1;
  while (at > Math.max(0, position - REACH) && loosePronounOf(readQuote(sentences[at]))?.lower === pronoun.lower) at--;
  const before = sentences[at];
  for (const { words } of namesOf(readQuote(before))) {
    const surname = words[words.length - 1];
    const first = introducing(passage, position, surname.text);
    const edits = first ? pronounEdits(quote, plainQuote(before), plainQuote(first)) : [];
    if (first && edits.length > 0)
      return { edit: edits.at(met.names.has(surname.lower) ? -1 : 0), quotes: [before, first] };
  }
  return undefined;
}

function firmNamed({ report, quote }: Passage, position: number): Found | undefined {
  if (!looseFirmOf(readQuote(quote))) return undefined;
  const earlier = report.sentences.slice(0, position);
  const [edit] = position <= REACH ? firmEdits(plainQuote(quote), plainQuote(earlier[0])) : [];
  const isAlone = earlier
    .slice(1)
    .every((sentence) => namesOf(readQuote(sentence)).every(({ words }) => edit?.text.includes(words[0].text)));
  return edit && isAlone && report.title.includes(edit.text.split(' ')[0]) ? { edit, quotes: [earlier[0]] } : undefined;
}

const documentNamed = ({ quote }: Passage, before: string): Found[] =>
  documentEdits(plainQuote(quote), plainQuote(before)).map((edit) => ({ edit, quotes: [before] }));

function surnamesNamed(passage: Passage, position: number, met: Met): Found[] {
  const quote = plainQuote(passage.quote);
  const reading = readSentence(quote);
  return bareNamesOf(reading).flatMap(({ head }) => {
    const isFirst = reading.words.find(({ lower }) => lower === head.lower) === head && !met.names.has(head.lower);
    const first = isFirst && introducing(passage, position, head.text);
    return first
      ? [{ edit: surnameEdits(quote, plainQuote(first), head.lower)[0], quotes: [first] }]
      : isFirst && met.text !== undefined
        ? namedElsewhere(passage, head)
        : [];
  });
}

/** Whether the article itself uses a name alone, for not every surname comes last. */
const standsAlone = ({ sentences }: Passage['report'], surname: string): boolean =>
  sentences
    .filter((sentence) => sentence.includes(surname))
    .slice(0, MOST_MENTIONS)
    .some((sentence) => bareNamesOf(readQuote(sentence)).some(({ head }) => head.text === surname));

/** Whether the article calls the one whom `quote` names by this surname, with or without "Mr.", and nobody else. */
export const isKnownAs = (report: Passage['report'], surname: string, quote: string): boolean =>
  (standsAlone(report, surname) || report.sentences.length <= REACH) && !hasNamesake(report, surname, quote);

/** "President Roe" and "Mr. Roe" become "Roe" once the reader has met one Roe, by a form that this article uses too. */
function titlesDropped({ report, quote }: Passage, { text: before = '' }: Met): Found[] {
  const plain = plainQuote(quote);
  const found = (before ? titleDrops(plain) : []).flatMap((edit) => {
    const [title] = plain.slice(edit.start).split(' ');
    const forms = sentencesOf(before)
      .flatMap((sentence) => namesOf(readSentence(sentence)))
      .filter(({ key }) => key === edit.text.toLowerCase())
      .map((name) => [...name.title, ...name.words].map(({ text }) => text))
      .filter((words) => words.length > 1);
    const [form] = forms;
    const isSame = /^M[rs]/.test(title)
      ? form &&
        !/^M[rs]/.test(form[0]) &&
        report.sentences.some((sentence) => sentence.includes(form.slice(-2).join(' ')))
      : // A vice president who is called president is not the same title again.
        form?.some(
          (word, at) =>
            word.replace('.', '') === title.replace('.', '') && !NOUN_QUALIFIERS.has(form[at - 1]?.toLowerCase()),
        );
    return forms.length === 1 && isSame && !hasNamesake(report, edit.text, form.join(' '))
      ? [{ edit, quotes: [] }]
      : [];
  });
  // "Mr. Lee met Roe" would slight one of them.
  const isUneven = HONORIFIC.test(
    applyEdits(
      plain,
      found.map(({ edit }) => edit),
    ),
  );
  return isUneven ? found.filter(({ edit }) => !HONORIFIC.test(plain.slice(edit.start, edit.end))) : found;
}

function namesShortened({ report, quote }: Passage, met: Met): Found[] {
  const text = plainQuote(quote);
  const isMet = ({ start, end, text: surname }: Edit): boolean => {
    const words = text.slice(start, end).split(' ');
    // "President Ann Roe" was met as "Ann Roe" or as "President Roe".
    const asTitled = words.length > 2 && met.text?.includes(`${words.at(-3)} ${surname}`);
    const isKnown = met.names.has(words.slice(-2).join(' ').toLowerCase()) || !!asTitled;
    return isKnown && !hasNamesake(report, surname, words.join(' '));
  };
  return (met.names.size > 0 ? shortNameEdits(text) : [])
    .filter((edit) => isMet(edit) && standsAlone(report, edit.text))
    .map((edit) => ({ edit, quotes: [] }));
}

/** Evidence is checked as one text, so it must part again where it was joined. */
export const partsAgain = (quotes: readonly string[]): boolean =>
  quotes.every((quote) => sentencesOf(quote).length === 1) && sentencesOf(quotes.join(' ')).length === quotes.length;

const MOST_CONTEXT = 3;

export function namingOf(passage: Passage, met: Met): Naming {
  const { report, quote } = passage;
  const position = report.sentences.indexOf(quote);
  const follows = met.previous?.report === report && met.previous.quote === report.sentences[position - 1];
  const subject = position > 0 && !follows && (pronounNamed(passage, position, met) ?? firmNamed(passage, position));
  const found = [
    ...(subject ? [subject] : []),
    ...(position > 0 ? documentNamed(passage, report.sentences[position - 1]) : []),
    ...(position > 0 || met.text !== undefined ? surnamesNamed(passage, Math.max(0, position), met) : []),
    ...namesShortened(passage, met),
    ...titlesDropped(passage, met),
    ...(met.text === undefined ? [] : acronymsSpelledOut(passage, met.text)),
  ];
  const edits: Edit[] = [];
  let context: string[] = [];
  for (const { edit, quotes } of found) {
    const all = [...new Set([...context, ...quotes])];
    const isNamedTwice = edits.some(({ text }) => text === edit?.text);
    if (!edit || isNamedTwice || all.length > MOST_CONTEXT || (all.length > 0 && !partsAgain([quote, ...all])))
      continue;
    edits.push(edit);
    context = all;
  }
  return { edits, context: context.map((other) => ({ report, quote: other })) };
}

/** How `Met` knows the names of a published sentence: by their last word, and by their last two. */
export const namesMetIn = (text: string): string[] =>
  namesOf(readSentence(text)).flatMap(({ key, words }) => [
    key,
    words
      .slice(-2)
      .map(({ lower }) => lower)
      .join(' '),
  ]);
