import { readStories } from '../../view/stories.js';
import { ARTICLES_ONLY, type Scope } from '../filters.js';
import { allOf, inTitle, wantedExpression } from '../index/expression.js';
import type { SearchIndex } from '../index/search-index.js';
import { type RankedStory, rankStories } from '../ranking.js';
import { readArticles } from '../texts.js';
import { rankClues } from './answer-model.js';
import { type Clue, cluesIn, type Features } from './clues.js';
import { type Question, readQuestion, type Term } from './question.js';

const RANKED_HITS = 600;
const STORIES_TOLD = 3;
const ARTICLES_READ = 4;
/** Another story is told beside the first only if it is nearly as much about the subject. */
const LEAST_SCORE_SHARE = 0.8;
/** In "the Iran crisis", an article need not say "crisis". It must hold this share of the words' weight. */
const LEAST_WEIGHT_SHARE = 0.55;

/** The news of a subject is in the latest lead that names it. */
const LEAD_WEIGHTS: Partial<Features> = {
  ownShare: 4,
  nearShare: 1,
  earliness: 3,
  recency: 3,
  isSentence: 4,
};

const weightOf = (terms: readonly Term[]): number => terms.reduce((sum, { weight }) => sum + weight, 0);

/** With no subject, as in "what happened yesterday", the most reported stories. */
function storiesOn(index: SearchIndex, terms: readonly Term[], { facets, period }: Scope): RankedStory[] {
  const subject =
    terms.length > 0
      ? [
          wantedExpression(
            terms.map(({ phrase }) => [phrase]),
            index.file.languages(),
          ),
        ]
      : [];
  const lookup = { ...period, limit: RANKED_HITS };
  const hits = index.file.find(allOf([...subject, ARTICLES_ONLY, ...facets]), {
    ...lookup,
    isScored: terms.length > 0,
  });
  const titled =
    terms.length > 0 ? index.file.find(allOf([...subject.map(inTitle), ARTICLES_ONLY, ...facets]), lookup) : [];
  return rankStories(hits, titled);
}

/** For a question such as "what happened with the ferry": the latest news of each story that is about it. */
export async function latestClues(index: SearchIndex, question: Question, scope: Scope): Promise<Clue[]> {
  const terms = question.terms.toSorted(
    (a, b) => Number(b.role === 'name') - Number(a.role === 'name') || a.documents - b.documents,
  );
  let stories = storiesOn(index, terms, scope);
  while (stories.length === 0 && terms.length > 1 && terms.pop()?.role !== 'name') {
    if (weightOf(terms) < LEAST_WEIGHT_SHARE * weightOf(question.terms)) break;
    stories = storiesOn(index, terms, scope);
  }
  const names = question.terms.filter(({ role }) => role === 'name');
  const clues: Clue[] = [];
  for (const { storyId, score, hits } of stories.slice(0, STORIES_TOLD)) {
    if (score < LEAST_SCORE_SHARE * stories[0].score) break;
    const [story] = terms.length > 0 ? [] : await readStories(index.store, [storyId]);
    const newest = hits.toSorted((a, b) => b.publishedMs - a.publishedMs).slice(0, ARTICLES_READ);
    const articles = await readArticles(
      index.store,
      storyId,
      newest.map(({ articleId }) => articleId),
    );
    const reports = articles.some(({ kind }) => kind !== 'opinion')
      ? articles.filter(({ kind }) => kind !== 'opinion')
      : articles;
    const subject = story
      ? readQuestion(index, story.headline)
      : { ...question, terms: names.length > 0 ? names : terms };
    clues.push(
      ...rankClues(
        await cluesIn(
          reports.map((article) => ({ ...article, relevance: 1 })),
          subject,
        ),
        LEAD_WEIGHTS,
      ).slice(0, 1),
    );
  }
  return clues;
}
