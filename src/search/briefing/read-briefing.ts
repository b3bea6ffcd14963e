import { z } from 'zod';
import type { Watch } from '../../delivery/rule.js';
import type { Store } from '../../runtime/store.js';
import type { StoryEvent } from '../../schema/events.js';
import { languagesSchema } from '../../schema/languages.js';
import { catchUp } from '../../summarizing/catch-up.js';
import { baseLanguage } from '../../text/terms.js';
import type { Listing } from '../../view/changes.js';
import { linkSourceOf, readLinkNotes } from '../../view/links.js';
import { type Period, periodSchema, readPeriod, readPresentMs } from '../../view/period.js';
import { rankOf } from '../../view/rank.js';
import { readAbsorbed, readStories } from '../../view/stories.js';
import { byRank } from '../../view/story-index.js';
import { readTold } from '../../view/timeline.js';
import { mapInTurns, takingTurns } from '../../view/turns.js';
import type { Twins } from '../../view/twins.js';
import { ARTICLES_ONLY, countSchema, languageSchema } from '../filters.js';
import type { SearchIndex } from '../index/search-index.js';
import { type BriefedStory, type Briefing, DEFAULT_STORIES, overviewOf, toBriefed, toPart } from './briefed.js';

export const briefingOptionsSchema = z.object({
  ...periodSchema.shape,
  watchlist: z.string().optional().meta({ value: 'NAME' }).describe('Only the stories that this watchlist picks.'),
  language: languageSchema,
  languages: languagesSchema,
  top: countSchema(1_000).optional().describe('Tell this many stories in full. Without it, a briefing is a page long.'),
});
export type BriefingOptions = z.infer<typeof briefingOptionsSchema>;

export interface Shelves {
  store: Store;
  /** Every story that a reader sees, best first. */
  listings: readonly Listing[];
  twins: Twins<Listing>;
  /** Asked for only when it is needed, for it may have to be built. */
  index(): Promise<SearchIndex>;
  watch?: Watch;
}

const STORY_WORDS = 100;
const MATCHES_SHOWN = 2;
/** A period's leading stories are among this many of the best ranked today and of the most widely reported. */
const CONTENDERS = 150;

async function inLanguages(store: Store, listings: readonly Listing[], codes: string): Promise<Listing[]> {
  const languages = new Set(codes.split(',').map(baseLanguage));
  // A card of format 1 does not name its story's language.
  const unnamed = listings.filter(({ language }) => language === undefined);
  const read = new Map(
    await mapInTurns(unnamed, async ({ id }) => [id, (await readStories(store, [id]))[0]?.language] as const),
  );
  return listings.filter(({ id, language }) => languages.has(language ?? baseLanguage(read.get(id) ?? '')));
}

/** A period that has ended is ranked by the outlets that reported in it, whatever came later. */
async function rankedInPast(index: SearchIndex, listings: readonly Listing[], period: Period): Promise<Listing[]> {
  const outlets = new Map<string, Set<string>>();
  for (const { storyId, source } of await index.findAll(ARTICLES_ONLY, period)) {
    outlets.set(storyId, (outlets.get(storyId) ?? new Set()).add(source));
  }
  return listings
    .map((listing) => ({ listing, count: outlets.get(listing.id)?.size ?? 0 }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => Math.min(b.listing.sources, b.count) - Math.min(a.listing.sources, a.count))
    .map(({ listing }) => listing);
}

/** Puts first the contenders for a period's lead, ranked for that period. */
async function rankedForPeriod(
  { store, twins }: Shelves,
  listings: readonly Listing[],
  top: number,
  periodMs: number,
): Promise<Listing[]> {
  const count = top + CONTENDERS;
  const widest = listings.toSorted((a, b) => b.sources - a.sources);
  const contenders = new Set([...listings.slice(0, count), ...widest.slice(0, count)]);
  const ids = [...contenders].flatMap((listing) => [listing, ...twins.of(listing)]).map(({ id }) => id);
  const stories = ids.length > 0 ? await readStories(store, ids) : [];
  const ranks = new Map(stories.flatMap((story) => (story ? [[story.id, rankOf(story, periodMs)]] : [])));
  const ranked = [...contenders].map((listing) => ({
    ...listing,
    rank: twins.rankOf(listing, ({ id }) => ranks.get(id)),
  }));
  return [...ranked.sort(byRank), ...listings.filter((listing) => !contenders.has(listing))];
}

/** A story that lies wholly in the period is told as it stands. Of any other, the period's news is told. */
async function brief(store: Store, story: StoryEvent, { sinceMs, untilMs }: Period): Promise<BriefedStory> {
  const whole = toBriefed(story, [overviewOf(story)]);
  if (sinceMs === undefined && untilMs === undefined) return whole;
  const absorbed = await readAbsorbed(store, story.id);
  const all = [...(await readTold(store, story.id)), ...absorbed.flatMap(({ told }) => told)];
  const within = all
    .map((entry) => ({ ...entry, atMs: Date.parse(entry.summary.at) }))
    .filter(({ atMs }) => atMs >= (sinceMs ?? atMs) && atMs < (untilMs ?? Infinity))
    .sort((a, b) => a.atMs - b.atMs);
  const news = within.length < all.length ? catchUp(within, { words: STORY_WORDS }) : undefined;
  if (!news?.text) return whole;
  const kind = within[0].summary.kind === 'initial' ? 'initial' : 'update';
  return toBriefed(story, [toPart(kind, within[within.length - 1].summary.at, news)]);
}

/** The leading stories of all that is stored, or of a period, a watchlist or a language. */
export async function readBriefing(shelves: Shelves, options: BriefingOptions): Promise<Briefing> {
  const { store, watch, twins } = shelves;
  const { watchlist, language, top = DEFAULT_STORIES } = options;
  const period = await readPeriod(store, options);
  const { sinceMs, untilMs } = period;
  // Asking for one language is asking for its own stories, whatever else the reader reads.
  let listings = language ? shelves.listings : twins.ranked(shelves.listings);
  if (untilMs !== undefined) listings = await rankedInPast(await shelves.index(), listings, period);
  else if (sinceMs !== undefined) listings = listings.filter(({ toldMs = 0 }) => toldMs >= sinceMs);
  if (watch) listings = await watch.narrow(listings, Infinity);
  if (language) listings = await inLanguages(store, listings, language);

  if (sinceMs !== undefined && untilMs === undefined) {
    listings = await rankedForPeriod(shelves, listings, top, (await readPresentMs(store)) - sinceMs);
  }

  const stories: BriefedStory[] = [];
  const giveWay = takingTurns();
  for (const [{ id }, ...others] of twins.leading(listings, top)) {
    const [story] = await readStories(store, [id]);
    if (!story) continue;
    const notes = await readLinkNotes(linkSourceOf(store), twins, id, others);
    const matches = await watch?.matchesIn(id, MATCHES_SHOWN);
    stories.push({ ...(await brief(store, story, period)), ...notes, matches });
    await giveWay();
  }
  const [since, until] = [sinceMs, untilMs].map((ms) => (ms === undefined ? undefined : new Date(ms).toISOString()));
  return { watchlist, since, until, stories, more: listings.length - stories.length };
}
