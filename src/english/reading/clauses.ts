import { CLAIM_NOUNS, isReport } from '../lexicon/word-classes.js';
import { phraseAt } from './phrases.js';
import {
  type Clause,
  chainOf,
  isCounted,
  isVerbal,
  newClause,
  newPhrase,
  type Phrase,
  type Reading,
  rootOf,
  type Word,
  wordAt,
} from './structure.js';
import { attachClause, hang, type Scan } from './subjects.js';

const isComma = (word: Word | undefined): boolean =>
  word?.kind === 'mark' && (word.key === ',' || word.key === '(' || word.key === '-');

/** In "5% in Spain and 3% in Italy", the second amount is the peer of the first, not of Spain. */
function peerFor(phrase: Phrase, last: Phrase, joiner: Word): Phrase {
  const chain = chainOf(last);
  const isAge = phrase.words.length === 1 && phrase.head.kind === 'number' && joiner.key === ',';
  if (isAge && last.head.kind === 'name' && !last.preposition) return last;
  if (isCounted(phrase) && !isAge) return chain.find(isCounted) ?? last;
  // "A teacher from Tessel, Ann Roe" and "Ann Roe of Tessel, a teacher" rename the first phrase.
  const renames =
    isComma(joiner) &&
    (phrase.words[0].kind === 'determiner' || isAge || (phrase.words.length > 1 && phrase.head.kind === 'name'));
  const root = chain[chain.length - 1];
  return renames && !root.preposition && (root.head.kind === 'name') !== (phrase.head.kind === 'name') ? root : last;
}

/** A comma after an opening phrase ("On Monday, …", "According to police, …") starts no list. */
function isListed({ current, waiting, joiner }: Scan, phrase: Phrase, last: Phrase): boolean {
  if (!isComma(joiner)) return true;
  if (phrase.isTime || waiting.length > 0) return phrase.isTime || !last.isTime || last.parent !== undefined;
  return current !== undefined;
}

function placePhrase(scan: Scan, phrase: Phrase, before: Word | undefined): void {
  const { current, last, waiting } = scan;
  phrase.clause = waiting.length > 0 && !scan.isInsideWaiting ? undefined : current;
  if (before?.kind === 'preposition') {
    phrase.preposition = before;
    phrase.parent = last;
    // "In Spain and in Italy" are both the verb's.
    if (scan.joiner?.kind === 'conjunction')
      phrase.parent = last && chainOf(last).find((link) => link.preposition?.key === before.key)?.parent;
  } else if (phrase.isTime && !(scan.joiner && last?.isTime)) return;
  else if (scan.opener) waiting.push(phrase);
  else if (scan.joiner && last && isListed(scan, phrase, last)) {
    phrase.peer = peerFor(phrase, last, scan.joiner);
    phrase.joiner = scan.joiner;
  } else if (current && scan.needsSpeaker) current.subjects = [phrase];
  else if (
    current &&
    !scan.joiner &&
    (!last || current.objects.includes(last) || last.preposition) &&
    (waiting.length === 0 || scan.isInsideWaiting)
  )
    current.objects.push(phrase);
  else if (phrase.head.kind === 'adjective' && phrase.words.length === 1 && last) phrase.parent = last;
  else waiting.push(phrase);

  if (waiting.at(-1) === phrase) {
    scan.openings.push({ marker: scan.opener, joiner: scan.joiner, before: last });
    scan.isInsideWaiting = false;
    phrase.clause = undefined;
  }
  if (phrase.parent ?? phrase.peer) phrase.clause = (phrase.parent ?? phrase.peer)?.clause;
  scan.needsSpeaker = false;
  scan.opener = undefined;
  if (!phrase.isTime || phrase.preposition || phrase.peer) scan.last = phrase;
}

/** Reads a phrase and those that it owns ("the mayor's son's car"), and gives the place after them. */
function readPhrases(scan: Scan, words: readonly Word[], first: Phrase, start: number): number {
  let phrase = first;
  let end = start + first.words.length;
  scan.phrases.push(first);
  while (end + 1 < words.length && words[end].kind === 'possessive') {
    const owned = phraseAt(words, end + 1);
    if (!owned) break;
    phrase.preposition = words[end];
    phrase.parent = owned;
    scan.phrases.push(owned);
    phrase = owned;
    end += 1 + owned.words.length;
  }
  let before = start - 1;
  while (before >= 0 && words[before].kind === 'adverb') before--;
  placePhrase(scan, phrase, start - before > 3 ? undefined : wordAt(words, before));
  return end;
}

