import { z } from 'zod';
import { digestSchema } from '../../delivery/digest.js';
import { previewDigest } from '../../delivery/digest-preview.js';
import { mentionsCsv, mentionsSchema } from '../../delivery/mentions.js';
import type { EdgeContext } from '../../runtime/edge.js';
import { answerSchema, askOptionsSchema } from '../../search/ask/answer.js';
import { type Briefing, briefingSchema } from '../../search/briefing/briefed.js';
import { briefingOptionsSchema } from '../../search/briefing/read-briefing.js';
import { type Format, formatSchema, renderBriefing, STYLES } from '../../search/briefing/render.js';
import { coverageSchema, readCoverage } from '../../search/coverage.js';
import type { SearchIndex } from '../../search/index/search-index.js';
import { mentionsOptionsSchema } from '../../search/news.js';
import { foundStorySchema, queryTextSchema, searchOptionsSchema } from '../../search/search.js';
import { StoredNews } from '../../search/stored-news.js';
import type { StoryIndex } from '../../view/story-index.js';
import { defineRoute, type Route, type WebContext } from '../route.js';
import type { SiteSettings } from '../site.js';
import { requireStory } from './stories.js';
import { requireWatchlist } from './watchlists.js';

const MEDIA_TYPES = { text: 'text/plain', markdown: 'text/markdown', html: 'text/html' };
const format = formatSchema.optional().describe('A document to read, in place of JSON.');

/** The site's policy allows no inline style, which a page for mail needs, so that one is a download. */
function asDocument(c: WebContext, briefing: Briefing, format: Format, isPage: boolean): Response {
  if (format === 'html') c.header('Content-Disposition', 'attachment; filename="briefing.html"');
  const headers = { 'Content-Type': `${MEDIA_TYPES[format]}; charset=utf-8` };
  return c.body(renderBriefing(briefing, STYLES[format], isPage), 200, headers);
}

export function searchRoutes(context: EdgeContext<SiteSettings>, stories: StoryIndex, index: SearchIndex): Route[] {
  const { runtime, settings } = context;
  const { store } = runtime;
  const usable = (): Promise<SearchIndex> => index.whenUsable().then(() => index);
  const news = new StoredNews({ store, stories, index: usable, close: async () => {} }, settings);
  return [
    defineRoute({
      method: 'get',
      path: '/api/search',
      operationId: 'search',
      summary: 'Stories whose articles or summaries match, the best first, with the passages',
      query: searchOptionsSchema.extend({
        q: queryTextSchema.describe('Words, "a phrase", -excluded, prefix*, a OR b.'),
      }),
      answer: z.object({ stories: z.array(foundStorySchema) }),
      handle: async ({ query: { q, ...options } }) => ({ stories: await news.search(q, options) }),
    }),
    defineRoute({
      method: 'get',
      path: '/api/ask',
      operationId: 'ask',
      summary: 'A short, dated and cited answer from all stories',
      query: askOptionsSchema.extend({ q: queryTextSchema.describe('The question.') }),
      answer: answerSchema,
      handle: ({ query: { q, ...options } }) => news.ask(q, options),
    }),
    defineRoute({
      method: 'get',
      path: '/api/briefing',
      operationId: 'getBriefing',
      summary: 'The leading stories, of a period, a watchlist or a language',
      query: briefingOptionsSchema.extend({ format }),
      answer: briefingSchema,
      async handle({ c, query: { format, ...options } }) {
        if (options.watchlist !== undefined) await requireWatchlist(context, options.watchlist);
        const briefing = await news.briefing(options);
        return format ? asDocument(c, briefing, format, options.top === undefined) : briefing;
      },
    }),
    defineRoute({
      method: 'get',
      path: '/api/stories/:id/coverage',
      operationId: 'getCoverage',
      summary: "Who reported a story first, each outlet's headline, and the facts that only one outlet has",
      answer: coverageSchema,
      handle: async ({ id }) => readCoverage(store, await requireStory(store, id)),
    }),
    defineRoute({
      method: 'get',
      path: '/api/watchlists/:id/mentions',
      operationId: 'getMentions',
      summary: "A watchlist's matching articles, by day and by outlet, with their passages",
      query: mentionsOptionsSchema.extend({ format: z.enum(['csv']).optional().describe('A row for each article.') }),
      answer: mentionsSchema,
      async handle({ c, id, query: { format, ...options } }) {
        await requireWatchlist(context, id);
        if (!format) return news.mentions(id, options);
        const { mentions } = await news.mentions(id, { limit: Infinity, ...options });
        c.header('Content-Disposition', 'attachment; filename="mentions.csv"');
        return c.body(mentionsCsv(mentions), 200, { 'Content-Type': 'text/csv; charset=utf-8' });
      },
    }),
    defineRoute({
      method: 'get',
      path: '/api/watchlists/:id/digest',
      operationId: 'previewDigest',
      summary: 'The digest that a watchlist would post now. Nothing is sent',
      query: z.object({ format }),
      answer: digestSchema,
      async handle({ c, id, query: { format } }) {
        const digest = await previewDigest(runtime, await requireWatchlist(context, id), await usable());
        return format ? asDocument(c, digest, format, false) : digest;
      },
    }),
  ];
}
