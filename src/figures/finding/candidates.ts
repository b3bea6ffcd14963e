import { FALLS, MEASURES, REVISIONS, RISES, STEPS, SUPPOSITIONS, TOTALS } from '../../english/lexicon/measures.js';
import { readSentence } from '../../english/reading/read.js';
import { type Stance, stanceOf } from '../../english/reading/stance.js';
import type { Reading, Word } from '../../english/reading/structure.js';
import { remembered } from '../../schema/remembered.js';
import { findNumbers } from '../../text/numbers.js';
import type { Mention, Sense } from './mention.js';
import { type Quantity, quantitiesOf } from './quantities.js';
import { LEAST_VAGUE_COUNT, senseOf } from './senses.js';
import { settingOf } from './setting.js';

/** A number with a measure. It may yet prove to be a forecast, a rate, or of another event. */
export interface Candidate {
  mention: Mention;
  quantity: Quantity;
  reading: Reading;
  /** That of its clause. */
  stance?: Stance;
  /** What the judges have worked out so far. */
  doubtSigns?: string[];
  statedChance?: number;
}

const CACHED_SENTENCES = 500;

const isNumber = (word?: { kind: string; text: string }): boolean =>
  word?.kind === 'number' || /^\p{Sc}$/u.test(word?.text ?? '');

/** "*From* 12", "*not* 12" or "*from an earlier estimate of* 12". */
function isFormer({ before }: Quantity): boolean {
  const cue = before.find(
    ({ lower }) => !/^(?:an?|the|its|earlier|initial|previous|estimate|figure|count|toll|of)$/.test(lower),
  );
  return /^(?:from|not|instead of|compared with)$/.test(cue?.key ?? '');
}

/** The old value in "from 12 to 17" or "to 17, up from 12". */
function previousOf(quantity: Quantity, hasMoved: boolean, earlier?: Quantity, later?: Quantity): number | undefined {
  const isNear = (other: Quantity, words: number): boolean =>
    isFormer(other) && Math.abs(other.word.index - quantity.word.index) <= words;
  if (earlier && quantity.before[0]?.key === 'to' && isNear(earlier, 6)) return earlier.value;
  const isBare = later?.counted.length === 0 && later.unit === quantity.unit && later.after[0]?.key !== 'to';
  const isContrast = later?.before
    .slice(0, 6)
    .some(({ key }) => /^(?:up|down|not|instead of|compared with)$/.test(key));
  return later && isBare && (hasMoved || isContrast) && isNear(later, 16) ? later.value : undefined;
}

/** One end of "20 to 30", "five or six" or "between 20 and 30". */
function isInRange({ before, after }: Quantity, hasMoved: boolean): boolean {
  const last = before[0]?.key ?? '';
  return (
    after[0]?.isHyphenated ||
    last === 'between' ||
    (/^(?:to|or)$/.test(after[0]?.key ?? '') && isNumber(after[1])) ||
    (/^(?:to|or|and)$/.test(last) &&
      (isNumber(before[1]) || before[1]?.key === 'percent') &&
      !hasMoved &&
      (last !== 'and' || before.some(({ key }) => key === 'between')))
  );
}

/** "Five *more* died", "rose *by* 12", "one *of* the dead" or "three *in* ten". But in "12 died and five more were hurt", five is all. */
function isPart({ before, after, counted, unit }: Quantity, { measure }: Sense, last?: Mention): boolean {
  const isFurther = STEPS.has(before[0]?.lower) || (!unit && STEPS.has(after[0]?.lower));
  const isDifference =
    before[0]?.key === 'by' &&
    unit !== '%' &&
    ([RISES, FALLS].some((list) => list.has(before[1]?.lower)) ||
      /^(?:higher|lower|upwards?|downwards?)$/.test(before[1]?.lower));
  return (
    isDifference ||
    (isFurther && (!last || last.measure === measure)) ||
    (!unit &&
      counted.length === 0 &&
      (/^(?:of|out of)$/.test(after[0]?.key ?? '') || (after[0]?.key === 'in' && isNumber(after[1])))) ||
    (/^(?:out of|in)$/.test(before[0]?.key ?? '') && isNumber(before[1])) ||
    /^includ/.test(before[0]?.key ?? '')
  );
}

/** "More than *first feared*" doubts nothing, and is of no other time. */
export const isEarlierBelief = ({ index }: Word, words: readonly Word[]): boolean =>
  words.slice(Math.max(0, index - 3), index).some(({ lower }) => lower.endsWith('than'));

export const isSupposition = (word: Word, words: readonly Word[]): boolean =>
  SUPPOSITIONS.has(word.lower) && !isEarlierBelief(word, words);

/** A plan has its figure already ("will cut 350 jobs", "is expected to cost $2m"), where a toll does not. */
function isUnreal(stance: Stance, { vague, measure }: Sense, { unit }: Quantity, words: readonly Word[]): boolean {
  const { isNegated, isSupposed, modal, tense, hedges, frames, reports } = stance;
  if (isNegated || isSupposed || modal) return true;
  if (vague || unit || measure === 'recalled') return false;
  const governors = [...hedges, ...frames, ...reports.map(({ verb }) => verb)];
  return tense === 'future' || governors.some((word) => word.kind === 'modal' || isSupposition(word, words));
}