/** Reads auxiliaries, adverbs and their verb, and gives the place after them. */
function readVerbs(scan: Scan, words: readonly Word[], start: number): number {
  let end = start + 1;
  for (let at = end; at < words.length && words[end - 1].kind !== 'verb'; at++) {
    const { kind, key } = words[at];
    if (isVerbal(words[at])) end = at + 1;
    else if (kind !== 'adverb' && kind !== 'time' && !(key === 'on' && words[at + 1]?.kind === 'time')) break;
  }
  let from = start;
  while (from > 0 && words[from - 1].kind === 'adverb' && !words[from - 1].phrase) from--;
  const clause = newClause(words[end - 1], words.slice(from, end - 1));
  for (let at = from; at < end - 1; at++) {
    const time = words[at];
    if (time.kind !== 'time') continue;
    const phrase = newPhrase([time], time, true);
    phrase.clause = clause;
    scan.phrases.push(phrase);
  }
  attachClause(scan, clause, {
    first: words[start],
    before: wordAt(words, from - 1),
    earlier: wordAt(words, from - 2),
    next: wordAt(words, end),
  });
  scan.clauses.push(clause);
  scan.current = clause;
  scan.last = undefined;
  scan.opener = undefined;
  return end;
}

/** "…, police said" and "according to police" govern the clauses around them. */
function attachTrailingReports(clauses: readonly Clause[], words: readonly Word[]): void {
  for (const report of clauses) {
    if (!isReport(report.verb) || !report.isTensed || report.link !== 'main') continue;
    const hasContent = clauses.some(
      ({ parent, link }) => parent === report && link !== 'adverbial' && link !== 'relative',
    );
    const after = wordAt(words, report.verb.index - words[0].index + 1);
    if (
      hasContent ||
      (report.objects.length > 0 && report.verb.key !== 'tell') ||
      (report.isPassive && (after || report.subjects[0]?.head.kind !== 'pronoun'))
    )
      continue;
    for (const clause of clauses) {
      if (clause === report || clause.parent || clause.link !== 'main' || clause.follows === report) continue;
      hang(clause, 'complement', report);
    }
  }
}

/** "A deal that Roe signed" lacks an object, where "a claim that Roe lied" does not. */
function findObjectRelatives(clauses: readonly Clause[]): void {
  for (const clause of clauses) {
    const { completes, marker, objects, isPassive, verb } = clause;
    if (!completes || marker?.key !== 'that' || objects.length > 0 || isPassive || verb.kind !== 'verb') continue;
    const isClaim = completes.head.kind !== 'noun' || CLAIM_NOUNS.has(completes.head.lower) || isReport(completes.head);
    if (isClaim && !/^(?:den|reject|dismiss)/.test(verb.lower)) continue;
    Object.assign(clause, { link: 'relative', objects: [completes], completes: undefined, marker: undefined });
  }
}

/** "A bus carrying students overturned": if the subject never gets a verb, the last participle was it. */
function findMainVerb({ clauses, waiting }: Scan): void {
  if (waiting.length === 0) return;
  const subject = waiting[0];
  const last = clauses.findLast(({ isTensed, link, verb }) => !isTensed && link === 'relative' && verb.form === 'past');
  if (!last || last === clauses[0] || clauses.some(({ link, isTensed }) => link === 'main' && isTensed)) return;
  Object.assign(last, { link: 'main', isTensed: true, isPassive: false, subjects: [subject], parent: undefined });
  subject.clause = last;
}

function clauseAfter(clauses: readonly Clause[], word: Word): Clause | undefined {
  for (let i = 0; i < clauses.length; i++) {
    const { verb, link, isTensed } = clauses[i];
    if (verb.index > word.index && link !== 'relative' && isTensed && verb.key !== 'according to') return clauses[i];
  }
  return clauses.at(-1);
}

/** Finds the phrases and clauses of one tagged sentence. */
export function parse(words: Word[]): Reading {
  const scan: Scan = {
    phrases: [],
    clauses: [],
    waiting: [],
    openings: [],
    isInsideWaiting: false,
    needsSpeaker: false,
    current: undefined,
    last: undefined,
    opener: undefined,
    joiner: undefined,
  };
  for (let at = 0; at < words.length; ) {
    const word = words[at];
    const phrase = phraseAt(words, at);
    if (phrase || isVerbal(word)) {
      at = phrase ? readPhrases(scan, words, phrase, at) : readVerbs(scan, words, at);
      if (!phrase?.isTime || phrase.preposition) scan.joiner = undefined;
      continue;
    }
    word.clause = scan.waiting.length > 0 && !scan.isInsideWaiting ? undefined : scan.current;
    if (word.kind === 'subordinator' || word.kind === 'relative' || word.key === ';' || word.key === ':')
      scan.opener = word;
    else if (word.kind === 'conjunction' || word.kind === 'mark') scan.joiner = word;
    at++;
  }
  const { phrases, clauses } = scan;
  findMainVerb(scan);
  attachTrailingReports(clauses, words);
  findObjectRelatives(clauses);

  // What stands before its verb learns its clause only now.
  for (let i = 0; i < phrases.length; i++) {
    const phrase = phrases[i];
    const root = rootOf(phrase);
    phrase.clause = root.clause ?? clauseAfter(clauses, root.head);
    if (phrase.parent && (phrase.preposition?.key === 'of' || phrase.preposition?.key === "'s"))
      phrase.parent.isSpecified = true;
  }
  for (let i = 0; i < words.length; i++) {
    const word = words[i];
    word.clause = word.phrase?.clause ?? word.clause ?? clauseAfter(clauses, word);
  }
  return { words, phrases, clauses };
}
