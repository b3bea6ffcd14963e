import { z } from 'zod';
import { instantSchema } from '../schema/article.js';
import { SECOND_MS } from '../schema/duration.js';
import { briefedStorySchema, toPart } from '../search/briefing/briefed.js';
import { catchUp } from '../summarizing/catch-up.js';
import { keyPart } from '../view/keys.js';
import { readSurvivor } from '../view/stories.js';
import { byRank } from '../view/story-index.js';
import type { Told } from '../view/timeline.js';
import { takingTurns } from '../view/turns.js';
import type { Pending } from './pending.js';
import type { Watch } from './rule.js';

const STORY_WORDS = 100;
const MATCHES_SHOWN = 1;
/** A digest is stored until it is sent, in one Kafka record. */
const MOST_BYTES = 800_000;

export const digestSchema = z.object({
  schema: z.literal(1),
  type: z.literal('digest'),
  id: z.string(),
  watchlist: z.string(),
  at: instantSchema.describe('The time that it was scheduled for.'),
  stories: z.array(
    briefedStorySchema.extend({
      version: z.int().describe('The latest version that it covers.'),
      text: z.string().describe('One summary of what is new since the last digest.'),
      corrections: z.array(z.string()).describe('Corrections to a story that an earlier digest held.'),
    }),
  ),
  more: z.int().describe('How many further stories had news.'),
});
export type Digest = z.infer<typeof digestSchema>;

function correctionsOf({ told, sentVersion }: Pending): Told[] {
  return told.filter(({ summary }) => sentVersion > 0 && summary.kind === 'correction');
}

function currentReports({ told }: Pending): Told[] {
  return told.filter(({ summary, standings }) => summary.kind !== 'correction' && standings.includes('current'));
}

async function entryFor(pending: Pending, watch: Watch): Promise<Digest['stories'][number]> {
  const { listing, told } = pending;
  const { version, headline, at } = told[told.length - 1].summary;
  const story = await readSurvivor(watch.index.store, listing.id);
  const reports = currentReports(pending);
  const news = catchUp(reports, { words: STORY_WORDS });
  const corrections = correctionsOf(pending).map(({ summary }) => toPart('correction', summary.at, summary));
  return {
    storyId: listing.id,
    version,
    headline,
    title: story?.title,
    kind: story?.kind,
    sources: listing.sources,
    articles: story?.articles ?? 0,
    reportedAt: story?.reportedAt ?? at,
    text: news.text,
    corrections: corrections.map(({ text }) => text),
    parts: [...corrections, ...(news.text ? [toPart(reports[0].summary.kind, at, news)] : [])],
    disputes: [],
    matches: await watch.matchesIn(listing.id, MATCHES_SHOWN),
  };
}

/** The best stories with news. Corrections come first, so that the limit does not cut them. */
export async function composeDigest(
  watch: Watch,
  watchlist: string,
  dueMs: number,
  pending: Pending[],
  limit: number,
): Promise<Digest> {
  const corrects = (story: Pending): number => Math.sign(correctionsOf(story).length);
  const stories = pending
    .filter((story) => corrects(story) || currentReports(story).length > 0)
    .sort((a, b) => corrects(b) - corrects(a) || byRank(a.listing, b.listing));
  const entries: Digest['stories'] = [];
  let bytes = 0;
  const giveWay = takingTurns();
  for (const story of stories.slice(0, limit)) {
    await giveWay();
    const entry = await entryFor(story, watch);
    bytes += Buffer.byteLength(JSON.stringify(entry));
    if (bytes > MOST_BYTES) break;
    entries.push(entry);
  }
  return {
    schema: 1,
    type: 'digest',
    id: `digest:${keyPart(watchlist)}:${Math.floor(dueMs / SECOND_MS)}`,
    watchlist,
    at: new Date(dueMs).toISOString(),
    stories: entries,
    more: stories.length - entries.length,
  };
}
