import { digest } from '../../articles/digest.js';
import { MINUTE_MS } from '../../schema/duration.js';
import type { Arrival } from './identity.js';
import type { Origin, SeenArticle, VersionMarks } from './tables.js';

const REMEMBERED_VERSIONS = 2_000;
const REMEMBERED_FEEDS = 50;
/** A publisher's clock may be this far ahead of ours. */
const SKEW_MS = 5 * MINUTE_MS;

/**
 * - `new`: it replaces the current version.
 * - `current`: it is the current version.
 * - `former`: it was replaced, and nothing says whether the publisher has gone back to it or it is being sent again.
 * - `ignored`: it is older than the current version, a record of a file that was read before, or another feed's teaser.
 */
export type Verdict = 'new' | 'current' | 'former' | 'ignored';

function marksOf(
  { version: number, updatedAt, dated, report, receivedMs }: Arrival,
  known?: VersionMarks,
): VersionMarks {
  const timeMs = updatedAt ? Date.parse(updatedAt) : dated ? report.publishedMs : undefined;
  const isAhead = timeMs !== undefined && (timeMs > receivedMs + SKEW_MS || timeMs === known?.aheadMs);
  return isAhead ? { number, aheadMs: timeMs } : { number, timeMs };
}

/** Above zero if the version is later than all that are known, and zero if nothing tells. */
function compare(arrival: Arrival, known: VersionMarks): number {
  const { number, timeMs, aheadMs } = marksOf(arrival, known);
  const gap = (ours?: number, theirs?: number): number =>
    ours === undefined || theirs === undefined ? 0 : ours - theirs;
  return gap(number, known.number) || gap(timeMs, known.timeMs) || gap(aheadMs, known.aheadMs ?? known.timeMs);
}

function raiseMarks(arrival: Arrival, known: VersionMarks = {}): VersionMarks {
  const marks = marksOf(arrival, known);
  const highest = (name: keyof VersionMarks): number | undefined =>
    marks[name] === undefined ? known[name] : Math.max(marks[name], known[name] ?? marks[name]);
  return { number: highest('number'), timeMs: highest('timeMs'), aheadMs: highest('aheadMs') };
}

/** A version that leaves out the link or the publisher keeps the one that is known. */
export function originOf(seen: Origin | undefined, { report }: Arrival): Origin {
  return { source: report.source ?? seen?.source, url: report.url ?? seen?.url };
}

const originDigest = ({ source, url }: Origin): string => digest(source, url);

/** A site's feeds carry one article under different teasers. A feed speaks for it only while it has shown the current text. */
function isOtherTeaser({ feeds, hashes }: SeenArticle, { feedId }: Arrival): boolean {
  return feedId !== undefined && feeds !== undefined && feeds[feedId] !== hashes.at(-1);
}

/** Whether a feed with a teaser of its own has changed that teaser. */
export function isEditedTeaser(seen: SeenArticle, arrival: Arrival): boolean {
  const before = seen.feeds?.[arrival.feedId ?? ''];
  return before !== undefined && before !== arrival.hash && isOtherTeaser(seen, arrival) && compare(arrival, seen) >= 0;
}

export function judgeVersion(seen: SeenArticle, arrival: Arrival): Verdict {
  if (arrival.recordId !== undefined && seen.recordIds?.includes(arrival.recordId)) return 'ignored';
  const order = compare(arrival, seen);
  if (order < 0) return 'ignored';
  const origin = originDigest(originOf(seen, arrival));
  // Feeds name their publisher and track their links each in its own way.
  const isSameOrigin = arrival.feedId !== undefined || seen.terms === undefined || origin === originDigest(seen);
  if (isSameOrigin && arrival.hash === seen.hashes.at(-1)) return 'current';
  if (isOtherTeaser(seen, arrival)) return 'ignored';
  const wasSeen = seen.hashes.includes(arrival.hash) && (isSameOrigin || seen.formerOrigins?.includes(origin));
  return wasSeen && order === 0 ? 'former' : 'new';
}

const withLast = (list: readonly string[] = [], last: string): string[] =>
  [...list.filter((each) => each !== last), last].slice(-REMEMBERED_VERSIONS);

/** What any sighting teaches, whether or not it is taken. Undefined if that is nothing. */
export function afterSighting(seen: SeenArticle, arrival: Arrival, verdict: Verdict): SeenArticle | undefined {
  const { feedId, recordId, hash } = arrival;
  const changes: Partial<SeenArticle> = {};
  const marks = raiseMarks(arrival, seen);
  const isRaised = marks.number !== seen.number || marks.timeMs !== seen.timeMs || marks.aheadMs !== seen.aheadMs;
  if (verdict === 'current' && isRaised) Object.assign(changes, marks);
  if (!seen.hashes.includes(hash)) changes.hashes = [hash, ...seen.hashes].slice(-REMEMBERED_VERSIONS);
  if (verdict === 'former' && recordId !== undefined) changes.recordIds = withLast(seen.recordIds, recordId);
  // A feed that lags behind, or whose item waits as a former version, keeps its standing.
  const isNewTeaser = verdict === 'current' || (verdict === 'ignored' && isOtherTeaser(seen, arrival));
  if (feedId !== undefined && isNewTeaser && seen.feeds?.[feedId] !== hash)
    changes.feeds = withFeed(seen, feedId, hash);
  return Object.keys(changes).length > 0 ? { ...seen, ...changes } : undefined;
}

function withFeed(seen: SeenArticle | undefined, feedId: string, hash: string): Record<string, string> {
  const others = Object.entries(seen?.feeds ?? {}).filter(([id]) => id !== feedId);
  return Object.fromEntries([...others.slice(-REMEMBERED_FEEDS), [feedId, hash]]);
}

/** What is remembered of the versions once this one is current. */
export function afterVersion(
  seen: SeenArticle | undefined,
  arrival: Arrival,
): Omit<SeenArticle, 'serial' | 'takenMs' | 'storyIds'> {
  const { feedId, recordId, hash } = arrival;
  const origin = originOf(seen, arrival);
  const hasMoved = seen && originDigest(origin) !== originDigest(seen);
  return {
    source: origin.source,
    url: origin.url,
    ...raiseMarks(arrival, seen),
    hashes: withLast(seen?.hashes, hash),
    formerOrigins: hasMoved ? withLast(seen.formerOrigins, originDigest(seen)) : seen?.formerOrigins,
    recordIds: recordId === undefined ? seen?.recordIds : withLast(seen?.recordIds, recordId),
    feeds: feedId === undefined ? seen?.feeds : withFeed(seen, feedId, hash),
  };
}
