import { weekdayOf } from '../../english/reading/times.js';
import { DAY_MS } from '../../schema/duration.js';
import type { Report } from '../../schema/story-changes.js';
import { evidenceOf } from '../../summarizing/compose.js';
import { findNumbers } from '../../text/numbers.js';
import { baseLanguage } from '../../text/terms.js';
import { type Candidate, candidatesIn, speaksOfHarm } from '../finding/candidates.js';
import type { Mention } from '../finding/mention.js';
import { findTolls } from '../finding/other-languages.js';
import { isOwnNews, isStated } from '../judges/judges.js';
import { isAlike } from './alike.js';
import type { Reading, Sighting } from './figure.js';

/** An article leads with its title and these sentences. A brief one has no room for background. */
const LEAD_SENTENCES = 2;
const BRIEF_SENTENCES = 5;
/** Below the lead only a count of harm is read, in news of harm, and past these sentences only a toll. */
const READ_SENTENCES = 12;
const OPENING_CHARACTERS = 400;
/** A longer sentence has mostly run together with captions or links to other news. */
const LONGEST_SENTENCE = 400;

export type Time = Pick<Reading, 'atMs' | 'undated'>;

/** A sentence of a report, or its title. */
export interface Place {
  report: Report;
  quote: string;
  position: number;
}

const leadOf = ({ sentences }: Report): number =>
  sentences.length <= BRIEF_SENTENCES ? BRIEF_SENTENCES : LEAD_SENTENCES;

/** A live blog goes back in time: below "has risen to 17", its 12 is the former value. */
function withFormerValues(sightings: readonly Sighting[]): Sighting[] {
  const isFormer = (below: Sighting, { mention, position }: Sighting): boolean =>
    mention.move === 'up' &&
    mention.total === true &&
    position < below.position &&
    below.mention.value < mention.value &&
    !below.mention.subject &&
    isAlike(mention, below.mention);
  return sightings
    .filter((sighting) => !sightings.some((above) => isFormer(sighting, above)))
    .map((sighting) => {
      const previous = sighting.reading.previous ?? sightings.find((below) => isFormer(below, sighting))?.mention.value;
      return { ...sighting, reading: { ...sighting.reading, previous } };
    });
}

/** A mention in its place, not yet judged. */
export function sight(
  written: Mention,
  { report, quote, position }: Place,
  time: Time,
  candidate?: Candidate,
): Sighting {
  const { title, sentences } = report;
  const daysAgo = ['today', 'yesterday'].indexOf(written.day ?? '');
  const mention = daysAgo < 0 ? written : { ...written, day: weekdayOf(report.publishedMs - daysAgo * DAY_MS) };
  const { value, previous, move, rounded, isOpen } = mention;
  // A story has one leak, wherever its rate is given.
  const buried = (mention.measure !== 'spilled a day' && position >= leadOf(report)) || undefined;
  return {
    mention,
    reading: { value, previous, move, rounded, isOpen, buried, ...time, evidence: evidenceOf({ report, quote }) },
    candidate,
    title,
    opening: `${title} ${sentences[0] ?? ''}`.slice(0, OPENING_CHARACTERS),
    language: baseLanguage(report.language),
    position,
  };
}

const isRunOn = ({ quote, report }: Place, { mention }: Candidate): boolean =>
  quote.length > LONGEST_SENTENCE && !findNumbers(report.title).some(({ value }) => value === mention.value);

function judgedSightings(place: Place, time: Time): Sighting[] {
  return candidatesIn(place.quote)
    .filter((candidate) => (!candidate.mention.vague || place.position < leadOf(place.report)) && isStated(candidate))
    .map((candidate) => {
      const sighting = sight(candidate.mention, place, time, candidate);
      const background = isRunOn(place, candidate) || !isOwnNews(candidate, sighting) || undefined;
      return { ...sighting, reading: { ...sighting.reading, background } };
    });
}

/** A running total comes first, and the title, whose wording is loose, last. `hasToll` is said of the story. */
export function sightingsOf(report: Report, time: Time, hasToll: boolean): Sighting[] {
  const language = baseLanguage(report.language);
  const sightingsIn = (quote: string, position: number): Sighting[] =>
    language === 'en'
      ? judgedSightings({ report, quote, position }, time)
      : findTolls(quote, language).map((mention) => sight(mention, { report, quote, position }, time));
  const isOfHarm = hasToll || speaksOfHarm(`${report.title} ${report.sentences[0]}`);
  const isRead = (quote: string, position: number): boolean => {
    if (language !== 'en') return position < LEAD_SENTENCES;
    if (position < leadOf(report)) return true;
    return isOfHarm && (position < READ_SENTENCES ? speaksOfHarm(quote) : quote.includes(' toll '));
  };
  const found: Sighting[] = [];
  report.sentences.forEach((quote, i) => {
    if (isRead(quote, i)) found.push(...sightingsIn(quote, i));
  });
  const body = withFormerValues(found);
  const isTitleNew =
    language !== 'en' ||
    findNumbers(report.title).some(({ value }) => !body.some(({ mention }) => mention.value === value));
  const headed = (isTitleNew ? sightingsIn(report.title, 0) : []).filter(
    ({ mention }) =>
      !body.some(
        (other) =>
          other.mention.measure === mention.measure || (mention.vague && other.mention.value === mention.value),
      ),
  );
  return [...body.filter(({ mention }) => mention.total), ...body.filter(({ mention }) => !mention.total), ...headed];
}
