import { Counter, Gauge, type Registry } from 'prom-client';
import type { Store } from '../../runtime/store.js';
import { FEED_STATUSES, listFeeds } from './feed-list.js';
import { POLL_OUTCOMES, type PollOutcome } from './feed-state.js';

/** Hears of each poll, and of how many new and revised items it took. */
export type Polled = (outcome: PollOutcome, items: number) => void;

/** Registers the metrics of polling, and gives the function that counts a poll. No label names a feed. */
export function feedMetrics(registry: Registry, store: Store): Polled {
  const registers = [registry];
  const feeds = new Gauge({
    name: 'newsfold_feeds',
    help: 'Feeds by health. Each worker reports all of them.',
    labelNames: ['status'],
    registers,
    async collect() {
      // While the store is down, the other metrics must still be served.
      const listed = await listFeeds(store).catch(() => undefined);
      if (!listed) return;
      for (const status of FEED_STATUSES) this.set({ status }, listed.filter((feed) => feed.status === status).length);
    },
  });
  const polls = new Counter({
    name: 'newsfold_feed_polls_total',
    help: 'Polls by outcome.',
    labelNames: ['outcome'],
    registers,
  });
  const items = new Counter({
    name: 'newsfold_feed_items_total',
    help: 'New and revised items taken from feeds.',
    registers,
  });
  for (const status of FEED_STATUSES) feeds.set({ status }, 0);
  for (const outcome of POLL_OUTCOMES) polls.inc({ outcome }, 0);
  return (outcome, taken) => {
    polls.inc({ outcome });
    items.inc(taken);
  };
}
