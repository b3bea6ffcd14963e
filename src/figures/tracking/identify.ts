import { HOUR_MS } from '../../schema/duration.js';
import { findNumbers } from '../../text/numbers.js';
import { tokenize } from '../../text/terms.js';
import type { Mention } from '../finding/mention.js';
import { chanceOfSameQuantity } from '../judges/judges.js';
import { isAlike, isElsewhere, isSameKind, type Named } from './alike.js';
import { agree, courseOf, currentValue } from './course.js';
import {
  countsPeople,
  isBuried,
  isOfTheEvent,
  isOneOfMany,
  isUnread,
  lastMs,
  type Sighting,
  type TrackedFigure,
} from './figure.js';
import { isWithinReach, PLAIN } from './reach.js';

/** The share of their words that a sentence and its repetition have in common. */
const LIKENESS = 0.8;
/** How sure the judge must be of one quantity. It errs most on vague counts, and a dispute is the gravest claim. */
const LEAST_CHANCE = { announced: 0.5, plain: 0.6, vague: 0.7, rival: 0.75 };
/** Between two figures that are about as likely, a mention speaks of neither. */
const LEAST_MARGIN = 0.1;

const MANY_FIGURES = 12;
/** Two estimates of one quantity may be this share apart. */
const ESTIMATES_DIFFER = 0.1;

/** A larger number is seldom met twice in one story by chance. */
export const LEAST_TELLING_VALUE = 10;

function likeness(a: string, b: string, language: string): number {
  const [ours, theirs] = [a, b].map(
    (text) =>
      new Set(
        tokenize(text, language)
          .filter(({ isStop, isNumber }) => !isStop && !isNumber)
          .map(({ stem }) => stem),
      ),
  );
  return [...ours].filter((term) => theirs.has(term)).length / Math.max(1, Math.min(ours.size, theirs.size));
}

function leastChance(figure: TrackedFigure, { mention, reading }: Sighting, isRival: boolean): number {
  if (isOneOfMany(figure) && reading.atMs - lastMs(figure) > PLAIN.idleMs) return LEAST_CHANCE.vague;
  if (mention.move || mention.total) return LEAST_CHANCE.announced;
  if (isRival) return LEAST_CHANCE.rival;
  return isOneOfMany(mention) && isOneOfMany(figure) ? LEAST_CHANCE.vague : LEAST_CHANCE.plain;
}

/** Signs that a value which nothing announces as new is no new value of this figure. */
function isOtherQuantity(figure: TrackedFigure, { mention }: Sighting): boolean {
  const [current] = courseOf(figure).current;
  // After "12 were killed and four hurt", a 12 is the dead again.
  const isBeside = findNumbers(current.evidence.quote).some(({ value }) => value === mention.value);
  const isEstimate =
    current.rounded && mention.rounded && Math.abs(mention.value / current.value - 1) < ESTIMATES_DIFFER;
  return isBeside || isEstimate === true || (mention.measure === 'people' && mention.vague === true && !figure.vague);
}

/** The chance that a new value is this figure's, or 0 if it is too slight to act on. */
function continuation(figure: TrackedFigure, sighting: Sighting, choices: number): number {
  const { mention, reading, language, candidate } = sighting;
  const { total, move, cumulative } = mention;
  if ((reading.buried && !total) || (isBuried(figure) && !(move || total || cumulative))) return 0;
  // "Up to 900" is only a limit.
  if (candidate?.quantity.bound?.key === 'up to' && !move) return 0;
  // What was only given in passing is often a part or another event's, and no reader was shown it.
  if (!isOfTheEvent(figure) || (isOneOfMany(figure) && reading.background)) return 0;
  const isOwnRevision = figure.readings.some(({ evidence }) => evidence.articleId === reading.evidence.articleId);
  const isRival = Math.abs(reading.atMs - lastMs(figure)) < HOUR_MS && !reading.undated && !isOwnRevision && !move;
  const isRepeated = (): boolean =>
    figure.readings.some(({ evidence }) => likeness(evidence.quote, reading.evidence.quote, language) >= LIKENESS);
  if (isUnread(figure)) return Number(total === true || (!isRival && isRepeated()));
  if (isOwnRevision && isAlike(figure, mention) && isRepeated()) return 1;
  if (isRival && (isOneOfMany(mention) || isOneOfMany(figure))) return 0;
  if (!(move || total || cumulative) && isOtherQuantity(figure, sighting)) return 0;
  // The judge sees one pair. The more figures a value could belong to, the longer the odds of each.
  const judged = chanceOfSameQuantity(figure, sighting);
  const chance = judged / (judged + choices * (1 - judged));
  return chance >= leastChance(figure, sighting, isRival) ? chance : 0;
}

/** "112,000 heaters" may be the "heaters recalled", and "$65 million" the damage. */
const isVaguely = (vague: Named & Pick<Mention, 'vague'>, clear: Named): boolean =>
  vague.vague === true &&
  vague.unit === clear.unit &&
  (vague.unit !== undefined ||
    (vague.measure === clear.subject && (!countsPeople(clear.measure) || clear.measure === 'evacuated'))) &&
  !isElsewhere(vague, clear);

/** The story's figure that a mention speaks of. In doubt it speaks of none, and so starts a figure of its own. */
export function identify(figures: readonly TrackedFigure[], sighting: Sighting): TrackedFigure | undefined {
  const { mention } = sighting;
  const { previous } = mention;
  const alike = figures.filter(
    (figure) => isAlike(figure, mention) || isVaguely(figure, mention) || isVaguely(mention, figure),
  );
  // "12 in Tessel" is Tessel's toll, even if the story has a toll of 12 whose place it does not know.
  const placed = alike.filter((figure) => mention.scope && figure.scope);
  const candidates = placed.length > 0 ? placed : alike;
  const repeated =
    candidates.find((figure) => previous !== undefined && agree(courseOf(figure).current[0], { value: previous })) ??
    candidates.find(({ readings }) => readings.some((reading) => agree(reading, mention))) ??
    figures.find(
      (figure) =>
        isSameKind(figure, mention) &&
        mention.value >= LEAST_TELLING_VALUE &&
        currentValue(figure) === mention.value &&
        !(figure.scope && mention.scope),
    );
  if (repeated) return repeated;
  const reachable = (placed.length > 0 ? placed : figures).filter((figure) => isWithinReach(figure, sighting));
  // Among a story's many sums, one that a single report has given is a sidelight.
  const isSidelight = (figure: TrackedFigure): boolean =>
    isOneOfMany(figure) && figure.readings.length === 1 && figures.length >= MANY_FIGURES;
  const [best, next] = reachable
    .filter((figure) => !isSidelight(figure))
    .map((figure) => ({ figure, chance: continuation(figure, sighting, reachable.length) }))
    .filter(({ chance }) => chance > 0)
    .filter(({ figure }, _, all) => !isBuried(figure) || all.every((other) => isBuried(other.figure)))
    .sort((a, b) => b.chance - a.chance);
  return next && best.chance - next.chance < LEAST_MARGIN ? undefined : best?.figure;
}
