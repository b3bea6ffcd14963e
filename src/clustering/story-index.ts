import type { Profile } from '../schema/analyzed.js';
import { gapMs, type Item } from './item.js';
import { pack, unpack } from './packing.js';
import { Postings } from './postings.js';
import { KIND, kindOf, rarityOf, withRarity } from './terms.js';
import { COLUMN, combine, sumOf, type Vector, WIDTH } from './vector.js';

/** A story is represented by its first and its latest articles, so that its size adds nothing to any cost. */
const FIRST_EXEMPLARS = 8;
const LATEST_EXEMPLARS = 24;

/** A search visits this many postings at most, from the rarest terms on. */
const POSTINGS_BUDGET = 1500;
/** Every list grows with the desk, so on a large one the budget does too. */
const POSTINGS_PER_STORY = 0.1;

/** The word prior counts for as much as this many open stories. */
const PRIOR_STORIES = 200;
const LEAST_RARITY = 0.2;

export interface Story {
  readonly id: string;
  /** Its place in the desk's order of opening. */
  readonly serial: number;
  /** In order of arrival. */
  readonly items: Item[];
  /** The articles that stand for it, in order of arrival. */
  exemplars: readonly Item[];
  /** The sum of their vectors. */
  centroid: Vector;
  /** A small number that stands for it in the postings. */
  readonly slot: number;
}

const isIndexed = (id: number): boolean => kindOf(id) <= KIND.number;

/** What an article with its vector, and a term of a centroid, take in memory. */
const ITEM_BYTES = 5_000;
const TERM_BYTES = 2 * WIDTH + 4;

const bySerial = (a: Item, b: Item): number => a.serial - b.serial;
const bytesOf = ({ items, centroid }: Story): number => ITEM_BYTES * items.length + TERM_BYTES * centroid.ids.length;

function exemplarsOf(items: readonly Item[]): Item[] {
  const latest = items.slice(Math.max(FIRST_EXEMPLARS, items.length - LATEST_EXEMPLARS));
  return [...items.slice(0, FIRST_EXEMPLARS), ...latest];
}

export function toStory(id: string, serial: number, items: Item[], slot = 0): Story {
  const exemplars = exemplarsOf(items.sort(bySerial));
  return { id, serial, items, exemplars, centroid: sumOf(exemplars.map(({ vector }) => vector)), slot };
}

/** All that the index needs of a story. It is stored, so that a restart reads no article. */
export interface IndexEntry {
  serial: number;
  /** The ids of its indexed terms, packed. */
  terms: string;
  /** The span of its exemplars' times. */
  firstMs?: number;
  lastMs?: number;
}

function spanOf(exemplars: readonly Item[]): Pick<IndexEntry, 'firstMs' | 'lastMs'> {
  const times = exemplars.map(({ timeMs }) => timeMs);
  return times.length > 0 ? { firstMs: Math.min(...times), lastMs: Math.max(...times) } : {};
}

export function indexEntryOf({ serial, centroid, exemplars }: Story): IndexEntry {
  const { ids } = centroid;
  const indexed: number[] = [];
  for (let i = 0; i < ids.length; i++) if (isIndexed(ids[i])) indexed.push(ids[i]);
  return { serial, terms: pack(indexed), ...spanOf(exemplars) };
}

/**
 * A desk's open stories, by the words that they hold. Memory holds the postings, a few numbers for each story, and a
 * cache of whole stories. No answer depends on the cache, or on the order in which stories were put in, so an index that
 * is built anew from stored entries answers exactly as the first did.
 */
export class StoryIndex {
  readonly #postings = new Postings();
  readonly #slots = new Map<string, number>();
  readonly #freeSlots: number[] = [];
  /** By slot, like the three below. */
  readonly #ids: string[] = [];
  readonly #serials: number[] = [];
  /** The span of its exemplars' times. */
  readonly #firstMs: number[] = [];
  readonly #lastMs: number[] = [];
  /** By slot, and all zero between searches. */
  #overlaps = new Float64Array(0);
  /** By slot. */
  readonly #cache = new Map<number, { story: Story; bytes: number; lastUsed: number }>();
  #cacheBytes = 0;
  #uses = 0;

  /** `itemsOf` gives the articles of a story that is not in the cache, in any order. */
  constructor(private readonly itemsOf: (storyId: string) => Item[]) {}

  get size(): number {
    return this.#slots.size;
  }

