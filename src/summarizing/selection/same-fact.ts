// Whether a sentence only says again what earlier ones said.

import { shiftOf } from '../../english/reading/times.js';
import { DAY_MS, HOUR_MS } from '../../schema/duration.js';
import { type Act, coverageOf, type Fact, factOf, likenessIn, type Term } from './fact.js';
import { loadJudges, type RetellingJudges } from './judges.js';

/** A sentence, and when it was published. */
export interface Said {
  text: string;
  atMs: number;
}

export interface DatedFact {
  fact: Fact;
  atMs: number;
  /** The numbers of the days that it names, up to its own. */
  days: number[];
}

/** A sentence is compared with no more than this many earlier ones, the closest. */
export const COMPARED_SENTENCES = 3;
/** From this chance on, a sentence is taken for a retelling. */
export const RETOLD = 0.5;
/** "Nearly 50" retells 48. Only a round number may be off, and by this share. */
const ROUNDING = 0.12;
/** Missing a turn is far worse than a repeat, so no network may put one's chance above this. */
export const TURN_RETOLD = 0.2;
export const NEXT_DAY_MS = 18 * HOUR_MS;
const FAMILIAR_SHARE = 0.6;
const TURN_WORDS = 3;
const BACKGROUND_SHARE = 0.45;
const UNLIKE = 0.35;
const LONGEST_GAP_HOURS = 96;

const isRound = (value: number): boolean => Number(value.toPrecision(value < 100 ? 1 : 2)) === value && value >= 20;

const isSameNumber = (a: number, b: number): boolean =>
  a === b || ((isRound(a) || isRound(b)) && Math.abs(a - b) <= ROUNDING * Math.max(a, b));

export function toDatedFact(fact: Fact, atMs: number): DatedFact {
  const { reading } = fact;
  const shifts = fact.days.map((day) => (reading && shiftOf(reading, day, atMs)) ?? day.shift ?? 1);
  return { fact, atMs, days: shifts.filter((shift) => shift <= 0).map((shift) => Math.floor(atMs / DAY_MS) + shift) };
}

/** Whether a sentence dates its event after the day of `sinceMs`. */
export const isDatedAfter = ({ days }: DatedFact, sinceMs: number): boolean =>
  days.some((day) => day > Math.floor(sinceMs / DAY_MS));

// `concat` is several times as quick as `flatMap`.
const termsOf = (facts: readonly DatedFact[]): Term[] => ([] as Term[]).concat(...facts.map(({ fact }) => fact.terms));
const actsOf = (facts: readonly DatedFact[]): Act[] => ([] as Act[]).concat(...facts.map(({ fact }) => fact.acts));

/** The acts of the earlier sentences that are the same as this one, or listed as its synonyms. */
const matchesOf = ({ term }: Act, acts: readonly Act[]): Act[] =>
  acts.filter(({ term: other }) => other.key === term.key || other.synonyms.includes(term.key));

/** Whether a main statement denies what the earlier acts affirm, or the reverse. */
function isDenial({ acts }: Fact, earlier: readonly Act[]): boolean {
  return acts.some((act) => {
    const matches = act.isMain ? matchesOf(act, earlier) : [];
    return matches.length > 0 && matches.every(({ isNegated }) => isNegated !== act.isNegated);
  });
}

/** Whether a main statement tells as done what the earlier acts only foresaw. */
function isFulfilment({ acts }: Fact, earlier: readonly Act[]): boolean {
  return acts.some((act) => {
    const matches = act.isMain && act.isPast && !act.isPending ? matchesOf(act, earlier) : [];
    return matches.length > 0 && matches.every(({ isPending }) => isPending);
  });
}

type Measure = (term: Term) => number;

/** Gives how well the terms can stand for another, working out each once. */
function likenessAmong(terms: readonly Term[]): Measure {
  const likenesses = new Map<number, number>();
  return (term) => {
    let likeness = likenesses.get(term.hash);
    if (likeness === undefined) {
      likeness = likenessIn(terms, term);
      likenesses.set(term.hash, likeness);
    }
    return likeness;
  };
}

/** From 0 to 1, how far a sentence puts a new subject and act before words that are known. */
function newCoreShare({ terms, subjects, objects, acts }: Fact, isHeld: Measure, likeness: Measure): number {
  const core = [...subjects, ...acts.filter(({ isMain }) => isMain).map(({ term }) => term), ...objects];
  const rest = terms.filter(({ key }) => !core.some((term) => term.key === key));
  if (core.length < 2 || rest.length < 2) return 0;
  return Math.max(0, coverageOf(rest, isHeld) - coverageOf(core, likeness));
}

