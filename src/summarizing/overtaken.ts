import { readSentence } from '../english/reading/read.js';
import { isNegative, stanceOf } from '../english/reading/stance.js';
import { attributionsOf, statementsOf } from '../english/reading/statement.js';
import { type Clause, isWithin, type Reading, type Word } from '../english/reading/structure.js';
import { relativeTimesOf, shiftOf } from '../english/reading/times.js';
import { DAY_MS, HOUR_MS } from '../schema/duration.js';
import { baseLanguage } from '../text/terms.js';

// What has happened stays true. A state, a denial or a plan is true only until later news, which seldom says that it
// overturns anything. So these are known by their grammar, and dropped once the story has moved on.

/** A passage of an article, with the article's time. */
export interface Dated {
  quote: string;
  ms: number;
}

interface Outlook {
  /** Its clauses that say how things stand, or what is not so. */
  states: Clause[];
  /** Its clauses that say what is to come. */
  plans: Clause[];
  /** It affirms something, on someone's word, and says when they spoke. */
  isDated: boolean;
}

/** Reports that are closer together than this are of one moment. */
const LATER_MS = HOUR_MS;
/** After this long, how things stood is no longer how they stand. */
const OLD_MS = 12 * HOUR_MS;
const PLAN_LIFE_DAYS = { day: 6, week: 13, month: 60, year: 730 };
const FORESEEING = /^(?:expect|plan|schedul|due|set|hope|prepar|forecast|likel|aim|intend|threaten)/;
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

const dayOf = (ms: number): number => Math.floor(ms / DAY_MS);

function outlookOf(reading: Reading): Outlook {
  const outlook: Outlook = { states: [], plans: [], isDated: false };
  const goesOn = ({ helpers, verb }: Clause): boolean =>
    [...helpers, verb].some(({ key }) => /^(?:still|yet|so far|remain)$/.test(key));
  let affirms = true;
  const statements = statementsOf(reading);
  for (const clause of new Set([...statements, ...reading.clauses.filter(goesOn)])) {
    const { tense, isNegated, hedges, modal } = stanceOf(reading, clause);
    const { verb } = clause;
    const governed = reading.clauses.filter(({ parent, link }) => parent === clause && link === 'infinitive');
    const stances = governed.map((inner) => stanceOf(reading, inner));
    const foresees =
      stances.some((inner) => inner.tense === 'future') ||
      (governed.length > 0 &&
        [verb, ...clause.objects.map(({ head }) => head)].some(({ lower }) => FORESEEING.test(lower)));
    const isDoubtful =
      isNegated ||
      /^den[iy]/.test(verb.lower) ||
      [{ isNegated, hedges }, ...stances].some((each) => each.isNegated || each.hedges.length > 0);
    // "Police said that he was in hospital" is a state too, in the past tense of its report.
    const isState = tense !== 'past' || verb.key === 'be' || verb.form === 'ing' || goesOn(clause);
    affirms &&= !isDoubtful;
    if (tense === 'future' || foresees) outlook.plans.push(clause);
    else if (isDoubtful || modal || (isState && (tense !== undefined || verb.form !== 'past')))
      outlook.states.push(clause);
  }
  outlook.isDated =
    (affirms || statements.length > outlook.states.length + outlook.plans.length) &&
    attributionsOf(reading).some((report) =>
      reading.words.some(({ kind, clause }) => kind === 'time' && clause === report),
    );
  return outlook;
}

/** The last day, counted from 1970, that the words of a plan can mean. */
function lastDayOf(reading: Reading, plan: Clause, writtenMs: number): number {
  const isOwn = ({ clause }: Word): boolean => clause !== undefined && isWithin(clause, plan);
  const relative = relativeTimesOf(reading)
    .filter(({ words }) => isOwn(words[0]))
    .map((time) => {
      const ahead =
        time.weekday === undefined
          ? (shiftOf(reading, time, writtenMs) ?? time.shift)
          : (time.weekday - new Date(writtenMs).getUTCDay() + 7) % 7;
      return dayOf(writtenMs) + (time.unit === 'day' ? (ahead ?? PLAN_LIFE_DAYS.day) : PLAN_LIFE_DAYS[time.unit]);
    });
  const dates = reading.words.flatMap((word, i) => {
    const month = word.kind === 'time' && isOwn(word) ? MONTHS.indexOf(word.lower.slice(0, 3)) : -1;
    if (month < 0) return [];
    const numbers = [-1, 1, 3].map((step) => Number.parseInt(reading.words[i + step]?.text ?? '', 10));
    const written = new Date(writtenMs);
    const year =
      numbers.find((number) => number > 1900) ?? written.getUTCFullYear() + Number(month < written.getUTCMonth());
    return dayOf(Date.UTC(year, month, numbers.find((number) => number <= 31) ?? 31));
  });
  const days = [...relative, ...dates].filter((day) => day >= dayOf(writtenMs));
  return days.length > 0 ? Math.max(...days) : Number.POSITIVE_INFINITY;
}

