import { digest } from '../../articles/digest.js';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../schema/duration.js';
import type { ErrorCode } from '../../schema/errors.js';
import { backOffMs } from '../../schema/retry.js';
import type { Target } from '../fetching/fetcher.js';

/** What polling has learned of a feed. All of it can be relearned, so the store may lose it. */
export interface FeedState {
  title?: string;
  /** Where it is fetched, once it has moved for good or was found on its site. */
  address?: Target;
  isSite?: boolean;
  etag?: string;
  lastModified?: string;
  /** Answers of 304 in a row. */
  unmodified: number;
  /** The feeds that it names, if it is a list. */
  listed?: Target[];
  lastPollMs: number;
  lastSuccessMs?: number;
  lastNewItemMs?: number;
  /** The longest time between its recent items. */
  longestGapMs?: number;
  items: number;
  backlogLeftOut: number;
  /** Failed polls in a row. */
  failures: number;
  error?: { code: ErrorCode; message: string; isGone: boolean; retryAtMs?: number };
}

export const UNPOLLED: FeedState = { unmodified: 0, lastPollMs: 0, items: 0, backlogLeftOut: 0, failures: 0 };

export const STATES = 'feeds/state/';
export const SEEN = 'feeds/seen/';

/** Names a feed without showing its address, which may hold a secret. */
export const feedId = (url: string): string => digest('feed', url).slice(0, 12);

const LONGEST_BACK_OFF_MS = 6 * HOUR_MS;
const MOST_INTERVALS = 64;
/** Until it has refused this often, a server's word on when to come back is all that counts. */
const TRUSTED_REFUSALS = 5;
/** Polls start on whole seconds, and must not miss one by a hair. */
const SLACK_MS = 500;

export function dueMs({ lastPollMs, failures, error }: FeedState, pollMs: number): number {
  if (error?.isGone) return Number.POSITIVE_INFINITY;
  // The clock was ahead when it was last polled.
  if (lastPollMs > Date.now() + MINUTE_MS) return 0;
  if (error?.retryAtMs && failures <= TRUSTED_REFUSALS) return error.retryAtMs;
  const waitMs = backOffMs(failures, pollMs, Math.min(pollMs * MOST_INTERVALS, LONGEST_BACK_OFF_MS));
  return Math.max(lastPollMs + Math.max(pollMs, waitMs) - SLACK_MS, error?.retryAtMs ?? 0);
}

/** Silence is unusual when it lasts three times the feed's longest recent gap, and at least a day. */
export function isSilent({ lastNewItemMs, longestGapMs = 3 * DAY_MS }: FeedState, nowMs: number): boolean {
  return lastNewItemMs !== undefined && nowMs - lastNewItemMs > Math.max(3 * longestGapMs, DAY_MS);
}

export const POLL_OUTCOMES = ['new', 'unchanged', 'not-modified', 'throttled', 'failed', 'gone'] as const;
export type PollOutcome = (typeof POLL_OUTCOMES)[number];
