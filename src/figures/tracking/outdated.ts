import { DAY_MS } from '../../schema/duration.js';
import { findNumbers } from '../../text/numbers.js';
import { findFigures } from '../finding/find-figures.js';
import { countsIn } from '../finding/other-languages.js';
import { isAlike, isElsewhere, isSameKind, mayBeSameSubject } from './alike.js';
import { agree, courseOf, currentValue } from './course.js';
import { isBuried, isOfTheEvent, lastMs, onlyGrows, type TrackedFigure } from './figure.js';
import { LEAST_TELLING_VALUE } from './identify.js';

type TextTest = (text: string) => boolean;

/** A toll of another place may still be current for this long. */
const CURRENT_FOR_MS = 2 * DAY_MS;

function valuesIn(text: string, language = 'en'): number[] {
  const numbers =
    language === 'en' ? findNumbers(text).filter(({ ordinal }) => !ordinal) : countsIn(text, language).counts;
  return numbers.map(({ value }) => value);
}

/** Whether the text gives this value for the figure. */
function gives(text: string, value: number, figure: TrackedFigure): boolean {
  const mentions = findFigures(text, figure.language).filter((mention) => mention.value === value);
  if (mentions.length === 0)
    return (
      value >= LEAST_TELLING_VALUE &&
      !new RegExp(`[A-Z][a-z]+\\.? ${value}\\b(?! [a-z]+s\\b)|, ${value},|\\b${value}-year`).test(text.slice(1))
    );
  return mentions.some((mention) => isAlike(figure, mention) || (mention.vague && mention.unit === figure.unit));
}

/** Makes a test for texts that give a figure's former value without its current one. */
export function outdatedTest(figures: readonly TrackedFigure[], disputed: 'allowed' | 'outdated'): TextTest {
  const moved = figures.flatMap((figure) => {
    const { current, rivals } = courseOf(figure);
    const standing = (disputed === 'allowed' ? [current, ...rivals].flat() : current).map(({ value }) => value);
    const stated = figure.readings.flatMap(({ value, previous }) => [value, previous ?? value]);
    const former = [...stated, ...(figure.withdrawn ?? [])].filter((value) => !standing.includes(value));
    return former.length > 0 ? [{ figure, standing, former }] : [];
  });
  if (moved.length === 0) return () => false;
  return (text) => {
    const values = valuesIn(text, moved[0].figure.language);
    const givesAny = (wanted: number[], figure: TrackedFigure): boolean =>
      values.some((value) => wanted.includes(value) && gives(text, value, figure));
    return moved.some(({ figure, standing, former }) => givesAny(former, figure) && !givesAny(standing, figure));
  };
}

/** Whether a larger toll has since been given, which was not sure enough to be told as a move of this one. */
export function isEclipsed(figure: TrackedFigure, figures: readonly TrackedFigure[]): boolean {
  if (!onlyGrows(figure.measure)) return false;
  return figures.some((other) => {
    if (!isSameKind(figure, other) || currentValue(other) <= currentValue(figure)) return false;
    if (isBuried(other) || !isOfTheEvent(other)) return false;
    const laterMs = lastMs(other) - lastMs(figure);
    return (
      (!figure.subject || mayBeSameSubject(figure, other)) &&
      laterMs > (isElsewhere(figure, other) ? CURRENT_FOR_MS : 0)
    );
  });
}

/**
 * Makes a test for texts that a summary of the whole story must leave out. They include those with a lesser toll than
 * the story's, even if it is right as a part: beside the total it would read as a contradiction.
 */
export function pastTest(figures: readonly TrackedFigure[]): TextTest {
  const articles = new Set(figures.flatMap(({ readings }) => readings.map(({ evidence }) => evidence.articleId)));
  const isOutdated = outdatedTest(figures, 'outdated');
  const tolls = figures.filter((figure) => onlyGrows(figure.measure) && !isBuried(figure) && isOfTheEvent(figure));
  if (articles.size < 2 || tolls.length === 0) return isOutdated;
  return (text) =>
    isOutdated(text) ||
    findFigures(text, tolls[0].language).some((mention) => {
      const own = figures.filter((figure) => isAlike(figure, mention) && agree(courseOf(figure).current[0], mention));
      if (own.length > 0) return own.every((figure) => isEclipsed(figure, figures));
      return tolls.some((figure) => isAlike(figure, mention) && currentValue(figure) > mention.value);
    });
}
