import { digest } from '../articles/digest.js';
import { understandJson } from '../articles/records/record-reader.js';
import { toReport } from '../articles/report.js';
import { loadWordPrior } from '../clustering/model.js';
import { profileOf } from '../clustering/profile.js';
import type { WordPrior } from '../clustering/word-prior.js';
import type { Analyzed, AnalyzedArticle } from '../schema/analyzed.js';
import type { Article } from '../schema/article.js';
import type { Received } from '../schema/inputs.js';
import { datelineOf } from '../text/names.js';
import { baseLanguage } from '../text/terms.js';
import type { Stage } from './stage.js';

/** Does all the work on an article that needs no other article. It keeps no state, so any thread can take any record. */
export const analyze: Stage<Received, Analyzed> = ({ settings, dropsBodies, forward, publish }) => {
  const prior = loadWordPrior(settings.storyModel);
  return {
    process(record) {
      const { receivedMs } = record;
      const inputs =
        record.type === 'unread' ? understandJson(record.json, record.origin, settings, receivedMs) : [record];
      for (const input of inputs) {
        if (input.type === 'rejected') {
          const { schema, type, code, message, origin } = input;
          publish({ schema, type, code, message, origin, record: input.record });
        } else if (input.type === 'article') {
          const analyzed = analyzeArticle(input.article, receivedMs, prior);
          forward(dropsBodies ? { ...analyzed, text: undefined } : analyzed);
        } else {
          forward({ ...input, receivedMs });
        }
      }
    },
  };
};

export function analyzeArticle(article: Article, receivedMs: number, prior: WordPrior): AnalyzedArticle {
  const report = toReport(article, receivedMs);
  const dateline = datelineOf(article.text);
  return {
    type: 'article',
    desk: article.desk ?? baseLanguage(report.language),
    receivedMs,
    dated: article.publishedAt !== undefined,
    hash: digest(article.title, article.text),
    updatedAt: article.updatedAt,
    version: article.version,
    feedId: article.feedId,
    recordId: article.recordId,
    report,
    text: article.text,
    dateline: dateline || undefined,
    ...profileOf(report, dateline, prior),
  };
}
