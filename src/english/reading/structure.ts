import type { Kind } from '../lexicon/entries.js';
import { COLLECTIVE, has } from '../lexicon/traits.js';

// A shallow reading of a sentence: its words, its noun phrases, and a clause for each verb.

export type VerbForm = 'base' | 'present' | 'past' | 'participle' | 'ing';

export interface Word {
  index: number;
  /** The number of its sentence in the passage. */
  sentence: number;
  /** Its offsets in that sentence. */
  start: number;
  end: number;
  /** As written, but with a contraction spelled out. */
  text: string;
  lower: string;
  key: string;
  kind: Kind;
  /** A noun, verb, adjective or adverb, as its context decides. */
  isOpen: boolean;
  tags: readonly string[];
  /** The bits of lexicon/traits.ts. */
  traits: number;
  /** The number of the quotation that it stands in, or 0. */
  quotation: number;
  /** Joined to the word before. */
  isHyphenated: boolean;
  form: VerbForm | undefined;
  phrase: Phrase | undefined;
  clause: Clause | undefined;
}

/** A noun with what stands before it. "The mayor of Tessel" is two phrases, and so is "Tessel's mayor". */
export interface Phrase {
  words: Word[];
  head: Word;
  isTime: boolean;
  /** An owner or an "of" tells it from others of its kind. */
  isSpecified: boolean;
  /** For a possessor, its "'s". */
  preposition?: Word;
  /** The phrase that it follows through its preposition, or that it owns. */
  parent?: Phrase;
  /** The phrase that it follows through a comma or "and", and whose role it shares. */
  peer?: Phrase;
  /** The comma or conjunction before it. */
  joiner?: Word;
  /** What a pronoun stands for. */
  antecedent?: Phrase;
  clause?: Clause;
}

export type Link =
  | 'main'
  /** What is said, thought or known. */
  | 'complement'
  | 'infinitive'
  /** An -ing form after a verb or a preposition. */
  | 'gerund'
  /** It describes a noun, with or without "who". */
  | 'relative'
  | 'adverbial';

export interface Clause {
  verb: Word;
  /** Auxiliaries, modals and adverbs, its own or those that it shares with the verb before "and". */
  helpers: Word[];
  isTensed: boolean;
  isPassive: boolean;
  /** More than one where the grammar leaves it open. */
  subjects: Phrase[];
  objects: Phrase[];
  link: Link;
  parent?: Clause;
  /** The subordinator or preposition that opens it. */
  marker?: Word;
  /** The noun or adjective that it completes: "plans to", "likely to", "claims that". */
  completes?: Phrase;
  /** The clause before its "and". */
  follows?: Clause;
}

export interface Reading {
  words: Word[];
  phrases: Phrase[];
  clauses: Clause[];
}

// Every field is set from the start, for the engine is far quicker on objects of one shape.

export function newPhrase(words: Word[], head: Word, isTime: boolean): Phrase {
  const phrase: Phrase = {
    words,
    head,
    isTime,
    isSpecified: false,
    preposition: undefined,
    parent: undefined,
    peer: undefined,
    joiner: undefined,
    antecedent: undefined,
    clause: undefined,
  };
  for (let i = 0; i < words.length; i++) words[i].phrase = phrase;
  return phrase;
}

export function newClause(verb: Word, helpers: Word[]): Clause {
  const isPassive = verb.form === 'participle' && (helpers.findLast(isVerbal)?.key ?? 'be') === 'be';
  const clause: Clause = {
    verb,
    helpers,
    isTensed: true,
    isPassive,
    subjects: [],
    objects: [],
    link: 'main',
    parent: undefined,
    marker: undefined,
    completes: undefined,
    follows: undefined,
  };
  for (let i = 0; i < helpers.length; i++) helpers[i].clause = clause;
  verb.clause = clause;
  return clause;
}

/** Reading past either end of an array would make the engine throw its optimized code away. */
export const wordAt = (words: readonly Word[], at: number): Word | undefined =>
  at >= 0 && at < words.length ? words[at] : undefined;

export const isNominal = (word: Word | undefined): boolean =>
  word !== undefined &&
  (word.kind === 'noun' || word.kind === 'name' || word.kind === 'number' || word.kind === 'time');

export const isVerbal = (word: Word | undefined): boolean =>
  word !== undefined && (word.kind === 'verb' || word.kind === 'auxiliary' || word.kind === 'modal');

export function isPlural(word: Word): boolean {
  const { tags, lower, kind } = word;
  return kind !== 'name' && (tags[0] === 'NNS' || (tags[1] === 'NNS' && lower.endsWith('s')) || has(word, COLLECTIVE));
}

export const isCounted = ({ words, isTime }: Phrase): boolean => !isTime && words.some(({ kind }) => kind === 'number');

export const isPossessive = ({ kind, key }: Word): boolean =>
  kind === 'determiner' && /^(?:his|her|its|their)$/.test(key);

export const opensSentence = ({ words }: Reading, word: Word): boolean =>
  words[word.index - 1]?.sentence !== word.sentence;

/** The phrase and those that it hangs from, the nearest first. */
export function chainOf(phrase: Phrase): Phrase[] {
  const chain = [phrase];
  for (let link = phrase.parent ?? phrase.peer; link; link = link.parent ?? link.peer) chain.push(link);
  return chain;
}

/** The last phrase of its chain. */
export function rootOf(phrase: Phrase): Phrase {
  const link = phrase.parent ?? phrase.peer;
  return link ? rootOf(link) : phrase;
}

/** The first of a list, or the phrase that an apposition renames. */
export function leaderOf(phrase: Phrase): Phrase {
  return phrase.peer ? leaderOf(phrase.peer) : phrase;
}

/** Whether a clause is `outer`, or hangs on it at any depth. */
export function isWithin(clause: Clause, outer: Clause): boolean {
  const seen = new Set<Clause>();
  for (let link: Clause | undefined = clause; link && !seen.has(link); link = link.parent) seen.add(link);
  return seen.has(outer);
}

/** Whether a clause says what a report is of: "said that it sank". */
export const hasComplement = ({ clauses }: Reading, report: Clause): boolean =>
  clauses.some(({ parent, link }) => parent === report && link === 'complement');
