import type { Runtime } from '../runtime/runtime.js';
import { DAY_MS } from '../schema/duration.js';
import { scheduleSchema, type Watchlist } from '../schema/settings/delivery.js';
import type { SearchIndex } from '../search/index/search-index.js';
import { readPresentMs } from '../view/period.js';
import { readHead } from '../view/records.js';
import { DeliveryState, type Start } from './delivery-state.js';
import { composeDigest, type Digest } from './digest.js';
import { findPending, type Pending } from './pending.js';
import { type Progress, progressKey } from './progress.js';
import { Watch } from './rule.js';

/** The digest that a watchlist would post now. One with no digest yet gets that of the last day. Nothing is sent. */
export async function previewDigest(runtime: Runtime, watchlist: Watchlist, index: SearchIndex): Promise<Digest> {
  const { name, digest } = watchlist;
  const watch = new Watch(watchlist, index, 'alerts');
  const { store } = runtime;
  const epoch = (await readHead(store))?.epoch ?? '';
  const deliveryState = new DeliveryState(runtime, digest ? name : '');
  const latestAt = new Date((await readPresentMs(store)) - DAY_MS).toISOString();
  const start = (await deliveryState.read<Start>('start')) ?? { epoch: '', logged: 0, changed: 0, latestAt };
  const progress = digest && (await store.get<Progress>(progressKey(name)));
  const after = progress?.epoch === epoch ? progress.changed : 0;
  const toldSinceMs = start.epoch === '' && start.latestAt ? Date.parse(start.latestAt) : undefined;
  const pending: Pending[] = [];
  for await (const [, found] of findPending({ store, watch, deliveryState, start, epoch, toldSinceMs }, after)) {
    if (found) pending.push(found);
  }
  return composeDigest(watch, name, Date.now(), pending, scheduleSchema.shape.stories.parse(digest?.stories));
}
