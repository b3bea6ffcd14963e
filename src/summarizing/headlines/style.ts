// Headline style: the present tense, and no articles, weekdays or asides.
import { lemmaOf } from '../../english/lexicon/lemma.js';
import {
  FUTURE_MARKERS,
  HEDGING_VERBS,
  INTRANSITIVES,
  isReport,
  OBJECT_CONTROLLERS,
} from '../../english/lexicon/word-classes.js';
import { listedTags } from '../../english/lexicon/word-tags.js';
import { isNegative } from '../../english/reading/stance.js';
import { type Clause, isPlural, isVerbal, type Reading, type Word } from '../../english/reading/structure.js';
import { applyEdits, cut, type Edit } from '../../faithfulness/edit.js';
import { isBreak } from './clause-ends.js';

const WEEKDAY = /^(?:mon|tues|wednes|thurs|fri|satur|sun|yester|to)day$/;
/** "A few" is not "few", and "a million" needs its number. */
const NEEDS_ARTICLE =
  /^(?:few|little|lot|number|couple|dozen|hundred|thousand|[mb]illion|third|quarter|half|same|most|least|other|rest|way|one|two|day|week|month|year|hour)$/;

const replaced = ({ start, end }: Word, text: string): Edit => ({ kind: 'plain', start, end, text });

/** Whether a subject is one or many, where that is sure. */
function numberOf({ words }: Reading, { subjects, verb }: Clause): 'one' | 'many' | undefined {
  if (subjects.length !== 1) return undefined;
  const [{ head, words: own }] = subjects;
  const comma = words.find(({ index, key }) => index > head.index && key === ',');
  const span = words.slice(own[0].index, Math.min(verb.index, comma?.index ?? verb.index));
  if (span.some(({ kind }) => kind === 'conjunction') || /^(?:number|pronoun)$/.test(head.kind)) return undefined;
  // In "Department of Justice prosecutors" the reading may take the wrong noun for the head.
  if (!isPlural(head) && span.some((word) => word.index > head.index && isPlural(word))) return undefined;
  if (head.kind !== 'name') return isPlural(head) ? 'many' : head.lower.endsWith('s') ? undefined : 'one';
  if (head.key === 'usa' || !/s$|^police$/.test(head.lower)) return 'one';
  return /^(?:democrat|republican|american|official)s$|^police$/.test(head.lower) ? 'many' : undefined;
}

const thirdPersonOf = (base: string): string =>
  base
    .replace(/(?<=[^aeiou])y$/, 'ie')
    .replace(/[sxzo]$|[cs]h$/, '$&e')
    .concat('s');

function presentOf(past: string, number: 'one' | 'many' | undefined): string | undefined {
  const lemma = lemmaOf(past);
  // The lexicon has odd spellings, such as "turne", but none of their forms.
  const base = [lemma, lemma.replace(/e$/, '')].find(
    (one) => listedTags(one)?.includes('VB') && listedTags(thirdPersonOf(one)),
  );
  if (!number || !base || /^(?:be|have|do)$/.test(lemma)) return undefined;
  return number === 'many' ? base : thirdPersonOf(base);
}

/** "A man detained in Varrow…" and "a boy believed to have…" may have been misread, and must not become "detains" and "believes". */
function mayBePassive({ words }: Reading, verb: Word): boolean {
  const next = words.slice(verb.index + 1).find(({ kind }) => kind !== 'adverb');
  if (next?.key === 'to')
    return isReport(verb) || [HEDGING_VERBS, OBJECT_CONTROLLERS, FUTURE_MARKERS].some((list) => list.has(verb.lower));
  return next?.key === 'by' || (next?.kind === 'preposition' && !INTRANSITIVES.has(verb.lower) && !isReport(verb));
}

/** "Closed" and "has closed" become "closes", "was charged" becomes "charged", and "will close" "to close". */
export function tenseEdits(reading: Reading, clause: Clause): Edit[] {
  const { verb, helpers, isPassive } = clause;
  const auxiliaries = helpers.filter(isVerbal);
  const chain = auxiliaries.map(({ lower }) => lower).join(' ');
  const dropped = auxiliaries.map(({ start, index }) => cut('plain', start, reading.words[index + 1].start));
  if (helpers.some(isNegative) || verb.quotation > 0 || auxiliaries.some(({ start, end }) => end - start < 3))
    return [];
  if (chain === 'will') return [replaced(auxiliaries[0], 'to')];
  // Without its auxiliary, "the plant was closed" would say that the plant closed. `verify` refuses that.
  if (isPassive) return /^(?:was|were|ha(?:s|ve) been)$/.test(chain) ? dropped : [];
  const number =
    chain === 'has'
      ? 'one'
      : chain === 'have'
        ? 'many'
        : chain === '' && verb.form === 'past'
          ? numberOf(reading, clause)
          : undefined;
  const present =
    verb.form === 'ing' || (chain === '' && mayBePassive(reading, verb)) ? undefined : presentOf(verb.lower, number);
  return present ? [...dropped, replaced(verb, present)] : [];
}

