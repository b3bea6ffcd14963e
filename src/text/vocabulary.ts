// The distinct words of a language, each worked out once. No result depends on which words are held.
import { hash32 } from '../schema/hash.js';
import { fitToHeap } from '../schema/remembered.js';
import { stemmerFor } from './stems.js';
import { stopWordsFor } from './stop-words.js';

/** A word of a text. Tokens are mostly shared: never change one, and compare two by their `word`. */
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

interface Entry extends Token {
  /** Its characters, folded with `mixIn`. */
  readonly mix: number;
}

export const mixIn = (mix: number, code: number): number => (Math.imul(mix, 31) + code) | 0;

/** Acronyms that would otherwise be stop words. */
const ACRONYM_STEMS = new Map([
  ['US', 'u.s'],
  ['WHO', 'w.h.o'],
]);
const PLAIN_WORD = /^[A-Za-z]+$/;

function normalize(word: string, isNumber: boolean): string {
  const plain = word.normalize('NFKC').replace(/['’]s$|\p{Cf}/giu, '');
  return isNumber ? plain.replace(/,(?=\d{3}(?!\d))/g, '') : plain.replaceAll('’', "'").replaceAll('.', '');
}

const FEWEST_BITS = 12;
const MOST_BITS = Math.max(FEWEST_BITS, Math.floor(Math.log2(fitToHeap(2 ** 17))));
/** A word that finds no free slot in so many tries takes the place of another, which bounds both time and memory. */
const PROBES = 8;
const LONGEST_HELD = 64;

const WORD_CODES = new Uint16Array(LONGEST_HELD);

const FREE: Entry = {
  word: '',
  lower: '',
  stem: '',
  hash: 0,
  formHash: 0,
  isStop: false,
  isCapitalized: false,
  isNumber: false,
  mix: 0,
};

function isSpelled(word: string, codes: Uint16Array, start: number, end: number): boolean {
  if (word.length !== end - start) return false;
  for (let i = start; i < end; i++) if (word.charCodeAt(i - start) !== codes[i]) return false;
  return true;
}

/** A hash table that finds a word among a text's characters, without cutting it out. */
export class Vocabulary {
  #slots: Entry[] = new Array(2 ** FEWEST_BITS).fill(FREE);
  #shift = 32 - FEWEST_BITS;
  #size = 0;
  readonly #stem: (word: string) => string;
  readonly #stopWords: ReadonlySet<string>;

  constructor(language: string) {
    this.#stem = stemmerFor(language);
    this.#stopWords = stopWordsFor(language);
  }

  /** The tokens of `count` words. For each, `spans` has its start, its end and its mix. */
  tokensAt(text: string, codes: Uint16Array, spans: Int32Array, count: number): Token[] {
    const slots = this.#slots;
    const shift = this.#shift;
    const tokens: Entry[] = [];
    // Most of the time goes in waiting for memory. In loops without branches, the processor waits for many words at once.
    for (let i = 0; i < count; i++) tokens.push(slots[Math.imul(spans[3 * i + 2], 0x9e3779b1) >>> shift]);
    for (let i = 0; i < count; i++) spans[3 * count] = tokens[i].word.length;
    for (let i = 0; i < count; i++) {
      if (!isSpelled(tokens[i].word, codes, spans[3 * i], spans[3 * i + 1]))
        tokens[i] = this.#find(text, codes, spans[3 * i], spans[3 * i + 1], spans[3 * i + 2]);
    }
    return tokens;
  }

  tokenOf(word: string): Token {
    if (word.length > LONGEST_HELD || word === '') return this.#entryOf(` ${word}`.slice(1), 0);
    let mix = 0;
    for (let i = 0; i < word.length; i++) {
      WORD_CODES[i] = word.charCodeAt(i);
      mix = mixIn(mix, WORD_CODES[i]);
    }
    return this.#find(word, WORD_CODES, 0, word.length, mix);
  }

  #find(text: string, codes: Uint16Array, start: number, end: number, mix: number): Entry {
    // A slice would keep its whole article alive for as long as anything holds the token.
    if (end - start > LONGEST_HELD) return this.#entryOf(` ${text.slice(start, end)}`.slice(1), mix);
    const slots = this.#slots;
    const home = Math.imul(mix, 0x9e3779b1) >>> this.#shift;
    for (let probe = 0; probe < PROBES; probe++) {
      const held = slots[(home + probe) & (slots.length - 1)];
      if (held === FREE) break;
      if (held.mix === mix && isSpelled(held.word, codes, start, end)) return held;
    }
    // Unlike a slice, this takes one byte for a character wherever it can.
    const spelling: number[] = [];
    for (let i = start; i < end; i++) spelling.push(codes[i]);
    const entry = this.#entryOf(String.fromCharCode(...spelling), mix);
    this.#hold(entry);
    if (++this.#size > slots.length / 2 && this.#shift > 32 - MOST_BITS) this.#grow();
    return entry;
  }

  #hold(entry: Entry): void {
    const slots = this.#slots;
    let slot = Math.imul(entry.mix, 0x9e3779b1) >>> this.#shift;
    for (let probe = 1; probe < PROBES && slots[slot] !== FREE; probe++) slot = (slot + 1) & (slots.length - 1);
    slots[slot] = entry;
  }

  #grow(): void {
    const held = this.#slots;
    this.#slots = new Array(2 * held.length).fill(FREE);
    this.#shift--;
    for (const entry of held) if (entry !== FREE) this.#hold(entry);
  }

  #entryOf(word: string, mix: number): Entry {
    const isPlain = PLAIN_WORD.test(word);
    const isNumber = !isPlain && /^\p{Nd}/u.test(word);
    const isCapitalized = isPlain ? word.charCodeAt(0) < 97 : /^\p{Lu}/u.test(word);
    const plain = isPlain ? word : normalize(word, isNumber);
    const lowered = plain.toLowerCase();
    // One string for both is less to keep and to fetch.
    const lower = lowered === word ? word : lowered;
    const acronym = ACRONYM_STEMS.get(plain);
    const isStop = !acronym && !isNumber && this.#stopWords.has(lower);
    const stem = acronym ?? (isNumber || isStop ? lower : this.#stem(lower));
    const formHash = hash32(lower) | 0;
    const hash = stem === lower ? formHash : hash32(stem) | 0;
    return { word, lower, stem, hash, formHash, isStop, isCapitalized, isNumber, mix };
  }
}
