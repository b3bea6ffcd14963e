import type { LabelledTopic } from '../../ingest/topics.js';
import { type Random, shuffled } from '../../schema/random.js';
import type { Report } from '../../schema/story-changes.js';
import { pairKey } from '../../summarizing/ga/concept-table.js';
import type { SelectionRequest } from '../../summarizing/selection/method.js';
import { tokensOf } from '../../summarizing/selection/report-tokens.js';
import { requestFor, toReports } from '../../summarizing/summarize-articles.js';
import { clip } from '../../text/clip.js';
import { splitSentences } from '../../text/sentences.js';
import { type Token, tokenize } from '../../text/terms.js';

/** Some reports, and what people wrote about them. */
export interface BatchExample {
  request: SelectionRequest;
  references: string[];
  /** How much it counts in training. */
  weight: number;
}

function conceptKeys(sentences: readonly (readonly Token[])[]): Set<number> {
  const keys = new Set<number>();
  for (const tokens of sentences) {
    for (let i = 0; i < tokens.length; i++) {
      keys.add(tokens[i].hash);
      if (i > 0) keys.add(pairKey(tokens[i - 1].hash, tokens[i].hash));
    }
  }
  return keys;
}

export const keysOfReport = (report: Report): Set<number> => conceptKeys(tokensOf(report).sentences);

/** For each concept, the share of the texts that hold it. */
export function sharesOf(texts: readonly Set<number>[]): Map<number, number> {
  const shares = new Map<number, number>();
  for (const keys of texts) for (const key of keys) shares.set(key, (shares.get(key) ?? 0) + 1 / texts.length);
  return shares;
}

export function referenceShares({ request, references }: BatchExample): Map<number, number> {
  return sharesOf(references.map((text) => conceptKeys([tokenize(text, request.reports[0].language)])));
}

/** One example for each batch, as the topic gives it. */
export function batchExamplesOf({ title, batches }: LabelledTopic): BatchExample[] {
  const known: Report[] = [];
  // The days of one long event are much alike, and must not drown the other topics.
  const weight = 1 / Math.sqrt(batches.length);
  return batches.flatMap(({ articles, references }) => {
    const reports = toReports(articles);
    const [words, texts] = Object.entries(references)[0] ?? [];
    const request = requestFor(reports, { known: [...known], told: [], words: Number(words), topic: title });
    known.push(...reports);
    return texts && reports.length > 0
      ? [{ request, references: texts.map((text) => clip(text, request.words)), weight }]
      : [];
  });
}

/** The later reports as an update, whose references are the sentences that they support better than the earlier do. */
function asUpdate({ request, references }: BatchExample, from: number, to: number): BatchExample {
  const [known, reports] = [request.reports.slice(0, from), request.reports.slice(from, to)];
  const [before, after] = [known, reports].map((part) => sharesOf(part.map(keysOfReport)));
  const { language } = reports[0];
  const isLater = (sentence: string): boolean => {
    const keys = [...conceptKeys([tokenize(sentence, language)])];
    return keys.filter((key) => after.has(key)).length > keys.filter((key) => before.has(key)).length;
  };
  return {
    request: requestFor(reports, { ...request, known }),
    references: references.map((text) => splitSentences(text, language).filter(isLater).join(' ')),
    weight: 0.5,
  };
}

/** Stories often have one or two articles, no titles or a past, while most labelled topics have ten, titles and none. */
export function variationsOf(batchExample: BatchExample, random: Random): BatchExample[] {
  const { request } = batchExample;
  if (request.known.length > 0 || request.reports.length < 6) return [batchExample];
  const keeping = (count: number, hasTitles: boolean, weight: number): BatchExample => {
    const kept = new Set(shuffled(request.reports, random).slice(0, count));
    const reports = request.reports
      .filter((report) => kept.has(report))
      .map((report) => (hasTitles ? report : { ...report, title: '' }));
    return { ...batchExample, weight, request: requestFor(reports, { ...request, topic: undefined }) };
  };
  const half = Math.ceil(request.reports.length / 2);
  return [
    batchExample,
    keeping(10, false, 1),
    keeping(1, true, 0.5),
    keeping(3, random() < 0.7, 0.5),
    asUpdate(batchExample, half, 2 * half),
  ];
}
