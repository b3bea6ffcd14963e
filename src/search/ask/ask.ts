import { setImmediate as nextTurn } from 'node:timers/promises';
import { loadRewriter } from '../../rewriting/load-rewriter.js';
import type { Rewriter } from '../../rewriting/rewriter.js';
import type { RewritingSettings } from '../../schema/settings/rewriting.js';
import { toPassage } from '../../summarizing/passage.js';
import { type Period, readPresentMs } from '../../view/period.js';
import { readStories } from '../../view/stories.js';
import { ARTICLES_ONLY, readScope, type Scope } from '../filters.js';
import { allOf, term } from '../index/expression.js';
import { storyFacet } from '../index/facets.js';
import type { SearchIndex } from '../index/search-index.js';
import { type HeldArticle, readArticles } from '../texts.js';
import { type Answer, type AskOptions, askOptionsSchema } from './answer.js';
import { isAnswered, rankClues, shippedAnswerModel } from './answer-model.js';
import { type Clue, cluesIn } from './clues.js';
import { composeAnswer } from './compose-answer.js';
import { latestClues } from './latest.js';
import { pickClues } from './pick-clues.js';
import { type Question, readQuestion } from './question.js';
import { splitPeriod } from './question-period.js';
import { retrieve } from './retrieve.js';

/** A sentence with this share of the question is worth showing, though it is no answer. */
const NEAREST_SHARE = 0.6;
const LATEST_ARTICLES = 2;
const FIGURED_ARTICLES = 4;

/** An endpoint writes an answer's prose. A local model only shortens sentences, and might cut what was asked. */
export async function loadAnswerRewriter(settings: RewritingSettings): Promise<Rewriter | undefined> {
  return /^https?:\/\//i.test(settings.rewrite) ? loadRewriter(settings) : undefined;
}

interface Found {
  clues: Clue[];
  nearest?: Clue;
}

async function lookUp(index: SearchIndex, question: Question, scope: Scope, words: number): Promise<Found> {
  if (question.isOpen) return { clues: await latestClues(index, question, scope) };
  const model = shippedAnswerModel();
  const ranked = rankClues(await cluesIn(await retrieve(index, question, scope), question), model.ranking);
  if (!isAnswered(ranked, model)) {
    return { clues: [], nearest: ranked.slice(0, 1).find(({ features }) => features.framedShare >= NEAREST_SHARE) };
  }
  return { clues: pickClues(ranked, words) };
}

function toNearest({ article, quote }: Clue): Answer['nearest'] {
  const { id: articleId, source, url, publishedAt: at, storyId } = article;
  return { articleId, source, url, quote, at, storyId };
}

/** The articles that give a story's figures as they stand and, with `isTold`, its first and latest of the period. */
async function backgroundOf(
  index: SearchIndex,
  storyId: string,
  { facets, period }: Scope,
  isTold: boolean,
): Promise<HeldArticle[]> {
  const { sinceMs = -Infinity, untilMs } = period;
  const hits = index.file.find(allOf([term(storyFacet(storyId)), ARTICLES_ONLY, ...facets]), { untilMs });
  const [story] = await readStories(index.store, [storyId]);
  const readings = story?.figures.flatMap(({ history, disputed }) => disputed ?? history.slice(-1)) ?? [];
  const figured = hits.filter(({ articleId }) => readings.some(({ evidence }) => evidence[0]?.articleId === articleId));
  const told = isTold ? hits.filter(({ publishedMs }) => publishedMs >= sinceMs) : [];
  const wanted = [...told.slice(0, LATEST_ARTICLES), ...told.slice(-1), ...figured.slice(0, FIGURED_ARTICLES)];
  return readArticles(index.store, storyId, [...new Set(wanted.map(({ articleId }) => articleId))]);
}

/** The periods to look in, one after the other. A fact is often reported after the time that it is about. */
function periodsFor({ isFirm, ...asked }: Period & { isFirm: boolean }, { isOpen }: Question): Period[] {
  if (isOpen) return [asked];
  const later = asked.sinceMs !== undefined && asked.untilMs !== undefined ? [{ sinceMs: asked.sinceMs }] : [];
  return isFirm ? [asked, ...later] : [asked, {}];
}

/** A short, dated and cited answer from all stories, or an empty one when the news does not say. */
export async function ask(
  index: SearchIndex,
  text: string,
  { words, ...filters }: AskOptions,
  rewriter?: Rewriter,
): Promise<Answer> {
  const given = await readScope(index, filters);
  const { rest, period: asked } = splitPeriod(text, await readPresentMs(index.store));
  const question = readQuestion(index, rest);
  const isGiven = filters.since !== undefined || filters.until !== undefined;
  let scope = given;
  let found: Found = { clues: [] };
  for (const period of asked && !isGiven ? periodsFor(asked, question) : [given.period]) {
    scope = { ...given, period };
    found = await lookUp(index, question, scope, words);
    if (found.clues.length > 0) break;
  }
  const { clues, nearest } = found;
  const { sinceMs, untilMs } = scope.period;
  const [since, until] = [sinceMs, untilMs].map((ms) => (ms === undefined ? undefined : new Date(ms).toISOString()));
  if (clues.length === 0)
    return { text: '', sentences: [], stories: [], nearest: nearest && toNearest(nearest), since, until };

  const storyIds = [...new Set(clues.map(({ article }) => article.storyId))];
  // Other requests get a turn between the two halves of the work.
  await nextTurn();
  const background = (await Promise.all(storyIds.map((id, i) => backgroundOf(index, id, scope, i === 0)))).flat();
  const sentences = await composeAnswer({ question, clues, background, sinceMs, words }, rewriter);
  const cited = await readStories(
    index.store,
    storyIds.filter((id) => sentences.some(({ storyId }) => storyId === id)),
  );
  const stories = cited.flatMap((story) => (story ? [{ storyId: story.id, headline: story.headline }] : []));
  return { text: toPassage(sentences).text, sentences, stories, since, until };
}

/** Loads the lexicon and the models, by asking what the newest headline says. */
export async function warmUp(index: SearchIndex): Promise<void> {
  const [newest] = index.file.find(ARTICLES_ONLY, { limit: 1 });
  const [story] = newest ? await readStories(index.store, [newest.storyId]) : [];
  if (story) await ask(index, `Who said ${story.headline}?`, askOptionsSchema.parse({}));
}
