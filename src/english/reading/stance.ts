import { CONDITIONS, HEDGES, NEGATIONS, withForms } from '../lexicon/claim-words.js';
import { HEDGE, has } from '../lexicon/traits.js';
import {
  DENIALS,
  FACTIVES,
  FUTURE_MARKERS,
  HEDGING_VERBS,
  IMPLICATIVES,
  isReport,
  PREVENTIVES,
} from '../lexicon/word-classes.js';
import { type Clause, isPlural, isVerbal, type Phrase, type Reading, type Word } from './structure.js';

/** How far a text commits itself to one of its clauses, given all that the clause stands within. */
export interface Stance {
  isNegated: boolean;
  hedges: Word[];
  /** It stands after "if". */
  isSupposed: boolean;
  /** It is in the present tense, and tells of the future. */
  isForeseen: boolean;
  /** "must", "should" or "can". */
  modal?: string;
  tense?: 'past' | 'present' | 'ongoing' | 'future';
  /** The clauses that say who holds it, the nearest first. */
  reports: Clause[];
  /** The reports in which it is only an aside, and which may or may not vouch for it. */
  outerReports: Clause[];
  /** Other words that keep it from being asserted: "wants to", "accused of", "claims that". */
  frames: Word[];
}

/** What these are "that" is so. */
const FACT_NOUNS = withForms('confirmation fact news announcement aware result problem truth reason');
/** A vote to do these does them. */
const RESOLUTIONS = withForms('approve reject pass adopt confirm elect back accept');
/** A participle straight after these is asserted with them: "was reported missing", "died trying". */
const LINKING_VERBS = withForms('report die leave left get got remain stand stood sit sat lie lay');

export const isNegative = ({ key, kind }: Word): boolean =>
  kind !== 'name' && (NEGATIONS.has(key) || key === 'no longer');

const opensNegatively = ({ words }: Phrase): boolean => isNegative(words[0]);

function isNegatedItself({ words, phrases }: Reading, clause: Clause): boolean {
  const { helpers, subjects, objects, verb, link, isTensed, marker } = clause;
  if (helpers.some(isNegative)) return true;
  for (let at = verb.index + 1; verb.kind !== 'verb' && words[at]?.kind === 'adverb'; at++) {
    if (isNegative(words[at])) return true;
  }
  // "Decided not to", but not "is not to".
  if (marker?.key === 'to' && words[marker.index - 1]?.key === 'not' && words[marker.index - 2]?.kind !== 'auxiliary')
    return true;
  if ((isTensed && link !== 'relative' && subjects.some(opensNegatively)) || objects.some(opensNegatively)) return true;
  const isAgent = (phrase: Phrase): boolean => phrase.clause === clause && phrase.preposition?.key === 'by';
  return clause.isPassive && phrases.some((phrase) => isAgent(phrase) && opensNegatively(phrase));
}

function tenseOf({ helpers, verb, isTensed, subjects }: Clause): Stance['tense'] {
  if (!isTensed || verb.key === 'according to') return undefined;
  const verbs = [...helpers, verb].filter(isVerbal);
  const first = verbs[0];
  const second = verbs.at(1);
  if (first.kind === 'modal')
    return /^(?:will|would)$/.test(first.key) && second?.key !== 'have' ? 'future' : undefined;
  if (/^(?:was|were|had|did)$/.test(first.lower) || (first.key === 'have' && second)) return 'past';
  // "It cut" is past, where "they cut" may be either.
  if (first.form === 'past')
    return first.tags.includes('VB') && subjects.length > 0 && isPlural(subjects[0].head) ? undefined : 'past';
  return verb.form === 'ing' || second?.lower === 'being' ? 'ongoing' : 'present';
}

function addOwn(stance: Stance, reading: Reading, clause: Clause, hedges: readonly Word[]): void {
  const modal =
    clause.helpers.find(({ kind }) => kind === 'modal') ?? (clause.verb.kind === 'modal' ? clause.verb : undefined);
  const isNegated = isNegatedItself(reading, clause);
  stance.isNegated = stance.isNegated !== isNegated;
  // "Could not" denies an ability, and doubts nothing.
  const isAbility = modal?.key === 'can' || (modal?.key === 'could' && isNegated);
  if (isAbility) stance.modal ??= 'can';
  else if (modal?.key === 'must' || modal?.key === 'should') stance.modal ??= modal.key;
  else if (modal?.key === 'would' && clause.helpers.some(({ key }) => key === 'have')) stance.modal ??= 'would have';
  for (const word of hedges) {
    const isHelper = clause.helpers.includes(word);
    if (word.kind === 'adverb' ? isHelper || word.clause === clause : isHelper && !isAbility) stance.hedges.push(word);
  }
  stance.tense ??= tenseOf(clause);
}

