import { randomUUID } from 'node:crypto';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Logger } from 'pino';
import { digest } from '../../articles/digest.js';
import type { Stoppable } from '../../runtime/edge.js';
import { everySecond } from '../../runtime/every-second.js';
import { takeLease } from '../../runtime/lease.js';
import type { Runtime } from '../../runtime/runtime.js';
import { durationMs, SECOND_MS } from '../../schema/duration.js';
import { messageOf } from '../../schema/errors.js';
import type { PollingSettings, ReadingSettings } from '../../schema/settings/reading.js';
import type { StorySettings } from '../../schema/settings/stories.js';
import { Remote } from '../fetching/remote.js';
import { resolveInputs } from '../local-files.js';
import { redactUrl } from '../redact.js';
import type { Polled } from './feed-metrics.js';
import { dueMs, type FeedState, STATES, UNPOLLED } from './feed-state.js';
import { type Arrangement, NamedInputs } from './named-inputs.js';
import { type Poll, pollFeed } from './poll-feed.js';
import { type Subscription, Subscriptions } from './subscriptions.js';

export type PollerSettings = ReadingSettings & PollingSettings & Pick<StorySettings, 'clock'>;

export interface PollerContext {
  runtime: Pick<Runtime, 'store' | 'append'>;
  settings: PollerSettings;
  log: Logger;
  polled: Polled;
}

const LEASE_MS = 8 * SECOND_MS;
const POLLS_AT_ONCE = 320;
/** Leaves room for other hosts beside one that has thousands of feeds. */
const POLLS_OF_A_HOST_AT_ONCE = 192;
const PAUSE_AFTER_AN_OUTAGE_MS = 5 * SECOND_MS;

/** A host whose feeds are being polled. One worker at a time holds it, so that its pace holds across workers. */
interface HostTurn {
  limit: LimitFunction;
  polls: Map<string, Promise<void>>;
  leasedMs: number;
}

/** Healthy feeds go first, and of those the longest unread, so that a host's rate limit starves none. */
function byPrecedence({ state: a = UNPOLLED }: Subscription, { state: b = UNPOLLED }: Subscription): number {
  return a.failures - b.failures || (a.lastSuccessMs ?? 0) - (b.lastSuccessMs ?? 0);
}

class Poller {
  readonly #holder = randomUUID();
  readonly #turns = new Map<string, HostTurn>();
  readonly #limit = pLimit(POLLS_AT_ONCE);
  readonly #remote: Remote;
  readonly #subscriptions: Subscriptions;
  #pausedUntilMs = 0;

