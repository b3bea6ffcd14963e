import { hash32 } from '../schema/hash.js';
import { fitToHeap } from '../schema/remembered.js';
import { stemmerFor } from './stems.js';
import { stopWordsFor } from './stop-words.js';
import { UNSPACED_SCRIPTS } from './words.js';

/** A word of a text. Tokens are shared between texts: never change one. */
export interface Token {
  /** As written. */
  readonly word: string;
  /** In lower case, without a possessive "'s", an acronym's dots or a number's commas. */
  readonly lower: string;
  readonly stem: string;
  /** `hash32` of the stem, as a signed integer. */
  readonly hash: number;
  /** The same of `lower`, which tells "subscribe" from "subscribers". */
  readonly formHash: number;
  readonly isStop: boolean;
  readonly isCapitalized: boolean;
  readonly isNumber: boolean;
}

interface Lexicon {
  tokens: Map<string, Token>;
  /** The last token of each slot of a small hash table. A hit spares cutting the word out of its text. */
  recent: Token[];
  /** For each slot, its word's length and then its characters. */
  spellings: Uint16Array;
  stem: (word: string) => string;
  stopWords: ReadonlySet<string>;
}

const CACHED_WORDS = fitToHeap(150_000);
const RECENT_BITS = 16;
const SLOT_LENGTH = 16;
const CACHED_LANGUAGES = 64;
const lexicons = new Map<string, Lexicon>();

/** "pt-BR" is "pt". */
export function baseLanguage(language: string): string {
  return language.length === 2 ? language.toLowerCase() : language.toLowerCase().split(/[-_]/)[0];
}

function lexiconFor(language: string): Lexicon {
  let lexicon = lexicons.get(language);
  if (!lexicon) {
    if (lexicons.size >= CACHED_LANGUAGES) lexicons.clear();
    lexicon = {
      tokens: new Map(),
      recent: new Array(1 << RECENT_BITS),
      spellings: new Uint16Array(SLOT_LENGTH << RECENT_BITS),
      stem: stemmerFor(language),
      stopWords: stopWordsFor(language),
    };
    lexicons.set(language, lexicon);
  }
  return lexicon;
}

/** Acronyms that would otherwise be stop words. */
const ACRONYM_STEMS = new Map([
  ['US', 'u.s'],
  ['WHO', 'w.h.o'],
]);
const PLAIN_WORD = /^[A-Za-z]+$/;

