import type { StoreAddress, StoreReader } from './store.js';

/** Opens the store of a running service once more, for another thread. */
export async function openReader(address: StoreAddress): Promise<StoreReader> {
  if ('folder' in address)
    return (await import('./embedded/folder-reader.js')).readFolder(address.folder, { isOpenAlready: true });
  const store = new (await import('./kafka/redis-store.js')).RedisStore(address.redis, address.namespace);
  await store.settled();
  return { store, refresh: () => {}, close: async () => store.close() };
}
