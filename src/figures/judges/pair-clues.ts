// What the judge knows of a figure and a new value that may be its own.
import { entryOf } from '../../english/lexicon/entries.js';
import { COUNTING, EVERYONE, isWordOf, MEASURES, REACHES, TOTALS } from '../../english/lexicon/measures.js';
import { isReport, PERSONS, UNITS } from '../../english/lexicon/word-classes.js';
import { cosineOf, vectorOf } from '../../english/lexicon/word-vectors.js';
import type { Word } from '../../english/reading/structure.js';
import { weekdayOf } from '../../english/reading/times.js';
import { DAY_MS } from '../../schema/duration.js';
import { remembered } from '../../schema/remembered.js';
import { tokenize } from '../../text/terms.js';
import { type Candidate, candidateOf } from '../finding/candidates.js';
import { eventOf, type Role, rolesOf } from '../finding/roles.js';
import { isElsewhere, isIn, nounLikeness, nounOf } from '../tracking/alike.js';
import { courseOf } from '../tracking/course.js';
import { lastMs, onlyGrows, type Sighting, type TrackedFigure } from '../tracking/figure.js';
import { doubtSigns, flagged, moveOf, shapeOf, sortOf, steps } from './mention-clues.js';

/** The cosine above which two words may stand for each other. */
const ALIKE = 0.5;
/** "Mexican" is known from "Mexico". */
const SHARED_LETTERS = 5;

/** A title may tell of a move by a comparison. */
const COMPARATIVE = /^(?:more|fewer|bigger|larger|smaller|higher|worse|wider|longer)$/;

interface Vocabulary {
  beginnings: Set<string>;
  vectors: number[];
}

const beginningOf = (key: string): string => key.slice(0, SHARED_LETTERS);

const vocabularyOf = remembered(200, (text): Vocabulary => {
  const words = tokenize(text, 'en').flatMap(({ isStop, isNumber, lower }) => (isStop || isNumber ? [] : lower));
  const keys = words.map((word) => entryOf(word).key);
  return { beginnings: new Set([...keys, ...words].map(beginningOf)), vectors: [...new Set(keys)].map(vectorOf) };
});

/** `plain` words belong to any report of a figure, and tell nothing of which it is. */
type Standing = 'known' | 'plain' | 'alike' | 'new';

function standingOf(word: Word, texts: readonly Vocabulary[], measure: string): Standing {
  const { lower, key, kind } = word;
  if (texts.some(({ beginnings }) => beginnings.has(beginningOf(key)) || beginnings.has(beginningOf(lower))))
    return 'known';
  if (kind === 'name') return 'new';
  const own = MEASURES.find(({ name }) => name === measure);
  const isListed = [TOTALS, REACHES, COUNTING].some((list) => list.has(lower)) || (own && isWordOf(own, lower));
  if (isListed || moveOf(lower) || isReport(word) || (EVERYONE.has(lower) && word.phrase?.head === word))
    return 'plain';
  const vector = vectorOf(key);
  return texts.some(({ vectors }) => vectors.some((other) => cosineOf(vector, other) >= ALIKE)) ? 'alike' : 'new';
}

interface Compared {
  word: Word;
  role: Role;
  standing: Standing;
  /** The shapes of the words on its two sides. */
  before: string;
  after: string;
}

const compare = (candidate: Candidate, texts: readonly string[], measure: string): Compared[] => {
  const vocabularies = texts.map(vocabularyOf);
  const { words } = candidate.reading;
  return rolesOf(candidate).map(([word, role]) => ({
    word,
    role,
    standing: standingOf(word, vocabularies, measure),
    before: shapeOf(words[word.index - 1]),
    after: shapeOf(words[word.index + 1]),
  }));
};

const isOwn = ({ role }: Compared): boolean => role !== 'speaker' && role !== 'rest';

