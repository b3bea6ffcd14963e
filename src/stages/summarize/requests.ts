import type { Evidence } from '../../schema/events.js';
import { hash32 } from '../../schema/hash.js';
import type { Report } from '../../schema/story-changes.js';
import { withFields } from '../../schema/with-fields.js';
import type { Passage, SelectionRequest } from '../../summarizing/selection/method.js';
import { isColumn } from '../../summarizing/selection/own-reports.js';
import { findSupport, toClaim } from '../../summarizing/support/find-support.js';
import type { Story } from './story.js';
import type { Pending } from './tables.js';
import { latestTold, recalledTold } from './told.js';

const POOL_FIRST = 2;
const POOL_LATEST = 10;
/** An edition's summary is chosen from at most this many of its articles. */
const FRESH_FIRST = 10;
const FRESH_LATEST = 20;

/** An article that has joined or changed in this edition. */
export interface Arrival extends Pending {
  report: Report;
  /** What it repeats: its own last version, or the article that it reprints. */
  model?: Report;
}

export function ends<T>(items: readonly T[], first: number, latest: number): T[] {
  return items.filter((_, i) => i < first || i >= items.length - latest);
}

export function takeArrivals({ tables }: Story): Arrival[] {
  return tables.pending
    .take()
    .flatMap(([id, pending]) => {
      const [report, entry] = [tables.reports.get(id), tables.members.get(id)];
      const original =
        entry && !entry.isCredited && entry.original !== id ? tables.reports.get(entry.original) : undefined;
      return report ? [withFields(pending, { report, model: pending.previous ?? original })] : [];
    })
    .sort((a, b) => a.arrival - b.arrival);
}

export function joinPool(story: Story, arrivals: readonly Arrival[]): void {
  const joined = arrivals.filter(({ model }) => !model).map(({ report }) => report.id);
  if (joined.length > 0)
    story.update({ pool: ends([...new Set([...story.head.pool, ...joined])], POOL_FIRST, POOL_LATEST) });
}

/** The passage behind the first piece of evidence whose report the story holds. */
export function passageOf({ tables }: Story, evidence: readonly Evidence[]): Passage[] {
  const passages = evidence.flatMap(({ articleId, quote }) => {
    const report = tables.reports.get(articleId);
    return report ? [{ report, quote }] : [];
  });
  return passages.slice(0, 1);
}

export interface Terms {
  atMs: number;
  required: Passage[];
  isExcluded: (passage: Passage) => boolean;
}

export function requestOver(
  story: Story,
  articleIds: readonly string[],
  { atMs, required, isExcluded }: Terms,
): SelectionRequest {
  return {
    reports: story.reportsOf([...articleIds, ...required.map(({ report }) => report.id)]),
    known: [],
    told: [],
    words: story.context.settings.words,
    atMs,
    seed: hash32(`${story.id}:${story.head.version + 1}`),
    required,
    isExcluded,
  };
}

/** Summary A is of the story's own articles, unless all that it has are from a merged story. */
export function initialRequest(story: Story, arrivals: readonly Arrival[], terms: Terms): SelectionRequest | undefined {
  const untold = arrivals.filter(({ told }) => !told);
  const [chosen] = [untold.filter(({ model }) => !model), untold, arrivals].filter(({ length }) => length > 0);
  return (
    chosen &&
    requestOver(
      story,
      ends(chosen, FRESH_FIRST, FRESH_LATEST).map(({ report }) => report.id),
      terms,
    )
  );
}

/** The sentences of a revision or a reprint that say something which its model does not. */
function additionsOf(report: Report, model: Report): string[] {
  const rigour = model.id === report.id ? 'revision' : 'other-report';
  const old = new Set(model.sentences);
  return report.sentences.filter(
    (text) => !old.has(text) && !findSupport(toClaim(text, report.language), model, rigour),
  );
}

/** The request for summary B, unless the edition brought only what the story has already read. */
export function updateRequest(story: Story, arrivals: readonly Arrival[], terms: Terms): SelectionRequest | undefined {
  const untold = arrivals.filter(({ told }) => !told);
  const copies = untold.flatMap(({ report, model }) => (model ? [{ report, model }] : [])).slice(-FRESH_LATEST);
  const additions = new Map(copies.map(({ report, model }) => [report, additionsOf(report, model)]));
  const fresh = untold
    .filter(({ report, model }) => !model || additions.get(report)?.length)
    .map(({ report }) => report);
  if (fresh.length === 0 && terms.required.length === 0) return undefined;

  const freshIds = ends(fresh, FRESH_FIRST, FRESH_LATEST).map(({ id }) => id);
  const merged = arrivals.filter(({ told, model }) => told && !model).map(({ report }) => report.id);
  const read = [...story.head.pool.filter((id) => !freshIds.includes(id)), ...ends(merged, POOL_FIRST, POOL_LATEST)];
  const revised = untold.flatMap(({ previous, report }) =>
    previous && freshIds.includes(report.id) ? [previous] : [],
  );
  const request = requestOver(story, freshIds, terms);
  const told = [...recalledTold(story, request.reports), ...latestTold(story)].flatMap(([, { sentences, atMs }]) =>
    sentences.filter(({ standing }) => standing !== 'withdrawn').map(({ text }) => ({ text, atMs })),
  );
  const known = [...story.reportsOf(read), ...revised];
  // A column is no development in a story that has had news.
  const hasNews = !known.every(isColumn);
  // A merged story has told its own readers the leads of its reports.
  const toldElsewhere = known
    .filter(({ id }) => story.tables.members.get(id)?.isMerged)
    .flatMap(({ sentences, publishedMs: atMs }) => sentences.slice(0, 1).map((text) => ({ text, atMs })));
  const isOld = ({ report, quote }: Passage): boolean =>
    !fresh.includes(report) || additions.get(report)?.includes(quote) === false;
  return {
    ...request,
    known,
    told: [...toldElsewhere, ...told],
    isExcluded: (passage) => isOld(passage) || (hasNews && isColumn(passage.report)) || terms.isExcluded(passage),
  };
}
