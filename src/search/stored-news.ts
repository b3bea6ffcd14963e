import { type Mentions, readMentions } from '../delivery/mentions.js';
import { Watch } from '../delivery/rule.js';
import { listWatchlists } from '../delivery/watchlists.js';
import type { Rewriter } from '../rewriting/rewriter.js';
import type { Store } from '../runtime/store.js';
import { NewsfoldError } from '../schema/errors.js';
import type { StoryEvent } from '../schema/events.js';
import type { ReaderSettings } from '../schema/languages.js';
import type { Watchlist } from '../schema/settings/delivery.js';
import type { RewritingSettings } from '../schema/settings/rewriting.js';
import { hasNewsSince, readCatchUp, resolveSince, type StoryCatchUp } from '../view/catching-up.js';
import { readStoryLinks } from '../view/links.js';
import { readPeriod } from '../view/period.js';
import { readDetail, readSurvivor } from '../view/stories.js';
import type { StoryIndex } from '../view/story-index.js';
import { findTheme, type ListedTheme, listThemes, readTheme, readThemeCatchUp } from '../view/themes.js';
import { Twins } from '../view/twins.js';
import type { Answer, AskOptions } from './ask/answer.js';
import { askAcrossLanguages } from './ask-across-languages.js';
import type { Briefing } from './briefing/briefed.js';
import { type BriefingOptions, readBriefing } from './briefing/read-briefing.js';
import type { SearchIndex } from './index/search-index.js';
import type { CatchUpOptions, MentionsOptions, News, ThemeOptions, WholeStory, WholeTheme } from './news.js';
import { type FoundStory, type SearchOptions, searchStories } from './search.js';

export type NewsSettings = RewritingSettings & ReaderSettings & { watchlists: readonly Watchlist[] };

export interface Holdings {
  store: Store;
  stories: StoryIndex;
  /** The search index, once it is fit to be asked. */
  index(): Promise<SearchIndex>;
  close(): Promise<void>;
}

const MENTIONS_QUOTED = 20;

/** The news of a view. What only `ask` and coverage need is loaded when they are first called. */
export class StoredNews implements News {
  #rewriter?: Promise<Rewriter | undefined>;

  constructor(
    private readonly holdings: Holdings,
    private readonly settings: NewsSettings,
  ) {}

  async search(query: string, options: SearchOptions): Promise<FoundStory[]> {
    return searchStories(await this.holdings.index(), query, this.#forReader(options));
  }

  async ask(question: string, options: AskOptions): Promise<Answer> {
    const [{ ask, loadAnswerRewriter }, index] = await Promise.all([import('./ask/ask.js'), this.holdings.index()]);
    this.#rewriter ??= loadAnswerRewriter(this.settings);
    const rewriter = await this.#rewriter;
    return askAcrossLanguages(index.store, this.#forReader(options), (asked) => ask(index, question, asked, rewriter));
  }

  async briefing(options: BriefingOptions): Promise<Briefing> {
    const { store, stories, index } = this.holdings;
    const watch = options.watchlist === undefined ? undefined : await this.watch(options.watchlist);
    await stories.refresh();
    const twins = new Twins((id) => stories.shown(id), this.#forReader(options).languages);
    return readBriefing({ store, listings: stories.ranked(), twins, index, watch }, options);
  }

  async hasStory(storyId: string): Promise<boolean> {
    return (await readSurvivor(this.holdings.store, storyId)) !== undefined;
  }

  async story(storyId: string): Promise<WholeStory> {
    const { store } = this.holdings;
    const [story, { readCoverage }] = await Promise.all([this.#require(storyId), import('./coverage.js')]);
    const links = await readStoryLinks(store, story.id);
    return { ...(await readDetail(store, story)), reporting: await readCoverage(store, story), links };
  }

  async themes(limit: number): Promise<ListedTheme[]> {
    const { store, stories } = this.holdings;
    await stories.refresh();
    return listThemes(store, stories, limit);
  }

  async theme(themeId: string, options: ThemeOptions): Promise<WholeTheme | undefined> {
    const { store, stories } = this.holdings;
    const theme = await findTheme(store, themeId);
    if (!theme) return undefined;
    await stories.refresh();
    return { ...(await readTheme(store, theme)), catchUp: await readThemeCatchUp(store, stories, theme, options) };
  }

  async catchUp(storyIds: readonly string[], { since, top, words }: CatchUpOptions): Promise<StoryCatchUp[]> {
    const { store, stories } = this.holdings;
    if (storyIds.length === 0) await stories.refresh();
    const listed = storyIds.length > 0 ? [] : stories.ranked().filter(hasNewsSince(await resolveSince(store, since)));
    const catchUps: StoryCatchUp[] = [];
    for (const id of [...storyIds, ...listed.slice(0, top).map((listing) => listing.id)]) {
      catchUps.push(await readCatchUp(store, id, await this.#require(id), { since, words }));
    }
    return catchUps;
  }

  async mentions(watchlist: string, { limit = MENTIONS_QUOTED, ...when }: MentionsOptions): Promise<Mentions> {
    return readMentions(await this.watch(watchlist), await readPeriod(this.holdings.store, when), limit);
  }

  async watchlist(name: string): Promise<Watchlist> {
    const watchlists = await listWatchlists(this.holdings.store, this.settings.watchlists);
    const watchlist = watchlists.find((each) => each.name === name);
    if (watchlist) return watchlist;
    const hint = this.settings.watchlists.length === 0 ? '; if it is in a config file, give that with --config' : '';
    throw new NewsfoldError('unreadable-input', `there is no watchlist "${name}"${hint}`);
  }

  async watch(name: string): Promise<Watch> {
    return new Watch(await this.watchlist(name), await this.holdings.index());
  }

  close(): Promise<void> {
    return this.holdings.close();
  }

  #forReader<Options extends ReaderSettings>(options: Options): Options {
    return { ...options, languages: options.languages ?? this.settings.languages };
  }

  async #require(storyId: string): Promise<StoryEvent> {
    const story = await readSurvivor(this.holdings.store, storyId);
    if (!story) throw new NewsfoldError('unreadable-input', `there is no story "${storyId}"`);
    return story;
  }
}
