import type { TrackedFigure } from '../../figures/tracking/figure.js';
import { forgetArticle, trackFigures } from '../../figures/tracking/track.js';
import type { Member } from '../../schema/details.js';
import type { Report, StoryChange } from '../../schema/story-changes.js';
import { withFields } from '../../schema/with-fields.js';
import { addMember, removeMember, updateMember } from './sources.js';
import type { Story } from './story.js';
import type { Recheck } from './tables.js';

type Added = Extract<StoryChange, { type: 'added' }>;

function listing({ id, key, title, url, source, author, kind, publishedMs }: Report): Omit<Member, 'reason'> {
  return { id, key, title, url, source, author, kind, publishedAt: new Date(publishedMs).toISOString() };
}

function changeFigures({ tables }: Story, change: (figures: TrackedFigure[]) => readonly TrackedFigure[]): void {
  const before = tables.figures.values();
  const after = change(before);
  for (const figure of after) if (!before.includes(figure)) tables.figures.put(figure.id, figure);
  for (const { id } of before) {
    if (after.some((figure) => figure.id === id)) continue;
    tables.figures.delete(id);
    tables.publishedFigures.delete(id);
  }
}

/** In a text that is cut, what followed the last surviving sentence may still be there, as in a live blog. */
function pushedOut({ isCut, sentences }: Report, previous?: Report): string[] {
  const old = isCut && previous ? previous.sentences : [];
  return old.slice(old.findLastIndex((sentence) => sentences.includes(sentence)) + 1);
}

export function addArticle(story: Story, { report, reason, duplicateOf, told, atMs }: Added): void {
  const { members, reports, pending, cited, rechecks } = story.tables;
  if (members.get(report.id)) {
    reviseArticle(story, report, atMs);
    return;
  }
  const arrival = story.head.arrivals + 1;
  const article = withFields(listing(report), { duplicateOf, reason });
  story.update({ arrivals: arrival, reportedMs: Math.max(story.head.reportedMs, report.publishedMs), phase: 'open' });
  // A story whose articles are all gone takes the language of the next.
  if (members.size === 0) story.update({ language: report.language });
  const language = story.speaks(report.language) ? undefined : report.language;
  addMember(story, article, { arrival, language, isMerged: told || undefined, isTitleRefuted: report.isTitleRefuted });
  reports.put(report.id, report);
  // An editor has moved it back, so what the story told from it stands again and is no news.
  const isBack = cited.get(report.id) !== undefined || undefined;
  if (isBack) rechecks.put(report.id, rechecks.get(report.id) ?? { movedOut: true });
  pending.put(report.id, { arrival, told: told ?? isBack });
  const undated = (story.context.settings.clock === 'receipt' && report.publishedMs === atMs) || undefined;
  if (!language)
    changeFigures(story, (figures) => trackFigures(figures, report, { atMs: report.publishedMs, undated }));
  story.context.publish({ type: 'member', storyId: story.id, article });
}

export function reviseArticle(story: Story, report: Report, atMs: number): void {
  const { members, reports, pending, rechecks } = story.tables;
  const entry = members.get(report.id);
  const previous = reports.get(report.id);
  const outOfSight = [...(rechecks.get(report.id)?.outOfSight ?? []), ...pushedOut(report, previous)];
  rechecks.put(report.id, { revision: report, outOfSight, movedOut: !entry });
  if (!entry) return;
  const article = { ...entry.member, ...listing(report) };
  updateMember(story, { ...entry, isTitleRefuted: report.isTitleRefuted }, article);
  if (previous) {
    reports.put(report.id, report);
    pending.put(report.id, pending.get(report.id) ?? { arrival: entry.arrival, previous });
  }
  if (story.speaks(report.language))
    changeFigures(story, (figures) => trackFigures(figures, report, { atMs: Math.max(atMs, report.publishedMs) }));
  if (story.head.phase !== 'absorbed') story.context.publish({ type: 'member', storyId: story.id, article });
}

export function removeArticle(story: Story, articleId: string, recheck: Recheck): void {
  const { members, reports, pending, rechecks } = story.tables;
  rechecks.put(articleId, { ...(recheck.movedOut && rechecks.get(articleId)), ...recheck });
  const entry = members.get(articleId);
  if (!entry) return;
  const replacement = removeMember(story, entry);
  story.update({ pool: story.head.pool.flatMap((id) => (id === articleId ? (replacement ?? []) : id)) });
  reports.delete(articleId);
  pending.delete(articleId);
  changeFigures(story, (figures) => forgetArticle(figures, articleId));
  if (story.head.phase !== 'absorbed') story.context.publish({ type: 'member-left', storyId: story.id, articleId });
}
