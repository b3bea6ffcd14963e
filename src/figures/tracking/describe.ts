import { EVERYONE } from '../../english/lexicon/measures.js';
import { DAY_MS } from '../../schema/duration.js';
import type { Change, Dispute, Figure } from '../../schema/events.js';
import { candidateOf } from '../finding/candidates.js';
import { topicOf } from '../finding/roles.js';
import { isHeld } from '../finding/setting.js';
import { isElsewhere } from './alike.js';
import { courseOf, type Level } from './course.js';
import {
  countsPeople,
  isBuried,
  isOfTheEvent,
  isOneOfMany,
  isUnread,
  lastMs,
  onlyGrows,
  type TrackedFigure,
} from './figure.js';
import { isEclipsed } from './outdated.js';

const MOST_EVIDENCE = 3;
const RECALLING_REPORTS = 4;
/** Among this many articles, a figure that only one gives is a sidelight, or misfiled. */
const MANY_ARTICLES = 20;

/** As plain as the story allows: "dead", but "dead in Varrow" beside "dead in Tessel". */
function nameOf(figure: TrackedFigure, figures: readonly TrackedFigure[]): string {
  const { measure, subject, scope } = figure;
  const others = figures.filter(
    (other) => other !== figure && other.measure === measure && isWorthShowing(other, figures),
  );
  const needsSubject = subject && !(countsPeople(measure) && EVERYONE.has(subject));
  const needsScope =
    scope &&
    ((isHeld(measure) && measure !== 'lead in votes') ||
      /^\p{Ll}/u.test(scope) ||
      others.some((other) => isElsewhere(figure, other) || (!other.scope && other.subject === subject)));
  // "Debts" tells a reader more than "amount".
  const [{ evidence, value }] = figure.readings;
  const first = /^(?:amount|percentage)$/.test(measure) ? candidateOf(evidence.quote, value) : undefined;
  const topic =
    first &&
    topicOf(first)
      .map(({ kind, text, lower }) => (kind === 'name' ? text : lower))
      .join(' ');
  const words = [
    needsSubject && subject,
    topic || measure,
    needsScope &&
      `${measure === 'offer' ? 'by' : isHeld(measure) || (figure.unit === '%' && !/^the |^\p{Lu}/u.test(scope ?? '')) ? 'for' : 'in'} ${scope}`,
  ];
  return words.filter(Boolean).join(' ');
}

function toReading(level: Level): Figure['history'][number] {
  const [{ value, atMs }] = level;
  const evidence = level.filter((reading) => reading.value === value).map((reading) => reading.evidence);
  return { value, at: new Date(atMs).toISOString(), evidence: evidence.slice(0, MOST_EVIDENCE) };
}

export function describeFigure(figure: TrackedFigure, figures: readonly TrackedFigure[]): Figure {
  const { history, current, rivals } = courseOf(figure);
  return {
    what: nameOf(figure, figures),
    unit: figure.unit,
    value: current[0].value,
    history: history.map(toReading),
    disputed: rivals.length > 0 ? [current, ...rivals].map(toReading) : undefined,
  };
}

const isMoving = ({ history, disputed }: Figure): boolean => history.length > 1 || disputed !== undefined;

/** Two figures of one name would tell a reader nothing. */
const outranks = (a: Figure, b: Figure, isEarlier: boolean): boolean =>
  a.what === b.what && (isMoving(a) || a.value > b.value || (a.value === b.value && isEarlier));

/** A figure that has not moved is shown if a report led with it and its measure is sure, or else once two reports give it. */
const isPlain = (figure: TrackedFigure): boolean =>
  !figure.vague && !isBuried(figure) && (!(isOneOfMany(figure) || isUnread(figure)) || figure.readings.length > 1);

function isWorthShowing(figure: TrackedFigure, figures: readonly TrackedFigure[]): boolean {
  if (!isOfTheEvent(figure)) return false;
  const { history, rivals } = courseOf(figure);
  return history.length > 1 || rivals.length > 0 || (isPlain(figure) && !isEclipsed(figure, figures));
}

/** What may fall as well as rise is of its day, and lapses when the news goes on without it: the missing most quickly. */
function hasLapsed(figure: TrackedFigure, latestMs: number, hasMoved: boolean): boolean {
  const days = (countsPeople(figure.measure) ? 1 : 7) * (hasMoved ? 7 : 1);
  return !onlyGrows(figure.measure) && latestMs - lastMs(figure) >= days * DAY_MS;
}

/** A toll that many reports recall, if only in passing, while none leads with another. */
const isRecalled = (figure: TrackedFigure, figures: readonly TrackedFigure[]): boolean =>
  onlyGrows(figure.measure) &&
  isOfTheEvent(figure) &&
  figure.readings.length >= RECALLING_REPORTS &&
  !figures.some((other) => other !== figure && other.measure === figure.measure && other.readings.length > 1);

/** The figures worth showing, for a story of this many articles whose newest is of `latestMs`. */
export function describeFigures(figures: readonly TrackedFigure[], latestMs = 0, articles = 1): Figure[] {
  const echoed = figures.filter(({ readings }) => readings.length > 1 || articles < MANY_ARTICLES);
  return echoed
    .filter((figure) => isWorthShowing(figure, echoed) || isRecalled(figure, echoed))
    .filter((figure) => !hasLapsed(figure, latestMs, courseOf(figure).history.length > 1))
    .map((figure) => describeFigure(figure, echoed))
    .filter((figure, i, all) => isMoving(figure) || !all.some((other, j) => outranks(other, figure, j < i)));
}

export function changeOf({ what, unit, value, history }: Figure, from: number): Change {
  return { what, unit, from, to: value, evidence: history[history.length - 1].evidence };
}

export function disputeOf({ what, unit, disputed = [] }: Figure): Dispute {
  return { what, unit, readings: disputed };
}
