import { withForms } from '../lexicon/claim-words.js';
import type { Kind } from '../lexicon/entries.js';
import { ADVERBIAL, CONDITION_OPENER, HEDGE, has, TAG, TWO_USES } from '../lexicon/traits.js';
import { INTRANSITIVES, isReport, OBJECT_TAKERS, PERSONS, takesClause } from '../lexicon/word-classes.js';
import { isNominal, isVerbal, type Word, wordAt } from './structure.js';
import { isMostlyNoun, isMostlyVerb, opensObject, type Place, verbFormAt } from './verb-forms.js';
import { opensAmount } from './words.js';

const BOUNDS_OF_PREPOSITIONS = new Map([
  ['over', 'more than'],
  ['under', 'less than'],
  ['about', 'approximately'],
  ['around', 'approximately'],
  ['some', 'approximately'],
]);

/** After these, "if" means "whether". */
const QUESTIONERS = withForms('see ask know known determine wonder unclear clear decide check sure say');
const VERB_PREFIXES = /^(?:re|co)$/;
const SURE_OPENERS = /^(?:if|unless|because|although|when|whether|even if)$/;

const isHelper = (word: Word | undefined): boolean => word?.kind === 'auxiliary' || word?.kind === 'modal';
const opensPhrase = (word: Word | undefined): boolean => word?.kind === 'determiner' || word?.kind === 'possessive';

function retag(word: Word, kind: Kind, key: string = word.key): void {
  word.kind = kind;
  word.key = key;
  word.isOpen = false;
}

function isAdverb({ word, before, next }: Place): boolean {
  if (word.tags[0] === 'RB' || (has(word, TAG.RB) && isHelper(before) && isMostlyVerb(next))) return true;
  // "Early" in "early on Sunday", but not in "an early start".
  if (!has(word, ADVERBIAL) || !(isNominal(before) || before?.kind === 'verb')) return false;
  return next === undefined || (next.isOpen ? isMostlyVerb(next) : !isNominal(next));
}

/** For a word that is no verb. "The official" and "the finance chief" end in nouns. */
function isAdjective({ word, before, next }: Place): boolean {
  if (word.tags[0] === 'NN' || word.tags[0] === 'NNS' || !/^(?:JJ|VB[DNG]|RB)/.test(word.tags[0])) return false;
  const endsPhrase = !isMostlyNoun(next) && next?.kind !== 'name' && next?.key !== ',';
  return !(has(word, TAG.NN) && endsPhrase && (opensPhrase(before) || (isNominal(before) && PERSONS.has(word.lower))));
}

function tagOpenWord(place: Place): void {
  const { word, before, next } = place;
  // "The back" and "to back".
  const isNounLikeAdverb = word.tags[0] === 'RB' && has(word, TAG.NN) && opensPhrase(before);
  const isVerbLikeAdverb =
    word.tags[0] === 'RB' &&
    has(word, TAG.VB) &&
    (before?.key === 'to' || before?.kind === 'modal') &&
    !isMostlyVerb(next);
  if (isNounLikeAdverb) return;
  if (word.lower === 'aged') retag(word, 'preposition', 'at');
  else if (!isVerbLikeAdverb && isAdverb(place)) word.kind = 'adverb';
  else {
    word.form = isVerbLikeAdverb ? 'base' : verbFormAt(place);
    if (word.form) word.kind = 'verb';
    else if (isAdjective(place)) word.kind = 'adjective';
  }
}

/** Only a prefix leaves a verb a verb: "re-elected". */
function tagCompound(place: Place, last: Word | undefined): void {
  const { word, next } = place;
  if (VERB_PREFIXES.test(word.lower)) word.kind = 'adverb';
  else if (word.isHyphenated && VERB_PREFIXES.test(last?.lower ?? '') && word.isOpen) tagOpenWord(place);
  else word.kind = next?.isHyphenated || !word.tags[0]?.startsWith('NN') ? 'adjective' : 'noun';
}

