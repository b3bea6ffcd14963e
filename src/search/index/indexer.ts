import type { Store, StoreAddress } from '../../runtime/store.js';
import { startThread, type Thread } from '../../runtime/threads.js';
import { readChanges } from '../../view/changes.js';
import { readSurvivor } from '../../view/stories.js';
import { mapInTurns } from '../../view/turns.js';
import { storyUpdate } from './documents.js';
import type { IndexFile, Position } from './index-file.js';

const STORIES_A_STEP = 200;

/** Writes the index. A call does nothing if another process has moved on from `from`. */
export interface Indexer {
  /** Empties it for another view. */
  reset(from: Position, epoch: string): Promise<void>;
  /** Takes in the view's next changes, and says whether there were any. */
  step(from: Position): Promise<boolean>;
  stop(): Promise<void>;
}

export function localIndexer(store: Store, file: IndexFile): Indexer {
  return {
    reset: async (from, epoch) => file.write({ from, to: { epoch, changed: 0 }, added: [], removed: [] }),
    async step(from) {
      const changes = await readChanges(store, from.changed, STORIES_A_STEP);
      if (changes.length === 0) return false;
      const storyIds = new Set(changes.map(({ storyId }) => storyId));
      for (const { storyId, listing } of changes) {
        if (listing?.into !== undefined) storyIds.add((await readSurvivor(store, storyId))?.id ?? listing.into);
      }
      const updates = await mapInTurns([...storyIds], (id) => storyUpdate(store, id, file.versionsOf(id)));
      file.write({
        from,
        to: { ...from, changed: changes[changes.length - 1].changed },
        added: updates.flatMap(({ added }) => added),
        removed: updates.flatMap(({ removed }) => removed),
      });
      return true;
    },
    stop: async () => {},
  };
}

/** Reading and splitting texts takes long enough to hold up a service's requests, so a thread does it. */
export function threadIndexer(address: StoreAddress, path: string): Indexer {
  let thread: Thread<Indexer> | undefined;
  const started = (): Thread<Indexer> => {
    if (!thread || thread.isDead()) thread = startThread('search/index/indexer-thread.js', { data: { address, path } });
    return thread;
  };
  return {
    reset: (from, epoch) => started().calls.reset(from, epoch),
    step: (from) => started().calls.step(from),
    stop: async () => thread?.stop(),
  };
}