  open(id: string, entry: IndexEntry): void {
    const { serial, terms } = entry;
    const slot = this.#freeSlots.pop() ?? this.#ids.length;
    this.#slots.set(id, slot);
    this.#ids[slot] = id;
    this.#serials[slot] = serial;
    if (slot === this.#overlaps.length) this.#overlaps = new Float64Array(2 * slot + 1);
    this.#noteSpan(slot, entry);
    const ids = unpack(terms);
    for (let i = 0; i < ids.length; i++) this.#postings.add(ids[i], slot);
  }

  slotOf(id: string): number | undefined {
    return this.#slots.get(id);
  }

  idAt(slot: number): string {
    return this.#ids[slot];
  }

  /** Opens a story that has no articles yet, without looking for any. */
  begin(id: string, serial: number): Story {
    this.open(id, { serial, terms: '' });
    const story = toStory(id, serial, [], this.#slots.get(id));
    this.#keep(story);
    return story;
  }

  /** It stays the same object until the next `trim`. */
  story(id: string): Story | undefined {
    const slot = this.#slots.get(id);
    return slot === undefined ? undefined : this.#storyAt(slot);
  }

  close({ id, centroid: { ids }, slot }: Story): void {
    for (let i = 0; i < ids.length; i++) this.#unpost(ids[i], slot);
    this.#slots.delete(id);
    this.#evict(slot);
    this.#freeSlots.push(slot);
  }

  add(story: Story, items: readonly Item[]): void {
    const inOrder = items.length === 1 && items[0].serial > (story.items.at(-1)?.serial ?? -1);
    for (const item of items) story.items.push(item);
    if (!inOrder) story.items.sort(bySerial);
    this.#chooseExemplars(story);
  }

  remove(story: Story, serial: number): void {
    story.items.splice(
      story.items.findLastIndex((item) => item.serial === serial),
      1,
    );
    this.#chooseExemplars(story);
  }

  /** Once the cache is over its size, frees a quarter of it. */
  trim(mostBytes: number): void {
    if (this.#cacheBytes <= mostBytes) return;
    for (const [slot] of [...this.#cache].sort(([, a], [, b]) => a.lastUsed - b.lastUsed)) {
      if (this.#cacheBytes <= 0.75 * mostBytes) break;
      this.#evict(slot);
    }
  }

  /** How many open stories hold a term. */
  spread(id: number): number {
    return this.#postings.count(id);
  }

  /** Lowers the rarity of words that are commoner on this desk, at this time, than the prior says. */
  localize(profile: Profile): Profile {
    const terms = unpack(profile.terms);
    for (let i = 0; i < terms.length; i += 2) {
      // One story with the word may be the very story that the article belongs to.
      const others = isIndexed(terms[i]) ? this.spread(terms[i]) - 1 : 0;
      if (others <= 0) continue;
      const rarity = rarityOf(terms[i + 1]);
      const share = (others + PRIOR_STORIES * Math.exp(-rarity)) / (this.size + PRIOR_STORIES);
      terms[i + 1] = withRarity(terms[i + 1], Math.max(LEAST_RARITY, Math.min(rarity, -Math.log(share))));
    }
    return { ...profile, terms: pack(terms) };
  }

  /** The stories within `reachMs` of an article that share most of its telling words, best first. */
  search(item: Item, count: number, reachMs: number): Story[] {
    const [overlaps, serials] = [this.#overlaps, this.#serials];
    const found = this.#countOverlaps(item.vector);
    const isBefore = (a: number, b: number): boolean => (overlaps[a] - overlaps[b] || serials[a] - serials[b]) > 0;
    const best: number[] = [];
    for (let i = 0; i < found.length; i++) {
      const slot = found[i];
      if (best.length === count && !isBefore(slot, best[count - 1])) continue;
      if (item.timeMs < this.#firstMs[slot] - reachMs || item.timeMs > this.#lastMs[slot] + reachMs) continue;
      let place = Math.min(best.length, count - 1);
      for (; place > 0 && isBefore(slot, best[place - 1]); place--) best[place] = best[place - 1];
      best[place] = slot;
    }
    for (let i = 0; i < found.length; i++) overlaps[found[i]] = 0;
    return best.map((slot) => this.#storyAt(slot)).filter((story) => gapMs(item, story.exemplars) <= reachMs);
  }

  /** Gives the slots that now have an overlap. */
  #countOverlaps({ ids, weights }: Vector): number[] {
    const lists: { place: number; length: number }[] = [];
    for (let i = 0; i < ids.length; i++) {
      const length = isIndexed(ids[i]) ? this.spread(ids[i]) : 0;
      if (length > 0) lists.push({ place: i, length });
    }
    const overlaps = this.#overlaps;
    const found: number[] = [];
    let budget = Math.max(POSTINGS_BUDGET, POSTINGS_PER_STORY * this.size);
    for (const { place, length } of lists.sort((a, b) => a.length - b.length)) {
      budget -= length;
      if (budget < 0) break;
      const row = place * WIDTH;
      const weight = weights[row] + weights[row + COLUMN.lead];
      this.#postings.tally(ids[place], weight * weight, overlaps, found);
    }
    return found;
  }

  #storyAt(slot: number): Story {
    const cached = this.#cache.get(slot);
    if (cached) {
      cached.lastUsed = this.#uses++;
      return cached.story;
    }
    const id = this.#ids[slot];
    const story = toStory(id, this.#serials[slot], this.itemsOf(id), slot);
    this.#keep(story);
    return story;
  }

  #keep(story: Story): void {
    const bytes = bytesOf(story);
    this.#cacheBytes += bytes - (this.#cache.get(story.slot)?.bytes ?? 0);
    this.#cache.set(story.slot, { story, bytes, lastUsed: this.#uses++ });
  }

  #evict(slot: number): void {
    this.#cacheBytes -= this.#cache.get(slot)?.bytes ?? 0;
    this.#cache.delete(slot);
  }

  #noteSpan(slot: number, { firstMs = 0, lastMs = 0 }: Pick<IndexEntry, 'firstMs' | 'lastMs'>): void {
    this.#firstMs[slot] = firstMs;
    this.#lastMs[slot] = lastMs;
  }

  #chooseExemplars(story: Story): void {
    const { exemplars: before, slot } = story;
    story.exemplars = exemplarsOf(story.items);
    for (const item of before) {
      if (story.exemplars.includes(item)) continue;
      story.centroid = combine(story.centroid, item.vector, -1, (id) => this.#unpost(id, slot));
    }
    for (const item of story.exemplars) {
      if (before.includes(item)) continue;
      story.centroid = combine(story.centroid, item.vector, 1, (id) => this.#post(id, slot));
    }
    this.#noteSpan(slot, spanOf(story.exemplars));
    this.#keep(story);
  }

  #post(id: number, slot: number): void {
    if (isIndexed(id)) this.#postings.add(id, slot);
  }

  #unpost(id: number, slot: number): void {
    if (isIndexed(id)) this.#postings.remove(id, slot);
  }
}
