import { DOUBTS } from '../../english/lexicon/claim-kinds.js';
import { withForms } from '../../english/lexicon/claim-words.js';
import { pastOf } from '../../english/lexicon/past-tense.js';
import { isReport } from '../../english/lexicon/word-classes.js';
import { readSentence } from '../../english/reading/read.js';
import { isVerbal, type Reading, type Word } from '../../english/reading/structure.js';
import { WEEKDAYS } from '../../schema/duration.js';
import { cut, type Edit } from '../edit.js';
import { limitsClaim } from './asides.js';
import { SAYINGS } from './splits/participles.js';
import { mainClauseOf } from './splits/parts.js';

// Where, how and to whom something was said in public can go. Who said it stays, and so does when.

const OCCASIONS = withForms(`
  statement interview tweet post speech address conference briefing release call email e-mail appearance remark
  op-ed rally event message comment hearing show program podcast twitter facebook instagram
`);
const HEARERS = /^(?:reporters|journalists)$/;
const OUTLET =
  /^(?:CNN|Reuters|AP|AFP|BBC|NPR|MSNBC|CNBC|ABC|NBC|CBS|Fox|Politico|POLITICO|Axios|Bloomberg|Newsmax|Guardian|[KW][A-Z]{2,3}(?:-TV)?|News|Times|Post|Journal|Press|Tribune|Herald|Examiner)$/;
/** These tell that the words were not meant for the public, or are not of today. */
const TELLING = withForms(
  'private closed-door secret leak delete obtain earlier previous old recent last ago past joke',
);
const MAY_HOLD_ONE =
  /^(?:In|During|At|Speaking) | told | (?:said|wrote|announced|added|argued|warned|confirmed) (?:\S+ ){0,3}(?:in|during|at|on|via) /;
const LONGEST_WORDS = 16;

const isSaying = (verb: Word): boolean =>
  isReport(verb) ||
  [...SAYINGS].some((saying) => saying.startsWith(verb.lower.slice(0, 3)) && pastOf(saying) === verb.lower);
const isDay = (word: Word | undefined): boolean =>
  word?.quotation === 0 && (WEEKDAYS.some((day) => day === word.lower) || /^(?:to|yester)day$/.test(word.text));
const isOutlet = ({ text }: Word): boolean => OUTLET.test(text);

/** The place after "on Sunday morning" or "late Sunday", if that starts at `at`. */
function afterDay(words: readonly Word[], at: number): number {
  const day = at + Number(/^(?:on|late|early)$/.test(words[at]?.lower ?? ''));
  if (!isDay(words[day]) || words[day + 1]?.kind === 'possessive') return at;
  return day + 1 + Number(/^(?:morning|afternoon|evening|night)$/.test(words[day + 1]?.lower ?? ''));
}

const endsOccasion = (word: Word | undefined): boolean =>
  word === undefined || (word.quotation === 0 && /^(?:that|[,:])$/.test(word.key));

/** Where the occasion that starts at `at` ends: at a "that", a comma or the end, or at a day before those. */
function occasionAt({ words }: Reading, at: number): number | undefined {
  let end = at;
  while (!endsOccasion(words[end]) && !(afterDay(words, end) > end && endsOccasion(words[afterDay(words, end)]))) end++;
  const own = words.slice(at, end);
  const [first] = own.filter(
    ({ phrase, index }) => phrase?.head.index === index && words[index + 1]?.kind !== 'possessive',
  );
  const names = (word: Word | undefined): boolean =>
    !!word && (OCCASIONS.has(word.lower) || HEARERS.test(word.lower) || isOutlet(word) || word.lower === 'series');
  const isPlain = (word: Word): boolean =>
    word.quotation > 0 ||
    (!(isVerbal(word) && !OCCASIONS.has(word.lower)) &&
      !/^(?:time|number|subordinator|relative|conjunction|mark|pronoun)$/.test(word.kind) &&
      !/^(?:about|regarding|against|most|some|many|over|for|after|before)$/.test(word.key) &&
      // To whom a message went is part of the news.
      !(word.key === 'to' && own.some(({ lower }) => /^(?:message|email|call)$/.test(lower))) &&
      !(word.kind !== 'noun' && limitsClaim(word)) &&
      // In "told CNN her son was safe", a new phrase opens what was said.
      !(
        word.index > at &&
        word.phrase?.words[0] === word &&
        !/^(?:preposition|possessive)$/.test(words[word.index - 1].kind)
      ) &&
      !TELLING.has(word.lower) &&
      !DOUBTS.has(word.lower));
  // In "a speech that aired on Sunday", the clause belongs to the occasion.
  const [closer, next] = words.slice(afterDay(words, end));
  const isDescribed = closer?.key === 'that' ? isVerbal(next) : at > 1 && next !== undefined && next.quotation === 0;
  const quoted = own.find(({ quotation }) => quotation > 0);
  const isShow =
    quoted !== undefined && /^\p{Lu}/u.test(quoted.text) && own.at(-1)?.quotation !== 0 && own.some(isOutlet);
  const isQuoting = own.some(({ quotation }) => quotation > 0) && !isShow;
  const isOccasion =
    !isDescribed && (names(first) || isShow) && !isQuoting && own.length <= LONGEST_WORDS && own.every(isPlain);
  return isOccasion && own.at(-1)?.kind !== 'preposition' ? end : undefined;
}

