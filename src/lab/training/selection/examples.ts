// The labels in models/selection/examples, joined with the articles that they point into.
import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { toReport } from '../../../articles/report.js';
import type { Article } from '../../../schema/article.js';
import { DAY_MS, HOUR_MS } from '../../../schema/duration.js';
import { hash32 } from '../../../schema/hash.js';
import { packageFile } from '../../../schema/package-files.js';
import type { Report } from '../../../schema/story-changes.js';
import type { Said } from '../../../summarizing/selection/same-fact.js';
import { splitSentences } from '../../../text/sentences.js';

export interface RetellingExample {
  group: number;
  earlier: Said[];
  later: Said;
  isSameArticle: boolean;
  isInvented: boolean;
  /** 1 for a retelling, 0 for news, and a half for the same fact with something added. Absent where the teacher says. */
  target?: number;
}

/** A label knows its sentence by this, so that it holds no text and outlasts the removal of a dateline. */
export const markOf = (sentence: string): number => hash32(sentence.slice(-40));

export const linesOf = (name: string): string[] =>
  readFileSync(packageFile(`models/selection/examples/${name}`), 'utf8')
    .trim()
    .split('\n');

const placeSchema = z.object({ id: z.string(), mark: z.int() });
const pairLabelSchema = z.object({
  earlier: z.array(placeSchema),
  later: z.array(placeSchema.extend({ retold: z.number().optional() })),
});

const pairLabels = (): z.infer<typeof pairLabelSchema>[] =>
  ['pairs.jsonl', 'unlabelled.jsonl'].flatMap(linesOf).map((line) => pairLabelSchema.parse(JSON.parse(line)));

function realRetellings(articles: ReadonlyMap<string, Article>): RetellingExample[] {
  const reports = new Map<string, Report>();
  const find = ({ id, mark }: z.infer<typeof placeSchema>): Said[] => {
    const article = articles.get(id);
    if (!article) return [];
    const report = reports.get(id) ?? toReport(article, 0);
    reports.set(id, report);
    const isMarked = (sentence: string): boolean => markOf(sentence) === mark;
    const text = report.sentences.find(isMarked) ?? splitSentences(article.text, 'en').find(isMarked);
    return text ? [{ text, atMs: report.publishedMs }] : [];
  };
  return pairLabels().flatMap((label, group) => {
    const earlier = label.earlier.flatMap(find);
    if (earlier.length < label.earlier.length) return [];
    return label.later.flatMap(({ retold: target, ...place }) => {
      const isSameArticle = place.id === label.earlier[0].id;
      // A page that was crawled long after it was written has a wrong date.
      const isMisdated = ({ atMs }: Said): boolean => Boolean(target) && atMs - earlier[0].atMs > 6 * DAY_MS;
      return find(place)
        .filter((later) => !isMisdated(later))
        .map((later) => ({ group, earlier, later, isSameArticle, isInvented: false, target }));
    });
  });
}

const MONDAY_MS = Date.UTC(2025, 5, 9, 8);

/** Real streams hold few turns that are made of familiar words, and few retellings in wholly other ones. */
function inventedRetellings(): RetellingExample[] {
  let [group, earlier] = [0, [] as Said[]];
  return linesOf('invented.txt').flatMap((line) => {
    if (line.startsWith('= ')) {
      earlier = line
        .slice(2)
        .split(' | ')
        .map((text) => ({ text, atMs: MONDAY_MS }));
      group++;
    }
    const [, label, hours, text] = /^([RN]) (\d+) (.*)/.exec(line) ?? [];
    const later = { text, atMs: MONDAY_MS + Number(hours) * HOUR_MS };
    return label
      ? [{ group, earlier, later, isSameArticle: false, isInvented: true, target: Number(label === 'R') }]
      : [];
  });
}

export const retellingExamples = (articles: ReadonlyMap<string, Article>): RetellingExample[] => [
  ...realRetellings(articles),
  ...inventedRetellings(),
];

export const labelledIds = (): Set<string> =>
  new Set([...pairLabels().flatMap(({ earlier, later }) => [...earlier, ...later].map(({ id }) => id))]);
