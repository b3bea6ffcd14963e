// The labels in models/updates/examples, joined with the articles that they point into.
import { z } from 'zod';
import { toReport } from '../../../articles/report.js';
import type { Article } from '../../../schema/article.js';
import { DAY_MS, HOUR_MS } from '../../../schema/duration.js';
import type { Report } from '../../../schema/story-changes.js';
import type { SelectionRequest } from '../../../summarizing/selection/method.js';
import { memoryOf } from '../../../summarizing/selection/novelty.js';
import type { Said } from '../../../summarizing/selection/same-fact.js';
import { requestFor } from '../../../summarizing/summarize-articles.js';
import { splitSentences } from '../../../text/sentences.js';
import { tokenize } from '../../../text/terms.js';
import { exampleLines, markOf } from '../labelled.js';

/** It can Open an update, is a new detail, is new but idle (x), is half or wholly Retold, or is of another Story. */
const labelSchema = z.enum(['O', 'n', 'x', 'h', 'R', 'S']);
export type Label = z.infer<typeof labelSchema>;

export const RETOLD_TARGETS: Record<Label, number> = { O: 0, n: 0, x: 0, h: 0.5, R: 1, S: 0 };

interface Grouped {
  /** Examples of one story are held out together. */
  group: number;
  isInvented: boolean;
}

export interface UpdateExample extends Grouped {
  request: SelectionRequest;
  /** Other ways in which the same sentences might come. */
  variants: SelectionRequest[];
  /** By the sentences' marks. */
  labels: Map<number, Label>;
}

export interface RetellingExample extends Grouped {
  earlier: Said[];
  later: Said;
  isSameArticle: boolean;
  /** 1 for a retelling, 0 for news, and a half for the same fact with something added. Absent where the teacher says. */
  target?: number;
}

const placeSchema = z.object({ id: z.string(), mark: z.int() });
const pairSchema = z.object({
  earlier: z.array(placeSchema),
  later: z.array(placeSchema.extend({ retold: z.number().optional() })),
});
const updateSchema = z.object({
  told: z.array(placeSchema.extend({ at: z.string() })),
  known: z.array(z.string()),
  reports: z.array(z.string()),
  labels: z.partialRecord(labelSchema, z.array(z.int())),
});

const parsed = <T>(name: string, schema: z.ZodType<T>): T[] =>
  exampleLines('updates', name).map((line) => schema.parse(JSON.parse(line)));

const pairLabels = (): z.infer<typeof pairSchema>[] =>
  ['pairs.jsonl', 'unlabelled.jsonl'].flatMap((name) => parsed(name, pairSchema));

export const labelledIds = (): string[] => [
  ...pairLabels().flatMap(({ earlier, later }) => [...earlier, ...later].map(({ id }) => id)),
  ...parsed('updates.jsonl', updateSchema).flatMap(({ told, known, reports }) => [
    ...told.map(({ id }) => id),
    ...known,
    ...reports,
  ]),
];

class Library {
  readonly #reports = new Map<string, Report>();

  constructor(private readonly articles: ReadonlyMap<string, Article>) {}

