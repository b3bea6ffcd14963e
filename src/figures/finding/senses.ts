import {
  AREAS,
  ATTACKERS,
  DISEASES,
  DURATIONS,
  EVERYONE,
  FALLS,
  FIRES,
  GROUPS,
  LINKS,
  MEASURES,
  type Measure,
  PARTS,
  PERSON_ENDINGS,
  REACHES,
  REVISIONS,
  RISES,
  TOTALS,
  VOLUMES,
} from '../../english/lexicon/measures.js';
import { isReport, PERSONS, UNITS } from '../../english/lexicon/word-classes.js';
import { isNominal, isPlural, type Word, wordAt } from '../../english/reading/structure.js';
import type { Sense } from './mention.js';
import type { Quantity } from './quantities.js';

type Role = 'verbs' | 'states' | 'nouns';

const SAME_THING = new Map(
  Object.entries({
    houses: 'homes',
    structures: 'buildings',
    troops: 'soldiers',
    police: 'officers',
    members: 'people',
  }),
);
/** A smaller count of just anything is seldom a figure that a story follows. */
export const LEAST_VAGUE_COUNT = 5;

const has = (words: readonly Word[], list: ReadonlySet<string>): boolean => words.some(({ lower }) => list.has(lower));

export const isPerson = (noun: string): boolean =>
  [EVERYONE, GROUPS, PERSONS].some((list) => list.has(noun)) || PERSON_ENDINGS.test(noun);

/** Whether a measure can be of what this noun names: "12 tours" are not dead, nor "12 people" destroyed. */
function fits({ of, name }: Measure, noun: string | undefined, value: number): boolean {
  if (noun === undefined) return of !== 'things';
  if (of === '%') return true;
  if (of === 'things') return value === 1 || (noun.endsWith('s') && noun !== 'others');
  return name === 'without power' || isPerson(noun);
}

/** For a word, the measures with a wording that it opens. */
const OPENED = new Map<string, Measure[]>();
for (const measure of MEASURES) {
  const wordings = [...measure.verbs, ...measure.states, ...measure.nouns];
  for (const word of new Set(wordings.map((wording) => wording.split('_')[0])))
    OPENED.set(word, [...(OPENED.get(word) ?? []), measure]);
}

/** The measure that the first word names, alone or with the next. */
function measureAt(words: readonly Word[], { unit }: Quantity, ...roles: Role[]): Measure | undefined {
  const first = words.at(0);
  const measures = first && OPENED.get(first.lower);
  if (!measures) return undefined;
  const pair = `${first.lower}_${words.find(({ kind }, i) => i > 0 && kind !== 'determiner')?.lower}`;
  const wanted = unit === '%' ? /%/ : unit ? /money/ : /people|things/;
  return measures.find(
    (measure) =>
      wanted.test(measure.of) && roles.some((role) => measure[role].has(pair) || measure[role].has(first.lower)),
  );
}

const isShotAnd = (words: readonly Word[], at: number): boolean =>
  wordAt(words, at)?.lower === 'shot' && wordAt(words, at + 1)?.key === 'and';

/** "12 *injured* people", or "12 people on the bus are known to have *died*". */
function saidAfter(quantity: Quantity): Measure | undefined {
  const { word: own, before, after, counted } = quantity;
  // In "beef in 33 states was recalled", the verb is not the number's.
  if (
    /^(?:in|on|from|across)$/.test(before[0]?.key ?? '') &&
    own.phrase?.parent &&
    counted.length > 0 &&
    !quantity.unit
  )
    return undefined;
  let isAside = false;
  for (let i = 0; i < Math.min(16, after.length); i++) {
    const word = after[i];
    if (word.key === ',' && (isAside || /^(?:including|among|most|many|all)$/.test(after[i + 1]?.key ?? '')))
      isAside = !isAside;
    if (isAside || (word.key === ',' && after.slice(0, i).some(({ key }) => key === ','))) continue;
    // "Were shot and killed".
    if (isShotAnd(after, i) || isShotAnd(after, i - 1)) continue;
    const measure = measureAt(after.slice(i, i + 3), quantity, 'states', 'verbs');
    if (
      measure &&
      i >= counted.length &&
      (after[i - 1]?.kind === 'determiner' || (word.phrase && word.phrase.head !== word))
    )
      return undefined;
    // "Found six missing people" tells of only some.
    if (
      measure &&
      !measure.onlyGrows &&
      !/^(?:noun|preposition)$/.test(word.kind) &&
      after[i + 1]?.kind === 'noun' &&
      before[0]?.kind === 'verb' &&
      !quantity.unit
    )
      return undefined;
    // "Two gunmen killed a guard" counts no dead.
    const acts =
      word.clause?.verb === word &&
      !word.clause.isPassive &&
      word.clause.objects.some(({ head }) => (isNominal(head) || head.kind === 'pronoun') && head.index > word.index) &&
      measure?.verbs.has(word.lower);
    if (measure && word.kind !== 'noun')
      return acts || after[i + 1]?.key === 'or' || (PARTS.has(after[i - 1]?.lower) && after[i - 1].kind === 'adverb')
        ? undefined
        : measure;
    const isPlace = /^(?:in|on|at|of|aboard|from|across)$/.test((word.phrase?.preposition ?? word).key);
    const isRate = word.key === 'per' || word.phrase?.head.lower === 'day';
    if (!(i < counted.length || isPlace || isRate || LINKS.has(word.lower) || /^(?:auxiliary|adverb)$/.test(word.kind)))
      break;
  }
  return undefined;
}

