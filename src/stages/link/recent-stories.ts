import { pack, unpack } from '../../clustering/packing.js';
import { Postings } from '../../clustering/postings.js';
import { heaviest } from '../../clustering/ranking.js';
import { type LastingRarity, type Outline, outlineOf } from '../../linking/outline.js';
import type { Sketch } from '../../schema/sketches.js';
import { withFields } from '../../schema/with-fields.js';
import { type Content, ONLY, type RecentEntry, type Tables } from './tables.js';

const INDEXED_TERMS = 10;
const CACHED_OUTLINES = 500;
/** A term that more stories than this lead with names no one affair. */
const LONGEST_POSTINGS = 400;
/** A posting is a story's slot, followed by the term's weight there in so many bits. */
const WEIGHT_BITS = 10;
const WEIGHT_MASK = (1 << WEIGHT_BITS) - 1;

/** The little of a story that stays in memory. */
export interface RecentStory extends Pick<RecentEntry, 'firstMs' | 'lastMs'> {
  id: string;
  shelf: Shelf;
  slot: number;
  /** Its multilingual vector, once it has been needed. */
  vector?: Float32Array;
}

/** The stories of one scope and language. */
interface Shelf {
  scope: string;
  language: string;
  stories: Set<RecentStory>;
  closed: Set<RecentStory>;
  postings: Postings;
}

export const byId = (a: { id: string }, b: { id: string }): number => (a.id < b.id ? -1 : 1);

/** The time between two stories' articles. Zero where they overlap. */
export function gapBetween(a: RecentStory, b: RecentStory): number {
  return Math.max(0, a.firstMs - b.lastMs, b.firstMs - a.lastMs);
}

/** The stories that can get links, and an index of their heaviest terms. No answer depends on the order of entry. */
export class RecentStories {
  readonly #byId = new Map<string, RecentStory>();
  readonly #bySlot: (RecentStory | undefined)[] = [];
  readonly #freeSlots: number[] = [];
  /** A story that changes becomes another object. */
  readonly #outlines = new Map<RecentStory, Outline>();
  readonly #scopes = new Map<string, Map<string, Shelf>>();

  constructor(
    private readonly tables: Pick<Tables, 'recent' | 'contents'>,
    private readonly englishRarity: LastingRarity,
  ) {
    for (const [id, entry] of tables.recent.scan(ONLY)) this.#track(id, entry);
  }

  get(id: string): RecentStory | undefined {
    return this.#byId.get(id);
  }

  /** Empty for a story that is not among these. */
  contentOf(id: string): Readonly<Content> {
    return this.tables.contents.get(id, ONLY) ?? { terms: '', leads: [] };
  }

  outlineOf(id: string): Outline {
    const story = this.get(id);
    if (!story) return this.#outline(this.contentOf(id).terms);
    return (
      this.#outlines.get(story) ?? this.#keep(story, this.#outline(this.contentOf(id).terms, story.shelf.language))
    );
  }

  put({ storyId, scope, language, firstMs, lastMs, terms, leads }: Sketch): RecentStory {
    this.delete(storyId);
    const outline = this.#outline(terms, language);
    const anchors: number[] = [];
    for (const place of heaviest(outline.weights, INDEXED_TERMS))
      anchors.push(outline.ids[place], outline.weights[place]);
    const entry = { scope, language, firstMs, lastMs, anchors: pack(anchors) };
    this.tables.recent.put(ONLY, storyId, entry);
    this.tables.contents.put(storyId, ONLY, { terms, leads });
    const story = this.#track(storyId, entry);
    this.#keep(story, outline);
    return story;
  }

