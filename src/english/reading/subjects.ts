import {
  CLAIM_NOUNS,
  CLAUSE_PREPOSITIONS,
  INTRANSITIVES,
  isReport,
  OBJECT_CONTROLLERS,
  OBJECT_TAKERS,
  takesClause,
} from '../lexicon/word-classes.js';
import { type Clause, chainOf, isVerbal, type Link, leaderOf, type Phrase, type Word } from './structure.js';

// Finds the subject of each verb, and how its clause hangs on the others.

type Opening = { marker?: Word; joiner?: Word; before?: Phrase };

/** What a left-to-right pass knows so far. */
export interface Scan {
  phrases: Phrase[];
  clauses: Clause[];
  /** Subjects whose verb is still to come, and what stood before each. */
  waiting: Phrase[];
  openings: Opening[];
  /** Whether the current clause interrupts a waiting subject: "The man who fled". */
  isInsideWaiting: boolean;
  /** After an inverted "said" or "according to". */
  needsSpeaker: boolean;
  current?: Clause;
  /** The last phrase since the current verb. */
  last?: Phrase;
  /** A subordinator or relative word that no clause has used yet. */
  opener?: Word;
  /** A comma or conjunction since the last phrase or verb. */
  joiner?: Word;
}

/** The first word of a verb group, and the words around the group. */
export type Surroundings = { first: Word; before?: Word; earlier?: Word; next?: Word };

const isNominative = ({ head }: Phrase): boolean => /^(?:he|she|they|we|i)$/.test(head.lower);
const isBare = ({ verb, helpers }: Clause): boolean => verb.form === 'past' && !helpers.some(isVerbal);
const opensClause = (phrase: Phrase): boolean =>
  CLAUSE_PREPOSITIONS.has(phrase.preposition?.key ?? '') && phrase.preposition?.lower !== 'following';

export function hang(clause: Clause, link: Link, parent: Clause | undefined): void {
  clause.link = link;
  clause.parent = parent;
}

function controllers({ current, last, waiting, isInsideWaiting }: Scan): Phrase[] {
  if (!current || (waiting.length > 0 && !isInsideWaiting)) return last ? chainOf(last) : [];
  const { objects, subjects, verb } = current;
  if (objects.length > 0 && OBJECT_CONTROLLERS.has(verb.lower)) return objects;
  return [...subjects, ...objects, ...(last && /^(?:for|on)$/.test(last.preposition?.key ?? '') ? [last] : [])];
}

function describeLast(scan: Scan, clause: Clause): void {
  const chain = scan.last ? chainOf(scan.last) : [];
  // "Who" skips a place or a time to reach a person.
  const subjects = chain.filter((_, at) => at === 0 || !chain[at - 1].peer || chain[at - 1].joiner?.kind === 'mark');
  hang(clause, 'relative', scan.last?.clause);
  clause.subjects = subjects;
}

function coordinate(scan: Scan, clause: Clause, first: Word): boolean {
  const formOf = (word: Word): string | undefined => (word.form === 'participle' ? 'past' : word.form);
  const hasOwnHelper = first !== clause.verb || first.kind !== 'verb';
  const candidates = scan.clauses.filter(
    (other) =>
      other.link !== 'relative' ||
      !scan.clauses.some((later) => later.verb.index > other.verb.index && later.link === 'main'),
  );
  const follows =
    candidates.findLast((other) =>
      hasOwnHelper
        ? other.isTensed
        : (formOf(other.verb) === formOf(clause.verb) || (other.verb.form === 'base' && first.tags.includes('VB'))) &&
          (other.isTensed || other.link !== 'relative'),
    ) ?? candidates.findLast(({ isTensed }) => isTensed);
  if (!follows) return false;
  const { subjects, link, parent, marker, completes } = follows;
  hang(clause, link, parent);
  clause.subjects = subjects;
  clause.marker = marker;
  clause.completes = completes;
  clause.follows = follows;
  clause.isTensed = follows.isTensed;
  if (!hasOwnHelper && follows.verb.form === 'base' && first.tags.includes('VB')) first.form = 'base';
  if (hasOwnHelper || formOf(follows.verb) !== formOf(clause.verb)) return true;
  const isAfterBut = scan.joiner?.key === 'but';
  clause.isPassive = follows.isPassive;
  clause.helpers.push(
    ...follows.helpers.filter(
      (helper) => isVerbal(helper) || (!isAfterBut && (scan.joiner?.key !== 'and' || helper.key !== 'not')),
    ),
  );
  return true;
}

