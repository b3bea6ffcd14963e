import { BODIES, ENTERPRISES, isReport, PERSONS, TITLES, URGING_VERBS } from '../lexicon/word-classes.js';
import { type Clause, chainOf, isCounted, isPlural, type Phrase, type Reading } from './structure.js';

// Finds what "she", "it" and "the company" stand for.

const PERSONAL_PRONOUNS = /^(?:he|she|it|they|we|i)$/;
const PERSON_ENDING = /(?:[^w]er|or|ist|ian|man|ee)$/;
const FEMALE = /^(?:\w*woman|mrs|ms|wife|mother|daughter|sister|girl|queen|actress)$/;
const MALE = /^(?:(?:spokes|chair|police|business|congress|gun)?man|mr|husband|father|son|brother|boy|king)$/;
const NOT_PERSONS =
  /^(?:order|offer|matter|water|number|river|border|merger|disaster|murder|sector|factor|quarter|fee)$/;
/** Nobody looks further back than this many clauses. */
const REACH = 12;

export function isPerson({ head, words }: Phrase): boolean {
  if (words.some(({ lower }) => TITLES.has(lower))) return !BODIES.has(head.lower);
  return (
    head.kind === 'noun' &&
    (PERSONS.has(head.lower) || (PERSON_ENDING.test(head.lower) && !NOT_PERSONS.test(head.lower)))
  );
}

function agrees(pronoun: string, phrase: Phrase): boolean {
  const { head, isTime } = phrase;
  if (isTime || (head.kind !== 'noun' && head.kind !== 'name')) return false;
  if (pronoun === 'they' || pronoun === 'we') return isPlural(head) || head.kind === 'name' || BODIES.has(head.lower);
  if (isPlural(head)) return false;
  if (pronoun === 'it') return !isPerson(phrase) || ENTERPRISES.has(head.lower);
  if (phrase.words.some(({ lower }) => (pronoun === 'he' ? FEMALE : MALE).test(lower)) && pronoun !== 'i') return false;
  return isPerson(phrase) || (head.kind === 'name' && !BODIES.has(head.lower));
}

const isBody = ({ head }: Phrase): boolean =>
  head.kind === 'name' || BODIES.has(head.lower) || ENTERPRISES.has(head.lower);

/** A subject stands for the nearest subject that agrees with it, and an object for the nearest object. */
function antecedentOfPronoun(
  pronoun: Phrase,
  earlier: readonly Clause[],
  phrases: readonly Phrase[],
): Phrase | undefined {
  const { clause, head } = pronoun;
  const isSubject = clause?.subjects.includes(pronoun) ?? true;
  const fits = (phrase: Phrase): boolean => {
    const candidate = phrase.antecedent ?? phrase;
    const isOwnSubject = !isSubject && clause?.subjects.includes(phrase);
    return !isOwnSubject && agrees(head.key, candidate) && !chainOf(candidate).includes(pronoun);
  };
  const among = (role: 'subjects' | 'objects', test: typeof fits): Phrase | undefined =>
    earlier.find((each) => each[role].some(test))?.[role].find(test);
  const subject = (test: typeof fits): Phrase | undefined =>
    clause?.parent?.subjects.find(test) ?? among('subjects', test);
  const other = (test: typeof fits): Phrase | undefined =>
    phrases.find((each) => each.head.index < head.index && each.head.sentence >= head.sentence - 1 && test(each));
  // Only a body can speak or be ordered: "its shares fell after it warned", "ordered it to pay".
  const acts =
    head.key === 'it' &&
    clause !== undefined &&
    (isSubject ? isReport(clause.verb) && !clause.isPassive : URGING_VERBS.has(clause.verb.lower));
  const fitsAsBody = (phrase: Phrase): boolean => isBody(phrase) && fits(phrase);
  const found =
    (acts ? (subject(fitsAsBody) ?? other(fitsAsBody)) : undefined) ??
    (isSubject ? (subject(fits) ?? among('objects', fits)) : (among('objects', fits) ?? subject(fits))) ??
    other(fits);
  return found?.antecedent ?? found;
}

/** "The carmaker" is the last firm that an earlier subject named: "Shares in Orlo fell after the carmaker…". */
function antecedentOfEnterprise(
  { clause }: Phrase,
  earlier: readonly Clause[],
  phrases: readonly Phrase[],
): Phrase | undefined {
  const isFirm = (phrase: Phrase): boolean =>
    phrase.head.kind === 'name' && !isPerson(phrase) && phrase.clause !== clause;
  const subjects = earlier.flatMap(({ subjects }) => subjects);
  const isShares = (phrase: Phrase | undefined): boolean =>
    /^(?:shares|stock|profits?|sales)$/.test(phrase?.head.lower ?? '');
  const owners = phrases.filter(({ parent }) => parent && isShares(parent) && subjects.includes(parent));
  const firms = [...subjects, ...owners].filter(isFirm);
  const named = phrases.filter((phrase) => isFirm(phrase) && earlier.some(({ objects }) => objects.includes(phrase)));
  // With two firms about, it could be either.
  return new Set([...firms, ...named].map(({ head }) => head.key)).size === 1 ? firms[0] : undefined;
}

export function resolveReferences({ phrases, clauses }: Reading): void {
  // In "Norvik is an airline that flies north", the airline is Norvik.
  for (const { verb, helpers, subjects, objects, link } of clauses) {
    const isPlain = verb.key === 'be' && link === 'main' && helpers.length === 0 && subjects[0]?.head.kind === 'name';
    const isDescribed =
      isPlain && clauses.some((other) => other.link === 'relative' && other.subjects.includes(objects[0]));
    if (isDescribed && objects[0].words[0].index === verb.index + 1) objects[0].antecedent = subjects[0];
  }
  for (const phrase of phrases) {
    const { head, words } = phrase;
    const isPronoun = head.kind === 'pronoun' && PERSONAL_PRONOUNS.test(head.key);
    const isEnterprise =
      head.kind === 'noun' && words[0].key === 'the' && ENTERPRISES.has(head.lower) && !isCounted(phrase);
    if (phrase.antecedent || (!isPronoun && !isEnterprise)) continue;
    const earlier = clauses
      .filter((clause) => clause !== phrase.clause && clause.link !== 'relative' && clause.verb.index < head.index)
      .slice(-REACH)
      .reverse();
    phrase.antecedent = (isPronoun ? antecedentOfPronoun : antecedentOfEnterprise)(phrase, earlier, phrases);
  }
}