/** A show's name may hold the comma or the full stop after it. */
function cutUpTo(quote: string, start: number, next: Word | undefined, text = ''): Edit {
  const end = next ? quote.slice(0, next.start).trimEnd().length : quote.length;
  const mark = /([,.])["”’']*$/.exec(quote.slice(start, end))?.[1] ?? '';
  return { ...cut('occasion', start, end), text: text + (next && mark === '.' ? '' : mark) };
}

/** "Roe said in an interview with CNN that…", and "Roe told reporters in Tessel that…". */
function afterVerb(quote: string, reading: Reading, verb: Word): Edit[] {
  const { words } = reading;
  const next = words[verb.index + 1];
  if (verb.lower === 'told') {
    const isPassive = verb.clause?.isPassive;
    const found =
      !isPassive &&
      next?.quotation === 0 &&
      (next.kind !== 'name' || next.phrase?.words.some(isOutlet)) &&
      occasionAt(reading, next.index);
    const isToPress = next?.phrase?.words.some((word) => HEARERS.test(word.lower) || isOutlet(word));
    // It matters to whom an unnamed source spoke.
    const isNamed =
      verb.clause?.subjects[0]?.head.kind !== 'noun' ||
      HEARERS.test(next?.lower) ||
      /^(?:police|president)$/.test(verb.clause.subjects[0].head.lower);
    if (found && isToPress && isNamed) return [cutUpTo(quote, verb.start, words[found], 'said')];
    return HEARERS.test(next?.lower) &&
      !isPassive &&
      (afterDay(words, next.index + 1) > next.index + 1 || words[next.index + 1]?.kind === 'pronoun')
      ? [{ ...cut('occasion', verb.start, next.end), text: 'said' }]
      : [];
  }
  // In "it was announced in a statement", the occasion is the news.
  if (verb.clause?.isPassive) return [];
  const at = afterDay(words, verb.index + 1);
  const found = /^(?:in|during|at|on|via)$/.test(words[at]?.key ?? '') && occasionAt(reading, at);
  return found ? [cutUpTo(quote, words[at - 1].end, words[found])] : [];
}

/** "In an interview on Sunday, Roe urged…". */
function opening(quote: string, reading: Reading): Edit[] {
  const { words } = reading;
  const found = /^(?:In|During|At|Speaking) /.test(quote) && occasionAt(reading, Number(words[0].lower === 'speaking'));
  const comma = found && words[afterDay(words, found)];
  // In "in Tessel, Ohio, Roe said", the occasion goes on past its first comma.
  if (
    !found ||
    !comma ||
    comma.key !== ',' ||
    words
      .slice(comma.index + 2, comma.index + 4)
      .some(({ key }, at) => key === ',' && words[comma.index + 3 + at]?.kind === 'name')
  )
    return [];
  const main = mainClauseOf(readSentence(quote.slice(comma.end + 1).replace(/^./, (letter) => letter.toUpperCase())));
  const [subject] = main?.subjects ?? [];
  if (!main || !isSaying(main.verb) || subject.words[0].index > 0 || subject.head.kind === 'pronoun') return [];
  const day = words.slice(found, comma.index).find(isDay);
  if (!day) return [cut('occasion', 0, comma.end + 1)];
  return [
    {
      ...cut('occasion', 0, day.start),
      text: /^(?:to|yes)/.test(day.lower) ? '' : 'On ',
    },
  ];
}

export function occasionCuts(quote: string): Edit[] {
  if (!MAY_HOLD_ONE.test(quote) || !/\.["”’']*$/.test(quote) || /\.{3}$/.test(quote)) return [];
  const reading = readSentence(quote);
  const verbs = reading.words.filter(
    ({ lower, quotation }) => !quotation && /^(?:said|told|wrote|announced|added|argued|warned|confirmed)$/.test(lower),
  );
  return [...opening(quote, reading), ...verbs.flatMap((verb) => afterVerb(quote, reading, verb))];
}
