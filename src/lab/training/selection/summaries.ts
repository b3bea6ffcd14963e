// The ideal summaries of models/selection/examples, joined with the articles that they point into.
import { z } from 'zod';
import { toReport } from '../../../articles/report.js';
import type { Article } from '../../../schema/article.js';
import type { Report } from '../../../schema/story-changes.js';
import { exampleLines, markOf } from '../labelled.js';

/** Sentences are given by their places in the report. */
export interface Summarized {
  report: Report;
  /** The sentences that can open a summary, the best first. Empty where none tells the main news. */
  openers: number[];
  /** The best summary that its sentences allow, the opener first. Absent where only the openers are labelled. */
  summary?: number[];
}

const marks = z.array(z.int());
const labelSchema = z.object({ id: z.string(), opens: marks, summary: marks.optional() });

const labels = (): z.infer<typeof labelSchema>[] =>
  exampleLines('selection', 'articles.jsonl').map((line) => labelSchema.parse(JSON.parse(line)));

export const exampleIds = (): Set<string> => new Set(labels().map(({ id }) => id));

/** Without the articles that are missing, or that no longer split into the labelled sentences. */
export function summarizedReports(articles: ReadonlyMap<string, Article>): Summarized[] {
  return labels().flatMap(({ id, opens, summary }) => {
    const article = articles.get(id);
    if (!article) return [];
    const report = toReport(article, 0);
    const own = report.sentences.map(markOf);
    const placeOf = (mark: number): number => own.indexOf(mark);
    const openers = opens.map(placeOf);
    const places = summary?.map(placeOf);
    if (openers[0] === -1 || places?.some((place, i) => place < 0 || (i > 0 && place <= places[0]))) return [];
    return { report, openers: openers.filter((place) => place >= 0), summary: places };
  });
}
