// What a sentence states, in the form in which it is compared with others. English has its reading; other languages, words.
import { loadWordPrior } from '../../clustering/model.js';
import type { WordPrior } from '../../clustering/word-prior.js';
import { entryOf } from '../../english/lexicon/entries.js';
import { keysRestatedBy } from '../../english/lexicon/paraphrases.js';
import { cosineOf, vectorOf } from '../../english/lexicon/word-vectors.js';
import { readSentence } from '../../english/reading/read.js';
import { stanceOf } from '../../english/reading/stance.js';
import { attributionsOf, statementsOf } from '../../english/reading/statement.js';
import type { Clause, Phrase, Reading, Word } from '../../english/reading/structure.js';
import { type RelativeTime, relativeTimesOf } from '../../english/reading/times.js';
import { hash32 } from '../../schema/hash.js';
import { remembered } from '../../schema/remembered.js';
import { findNumbers } from '../../text/numbers.js';
import { baseLanguage, distinctTokens, type Token, tokenize, toToken } from '../../text/terms.js';

/** A word that carries meaning. */
export interface Term {
  key: string;
  lower: string;
  /** How rare it is in news. */
  weight: number;
  /** The number of its vector, or -1. */
  vector: number;
  /** The keys of the words that news uses for it. */
  synonyms: readonly string[];
  /** The hashes of its key and of those, which are far quicker to compare. */
  hash: number;
  synonymHashes: readonly number[];
  isName: boolean;
}

/** What a clause says was done, or is so: "halted", or "open" of "is open". */
export interface Act {
  term: Term;
  /** Its clause tells the news, and no background. */
  isMain: boolean;
  isNegated: boolean;
  /** It is only planned, demanded, feared or supposed. */
  isPending: boolean;
  isPast: boolean;
  /** It is so "again", "now" or "no longer", which says that things have changed. */
  isChange: boolean;
}

export interface Fact {
  /** Only English has one. */
  reading?: Reading;
  terms: Term[];
  keys: ReadonlySet<string>;
  /** Those of its main statements. */
  mainTerms: Term[];
  /** Those of the main statements' subjects and objects, without what hangs on them. */
  subjects: Term[];
  objects: Term[];
  numbers: number[];
  acts: Act[];
  /** Its weekdays, "today" and the like. */
  days: RelativeTime[];
}

const CACHED_FACTS = 2_000;
const CACHED_TERMS = 30_000;
const MEANINGFUL = new Set<Word['kind']>(['noun', 'verb', 'adjective', 'adverb', 'name']);
/** Words with a cosine below the first are unrelated, and above the second as good as the same. */
const [UNRELATED, SAME] = [0.25, 0.8];
/** Words of a language without vectors are alike when one holds the other, as a compound does its parts. */
const SHORTEST_PART = 5;

let prior: WordPrior | undefined;

export function rarityOf(token: Token, language: string): number {
  prior ??= loadWordPrior();
  return prior(token, baseLanguage(language)).rarity;
}

/** The distinct words that carry meaning. */
export const contentOf = (tokens: readonly Token[]): Token[] => distinctTokens(tokens).filter(({ isStop }) => !isStop);

/** The sum of the words' rarities, each as far as it counts. */
export const weightOf = (
  tokens: readonly Token[],
  language: string,
  counts: (token: Token) => number | boolean,
): number => tokens.reduce((sum, token) => sum + rarityOf(token, language) * Number(counts(token)), 0);

/** The share of that weight which passes a test. Half, where there are no words. */
export const weightShare = (tokens: readonly Token[], language: string, test: (token: Token) => boolean): number =>
  (weightOf(tokens, language, test) + 0.5) / (weightOf(tokens, language, () => true) + 1);

const hashOf = (key: string): number => hash32(key) | 0;

function newTerm(lower: string, key: string, isName: boolean): Term {
  const synonyms = isName ? [] : keysRestatedBy(key).slice(1);
  return {
    key,
    lower,
    weight: rarityOf(toToken(lower.split(' ')[0], 'en'), 'en'),
    vector: isName ? -1 : vectorOf(key),
    synonyms,
    hash: hashOf(key),
    synonymHashes: synonyms.map(hashOf),
    isName,
  };
}

const commonTerm = remembered(CACHED_TERMS, (lower) => newTerm(lower, entryOf(lower).key, false));

const termOfWord = ({ lower, key, kind }: Word): Term =>
  kind !== 'name' && !lower.includes(' ') ? commonTerm(lower) : newTerm(lower, key, kind === 'name');

/** The term of a word without its sentence, as in a title or a question. */
export function termOfToken(token: Token, language: string): Term {
  if (baseLanguage(language) === 'en') return commonTerm(token.stem === 'u.s' ? 'usa' : token.lower);
  const { stem, lower, hash } = token;
  const weight = rarityOf(token, language);
  return { key: stem, lower, weight, vector: -1, synonyms: [], hash, synonymHashes: [], isName: false };
}

function distinct(terms: readonly Term[]): Term[] {
  const byHash = new Map<number, Term>();
  for (const term of terms) byHash.set(term.hash, term);
  return [...byHash.values()];
}

const keysOf = (terms: readonly Term[]): Set<string> => new Set(terms.map(({ key }) => key));

export const termsOfTokens = (tokens: readonly Token[], language: string): Term[] =>
  distinct(tokens.filter(({ isStop }) => !isStop).map((token) => termOfToken(token, language)));

const CHANGE = /^(?:again|now|anymore|no longer)$/;
const PARTICLE = /^(?:up|down|out|off|against)$/;

