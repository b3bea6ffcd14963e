import { hash32 } from '../../schema/hash.js';
import type { Report } from '../../schema/story-changes.js';
import { isCorrection } from '../judges/judges.js';
import { isAlike, isSameKind } from './alike.js';
import { courseOf, currentValue } from './course.js';
import {
  countsPeople,
  isBuried,
  isOfTheEvent,
  lastMs,
  onlyGrows,
  type Reading,
  type Sighting,
  type TrackedFigure,
} from './figure.js';
import { identify } from './identify.js';
import { sightingsOf, type Time } from './sightings.js';

const MOST_FIGURES = 24;
const MOST_READINGS = 24;
const MOST_READINGS_OF_A_VALUE = 4;

/** A value below a figure's own may be told as a correction in any number of ways. */
function withCorrection(sighting: Sighting, figures: readonly TrackedFigure[]): Sighting {
  const { mention, reading, candidate, title } = sighting;
  const isLower = figures.some((figure) => isSameKind(figure, mention) && currentValue(figure) > mention.value);
  if (!candidate || mention.move || !isLower || !isCorrection(candidate, title)) return sighting;
  return { ...sighting, mention: { ...mention, move: 'revised' }, reading: { ...reading, move: 'revised' } };
}

/** The figure as if the article had never spoken of it. It may be left with no readings. */
function withoutArticle(figure: TrackedFigure, articleId: string): TrackedFigure {
  const own = figure.readings.find(({ evidence }) => evidence.articleId === articleId);
  if (!own) return figure;
  const withdrawn = [...(figure.withdrawn ?? []), own.value].slice(-MOST_READINGS);
  return { ...figure, readings: figure.readings.filter((reading) => reading !== own), withdrawn };
}

/** A revision that keeps an article's value keeps its time too, so that mending a typo revives no old figure. */
function withRevision(figure: TrackedFigure, reading: Reading): TrackedFigure {
  const { articleId } = reading.evidence;
  const kept = figure.readings.find(
    ({ evidence, value }) => evidence.articleId === articleId && value === reading.value,
  );
  if (!kept) {
    const wasCurrent = courseOf(figure).current.some(({ evidence }) => evidence.articleId === articleId);
    const move = reading.move ?? (wasCurrent ? 'revised' : undefined);
    return withReading(withoutArticle(figure, articleId), { ...reading, move });
  }
  return {
    ...figure,
    readings: figure.readings.map((old) =>
      old === kept ? { ...reading, atMs: old.atMs, undated: old.undated, move: reading.move ?? old.move } : old,
    ),
  };
}

function withReading(figure: TrackedFigure, reading: Reading): TrackedFigure {
  const alike = figure.readings.filter(({ value }) => value === reading.value);
  const replaced = alike.length >= MOST_READINGS_OF_A_VALUE ? alike.at(-1) : undefined;
  const readings = [...figure.readings.filter((other) => other !== replaced), reading];
  if (readings.length <= MOST_READINGS) return { ...figure, readings };
  const [current] = courseOf({ ...figure, readings }).current;
  const oldest = readings.find(({ value }) => value !== current.value);
  return { ...figure, readings: readings.filter(({ value }) => value !== oldest?.value) };
}

/** Past the limit, the figure that is least sure, least spoken of and oldest gives way. */
function withRoom(figures: TrackedFigure[]): TrackedFigure[] {
  if (figures.length < MOST_FIGURES) return figures;
  const worthOf = (figure: TrackedFigure): number =>
    Number(figure.readings.length > 1) + (figure.vague || isBuried(figure) ? 0 : 2);
  const [weakest] = figures.toSorted((a, b) => worthOf(a) - worthOf(b) || lastMs(a) - lastMs(b));
  return figures.filter((figure) => figure !== weakest);
}

/** A story's figures after one more report, or a revision of one. Those that it does not touch keep their identity. */
export function trackFigures(
  before: readonly TrackedFigure[],
  report: Report,
  time: Time = { atMs: report.publishedMs },
): readonly TrackedFigure[] {
  // A column's figures are its writer's examples.
  if (report.kind === 'opinion') return before;
  let figures = before;
  const read = new Set<string>();
  const hasToll = before.some((figure) => onlyGrows(figure.measure) && isOfTheEvent(figure));
  for (const written of sightingsOf(report, time, hasToll)) {
    const sighting = withCorrection(written, figures);
    const { mention, reading, opening, language } = sighting;
    const { measure, unit, subject, scope, names, day, vague, value } = mention;
    const found = identify(figures, sighting);
    // An article gives a figure once. A second value under the same words is a part of it, or of another event.
    const isRead = found && read.has(found.id);
    if (isRead && (found.scope || !scope)) continue;
    if (!found && reading.buried && figures.some((figure) => isAlike(figure, mention))) continue;
    if (found && !isRead) {
      const isClearer = (found.vague && !vague) || (mention.total && !subject && countsPeople(measure));
      figures = figures.map((figure) =>
        figure === found ? withRevision({ ...found, ...(isClearer && { measure, subject, vague }) }, reading) : figure,
      );
      read.add(found.id);
    } else {
      const id = hash32(JSON.stringify([report.id, reading.evidence.quote, measure, value, scope])).toString(36);
      const others = withRoom(figures.filter((figure) => figure.id !== id));
      // Below the first sentence, a second toll is mostly that of another event.
      const isSecond =
        sighting.position > 0 &&
        others.some((figure) => isSameKind(figure, mention) && !vague && !(scope && figure.scope));
      const first = isSecond ? { ...reading, background: true } : reading;
      figures = [
        ...others,
        { id, measure, unit, subject, scope, names, day, vague, opening, language, readings: [first] },
      ];
      read.add(id);
    }
  }
  return figures.flatMap((figure) => (read.has(figure.id) ? figure : forgetArticle([figure], report.id)));
}

/** A story's figures once an article is gone. */
export function forgetArticle(figures: readonly TrackedFigure[], articleId: string): TrackedFigure[] {
  return figures.map((figure) => withoutArticle(figure, articleId)).filter(({ readings }) => readings.length > 0);
}