/** "*Injuring* 12", "*fined* the firm $2m" or "the *evacuation of* 12". */
function saidBefore(quantity: Quantity): Measure | undefined {
  const { before, word, unit } = quantity;
  const [last, earlier] = before;
  if (last?.kind === 'verb') return last.clause?.isPassive && !unit ? undefined : measureAt([last], quantity, 'verbs');
  if (unit && word.clause?.objects.some((object) => object === word.phrase))
    return measureAt([word.clause.verb], quantity, 'verbs');
  if (earlier?.lower === 'lives' && !/^(?:claim|take)$/.test(before[3]?.key ?? '')) return undefined;
  return earlier && !measureAt([earlier], quantity, 'verbs')
    ? measureAt([earlier, last], quantity, 'verbs')
    : undefined;
}

/** "12 *deaths*", "a $2m *fine*" or "$2m in *damage*". */
function namedAfter(quantity: Quantity): Measure | undefined {
  const { counted, after, before, unit } = quantity;
  const own = unit && /^(?:in|of|worth)$/.test(after[0]?.key ?? '') ? after.slice(1, 4) : counted;
  const head = own.find((word) => word.phrase?.head === word);
  if (head?.lower === 'lives' && !/^(?:claim|take|cost)$/.test(before[0]?.key ?? '')) return undefined;
  return head && !has(own, PARTS) ? measureAt([head], quantity, 'nouns') : undefined;
}

/** In "the number of injured rose to 17", the words from "number" on, and the way that they say it went. */
function levelOf({ before, bound }: Quantity): { words: Word[]; move: Sense['move'] } | undefined {
  const [link] = before;
  const mayLink = /^(?:to|past|above|at|of|now)$/.test(link?.key ?? '') || REACHES.has(link?.lower);
  if (!mayLink && bound?.text !== 'up to') return undefined;
  const skipped = before.findIndex(
    (word, i) =>
      i > 0 && i < 5 && /^(?:from|by)$/.test(word.key) && before.slice(0, i).some(({ kind }) => kind === 'number'),
  );
  const rest = link?.key === 'to' && skipped > 0 ? before.slice(skipped) : before;
  const end = rest.findIndex(
    ({ kind, key }) => kind === 'number' || kind === 'subordinator' || /^(?:[;:]|as|but|which)$/.test(key),
  );
  const words = rest.slice(0, end < 0 ? undefined : end).reverse();
  const cue = rest.find(
    ({ lower, kind, phrase }) =>
      kind !== 'name' &&
      !phrase?.isSpecified &&
      phrase?.words[0].kind !== 'determiner' &&
      (RISES.has(lower) || FALLS.has(lower) || REVISIONS.has(lower)),
  );
  const move = cue && (REVISIONS.has(cue.lower) ? 'revised' : RISES.has(cue.lower) ? 'up' : 'down');
  if (/^(?:to|past|above)$/.test(link?.key ?? '')) return move && { words, move };
  if (bound?.text === 'up to' && has(words, TOTALS) && link.kind !== 'preposition') return { words, move: 'up' };
  const isLinked =
    link?.key === 'at' ? has(words, REACHES) : has(before.slice(0, link?.key === 'now' ? 2 : 1), REACHES);
  if (link?.key === 'of') return { words: words.slice(-3), move: undefined };
  return isLinked ? { words, move: /^(?:reach|pass|top|surpass)$/.test(link.key) ? 'up' : undefined } : undefined;
}

/** The measure and the thing that a level is of. The last word that names one counts. */
function levelMeasure(words: Word[], quantity: Quantity): { measure?: Measure; thing?: Word } {
  const at = words.findLastIndex(
    (word, i) =>
      !(word === quantity.before[0] && REACHES.has(word.lower)) &&
      (word.kind !== 'verb' || i === 0 || words[i + 1]?.key === 'of') &&
      (TOTALS.has(word.lower) || measureAt([word], quantity, 'nouns')) &&
      (quantity.unit ||
        TOTALS.has(word.lower) ||
        (!TOTALS.has(words[i - 2]?.lower) && word.lower.endsWith('s') && !word.phrase?.preposition)),
  );
  if (at < 0) return {};
  // "Death toll", "number killed", "number of people who have fallen ill".
  const named = words.slice(Math.max(0, at - 1), at + (words[at + 1]?.key === 'of' ? 7 : 2));
  const thing =
    words[at + 1]?.key === 'of'
      ? words[at + 2]?.phrase?.words.find((word) => isPlural(word) && !REACHES.has(word.lower))
      : undefined;
  const measures = named.map((_, i) =>
    measureAt(
      named.slice(i),
      quantity,
      'nouns',
      ...(named[i].index > words[at].index && !quantity.unit ? (['states', 'verbs'] as const) : []),
    ),
  );
  const own = measures.findIndex((measure, i) => measure && named[i].lower !== 'toll');
  const measure = own < 0 ? measures.find(Boolean) : measures[own];
  // "Youth unemployment" is not unemployment.
  const kind = words[at - 1];
  if (/^(?:unemployment|inflation)$/.test(measure?.name ?? '') && (kind?.kind === 'noun' || kind?.lower === 'core'))
    return { measure, thing: kind };
  return { measure, thing: thing?.kind === 'noun' && !measure?.nouns.has(thing.lower) ? thing : undefined };
}

