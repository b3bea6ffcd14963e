import { DOUBTS } from '../../english/lexicon/claim-kinds.js';
import { CONDITIONS, HEDGES, NOUN_QUALIFIERS, VERB_QUALIFIERS } from '../../english/lexicon/claim-words.js';
import { isReport } from '../../english/lexicon/word-classes.js';
import { readSentence } from '../../english/reading/read.js';
import { isNegative } from '../../english/reading/stance.js';
import { type Clause, isVerbal, type Reading, type Word } from '../../english/reading/structure.js';
import { cut, type Edit } from '../edit.js';
import { endsWhole, mainClauseOf, mayList } from './splits/parts.js';

// An aside can go if it is closed at both ends, between a subject and its verb, or is added on after a whole statement.

const RESERVATIONS = /^(?:but|only|except|although|despite|until|without|alone|once|then|now|since|[;:?])$/;
const AGE_OR_PARTY = /^, (?:(?:aged )?\d\d?|[DRI][-–][A-Z][A-Za-z. ]{1,14}),$/;

/** Whether a sentence may claim more without this word. */
export const limitsClaim = (word: Word): boolean =>
  isNegative(word) ||
  RESERVATIONS.test(word.key) ||
  [HEDGES, CONDITIONS, DOUBTS, VERB_QUALIFIERS].some((list) => list.has(word.lower)) ||
  (word.kind !== 'name' && NOUN_QUALIFIERS.has(word.lower)) ||
  (word.kind === 'verb' && isReport(word));

/** The aside's words, with both its marks. */
function asideBefore({ words }: Reading, { subjects: [subject], helpers, verb, isTensed }: Clause): Word[] {
  const close = words[(helpers[0] ?? verb).index - 1];
  if (!subject || !isTensed || !close || !/^[,-]$/.test(close.key)) return [];
  const between = words.slice(subject.head.index + 1, close.index + 1);
  const marks = between.filter(({ key }) => key === close.key);
  const [open] = marks;
  const isSubjectPart = ({ index, kind, phrase }: Word): boolean =>
    index >= open.index || kind === 'preposition' || kind === 'conjunction' || kind === 'possessive' || !!phrase;
  return marks.length === 2 && between.every(isSubjectPart) ? words.slice(open.index, close.index + 1) : [];
}

function asideCut(quote: string, reading: Reading, clause: Clause): Edit[] {
  const aside = asideBefore(reading, clause);
  if (aside.length < 3 || aside.some(({ quotation }) => quotation > 0)) return [];
  const [before, after] = [reading.words[aside[0].index - 1], reading.words[aside[0].index + aside.length]];
  if (before.quotation > 0 || after.quotation > 0) return [];
  const written = quote.slice(aside[0].start, aside[aside.length - 1].end);
  const start = quote.slice(0, aside[0].start).trimEnd().length;
  const edit = { ...cut('aside', start, after.start), text: ' ' };
  if (AGE_OR_PARTY.test(written)) return before.kind === 'name' ? [{ ...edit, kind: 'clutter' }] : [];
  // Any other aside may be what names its subject, or what tells how far to trust a speaker.
  const isRelative = aside[1].kind === 'relative' && aside.some(isVerbal);
  return isRelative && !isReport(clause.verb) && !aside.some(limitsClaim) ? [edit] : [];
}

export function asideCuts(quote: string): Edit[] {
  if (!/(?:,|—|--|–) ?(?:wh(?:o|ich|ose) |(?:aged )?\d\d?,|[DRI][-–])/.test(quote)) return [];
  const reading = readSentence(quote);
  return reading.clauses.flatMap((clause) => (clause.link === 'relative' ? [] : asideCut(quote, reading, clause)));
}

const ADDED_ON = /(?:,| —| --) (?=(?:which|who|with|[a-z]+ing) )[^,]+\.$/;
const LEAST_HEAD_WORDS = 10;

/** "…in Tessel, which lies 60 miles to the north." */
export function tailCuts(quote: string): Edit[] {
  const start = quote.search(ADDED_ON);
  if (start < 0 || quote.endsWith('..')) return [];
  const { words } = readSentence(quote);
  const [, ...tail] = words.filter(({ end }) => end > start);
  const headText = `${quote.slice(0, start).replace(/\.$/, '')}.`;
  if (words.length - tail.length <= LEAST_HEAD_WORDS || tail.length < 4 || /[(:—]|--|\bcompared\b/.test(headText))
    return [];
  if (tail.some((word) => word.quotation > 0 || limitsClaim(word) || word.key === '-')) return [];
  const head = readSentence(headText);
  const main = mainClauseOf(head);
  // An "-ing" word may be the second item of a list, or what someone was seen doing.
  const isParticiple = tail[0].lower.endsWith('ing');
  const isItem = isParticiple && (tail[0].kind !== 'verb' || tail.some(({ kind }) => kind === 'conjunction'));
  const isCleft = main?.subjects[0].head.key === 'it' && main.verb.key === 'be';
  const isWhole = main && !mayList(head, main) && endsWhole(head) && head.words.at(-1)?.quotation === 0;
  return isWhole && !isItem && !isCleft ? [cut('aside', start, quote.length - Number(quote[start - 1] !== '.'))] : [];
}
