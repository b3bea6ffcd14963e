import { randomUUID } from 'node:crypto';
import { Counter, Gauge } from 'prom-client';
import type { EdgeContext, Stoppable } from '../runtime/edge.js';
import { takeLease } from '../runtime/lease.js';
import { openDispatcher } from '../schema/dispatcher.js';
import { durationMs, SECOND_MS } from '../schema/duration.js';
import type { DeliverySettings } from '../schema/settings/delivery.js';
import type { WebSettings } from '../schema/settings/web.js';
import { shareIndex } from '../search/index/shared-index.js';
import { type Head, readHead } from '../view/records.js';
import { repeat } from '../view/repeat.js';
import { Pace } from './pace.js';
import { retryKey } from './progress.js';
import { nextTimeMs } from './schedule.js';
import { listWatchlists } from './watchlists.js';
import { type Subscription, WebhookSender } from './webhook-sender.js';

const LEASE = 'delivery';
const LEASE_MS = 10 * SECOND_MS;
/** How often the lease is renewed and the watchlists are read again. */
const REVIEW_MS = SECOND_MS / 2;

type Context = EdgeContext<DeliverySettings & Pick<WebSettings, 'publicUrl'>>;

function registerMetrics({ metrics }: Context): { posts: Counter<'outcome'>; failing: Gauge } {
  const posts = new Counter({
    name: 'newsfold_webhook_posts_total',
    help: 'Attempts to post to a webhook: delivered, failed (to be retried) or abandoned.',
    labelNames: ['outcome'],
    registers: [metrics],
  });
  for (const outcome of ['delivered', 'failed', 'abandoned']) posts.inc({ outcome }, 0);
  const help = 'Webhooks that are waiting to retry a post.';
  return { posts, failing: new Gauge({ name: 'newsfold_webhook_failing', help, registers: [metrics] }) };
}

/** Posts every watchlist's news, at least once, while this process holds the lease. No webhook waits for another. */
export async function startDelivery(context: Context): Promise<Stoppable> {
  const { runtime, settings, log } = context;
  const { store } = runtime;
  for (const { digest } of settings.watchlists) if (digest) nextTimeMs(digest);
  const timeoutMs = durationMs(settings.webhookTimeout);
  const counts = registerMetrics(context);
  const dispatcher = openDispatcher({ timeoutMs });
  const firstWaitMs = durationMs(settings.webhookRetry);
  const sending = { ...counts, dispatcher, pace: new Pace(), firstWaitMs, publicUrl: settings.publicUrl };
  const search = shareIndex(runtime);
  // One process at a time has a folder, so after a crash the next need not wait for the lease to run out.
  const holder = runtime.folder === undefined ? randomUUID() : 'folder';
  /** By their watchlist's JSON, so that one that is changed or retried gets a new sender, which starts at once. */
  const webhookSenders = new Map<string, Stoppable>();
  let head: Head | undefined;
  let reviewedMs = 0;

  const employ = async (subscriptions: Subscription[]): Promise<void> => {
    const retries =
      subscriptions.length > 0 ? await store.getMany(subscriptions.map(({ name }) => retryKey(name))) : [];
    const wanted = new Map(subscriptions.map((each, i) => [JSON.stringify([each, retries[i]]), each]));
    for (const [json, webhookSender] of webhookSenders) {
      if (!wanted.has(json) && webhookSenders.delete(json)) await webhookSender.stop();
    }
    for (const [json, subscription] of wanted) {
      if (webhookSenders.has(json)) continue;
      const ownLog = log.child({ watchlist: subscription.name });
      const webhookSender = new WebhookSender(subscription, runtime, search.index, { ...sending, log: ownLog });
      webhookSenders.set(
        json,
        repeat('delivery', ownLog, (signal) => webhookSender.work(head, signal)),
      );
    }
  };

  const step = async (): Promise<void> => {
    const isReview = Math.abs(Date.now() - reviewedMs) >= REVIEW_MS;
    if (isReview || webhookSenders.size > 0) head = await readHead(store);
    if (!isReview) return;
    const watchlists = await listWatchlists(store, settings.watchlists);
    const subscriptions = watchlists.filter((watchlist): watchlist is Subscription => watchlist.webhook !== undefined);
    const isHolder = subscriptions.length > 0 && (await takeLease(store, LEASE, holder, LEASE_MS));
    reviewedMs = Date.now();
    await employ(isHolder ? subscriptions : []);
  };

  const supervising = repeat('following the watchlists', log, () =>
    step().catch(async (error) => {
      // The lease can no longer be renewed, so another process may take it.
      await employ([]);
      throw error;
    }),
  );
  return {
    async stop(): Promise<void> {
      await supervising.stop();
      const wasHolder = webhookSenders.size > 0;
      await employ([]);
      await Promise.all([dispatcher.destroy(), search.stop()]);
      // If the store is down, the lease runs out by itself.
      if (wasHolder) await takeLease(store, LEASE, holder, 0).catch(() => {});
    },
  };
}