/** Whether a later passage speaks of who or what these clauses are about, or of what they do. */
function isTakenUp(clauses: readonly Clause[], later: readonly Dated[]): boolean {
  const keys = clauses
    .flatMap(({ subjects, verb }) => [...subjects.map(({ head, antecedent }) => antecedent?.head ?? head), verb])
    .filter(({ kind }) => kind === 'noun' || kind === 'name' || kind === 'verb')
    .map(({ key }) => key);
  return later.some(({ quote }) => readSentence(quote).words.some(({ key }) => keys.includes(key)));
}

/** Whether a later passage tells what their subject has done, or what was done to it. */
function isFollowedUp(clauses: readonly Clause[], later: readonly Dated[]): boolean {
  const keys = clauses.flatMap(({ subjects }) =>
    subjects.map(({ head, antecedent }) => (antecedent?.head ?? head).key),
  );
  return later.some(({ quote }) => {
    const reading = readSentence(quote);
    const parties = statementsOf(reading).flatMap(({ subjects, objects }) => [...subjects, ...objects]);
    return reading.phrases.some(
      (phrase) =>
        keys.includes(phrase.head.key) && parties.some((party) => party === phrase || party === phrase.parent),
    );
  });
}

/** Whether a later passage says that there was none of something that this one speaks of: "no valve was at fault". */
function isRuledOut({ words }: Reading, later: readonly Dated[]): boolean {
  const denied = later.flatMap(({ quote }) =>
    readSentence(quote).phrases.filter((phrase) => isNegative(phrase.words[0])),
  );
  return denied.some(({ head }) => head.kind === 'noun' && words.some(({ key }) => key === head.key));
}

/** Whether a sentence tells only of what has happened. Other languages have no reading, so all their sentences may. */
export function isSettled(quote: string, language: string): boolean {
  if (baseLanguage(language) !== 'en') return true;
  const { states, plans } = outlookOf(readSentence(quote));
  return states.length + plans.length === 0;
}

/** Whether a sentence tells of an event, beside how things stood, and no later passage speaks of either. */
export function isOnlyAccount(quote: string, later: readonly Dated[]): boolean {
  const reading = readSentence(quote);
  const { states, plans } = outlookOf(reading);
  const statements = statementsOf(reading);
  return plans.length === 0 && statements.some((clause) => !states.includes(clause)) && !isTakenUp(statements, later);
}

export interface Present {
  language: string;
  atMs: number;
  /** The sentences with which the story's reports or summaries have opened. */
  leads: readonly Dated[];
}

/** Nothing lapses on its own day, unless there is later news. */
export const mayBeOvertaken = (ms: number, { language, atMs, leads }: Present): boolean =>
  baseLanguage(language) === 'en' && (dayOf(atMs) > dayOf(ms) || leads.some((lead) => lead.ms - ms >= LATER_MS));

/** Whether a passage may no longer hold. One that `opens` its summary is that day's news, and goes less readily. */
export function isOvertaken({ quote, ms }: Dated, present: Present, opens = false): boolean {
  if (!mayBeOvertaken(ms, present)) return false;
  const { atMs, leads } = present;
  const later = leads.filter((lead) => lead.ms - ms >= LATER_MS);
  const reading = readSentence(quote);
  const { states, plans, isDated } = outlookOf(reading);
  const isDue = (day: number): boolean =>
    day < dayOf(atMs) || later.some((lead) => dayOf(lead.ms) >= day && day > dayOf(ms));
  // An aside, too, may look ahead to a day: "a slick that could reach the shore on Friday".
  const asides = reading.clauses.filter(({ helpers }) =>
    helpers.some(({ key }) => /^(?:will|would|could|may)$/.test(key)),
  );
  if ([...plans, ...asides].some((plan) => isDue(lastDayOf(reading, plan, ms)))) return true;
  const isOld = later.some((lead) => lead.ms - ms >= OLD_MS);
  if (isOld && states.length > 0 && !(opens && isDated)) return true;
  if (!opens && ((isOld && plans.length > 0) || (states.length === 0 && isRuledOut(reading, later)))) return true;
  return (isOld ? isTakenUp : isFollowedUp)([...states, ...plans], later);
}
