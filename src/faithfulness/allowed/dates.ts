import { INTRANSITIVES, isReport } from '../../english/lexicon/word-classes.js';
import { readSentence } from '../../english/reading/read.js';
import { isNegative, stanceOf } from '../../english/reading/stance.js';
import { attributionsOf, spanOf, statementsOf } from '../../english/reading/statement.js';
import { isVerbal, type Reading, type Word } from '../../english/reading/structure.js';
import { isOneDay, type RelativeTime, relativeTimesOf, shiftOf } from '../../english/reading/times.js';
import { DAY_MS, WEEKDAYS } from '../../schema/duration.js';
import { capitalized, cut, type Edit } from '../edit.js';

/** "Monday", "June 9" or "June 9, 2025". */
export const DATE_FORMS = ['weekday', 'date', 'full'] as const;
export type DateForm = (typeof DATE_FORMS)[number];

const MAY_NAME_A_TIME = /day|night|morrow|(?:ast|his|ext) (?:week|month|year|morning|afternoon|evening)/;
const NARROWS_TIME = /^(?:earl(?:y|ier)|later?|sometime|overnight|just|only)$/;
const MONTHS = 'January February March April May June July August September October November December'.split(' ');

export function timesIn(quote: string): RelativeTime[] {
  return MAY_NAME_A_TIME.test(quote) ? relativeTimesOf(readSentence(quote)) : [];
}

function dayName(date: Date, form: DateForm): string {
  if (form === 'weekday') return capitalized(WEEKDAYS[date.getUTCDay()]);
  return `${MONTHS[date.getUTCMonth()]} ${date.getUTCDate()}${form === 'full' ? `, ${date.getUTCFullYear()}` : ''}`;
}

function nameOf({ unit, part }: RelativeTime, shift: number, writtenMs: number, form: DateForm): string {
  const written = new Date(writtenMs);
  if (unit === 'year') return String(written.getUTCFullYear() + shift);
  if (unit === 'month') {
    const month = new Date(Date.UTC(written.getUTCFullYear(), written.getUTCMonth() + shift));
    return MONTHS[month.getUTCMonth()] + (form === 'full' ? ` ${month.getUTCFullYear()}` : '');
  }
  const sinceMonday = (written.getUTCDay() + 6) % 7;
  const day = dayName(new Date(writtenMs + (unit === 'week' ? 7 * shift - sinceMonday : shift) * DAY_MS), form);
  if (unit === 'week') return `the week of ${day}`;
  return part ? (form === 'weekday' ? `${day} ${part}` : `the ${part} of ${day}`) : day;
}

const narrowsTime = (word: Word | undefined): boolean => NARROWS_TIME.test(word?.lower ?? '');
const governs = (word: Word | undefined): boolean =>
  word?.kind === 'preposition' || word?.key === 'be' || /^spen[dt]/.test(word?.lower ?? '');

/** Whether the time is an adverbial with no preposition, and not the subject or object of "Friday is the deadline". */
function lacksPreposition({ unit, weekday }: RelativeTime, before: Word | undefined, after: Word | undefined): boolean {
  if (governs(before)) return false;
  if (narrowsTime(before)) return true;
  const hasOtherSubject = /^[,)]$/.test(before?.key ?? '') && after?.clause?.subjects.some(({ isTime }) => !isTime);
  if (isVerbal(after) && !before?.phrase && !isVerbal(before) && !hasOtherSubject) return false;
  const mayBeObject = unit === 'day' && weekday !== undefined && before?.kind === 'verb';
  return !mayBeObject || isReport(before) || INTRANSITIVES.has(before.lower) || before.clause?.isPassive === true;
}

/** Whether the adjectives that end at `last` open a phrase ("a happy Monday"), or follow what they describe ("was quiet Monday"). */
function opensPhrase(words: readonly Word[], last: Word): boolean {
  let at = last.index;
  while (/^(?:adjective|adverb|number)$/.test(words[at - 1]?.kind)) at--;
  const lead = words[at - 1];
  if (lead?.kind === 'conjunction' && words[at - 2]?.kind === 'adjective') return opensPhrase(words, words[at - 2]);
  return !lead || /^(?:determiner|possessive|preposition|conjunction|mark)$/.test(lead.kind);
}

/** In "a lousy Monday" and "what a waste Monday was", the day is a noun and takes no "on". */
export function isNoun(words: readonly Word[], { words: own }: RelativeTime): boolean {
  const [before, after] = [words[own[0].index - 1], words[own[0].index + own.length]];
  const isDescribed = narrowsTime(before)
    ? /^(?:determiner|possessive)$/.test(words[before.index - 1]?.kind)
    : (before?.kind === 'adjective' && opensPhrase(words, before)) ||
      (before?.phrase?.words[0].key === 'a' && before.tags[0]?.startsWith('JJ'));
  return isDescribed || (after?.key === 'be' && /^(?:what|how)$/.test(words[0].key));
}

