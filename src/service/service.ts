import type { Logger } from 'pino';
import { startDelivery } from '../delivery/deliverer.js';
import { feedMetrics } from '../ingest/polling/feed-metrics.js';
import { createRegistry, reportReadiness, reportRoles } from '../metrics/registry.js';
import { createMonitor } from '../metrics/stream-metrics.js';
import type { Stoppable } from '../runtime/edge.js';
import type { Monitor } from '../runtime/monitor.js';
import type { ServeSettings } from '../schema/settings/serve.js';
import { checkRetention, describeDeletion } from '../schema/settings/stories.js';
import { startWeb } from '../web/server.js';
import { startEditions } from './editions.js';
import { createLog } from './log.js';
import type { ServiceContext, ThreadedRuntime } from './threaded-runtime.js';

export type StartRuntime = (context: ServiceContext) => Promise<ThreadedRuntime>;

/** Logs what only the tasks know: once what rewrites, and each deletion. */
function logging(monitor: Monitor, log: Logger, retention: string): Monitor {
  let isNamed = false;
  return {
    ...monitor,
    committed(stage, partition, outcome) {
      const storyIds = outcome.published.flatMap(({ type, key }) => (type === 'expired' ? [key] : []));
      if (storyIds.length > 0) log.info({ storyIds }, describeDeletion(storyIds.length, retention));
      monitor.committed(stage, partition, outcome);
    },
    restored(stage, partition, opening, seconds) {
      const loaded = opening.observations.find((observation) => observation.type === 'rewriter');
      if (loaded && !isNamed) log.info(`rewriting with ${loaded.description}`);
      isNamed ||= loaded !== undefined;
      monitor.restored(stage, partition, opening, seconds);
    },
  };
}

/** Runs the roles until `stopped` resolves or something fails for good, and then stops them in reverse order. */
export async function serve(
  startRuntime: StartRuntime,
  inputs: string[],
  settings: ServeSettings,
  stopped: Promise<void>,
): Promise<void> {
  checkRetention(settings);
  const log = createLog(settings.logLevel, process.stderr);
  const metrics = createRegistry();
  let fail: (error: unknown) => void = () => {};
  const ended = new Promise<'ended'>((resolve, reject) => {
    fail = reject;
    stopped.then(() => resolve('ended'));
  });
  // It may fail before it is awaited.
  ended.catch(() => {});

  const runtime = await startRuntime({
    settings,
    monitor: logging(createMonitor(metrics), log, settings.retention),
    fail,
  });
  const parts: Stoppable[] = [runtime];
  try {
    const { roles, clock, edition, retention } = settings;
    const context = { runtime, settings, log, metrics };
    reportRoles(metrics, roles);
    reportReadiness(metrics, runtime.problems);
    const web = await startWeb(context, { operationsOnly: !roles.includes('web') });
    parts.push(web);
    log.info({ url: web.url, roles, clock, edition, retention }, `listening on ${web.url}`);

    if ((await Promise.race([runtime.started, ended])) === 'ended') return;
    if (roles.includes('cluster') && clock === 'receipt') parts.push(startEditions(context));
    if (roles.includes('poll')) {
      const polled = feedMetrics(metrics, runtime.store);
      // Only this thread has the standard input.
      const polling = inputs.includes('-')
        ? (await import('./polling.js')).startPolling({ ...context, polled }, inputs)
        : runtime.startPolling(inputs, polled);
      parts.push(await polling);
    }
    if (roles.includes('deliver')) parts.push(await startDelivery(context));
    await ended;
  } finally {
    for (const part of parts.reverse()) await part.stop();
    log.info('stopped');
  }
}