export function articleCuts(words: readonly Word[]): Edit[] {
  return words.flatMap(({ lower, text, start, quotation, isHyphenated, index }, i) => {
    const next = words[i + 1];
    const isArticle = /^(?:an?|the)$/.test(lower) && (text === lower || i === 0 || index === 0);
    const isSpare =
      next &&
      quotation === 0 &&
      !isHyphenated &&
      !next.isHyphenated &&
      next.kind !== 'mark' &&
      !NEEDS_ARTICLE.test(next.lower);
    return isArticle && isSpare ? [cut('clutter', start, start + text.length + 1)] : [];
  });
}

/** A weekday, with its "on" and its time of day, unless it owns or describes something. */
export function weekdayCuts(words: readonly Word[]): Edit[] {
  return words.flatMap((word, i) => {
    if (!WEEKDAY.test(word.lower) || word.quotation > 0 || i === 0) return [];
    const first =
      i -
      Number(/^(?:on|this|late|early)$/.test(words[i - 1].lower)) -
      Number(/^on (?:this|late|early)$/.test(`${words[i - 2]?.lower} ${words[i - 1].lower}`));
    const last = i + Number(/^(?:morning|afternoon|evening|night)$/.test(words[i + 1]?.lower));
    const [before, after] = [words[first - 1], words[last + 1]];
    const isTied =
      !before ||
      /^(?:preposition|determiner|conjunction|adjective|mark)$/.test(before.kind) ||
      before.lower === 'last' ||
      after?.kind === 'possessive' ||
      after?.kind === 'conjunction' ||
      (after?.key === ',' && words[last + 2]?.kind === 'time');
    return isTied ? [] : [cut('day', before.end, words[last].end)];
  });
}

/** From the subject to the verb, where commas enclose an aside: "Lee, the mayor, said". */
function asideCuts(words: readonly Word[], { verb, helpers }: Clause): Edit[] {
  const before = words.filter(({ index }) => index < (helpers[0] ?? verb).index);
  const marks = before.filter(isBreak);
  const [open, close] = [marks[0], marks[marks.length - 1]];
  const isAside =
    marks.length >= 2 &&
    open !== words[0] &&
    close.index >= before[before.length - 1].index - 2 &&
    open.key === close.key &&
    open.key !== ':';
  return isAside
    ? [{ ...cut('aside', words[words.indexOf(open) - 1].end, words[words.indexOf(close) + 1].start), text: ' ' }]
    : [];
}

/** The words from `start` to `end` in headline style. */
export function restyled(sentence: string, reading: Reading, clause: Clause, start: number, end: number): string {
  const words = reading.words.slice(start, end);
  const tensed = reading.clauses.filter(({ verb, isTensed }) => isTensed && words.includes(verb));
  // The present tense suits neither "last year" nor a second verb that stays in the past.
  const isDated =
    reading.words.some(({ lower }) => /^(?:ago|(?:19|20)\d\d)$/.test(lower)) ||
    words.some(
      ({ kind, lower, key }) => /^(?:last|earlier|since)$/.test(lower) || (kind === 'time' && !WEEKDAY.test(key)),
    );
  const keepsTense =
    isDated ||
    tensed.some(({ follows }) => follows === clause) ||
    tensed.some((other) => other !== clause && other.link === 'main' && other.subjects.length === 0);
  const isAhead =
    !/^(?:past|participle)$/.test(clause.verb.form ?? '') ||
    tensed.some(({ helpers }) => helpers.some(({ kind }) => kind === 'modal'));
  const days = isAhead ? [] : weekdayCuts(words);
  const edits = [
    ...asideCuts(words, clause),
    ...days,
    ...(keepsTense ? [] : tenseEdits(reading, clause)),
    ...articleCuts(words),
  ];
  const closed =
    words[words.length - 1].end + (/^[,.]?["”’']/.exec(sentence.slice(words[words.length - 1].end))?.[0].length ?? 0);
  const opened = words[0].start - Number(/["“‘]/.test(sentence.charAt(words[0].start - 1)));
  const text = applyEdits(sentence.slice(0, closed), [cut('clutter', 0, opened), ...edits]);
  return text.replace(/[,.](?=["”’']$)/, '').replace(/ \([^()]*\)/g, '');
}