const when = (isSo: boolean | undefined, kind: Kind, key?: string): [Kind, string?] | undefined =>
  isSo ? [kind, key] : undefined;

/** The other use of a function word that has two, if this is it. Each word that is named here needs the trait `TWO_USES`. */
function otherUse({ word, before, earlier, next }: Place): [Kind, string?] | undefined {
  switch (word.lower) {
    case 'up':
    case 'down':
    case 'out':
      return when(isVerbal(before) || !opensObject(next), 'particle');
    case 'off':
      // "Sank off Varrow".
      return when(
        (isVerbal(before) || !opensObject(next)) && !(next?.kind === 'name' && INTRANSITIVES.has(before?.lower ?? '')),
        'particle',
      );
    case 'her':
      return when(!next?.isOpen && !isNominal(next), 'pronoun', 'she');
    case 'that':
      return when(!before || before.kind === 'preposition', 'determiner');
    case 'but':
      return when(/^(?:all|every\w+|nobody|nothing|none|any\w+)$/.test(before?.key ?? ''), 'preposition', 'except');
    case 'if':
      return when(QUESTIONERS.has(before?.lower ?? ''), 'subordinator', 'whether');
    case 'there':
      return when(!isVerbal(next), 'adverb');
    case 'once':
      return when(
        (opensObject(next) || isMostlyNoun(next) || next?.tags.includes('NNS')) &&
          !isHelper(before) &&
          earlier?.key !== 'be',
        'subordinator',
      );
    case 'following':
      return when(before?.key === 'the', 'adjective');
    case 'all':
    case 'both':
      return when(isVerbal(before) && isMostlyVerb(next), 'adverb');
    default:
      // "Her will".
      return when(
        word.kind === 'modal' && (before?.kind === 'possessive' || /^(?:the|a|his|her|their)$/.test(before?.key ?? '')),
        'noun',
      );
  }
}

function tagFixedWord(place: Place, afterNext: Word | undefined): void {
  const { word, next } = place;
  const bound = BOUNDS_OF_PREPOSITIONS.get(word.key);
  const isAmount = (bound !== undefined || word.kind === 'bound') && opensAmount(next, afterNext);
  if (bound && isAmount) retag(word, 'bound', bound);
  else if (word.kind === 'bound' && !isAmount) retag(word, word.key.endsWith('than') ? 'preposition' : 'adverb');
  else if (word.kind !== 'name') {
    const use = otherUse(place);
    if (use) retag(word, ...use);
  }
}

const endsClause = ({ kind, key }: Word): boolean =>
  kind === 'subordinator' || kind === 'relative' || key === ';' || key === 'but';

/** Whether the rest of the clause holds a word that is surely its tensed verb. */
function isTensedInSight(words: readonly Word[], from: number): boolean {
  for (let at = from; at < words.length && !endsClause(words[at]); at++) {
    const before = words[at - 1];
    const word = words[at];
    const tag = word.tags[0];
    if (before.kind === 'determiner' || before.kind === 'preposition') continue;
    const opensClause =
      /^(?:after|before|as|since|until)$/.test(word.key) ||
      (before.key === 'and' && word.kind !== 'name' && (!tag || tag.startsWith('VB')));
    if (opensClause) return false;
    if (isHelper(word)) return true;
    const isTensed =
      word.isOpen && (tag === 'VBD' || tag === 'VBZ' || (tag === 'VBN' && opensObject(wordAt(words, at + 1))));
    // "…, police said" is a clause of its own.
    if (isTensed) return !isReport(word) || !words.slice(from, at).some(({ key }) => key === ',');
  }
  return false;
}

const canBeTensed = (word: Word): boolean =>
  isVerbal(word) || (word.isOpen && has(word, TAG.VB | TAG.VBP | TAG.VBZ | TAG.VBD));

