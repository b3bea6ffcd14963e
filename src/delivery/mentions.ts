import { stringify } from 'csv-stringify/sync';
import { z } from 'zod';
import { DAY_MS } from '../schema/duration.js';
import type { Hit } from '../search/index/index-file.js';
import { type Match, matchSchema } from '../search/passages.js';
import { storyKeys } from '../view/keys.js';
import type { Period } from '../view/period.js';
import type { Card } from '../view/records.js';
import { readStories } from '../view/stories.js';
import { mapInTurns, takingTurns } from '../view/turns.js';
import type { Watch } from './rule.js';

const mentionSchema = matchSchema.extend({ storyId: z.string(), headline: z.string() });
export type Mention = z.infer<typeof mentionSchema>;

export const mentionsSchema = z.object({
  total: z.int().describe('How many articles match, in the stories that the watchlist picks.'),
  days: z.array(z.object({ day: z.iso.date(), count: z.int() })).describe('The days that have any, oldest first.'),
  outlets: z.array(z.object({ source: z.string(), count: z.int() })).describe('The most mentions first.'),
  mentions: z.array(mentionSchema).describe('The newest, as many as were asked for.'),
});
export type Mentions = z.infer<typeof mentionsSchema>;

function groupBy<Key>(hits: readonly Hit[], keyOf: (hit: Hit) => Key): [Key, Hit[]][] {
  const groups = new Map<Key, Hit[]>();
  for (const hit of hits) {
    const key = keyOf(hit);
    if (!groups.get(key)?.push(hit)) groups.set(key, [hit]);
  }
  return [...groups];
}

const storyOf = ({ storyId }: Hit): string => storyId;

/** Counts a watchlist's matching articles by day and by outlet, and quotes the newest `limit`. */
export async function readMentions(watch: Watch, period: Period, limit: number): Promise<Mentions> {
  const { store } = watch.index;
  const likely = await watch.likelyArticles(period);
  const byStory = await mapInTurns(groupBy(likely, storyOf), async ([storyId, hits]) => {
    const card = await store.get<Card>(storyKeys(storyId).card);
    if (card?.rank === undefined) return [];
    const matches = watch.isExact ? hits : await watch.matchesOf(storyId, hits);
    if (matches.length === 0 || !(await watch.picks({ id: storyId, sources: card.sources }, true))) return [];
    const matching = new Set(matches.map(({ articleId }) => articleId));
    return hits.filter(({ articleId }) => matching.has(articleId));
  });
  const counted = byStory.flat().sort((a, b) => b.publishedMs - a.publishedMs);

  const giveWay = takingTurns();
  const mentions: Mention[] = [];
  for (const [storyId, hits] of groupBy(counted.slice(0, limit), storyOf)) {
    await giveWay();
    const headline = (await readStories(store, [storyId]))[0]?.headline ?? '';
    for (const match of await watch.matchesOf(storyId, hits)) mentions.push({ ...match, storyId, headline });
  }
  const days = groupBy(counted, ({ publishedMs }) => Math.floor(publishedMs / DAY_MS) * DAY_MS);
  const outlets = groupBy(counted, ({ source }) => source).sort((a, b) => b[1].length - a[1].length);
  return {
    total: counted.length,
    days: days.reverse().map(([ms, { length }]) => ({ day: new Date(ms).toISOString().slice(0, 10), count: length })),
    outlets: outlets.map(([source, { length }]) => ({ source, count: length })),
    mentions: mentions.sort((a, b) => Date.parse(b.publishedAt) - Date.parse(a.publishedAt)),
  };
}

/** A cell that a spreadsheet would run as a formula starts with an apostrophe. The mark tells Excel that it is UTF-8. */
export function mentionsCsv(mentions: (Match & { storyId: string; headline: string })[]): string {
  const columns = ['publishedAt', 'source', 'title', 'quote', 'url', 'articleId', 'storyId', 'headline'];
  return stringify(mentions, {
    columns,
    header: true,
    bom: true,
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: 'windows',
  });
}
