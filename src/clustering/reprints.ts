import type { Profile } from '../schema/analyzed.js';
import { hash32 } from '../schema/hash.js';
import { containment } from '../text/fingerprint.js';
import type { Item } from './item.js';
import { unpack } from './packing.js';
import { Postings } from './postings.js';
import { KIND, kindOf, MARK, marksOf } from './terms.js';
import { weightOf } from './vector.js';

export interface Print {
  item: Item;
  profile: Profile;
  /** Of its title and text. */
  hash: string;
}

/** A copy keeps at least one of its original's first few fingerprint hashes. */
const KEYS = 5;
/** Texts from one template share their keys. Only the first and the latest of them are tried. */
const TRIED_PER_END = 3;
const LEAST_CONTAINMENT = 0.75;
const SHORT_WORDS = 100;
/** A title is about something else if the other article lacks more than this share of its words. */
const MOST_STRANGE = 0.6;

export function keysOf({ hash, profile }: Pick<Print, 'hash' | 'profile'>): number[] {
  const fingerprint = unpack(profile.fingerprint);
  const keys = [hash32(hash) | 0];
  for (let i = 0; i < Math.min(KEYS, fingerprint.length); i++)
    if (!keys.includes(fingerprint[i])) keys.push(fingerprint[i]);
  return keys;
}

/** The open articles that are not themselves reprints. Memory holds only their serial numbers, by key. */
export class Originals<P extends Print> {
  readonly #serials = new Postings();

  constructor(private readonly printOf: (serial: number) => P) {}

  add(serial: number, keys: Int32Array): void {
    for (let i = 0; i < keys.length; i++) this.#serials.add(keys[i], serial);
  }

  delete(print: P): void {
    for (const key of keysOf(print)) this.#serials.remove(key, print.item.serial);
  }

  /** The article that `copy` repeats, among those within `reachMs` of it. */
  find(copy: Print, reachMs: number): P | undefined {
    const tried = new Set<number>();
    for (const key of keysOf(copy)) {
      if (this.#serials.count(key) === 0) continue;
      // Sorting in place keeps the list nearly sorted for the next time.
      const serials = this.#serials.get(key).sort();
      for (const serial of [...serials.subarray(0, TRIED_PER_END), ...serials.subarray(-TRIED_PER_END)]) {
        if (tried.has(serial)) continue;
        tried.add(serial);
        const print = this.printOf(serial);
        if (Math.abs(print.item.timeMs - copy.item.timeMs) <= reachMs && repeats(copy, print)) return print;
      }
    }
    return undefined;
  }
}

function repeats(copy: Print, original: Print): boolean {
  if (copy.hash === original.hash) return true;
  if (containment(unpack(copy.profile.fingerprint), unpack(original.profile.fingerprint)) < LEAST_CONTAINMENT)
    return false;
  return !addsToText(copy, original) && !tellsAnotherTitle(copy, original);
}

/** An article's words and numbers that another article lacks, or all of them. */
function wordsOf({ profile }: Print, other?: Print): { marks: number; isFact: boolean }[] {
  const terms = unpack(profile.terms);
  const words = [];
  for (let i = 0; i < terms.length; i += 2) {
    const [kind, marks] = [kindOf(terms[i]), marksOf(terms[i + 1])];
    if (kind > KIND.number || (other && weightOf(other.item.vector, terms[i]) > 0)) continue;
    words.push({ marks, isFact: kind === KIND.number || (marks & MARK.name) !== 0 });
  }
  return words;
}

/** Another figure or name in the lead is news, however alike the wording. In a short text, so is any other word. */
function addsToText(copy: Print, original: Print): boolean {
  const { length } = copy.profile;
  return wordsOf(copy, original).some(({ marks, isFact }) => {
    if (length === 0) return true;
    return marks & MARK.body && (length < SHORT_WORDS || (isFact && marks & MARK.lead));
  });
}

/** Publishers retitle what they reprint, but a stock text can also stand under the titles of different events. */
function tellsAnotherTitle(copy: Print, original: Print): boolean {
  const titleOf = (print: Print, other?: Print) => wordsOf(print, other).filter(({ marks }) => marks & MARK.title);
  const [added, dropped] = [titleOf(copy, original), titleOf(original, copy)];
  if (added.some(({ isFact }) => isFact) && dropped.some(({ isFact }) => isFact)) return true;
  const isStrange = (words: unknown[], print: Print): boolean => words.length > MOST_STRANGE * titleOf(print).length;
  return isStrange(added, copy) && (isStrange(dropped, original) || titleOf(original).length === 0);
}
