import { has, MAYBE_NOUN, MOSTLY_NOUN, MOSTLY_VERB, TAG } from '../lexicon/traits.js';
import { BARE_NOUNS, GERUND_TAKERS, INFINITIVE_TAKERS, isReport } from '../lexicon/word-classes.js';
import { isNominal, isPlural, isVerbal, type VerbForm, type Word } from './structure.js';

// Decides from its neighbours whether an open word is a verb, which is all that most of the checks turn on.

export interface Place {
  word: Word;
  /** The word before, adverbs aside, and the one before that. */
  before: Word | undefined;
  earlier: Word | undefined;
  next: Word | undefined;
  /** Whether a clause has begun that has no tensed verb yet, and none is in sight. */
  needsVerb(): boolean;
  /** Whether the word is a verb in the text that this one is compared with. */
  isHinted: boolean;
}

export const isMostlyVerb = (word: Word | undefined): boolean => word !== undefined && has(word, MOSTLY_VERB);
export const isMostlyNoun = (word: Word | undefined): boolean =>
  word !== undefined && (word.isOpen ? has(word, MOSTLY_NOUN) : word.kind === 'noun');
export const opensObject = (word: Word | undefined): boolean =>
  word?.kind === 'determiner' || word?.kind === 'pronoun' || word?.kind === 'number' || word?.kind === 'bound';

const canBeBase = (word: Word): boolean => has(word, TAG.VB | TAG.VBP);
const isPast = (form: VerbForm): boolean => form === 'past' || form === 'participle';
/** A word that is mostly a verb is one, unless it describes the next: "armed men". */
const standsFree = ({ word, next }: Place): boolean => isMostlyVerb(word) && !isMostlyNoun(next);

function possibleForm(word: Word): VerbForm | undefined {
  if (has(word, TAG.VBD)) return 'past';
  if (has(word, TAG.VBN)) return has(word, TAG.VB) ? 'base' : 'participle';
  if (has(word, TAG.VBG)) return 'ing';
  if (has(word, TAG.VBZ)) return 'present';
  return canBeBase(word) ? 'base' : undefined;
}

function formAfterTo({ word, earlier, next, isHinted }: Place): VerbForm | undefined {
  const isExpected = INFINITIVE_TAKERS.has(earlier?.lower ?? '');
  if (word.lower.endsWith('e') && /\w{5}i[sz]e$/.test(word.lower)) return 'base';
  if (!canBeBase(word)) {
    // "Admitted to taking a bribe".
    const isGerund = opensObject(next) || (isMostlyVerb(word) && next?.isOpen);
    if (possibleForm(word) === 'ing') return isGerund ? 'ing' : undefined;
    return word.tags[0] === 'NN' && isExpected && opensObject(next) ? 'base' : undefined;
  }
  const hasObject = opensObject(next) || next?.kind === 'name' || (next?.isOpen && isPlural(next));
  // A noun that can be counted would have an article.
  const isBare = word.tags[0] === 'NN' && !isMostlyNoun(next) && !BARE_NOUNS.has(word.lower) && next?.key !== 'of';
  return isMostlyVerb(word) || isExpected || hasObject || isBare || isHinted ? 'base' : undefined;
}

function formAfterAuxiliary(form: VerbForm, word: Word, auxiliary: Word): VerbForm | undefined {
  if (auxiliary.key === 'do') return canBeBase(word) ? 'base' : undefined;
  if (word.tags[0] === 'JJ' && !word.lower.endsWith('ed')) return undefined;
  if (has(word, TAG.VBN) || form === 'past') return 'participle';
  return form === 'ing' && auxiliary.key === 'be' ? form : undefined;
}

/** In "gas prices continue" and "the firm's plans", the word after shows that this one is a noun. */
function isNounByNext({ word, next }: Place): boolean {
  if (isVerbal(next) || next?.key === 'of' || next?.kind === 'possessive') return true;
  if (next?.kind === 'conjunction') return !isMostlyVerb(word);
  // "Court papers show that".
  if (isPlural(word) && next?.isOpen && isReport(next) && has(next, TAG.VB)) return !isReport(word);
  if (!next?.isOpen || !isMostlyVerb(next) || next.tags[0] === 'VBG') return false;
  return !(isMostlyVerb(word) && (isReport(word) || next.tags[0] === 'VBN'));
}