  reportsOf(ids: readonly string[]): Report[] {
    return ids.flatMap((id) => {
      const article = this.articles.get(id);
      if (article && !this.#reports.has(id)) this.#reports.set(id, toReport(article, 0));
      return this.#reports.get(id) ?? [];
    });
  }

  find({ id, mark }: z.infer<typeof placeSchema>): Said[] {
    return this.reportsOf([id]).flatMap(({ title, sentences, publishedMs: atMs }) => {
      const isMarked = (sentence: string): boolean => markOf(sentence) === mark;
      const text =
        [...sentences, title].find(isMarked) ?? splitSentences(this.articles.get(id)?.text ?? '', 'en').find(isMarked);
      return text ? { text, atMs } : [];
    });
  }
}

const WORDS = 100;

/** Many feeds give no title. */
const untitled = (request: SelectionRequest): SelectionRequest[] =>
  request.reports[0].title
    ? [{ ...request, reports: request.reports.map((report) => ({ ...report, title: '' })) }]
    : [];

/** The new report's sentences, added to the known one. Nobody revises an article to add an idle remark. */
function asRevision(request: SelectionRequest, labels: ReadonlyMap<number, Label>): SelectionRequest {
  const [[old], [{ publishedMs, sentences }]] = [request.known, request.reports];
  return {
    ...request,
    reports: [{ ...old, publishedMs, sentences: [...old.sentences, ...sentences] }],
    isExcluded: ({ quote }) => !sentences.includes(quote) || labels.get(markOf(quote)) === 'x',
  };
}

function realUpdates(library: Library): UpdateExample[] {
  return parsed('updates.jsonl', updateSchema).flatMap(({ told: places, labels, ...ids }) => {
    const told = places.flatMap((place) =>
      library.find(place).map(({ text }) => ({ text, atMs: Date.parse(place.at) })),
    );
    const [known, reports] = [ids.known, ids.reports].map((some) => library.reportsOf(some));
    if (told.length < places.length || reports.length === 0) return [];
    const request = requestFor(reports, { known, told, words: WORDS });
    return {
      group: markOf(places[0].id),
      isInvented: false,
      request,
      variants: untitled(request),
      labels: new Map(labelSchema.options.flatMap((label) => labels[label]?.map((mark) => [mark, label]) ?? [])),
    };
  });
}

const MONDAY_MS = Date.UTC(2025, 5, 9, 8);

function inventedReport(line: string, publishedMs: number): Report {
  const [text, title = ''] = line.split(' || ').reverse();
  return { id: line, title, language: 'en', publishedMs, sentences: text.split(' | ') };
}

/** Real streams hold few turns that are made of familiar words, and few retellings in wholly other ones. */
function inventedUpdates(): UpdateExample[] {
  let [group, known] = [0, [] as Report[]];
  return exampleLines('updates', 'invented.txt').flatMap((line) => {
    if (line.startsWith('= ')) [group, known] = [group + 1, [inventedReport(line.slice(2), MONDAY_MS)]];
    const [, hours, text] = /^\+ (\d+) (.*)/.exec(line) ?? [];
    if (!text) return [];
    const labelled = inventedReport(text, MONDAY_MS + Number(hours) * HOUR_MS);
    const report = { ...labelled, sentences: labelled.sentences.map((sentence) => sentence.slice(2)) };
    const told = known[0].sentences.map((sentence) => ({ text: sentence, atMs: MONDAY_MS }));
    const request = requestFor([report], { known, told, words: WORDS });
    const labels = new Map(labelled.sentences.map((one) => [markOf(one.slice(2)), labelSchema.parse(one[0])]));
    return { group, isInvented: true, request, variants: [...untitled(request), asRevision(request, labels)], labels };
  });
}

function labelledPairs(library: Library): RetellingExample[] {
  return pairLabels().flatMap((label, group) => {
    const earlier = label.earlier.flatMap((place) => library.find(place));
    if (earlier.length < label.earlier.length) return [];
    return label.later.flatMap(({ retold: target, ...place }) => {
      const isSameArticle = place.id === label.earlier[0].id;
      // A page that was crawled long after it was written has a wrong date.
      const isMisdated = ({ atMs }: Said): boolean => Boolean(target) && atMs - earlier[0].atMs > 6 * DAY_MS;
      return library
        .find(place)
        .filter((later) => !isMisdated(later))
        .map((later) => ({ group, earlier, later, isSameArticle, isInvented: false, target }));
    });
  });
}

/** Each labelled sentence of an update, with the told ones that it is closest to. */
function pairsIn({ request, labels, group, isInvented }: UpdateExample): RetellingExample[] {
  const memory = memoryOf(request);
  return request.reports.flatMap(({ sentences, publishedMs: atMs }) =>
    sentences.flatMap((text) => {
      const label = labels.get(markOf(text));
      if (!label) return [];
      const earlier = memory.closestTo(tokenize(text, 'en'));
      return { group, isInvented, earlier, later: { text, atMs }, isSameArticle: false, target: RETOLD_TARGETS[label] };
    }),
  );
}

export interface Examples {
  updates: UpdateExample[];
  retellings: RetellingExample[];
}

export function examplesIn(articles: ReadonlyMap<string, Article>): Examples {
  const library = new Library(articles);
  const updates = [...realUpdates(library), ...inventedUpdates()];
  return { updates, retellings: [...labelledPairs(library), ...updates.flatMap(pairsIn)] };
}