function attachTenseless(scan: Scan, clause: Clause, { first, before, earlier }: Surroundings): void {
  const { current, last, joiner } = scan;
  clause.isTensed = false;
  if (before?.kind === 'preposition' || before?.kind === 'subordinator') {
    const isAdverbial = before.kind === 'subordinator' || /^(?:after|before|since|by|despite|on)$/.test(before.key);
    const link = isAdverbial
      ? 'adverbial'
      : first.form === 'ing' || first.lower.endsWith('ing')
        ? 'gerund'
        : 'infinitive';
    hang(clause, link, current);
    clause.marker = before;
    clause.subjects = controllers(scan);
    clause.completes = earlier?.phrase;
  } else if (isVerbal(before) || before?.kind === 'particle') {
    hang(clause, 'gerund', current);
    clause.subjects = controllers(scan);
  } else if (last && (!joiner || first.form !== 'ing' || !current || scan.waiting.length > 0))
    describeLast(scan, clause);
  else {
    hang(clause, 'adverbial', current);
    clause.subjects = current?.subjects ?? [];
  }
}

function linkAsContent(
  scan: Scan,
  clause: Clause,
  current: Clause | undefined,
  { marker, joiner, before }: Opening,
): void {
  const followsSaying = current !== undefined && takesClause(current.verb);
  if (marker?.key === ':' && !followsSaying) return;
  const completes = before && !before.isTime && !followsSaying ? before : undefined;
  // "He said that A, and that B."
  const shared =
    joiner?.kind === 'conjunction' ? scan.clauses.findLast(({ link }) => link === 'complement')?.parent : undefined;
  hang(clause, 'complement', shared ?? current);
  clause.marker = marker;
  clause.completes = completes;
}

/** Hangs a clause on the one before, as the words before its subject say. */
function linkBy(scan: Scan, clause: Clause, current: Clause | undefined, opening: Opening): void {
  const { marker, joiner, before } = opening;
  const describe = (objects: Phrase[]): void => {
    hang(clause, 'relative', current);
    clause.objects = objects;
  };
  const isClaim = before !== undefined && (CLAIM_NOUNS.has(before.head.lower) || isReport(before.head));
  if (marker?.key === 'whose' || (marker?.key === 'where' && before)) describe([]);
  // Before the first verb, "that" describes a noun, unless the noun is one such as "rumour".
  else if (marker?.kind === 'relative' || (marker?.key === 'that' && !current && before && !isClaim))
    describe(before ? [before] : []);
  else if (/^(?:that|whether|how|why|what|:)$/.test(marker?.key ?? '')) linkAsContent(scan, clause, current, opening);
  else if (marker && marker.kind !== 'mark') {
    hang(clause, 'adverbial', current);
    clause.marker = marker;
  } else if (joiner?.kind === 'conjunction') {
    const follows = scan.clauses.findLast(
      ({ isTensed, link }) => isTensed && (link === 'main' || link === 'complement'),
    );
    if (follows && !isReport(clause.verb)) {
      hang(clause, follows.link, follows.parent);
      clause.follows = follows;
    }
  } else if (!marker && !joiner && before && !before.isTime && current) {
    // "A claim the army denies".
    describe([before]);
  }
}

function takeWaiting(scan: Scan, clause: Clause, subject: Phrase): void {
  scan.waiting.pop();
  clause.subjects = [subject];
  const opening = scan.openings.pop() as Opening;
  // The clause hangs on the verb before its subject, whatever came between.
  const current = scan.clauses.findLast(({ verb }) => verb.index < subject.head.index);
  linkBy(scan, clause, current, opening);
  subject.clause = clause;
}

/** Takes as the subject a phrase that first seemed an object, an apposition or the noun of a preposition. */
function takeOver(scan: Scan, clause: Clause, subject: Phrase): void {
  const { preposition, joiner } = subject;
  const current =
    scan.clauses.findLast(({ objects, link }) => objects.includes(subject) && link !== 'relative') ?? scan.current;
  if (current?.objects.includes(subject)) {
    current.objects.splice(current.objects.indexOf(subject));
    const described = current.objects.at(-1);
    if (takesClause(current.verb) || !described) hang(clause, 'complement', current);
    else {
      hang(clause, 'relative', current);
      clause.objects = [described];
    }
  } else linkBy(scan, clause, current, { marker: preposition, joiner, before: undefined });
  for (const later of scan.phrases) {
    if (later.head.index > subject.head.index && subject.peer && later.peer === subject.peer) later.peer = subject;
  }
  subject.preposition = undefined;
  subject.parent = undefined;
  subject.peer = undefined;
  subject.joiner = undefined;
  subject.clause = clause;
  clause.subjects = [subject];
}