/** The networks' inputs in their order, each with whether it can only speak for a retelling (1), or against (-1). */
export const RETELLING_SIGNS = {
  closestShare: 1,
  exactShare: 1,
  wordShare: 1,
  mainShare: 1,
  nameShare: 1,
  subjectShare: 1,
  objectShare: 1,
  sameSubject: 1,
  headShare: 1,
  reverseShare: 1,
  reverseMainShare: 1,
  newNames: -1,
  newWeight: -1,
  length: 0,
  knownNumbers: 1,
  newNumbers: -1,
  actLikeness: 1,
  sameAct: 1,
  otherAct: -1,
  newCore: -1,
  denial: -1,
  fulfilment: -1,
  past: 0,
  datedAfter: -1,
  datedBefore: 0,
  sameDay: 1,
  gap: -1,
  sameArticle: 0,
};

/** The inputs of the networks that judge a retelling. There must be at least one earlier fact. */
export function retellingFeatures(later: DatedFact, earlier: readonly DatedFact[], isSameArticle: boolean): number[] {
  const { fact, days } = later;
  const { terms, mainTerms, numbers } = fact;
  const shares = earlier.map((other) => coverageOf(terms, ({ key }) => Number(other.fact.keys.has(key))));
  const closest = earlier[shares.indexOf(Math.max(...shares))];
  const [known, knownActs] = [termsOf(earlier), actsOf(earlier)];
  const [likeness, ownLikeness] = [likenessAmong(known), likenessAmong(terms)];
  const isHeld = ({ key }: Term): number => Number(earlier.some((other) => other.fact.keys.has(key)));

  const names = terms.filter(({ isName }) => isName);
  const words = terms.filter(({ isName }) => !isName);
  const knownNumbers = numbers.filter((a) =>
    earlier.some((other) => other.fact.numbers.some((b) => isSameNumber(a, b))),
  );
  const mainActs = fact.acts.filter(({ isMain }) => isMain);
  const actLikeness = mainActs.length > 0 ? likeness(mainActs[0].term) : 0.5;
  const isAfter = isDatedAfter(later, Math.max(...earlier.map(({ atMs }) => atMs)));
  const hours = Math.min(LONGEST_GAP_HOURS, Math.abs(later.atMs - closest.atMs) / HOUR_MS);
  const features: Record<keyof typeof RETELLING_SIGNS, number> = {
    closestShare: Math.max(...shares),
    exactShare: coverageOf(terms, isHeld),
    wordShare: coverageOf(words, likeness),
    mainShare: coverageOf(mainTerms, likeness),
    nameShare: coverageOf(names, likeness),
    subjectShare: coverageOf(fact.subjects, likeness),
    objectShare: coverageOf(fact.objects, likeness),
    sameSubject: coverageOf(fact.subjects, (term) =>
      likenessIn([...closest.fact.subjects, ...closest.fact.objects], term),
    ),
    // News stands at the head of a sentence, and what is known at its end.
    headShare: coverageOf(terms.slice(0, Math.ceil(terms.length / 2)), likeness),
    reverseShare: coverageOf(closest.fact.terms, ownLikeness),
    reverseMainShare: coverageOf(closest.fact.mainTerms, ownLikeness),
    newNames: Math.log1p(names.filter((name) => likeness(name) < 1).length),
    newWeight: Math.log1p(words.reduce((sum, word) => sum + word.weight * (1 - likeness(word)), 0)),
    length: Math.log1p(terms.length),
    knownNumbers: Math.min(2, knownNumbers.length),
    newNumbers: Math.min(2, numbers.length - knownNumbers.length),
    actLikeness,
    sameAct: Number(mainActs.some((act) => matchesOf(act, knownActs).length > 0)),
    // The same words around another verb are a turn, for a retelling changes more than that.
    otherAct:
      mainActs.length > 0 && matchesOf(mainActs[0], knownActs).length === 0 && actLikeness < 1
        ? shareBesideAct(fact, earlier) ** 2
        : 0,
    newCore: newCoreShare(fact, isHeld, likeness),
    denial: Number(isDenial(fact, knownActs)),
    fulfilment: Number(isFulfilment(fact, knownActs)),
    past: Number(mainActs.some(({ isPast }) => isPast)),
    datedAfter: Number(isAfter),
    datedBefore: Number(!isAfter && days.length > 0),
    sameDay: Number(days.some((day) => earlier.some((other) => other.days.includes(day)))),
    gap: Math.log1p(hours / 12),
    sameArticle: Number(isSameArticle),
  };
  return Object.values(features);
}