/** What one sentence has that the other side's texts lack, by role. */
function noveltyClues(side: string, words: readonly Compared[]): string[] {
  const count = (list: readonly Compared[], wanted: Standing): number =>
    list.filter(({ standing }) => standing === wanted).length;
  const own = words.filter(isOwn);
  const telling = own.length - count(own, 'plain');
  return [
    ...own.flatMap(({ word: { kind }, role, standing }) =>
      standing === 'plain' ? [] : `${side} ${role} ${standing} ${kind}`,
    ),
    ...steps(`${side} new words`, count(own, 'new'), [1, 2, 3, 5]),
    ...steps(`${side} known words`, count(words, 'known'), [1, 2, 3, 4, 6]),
    ...steps(
      `${side} known share`,
      telling ? (count(own, 'known') + count(own, 'alike') / 2) / telling : 1,
      [0.2, 0.4, 0.6, 0.8, 1],
    ),
  ];
}

/** Each side has a word of its own in one role: "*adult* passes" and "*family* passes". */
function swapClues(ours: readonly Compared[], theirs: readonly Compared[]): string[] {
  const [lost, gained] = [ours, theirs].map((words) =>
    words.filter((each) => isOwn(each) && /new|alike/.test(each.standing)),
  );
  return gained.flatMap(({ word, role, before, after }) =>
    lost.flatMap((old) =>
      flagged({
        [`swapped ${role} ${word.kind}`]: old.role === role && old.word.kind === word.kind,
        'swapped names': word.kind === 'name' && old.word.kind === 'name',
        'swapped in place': old.before === before && old.after === after,
        'swapped nearby':
          old.word.kind === word.kind && old.role === role && (old.before === before || old.after === after),
      }),
    ),
  );
}

/** How the two measures, and what they count, stand to each other. */
function measureClues(figure: TrackedFigure, { mention }: Sighting): string[] {
  const [ours, theirs] = [figure, mention].map(nounOf);
  const sureness = `${Boolean(figure.vague)} ${Boolean(mention.vague)} ${figure.measure === mention.measure}`;
  const breadthOf = (noun: string): string =>
    noun === 'people'
      ? noun
      : EVERYONE.has(noun)
        ? 'everyone'
        : UNITS.has(noun)
          ? 'unit'
          : PERSONS.has(noun)
            ? 'some'
            : 'other';
  return [
    `measures ${sureness}`,
    ...(ours === theirs
      ? [`same noun ${sureness}`]
      : [
          'other noun',
          `nouns ${breadthOf(ours)} ${breadthOf(theirs)}`,
          ...steps('noun likeness', nounLikeness(ours, theirs), [0.3, 0.45, 0.6]),
        ]),
  ];
}

function settingClues(figure: TrackedFigure, { mention, reading, opening }: Sighting, known: string): string[] {
  const { scope, names = [], day } = mention;
  const days = [0, 1].map((ago) => weekdayOf(figure.readings[0].atMs - ago * DAY_MS));
  return flagged({
    elsewhere: isElsewhere(figure, mention),
    'same place': scope && figure.scope,
    'new place': scope && !isIn(known, scope),
    'place left out': figure.scope && !isIn(`${opening} ${reading.evidence.quote}`, figure.scope),
    'only new names': names.length > 0 && !names.some((name) => isIn(known, name)),
    [`day ${day === figure.day || days.includes(day ?? '')}`]: day,
  });
}

/** "*A* bus crashed" brings in an event, where "*the* crash" recalls one. */
function wordingClues({ quantity: { clause, before, after, counted, word }, reading }: Candidate): string[] {
  const [opener] = eventOf(clause)?.subjects[0]?.words ?? [];
  return [
    `opens with ${opener?.kind === 'determiner' ? opener.key : opener?.kind}`,
    `before ${shapeOf(before[0])}`,
    `after ${shapeOf(after[counted.length])}`,
    ...reading.words
      .filter(
        ({ kind, index }) =>
          kind === 'adverb' || (Math.abs(index - word.index) <= 8 && /^(?:determiner|auxiliary|modal)$/.test(kind)),
      )
      .map(({ key }) => `with ${key}`),
  ];
}

