import type { Runtime } from '../../runtime/runtime.js';
import type { Writes } from '../../runtime/store.js';
import { codeOf, messageOf } from '../../schema/errors.js';
import type { Reading } from '../../schema/inputs.js';
import type { PollingSettings, ReadingSettings } from '../../schema/settings/reading.js';
import type { Target } from '../fetching/fetcher.js';
import { HttpError } from '../fetching/host-gate.js';
import type { Remote, RemoteDocument } from '../fetching/remote.js';
import type { RequestHeaders } from '../fetching/request.js';
import { maskSecrets, redactUrl, secretsOf, withoutSecrets } from '../redact.js';
import { type FeedState, type PollOutcome, SEEN } from './feed-state.js';
import { type News, newsOf, type Seen } from './news-of.js';

export interface Poll {
  outcome: PollOutcome;
  /** To be appended before `state` and `writes` are saved, so that a crash repeats items and never loses them. */
  readings: Reading[];
  state: FeedState;
  /** What the feed has now been seen to hold. */
  writes?: Writes;
}

/** Some servers answer 304 for ever, so after this many in a row the validators are left out once. */
const MOST_UNMODIFIED = 9;
/** After this many failures at a remembered address, the one that was named is tried again. */
const FAILURES_TO_FORGET_A_MOVE = 3;
const RECENT_ITEMS = 30;
const NO_VALIDATORS = { etag: undefined, lastModified: undefined };

function conditions({ etag, lastModified, unmodified }: FeedState): RequestHeaders {
  if (unmodified >= MOST_UNMODIFIED) return {};
  return { ...(etag && { 'if-none-match': etag }), ...(lastModified && { 'if-modified-since': lastModified }) };
}

function afterFailure(state: FeedState, error: unknown, secrets: string[]): Poll {
  const { status, retryAtMs } = error instanceof HttpError ? error : { status: 0, retryAtMs: undefined };
  const isGone = status === 410;
  const code = codeOf(error, 'fetch-failed');
  const message = maskSecrets(messageOf(error), secrets) + (isGone ? ', so it is no longer polled' : '');
  const failures = state.failures + 1;
  const forgotten = state.address &&
    failures >= FAILURES_TO_FORGET_A_MOVE &&
    !retryAtMs && { address: undefined, ...NO_VALIDATORS };
  return {
    outcome: isGone ? 'gone' : retryAtMs ? 'throttled' : 'failed',
    readings: [],
    state: { ...state, ...forgotten, failures, error: { code, message, isGone, retryAtMs } },
  };
}

function afterReading(state: FeedState, { parts = [], headers, at }: RemoteDocument, news: News): FeedState {
  const taken = news.readings.filter(({ type }) => type !== 'rejected').length;
  const recent = news.datesMs.slice(0, RECENT_ITEMS);
  const list = parts.find((part) => part.type === 'list');
  // What a first poll finds is as old as its dates say.
  const newItemMs =
    state.lastNewItemMs === undefined ? (recent[0] ?? Date.now()) : taken > 0 ? Date.now() : state.lastNewItemMs;
  return {
    ...state,
    etag: headers.etag,
    lastModified: headers['last-modified'],
    unmodified: 0,
    listed: list?.urls.map((url) => ({ url, mayBePrivate: at.mayBePrivate })),
    lastNewItemMs: list ? undefined : newItemMs,
    longestGapMs: recent.length > 2 ? Math.max(...recent.slice(1).map((ms, i) => recent[i] - ms)) : undefined,
    items: state.items + taken,
    backlogLeftOut: state.backlogLeftOut + news.backlogLeftOut,
  };
}

/** Fetches a feed once and works out what to append and to remember. It throws only if the store does. */
export async function pollFeed(
  feed: Target & { id: string },
  earlier: FeedState,
  remote: Remote,
  { store }: Pick<Runtime, 'store'>,
  settings: ReadingSettings & PollingSettings,
): Promise<Poll> {
  const state = { ...earlier, lastPollMs: Date.now() };
  const secrets = [feed.url, state.address?.url].flatMap(secretsOf);
  // An error page may well advertise some other feed.
  const expecting = state.address || (state.lastSuccessMs && !state.isSite) ? 'feed' : 'site';
  let document: RemoteDocument;
  try {
    document = await remote.read(state.address ?? feed, expecting, conditions(state));
  } catch (error) {
    return afterFailure(state, error, secrets);
  }
  const address = document.movedTo ?? state.address;
  const isSite = state.isSite || document.isSite;
  const succeeded: FeedState = { ...state, address, isSite, lastSuccessMs: Date.now(), failures: 0, error: undefined };
  if (!document.parts) {
    // A 304 may bring newer validators.
    const { etag = state.etag, 'last-modified': lastModified = state.lastModified } = document.headers;
    const unmodified = state.unmodified + 1;
    return { outcome: 'not-modified', readings: [], state: { ...succeeded, etag, lastModified, unmodified } };
  }

  const seen = (await store.get<Seen>(SEEN + feed.id)) ?? { items: [], records: [] };
  let news: News;
  try {
    news = newsOf(document.parts, { name: redactUrl(feed.url), url: feed.url }, seen, settings);
  } catch (error) {
    return afterFailure(state, error, secrets);
  }
  const writes: Writes = new Map(news.seen && [[SEEN + feed.id, news.seen]]);
  const readings: Reading[] = [];
  for (const reading of news.readings) readings.push(...(await remote.withFullText(reading)));
  const fetchedSecrets = [feed.url, document.at.url].flatMap(secretsOf);
  return {
    outcome: readings.length > 0 ? 'new' : 'unchanged',
    readings: readings.map((reading) => withoutSecrets(reading, fetchedSecrets)),
    state: { ...afterReading(succeeded, document, news), title: news.title && maskSecrets(news.title, secrets) },
    writes,
  };
}
