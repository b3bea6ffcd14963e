import { ATTACKERS, GROUPS, REGIONS } from '../../english/lexicon/measures.js';
import { BODIES, isReport } from '../../english/lexicon/word-classes.js';
import { namesOf } from '../../english/reading/names.js';
import { stanceOf } from '../../english/reading/stance.js';
import { attributionsOf } from '../../english/reading/statement.js';
import { type Clause, isPlural, type Phrase, type Reading, type Word } from '../../english/reading/structure.js';
import type { Mention, Sense } from './mention.js';
import { type Quantity, upTo } from './quantities.js';
import { eventOf } from './roles.js';

// Where and when a figure holds.

const HELD = /^(?:offer|share of the vote|votes|seats|lead in votes|percentage)$/;

export const isHeld = (measure: string): boolean => HELD.test(measure);

const isBreak = ({ key }: Word): boolean => key === ';' || key === 'but' || key === 'while';

interface Named {
  text: string;
  phrase: Phrase;
  /** It is what its phrase is about, as in "in *Varrow*", but not in "the *Varrow* fire". */
  isHead: boolean;
  /** It names no people, and ends no run of headings, as in "in Varrow shooting *Photos Police*". */
  isPlaceName: boolean;
  /** The preposition that ties it to the sentence: "in" for "in the town of Varrow". */
  tie: string;
}

/** The names that may be of places. Those of people and bodies count only as the holders of a figure. */
function namesIn(reading: Reading, own: Phrase | undefined, { measure, total }: Sense): Named[] {
  return namesOf(reading).flatMap(({ words, title, key }) => {
    const [{ phrase }] = words;
    if (!phrase) return [];
    const isHead = words.includes(phrase.head);
    const tie = (phrase.preposition?.key === 'of' && phrase.parent ? phrase.parent : phrase).preposition?.key ?? '';
    // Whoever "puts the toll at 12" is no place.
    const isPlace = phrase !== own && !BODIES.has(key) && title.length === 0 && !(total && isHead && !tie);
    const isPlaceName =
      !GROUPS.has(key) && !phrase.words.some(({ kind, index }) => kind === 'name' && index < words[0].index);
    const text = words.map((word) => word.text).join(' ');
    return isPlace || isHeld(measure) ? [{ text, phrase, isHead, isPlaceName, tie }] : [];
  });
}

/** "Varrow", "Varrow and Tessel", "Gulf of Varrow" or "the north". */
function placeAmong(
  names: readonly Named[],
  words: readonly Word[],
  clause?: Clause,
  isTotal = false,
): string | undefined {
  const isIn = (tie = ''): boolean => /^(?:in|across|throughout)$/.test(tie);
  const region = words.find(({ lower, kind, phrase }) => {
    if (kind === 'name' || !REGIONS.has(lower)) return false;
    const isPlaced = phrase?.head.lower === lower && isIn(phrase.preposition?.key) && !phrase.isSpecified;
    // "The global toll" has a reach, but "a fight for global justice" and "a national park" give none.
    const isReach = /(?:wide|ly)$/.test(lower) || (lower.endsWith('al') && phrase?.preposition === undefined);
    return isPlaced || isReach;
  });
  if (region) return REGIONS.get(region.lower);
  const area = words.find(
    ({ kind, phrase }) =>
      kind === 'noun' &&
      /^(?:across|throughout)$/.test(phrase?.preposition?.key ?? '') &&
      phrase?.clause === clause &&
      !phrase?.isSpecified &&
      phrase?.words.every((word) => word.kind !== 'number' && word.kind !== 'name'),
  );
  const place = names.find(
    ({ tie, isHead, isPlaceName, phrase }) =>
      (isHead &&
        isPlaceName &&
        isIn(tie) &&
        !(phrase.preposition?.key === 'of' && phrase.parent?.head.kind === 'name')) ||
      (tie === "'s" && phrase.parent?.head.lower === 'toll'),
  );
  const rest =
    place &&
    names.find(
      ({ phrase }) =>
        (phrase.peer === place.phrase && phrase.joiner?.key === 'and') ||
        (phrase.parent === place.phrase && phrase.preposition?.key === 'of'),
    );
  return rest
    ? `${place.text} ${rest.phrase.peer ? 'and' : 'of'} ${rest.text}`
    : (place?.text ?? (area && !isTotal ? `the ${area.phrase?.head.lower}` : undefined));
}