/** Absent if either sentence has no reading of its number. */
export function pairClues(figure: TrackedFigure, sighting: Sighting): string[] | undefined {
  const { candidate, mention, reading, title, opening, position } = sighting;
  const [current] = courseOf(figure).current;
  const earlier = candidateOf(current.evidence.quote, current.value);
  if (!candidate || !earlier) return undefined;
  const known = [figure.opening, figure.readings[0].evidence.quote, current.evidence.quote];
  const theirs = compare(candidate, known, figure.measure);
  const ours = compare(earlier, [reading.evidence.quote, position === 0 ? title : opening], mention.measure);
  const { move, total, cumulative, previous } = mention;
  const ratio = mention.value / current.value;
  const way = ratio > 1 ? 'rises' : 'falls';
  const cues = flagged({
    moved: move,
    revised: move === 'revised',
    total,
    cumulative,
    'says a move': candidate.reading.words.some(({ lower, kind }) => kind !== 'name' && moveOf(lower)),
    'says a total': candidate.reading.words.some(({ lower }) => TOTALS.has(lower)),
    heralded:
      position === 0 &&
      tokenize(title, 'en').some(
        ({ lower, word }) =>
          (moveOf(lower) || TOTALS.has(lower) || COMPARATIVE.test(lower)) && !reading.evidence.quote.includes(word),
      ),
    'moved from another value': previous !== undefined,
  });
  const isNew = (roles: RegExp, kinds: RegExp): boolean =>
    theirs.some(({ word, role, standing }) => roles.test(role) && kinds.test(word.kind) && /new|alike/.test(standing));
  const verbs = [theirs, ours].map((words) => words.find(({ role }) => role === 'verb')?.standing);
  const swaps = swapClues(ours, theirs);
  const novelties = flagged({
    name: isNew(/subject|object|place|kind/, /name/),
    kind: isNew(/counted|kind/, /noun|adjective/),
    verb: isNew(/verb/, /verb/),
    doubt: doubtSigns(candidate).includes('doubt'),
    swap: swaps.includes('swapped nearby') || isElsewhere(figure, mention),
  });
  const measureWords = MEASURES.filter((measure) =>
    candidate.reading.words.some(({ lower }) => isWordOf(measure, lower)),
  );
  const signs = new Set([
    `novelties ${novelties.join()}`,
    ...flagged({
      'all but a swap': swaps.length > 0 && theirs.filter(({ standing }) => /new|alike/.test(standing)).length <= 2,
    }),
    `verb ${verbs[0]} for ${verbs[1]}`,
    ...steps('novelties', novelties.length, [1, 2, 3]),
    ...flagged({
      [`names its measure ${measureWords.some(({ name }) => name === figure.measure)}`]: mention.vague && !figure.vague,
    }),
    ...cues,
    way,
    `${way} ${onlyGrows(figure.measure)} ${move === 'revised'}`,
    ...steps(way, Math.max(ratio, 1 / ratio), [1.15, 1.6, 2.5, 4, 8]),
    ...measureClues(figure, sighting),
    ...settingClues(figure, sighting, known.join(' ')),
    ...noveltyClues('theirs', theirs),
    ...noveltyClues('ours', ours),
    ...swaps,
  ]);
  const sort = `${sortOf(figure)} ${Boolean(figure.vague)}`;
  const isAnnounced = Boolean(move || total);
  return [
    ...new Set([
      'always',
      sort,
      ...[...signs].flatMap((sign) => [sign, `${sign} ${sort}`, `${sign} ${isAnnounced}`]),
      ...steps('days', Math.abs(reading.atMs - lastMs(figure)) / DAY_MS, [4, 8]),
      ...flagged({
        'further on': position > 0 && !isAnnounced,
        titled: reading.evidence.quote === title,
        bare: candidate.quantity.counted.length === 0,
      }),
      ...steps(`length ${isAnnounced}`, candidate.reading.words.length, [25, 35]),
      ...doubtSigns(candidate),
      ...wordingClues(candidate),
      ...theirs
        .filter(({ word, standing }) => word.kind !== 'name' && standing !== 'known')
        .map(({ word, role }) => `brings ${role === 'verb' ? 'verb ' : ''}${word.key}`),
    ]),
  ];
}
