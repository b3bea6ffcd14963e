import { REGISTRY_PREFIX, type Runtime } from '../runtime/runtime.js';
import type { Store } from '../runtime/store.js';
import type { Watchlist } from '../schema/settings/delivery.js';
import { keyPart } from '../view/keys.js';
import { DeliveryState, refuseUnlessReady, startProblems } from './delivery-state.js';
import { progressKey, retryKey } from './progress.js';
import { nextTimeMs } from './schedule.js';

const PREFIX = 'watchlists/';

/** Those of the config file, then those made through the API. */
export async function listWatchlists(store: Store, configured: readonly Watchlist[]): Promise<Watchlist[]> {
  const made = await store.range<Watchlist>({ prefix: REGISTRY_PREFIX + PREFIX });
  const taken = new Set(configured.map(({ name }) => name));
  return [...configured, ...made.map(([, watchlist]) => watchlist).filter(({ name }) => !taken.has(name))];
}

/** Replacing a watchlist keeps what its webhook has pending. */
export async function putWatchlist(runtime: Runtime, watchlist: Watchlist): Promise<void> {
  if (watchlist.digest) nextTimeMs(watchlist.digest);
  // Half a view would make its history look new, or lack the watchlist that this one replaces.
  if (watchlist.webhook) refuseUnlessReady(await startProblems(runtime));
  const key = PREFIX + keyPart(watchlist.name);
  const earlier = await runtime.store.get<Watchlist>(REGISTRY_PREFIX + key);
  if (watchlist.webhook && !earlier?.webhook) {
    await new DeliveryState(runtime, watchlist.name).startNow();
    await runtime.store.write(new Map([[progressKey(watchlist.name), undefined]]));
  }
  await runtime.register(key, watchlist);
}

/** Has a webhook that is failing or gone tried again at once, by whichever process posts to it. */
export async function retryNow(runtime: Runtime, name: string): Promise<void> {
  await runtime.store.write(new Map([[retryKey(name), Date.now()]]));
}

export async function removeWatchlist(runtime: Runtime, name: string): Promise<void> {
  await runtime.register(PREFIX + keyPart(name), undefined);
  const deliveryState = new DeliveryState(runtime, name);
  await Promise.all([deliveryState.write('start', undefined), deliveryState.write('digest', undefined)]);
  await deliveryState.forget({ all: true });
  await runtime.store.write(new Map([progressKey(name), retryKey(name)].map((key) => [key, undefined])));
}
