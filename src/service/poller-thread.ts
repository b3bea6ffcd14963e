import { workerData } from 'node:worker_threads';
import type { Stoppable } from '../runtime/edge.js';
import type { Runtime } from '../runtime/runtime.js';
import type { Store } from '../runtime/store.js';
import { answerParent } from '../runtime/threads.js';
import type { ServeSettings } from '../schema/settings/serve.js';
import { createLog } from './log.js';
import { startPolling } from './polling.js';
import type { ServiceCalls } from './runtime-thread.js';

export interface PollerCalls extends Stoppable {
  start(inputs: string[]): Promise<void>;
  /** Never answers, and so throws when the thread dies. */
  death(): Promise<never>;
}

export type PollerNeeds = Store & Pick<Runtime, 'append'> & Pick<ServiceCalls, 'log' | 'polled'>;

const settings: ServeSettings = workerData;
let poller: Stoppable | undefined;

const parent = answerParent<PollerNeeds>({
  async start(inputs) {
    const runtime = { store: parent as unknown as Store, append: parent.append };
    const log = createLog(settings.logLevel, { write: (line) => parent.log.asEvent(line) });
    poller = await startPolling({ runtime, settings, log, polled: parent.polled.asEvent }, inputs);
  },
  death: () => new Promise(() => {}),
  stop: async () => poller?.stop(),
} satisfies PollerCalls);
