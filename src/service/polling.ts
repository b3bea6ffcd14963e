import { type PollerContext, startPoller } from '../ingest/polling/poller.js';
import type { Stoppable } from '../runtime/edge.js';
import { replayed } from './replay.js';

/** The poll role. On the event clock, its files are an archive. */
export const startPolling = (context: PollerContext, inputs: string[]): Promise<Stoppable> =>
  startPoller(context, inputs, context.settings.clock === 'event' ? replayed : undefined);