/** After "is" or "remains", the act is the state that follows. "Voted down" is another act than "voted". */
function actTermOf({ words }: Reading, { verb, objects }: Clause): Term {
  const next = words.slice(verb.index + 1).find(({ kind }) => kind !== 'adverb' && kind !== 'determiner');
  if (verb.key === 'be' || verb.key === 'remain')
    return termOfWord(next?.kind === 'adjective' ? next : (objects[0]?.head ?? next?.phrase?.head ?? next ?? verb));
  const particle = words[verb.index + 1]?.lower ?? '';
  return PARTICLE.test(particle) ? newTerm(verb.lower, `${verb.key} ${particle}`, false) : termOfWord(verb);
}

function readFact(text: string): Fact {
  const reading = readSentence(text);
  const statements = statementsOf(reading);
  const sayings = attributionsOf(reading);
  const isMain = (clause: Clause | undefined): boolean =>
    clause !== undefined &&
    (statements.includes(clause) || (clause.link === 'infinitive' && statements.includes(clause.parent as Clause)));
  const meaningful = reading.words.filter(
    (word) =>
      MEANINGFUL.has(word.kind) &&
      (word.kind === 'name' || !toToken(word.lower, 'en').isStop) &&
      !sayings.some(({ verb }) => verb === word),
  );
  const all = meaningful.map(termOfWord);
  const termsWhere = (test: (word: Word) => boolean): Term[] => distinct(all.filter((_, i) => test(meaningful[i])));
  const termsIn = (phrases: readonly Phrase[]): Term[] =>
    termsWhere(({ phrase }) => phrase !== undefined && phrases.includes(phrase));
  const changed = reading.words
    .filter(({ lower }) => CHANGE.test(lower))
    .map((word) => word.phrase?.clause ?? word.clause);
  const acts = reading.clauses
    .filter((clause) => !sayings.includes(clause))
    .map((clause): Act => {
      const { isNegated, isSupposed, tense, modal, hedges, frames } = stanceOf(reading, clause);
      return {
        term: actTermOf(reading, clause),
        isMain: statements.includes(clause),
        isNegated,
        isPending: isSupposed || tense === 'future' || modal !== undefined || hedges.length + frames.length > 0,
        isPast: tense === 'past',
        isChange: changed.includes(clause),
      };
    });
  const terms = distinct(all);
  return {
    reading,
    terms,
    keys: keysOf(terms),
    mainTerms: termsWhere((word) => isMain(word.phrase?.clause ?? word.clause)),
    subjects: termsIn(statements.flatMap(({ subjects }) => subjects)),
    objects: termsIn(statements.flatMap(({ objects }) => objects)),
    numbers: numbersIn(text),
    acts,
    days: relativeTimesOf(reading).filter(({ unit }) => unit === 'day'),
  };
}

const numbersIn = (text: string): number[] => [
  ...new Set(findNumbers(text).flatMap(({ value, ordinal }) => (ordinal || value === 1 ? [] : [value]))),
];

/** The fact of a sentence's words alone, which is all that other languages have. */
export function unreadFactOf(text: string, language: string): Fact {
  const terms = distinct(
    tokenize(text, language)
      .filter(({ isStop, isNumber }) => !isStop && !isNumber)
      .map((token) => termOfToken(token, 'und')),
  );
  return {
    terms,
    keys: keysOf(terms),
    mainTerms: terms,
    subjects: [],
    objects: [],
    numbers: numbersIn(text),
    acts: [],
    days: [],
  };
}

const englishFact = remembered(CACHED_FACTS, readFact);
const otherFact = remembered(CACHED_FACTS, (key): Fact => {
  const language = key.slice(0, key.indexOf(' '));
  return unreadFactOf(key.slice(language.length + 1), language);
});

/** Never change the result. */
export const factOf = (text: string, language: string): Fact =>
  baseLanguage(language) === 'en' ? englishFact(text) : otherFact(`${baseLanguage(language)} ${text}`);

const holdsOrIsHeld = (key: string, other: string): boolean =>
  other.length > key.length ? other.includes(key) : other.length >= SHORTEST_PART && key.includes(other);

/** How well one of `others` can stand for a term, from 0 to 1. */
export function likenessIn(others: readonly Term[], term: Term): number {
  const { key, hash, synonymHashes: own, vector } = term;
  // Selection's innermost loops. Counted ones are much quicker here than `includes`.
  for (let i = 0; i < others.length; i++) {
    const { hash: otherHash, synonymHashes: theirs } = others[i];
    if (otherHash === hash) return 1;
    for (let j = 0; j < own.length; j++) if (own[j] === otherHash) return 1;
    for (let j = 0; j < theirs.length; j++) if (theirs[j] === hash) return 1;
  }
  if (vector < 0) return Number(key.length >= SHORTEST_PART && others.some((other) => holdsOrIsHeld(key, other.key)));
  let cosine = 0;
  for (let i = 0; i < others.length; i++)
    if (others[i].vector >= 0) cosine = Math.max(cosine, cosineOf(vector, others[i].vector));
  return Math.min(1, Math.max(0, (cosine - UNRELATED) / (SAME - UNRELATED)));
}

/** The share of the terms' weight that `likeness` finds elsewhere. Half, where there are no terms. */
export function coverageOf(terms: readonly Term[], likeness: (term: Term) => number): number {
  let [held, all] = [0, 0];
  for (const term of terms) {
    held += term.weight * likeness(term);
    all += term.weight;
  }
  return all > 0 ? held / all : 0.5;
}