/** The word that a clause depends on: "plans" in "has plans to", "urged" in "urged him to". */
function governorOf({ completes, marker }: Clause, parent: Clause): Word {
  // "The fear is that".
  if (!completes)
    return parent.verb.key === 'be' && marker?.key === 'that' ? (parent.subjects[0]?.head ?? parent.verb) : parent.verb;
  const { head } = completes;
  const isPredicate = parent.verb.key === 'be' || head.kind === 'adjective' || head.lower === 'suspicion';
  return isPredicate || marker?.key === 'that' ? head : parent.verb;
}

/** For what is said, thought or known. */
function addHolder(stance: Stance, clause: Clause, parent: Clause): void {
  const governor = governorOf(clause, parent);
  const { lower } = governor;
  const isImpersonal = parent.isPassive && HEDGING_VERBS.has(lower);
  // "Denied claims that" is "denied that".
  if (DENIALS.has(parent.verb.lower) && parent.objects.some(({ head }) => head === governor)) {
    stance.reports.push(parent);
    stance.isNegated = !stance.isNegated;
  } else if (governor === parent.verb && isReport(governor) && !isImpersonal) {
    stance.reports.push(parent);
    stance.isNegated = stance.isNegated !== DENIALS.has(lower);
  } else if (HEDGING_VERBS.has(lower) || HEDGES.has(lower)) stance.hedges.push(governor);
  else if (parent.helpers.some(isNegative) || !(FACTIVES.has(lower) || FACT_NOUNS.has(lower)))
    stance.frames.push(governor);
}

/** For a clause without a tense. Gives whether it also depends on what its parent depends on. */
function addGovernor(stance: Stance, clause: Clause, parent: Clause): boolean {
  const governor = governorOf(clause, parent);
  const { lower } = governor;
  const isRaised = clause.link === 'infinitive' && parent.objects.every(({ head }) => head === governor);
  const isWithout = clause.marker?.key === 'without';
  if (DENIALS.has(lower)) stance.reports.push(parent);
  if (PREVENTIVES.has(lower) || DENIALS.has(lower) || isWithout) stance.isNegated = !stance.isNegated;
  else if (isRaised && HEDGING_VERBS.has(lower)) stance.hedges.push(governor);
  // "Was due to" often tells of what did not happen.
  else if (
    isRaised &&
    FUTURE_MARKERS.has(lower) &&
    !/^(?:was|were|had)$/.test([...parent.helpers, parent.verb].find(isVerbal)?.lower ?? '')
  )
    stance.tense ??= 'future';
  else if (
    !IMPLICATIVES.has(lower) &&
    !(governor.key === 'vote' && RESOLUTIONS.has(clause.verb.lower)) &&
    (clause.marker || !LINKING_VERBS.has(lower))
  ) {
    stance.frames.push(governor);
    return false;
  }
  return !isWithout;
}

function isSupposition({ marker, parent }: Clause): boolean {
  const key = marker?.key ?? '';
  if (CONDITIONS.has(key) || key === 'even if' || key === 'as if') return true;
  return /^(?:until|once|as soon as)$/.test(key) && parent !== undefined && tenseOf(parent) === 'future';
}

export function stanceOf(reading: Reading, clause: Clause): Stance {
  const stance: Stance = {
    isNegated: false,
    hedges: [],
    isSupposed: false,
    isForeseen: false,
    reports: [],
    outerReports: [],
    frames: [],
  };
  /** A time or a cause is asserted whatever becomes of the clause around it, but only on its speaker's word. */
  let isBound = true;
  let isAside = false;
  const hedges = reading.words.filter((word) => has(word, HEDGE) && (word.kind === 'adverb' || word.kind === 'modal'));
  const seen: Clause[] = [];
  for (let inner: Clause | undefined = clause; inner && !seen.includes(inner); inner = inner.parent) {
    seen.push(inner);
    const { link, parent, marker } = inner;
    if (isBound) addOwn(stance, reading, inner, hedges);
    // "Will carry 9 million when it opens."
    if (
      inner === clause &&
      link === 'adverbial' &&
      stance.tense === 'present' &&
      parent &&
      /^(?:when|after|before|once|until)$/.test(marker?.key ?? '') &&
      tenseOf(parent) === 'future'
    )
      stance.isForeseen = true;
    stance.isSupposed ||= !isAside && isSupposition(inner);
    // In "A said this, while B said that", the second report is not part of the first.
    if (!parent || (link === 'adverbial' && inner !== clause && inner.isTensed && isReport(inner.verb))) break;
    isAside ||= link === 'relative' || marker?.key === 'although';
    if (link === 'relative' || link === 'adverbial') isBound = false;
    else if (link === 'complement') {
      if (isBound) addHolder(stance, inner, parent);
      else if (isReport(parent.verb)) (isAside ? stance.outerReports : stance.reports).push(parent);
      isBound = false;
    } else if (isBound) isBound = addGovernor(stance, inner, parent);
  }
  return stance;
}

/** Whether the text states the clause in its own voice, as something that is or was so. */
export const isAsserted = (stance: Stance): boolean =>
  !stance.isNegated &&
  !stance.isSupposed &&
  !stance.modal &&
  stance.tense !== 'future' &&
  stance.hedges.length + stance.frames.length === 0;