  constructor(
    private readonly context: PollerContext,
    private readonly inputs: NamedInputs,
    private readonly signal: AbortSignal,
  ) {
    this.#remote = new Remote(context.settings);
    this.#subscriptions = new Subscriptions(context.runtime.store, this.#holder);
    signal.addEventListener('abort', () => this.#remote.close());
  }

  /** Starts the polls that are due, and does not wait for them. */
  async tick(): Promise<void> {
    if (performance.now() < this.#pausedUntilMs) return;
    try {
      const feeds = await this.#subscriptions.refresh(await this.inputs.urls());
      // A feed that fails may have been added again, which only the store can tell.
      const doubtful = feeds.filter((feed) => !this.#isActive(feed) && (this.#isDue(feed) || feed.state?.error));
      await this.#loadStates(doubtful);
      const dueByHost = new Map<string, Subscription[]>([...this.#turns.keys()].map((host) => [host, []]));
      for (const feed of doubtful.filter((candidate) => this.#isDue(candidate)).sort(byPrecedence)) {
        if (!dueByHost.get(feed.host)?.push(feed)) dueByHost.set(feed.host, [feed]);
      }
      const leasing = pLimit(16);
      await Promise.all([...dueByHost].map(([host, ofHost]) => leasing(() => this.#takeTurn(host, ofHost))));
    } catch (error) {
      this.#pause(error);
    }
  }

  async finish(): Promise<void> {
    await Promise.all([...this.#turns.values()].flatMap(({ polls }) => [...polls.values()]));
    const releases = [...this.#turns.keys()].map((host) => this.#lease(host, 0));
    // If the store is down, the leases and the roster lapse by themselves.
    await Promise.allSettled([...releases, this.#subscriptions.leave()]);
  }

  #isDue({ state = UNPOLLED }: Subscription): boolean {
    return dueMs(state, durationMs(this.context.settings.poll)) <= Date.now();
  }

  #isActive({ host, id }: Subscription): boolean {
    return this.#turns.get(host)?.polls.has(id) ?? false;
  }

  async #loadStates(feeds: Subscription[]): Promise<void> {
    if (feeds.length === 0) return;
    const states = await this.context.runtime.store.getMany<FeedState>(feeds.map(({ id }) => STATES + id));
    for (const [i, feed] of feeds.entries()) feed.state = states[i];
  }

  #lease(host: string, leaseMs: number): Promise<boolean> {
    return takeLease(this.context.runtime.store, `feeds/${digest(host)}`, this.#holder, leaseMs);
  }

  async #takeTurn(host: string, due: Subscription[]): Promise<void> {
    const turn = this.#turns.get(host) ?? { limit: pLimit(POLLS_OF_A_HOST_AT_ONCE), polls: new Map(), leasedMs: 0 };
    if (turn.polls.size + due.length === 0) {
      await this.#lease(host, 0);
      this.#turns.delete(host);
      return;
    }
    if (Math.abs(Date.now() - turn.leasedMs) > LEASE_MS / 4) {
      if (this.signal.aborted || !(await this.#lease(host, LEASE_MS))) return;
      turn.leasedMs = Date.now();
    }
    this.#turns.set(host, turn);
    for (const feed of due) {
      const polling = turn.limit(() => this.#limit(() => this.#poll(feed)));
      turn.polls.set(
        feed.id,
        polling.catch((error) => this.#pause(error)).finally(() => turn.polls.delete(feed.id)),
      );
    }
  }

  async #poll(feed: Subscription): Promise<void> {
    const { runtime, settings } = this.context;
    if (this.signal.aborted || performance.now() < this.#pausedUntilMs) return;
    // The worker that held the host before may have polled this feed just now.
    await this.#loadStates([feed]);
    if (!this.#isDue(feed)) return;
    const earlier = feed.state ?? UNPOLLED;
    const poll = await pollFeed(feed, earlier, this.#remote, runtime, settings);
    if (this.signal.aborted) return;
    if (poll.readings.length > 0) {
      // On the event clock, only a later date would end their edition, and the next item may be days away.
      await runtime.append(settings.clock === 'event' ? [...poll.readings, { type: 'flush' }] : poll.readings);
    }
    await runtime.store.write(new Map(poll.writes).set(STATES + feed.id, poll.state));
    feed.state = poll.state;
    this.context.polled(poll.outcome, poll.readings.filter(({ type }) => type !== 'rejected').length);
    this.#report(feed, earlier, poll);
  }

  /** Logs changes only: a feed that fails in the same way for a month takes one line. */
  #report({ id, url }: Subscription, earlier: FeedState, { state, readings }: Poll): void {
    const { error, backlogLeftOut } = state;
    const { log } = this.context;
    const feed = { feed: id, url: redactUrl(url) };
    if (error && error.message !== earlier.error?.message) log.warn(feed, `a feed cannot be read: ${error.message}`);
    if (!error && earlier.error) log.info(feed, 'a feed works again');
    const faults = readings.filter((reading) => reading.type === 'rejected');
    if (faults.length > 0) log.warn({ ...feed, origin: faults[0].origin, faults: faults.length }, faults[0].message);
    const leftOut = backlogLeftOut - earlier.backlogLeftOut;
    if (leftOut > 0) log.info(feed, `${leftOut} old items of a feed are left out; --backlog forever takes them`);
  }

  #pause(error: unknown): void {
    if (performance.now() < this.#pausedUntilMs || this.signal.aborted) return;
    this.#pausedUntilMs = performance.now() + PAUSE_AFTER_AN_OUTAGE_MS;
    this.context.log.warn(`polling is paused: ${messageOf(error)}`);
  }
}

/**
 * Polls the feeds that `inputs` name and those added with `addFeed`, and appends local files of articles once.
 * Throws at once if an input is missing.
 */
export async function startPoller(
  context: PollerContext,
  inputs: string[],
  arrange: Arrangement = (readings) => readings,
): Promise<Stoppable> {
  const stopping = new AbortController();
  const named = new NamedInputs(await resolveInputs(inputs), context, stopping.signal);
  const poller = new Poller(context, named, stopping.signal);
  let ticking: Promise<void> | undefined;
  const tick = (): void => {
    if (stopping.signal.aborted) return;
    ticking ??= poller.tick().finally(() => {
      ticking = undefined;
    });
  };
  const reading = named.appendFiles(arrange).then(tick);
  // A tick that is missed while the process is busy is made up for by the next.
  const stopTicking = everySecond(tick);
  return {
    async stop() {
      stopping.abort();
      stopTicking();
      if (inputs.includes('-')) process.stdin.destroy();
      await Promise.all([reading, ticking]);
      await poller.finish();
    },
  };
}