/** "Killing 12" belongs to the statement that it follows, while a clause with a tense of its own does not. */
const isSubordinate = (clause?: Clause): boolean =>
  clause !== undefined &&
  (clause.link === 'relative' || (clause.link === 'adverbial' && clause.isTensed) || isSubordinate(clause.parent));

/** The place, names and day that a figure's own part of the sentence gives it. */
export function settingOf(reading: Reading, quantity: Quantity, sense: Sense): Partial<Mention> {
  const { word, clause, before, after, bound, unit } = quantity;
  const speech = attributionsOf(reading).filter((report) => report !== clause);
  const isOwn = (each: Word): boolean => !(each.clause && speech.includes(each.clause));
  const later = upTo(
    after,
    (next, i) =>
      isBreak(next) ||
      /^(?:after|as|when|including|than|since)$/.test(next.key) ||
      (next.key === ',' && after[i + 1]?.kind === 'number'),
  );
  const own = [...later, ...upTo(before, isBreak)].filter(isOwn);

  const all = namesIn(reading, word.phrase, sense);
  const named = all
    .filter(({ phrase }) => own.includes(phrase.head))
    .sort((a, b) => own.indexOf(a.phrase.head) - own.indexOf(b.phrase.head));
  // "Norland's health ministry said" places a figure that has no place of its own.
  const speakers = all.filter(
    ({ phrase, tie, isHead }) =>
      !isOwn(phrase.head) &&
      (!isHead || tie === "'s" || (tie === 'in' && /^(?:official|author|polic)/.test(phrase.parent?.head.lower ?? ''))),
  );
  const names = named.length > 0 ? named : speakers;
  const holder = named.findLast(
    ({ phrase, tie }) => phrase.head.index < word.index && phrase.clause === clause && /^(?:'s|)$/.test(tie),
  );

  const isOngoing = clause?.isTensed && stanceOf(reading, clause).tense === 'ongoing' && !sense.vague;
  const cumulative =
    own.some(({ lower }) => /^(?:now|so far|still|remains?|since|altogether|in total|total)$/.test(lower)) ||
    isOngoing ||
    clause?.helpers.some(({ lower }) => lower === 'has' || lower === 'have');
  // "A bus crashed on Monday, killing 12" dates the deaths, while "police confirmed 12 deaths on Tuesday" does not.
  const event = eventOf(clause);
  const isCounting = clause && (isReport(clause.verb) || clause.verb.key === 'count');
  const day = own.find(({ kind, lower, phrase, clause: its }) => {
    const isDay = kind === 'time' ? lower.endsWith('day') : lower === 'week' && phrase?.words[0].lower === 'last';
    return (
      isDay && (its === clause || its === event) && !/^(?:by|since|until|of)$/.test(phrase?.preposition?.key ?? '')
    );
  });
  // "The rate for women" is not everyone's.
  const group = own.find(
    (each) => each.index < word.index && isPlural(each) && /^(?:for|among)$/.test(each.phrase?.preposition?.key ?? ''),
  );
  const countsAttacker = after.some(
    ({ key }, i) => key === 'including' && after.slice(i, i + 5).some(({ lower }) => ATTACKERS.has(lower)),
  );
  return {
    scope:
      (unit === '%' && group ? group.text : undefined) ??
      (isHeld(sense.measure)
        ? holder?.text
        : sense.measure === 'cost'
          ? undefined
          : placeAmong(names, own, clause, sense.total)),
    names: names.length > 0 ? names.map(({ text }) => text) : undefined,
    day:
      sense.total || sense.move || cumulative || unit || isCounting || before[0]?.key === 'with'
        ? undefined
        : day?.lower,
    cumulative: cumulative || undefined,
    isAside: (clause?.link === 'relative' && !isOngoing) || undefined,
    isSubordinate: isSubordinate(clause) || undefined,
    isOpen: bound !== undefined || countsAttacker || undefined,
  };
}
