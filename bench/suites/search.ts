import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { open, run } from '../../src/index.js';
import type { Article } from '../../src/schema/article.js';
import { randomIndex, seededRandom } from '../../src/schema/random.js';
import { type Service, spawnService } from '../../test/support/service.js';
import { type BenchContext, newsfold, percentile, type Row, type Suite, timeProcess } from '../harness.js';
import { pileFile, repeatedPileFile } from '../pile.js';
import { storePile } from '../stored-pile.js';

const ARTICLES = 100_000;
const ARRIVING_PER_SECOND = 10;
const REQUESTS = 200;
const WARM_UP = 20;
const NAMES = 300;

const random = seededRandom(1);
const any = <T>(items: readonly T[]): T => items[randomIndex(random, items.length)];
const linesOf = (file: string): string[] => readFileSync(file, 'utf8').trimEnd().split('\n');

/** For capitalized words drawn from the texts, the share of the articles holding them that `search` lists. */
export async function measureRecall(file: string, data: string): Promise<Row> {
  const articles: Article[] = linesOf(file).map((line) => JSON.parse(line));
  const news = await open(data);
  let [held, found] = [0, 0];
  for (let i = 0; i < NAMES; i++) {
    const name = any(
      any(articles).text.match(/(?<=\p{Ll} )\p{Lu}\p{Ll}{2,}(?: \p{Lu}\p{Ll}{2,})?(?![\p{L}\p{N}'’])/gu) ?? ['Trump'],
    );
    const whole = new RegExp(String.raw`(?<![\p{L}\p{N}/.])${name}(?![\p{L}\p{N}]|['’]t\b)`, 'u');
    const holders = articles.filter(
      ({ title, text }) => `${title}\n${text}`.includes(name) && whole.test(`${title}\n${text}`),
    );
    const stories = await news.search(name, { limit: articles.length });
    const listed = new Set(stories.flatMap(({ passages }) => passages.map(({ articleId }) => articleId)));
    held += holders.length;
    found += holders.filter(({ id }) => listed.has(id)).length;
  }
  await news.close();
  return {
    measure: `Articles found for ${NAMES} names that they hold`,
    newsfold: `${found} of ${held}`,
  };
}

/** The time for which the service's main thread has run. Unlike the clock, it does not count other programs' turns. */
const busyMs = ({ child: { pid } }: Service): number =>
  Number(readFileSync(`/proc/${pid}/task/${pid}/schedstat`, 'utf8').split(' ')[0]) / 1e6;

async function timeRequests(service: Service, name: string, nextPath: () => string): Promise<Row> {
  const [times, busy]: number[][] = [[], []];
  for (let i = -WARM_UP; i < REQUESTS; i++) {
    const path = nextPath();
    const [startMs, busyBeforeMs] = [performance.now(), busyMs(service)];
    const response = await service.request(path);
    await response.arrayBuffer();
    if (!response.ok) throw new Error(`${path} answered ${response.status}`);
    if (i < 0) continue;
    times.push(performance.now() - startMs);
    busy.push(busyMs(service) - busyBeforeMs);
  }
  const shown = (values: number[]): string =>
    [0.5, 0.99].map((share) => percentile(values, share).toFixed(0)).join(' / ');
  return {
    measure: `${name}: median / 99% in ms`,
    newsfold: `${shown(times)} (main thread busy: ${shown(busy)})`,
  };
}

/** One client asks without pause, while articles arrive and go through every stage. */
export async function measureLatency(context: BenchContext, data: string): Promise<Row[]> {
  const headlines = linesOf(pileFile(context, 0, 12_000)).map((line): string[] => JSON.parse(line).title.split(' '));
  const questions = linesOf(join(import.meta.dirname, '../../models/answers/questions.jsonl')).map(
    (line) => JSON.parse(line).question,
  );
  const arriving = linesOf(join(context.data, 'streams/allsides.jsonl'));
  const service = spawnService(['--data', data, '--edition', '5s', '--rewrite', 'none']);
  let isDone = false;
  try {
    await service.ready();
    const feeding = (async (): Promise<void> => {
      for (let i = 0; !isDone; i++, await sleep(1_000 / ARRIVING_PER_SECOND)) {
        const { title, text, source } = JSON.parse(arriving[i % arriving.length]);
        await service.post('/api/articles', { id: `${Date.now()}`, title, text, source });
      }
    })();
    const words = (): string => {
      const headline = any(headlines);
      const start = randomIndex(random, headline.length);
      const run = headline.slice(start, start + any([1, 2, 3])).join(' ');
      return encodeURIComponent(any([run, run, run, `"${run}"`]));
    };
    const typed = (): string =>
      encodeURIComponent(
        any(headlines)
          .join(' ')
          .slice(0, 1 + randomIndex(random, 20)),
      );
    const rows = [
      await timeRequests(service, 'Search', () => `/api/search?q=${words()}`),
      await timeRequests(service, 'Search while typing', () => `/api/stories?typing=true&q=${typed()}`),
      await timeRequests(service, 'Ask', () => `/api/ask?q=${encodeURIComponent(any(questions))}`),
    ];
    isDone = true;
    await feeding;
    return rows;
  } finally {
    isDone = true;
    await service.kill('SIGTERM');
  }
}

export const measure: Suite = async (context) => {
  const [small, large] = ['small', 'large'].map((name) => join(context.scratch, name));
  const sample = join(context.scratch, 'sample.jsonl');
  writeFileSync(sample, linesOf(join(context.data, 'streams/allsides.jsonl')).slice(-743).join('\n'));
  for await (const _ of run(sample, { data: small, rewrite: 'none' }));
  // Reading takes out what a site has pasted into its texts, and search need not find that.
  const understood = join(context.scratch, 'understood.jsonl');
  await timeProcess(newsfold('read', sample), understood);
  const recall = await measureRecall(understood, small);

  await storePile(repeatedPileFile(context, 9), ARTICLES, large);
  const seconds = await timeProcess(newsfold('search', 'ferry', '--data', large));
  const megabytes = statSync(join(large, 'search.db')).size / 1e6;
  const built = {
    measure: `Indexing ${ARTICLES} articles`,
    newsfold: `${seconds.toFixed(0)} s, ${megabytes.toFixed(0)} MB`,
  };
  return [recall, built, ...(await measureLatency(context, large))];
};