/** "A man arrested in June was freed": the first verb turns out to describe the subject of the second. */
function reread(scan: Scan, clause: Clause): boolean {
  const first = scan.clauses.findLast((other) => other.isTensed && !other.follows && other.link !== 'relative');
  if (!first || !isBare(first) || first.objects.length > 0) return false;
  const { verb, subjects, link, parent, marker } = first;
  const canBePassive = verb.tags.includes('VBN') && !isReport(verb) && !INTRANSITIVES.has(verb.lower);
  const isSecondSurer =
    clause.verb.kind !== 'verb' || clause.helpers.length > 0 || (verb.tags[0] === 'VBN' && clause.verb.form === 'past');
  if (!canBePassive || !isSecondSurer) return false;
  hang(clause, link, parent);
  clause.subjects = subjects;
  clause.marker = marker;
  hang(first, 'relative', clause);
  first.marker = undefined;
  first.isPassive = true;
  first.isTensed = false;
  for (const subject of subjects) subject.clause = clause;
  return true;
}

/** "A fire that police believe was set": the noun that seemed the object of a report is the subject of its content. */
function continuesRelative({ current, last, joiner, opener }: Scan, clause: Clause): boolean {
  const isOpen =
    current?.link === 'relative' && current.objects.length === 1 && current.objects[0].head.index < current.verb.index;
  if (!current || !isOpen || last || joiner || opener || !takesClause(current.verb)) return false;
  hang(clause, 'complement', current);
  clause.subjects = current.objects;
  current.objects = [];
  return true;
}

/** Whether a phrase is the last object of a verb such as "said", and so may be the subject of what was said. */
const isSaid = ({ current }: Scan, phrase: Phrase): boolean =>
  current !== undefined && takesClause(current.verb) && current.objects.at(-1) === phrase;

/** The phrase just before a verb that could be its subject, though it was taken for something else. */
function nearestCandidate(scan: Scan, clause: Clause, next: Word | undefined): Phrase | undefined {
  const { last, joiner, waiting } = scan;
  if (!last) return undefined;
  const chain = chainOf(last);
  const root = chain[chain.length - 1];
  // "…, the victim's sister, Joan Pike, said outside": no speaker follows, so the first after a comma is it.
  const endsReport =
    isReport(clause.verb) &&
    !clause.isPassive &&
    (!next || next.kind === 'preposition' || next.kind === 'mark' || next.kind === 'time');
  if (joiner && waiting.length > 0) return undefined;
  if (joiner && endsReport)
    return scan.phrases.find((phrase) => phrase.joiner?.key === ',' && phrase.clause === scan.current);
  if (joiner) return isSaid(scan, root) ? root : undefined;
  const nearest = chain.find((link) => !link.preposition || opensClause(link) || isNominative(link));
  if (!nearest) return undefined;
  const leader = leaderOf(nearest);
  // "The mayor, the paper claimed, had…".
  const interrupts = isReport(clause.verb) && nearest.joiner?.key === ',' && next?.key === ',';
  return isSaid(scan, leader) || (leader === waiting.at(-1) && !interrupts) ? leader : nearest;
}

/** For a verb such as "built" with no object after it, which may be a participle. */
function describesNoun(scan: Scan, clause: Clause, next: Word | undefined, nearest: Phrase | undefined): boolean {
  const { current, last, joiner, waiting } = scan;
  // "The bridge, built in 1962, …".
  if (joiner?.key === ',' && last === waiting.at(-1)) return true;
  if (INTRANSITIVES.has(clause.verb.lower)) return false;
  // "Found a dog tied to a post".
  const followsObject = waiting.length === 0 && OBJECT_TAKERS.has(current?.verb.lower ?? '');
  return (
    next?.key === 'by' || (followsObject && (joiner !== undefined || (nearest !== undefined && isSaid(scan, nearest))))
  );
}

