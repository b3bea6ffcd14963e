import { publisherKey } from '../../articles/publishers.js';
import { DAY_MS, HOUR_MS } from '../../schema/duration.js';
import { onlyGrows, type Reading, type TrackedFigure } from './figure.js';

/** The readings that agree on one value. The first gives the value and its time. */
export type Level = Reading[];

export interface Course {
  /** Each value that the figure has had, oldest first. */
  history: Level[];
  current: Level;
  /** Other values from sources of the current value's time. */
  rivals: Level[];
}

/** Reports less than this far apart are of the same time. */
const SAME_TIME_MS = HOUR_MS;

/** From here up, reports round a value without saying so: 2,800 for 2,842. */
const LEAST_SILENTLY_ROUNDED = 500;

/** A value this large that agrees with another is no move, whatever its sentence says. */
const ALWAYS_ROUNDED = 100_000;

type Stated = Pick<Reading, 'value' | 'rounded'>;

/** 100 for 2,300. */
const stepOf = (value: number): number => 10 ** (/0*$/.exec(String(value))?.[0].length ?? 0);

function roundsTo({ value, rounded }: Stated, other: Stated): boolean {
  const slack = rounded ? value / 10 : value >= LEAST_SILENTLY_ROUNDED ? value / 50 : 0;
  return Math.abs(value - other.value) < Math.min(stepOf(value) / 2, slack);
}

/** "About 200" agrees with 203. */
export const agree = (a: Stated, b: Stated): boolean => a.value === b.value || roundsTo(a, b) || roundsTo(b, a);

/** Two exact values, both led with at a known hour. Counts that are one apart mostly differ on whom they count. */
function isDispute(...sides: [Reading, Reading]): boolean {
  const isExact = ({ isOpen, rounded, buried, atMs }: Reading): boolean =>
    !isOpen && !rounded && !buried && atMs % DAY_MS !== 0;
  return sides.every(isExact) && Math.abs(sides[0].value - sides[1].value) !== 1;
}

type Bearing = 'stale' | 'rival' | 'move';

/** What a reading means for a figure whose current value it does not agree with. */
function bearingOf(reading: Reading, { history, current }: Course, grows: boolean): Bearing {
  const [standing] = current;
  const laterMs = reading.atMs - standing.atMs;
  if (laterMs <= -SAME_TIME_MS) return 'stale';
  if (reading.previous !== undefined && agree({ value: reading.previous }, standing)) return 'move';
  const falls = reading.value < standing.value;
  const isAnnounced = reading.move === 'revised' || reading.move === (falls ? 'down' : 'up');
  const isOld =
    history.some(([old]) => agree(old, reading)) || current.some(({ previous }) => previous === reading.value);
  const isSameTime = laterMs < SAME_TIME_MS && !(reading.undated && laterMs > 0);
  if (isOld && (!isAnnounced || isSameTime)) return 'stale';
  // "More than 200" takes nothing away from 247.
  if (falls && !isAnnounced && reading.rounded && standing.value - reading.value < stepOf(reading.value))
    return 'stale';
  if (isSameTime && publisherKey(reading.evidence) !== publisherKey(standing.evidence)) {
    if (isAnnounced && (!standing.move || (laterMs > 0 && !falls))) return 'move';
    if (standing.move === (falls ? 'up' : 'down') && !reading.move) return 'stale';
    if (isDispute(reading, standing)) return 'rival';
    return grows && !falls && isAnnounced ? 'move' : 'stale';
  }
  return laterMs < 0 || (grows && falls && !isAnnounced) ? 'stale' : 'move';
}

function confirm(course: Course, reading: Reading): void {
  const publisher = publisherKey(reading.evidence);
  course.current.push(reading);
  // A dispute ends when the other side comes round, or when a later report takes sides.
  course.rivals = course.rivals.filter(
    ([rival]) => reading.atMs - rival.atMs < SAME_TIME_MS && publisherKey(rival.evidence) !== publisher,
  );
}

/** A late report of an earlier value takes its place in the past, and leaves the present alone. */
function backfill({ history, current }: Course, reading: Reading): void {
  if (reading.atMs >= current[0].atMs || history.some(([old]) => agree(old, reading))) return;
  history.splice(
    history.findIndex(([old]) => old.atMs > reading.atMs),
    0,
    [reading],
  );
}

function follow({ measure, readings }: TrackedFigure): Course {
  const first = [readings[0]];
  const course: Course = { history: [first], current: first, rivals: [] };
  for (const reading of readings.slice(1)) {
    const [standing] = course.current;
    if (
      reading.value === standing.value ||
      (agree(reading, standing) && (!reading.move || reading.rounded || reading.value >= ALWAYS_ROUNDED))
    ) {
      confirm(course, reading);
      continue;
    }
    const bearing = bearingOf(reading, course, onlyGrows(measure));
    if (bearing === 'stale') backfill(course, reading);
    else if (bearing === 'rival') {
      const rival = course.rivals.find(([other]) => agree(other, reading));
      if (rival) rival.push(reading);
      else course.rivals.push([reading]);
    } else {
      course.current = [reading];
      course.history.push(course.current);
      course.rivals = [];
    }
  }
  return course;
}

const courses = new WeakMap<TrackedFigure, Course>();

/** Follows a figure through its readings in their order of arrival. The result is shared: never change it. */
export function courseOf(figure: TrackedFigure): Course {
  if (figure.readings.length === 1) return follow(figure);
  const course = courses.get(figure) ?? follow(figure);
  courses.set(figure, course);
  return course;
}

export const currentValue = (figure: TrackedFigure): number => courseOf(figure).current[0].value;
