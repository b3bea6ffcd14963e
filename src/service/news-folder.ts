import { z } from 'zod';
import type { Mentions } from '../delivery/mentions.js';
import { NewsfoldError } from '../schema/errors.js';
import { deliverySettings } from '../schema/settings/delivery.js';
import { rewritingSettings } from '../schema/settings/rewriting.js';
import { type Answer, askOptionsSchema } from '../search/ask/answer.js';
import type { Briefing } from '../search/briefing/briefed.js';
import { briefingOptionsSchema } from '../search/briefing/read-briefing.js';
import { type Format, formatSchema, renderBriefing, STYLES } from '../search/briefing/render.js';
import { findTheme } from '../search/find-theme.js';
import {
  catchUpOptionsSchema,
  mentionsOptionsSchema,
  type News,
  type WholeStory,
  type WholeTheme,
} from '../search/news.js';
import { type FoundStory, queryTextSchema, searchOptionsSchema } from '../search/search.js';
import { resolveStoryIds } from '../search/story-ids.js';
import type { StoryCatchUp } from '../view/catching-up.js';
import { periodSchema } from '../view/period.js';
import type { ListedTheme } from '../view/themes.js';
import { openFolderNews } from './open-folder.js';
import { parseOptions } from './parse-options.js';

const openSchema = z.strictObject({ ...rewritingSettings.shape, watchlists: deliverySettings.shape.watchlists });
export type OpenOptions = z.input<typeof openSchema>;

const catchUpSchema = catchUpOptionsSchema.extend({ words: askOptionsSchema.shape.words }).strict();

const themeSchema = z.strictObject({ since: periodSchema.shape.since, words: askOptionsSchema.shape.words });

/** The library's face of a data folder. Each method does what the command of its name does, with the same options. */
export class NewsFolder {
  static async open(path: string, options: OpenOptions): Promise<NewsFolder> {
    return new NewsFolder(await openFolderNews(path, parseOptions(openSchema, options)));
  }

  private constructor(private opened: News | undefined) {}

  private get news(): News {
    if (!this.opened) throw new NewsfoldError('usage', 'this data folder has been closed');
    return this.opened;
  }

  async search(query: string, options: z.input<typeof searchOptionsSchema> = {}): Promise<FoundStory[]> {
    return this.news.search(parseOptions(queryTextSchema, query), parseOptions(searchOptionsSchema.strict(), options));
  }

  async ask(question: string, options: z.input<typeof askOptionsSchema> = {}): Promise<Answer> {
    return this.news.ask(parseOptions(queryTextSchema, question), parseOptions(askOptionsSchema.strict(), options));
  }

  async briefing(options: z.input<typeof briefingOptionsSchema> = {}): Promise<Briefing> {
    return this.news.briefing(parseOptions(briefingOptionsSchema.strict(), options));
  }

  /** The same briefing, as a document to read. */
  async briefingAs(format: Format, options: z.input<typeof briefingOptionsSchema> = {}): Promise<string> {
    const style = STYLES[parseOptions(formatSchema, format)];
    return renderBriefing(await this.briefing(options), style, options.top === undefined);
  }

  /** `story` is an id, or words that find it. */
  async story(story: string): Promise<WholeStory> {
    const [storyId] = await resolveStoryIds(this.news, [parseOptions(queryTextSchema, story)]);
    return this.news.story(storyId);
  }

  /** On one story, by its id or by words, or else on the top stories that have news. */
  async catchUp({
    story,
    ...options
  }: z.input<typeof catchUpSchema> & { story?: string } = {}): Promise<StoryCatchUp[]> {
    const ids = await resolveStoryIds(this.news, story === undefined ? [] : [parseOptions(queryTextSchema, story)]);
    return this.news.catchUp(ids, parseOptions(catchUpSchema, options));
  }

  async themes(limit?: number): Promise<ListedTheme[]> {
    return this.news.themes(parseOptions(searchOptionsSchema.shape.limit, limit));
  }

  /** `theme` is an id, or words that find one of its stories. */
  async theme(theme: string, options: z.input<typeof themeSchema> = {}): Promise<WholeTheme> {
    return findTheme(this.news, parseOptions(queryTextSchema, theme), parseOptions(themeSchema, options));
  }

  async mentions(watchlist: string, options: z.input<typeof mentionsOptionsSchema> = {}): Promise<Mentions> {
    return this.news.mentions(watchlist, parseOptions(mentionsOptionsSchema.strict(), options));
  }

  async close(): Promise<void> {
    const { opened } = this;
    this.opened = undefined;
    await opened?.close();
  }
}
