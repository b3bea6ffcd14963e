import { DAY_MS, HOUR_MS, WEEKDAYS } from '../../schema/duration.js';
import { has, RELATIVE_TIME } from '../lexicon/traits.js';
import { stanceOf } from './stance.js';
import { isPlural, type Reading, type Word } from './structure.js';

/** Words whose meaning depends on when they were written: "Tuesday night", "yesterday", "last year". */
export interface RelativeTime {
  words: Word[];
  unit: 'day' | 'week' | 'month' | 'year';
  /** Units from the time of writing. A weekday has none. */
  shift?: number;
  /** From 0 for Sunday. */
  weekday?: number;
  /** "morning" or "night". */
  part?: string;
}

const SHIFTS = new Map(
  Object.entries({ yesterday: -1, today: 0, tonight: 0, tomorrow: 1, last: -1, this: 0, next: 1 }),
);
const PARTS = /^(?:morning|afternoon|evening|night)$/;
const UNITS = /^(?:week|month|year)$/;
/** "Super Tuesday", "every Monday" and "the last week" are not counted from today. */
const BEFORE_OTHER_DAYS = /^(?:super|black|good|easter|cyber|palm|bloody|ash|fat|giving|news|usa|on the)$/;

function timeAt(words: readonly Word[], at: number): RelativeTime | undefined {
  const [word, next] = [words[at], words[at + 1]];
  const weekday = WEEKDAYS.indexOf(word.lower);
  const shift = SHIFTS.get(word.lower);
  const part = next && PARTS.test(next.text) ? next.text : undefined;
  const own = part ? [word, next] : [word];
  if (weekday >= 0) return { words: own, unit: 'day', weekday, part };
  if (shift === undefined || (at > 0 && word.text !== word.lower)) return undefined;
  if (word.kind === 'time') return { words: own, unit: 'day', shift, part: word.lower === 'tonight' ? 'night' : part };
  if (part)
    return (word.lower === 'last') === (part === 'night') ? { words: own, unit: 'day', shift, part } : undefined;
  return next && UNITS.test(next.text) && words[at + 2]?.key !== 'of'
    ? { words: [word, next], unit: next.text as RelativeTime['unit'], shift }
    : undefined;
}

export function relativeTimesOf({ words }: Reading): RelativeTime[] {
  const times: RelativeTime[] = [];
  for (let at = 0; at < words.length; at++) {
    const time = has(words[at], RELATIVE_TIME) ? timeAt(words, at) : undefined;
    if (!time) continue;
    const [before, after] = [words[at - 1], words[at + time.words.length]];
    const isModified = before?.kind === 'determiner' || before?.kind === 'possessive' || words[at].isHyphenated;
    const isNamed =
      BEFORE_OTHER_DAYS.test(before?.lower ?? '') || /^(?:Times|Night|Morning|Telegraph|Mail)$/.test(after?.text ?? '');
    if (!isModified && !isNamed && !after?.isHyphenated) times.push(time);
    at += time.words.length - 1;
  }
  return times;
}

/** A date has no zone, so "today" is sure only in the hours when most of the world agrees, or for a bare date. */
function isDaySure(ms: number): boolean {
  const hour = (ms - Math.floor(ms / DAY_MS) * DAY_MS) / HOUR_MS;
  return hour === 0 || (hour >= 7 && hour < 20);
}

function weekdayShift(reading: Reading, { words: [word], weekday = 0 }: RelativeTime, ms: number): number | undefined {
  const before = reading.words[word.index - 1]?.lower ?? '';
  const daysBack = (new Date(ms).getUTCDay() - weekday + 7) % 7;
  const tense = word.clause && stanceOf(reading, word.clause).tense;
  if (/^(?:last|next|this|following|previous|coming|past)$/.test(before)) return undefined;
  if (daysBack === 0) return 0;
  const looksAhead = /^(?:until|till|for|by|to|through|before|ahead of|due)$/.test(before);
  if (tense === 'future' && before !== 'since' && daysBack > 1) return 7 - daysBack;
  // Six days back is also tomorrow, which a writer in another zone calls today.
  const isPast = tense === 'past' && word.clause?.isTensed && reading.words[word.index + 1]?.kind !== 'possessive';
  if (looksAhead || tense === 'future' || daysBack === 6) return undefined;
  return daysBack === 1 || isPast ? -daysBack : undefined;
}

/** "Today" also means these days, and "tomorrow" the future. It is one day where it dates a deed, done or planned. */
export function isOneDay(reading: Reading, { words: [word], part, shift }: RelativeTime): boolean {
  if (part || shift === undefined || shift < 0) return true;
  const { clause } = word;
  const [before, after] = [reading.words[word.index - 1], reading.words[word.index + 1]];
  const tense = clause?.isTensed && clause.link !== 'relative' ? stanceOf(reading, clause).tense : undefined;
  if (!clause || clause.verb.key === 'be' || after?.kind === 'possessive') return false;
  const [first = clause.verb] = clause.helpers;
  const isByVerb = word.index >= first.index - 1 && word.index <= clause.verb.index + 1;
  // After a plural it may describe that noun: "like the protests today".
  const followsDeed = word.index > clause.verb.index && before.kind !== 'mark' && !isPlural(before);
  const opens = word.index === 0 && clause.helpers.length === 0 && clause.verb.form === 'past';
  return (tense === 'future' || (tense === 'past' && shift === 0)) && (isByVerb || followsDeed || opens || shift > 0);
}

/** How many of its units a time lies from `writtenMs`, where that is sure. */
export function shiftOf(reading: Reading, time: RelativeTime, writtenMs: number): number | undefined {
  if (time.shift === undefined) return weekdayShift(reading, time, writtenMs);
  if (time.unit !== 'day') return time.shift;
  return isDaySure(writtenMs) && isOneDay(reading, time) ? time.shift : undefined;
}

/** In lower case, by UTC. */
export const weekdayOf = (ms: number): string => WEEKDAYS[new Date(ms).getUTCDay()];
