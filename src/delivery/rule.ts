import type { Rule } from '../schema/settings/delivery.js';
import { ARTICLES_ONLY } from '../search/filters.js';
import { allOf, anyOf, inTitle, phraseExpression, term } from '../search/index/expression.js';
import { FORMAT_1_FACET, sourceFacet, storyFacet } from '../search/index/facets.js';
import type { Hit } from '../search/index/index-file.js';
import type { SearchIndex } from '../search/index/search-index.js';
import { readMatches, readSummaryMatches } from '../search/matches.js';
import { type Match, PassageFinder } from '../search/passages.js';
import { loosePhrases, type Phrase, phraseOf } from '../search/query.js';
import type { Listing } from '../view/changes.js';
import { readTwins } from '../view/links.js';
import type { Period } from '../view/period.js';
import { readSurvivor } from '../view/stories.js';
import { takingTurns } from '../view/turns.js';

/** Up to this many hits, it is quicker to list them all than to ask story by story. */
const FEW_HITS = 3_000;
const ARTICLES_AT_A_TIME = 20;
const NOTHING = term('');

type Watched = Pick<Listing, 'id' | 'sources' | 'into' | 'twins'>;

const hasWords = ({ words }: Phrase): boolean => words.length > 0;

/** Release 0.1.0 matched no article's text. If alerts did so now, an upgrade would post the stories that it passed over. */
const outsideOldText = (expression: string): string =>
  anyOf([`(${expression} NOT ${term(FORMAT_1_FACET)})`, inTitle(expression)]);

/** A watchlist's rule, put to the search index. */
export class Watch {
  readonly #rule: Rule;
  /** A document matches if it holds every phrase of one entry. */
  readonly #entries: Phrase[][];
  readonly #names: Phrase[][];
  readonly #mutes: Phrase[][];
  readonly #sources: string[];
  readonly #finders: Record<'entries' | 'names' | 'either', PassageFinder>;
  #expressions?: { languages: string; entries: string; names: string; mutes: string };

