import { z } from 'zod';
import type { EdgeContext } from '../../runtime/edge.js';
import type { Store } from '../../runtime/store.js';
import type { StoryEvent } from '../../schema/events.js';
import { languagesSchema } from '../../schema/languages.js';
import type { SearchIndex } from '../../search/index/search-index.js';
import { findListings } from '../../search/listings.js';
import { queryTextSchema } from '../../search/search.js';
import { hasNewsSince, resolveSince, sinceSchema } from '../../view/catching-up.js';
import type { Listing } from '../../view/changes.js';
import { storyKeys } from '../../view/keys.js';
import { isClosed, listedStorySchema, readLatest } from '../../view/latest.js';
import { linkSourceOf, readLinkNotes } from '../../view/links.js';
import { readDetail, readSurvivor, storyDetailSchema } from '../../view/stories.js';
import { byRank, type Place, type StoryIndex } from '../../view/story-index.js';
import { mapInTurns } from '../../view/turns.js';
import { foundFor, Twins } from '../../view/twins.js';
import { listBody, withJsonFields } from '../json-body.js';
import { Refusal } from '../refusal.js';
import { defineRoute, type Route } from '../route.js';
import type { SiteSettings } from '../site.js';
import type { Narrow } from './watchlists.js';

const LONGEST_PAGE = 1_000;
const DEEPEST_SEARCH = 2_000;
const CURSOR = /^(-?\d+(?:\.\d+)?(?:e-?\d+)?)_(.+)$/;

const cursorSchema = z
  .string()
  .regex(CURSOR, 'expected the "next" of an earlier page')
  .transform((cursor): Place => {
    const [, rank, id] = CURSOR.exec(cursor) ?? [];
    return { id, rank: Number(rank) };
  });

/** Summary ids, separated by commas, as the version of each story. */
export const summaryIdsSchema = z.string().transform((list) => {
  const ids = list.split(',').map((id) => /^(.+):(\d+)$/.exec(id));
  return new Map(ids.flatMap((parts) => (parts ? [[parts[1], Number(parts[2])]] : [])));
});

const shownStorySchema = storyDetailSchema.extend({
  closed: z.boolean().describe('It takes no more articles, and no edits.'),
});
export type ShownStory = z.infer<typeof shownStorySchema>;

export async function requireStory(store: Store, id: string): Promise<StoryEvent> {
  const story = await readSurvivor(store, id);
  if (!story) throw new Refusal('not-found', `there is no story "${id}"`);
  return story;
}

export function storyRoutes(
  context: EdgeContext<SiteSettings>,
  index: StoryIndex,
  narrow: Narrow,
  searchIndex: SearchIndex,
): Route[] {
  const { store } = context.runtime;
  return [
    defineRoute({
      method: 'get',
      path: '/api/stories',
      operationId: 'listStories',
      summary: 'Stories, ranked by independent sources and recency',
      query: z.object({
        q: queryTextSchema.optional().describe('A search, as for /api/search. The best match then comes first.'),
        typing: z.stringbool().default(false).describe('The last word of "q" may be unfinished.'),
        watchlist: z.string().optional().describe('Only the stories that this watchlist picks.'),
        ids: z
          .string()
          .transform((list) => new Set(list.split(',')))
          .optional()
          .describe('Only these stories, separated by commas.'),
        languages: languagesSchema,
        group: z.enum(['themes']).optional().describe('A theme takes one place: its best story, which names the next.'),
        with: z.enum(['latest']).optional().describe('Adds "latest" to each story: its newest update, and its counts.'),
        after: summaryIdsSchema
          .optional()
          .describe('Summary ids, separated by commas: only their stories, if they have gone on.'),
        since: sinceSchema
          .optional()
          .describe('Only stories with a summary after this time, date or age, or past this version.'),
        limit: z.coerce
          .number()
          .int()
          .min(1)
          .default(30)
          .transform((limit) => Math.min(limit, LONGEST_PAGE))
          .describe(`The most stories in a page, which never has more than ${LONGEST_PAGE}.`),
        cursor: cursorSchema.optional().describe('The "next" of the page before.'),
      }),
      answer: z.object({
        stories: z.array(listedStorySchema),
        next: z.string().nullable(),
      }),
      async handle({ c, query }) {
        const { q, typing, watchlist, ids, group, with: extra, after, since, limit, cursor } = query;
        await index.refresh();
        const { languages = context.settings.languages } = query;
        const twins = new Twins((id) => index.shown(id), languages);
        const isNarrowed = [watchlist, ids, group, after, since, cursor].some((filter) => filter !== undefined);
        const search = q?.trim()
          ? await findListings(
              searchIndex,
              twins,
              q,
              isNarrowed ? DEEPEST_SEARCH : foundFor(limit + 1, languages),
              typing,
            )
          : undefined;
        let found = search?.listings ?? twins.ranked(index.ranked());
        if (ids) found = found.filter(({ id }) => ids.has(id));
        if (after) found = found.filter(({ id, version }) => version > Number(after.get(id)));
        if (since !== undefined) found = found.filter(hasNewsSince(await resolveSince(store, since)));
        const others = new Map<string, Listing[]>();
        if (group) {
          const groups = twins.grouped(
            watchlist === undefined ? found : await narrow(found, DEEPEST_SEARCH, watchlist),
          );
          for (const stories of groups) if (stories.length > 1) others.set(stories[0].id, stories.slice(1));
          found = groups.map(([best]) => best);
        }
        const start = cursor ? found.findIndex((listing) => byRank(cursor, listing) < 0) : 0;
        const page = await narrow(start < 0 ? [] : found.slice(start), limit + 1, watchlist);
        const last = page.length > limit ? page[limit - 1] : undefined;
        const listings = page.slice(0, limit);
        const [stories, latest, passages, notes] = await Promise.all([
          store.getJson(listings.map(({ id }) => storyKeys(id).story)),
          extra && Promise.all(listings.map((listing) => readLatest(store, listing))),
          search && mapInTurns(listings, ({ id }) => search.passagesOf(id)),
          Promise.all(listings.map(({ id }) => readLinkNotes(linkSourceOf(store), twins, id, others.get(id)))),
        ]);
        const listed = stories.flatMap((story, i) =>
          story ? withJsonFields(story, { ...notes[i], latest: latest?.[i], passages: passages?.[i] }) : [],
        );
        const body = listBody('stories', listed, { next: last ? `${last.rank}_${last.id}` : null });
        return c.body(body, 200, { 'Content-Type': 'application/json' });
      },
    }),
    defineRoute({
      method: 'get',
      path: '/api/stories/:id',
      operationId: 'getStory',
      summary: 'A story with its summaries and articles. The id of a merged story gives the story that absorbed it',
      answer: shownStorySchema,
      async handle({ id }) {
        const story = await requireStory(store, id);
        const [detail, closed] = await Promise.all([readDetail(store, story), isClosed(store, story.id)]);
        return { ...detail, closed };
      },
    }),
  ];
}