  /** Marks a story as closed, and drops the closed ones of its desk whose last article is `spanMs` older than its own. */
  close(id: string, spanMs: number): void {
    const story = this.#byId.get(id);
    if (!story) return;
    this.tables.recent.put(ONLY, id, withFields(this.#entryOf(story), { isClosed: true as const }));
    for (const other of story.shelf.closed.add(story)) if (other.lastMs <= story.lastMs - spanMs) this.delete(other.id);
  }

  delete(id: string): void {
    const story = this.#byId.get(id);
    if (!story) return;
    const { shelf, slot } = story;
    const anchors = unpack(this.#entryOf(story).anchors);
    for (let i = 0; i < anchors.length; i += 2)
      shelf.postings.remove(anchors[i], (slot << WEIGHT_BITS) | anchors[i + 1]);
    this.#outlines.delete(story);
    shelf.stories.delete(story);
    shelf.closed.delete(story);
    this.#byId.delete(id);
    this.#bySlot[slot] = undefined;
    this.#freeSlots.push(slot);
    this.tables.recent.delete(ONLY, id);
    this.tables.contents.delete(id, ONLY);
  }

  /** The stories of its scope in other languages that are near it in time. */
  abroad(story: RecentStory, reachMs: number): RecentStory[] {
    const found: RecentStory[] = [];
    for (const shelf of this.#scopes.get(story.shelf.scope)?.values() ?? []) {
      if (shelf === story.shelf) continue;
      for (const other of shelf.stories) if (gapBetween(story, other) <= reachMs) found.push(other);
    }
    return found;
  }

  /** The stories of its scope and language that share at least so much of its heaviest terms, the most first. */
  neighboursOf(story: RecentStory, leastOverlap: number): RecentStory[] {
    const anchors = unpack(this.#entryOf(story).anchors);
    const overlaps = new Map<number, number>();
    for (let i = 0; i < anchors.length; i += 2) {
      const postings = story.shelf.postings.get(anchors[i]);
      if (postings.length > LONGEST_POSTINGS) continue;
      for (let j = 0; j < postings.length; j++) {
        const posting = postings[j];
        const slot = posting >>> WEIGHT_BITS;
        overlaps.set(slot, (overlaps.get(slot) ?? 0) + (posting & WEIGHT_MASK) * anchors[i + 1]);
      }
    }
    const near: { other: RecentStory; overlap: number }[] = [];
    overlaps.forEach((overlap, slot) => {
      if (overlap >= leastOverlap && slot !== story.slot)
        near.push({ other: this.#bySlot[slot] as RecentStory, overlap });
    });
    return near.sort((a, b) => b.overlap - a.overlap || byId(a.other, b.other)).map(({ other }) => other);
  }

  #outline(terms: string, language?: string): Outline {
    return outlineOf(terms, language === 'en' ? this.englishRarity : undefined);
  }

  #keep(story: RecentStory, outline: Outline): Outline {
    if (this.#outlines.size >= CACHED_OUTLINES) this.#outlines.clear();
    this.#outlines.set(story, outline);
    return outline;
  }

  #entryOf({ id }: RecentStory): RecentEntry {
    return this.tables.recent.get(ONLY, id) as RecentEntry;
  }

  #shelfOf({ scope, language }: RecentEntry): Shelf {
    const shelves = this.#scopes.get(scope) ?? new Map<string, Shelf>();
    const shelf = shelves.get(language) ?? {
      scope,
      language,
      stories: new Set(),
      closed: new Set(),
      postings: new Postings(),
    };
    this.#scopes.set(scope, shelves.set(language, shelf));
    return shelf;
  }

  #track(id: string, entry: RecentEntry): RecentStory {
    const shelf = this.#shelfOf(entry);
    const slot = this.#freeSlots.pop() ?? this.#bySlot.length;
    const story: RecentStory = { id, shelf, slot, firstMs: entry.firstMs, lastMs: entry.lastMs, vector: undefined };
    this.#byId.set(id, story);
    this.#bySlot[slot] = story;
    shelf.stories.add(story);
    if (entry.isClosed) shelf.closed.add(story);
    const anchors = unpack(entry.anchors);
    for (let i = 0; i < anchors.length; i += 2) shelf.postings.add(anchors[i], (slot << WEIGHT_BITS) | anchors[i + 1]);
    return story;
  }
}
