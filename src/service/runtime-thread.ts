import { workerData } from 'node:worker_threads';
import { withWebhooksStarted } from '../delivery/configured-webhooks.js';
import type { Polled } from '../ingest/polling/feed-metrics.js';
import type { Posting } from '../ingest/posted.js';
import { hasEdge } from '../runtime/edge.js';
import type { Monitor, Tally } from '../runtime/monitor.js';
import type { RunningRuntime, RuntimeContext } from '../runtime/runtime.js';
import type { Store } from '../runtime/store.js';
import { answerParent, lowerThreadPriority, startThread, type Thread } from '../runtime/threads.js';
import type { ServeSettings } from '../schema/settings/serve.js';
import { project } from '../view/projection.js';
import { createLog } from './log.js';
import type { PollerCalls, PollerNeeds } from './poller-thread.js';

export interface RuntimeCalls extends Pick<RunningRuntime, 'append' | 'register' | 'problems' | 'stop'>, Posting {
  /** Gives the data folder, where there is one. */
  open(): Promise<string | undefined>;
  started(): Promise<void>;
  /** Throws the first failure that trying again cannot mend, and until then does not answer. */
  failure(): Promise<never>;
  write: Store['write'];
  startPolling(inputs: string[]): Promise<void>;
  stopPolling(): Promise<void>;
}

export interface ServiceCalls extends Monitor {
  log(line: string): void;
  polled: Polled;
}

const settings: ServeSettings = workerData;
if (settings.roles.includes('web')) lowerThreadPriority();

let runtime: RunningRuntime;
let fail: (error: unknown) => void = () => {};
const failure = new Promise<never>((_, reject) => {
  fail = reject;
});
// It may fail before it is asked for.
failure.catch(() => {});

/** Leaves out the records, which are nearly all of an outcome. */
function tallyOf({ observations, seconds, published }: Tally): Tally {
  return { observations, seconds, published: published.map(({ type, key, kind }) => ({ type, key, kind })) };
}

const monitor: Monitor = {
  committed: (stage, partition, tally) => service.committed.asEvent(stage, partition, tallyOf(tally)),
  restored: (stage, partition, tally, seconds) => service.restored.asEvent(stage, partition, tallyOf(tally), seconds),
  aborted: (stage) => service.aborted.asEvent(stage),
  lagging: (consumer, partition, records) => service.lagging.asEvent(consumer, partition, records),
  released: (stage, partition) => service.released.asEvent(stage, partition),
};

async function startRuntime(context: RuntimeContext<ServeSettings>): Promise<RunningRuntime> {
  const { redis } = settings;
  if (!redis) return (await import('../runtime/embedded/embedded-runtime.js')).startEmbeddedRuntime(context);
  const { startKafkaRuntime } = await import('../runtime/kafka/kafka-runtime.js');
  return startKafkaRuntime({ ...context, settings: { ...settings, redis } });
}

let poller: Thread<PollerCalls> | undefined;

/** Many feeds may come in at once and take seconds to read, which must hold up neither requests nor commits. */
async function startPolling(inputs: string[]): Promise<void> {
  const { store } = runtime;
  const own: PollerNeeds = {
    get: (key) => store.get(key),
    getMany: (keys) => store.getMany(keys),
    getJson: (keys) => store.getJson(keys),
    range: (range) => store.range(range),
    write: (writes, expectation) => store.write(writes, expectation),
    append: (inputs) => runtime.append(inputs),
    log: service.log.asEvent,
    polled: service.polled.asEvent,
  };
  poller = startThread('service/poller-thread.js', { data: settings, own });
  await poller.calls.start(inputs);
  poller.calls.death().catch((error) => poller && fail(error));
}

async function stopPolling(): Promise<void> {
  const thread = poller;
  poller = undefined;
  await thread?.stop();
}

const service = answerParent<ServiceCalls>({
  async open() {
    const log = createLog(settings.logLevel, { write: (line) => service.log.asEvent(line) });
    runtime = await startRuntime({ settings, project, monitor, log, fail });
    if (hasEdge(settings.roles)) runtime = withWebhooksStarted(runtime, settings.watchlists);
    return runtime.folder;
  },
  started: () => runtime.started,
  failure: () => failure,
  append: (inputs) => runtime.append(inputs),
  async appendPosted(body, contentType) {
    return (await import('../ingest/posted.js')).appendPosted(runtime, body, contentType, settings);
  },
  register: (key, value) => runtime.register(key, value),
  write: (writes, expectation) => runtime.store.write(writes, expectation),
  startPolling,
  stopPolling,
  problems: () => runtime.problems(),
  // It may have failed to open.
  stop: async () => runtime?.stop(),
} satisfies RuntimeCalls);
