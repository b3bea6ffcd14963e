import type { Polled } from '../ingest/polling/feed-metrics.js';
import type { Posting } from '../ingest/posted.js';
import type { Stoppable } from '../runtime/edge.js';
import { openReader } from '../runtime/open-reader.js';
import type { RunningRuntime, RuntimeContext } from '../runtime/runtime.js';
import type { StoreAddress, StoreReader } from '../runtime/store.js';
import { startThread } from '../runtime/threads.js';
import { messageOf } from '../schema/errors.js';
import type { ServeSettings } from '../schema/settings/serve.js';
import { shareTurns } from '../schema/turns.js';
import { readHead } from '../view/records.js';
import type { RuntimeCalls, ServiceCalls } from './runtime-thread.js';

export type ServiceContext = Pick<RuntimeContext<ServeSettings>, 'settings' | 'monitor' | 'fail'>;

export interface ThreadedRuntime extends RunningRuntime, Posting {
  /** Starts the poll role on a thread of its own. */
  startPolling(inputs: string[], polled: Polled): Promise<Stoppable>;
}

/**
 * Runs either runtime on a thread of its own, so that no request waits for a batch, the projection or a commit.
 * Reads go straight to the store. Writes go through that thread, and can be read here once they have resolved.
 */
export async function startThreadedRuntime({ settings, monitor, fail }: ServiceContext): Promise<ThreadedRuntime> {
  shareTurns();
  let reader: StoreReader | undefined;
  let polled: Polled | undefined;
  const own: ServiceCalls = {
    ...monitor,
    committed(stage, partition, tally) {
      reader?.refresh();
      monitor.committed(stage, partition, tally);
    },
    log: (line) => process.stderr.write(line),
    polled(outcome, items) {
      reader?.refresh();
      polled?.(outcome, items);
    },
  };
  const thread = startThread<RuntimeCalls>('service/runtime-thread.js', { data: settings, own });
  const { calls } = thread;

  let isOpen = false;
  async function stop(): Promise<void> {
    const closing = reader;
    reader = undefined;
    await closing?.close();
    isOpen = false;
    await thread.stop();
  }

  let folder: string | undefined;
  let storeAddress: StoreAddress;
  try {
    folder = await calls.open();
    isOpen = true;
    storeAddress =
      folder === undefined ? { redis: settings.redis as string, namespace: settings.namespace } : { folder };
    reader = await openReader(storeAddress);
  } catch (error) {
    await stop();
    throw error;
  }
  calls.failure().catch((error) => isOpen && fail(error));

  const { store } = reader;
  const visible = <T>(write: Promise<T>): Promise<T> => write.finally(() => reader?.refresh());
  let isStarted = false;
  const started = visible(calls.started()).then(() => {
    isStarted = true;
  });
  // The service may stop before it has started.
  started.catch(() => {});

  return {
    folder,
    storeAddress,
    started,
    store: {
      get: (key) => store.get(key),
      getMany: (keys) => store.getMany(keys),
      getJson: (keys) => store.getJson(keys),
      range: (range) => store.range(range),
      write: (writes, expectation) => visible(calls.write(writes, expectation)),
    },
    append: (inputs) => calls.append(inputs),
    appendPosted: (body, contentType) => calls.appendPosted(body, contentType),
    register: (key, value) => visible(calls.register(key, value)),
    async startPolling(inputs, listener) {
      polled = listener;
      await calls.startPolling(inputs);
      return { stop: async () => (thread.isDead() ? undefined : calls.stopPolling()) };
    },
    async problems() {
      // A folder that has been restored has none, so a probe need not wait for the busy thread.
      if (folder !== undefined) return isStarted ? [] : calls.problems();
      const problems = await calls.problems();
      if (problems.length === 0) await readHead(store).catch((error) => problems.push(`redis: ${messageOf(error)}`));
      return problems;
    },
    stop,
  };
}