/** The share of a fact's words, its first main act aside, that the earlier facts hold. */
function shareBesideAct({ terms, acts }: Fact, earlier: readonly DatedFact[]): number {
  const act = acts.find(({ isMain }) => isMain)?.term;
  return coverageOf(
    terms.filter(({ lower }) => lower !== act?.lower),
    ({ key }) => Number(earlier.some(({ fact }) => fact.keys.has(key))),
  );
}

/** Whether a fact has a new subject and act, and gives what is known, word for word, only as their background. */
function isNewAboutKnown(fact: Fact, earlier: readonly DatedFact[]): boolean {
  const act = fact.acts.find(({ isMain }) => isMain);
  if (!act || shareBesideAct(fact, earlier) < BACKGROUND_SHARE) return false;
  const known = termsOf(earlier);
  const isNewSubject = coverageOf(fact.subjects, (term) => likenessIn(known, term)) < UNLIKE;
  const isNewAct = !known.some(({ key }) => key === act.term.key);
  return isNewSubject && isNewAct;
}

const mainActsOf = (facts: readonly DatedFact[]): Act[] => actsOf(facts).filter(({ isMain }) => isMain);

/**
 * A fact is news, however familiar its words, when it denies an earlier one, says that things have changed, or has a new act
 * on a later day. It is of that day when it names it, or when it comes a day later and changes little else.
 */
export function isTurn(later: DatedFact, earlier: readonly DatedFact[]): boolean {
  const told = mainActsOf(earlier);
  if (isDenial(later.fact, told)) return true;
  const acts = mainActsOf([later]);
  if (acts.some(({ isChange }) => isChange) && !told.some(({ isChange }) => isChange)) return true;
  const isToldIn = (facts: readonly DatedFact[]): boolean =>
    acts.some((act) => matchesOf(act, mainActsOf(facts)).some(({ isPending }) => isPending === act.isPending));
  const toldMs = Math.max(...earlier.map(({ atMs }) => atMs));
  if (later.days.length > 0) return isDatedAfter(later, toldMs) && !isToldIn(earlier);
  if (acts.length === 0 || later.atMs - toldMs < NEXT_DAY_MS) return false;
  // "Her car was found" does not tell that she was.
  const { subjects } = later.fact;
  const same = earlier.filter(({ fact }) => subjects.length === 0 || subjects.some(({ key }) => fact.keys.has(key)));
  if (isToldIn(same) || shareBesideAct(later.fact, earlier) < FAMILIAR_SHARE) return false;
  // Rare names make any retelling look familiar, so it must change few of its other words too.
  return later.fact.terms.filter(({ key }) => !earlier.some(({ fact }) => fact.keys.has(key))).length <= TURN_WORDS;
}

export interface Comparison {
  /** The network's chance that a fact mostly retells the earlier ones. */
  retold: number;
  isTurn: boolean;
  /** Most often a turn too, though a playful retelling looks the same. */
  hasNewSubject: boolean;
}

const PLAIN = { isTurn: false, hasNewSubject: false };

export function comparisonOf(
  later: DatedFact,
  earlier: readonly DatedFact[],
  judges: RetellingJudges,
  isSameArticle = false,
): Comparison {
  if (earlier.length === 0) return { retold: 0, ...PLAIN };
  if (earlier.some(({ fact }) => fact === later.fact)) return { retold: 1, ...PLAIN };
  const judge = later.fact.reading ? judges.retold : judges.retoldUnread;
  return {
    retold: judge(retellingFeatures(later, earlier, isSameArticle)),
    isTurn: isTurn(later, earlier),
    hasNewSubject: isNewAboutKnown(later.fact, earlier),
  };
}

/** The chance of a retelling, where nothing else is known of the sentence. */
export const keepingTurns = ({ retold, isTurn, hasNewSubject }: Comparison): number =>
  isTurn || hasNewSubject ? Math.min(retold, TURN_RETOLD) : retold;

/** The chance that a fact mostly retells the earlier ones. */
export const retellingChance = (later: DatedFact, earlier: readonly DatedFact[], isSameArticle = false): number =>
  keepingTurns(comparisonOf(later, earlier, loadJudges(), isSameArticle));

export const datedFactOf = ({ text, atMs }: Said, language: string): DatedFact =>
  toDatedFact(factOf(text, language), atMs);

/** The chance that the later sentence mostly tells the same fact as the earlier. */
export const sameFactChance = (earlier: Said, later: Said, language: string): number =>
  retellingChance(datedFactOf(later, language), [datedFactOf(earlier, language)]);