/** For a word such as "strike" or "plans", which may as well continue the noun phrase. */
function isPresentVerb(form: VerbForm, place: Place, subject: Word): boolean {
  const { word, next, needsVerb } = place;
  if (!has(word, MAYBE_NOUN)) return true;
  if (subject.kind === 'number' || isNounByNext(place)) return false;
  const agrees =
    subject.kind === 'name'
      ? form === 'present' || subject.lower.endsWith('s')
      : isPlural(subject) === (form === 'base');
  if (!agrees) return (isMostlyVerb(word) || opensObject(next)) && needsVerb();
  if (isReport(word) && (isMostlyVerb(word) || next?.kind === 'determiner')) return true;
  return (isMostlyVerb(word) && form === 'present') || needsVerb();
}

function isVerbAfterNoun(form: VerbForm, place: Place, noun: Word): boolean {
  const { word, next, needsVerb } = place;
  if (form === 'ing') {
    const isModifier = isMostlyNoun(next) && (next?.tags[0] === 'NN' || noun.kind === 'number');
    return isMostlyVerb(word) ? !isModifier && !isVerbal(next) : opensObject(next);
  }
  // "Two suspected thieves", "a Tessel based firm".
  const modifies = noun.kind === 'number' ? word.tags[0] !== 'VBD' : /^(?:based|related|themed)$/.test(word.lower);
  if (modifies && (isMostlyNoun(next) || (next?.kind === 'name' && noun.kind !== 'number'))) return false;
  if (!isPast(form)) return isPresentVerb(form, place, noun);
  const leadsOn = opensObject(next) || (next?.kind === 'preposition' && word.lower.endsWith('ed'));
  return isMostlyVerb(word) || leadsOn || needsVerb();
}

/** After a comma or an "and". */
function isVerbAfterPause(form: VerbForm, { word, earlier, next, needsVerb }: Place, pause: Word): boolean {
  if (earlier?.kind === 'adjective' && isMostlyNoun(next) && pause.key === ',') return false;
  if (isPast(form) && (earlier?.form === 'participle' || word.lower.endsWith('ed'))) return true;
  return isMostlyVerb(word) || opensObject(next) || (pause.key === ',' && form === 'present' && needsVerb());
}

function isVerb(form: VerbForm, place: Place): boolean {
  const { word, before, earlier, next, isHinted } = place;
  if (!before) {
    const opensPhrase = form === 'ing' || (isPast(form) && next?.kind !== 'name');
    return opensPhrase && standsFree(place) && !isVerbal(next) && !isMostlyVerb(next);
  }
  if (isHinted && (isNominal(before) || before.key === ',' || before.kind === 'conjunction')) return true;
  if (isNominal(before)) return isVerbAfterNoun(form, place, before);
  switch (before.kind) {
    case 'determiner':
      return /^(?:this|these|those|both|all|many|some|several|most)$/.test(before.key) && standsFree(place);
    case 'adjective':
      return (word.tags[0] === 'VBD' && !isMostlyNoun(next)) || (isMostlyVerb(word) && opensObject(next));
    case 'possessive':
    case 'bound':
      return false;
    case 'preposition':
      return form === 'ing' && next?.key !== 'of' && (isMostlyVerb(word) || opensObject(next));
    case 'pronoun':
      return isMostlyVerb(word) || !/^(?:him|them|us|me)$/.test(before.lower);
    case 'relative':
      // "A man who police say fled".
      return before.key !== 'whose' && !(isMostlyNoun(word) && isMostlyVerb(next));
    case 'verb':
    case 'particle':
      if (form === 'ing') return GERUND_TAKERS.has(before.lower) || standsFree(place);
      if (isPast(form)) return standsFree(place) && next?.kind !== 'name';
      return form === 'base' && before.key === 'help' && isMostlyVerb(word);
    case 'subordinator':
      if (form === 'ing') return isMostlyVerb(word) && before.key !== 'that';
      if (before.key === 'that' && isNominal(earlier) && !isVerbal(next))
        return isMostlyVerb(word) || opensObject(next);
      return standsFree(place);
    default:
      return isVerbAfterPause(form, place, before);
  }
}

/** Undefined if the word is no verb here. */
export function verbFormAt(place: Place): VerbForm | undefined {
  const { word, before } = place;
  if (before?.kind === 'modal') return canBeBase(word) || word.tags[0] === 'NN' ? 'base' : undefined;
  if (before?.key === 'to') return formAfterTo(place);
  const form = possibleForm(word);
  if (form && before?.kind === 'auxiliary') return formAfterAuxiliary(form, word, before);
  if (!form || !isVerb(form, place)) return undefined;
  // "Remains closed".
  return isPast(form) && (before?.kind === 'verb' || before?.kind === 'particle') ? 'participle' : form;
}
