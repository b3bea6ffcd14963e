import type { Stoppable } from '../../runtime/edge.js';
import type { Runtime } from '../../runtime/runtime.js';
import { SearchIndex } from './search-index.js';

const shared = new WeakMap<Runtime, { index: SearchIndex; users: number }>();

/** The one index of a process, which the web and deliver roles share. It is closed when the last of them stops. */
export function shareIndex(runtime: Runtime): Stoppable & { index: SearchIndex } {
  const entry = shared.get(runtime) ?? {
    index: new SearchIndex(runtime.store, runtime.folder, runtime.storeAddress),
    users: 0,
  };
  shared.set(runtime, entry);
  entry.users++;
  let stopped: Promise<void> | undefined;
  const release = async (): Promise<void> => {
    if (--entry.users > 0) return;
    shared.delete(runtime);
    await entry.index.close();
  };
  return { index: entry.index, stop: () => (stopped ??= release()) };
}
