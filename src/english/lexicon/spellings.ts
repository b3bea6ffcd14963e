import { fitToHeap, remembered } from '../../schema/remembered.js';
import { type Entry, entryOf, fixedEntry, type Kind } from './entries.js';
import { traitsOf } from './traits.js';
import { NO_TAGS } from './word-tags.js';

/** All that is known of a token as it is written, out of context. */
export interface Spelling extends Entry {
  text: string;
  lower: string;
  traits: number;
  /** It is the same word wherever it stands, unlike a quotation mark, a contraction or "pm". */
  isPlain: boolean;
}

const LETTERS = /^[A-Za-z]+$/;
const PLAIN = /^(?:,|(?![ap]m$|no$|cannot$)[a-z]+)$/i;

export function newSpelling(text: string, lower: string, { key, kind, tags }: Entry = entryOf(lower)): Spelling {
  return {
    key,
    kind,
    tags,
    text,
    lower,
    traits: traitsOf(text, lower, tags),
    isPlain: kind !== 'number' && PLAIN.test(text),
  };
}

export const closedEntry = (key: string, kind: Kind): Entry => ({ key, kind, tags: NO_TAGS });

function classify(text: string): Spelling {
  const lower = text.toLowerCase();
  if (text !== 'US' && LETTERS.test(text)) return newSpelling(text, lower);
  if (/^(?:US|U\.S\.(?:A\.)?|u\.s\.)$/.test(text)) return newSpelling(text, 'usa');
  if (lower === "'s") return newSpelling(text, lower, closedEntry(lower, 'possessive'));
  if (/[\p{L}\p{N}]/u.test(text))
    return newSpelling(
      text,
      text.includes('.') && /^(?:\p{L}\.)+\p{L}?$/u.test(text) ? lower.replaceAll('.', '') : lower,
    );
  if (text === '&' || fixedEntry(text)) return newSpelling(text, text === '&' ? 'and' : text);
  if (/\p{Sc}/u.test(text)) return newSpelling(text, lower, closedEntry(text, 'noun'));
  return newSpelling(text, lower, closedEntry(/^[-–—]/.test(text) ? '-' : text, 'mark'));
}

const unusualSpelling = remembered(10_000, classify);

// Up to twelve ASCII characters fit in three integers. With those as the keys of a hash table, a known word is found
// without cutting it out of its text or comparing strings.
const LONGEST_PACKED = 12;
const PART_MASK = 2 ** 28 - 1;
const SLOT_BITS = 16;
const MOST_SPELLINGS = fitToHeap(50_000);
const SLOTS = 1 << SLOT_BITS;
const keys = new Int32Array(3 * SLOTS);
const spellings = new Array<Spelling | undefined>(SLOTS).fill(undefined);
let count = 0;

/** The spelling of the token from `start` to `end`. */
export function spellingAt(text: string, start: number, end: number): Spelling {
  if (end - start > LONGEST_PACKED) return unusualSpelling(text.slice(start, end));
  let low = 0;
  let middle = 0;
  let high = 0;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code === 0 || code > 127) return unusualSpelling(text.slice(start, end));
    high = (high << 7) | (middle >> 21);
    middle = ((middle << 7) | (low >> 21)) & PART_MASK;
    low = ((low << 7) | code) & PART_MASK;
  }
  const hash = Math.imul(low + Math.imul(middle + Math.imul(high, 0x2c1b3c6d), 0x297a2d39), 0x9e3779b1);
  let slot = hash >>> (32 - SLOT_BITS);
  for (let held = spellings[slot]; held; held = spellings[slot]) {
    if (keys[3 * slot] === low && keys[3 * slot + 1] === middle && keys[3 * slot + 2] === high) return held;
    slot = (slot + 1) % SLOTS;
  }
  if (count++ >= MOST_SPELLINGS) {
    spellings.fill(undefined);
    count = 0;
    return spellingAt(text, start, end);
  }
  const spelling = classify(text.slice(start, end));
  keys[3 * slot] = low;
  keys[3 * slot + 1] = middle;
  keys[3 * slot + 2] = high;
  spellings[slot] = spelling;
  return spelling;
}

export const spellingOf = (token: string): Spelling => spellingAt(token, 0, token.length);