/** "They confirmed two men who had been held were freed": the object of a report was its content's subject. */
function interruptedSubject({ current, clauses, waiting }: Scan, nearest: Phrase | undefined): Phrase | undefined {
  const hasBetter = nearest && (nearest.preposition || nearest.joiner || isNominative(nearest));
  if (hasBetter || waiting.length > 0 || current?.link !== 'relative') return undefined;
  return clauses.findLast(({ verb, objects }) => takesClause(verb) && objects.length > 0)?.objects.at(-1);
}

function describeAsPassive(scan: Scan, clause: Clause): void {
  clause.isTensed = false;
  clause.isPassive = true;
  describeLast(scan, clause);
}

/** Tries the places where a subject may be, the surest first. */
function attachTensed(scan: Scan, clause: Clause, { next }: Surroundings): void {
  const { current, last, joiner } = scan;
  const { verb } = clause;
  const waiting = scan.waiting.at(-1);
  const nearest = nearestCandidate(scan, clause, next);
  const mayDescribe = isBare(clause) && verb.tags.includes('VBN') && last !== undefined;
  const hasNoObject = !next || next.kind === 'preposition' || next.kind === 'mark' || next.kind === 'time';
  const mayBePassive = mayDescribe && hasNoObject && verb.tags[0] !== 'VBD';
  const looksPassive = mayBePassive && !INTRANSITIVES.has(verb.lower);
  const interrupted = mayDescribe ? undefined : interruptedSubject(scan, nearest);
  const isSure =
    nearest !== undefined &&
    nearest !== waiting &&
    (isNominative(nearest) || isSaid(scan, nearest) || (isReport(verb) && nearest.joiner !== undefined));
  const isAside = looksPassive && nearest?.joiner?.key === ',' && current?.link === 'main';

  if (mayBePassive && describesNoun(scan, clause, next, nearest)) describeAsPassive(scan, clause);
  else if (interrupted) takeOver(scan, clause, interrupted);
  else if (isSure) takeOver(scan, clause, nearest);
  else if (waiting && !(looksPassive && scan.isInsideWaiting && !joiner)) takeWaiting(scan, clause, waiting);
  else if ((nearest?.preposition || nearest?.joiner) && !isAside) takeOver(scan, clause, nearest);
  else if (isReport(verb) && joiner && !looksPassive) scan.needsSpeaker = true;
  else if (!looksPassive && reread(scan, clause)) return;
  else if (mayDescribe) describeAsPassive(scan, clause);
  else if (nearest) takeOver(scan, clause, nearest);
  else if (joiner) coordinate(scan, clause, verb);
}

export function attachClause(scan: Scan, clause: Clause, around: Surroundings): void {
  const { first, before, next } = around;
  const { opener, joiner } = scan;
  const isTenseless =
    (first.form === 'base' && isVerbal(before)) ||
    first.form === 'ing' ||
    first.form === 'participle' ||
    /^(?:being|having)$/.test(first.lower);
  if (first.key === 'according to') scan.needsSpeaker = true;
  else if (first.form !== 'ing' && before?.key !== 'to' && continuesRelative(scan, clause))
    clause.isPassive &&= clause.helpers.length > 0;
  else if (before?.key === 'to') attachTenseless(scan, clause, around);
  else if (opener && (opener.kind === 'relative' || opener.key === 'that') && scan.last) describeLast(scan, clause);
  else if (joiner?.kind === 'conjunction' && before === joiner && coordinate(scan, clause, first)) {
    // "He was stopped and fined" is passive twice, while "he was stopped and hit an officer" is not.
    if (
      first === clause.verb &&
      (next?.kind === 'determiner' || (first.tags[0] === 'VBD' && !isVerbal(around.earlier)))
    )
      clause.isPassive = false;
  } else if (
    isTenseless ||
    opener?.kind === 'subordinator' ||
    (!scan.last && !scan.current && scan.waiting.length === 0)
  ) {
    if (first.form === 'past') clause.isPassive = true;
    attachTenseless(scan, clause, around);
  } else attachTensed(scan, clause, around);

  scan.isInsideWaiting = scan.waiting.length > 0;
  if (clause.link !== 'main' || first.key === 'according to') return;
  // Clauses that came before the main one now have something to hang on.
  for (const earlier of scan.clauses) {
    if (earlier.parent || earlier.link === 'main') continue;
    earlier.parent = clause;
    if (earlier.subjects.length === 0) earlier.subjects = clause.subjects;
  }
}
