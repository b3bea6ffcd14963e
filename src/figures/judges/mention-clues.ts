// What the judges know of one number. Each clue is a short text, and the first is always there.

import { entryOf } from '../../english/lexicon/entries.js';
import {
  EPIDEMICS,
  FALLS,
  isWordOf,
  LINKS,
  MEASURES,
  OTHER_EVENTS,
  PARTS,
  RECORDS,
  REVISIONS,
  RISES,
  TOTALS,
} from '../../english/lexicon/measures.js';
import { PERIODS } from '../../english/lexicon/word-classes.js';
import { cosineOf, vectorOf } from '../../english/lexicon/word-vectors.js';
import { isYear } from '../../english/reading/phrases.js';
import type { Word } from '../../english/reading/structure.js';
import { findNumbers } from '../../text/numbers.js';
import { tokenize } from '../../text/terms.js';
import { type Candidate, isEarlierBelief, isSupposition } from '../finding/candidates.js';
import type { Mention } from '../finding/mention.js';
import { isIn } from '../tracking/alike.js';
import { countsPeople, type Sighting } from '../tracking/figure.js';

/** Words within this many of a number are near it. */
const NEAR = 6;

/** The names of the flags that are set. */
export const flagged = (flags: Record<string, unknown>): string[] => Object.keys(flags).filter((name) => flags[name]);

/** A word, or its class where the word itself would teach only its example. */
export function shapeOf(word?: Word): string {
  if (!word) return '';
  if (word.kind === 'number') return isYear(word) ? 'YEAR' : 'NUMBER';
  if (word.kind === 'time') return /day$/.test(word.lower) ? 'DAY' : word.text === word.lower ? word.lower : 'MONTH';
  return word.kind === 'name' ? 'NAME' : word.key;
}

export const sortOf = ({ measure, unit, vague }: Pick<Mention, 'measure' | 'unit' | 'vague'>): string =>
  unit ? (unit === '%' ? 'share' : 'money') : vague || !countsPeople(measure) ? 'things' : 'people';

const TIME_WORDS = new Set([...PERIODS, 'day', 'hour', 'last', 'since']);

const mayBeTimeSign = (word: Word): boolean =>
  word.kind === 'time' ||
  isYear(word) ||
  TIME_WORDS.has(word.key) ||
  OTHER_EVENTS.has(word.lower) ||
  RECORDS.has(word.lower);