/** "Three children and two adults died" gives no toll, but only its parts. */
function isSummand(
  { word: { phrase } }: Quantity,
  quantities: readonly Quantity[],
  senses: readonly (Sense | undefined)[],
): boolean {
  return quantities.some(({ word: { phrase: other }, counted }, i) => {
    const isPeer = (other?.peer === phrase || phrase?.peer === other) && other !== phrase;
    return isPeer && counted.length > 0 && (!senses[i] || senses[i].vague);
  });
}

/** A pattern is far quicker than splitting a sentence into terms. */
const anyOf = (words: Iterable<string>): RegExp =>
  new RegExp(`(?:^|[^a-z])(?:${[...new Set(words)].filter(Boolean).join('|')})(?![a-z])`, 'i');

/** Of two joined words, the longer tells. */
const HARM = anyOf(
  MEASURES.filter(({ of }) => of === 'people' || of === 'things')
    .flatMap(({ verbs, states, nouns }) => [...verbs, ...states, ...nouns])
    .map((words) => words.split('_').sort((a, b) => b.length - a.length)[0]),
);
const TOTAL = anyOf(TOTALS);

export const speaksOfHarm = (sentence: string): boolean => HARM.test(sentence);

const MONTH_BEFORE = /\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.? $|[A-Za-z]-$/;
const TIME_AFTER = /^(?:[ -](?:year|month|week|day|hour|minute|second)s?\b| ?[ap]\.?m\b|:\d)/;

/** Spares the reading of most sentences: those whose only numbers are ranks, times and small counts of anything. */
function mayHoldFigure(sentence: string): boolean {
  const numbers = findNumbers(sentence).filter(
    ({ ordinal, start, end }) =>
      !ordinal &&
      !/^(?:19|20)\d\d(?![\d,.]\d| people)\b/.test(sentence.slice(start, end + 7)) &&
      !MONTH_BEFORE.test(sentence.slice(Math.max(0, start - 11), start)) &&
      !TIME_AFTER.test(sentence.slice(end, end + 9)),
  );
  return (
    numbers.length > 0 &&
    (numbers.some(({ value }) => value >= LEAST_VAGUE_COUNT) ||
      /[%\p{Sc}]|\b(?:per ?cent|vote|dollar|euro|pound)/u.test(sentence) ||
      speaksOfHarm(sentence) ||
      TOTAL.test(sentence))
  );
}

/** The numbers of an English sentence that measure something. Never change the result. */
export const candidatesIn = remembered(CACHED_SENTENCES, (sentence): Candidate[] => {
  if (!mayHoldFigure(sentence)) return [];
  const reading = readSentence(sentence);
  const quantities = quantitiesOf(reading);
  if (quantities.length === 0) return [];
  const revision = reading.words.some(({ kind, lower }) => kind === 'verb' && REVISIONS.has(lower))
    ? 'revised'
    : undefined;
  const senses = quantities.map((quantity) => senseOf(quantity, reading.words));
  const candidates: Candidate[] = [];
  for (const [i, quantity] of quantities.entries()) {
    const { value, unit, bound, counted, after, before } = quantity;
    const last = candidates.at(-1)?.mention;
    let sense = senses[i];
    // "…and five in Tessel" borrows its verb from the figure before it.
    if (!sense && last?.scope && before[0]?.key === 'and' && after[counted.length]?.key === 'in')
      sense = { measure: last.measure, subject: last.subject };
    if (!sense) continue;
    const stance = quantity.clause && stanceOf(reading, quantity.clause);
    const isPlanned = stance && (stance.tense === 'future' || stance.frames.length > 0);
    // "Will close 40 stores" counts none that are closed, but the plan may grow.
    if (sense.subject && /^(?:closed|cancelled)$/.test(sense.measure) && isPlanned)
      sense = { measure: `${sense.subject} to be ${sense.measure}`, vague: true, move: sense.move };
    if (isFormer(quantity) || !(unit || sense.vague || Number.isInteger(value))) continue;
    if (isPart(quantity, sense, last) || (stance && isUnreal(stance, sense, quantity, reading.words))) continue;
    if (!sense.vague && isSummand(quantity, quantities, senses)) continue;
    const previous = previousOf(quantity, sense.move !== undefined, quantities[i - 1], quantities[i + 1]);
    if (isInRange(quantity, previous !== undefined || (sense.move !== undefined && sense.total === true))) continue;
    const move = previous === undefined ? (sense.move ?? revision) : value < previous ? 'down' : 'up';
    const rounded = (bound && bound.key !== 'at least') || undefined;
    const { measure, subject, total } = sense;
    const { scope, names, day, cumulative, isAside, isSubordinate, isOpen } = settingOf(reading, quantity, sense);
    const vague = sense.vague || (measure === 'share of the vote' && !scope) || undefined;
    candidates.push({
      mention: {
        measure,
        subject,
        total,
        scope,
        names,
        day,
        cumulative,
        isAside,
        isSubordinate,
        isOpen,
        vague,
        value,
        unit,
        previous,
        move,
        rounded,
      },
      quantity,
      reading,
      stance,
      doubtSigns: undefined,
      statedChance: undefined,
    });
  }
  return candidates;
});

export const candidateOf = (sentence: string, value: number): Candidate | undefined =>
  candidatesIn(sentence).find(({ mention }) => mention.value === value);