/** In "into early Sunday" and "it is only Monday", a date reads badly both with an "on" and without. */
function isNarrowedObject(words: readonly Word[], { unit, words: [{ index }] }: RelativeTime): boolean {
  const [lead, before] = [words[index - 2], words[index - 1]];
  return unit === 'day' && narrowsTime(before) && !before.lower.endsWith('er') && governs(lead);
}

/** The time as a date, if it is sure and stands alone. */
export function dateEdit(quote: string, time: RelativeTime, writtenMs: number, form: DateForm): Edit | undefined {
  const reading = readSentence(quote);
  const { words } = reading;
  const [first] = time.words;
  const end = first.index + time.words.length;
  const [before, after] = [words[first.index - 1], words[end]];
  const shift = shiftOf(reading, time, writtenMs);
  const touchesTime = [words.slice(Math.max(0, first.index - 3), first.index), words.slice(end, end + 3)].some((near) =>
    near.some(({ kind }) => kind === 'time'),
  );
  // In "Friday prayers", the day describes a noun.
  const isModifier =
    isNoun(words, time) ||
    isNarrowedObject(words, time) ||
    (after?.kind === 'noun' && (after.phrase === first.phrase || (!isVerbal(before) && before?.key !== 'on')));
  // On a Sunday, people differ on which week is this one.
  const isWeekUnsure = time.unit === 'week' && (form === 'weekday' || new Date(writtenMs).getUTCDay() === 0);
  if (shift === undefined || first.quotation > 0 || touchesTime || isModifier || isWeekUnsure) return undefined;
  const name = nameOf(time, shift, writtenMs, form);
  const span = spanOf(time.words);
  if (after?.kind === 'possessive') {
    // Two numbers would meet in "the May 17 54-45 vote".
    const isShort = time.unit !== 'week' && !time.part && form !== 'full' && !/^\d/.test(words[end + 1]?.text ?? '');
    const text = form === 'weekday' && time.unit === 'day' ? `${name}${after.text}` : isShort && `the ${name}`;
    return text ? { kind: 'date', start: span.start, end: after.end, text } : undefined;
  }
  const preposition = lacksPreposition(time, before, after) ? (time.unit === 'day' ? 'on ' : 'in ') : '';
  const comma = name.includes(',') && after && after.kind !== 'mark' ? ',' : '';
  return { kind: 'date', ...span, text: preposition + name + comma };
}

export const dateEdits = (quote: string, writtenMs: number): Edit[] =>
  timesIn(quote).flatMap((time) => DATE_FORMS.flatMap((form) => dateEdit(quote, time, writtenMs, form) ?? []));

function isOnlyTime(reading: Reading, { words: [word] }: RelativeTime): boolean {
  const isOther = ({ isTime, clause, words }: Reading['phrases'][number]): boolean =>
    isTime && clause === word.clause && !words.includes(word);
  return (
    !reading.phrases.some(isOther) && !reading.words.some((other) => other.clause === word.clause && isNegative(other))
  );
}

/** The day of a main clause in the past tense can go if it is the day of writing, or the one before. */
export function dayCuts(quote: string, writtenMs: number): Edit[] {
  return timesIn(quote).flatMap((time) => {
    const reading = readSentence(quote);
    const [first] = time.words;
    const { clause } = first;
    const shift = time.shift ?? shiftOf(reading, time, writtenMs);
    if (time.unit !== 'day' || (shift !== 0 && shift !== -1) || !clause || first.quotation > 0) return [];
    const isMain = [...statementsOf(reading), ...attributionsOf(reading)].includes(clause);
    if (!isMain || !isOneDay(reading, time) || stanceOf(reading, clause).tense !== 'past' || !isOnlyTime(reading, time))
      return [];
    const opener = reading.words[first.index - 1]?.key === 'on' ? reading.words[first.index - 1] : first;
    const [before, after] = [reading.words[opener.index - 1], reading.words[first.index + time.words.length]];
    if (!before) return after?.key === ',' && reading.words[after.index + 1] ? [cut('day', 0, after.end + 1)] : [];
    const followsWhole = before.phrase ? before.phrase.head === before && before.kind !== 'number' : isReport(before);
    const isFollowed = after?.kind !== 'possessive';
    const isAdverbial = after === undefined || after.phrase !== first.phrase || after.phrase === undefined;
    const span = spanOf(time.words);
    return followsWhole && isFollowed && isAdverbial && quote[opener.start - 1] === ' ' && !/^[ap]m$/.test(before.lower)
      ? [cut('day', opener.start - 1, span.end)]
      : [];
  });
}