/** Signs of another time or event. */
function timeSigns({ reading: { words }, quantity }: Candidate): string[] {
  return words.filter(mayBeTimeSign).flatMap((word) => {
    const i = word.index;
    const [last, next] = [shapeOf(words[i - 1]), shapeOf(words[i + 1])];
    if (word.kind === 'name' || isEarlierBelief(word, words)) return [];
    if (OTHER_EVENTS.has(word.lower)) return ['other event'];
    if (RECORDS.has(word.lower)) return [`record ${i < quantity.word.index}`];
    if (word.key === 'last' && /^(?:the|'s|its)$/.test(last)) return ['record true'];
    if (word.key === 'since') return [quantity.clause?.helpers.length ? 'since then' : 'since'];
    if (/^(?:YEAR|MONTH)$/.test(shapeOf(word))) return [shapeOf(word), `${last} ${shapeOf(word)}`];
    if (
      !(PERIODS.has(word.key) || word.key === 'day' || word.key === 'hour') ||
      /^(?:morning|afternoon|evening|night|weekend|fall)$/.test(word.key)
    )
      return [];
    const length = /^(?:year|decade|century|season|summer|winter|spring|autumn)$/.test(word.key) ? 'year' : word.key;
    return [`period ${length}`, `${last} period`, `${last} ${length}`, `period ${next}`];
  });
}

/** Signs that the sentence does not vouch for the number. */
function suppositionSigns({ reading, stance, quantity: { before, after, word } }: Candidate): string[] {
  const { hedges = [], frames = [], reports = [] } = stance ?? {};
  const supposed = reading.words.filter(
    (each) => each.kind !== 'name' && each.kind !== 'preposition' && isSupposition(each, reading.words),
  );
  return [
    ...flagged({
      hedged: hedges.some(({ lower }) => !LINKS.has(lower) && !lower.startsWith('report')),
      framed: frames.some(({ lower }) => !LINKS.has(lower)),
      'modal before': [...before.slice(0, 4), ...after.slice(0, 4)].some(({ text }) =>
        /^(?:could|may|might|would)$/.test(text),
      ),
      doubted: reports.some(({ verb }) => isSupposition(verb, reading.words)),
    }),
    ...supposed.map(({ index }) => `supposed ${index < word.index}`),
  ];
}

/** Signs that the number is a part or a limit. */
function partSigns({ quantity: { before, counted, bound }, reading }: Candidate): string[] {
  return flagged({
    limit: /^(?:up to|less than)$/.test(bound?.key ?? ''),
    qualified: counted.some(({ lower }) => PARTS.has(lower) && lower !== 'others'),
    among: before.slice(0, 4).some(({ key }) => /^(?:among|includ)/.test(key)),
    'of a whole': reading.words[0].key === 'of' || (before[0]?.key === 'the' && before[1]?.key === 'of'),
  });
}

/** The signs above, each also by its kind, so that a rare one borrows the weight of the rest. */
function findDoubtSigns(candidate: Candidate): string[] {
  const kinds = { time: timeSigns(candidate), supposition: suppositionSigns(candidate), part: partSigns(candidate) };
  const signs = Object.entries(kinds).flatMap(([kind, found]) =>
    found.length > 0 ? [`doubt of ${kind}`, ...found] : [],
  );
  return [...new Set(signs), signs.length > 0 ? 'doubt' : 'no doubt'];
}

export function doubtSigns(candidate: Candidate): string[] {
  candidate.doubtSigns ??= findDoubtSigns(candidate);
  return candidate.doubtSigns;
}

export function statementClues(candidate: Candidate): string[] {
  const { mention, quantity, reading } = candidate;
  const { measure, vague, value, subject, move, total, cumulative } = mention;
  const [before, after] = [quantity.before, quantity.after].map((words) => words.slice(0, 3).map(shapeOf));
  const signs = doubtSigns(candidate);
  const sort = vague ? 'vague' : sortOf(mention);
  const isLevel = Boolean(move || total);
  const clues = [
    'always',
    `sort ${sort}`,
    `measure ${vague ? sortOf(mention) : measure}`,
    ...flagged({ one: value === 1, subject, move, total, cumulative }),
    `before ${before[0]}`,
    `before ${before[1]} ${before[0]}`,
    `after ${after[0]}`,
    `after ${after[0]} ${after[1]}`,
    `after phrase ${shapeOf(quantity.after[quantity.counted.length])}`,
    `verb ${quantity.clause?.verb.key}`,
    `tense ${candidate.stance?.tense}`,
    `link ${quantity.clause?.link}`,
  ];
  for (const sign of signs) clues.push(sign, `${sign} ${sort}`, `${sign} ${isLevel}`);
  const { index } = quantity.word;
  for (const word of reading.words.slice(Math.max(0, index - NEAR), index + NEAR + 1))
    clues.push(`near ${shapeOf(word)}`);
  return [...new Set(clues)];
}

const wordsOf = (text: string): string[] => tokenize(text, 'en').map(({ lower }) => lower);

/** A title about the dead or the injured is about all who came to harm. */
function namesMeasure(words: readonly string[], measure: string): boolean {
  const names = countsPeople(measure) ? [measure, 'dead', 'injured'] : [measure];
  return MEASURES.some((each) => names.includes(each.name) && words.some((word) => isWordOf(each, word)));
}

export function placementClues(candidate: Candidate, { title, opening, position, reading }: Sighting): string[] {
  const { measure, value, vague, scope, names = [], isAside, isSubordinate } = candidate.mention;
  const { quote } = reading.evidence;
  const heading = title || opening;
  const place = quote === title ? 'title' : reading.buried ? 'buried' : position === 0 ? 'first' : 'lead';
  const isEpidemic = candidate.reading.words.some(({ lower }) => EPIDEMICS.has(lower));
  const isTitled = vague || namesMeasure(wordsOf(heading), measure);
  const signs = flagged({
    [`titled ${isTitled}`]: true,
    [`epidemic ${isTitled}`]: isEpidemic,
    [`aside ${isTitled}`]: isAside,
    [`subordinate ${isTitled}`]: isSubordinate,
    'value in title': findNumbers(title).some((number) => number.value === value),
    'new place': scope && !isIn(opening, scope),
    'new names': names.length > 0 && !names.some((name) => isIn(opening, name)),
    late: candidate.quantity.word.index > 20,
  });
  const sort = vague ? 'vague' : sortOf(candidate.mention);
  return [
    'always',
    sort,
    `${sort} ${place}`,
    `link ${candidate.quantity.clause?.link} ${isTitled}`,
    ...doubtSigns(candidate),
    place,
    ...signs,
    ...signs.map((sign) => `${sign} ${place}`),
  ];
}

/** Which way a word says that a figure went. */
export const moveOf = (lower: string): string | undefined =>
  REVISIONS.has(lower) ? 'revised' : FALLS.has(lower) ? 'down' : RISES.has(lower) ? 'up' : undefined;

/** One clue for each step that a value reaches, so that near values share most of their weight. */
export const steps = (name: string, value: number, limits: readonly number[]): string[] =>
  limits.filter((limit) => value >= limit).map((limit) => `${name} ${limit}`);

/** Other ways to own a mistake are known by their likeness to these. */
const ADMISSIONS = [
  'error',
  'correct',
  'revise',
  'exaggerate',
  'duplicate',
  'confusion',
  'retract',
  'incorrect',
  'fewer',
];
const isFigureWord = (word = ''): boolean =>
  TOTALS.has(word) || /^(?:figure|report|statement|thought|given)/.test(word);
const FORMER = /^(?:earlier|first|initial|original|previous|higher|larger)/;

/** A title counts as part of the sentence, for either may admit the mistake. */
export function correctionClues({ reading }: Candidate, title: string): string[] {
  const words = [...reading.words.filter(({ kind }) => kind !== 'name').map(({ lower }) => lower), ...wordsOf(title)];
  const stems = words.map((word) => (/\d/.test(word) ? '#' : FORMER.test(word) ? 'FORMER' : word.slice(0, 6)));
  const admissions = ADMISSIONS.map((word) => vectorOf(entryOf(word).key));
  const likeness = words.map((word) => {
    const vector = vectorOf(entryOf(word).key);
    return Math.max(...admissions.map((admission) => cosineOf(vector, admission)));
  });
  return [
    ...new Set([
      'always',
      ...stems,
      ...stems.flatMap((stem, i) =>
        stem === 'than' ? `${stems[i - 1]} than` : stem === 'FORMER' ? `FORMER ${isFigureWord(words[i + 1])}` : [],
      ),
      ...words.flatMap((word) =>
        moveOf(word) ? `moved ${moveOf(word)}` : /^(?:mis|over)[a-z]{4,}ed$/.test(word) ? 'done wrong' : [],
      ),
      ...steps('admits', Math.max(...likeness), [0.5, 0.6, 0.7, 0.9]),
    ]),
  ];
}
