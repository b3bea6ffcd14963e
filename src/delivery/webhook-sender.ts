import type { Runtime } from '../runtime/runtime.js';
import { HOUR_MS } from '../schema/duration.js';
import type { SummaryEvent } from '../schema/events.js';
import type { Schedule, Watchlist, Webhook } from '../schema/settings/delivery.js';
import type { SearchIndex } from '../search/index/search-index.js';
import type { Match } from '../search/passages.js';
import { keyPart } from '../view/keys.js';
import type { Head } from '../view/records.js';
import { DeliveryState, type Start } from './delivery-state.js';
import { composeDigest, type Digest } from './digest.js';
import { findPending, type Pending, type Search } from './pending.js';
import { type Progress, progressKey, progressWith } from './progress.js';
import { Watch } from './rule.js';
import { nextTimeMs } from './schedule.js';
import { isGone, type Sending, sendUntilTaken } from './sender.js';
import { slackDigest, slackSummary } from './slack.js';

const MATCHES_SENT = 3;
const ABANDONED_SHOWN = 20;

export type Subscription = Watchlist & { webhook: Webhook };

type Alert = SummaryEvent & { matches: Match[] };

interface NextDigest {
  schedule: Schedule;
  dueMs: number;
  /** Written before the first attempt, so that one idempotency key always has one body. */
  composed?: Digest;
}

/** Posts one watchlist's news to its webhook, one message at a time and each story's in order. */
export class WebhookSender {
  readonly #watchlist: Subscription;
  readonly #runtime: Runtime;
  readonly #sending: Sending & { publicUrl?: string };
  readonly #deliveryState: DeliveryState;
  readonly #watch: Watch;
  #progress: Progress | undefined;
  #digestDueMs = 0;
  #sweptMs = 0;
  #isGone = false;

  constructor(
    watchlist: Subscription,
    runtime: Runtime,
    index: SearchIndex,
    sending: Sending & { publicUrl?: string },
  ) {
    this.#watchlist = watchlist;
    this.#runtime = runtime;
    this.#sending = sending;
    this.#deliveryState = new DeliveryState(runtime, watchlist.name);
    this.#watch = new Watch(watchlist, index, 'alerts');
  }

  /** Does whatever is due. With nothing due it reads nothing. */
  async work(head: Head | undefined, signal: AbortSignal): Promise<void> {
    if (this.#isGone) return;
    const { name, digest, webhook } = this.#watchlist;
    const { store } = this.#runtime;
    const epoch = head?.epoch ?? '';
    const isCurrent = this.#progress?.epoch === epoch;
    const hasNews = (head?.changed ?? 0) > (this.#progress?.changed ?? 0);
    if (isCurrent && (digest ? Date.now() < this.#digestDueMs : !hasNews)) return;
    // After a wipe, a delivery state that is still being restored would make history look new.
    if (!isCurrent && (await this.#runtime.problems()).length > 0) return;

    const start = await (isCurrent
      ? this.#deliveryState.read<Start>('start')
      : this.#deliveryState.startUnlessStarted());
    if (!start) {
      this.#progress = undefined;
      return;
    }
    const stored = progressWith(await store.get<Progress>(progressKey(name)), webhook);
    const changed = Math.max(stored.epoch === epoch ? stored.changed : 0, start.epoch === epoch ? start.changed : 0);
    this.#progress = { ...stored, epoch, changed };

    const search = { store, watch: this.#watch, deliveryState: this.#deliveryState, start, epoch };
    if (digest) await this.#postDigest(digest, search, changed, signal);
    else await this.#postEach(search, changed, signal);
    // An earlier sender may have been retrying a post that is no longer due.
    if (this.#progress.failing) await this.#record({ failing: undefined });
    if (head) await this.#sweep(head);
  }

  async #postEach(search: Search, after: number, signal: AbortSignal): Promise<void> {
    for await (const [changed, found] of findPending(search, after)) {
      signal.throwIfAborted();
      for (const { summary } of found?.told ?? []) {
        const matches = summary.kind === 'correction' ? [] : await this.#watch.matchesIn(summary.storyId, MATCHES_SENT);
        await this.#send({ ...summary, matches }, signal);
        if (this.#isGone) return;
        await this.#deliveryState.markSent(summary.storyId, summary.version);
      }
      await this.#record({ changed });
    }
  }

  async #postDigest(schedule: Schedule, search: Search, after: number, signal: AbortSignal): Promise<void> {
    let next = await this.#deliveryState.read<NextDigest>('digest');
    if (!next?.composed && JSON.stringify(next?.schedule) !== JSON.stringify(schedule)) next = undefined;
    if (next && next.dueMs <= Date.now()) {
      let changed = after;
      let { composed } = next;
      if (!composed) {
        const pending: Pending[] = [];
        for await (const [reached, found] of findPending(search, after)) {
          if (found) pending.push(found);
          changed = reached;
        }
        composed = await composeDigest(this.#watch, this.#watchlist.name, next.dueMs, pending, schedule.stories);
        await this.#deliveryState.write('digest', { ...next, composed });
      }
      if (composed.stories.length > 0) await this.#send(composed, signal);
      if (this.#isGone) return;
      await Promise.all(composed.stories.map(({ storyId, version }) => this.#deliveryState.markSent(storyId, version)));
      await this.#record({ changed });
      next = undefined;
    }
    this.#digestDueMs = next?.dueMs ?? 0;
    if (!next) await this.#deliveryState.write('digest', { schedule, dueMs: nextTimeMs(schedule) });
  }

  async #send(message: Alert | Digest, signal: AbortSignal): Promise<void> {
    const { id } = message;
    const key = message.type === 'digest' ? id : `${id}:${keyPart(this.#watchlist.name)}`;
    const post = { id, key, body: JSON.stringify(this.#format(message)) };
    const report = (failing: Progress['failing']): Promise<void> => this.#record({ failing });
    const failure = await sendUntilTaken(this.#watchlist.webhook, post, this.#sending, report, signal);
    const at = new Date().toISOString();
    if (!failure) return this.#record({ lastPostAt: at, failing: undefined, refused: undefined });
    const refused = { id, error: failure.error, at, isGone: isGone(failure) };
    const abandoned = [...(this.#progress?.abandoned ?? []), id].slice(-ABANDONED_SHOWN);
    await this.#record({ failing: undefined, refused, ...(!refused.isGone && { abandoned }) });
    this.#isGone = refused.isGone;
  }

  #format(message: Alert | Digest): object {
    const { name, webhook } = this.#watchlist;
    if (webhook.format === 'json') return { ...message, watchlist: name };
    const { publicUrl } = this.#sending;
    return message.type === 'digest' ? slackDigest(message, publicUrl) : slackSummary(message, name, publicUrl);
  }

  async #record(update: Partial<Progress>): Promise<void> {
    this.#progress = { changed: 0, ...this.#progress, ...update };
    await this.#runtime.store.write(new Map([[progressKey(this.#watchlist.name), this.#progress]]));
  }

  /** Lets the delivery state shrink as stories expire. A young view may still be rebuilding, and lack stories that live. */
  async #sweep({ bornMs }: Head): Promise<void> {
    if (Date.now() < Math.max(bornMs, this.#sweptMs) + HOUR_MS) return;
    this.#sweptMs = Date.now();
    if ((await this.#runtime.problems()).length === 0) await this.#deliveryState.forget({ all: false });
  }
}