/** For a number with no noun of its own: "*complaints* rose to 140", or "the list of *schools* grew to 64". */
function countedBefore({ clause, before }: Quantity): string | undefined {
  const isCounted = (word: Word): boolean => word.kind === 'noun' && isPlural(word) && !isReport(word);
  const head =
    clause?.subjects[0]?.words.findLast(isCounted) ??
    before.slice(0, 14).find(isCounted) ??
    clause?.subjects[0]?.words.findLast(({ kind }) => kind === 'noun');
  const kind = head?.phrase?.words[head.phrase.words.indexOf(head) - 1];
  return kind?.kind === 'noun' && /^(?:losses|cuts)$/.test(head?.lower ?? '') ? `${kind.lower}s` : head?.lower;
}

/** What a number measures, if its words leave no doubt. `sentence` is all the words. */
export function senseOf(quantity: Quantity, sentence: readonly Word[]): Sense | undefined {
  const { counted, value, unit, after } = quantity;
  const level = levelOf(quantity);
  const ofLevel = level ? levelMeasure(level.words, quantity) : {};
  const named = namedAfter(quantity);
  const nouns = counted.filter(({ kind }) => kind === 'noun');
  const head = nouns.find((word) => isPlural(word) || word.lower === 'crew') ?? nouns.at(-1) ?? ofLevel.thing;
  const noun =
    named || (unit && head !== ofLevel.thing) || (unit && unit !== '%')
      ? undefined
      : head && (SAME_THING.get(head.lower) ?? head.lower);
  const total = (level && (ofLevel.measure !== undefined || has(level.words, TOTALS))) || undefined;
  const senseAs = (measure: string, subject?: string, vague?: boolean): Sense => ({
    measure,
    subject,
    vague,
    total,
    move: level?.move,
  });
  const vagueAs = (measure: string): Sense => senseAs(measure, undefined, true);
  if (noun && AREAS.has(noun) && has(sentence, FIRES)) return senseAs('burned', noun);
  if (noun && UNITS.has(noun) && !VOLUMES.has(noun) && !AREAS.has(noun))
    return DURATIONS.has(noun) ? undefined : vagueAs(noun);
  if (noun === 'votes' && sentence.some(({ key, lower }) => /^(?:lead|margin)$/.test(key) || /^ahead/.test(lower)))
    return senseAs('lead in votes');

  if (unit === '%' && after.slice(0, 5).some(({ lower }) => lower === 'counted')) return senseAs('counted');

  const measure = named ?? saidAfter(quantity) ?? saidBefore(quantity) ?? ofLevel.measure;
  if (measure?.name === 'cases' && named?.nouns.has(head?.lower ?? '') && !has(sentence, DISEASES))
    return vagueAs('cases');
  if (measure?.name === 'spilled' && noun && VOLUMES.has(noun)) {
    const isDaily = after
      .slice(0, 10)
      .some((word, i) => word.lower === 'day' && /^(?:a|per|each|every)$/.test(after[i - 1]?.key ?? ''));
    return senseAs(isDaily ? 'spilled a day' : 'spilled', noun);
  }
  // "A 25% interest" is a stake.
  const isStake = measure?.name === 'interest rate' && !sentence.some(({ key }) => key === 'rate');
  if (measure && !isStake && measure.name !== 'spilled' && fits(measure, noun, value)) {
    const isEveryone =
      /^(?:people|others|victims)$/.test(noun ?? '') ||
      (value === 1 && measure.of === 'people' && !ATTACKERS.has(noun ?? ''));
    return senseAs(measure.name, isEveryone ? undefined : noun);
  }
  if (unit) return vagueAs(unit === '%' ? 'percentage' : 'amount');
  const isLevel = level !== undefined || /^(?:to|at|of|number|leave)$/.test(quantity.before[0]?.key ?? '');
  const thing = head
    ? (isPlural(head) ||
        VOLUMES.has(head.lower) ||
        GROUPS.has(head.lower) ||
        /^(?:cattle|sheep|fish|aircraft)$/.test(head.lower)) &&
      (noun ?? head.lower)
    : (counted.findLast(({ kind, text }) => kind === 'name' && text.endsWith('s'))?.text ??
      (isLevel && countedBefore(quantity)));
  return thing && (value >= LEAST_VAGUE_COUNT || total) ? vagueAs(thing) : undefined;
}
