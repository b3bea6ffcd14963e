import { type Judge, matchesFor, storyToJoin, storyToMerge } from '../../clustering/matching.js';
import { sharedTerms } from '../../clustering/shared-terms.js';
import type { AnalyzedArticle } from '../../schema/analyzed.js';
import type { Reason } from '../../schema/events.js';
import { withFields } from '../../schema/with-fields.js';
import type { Desk } from './desk.js';
import { advance, advanceToAmend } from './editions.js';
import { articlesWithId, identify, type Known, mayMean, strongestTerms } from './identity.js';
import { toMember } from './members.js';
import { areApart, join, merge, publishAssignment } from './regrouping.js';
import { addTeaser, dropHeldVersion, leadOf, publishBody, revise, type Version } from './revisions.js';
import { ONLY } from './tables.js';
import { afterSighting, afterVersion, isEditedTeaser, judgeVersion } from './versions.js';

const FIRST: Reason = { kind: 'first', score: 1, sharedTerms: [] };

/** What retention has deleted is taken again only under a longer retention, which would have kept it. */
function isWantedBack(desk: Desk, sinceMs: number): boolean {
  return desk.retentionMs > (desk.entry.retainedMs ?? 0) && desk.nowMs - sinceMs < desk.retentionMs;
}

function isForgotten(desk: Desk, { dated, report: { publishedMs } }: AnalyzedArticle): boolean {
  return (
    dated && publishedMs <= (desk.entry.forgottenMs ?? Number.NEGATIVE_INFINITY) && !isWantedBack(desk, publishedMs)
  );
}

const lifts = ({ version }: AnalyzedArticle, above?: number): boolean =>
  version !== undefined && above !== undefined && version > above;

/** A retraction that named no publisher is spent once it has met an article. */
function isRetractedBeforehand(desk: Desk, article: AnalyzedArticle, namesakes: readonly Known[]): boolean {
  const { report } = article;
  const isSpent = namesakes.some(({ seen }) => seen.isRetracted);
  const origins = desk.tables.retractions.get(ONLY, report.id)?.origins ?? [];
  return origins.some(
    (origin) => (origin.source || origin.url || !isSpent) && mayMean(origin, report) && !lifts(article, origin.version),
  );
}

/** Gives the desk a version of an article that it holds, and says whether that replaced the current one. */
function takeVersion(desk: Desk, { key, seen }: Known, version: Version, judge?: Judge): boolean {
  const verdict = judgeVersion(seen, version);
  if (verdict !== 'new') {
    const sighted = afterSighting(seen, version, verdict);
    if (sighted) desk.updateSeen(key, sighted);
    if (verdict === 'former') desk.tables.heldVersions.put(desk.name, key, version);
    if (verdict === 'current') dropHeldVersion(desk, key);
    if (verdict !== 'ignored' || !isEditedTeaser(seen, version)) return false;
    advanceToAmend(desk, version.receivedMs);
    addTeaser(desk, key, version);
    return true;
  }
  dropHeldVersion(desk, key);
  const dateMs = version.dated ? version.report.publishedMs : undefined;
  const madeMs = version.updatedAt ? Date.parse(version.updatedAt) : dateMs === seen.dateMs ? undefined : dateMs;
  if (desk.holdersOf(key).length > 0) advanceToAmend(desk, version.receivedMs, madeMs);
  // Its story may have expired, even as the clock moved just now.
  if (desk.holdersOf(key).length > 0) revise(desk, key, version);
  else if (judge && version.type === 'article') assign(desk, key, version, judge, dateMs === seen.dateMs);
  return true;
}

/** Gives an article to its desk, and says whether that changed anything. */
export function takeArticle(desk: Desk, article: AnalyzedArticle, judge: Judge): boolean {
  const { found, freeKey } = articlesWithId(desk, article.report.id);
  const known = identify(found, article);
  if (known?.seen.isRetracted && !lifts(article, known.seen.liftedAbove)) return false;
  if (
    known &&
    !known.seen.isRetracted &&
    (desk.holdersOf(known.key).length > 0 || !isWantedBack(desk, known.seen.takenMs))
  ) {
    return takeVersion(desk, known, article, judge);
  }
  if (!known && (isRetractedBeforehand(desk, article, found) || isForgotten(desk, article))) return false;
  if (known) desk.tables.articles.delete(desk.name, known.key);
  assign(desk, known?.key ?? freeKey, article, judge);
  return true;
}

/** A revision may name another desk. Every desk that holds the article must have its latest text. */
export function takeFromOtherDesk(desk: Desk, version: Version): void {
  const known = identify(articlesWithId(desk, version.report.id).found, version);
  if (known && !known.seen.isRetracted && desk.holdersOf(known.key).length > 0) takeVersion(desk, known, version);
}

/** `isDateStale` says that the date is that of an earlier version, and so says nothing of the time. */
function assign(desk: Desk, key: string, article: AnalyzedArticle, judge: Judge, isDateStale = false): void {
  const { hash, words, receivedMs } = article;
  const statedMs = article.dated ? article.report.publishedMs : undefined;
  const dateMs = isDateStale ? advanceToAmend(desk, receivedMs) : advance(desk, receivedMs, statedMs);
  const report = { ...article.report, publishedMs: Math.min(dateMs ?? desk.nowMs, desk.nowMs) };
  const { index, originals } = desk.members;
  const serial = desk.nextSerial();
  const member = toMember({
    key,
    serial,
    hash,
    timeMs: report.publishedMs,
    undated: dateMs === undefined || undefined,
    edition: desk.entry.edition,
    profile: index.localize(article.profile),
  });

  const newsMs = desk.newsMsOf(report.publishedMs);
  const duplicateOf = originals.find(member, desk.closeAfterMs)?.item.id;
  const original = duplicateOf === undefined ? undefined : desk.placeOf(duplicateOf);
  const matches = original ? [] : matchesFor(member.item, index, judge, desk.closeAfterMs);
  const match = original ? { story: original.story, chance: 1 } : storyToJoin(matches);
  const story = match?.story ?? desk.beginStory(key, newsMs);
  const reason: Reason = match
    ? {
        kind: original ? 'reprint' : 'similar',
        score: Math.round(match.chance * 1000) / 1000,
        sharedTerms: sharedTerms(member.item, words, story),
      }
    : FIRST;

  desk.tables.articles.put(
    desk.name,
    key,
    withFields(afterVersion(desk.seen(key), article), {
      id: key === report.id ? undefined : report.id,
      serial,
      terms: strongestTerms(article.profile),
      dateMs: statedMs,
      takenMs: desk.nowMs,
      storyIds: [],
    }),
  );
  desk.setLead(serial, { report: leadOf(report), reason });
  desk.members.add(story, [{ ...member, entry: withFields(member.entry, { duplicateOf }) }]);
  const added = join(desk, story.id, key, { report, reason }, duplicateOf);
  publishAssignment(desk, added);
  desk.change(added, receivedMs, newsMs);

  const twin = match && storyToMerge(story, matches, index, judge);
  if (twin && !areApart(desk, story, twin)) {
    const [older, younger] = [story, twin].sort((a, b) => a.serial - b.serial);
    merge(desk, younger, older, receivedMs);
  }
  publishBody(desk, key, article);
}