/** "Provided he passes" and "should the talks fail" are conditions with no "if". */
function opensCondition({ word, before, next }: Place, later: readonly Word[]): boolean {
  const opensSubject = opensObject(next) || next?.kind === 'name' || isMostlyNoun(next);
  if (!opensSubject || later.at(-1)?.key === '?') return false;
  if (word.lower === 'should') return !isMostlyVerb(next);
  if (word.lower === 'had' || word.lower === 'were') return !before;
  const isNominative = /^(?:he|she|they|we|it|there)$/.test(next?.lower ?? '');
  const followsClause = !before || before.kind === 'mark' || (isNominal(before) && later.some(isVerbal));
  return (isNominative || followsClause) && later.slice(1).some(canBeTensed);
}

function opensReportedClause(word: Word, next: Word | undefined): boolean {
  const isSaying =
    word.kind === 'verb' && takesClause(word) && !OBJECT_TAKERS.has(word.lower) && word.key !== 'according to';
  return isSaying && next?.key !== 'that' && next?.kind !== 'preposition';
}

function isFirstTensed(word: Word, before: Word | undefined): boolean {
  const opensGroup = isVerbal(word) && !isVerbal(before) && before?.key !== 'to' && word.key !== 'according to';
  return opensGroup && word.form !== 'ing' && word.form !== 'participle';
}

/** Gives each word its kind, and each verb its form. The words at the places `hints` are verbs if they can be. */
export function tag(words: readonly Word[], hints: readonly number[]): void {
  let owedVerbs = 1;
  /** Whether the verb that is owed is sure to come, as after "if". After "said" or "that" it may not. */
  let isOwedSurely = true;
  let isInOpening = words[0]?.kind === 'preposition' && words.some(({ key }) => key === ',');
  let before: Word | undefined;
  let earlier: Word | undefined;
  let at = 0;
  let isDoubtful = false;
  const needsVerb = (): boolean =>
    owedVerbs > 0 && !(isDoubtful && isMostlyNoun(words[at])) && !isTensedInSight(words, at + 1);
  for (; at < words.length; at++) {
    const word = words[at];
    const next = wordAt(words, at + 1);
    const endsPhrase = !next || next.kind === 'mark' || (next.kind === 'preposition' && next.key !== 'to');
    isDoubtful = isInOpening || (!isOwedSurely && endsPhrase);
    const place = { word, before, earlier, next, needsVerb, isHinted: hints.length > 0 && hints.includes(word.index) };
    const mayOpenCondition = has(word, CONDITION_OPENER) && (word.lower === 'should' || owedVerbs === 0 || !before);
    const isCompound = (word.isHyphenated || next?.isHyphenated) && word.kind !== 'number' && word.kind !== 'name';
    if (mayOpenCondition && opensCondition(place, words.slice(at + 1))) retag(word, 'subordinator', 'if');
    else if (isCompound) tagCompound(place, wordAt(words, at - 1));
    else if (word.isOpen) tagOpenWord(place);
    else if (has(word, TWO_USES) || word.kind === 'modal' || word.kind === 'bound')
      tagFixedWord(place, wordAt(words, at + 2));
    // "Is likely to".
    if (has(word, HEDGE) && word.kind === 'adverb' && (next?.key === 'to' || next?.key === 'that'))
      word.kind = 'adjective';

    if (isFirstTensed(word, before)) {
      owedVerbs = Math.max(0, owedVerbs - 1);
      isOwedSurely = false;
    }
    if (endsClause(word) || opensReportedClause(word, next)) owedVerbs++;
    isOwedSurely ||= word.kind === 'subordinator' && SURE_OPENERS.test(word.key);
    isInOpening &&= word.key !== ',';
    // In "was on Friday convicted", the time does not part the verbs.
    const isTime = word.kind === 'time' || (word.key === 'on' && next?.kind === 'time');
    if (word.kind === 'adverb' || (isTime && isHelper(before))) continue;
    earlier = before;
    before = word;
  }
}
