import { loadSelector } from '../../methods/methods.js';
import { loadEntailment } from '../../rewriting/entailment.js';
import { loadRewriter } from '../../rewriting/load-rewriter.js';
import type { Rewriter, Weigher } from '../../rewriting/rewriter.js';
import type { StoryChange } from '../../schema/story-changes.js';
import { compose } from '../../summarizing/compose.js';
import type { Stage } from '../stage.js';
import { applyEdition } from './apply.js';
import { addArticle, removeArticle, reviseArticle } from './articles.js';
import { type Due, planEdition, takeDevelopments } from './plan.js';
import { markOverturned, noteParaphrases } from './second-opinions.js';
import { Story } from './story.js';
import { openTables } from './tables.js';
import { freeReports } from './told.js';

/** Enough stories to fill the rewriter's batches. */
const STORIES_AT_A_TIME = 64;

function apply(story: Story, change: Exclude<StoryChange, Due>): void {
  switch (change.type) {
    case 'added':
      addArticle(story, change);
      break;
    case 'revised':
      reviseArticle(story, change.report, change.atMs);
      break;
    case 'retracted':
    case 'moved-out':
      removeArticle(story, change.articleId, change.type === 'moved-out' ? { movedOut: true } : {});
      break;
    case 'absorbed':
    case 'closed':
      freeReports(story);
      if (story.head.phase !== 'absorbed') story.update({ phase: change.type });
      break;
    case 'expired':
      story.erase();
      break;
  }
}

/** The loss of the other thread is no record's fault, and this one's model gives the same odds. */
function withHelp(own: Rewriter | undefined, weighElsewhere: Weigher | undefined): Rewriter | undefined {
  if (!own || !weighElsewhere) return own;
  return {
    ...own,
    weigh: async (choices) => (choices.length > 0 ? weighElsewhere(choices).catch(() => own.weigh(choices)) : []),
  };
}

/** Publishes summary A when a story is first due, a B whenever it has news, and a correction when it must. */
export const summarize: Stage<StoryChange, never> = async (context) => {
  const selector = await loadSelector(context.settings);
  const entailment = await loadEntailment(context.settings);
  const rewriter = withHelp(await loadRewriter(context.settings), context.weighElsewhere);
  if (rewriter?.description) context.observe({ type: 'rewriter', description: rewriter.description });
  const tablesOf = openTables(context.state);
  /** Stories that are due, put off so that they share the rewriter's batches. Stories share no state. */
  const waiting = new Map<string, { story: Story; due: Due }>();

  async function settle(): Promise<void> {
    if (entailment) for (const { story } of waiting.values()) await noteParaphrases(story, entailment);
    const plans = [...waiting.values()].map(({ story, due }) => planEdition(story, due, takeDevelopments(story)));
    waiting.clear();
    const requests = plans.flatMap(({ request }) => request ?? []);
    const compositions = requests.length > 0 ? await compose(requests, selector, rewriter) : [];
    for (const plan of plans) {
      const composition = plan.request && compositions[requests.indexOf(plan.request)];
      const news = composition?.sentences[0];
      if (entailment && news)
        for (const version of await markOverturned(plan.story, news, entailment)) plan.amended.add(version);
      applyEdition(plan, composition);
    }
  }

  async function process(change: StoryChange): Promise<void> {
    const { storyId } = change;
    if (waiting.has(storyId) || waiting.size >= STORIES_AT_A_TIME) await settle();

    const tables = tablesOf(storyId);
    if (change.type === 'added' && !tables.head.get()) {
      const { desk, report } = change;
      tables.head.put('', {
        desk,
        language: report.language,
        version: 0,
        indexedVersion: 1,
        arrivals: 0,
        reportedMs: report.publishedMs,
        pool: [],
        publishers: [],
        phase: 'open',
      });
    }
    if (tables.head.get()) {
      const story = new Story(storyId, tables, context);
      if (change.type === 'due') waiting.set(storyId, { story, due: change });
      else apply(story, change);
    }
    if (change.type === 'closed' || change.type === 'expired') context.publish({ type: change.type, storyId });
    if (change.type === 'absorbed')
      context.publish({
        schema: 1,
        type: 'merge',
        storyId,
        into: change.into,
        at: new Date(change.atMs).toISOString(),
      });
  }

  return { process, settle };
};