function normalize(word: string, isNumber: boolean): string {
  if (PLAIN_WORD.test(word)) return word;
  const plain = word.normalize('NFKC').replace(/['’]s$|\p{Cf}/giu, '');
  return isNumber ? plain.replace(/,(?=\d{3}(?!\d))/g, '') : plain.replaceAll('’', "'").replaceAll('.', '');
}

function lookUp(slice: string, lexicon: Lexicon): Token {
  const cached = lexicon.tokens.get(slice);
  if (cached) return cached;
  // A slice would keep its whole article alive for as long as the cache holds it.
  const word = ` ${slice}`.slice(1);
  const isNumber = /^\p{Nd}/u.test(word);
  const plain = normalize(word, isNumber);
  const lower = plain.toLowerCase();
  const acronym = ACRONYM_STEMS.get(plain);
  const isStop = !acronym && !isNumber && lexicon.stopWords.has(lower);
  const stem = acronym ?? (isNumber || isStop ? lower : lexicon.stem(lower));
  const [hash, formHash] = [hash32(stem) | 0, hash32(lower) | 0];
  const token = { word, lower, stem, hash, formHash, isStop, isCapitalized: /^\p{Lu}/u.test(word), isNumber };
  if (lexicon.tokens.size >= CACHED_WORDS) lexicon.tokens.clear();
  lexicon.tokens.set(word, token);
  return token;
}

const LETTER = 1;
const DIGIT = 2;
const UNSPACED = 3;
const OTHER = 4;
const KINDS = new Uint8Array(0x10000);
const UNSPACED_LETTER = new RegExp(`[${UNSPACED_SCRIPTS}]`, 'u');

function classify(code: number): number {
  const character = String.fromCharCode(code);
  if (UNSPACED_LETTER.test(character)) return UNSPACED;
  if (/\p{Nd}/u.test(character)) return DIGIT;
  return /[\p{L}\p{M}]/u.test(character) ? LETTER : OTHER;
}

function kindOf(code: number): number {
  KINDS[code] ||= classify(code);
  return KINDS[code];
}

const kindAt = (text: string, index: number): number => (index < text.length ? kindOf(text.charCodeAt(index)) : OTHER);

/** Whether the mark at `index` lies inside a word: "1,400", "U.S.", "don't", or a soft hyphen. */
function joins(text: string, start: number, index: number, isEnglish: boolean): boolean {
  const mark = text[index];
  const next = kindAt(text, index + 1);
  if (next === DIGIT) return (mark === '.' || mark === ',') && kindAt(text, index - 1) === DIGIT;
  if (next !== LETTER) return false;
  if (mark === '.') return (index - start === 1 || text[index - 2] === '.') && kindAt(text, index + 2) === OTHER;
  return mark === '\u00ad' || (isEnglish && (mark === "'" || mark === '’'));
}

const SHARED_CODES = new Uint16Array(4_096);
const SHARED_BYTES = Buffer.from(SHARED_CODES.buffer);

/** A text's characters and then a space, until the next call. V8 reads these far faster than a slice of a string. */
function codesOf(text: string): Uint16Array {
  const codes = text.length < SHARED_CODES.length ? SHARED_CODES : new Uint16Array(text.length + 1);
  (codes === SHARED_CODES ? SHARED_BYTES : Buffer.from(codes.buffer)).write(text, 'utf16le');
  codes[text.length] = 32;
  return codes;
}

/** The token of the word from `start` to `end`, of which `mix` is a hash. */
function tokenAt(text: string, codes: Uint16Array, start: number, end: number, mix: number, lexicon: Lexicon): Token {
  const length = end - start;
  if (length >= SLOT_LENGTH) return lookUp(text.slice(start, end), lexicon);
  const { recent, spellings } = lexicon;
  const slot = Math.imul(mix, 0x9e3779b1) >>> (32 - RECENT_BITS);
  const at = slot * SLOT_LENGTH + 1;
  let same = 0;
  while (same < length && spellings[at + same] === codes[start + same]) same++;
  if (same < length || spellings[at - 1] !== length) {
    recent[slot] = lookUp(text.slice(start, end), lexicon);
    spellings[at - 1] = length;
    for (let i = 0; i < length; i++) spellings[at + i] = codes[start + i];
  }
  return recent[slot];
}

/** Node's segmenter takes time quadratic in its input. */
const LONGEST_UNSPACED_RUN = 200;
let segmenter: Intl.Segmenter | undefined;

const LINK = /(?:https?:\/\/|\bwww\.|(?<![\w.-])(?:[a-z\d-]{1,63}\.){1,4}[a-z]{2,12}\/)[!-~]*/g;

const mayHoldLink = (text: string): boolean => text.includes('/') || text.includes('www.');

export const holdsLink = (text: string): boolean => mayHoldLink(text) && text.search(LINK) >= 0;

/** The words and numbers of a text, in any script, without punctuation or links. Hyphens part words. */
export function tokenize(whole: string, language: string): Token[] {
  const text = mayHoldLink(whole) ? whole.replace(LINK, ' ') : whole;
  const base = baseLanguage(language);
  const lexicon = lexiconFor(base);
  const tokens: Token[] = [];
  const codes = codesOf(text);
  for (let end = 0, { length } = text; end < length; ) {
    const start = end++;
    const kind = kindOf(codes[start]);
    if (kind <= DIGIT) {
      let mix = codes[start];
      for (; ; end++) {
        const code = codes[end];
        const isLowerCase = code >= 97 && code <= 122;
        if (!isLowerCase && (code === 32 || (kindOf(code) > DIGIT && !joins(text, start, end, base === 'en')))) break;
        mix = (Math.imul(mix, 31) + code) | 0;
      }
      tokens.push(tokenAt(text, codes, start, end, mix, lexicon));
    } else if (kind === UNSPACED) {
      while (kindAt(text, end) === UNSPACED && end - start < LONGEST_UNSPACED_RUN) end++;
      segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' });
      for (const { segment } of segmenter.segment(text.slice(start, end))) tokens.push(lookUp(segment, lexicon));
    }
  }
  return tokens;
}

/** Enough for the sentences of the article in hand. */
const RECENT_TEXTS = 64;
const recentTokens = new Map<string, Token[]>();

/** The same, for a sentence that several steps ask about in turn. */
export function sharedTokens(text: string, language: string): readonly Token[] {
  if (baseLanguage(language) !== 'en') return tokenize(text, language);
  // `remembered` would copy each text, which so few need not be.
  let tokens = recentTokens.get(text);
  if (!tokens) {
    if (recentTokens.size >= RECENT_TEXTS) recentTokens.clear();
    tokens = tokenize(text, 'en');
    recentTokens.set(text, tokens);
  }
  return tokens;
}

/** The token of a single word, with its cached stem. */
export function toToken(word: string, language: string): Token {
  return lookUp(word, lexiconFor(baseLanguage(language)));
}

/** Whether one of the tokens has the stem with this hash. */
export function holdsStem(tokens: readonly Token[], hash: number): boolean {
  for (let i = 0; i < tokens.length; i++) if (tokens[i].hash === hash) return true;
  return false;
}

/** The stems of a text's words, without stop words. */
export function contentTerms(text: string, language: string): string[] {
  return tokenize(text, language)
    .filter((token) => !token.isStop)
    .map((token) => token.stem);
}
