import { ATTACKERS, SUBGROUPS } from '../../english/lexicon/measures.js';
import { UNITS } from '../../english/lexicon/word-classes.js';
import { DAY_MS } from '../../schema/duration.js';
import { tokenize } from '../../text/terms.js';
import { isPerson } from '../finding/senses.js';
import { isElsewhere, isIn, nounLikeness, nounOf } from './alike.js';
import { currentValue } from './course.js';
import { lastMs, onlyGrows, type Sighting, type TrackedFigure } from './figure.js';

// What rules out that a new value is a figure's own.

/** How long after a figure was last given, and how many times larger or smaller, a new value may still be its own. */
export const PLAIN = { idleMs: 7 * DAY_MS, leap: 40 };
const ANNOUNCED = { idleMs: 30 * DAY_MS, leap: 100 };
/** A story has many sums, of all sizes. */
const MONEY_LEAP = 12;
/** The cosine of two nouns that may count the same things. */
const ALIKE_NOUNS = 0.45;

/** "Posts" may be "jobs", and "guests" those who fell ill, but "miles" are neither. */
function mayCountTheSame(figure: TrackedFigure, { mention, candidate, reading }: Sighting): boolean {
  // News has few words for death, and a sentence with none of them gives no toll.
  if ([figure, mention].some(({ measure }) => measure === 'dead') && !(mention.vague && mention.total)) return false;
  const nouns = [figure, mention].map(nounOf);
  const [ours, theirs] = nouns;
  // The noun of a bare number is only a guess.
  const isBare = mention.vague && candidate?.quantity.counted.length === 0;
  if (mention.unit || (isBare && (mention.total || !figure.vague || isIn(reading.evidence.quote, ours)))) return true;
  if (ours === theirs || nouns.includes('units')) return true;
  if (nouns.some((noun) => UNITS.has(noun))) return false;
  return (
    nouns.every((noun) => isPerson(noun) || /^(?:jobs|posts|roles|positions|cases)$/.test(noun)) ||
    nounLikeness(ours, theirs) >= ALIKE_NOUNS
  );
}

/** Each names its own place or day, one counts only some of the victims, or only one may count the attacker. */
function isToldApart(figure: TrackedFigure, { mention, opening, reading, language }: Sighting): boolean {
  const { scope, day, measure, total, value } = mention;
  const mayCountAttacker = measure === 'dead' && !total && Math.abs(value - currentValue(figure)) === 1;
  return Boolean(
    (scope && figure.scope && isElsewhere(figure, mention) && !isIn(figure.readings[0].evidence.quote, scope)) ||
      (SUBGROUPS.has(figure.subject ?? '') && !mention.subject && !mention.vague && !total) ||
      ATTACKERS.has(figure.subject ?? '') !== ATTACKERS.has(mention.subject ?? '') ||
      (day && figure.day && day !== figure.day && onlyGrows(measure)) ||
      (mayCountAttacker &&
        tokenize(`${figure.opening} ${opening} ${reading.evidence.quote}`, language).some(({ lower }) =>
          ATTACKERS.has(lower),
        )),
  );
}

/** Whether the figure could have gone to this value in the time since it was last given. Only then is the judge asked. */
export function isWithinReach(figure: TrackedFigure, sighting: Sighting): boolean {
  const { mention, reading } = sighting;
  const { measure, unit, vague, value, move, total, cumulative } = mention;
  const isMoney = unit !== undefined && unit !== '%';
  const { idleMs, leap } = move || total || cumulative ? ANNOUNCED : PLAIN;
  const ratio = value / currentValue(figure);
  return (
    figure.unit === unit &&
    (figure.measure === measure || isMoney || (Boolean(figure.vague || vague) && mayCountTheSame(figure, sighting))) &&
    Math.abs(reading.atMs - lastMs(figure)) <= idleMs &&
    Math.max(ratio, 1 / ratio) <= (isMoney ? Math.min(leap, MONEY_LEAP) : leap) &&
    move !== (ratio > 1 ? 'down' : 'up') &&
    !isToldApart(figure, sighting)
  );
}
