import type { Store } from '../runtime/store.js';
import { type Listing, readChanges } from '../view/changes.js';
import { readHead } from '../view/records.js';
import { readTold, type Told } from '../view/timeline.js';
import { takingTurns } from '../view/turns.js';
import { type DeliveryState, isAfterStart, type Start } from './delivery-state.js';
import type { Watch } from './rule.js';

const PAGE = 200;

export interface Search {
  store: Store;
  watch: Watch;
  deliveryState: DeliveryState;
  start: Start;
  epoch: string;
  /** Passes over the stories that have told nothing since. */
  toldSinceMs?: number;
}

/** A story's summaries that a watchlist has yet to post, oldest first. */
export interface Pending {
  listing: Listing;
  told: Told[];
  sentVersion: number;
}

async function pendingOf(listing: Listing, sentVersion: number, search: Search): Promise<Told[]> {
  const isPicked = await search.watch.picks(listing);
  if (!isPicked && sentVersion === 0) return [];
  const told = await readTold(search.store, listing.id, { afterVersion: sentVersion });
  // Whoever was sent a story gets its corrections, though the text that the rule picked may be just what was withdrawn.
  return told.filter(
    (entry) =>
      ((isPicked && !entry.summary.old) || entry.summary.kind === 'correction') &&
      isAfterStart(entry, search.start, search.epoch),
  );
}

/** Goes through the stories that have changed since `after`, and says with each step how far it has come. */
export async function* findPending(search: Search, after: number): AsyncIterable<[changed: number, found?: Pending]> {
  const giveWay = takingTurns();
  for (let reached = after; ; ) {
    await giveWay();
    const changes = await readChanges(search.store, reached, PAGE);
    if (changes.length === 0) return;
    await search.watch.update();
    const sentVersions = await search.deliveryState.sentVersions(changes.map(({ storyId }) => storyId));
    for (const [i, { listing, changed }] of changes.entries()) {
      const isLookedAt = listing && (listing.toldMs ?? 0) >= (search.toldSinceMs ?? -Infinity);
      if (isLookedAt) await giveWay();
      const told = isLookedAt ? await pendingOf(listing, sentVersions[i], search) : [];
      reached = changed;
      if (!listing || told.length === 0) continue;
      // What was read after a wipe must wait until the delivery state is back.
      if ((await readHead(search.store))?.epoch !== search.epoch) return;
      yield [changed, { listing, told, sentVersion: sentVersions[i] }];
    }
    yield [reached];
    if (changes.length < PAGE) return;
  }
}
