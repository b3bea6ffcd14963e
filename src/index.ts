import { fileURLToPath } from 'node:url';
import type { z } from 'zod';
import { RecordReader } from './articles/records/record-reader.js';
import { understand } from './articles/understand.js';
import { recordOf } from './ingest/distinct-readings.js';
import { loadSelector } from './methods/methods.js';
import { loadRewriter } from './rewriting/load-rewriter.js';
import { runEmbedded } from './runtime/embedded/embedded-run.js';
import type { Article, Retraction, Submission } from './schema/article.js';
import { NewsfoldError } from './schema/errors.js';
import type { NewsEvent, RejectedEvent } from './schema/events.js';
import type { Reading } from './schema/inputs.js';
import { type ReadingSettings, readingSettings } from './schema/settings/reading.js';
import { runSettings } from './schema/settings/runtime.js';
import { summarySettings } from './schema/settings/stream.js';
import { Archive } from './service/archive.js';
import type { NewsFolder, OpenOptions } from './service/news-folder.js';
import { parseOptions } from './service/parse-options.js';
import { type Summary, summarizeArticles } from './summarizing/summarize-articles.js';
import { project } from './view/projection.js';

export type { Mentions } from './delivery/mentions.js';
export { verify } from './faithfulness/verify.js';
export type { Article, Retraction, Submission } from './schema/article.js';
export { type ErrorCode, NewsfoldError } from './schema/errors.js';
export type {
  AssignmentEvent,
  Change,
  Evidence,
  Figure,
  MergeEvent,
  NewsEvent,
  RejectedEvent,
  Sentence,
  StoryEvent,
  SummaryEvent,
} from './schema/events.js';
export { eventSchema } from './schema/events.js';
export type { Answer } from './search/ask/answer.js';
export type { Briefing } from './search/briefing/briefed.js';
export type { Coverage } from './search/coverage.js';
export type { WholeStory, WholeTheme } from './search/news.js';
export type { FoundStory } from './search/search.js';
export type { NewsFolder, OpenOptions } from './service/news-folder.js';
export type { Summary } from './summarizing/summarize-articles.js';
export type { StoryCatchUp } from './view/catching-up.js';

export type RunOptions = z.input<typeof runSettings>;

export type SummarizeOptions = z.input<typeof summarySettings> & {
  /** Articles that the reader has read, which makes the summary an update. */
  known?: readonly Partial<Article>[];
};

function understandAll(records: readonly Partial<Article>[], name: string): Article[] {
  if (!Array.isArray(records))
    throw new NewsfoldError('usage', `${name} must be an array of articles; read() gives those of a file`);
  return records.flatMap((record, i) => {
    const reading = understand(record, `${name}[${i}]`);
    if (reading.type === 'rejected') throw new NewsfoldError(reading.code, `${reading.origin}: ${reading.message}`);
    return reading.type === 'article' ? [reading.article] : [];
  });
}

/**
 * One summary of these articles. It throws a `NewsfoldError` for an article or an option that cannot be used.
 *
 * @example
 * const { text } = await summarize(todaysArticles, { known: yesterdaysArticles, words: 50 });
 */
export async function summarize(
  articles: readonly Partial<Article>[],
  { known = [], ...options }: SummarizeOptions = {},
): Promise<Summary> {
  const settings = parseOptions(summarySettings.strict(), options);
  const context = { known: understandAll(known, 'known'), rewriter: await loadRewriter(settings) };
  return summarizeArticles(understandAll(articles, 'articles'), await loadSelector(settings), context);
}

/** A file (also `.gz`), a folder or an http(s) address. */
export type Input = string | URL;

function placeOf(input: Input): string {
  return input instanceof URL && input.protocol === 'file:' ? fileURLToPath(input) : String(input);
}

const isInput = (value: unknown): value is Input => typeof value === 'string' || value instanceof URL;

async function* readingsOf(source: Source, settings: ReadingSettings): AsyncIterable<Reading> {
  const items = isInput(source) ? [source] : source;
  if (Array.isArray(items) && items.length > 0 && items.every(isInput)) {
    yield* (await import('./ingest/read-inputs.js')).readEverything(items.map(placeOf), settings);
    return;
  }
  const reader = new RecordReader(settings);
  let count = 0;
  for await (const record of items) yield reader.understand(record, `record ${++count}`).reading;
}

/** Where news comes from: one input or several, or the records themselves. */
export type Source = Input | readonly Input[] | Iterable<Submission> | AsyncIterable<Submission>;

export type ReadOptions = z.input<typeof readingSettings> & {
  /** Hears of each bad record. Without it, the first one is thrown. */
  onRejected?(rejected: RejectedEvent): void;
};

/**
 * The articles and retractions of files, folders or feeds, as newsfold understands them, in input order.
 *
 * @example
 * for await (const article of read('https://feeds.npr.org/1001/rss.xml')) console.log(article.id);
 */
export async function* read(
  inputs: Input | readonly Input[],
  { onRejected, ...options }: ReadOptions = {},
): AsyncIterable<Article | Retraction> {
  for await (const reading of readingsOf(inputs, parseOptions(readingSettings.strict(), options))) {
    if (reading.type !== 'rejected') yield recordOf(reading);
    else if (onRejected) onRejected(reading);
    else if (reading.code !== 'unread-field')
      throw new NewsfoldError(reading.code, `${reading.origin}: ${reading.message}`);
  }
}

/**
 * Reads the source to its end, then gives the events of `newsfold run --json`. A bad record is a `rejected` event.
 *
 * @example
 * for await (const event of run('news.jsonl', { data: 'my-news' })) {
 *   if (event.type === 'summary') console.log(event.headline, event.text);
 * }
 */
export async function* run(source: Source, options: RunOptions = {}): AsyncIterable<NewsEvent> {
  const settings = parseOptions(runSettings.strict(), options);
  const archive = await Archive.of(readingsOf(source, settings));
  try {
    for await (const { events, confirm } of runEmbedded(archive, settings, project)) {
      for (const { json } of events) yield JSON.parse(json);
      await confirm();
    }
  } finally {
    archive.close();
  }
}

/**
 * Opens a data folder for reading, also while `serve` or `run` holds it.
 *
 * @example
 * const news = await open('my-news');
 * console.log((await news.ask('What happened with the ferry since Monday?')).text);
 * await news.close();
 */
export async function open(folder: string, options: OpenOptions = {}): Promise<NewsFolder> {
  return (await import('./service/news-folder.js')).NewsFolder.open(folder, options);
}