  constructor(
    rule: Rule,
    readonly index: SearchIndex,
    private readonly purpose: 'reading' | 'alerts' = 'reading',
  ) {
    const each = (texts: string[]): Phrase[][] => texts.map((text) => [phraseOf(text)].filter(hasWords));
    this.#rule = rule;
    this.#entries = [...rule.words.map(loosePhrases), ...each(rule.phrases)];
    this.#names = each(rule.names).map((phrases) => phrases.map((phrase) => ({ ...phrase, isCased: true })));
    this.#mutes = each(rule.mute);
    this.#sources = rule.sources.length > 0 ? [anyOf(rule.sources.map((name) => term(sourceFacet(name))))] : [];
    this.#finders = {
      entries: new PassageFinder(this.#entries.flat(), Math.max(...this.#entries.map(({ length }) => length))),
      names: new PassageFinder(this.#names.flat(), 1),
      either: new PassageFinder([...this.#entries, ...this.#names].flat(), 1),
    };
  }

  /** Brings the index up to date, unless the rule has no need of it. */
  async update(): Promise<void> {
    if (!this.#takesAll || this.#mutes.length + this.#sources.length > 0) await this.index.refresh();
  }

  /**
   * Whether it picks a story as it now stands. A story that was absorbed is judged as part of its survivor, and one
   * with twins in other languages by their words and sources too. `isMatched` says that it is known to have the words.
   */
  async picks(listing: Watched, isMatched = false): Promise<boolean> {
    const survivor = listing.into === undefined ? undefined : await readSurvivor(this.index.store, listing.id);
    const story = survivor ?? listing;
    const twins =
      survivor || listing.twins ? await readTwins(this.index.store, [story.id], this.#rule.languages) : undefined;
    const card = twins?.find(story.id);
    if (card && twins?.shownFor(card) !== card) return false;
    const event = [story, ...((card && twins?.of(card)) ?? [])];
    if (event.reduce((sum, { sources }) => sum + sources, 0) < this.#rule.minSources) return false;
    if (!this.#sources.every((source) => this.#holds(story.id, source))) return false;
    if (this.#mutes.length > 0 && event.some(({ id }) => this.#holds(id, this.#compiled().mutes))) return false;
    if (isMatched) return true;
    for (const { id } of event) if (await this.#hasWords(id)) return true;
    return false;
  }

  async #hasWords(storyId: string): Promise<boolean> {
    const { entries, names } = this.#compiled();
    if (this.#takesAll || this.#holds(storyId, entries)) return true;
    if (!this.#holds(storyId, names)) return false;
    // The index knows no capitals, so the texts are read.
    return (await this.#ownMatches(storyId, 1)).length > 0 || (await this.#summaryMatches(storyId)) !== undefined;
  }

  async #hasName({ storyId, articleId }: Hit): Promise<boolean> {
    const matches = await readMatches(this.index.store, storyId, articleId ? [articleId] : [], this.#finders.names);
    return matches.length > 0;
  }

  /** The first `count` of these stories that it picks. */
  async narrow<L extends Watched>(listings: readonly L[], count: number): Promise<L[]> {
    const limit = Number.isFinite(count) ? FEW_HITS : undefined;
    const expression = this.#takesAll ? (this.#sources[0] ?? NOTHING) : this.#wanted();
    const hits = limit ? this.index.file.find(expression, { limit }) : await this.index.findAll(expression);
    const isListed = hits.length !== limit && (!this.#takesAll || this.#sources.length > 0);
    // Of each story, an article's hit if it has one.
    const likely = new Map<string, Hit>();
    for (const hit of hits) if (!likely.get(hit.storyId)?.articleId) likely.set(hit.storyId, hit);
    const picked: L[] = [];
    const giveWay = takingTurns();
    for (const listing of listings) {
      if (isListed && listing.into === undefined && !listing.twins && !likely.has(listing.id)) continue;
      const hit = likely.get(listing.id);
      const isMatched = hit !== undefined && (this.isExact || (await this.#hasName(hit)));
      if ((await this.picks(listing, isMatched)) && picked.push(listing) === count) break;
      await giveWay();
    }
    return picked;
  }

  /** The articles of its sources that may hold its words, newest first. `matchesOf` settles which do. */
  likelyArticles(period: Period): Promise<Hit[]> {
    const words = this.#takesAll ? [] : [this.#wanted()];
    return this.index.findAll(allOf([...words, ...this.#sources, ARTICLES_ONLY]), period);
  }

  /** Whether every hit of the index is a match. */
  get isExact(): boolean {
    return this.#names.length === 0;
  }

  /** The passage that matches in each of these hits of one story. */
  async matchesOf(storyId: string, hits: readonly Hit[]): Promise<Match[]> {
    const ids = hits.map(({ articleId }) => articleId);
    if (this.#takesAll) return readMatches(this.index.store, storyId, ids, new PassageFinder([]));
    const entries = this.#entries.length > 0 ? this.#compiled().entries : NOTHING;
    const held = entries === NOTHING ? [] : this.index.file.find(allOf([term(storyFacet(storyId)), entries]));
    const sure = new Set(held.map(({ articleId }) => articleId));
    const [byEntry, byName] = [ids.filter((id) => sure.has(id)), ids.filter((id) => !sure.has(id))];
    const matches = [
      ...(await readMatches(this.index.store, storyId, byEntry, this.#finders.entries)),
      ...(await readMatches(this.index.store, storyId, byName, this.#finders.names)),
    ];
    return matches.sort((a, b) => ids.indexOf(a.articleId) - ids.indexOf(b.articleId));
  }

  /** Why it picks a story: the passages of its newest matching articles, or else a twin's. A rule without words has none. */
  async matchesIn(askedId: string, most: number): Promise<Match[]> {
    if (this.#takesAll) return [];
    const storyId = (await readSurvivor(this.index.store, askedId))?.id ?? askedId;
    const own = await this.#ownMatches(storyId, most);
    if (own.length > 0) return own;
    const twins = await readTwins(this.index.store, [storyId], this.#rule.languages);
    const card = twins.find(storyId);
    for (const { id } of card ? twins.of(card) : [])
      if (own.length === 0) own.push(...(await this.#ownMatches(id, most)));
    return own;
  }

  async #ownMatches(storyId: string, most: number): Promise<Match[]> {
    const hits = this.index.file.find(allOf([term(storyFacet(storyId)), this.#wanted(), ARTICLES_ONLY]));
    const matches: Match[] = [];
    while (hits.length > 0 && matches.length < most) {
      matches.push(...(await this.matchesOf(storyId, hits.splice(0, this.isExact ? most : ARTICLES_AT_A_TIME))));
    }
    return matches.length > 0 ? matches.slice(0, most) : ((await this.#summaryMatches(storyId)) ?? []);
  }

  get #takesAll(): boolean {
    return this.#entries.length + this.#names.length === 0;
  }

  #summaryMatches(storyId: string): Promise<Match[] | undefined> {
    const { either, names } = this.#finders;
    const finder = this.#holds(storyId, this.#compiled().entries) ? either : names;
    return readSummaryMatches(this.index.store, storyId, finder);
  }

  #holds(storyId: string, expression: string): boolean {
    return expression !== NOTHING && this.index.file.count(allOf([term(storyFacet(storyId)), expression]), 1) > 0;
  }

  #wanted(): string {
    const { entries, names } = this.#compiled();
    return anyOf([entries, names]);
  }

  /** Each new language in the index adds its own stems. */
  #compiled(): Record<'entries' | 'names' | 'mutes', string> {
    const languages = this.index.file.languages();
    const compile = (entries: Phrase[][]): string => {
      const usable = entries.filter(({ length }) => length > 0);
      const each = usable.map((phrases) => allOf(phrases.map((phrase) => phraseExpression(phrase, languages))));
      if (each.length === 0) return NOTHING;
      return this.purpose === 'alerts' ? outsideOldText(anyOf(each)) : anyOf(each);
    };
    if (this.#expressions?.languages !== languages.join()) {
      const [entries, names, mutes] = [this.#entries, this.#names, this.#mutes].map(compile);
      this.#expressions = { languages: languages.join(), entries, names, mutes };
    }
    return this.#expressions;
  }
}
