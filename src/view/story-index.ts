import type { Store } from '../runtime/store.js';
import { type Listing, readChanges } from './changes.js';
import { type Head, readHead } from './records.js';
import { takingTurns } from './turns.js';

const PAGE = 200;

export type Place = Pick<Listing, 'id' | 'rank'>;

/** Orders by falling rank. The id breaks ties, so that a cursor names one place. */
export function byRank(a: Place, b: Place): number {
  return (b.rank ?? 0) - (a.rank ?? 0) || Number(a.id > b.id) - Number(a.id < b.id);
}

/** How many of these ranked stories come before this one. */
function placeAmong(ranked: readonly Place[], story: Place): number {
  let [low, high] = [0, ranked.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (byRank(ranked[middle], story) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Every story's listing, in this process's memory. */
export class StoryIndex {
  readonly #store: Store;
  readonly #listings = new Map<string, Listing>();
  /** The stories that have changed since `#ranked` was made, each with the listing that it has there. */
  readonly #unsorted = new Map<string, Listing | undefined>();
  #ranked: Listing[] = [];
  #epoch: string | undefined;
  #changed = 0;
  #refreshed: Promise<void> = Promise.resolve();

  constructor(store: Store) {
    this.#store = store;
  }

  /** Catches up with the store. Calls take turns. */
  async refresh(): Promise<void> {
    const head = await readHead(this.#store);
    if (head?.epoch === this.#epoch && (head?.changed ?? 0) <= this.#changed) return;
    const catchUp = (): Promise<void> => this.#catchUp(head);
    this.#refreshed = this.#refreshed.then(catchUp, catchUp);
    return this.#refreshed;
  }

  /** By their latest summary, newest first. Absorbed and emptied stories count, for they publish corrections. */
  lastTold(): Listing[] {
    const told = [...this.#listings.values()].filter(({ toldMs }) => toldMs !== undefined);
    return told.sort((a, b) => (b.toldMs ?? 0) - (a.toldMs ?? 0));
  }

  /** The stories that a reader sees, best first. */
  ranked(): readonly Listing[] {
    if (this.#unsorted.size === 0) return this.#ranked;
    const left = new Set([...this.#unsorted.values()].flatMap((old) => (old ? placeAmong(this.#ranked, old) : [])));
    const kept = this.#ranked.filter((_, place) => !left.has(place));
    const moved = [...this.#unsorted.keys()].flatMap((id) => this.shown(id) ?? []).sort(byRank);
    const ranked: Listing[] = [];
    let next = 0;
    for (const listing of moved) {
      for (const place = placeAmong(kept, listing); next < place; next++) ranked.push(kept[next]);
      ranked.push(listing);
    }
    this.#ranked = ranked.concat(kept.slice(next));
    this.#unsorted.clear();
    return this.#ranked;
  }

  /** A story's listing, if a reader sees it. */
  shown(storyId: string): Listing | undefined {
    const listing = this.#listings.get(storyId);
    return listing?.rank !== undefined && listing.into === undefined ? listing : undefined;
  }

  /** The stories that now stand for these, each first in a list with the stories that it absorbed. */
  familiesOf(storyIds: Iterable<string>): Listing[][] {
    const families = new Map<string, Listing[]>();
    for (const id of storyIds) {
      const listing = this.#listings.get(id);
      const survivor = listing && this.#listings.get(this.#survivorOf(listing));
      if (survivor) families.set(survivor.id, [survivor]);
    }
    for (const listing of this.#listings.values()) {
      if (listing.into !== undefined) families.get(this.#survivorOf(listing))?.push(listing);
    }
    return [...families.values()];
  }

  #survivorOf(listing: Listing): string {
    let { id, into } = listing;
    for (let steps = 0; into !== undefined && steps < this.#listings.size; steps++) {
      id = into;
      into = this.#listings.get(id)?.into;
    }
    return id;
  }

  async #catchUp(head: Head | undefined): Promise<void> {
    if (head?.epoch !== this.#epoch) {
      this.#listings.clear();
      this.#unsorted.clear();
      this.#ranked = [];
      this.#epoch = head?.epoch;
      this.#changed = 0;
    }
    const giveWay = takingTurns();
    while (head && this.#changed < head.changed) {
      const changes = await readChanges(this.#store, this.#changed, PAGE);
      for (const { storyId, listing, changed } of changes) {
        if (!this.#unsorted.has(storyId)) this.#unsorted.set(storyId, this.shown(storyId));
        if (listing) this.#listings.set(storyId, listing);
        else this.#listings.delete(storyId);
        this.#changed = changed;
      }
      if (changes.length < PAGE) break;
      await giveWay();
    }
    // With no readers, nothing else would forget the ids of expired stories.
    if (this.#unsorted.size > PAGE) this.ranked();
  }
}
