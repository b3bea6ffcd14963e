import { toReport } from '../articles/report.js';
import { figureConstraints } from '../figures/figure-constraints.js';
import type { TrackedFigure } from '../figures/tracking/figure.js';
import type { Rewriter } from '../rewriting/rewriter.js';
import type { Article } from '../schema/article.js';
import type { Sentence } from '../schema/events.js';
import { hash32 } from '../schema/hash.js';
import type { Report } from '../schema/story-changes.js';
import { withFields } from '../schema/with-fields.js';
import { compose } from './compose.js';
import { toPassage } from './passage.js';
import type { SelectionRequest, Selector } from './selection/method.js';
import type { Said } from './selection/same-fact.js';

export interface Summary {
  /** The sentences, joined by a space. Empty for an update with nothing new. */
  text: string;
  sentences: Sentence[];
  /** The share of the articles' weight that the sentences cover, from 0 to 1, where the method has one. */
  fitness?: number;
}

export interface SummaryContext {
  /** Articles that the reader has read, which makes the summary an update. */
  known?: readonly Article[];
  /** What the articles are about. */
  topic?: string;
  /** A question for the summary to answer. */
  query?: string;
  rewriter?: Rewriter;
}

/** Batches of articles on one subject, in the order in which a reader meets them. */
export interface TopicBatches {
  title?: string;
  /** A question for each summary to answer. */
  query?: string;
  batches: readonly { articles: readonly Article[] }[];
}

/** Oldest first. An undated article takes the latest date before it. */
export function toReports(articles: readonly Article[]): Report[] {
  let latestMs = Date.parse(articles.find(({ publishedAt }) => publishedAt)?.publishedAt ?? '') || 0;
  const reports = articles.map((article) => {
    const report = toReport(article, latestMs);
    latestMs = Math.max(latestMs, report.publishedMs);
    return report;
  });
  return reports.sort((a, b) => a.publishedMs - b.publishedMs);
}

/** The request for a summary of these reports, dated by the last of them. */
export function requestFor(
  reports: readonly Report[],
  rest: Pick<SelectionRequest, 'known' | 'told' | 'words' | 'topic' | 'query'>,
): SelectionRequest {
  return { ...rest, reports, atMs: reports.at(-1)?.publishedMs ?? 0, seed: hash32(reports[0]?.sentences[0] ?? '') };
}

async function summarize(request: SelectionRequest, selector: Selector, rewriter?: Rewriter): Promise<Summary> {
  const [{ sentences, fitness }] = await compose([withFields(request, { lacksHeadline: true })], selector, rewriter);
  return { text: toPassage(sentences).text, sentences, fitness };
}

/** Without those that the reader has read as they now stand. */
function unread(reports: readonly Report[], known: readonly Report[]): Report[] {
  const contentOf = ({ title, sentences }: Report): string => [title, ...sentences].join('\n');
  const read = new Set(known.map(contentOf));
  return reports.filter((report) => !read.has(contentOf(report)));
}

/** One summary of these articles. */
export function summarizeArticles(
  articles: readonly Article[],
  selector: Selector,
  { known = [], topic, query, rewriter }: SummaryContext = {},
): Promise<Summary> {
  const read = toReports(known);
  const reports = unread(toReports(articles), read);
  const request = requestFor(reports, { known: read, told: [], words: selector.words, topic, query });
  return summarize({ ...request, ...figureConstraints(reports, read) }, selector, rewriter);
}

/** A summary of each batch. Later ones are updates for someone who has read the earlier batches and summaries. */
export async function summarizeTopic(
  { title: topic, query, batches }: TopicBatches,
  selector: Selector,
  rewriter?: Rewriter,
): Promise<Summary[]> {
  const summaries: Summary[] = [];
  const known: Report[] = [];
  const told: Said[] = [];
  let figures: readonly TrackedFigure[] = [];
  for (const { articles } of batches) {
    const reports = toReports(articles);
    const request = requestFor(reports, { known, told, words: selector.words, topic, query });
    const constraints = figureConstraints(reports, known, figures);
    const summary = await summarize({ ...request, ...constraints }, selector, rewriter);
    figures = constraints.figures;
    summaries.push(summary);
    known.push(...reports);
    told.push(...summary.sentences.map(({ text }) => ({ text, atMs: request.atMs })));
  }
  return summaries;
}
