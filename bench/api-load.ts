import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { request } from 'undici';
import type { StoryEvent } from '../src/schema/events.js';
import { type Service, spawnService, until } from '../test/support/service.js';
import { type Listed, otherPaths, type Paths, readerPaths } from './api-routes.js';
import { type BenchContext, percentile, type Row } from './harness.js';
import { repeatedPileFile } from './pile.js';

const STORIES = 10_000;
const FILL_STEP = 1_000;
/** Four million a day. */
const STEADY_PER_SECOND = 50;
const STEADY_ARTICLES = 1_500;
const BACKLOG_ARTICLES = 4_000;
const REQUESTS_PER_SECOND = 100;
const TIMES_ALONE = 15;
const PATIENCE_MS = 900_000;

export class Feeder {
  #sent = 0;

  constructor(
    private readonly service: Service,
    private readonly lines: string[],
  ) {}

  async post(count: number): Promise<void> {
    const body = this.lines.slice(this.#sent, this.#sent + count).join('\n');
    this.#sent += count;
    const { status } = await this.service.request('/api/articles', { method: 'POST', body });
    if (status !== 202) throw new Error(`posting articles answered ${status}`);
  }

  async atPace(count: number, perSecond: number): Promise<void> {
    const startMs = performance.now();
    for (let sent = 0; sent < count; sent += 10) {
      await sleep(startMs + (1000 * sent) / perSecond - performance.now());
      await this.post(10);
    }
  }

  /** Resolves once they have all been processed. */
  async atOnce(count: number): Promise<void> {
    for (let sent = 0; sent < count; sent += 100) await this.post(100);
    await until(async () => (await this.service.metric('newsfold_articles_total')) >= this.#sent, PATIENCE_MS);
    await until(async () => (await this.service.metric('newsfold_consumer_lag_records')) === 0, PATIENCE_MS);
  }
}

export async function allStories(service: Service): Promise<Listed[]> {
  const stories: Listed[] = [];
  for (let cursor: string | null = ''; cursor !== null; ) {
    const page = (await service.get(`/api/stories?limit=1000&cursor=${cursor}`)) as {
      stories: StoryEvent[];
      next: string | null;
    };
    stories.push(...page.stories.map(({ id, headline }) => ({ id, headline })));
    cursor = page.next;
  }
  return stories;
}

export async function timeRequest(url: string): Promise<number> {
  const sentMs = performance.now();
  const { statusCode, body } = await request(url);
  await body.arrayBuffer();
  if (statusCode !== 200) throw new Error(`${url} answered ${statusCode}`);
  return performance.now() - sentMs;
}

/** Requests leave on schedule whether or not the last was answered, so a stall counts for each one that it delays. */
export async function timeWhile(work: Promise<void>, url: string, paths: Paths): Promise<string> {
  const kinds = Object.entries(paths).map(([name, nextPath]) => ({ name, nextPath, times: [] as number[] }));
  const time = async ({ nextPath, times }: (typeof kinds)[number]): Promise<void> => {
    times.push(await timeRequest(url + nextPath()));
  };
  const answers: Promise<void>[] = [];
  const asking = setInterval(
    () => answers.push(time(kinds[answers.length % kinds.length])),
    1000 / REQUESTS_PER_SECOND,
  );
  const startMs = performance.now();
  await work.finally(() => clearInterval(asking));
  const seconds = (performance.now() - startMs) / 1000;
  await Promise.all(answers);
  const shown = [{ name: 'all', times: kinds.flatMap(({ times }) => times) }, ...kinds].map(
    ({ name, times }) => `${name} ${percentile(times, 0.5).toFixed(1)} / ${percentile(times, 0.99).toFixed(0)}`,
  );
  return `${shown.join(', ')} (${answers.length} requests in ${seconds.toFixed(0)} s)`;
}

/** The pile three times over, which is enough to fill a service and then to load it. */
export function articleLines(context: BenchContext): string[] {
  return readFileSync(repeatedPileFile(context, 3), 'utf8').trimEnd().split('\n');
}

export const startReplay = (args: string[]): Service =>
  spawnService([...args, '--clock', 'event', '--edition', '1d', '--rewrite', 'none']);

/** Asks each route in turn, one request at a time. */
async function timeAlone(runtime: string, url: string, paths: Paths): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [name, nextPath] of Object.entries(paths)) {
    const times: number[] = [];
    while (times.length < TIMES_ALONE) times.push(await timeRequest(url + nextPath()));
    const newsfold = `${percentile(times, 0.5).toFixed(1)} / ${percentile(times, 1).toFixed(0)}`;
    rows.push({ measure: `${runtime}, ${name}, alone: median / slowest of ${TIMES_ALONE} in ms`, newsfold });
  }
  return rows;
}

/** Fills a service with stories, and then times its readers while more articles arrive. */
export async function measureOn(runtime: string, args: string[], lines: string[]): Promise<Row[]> {
  const service = startReplay(args);
  try {
    await service.ready();
    const feeder = new Feeder(service, lines);
    await feeder.atOnce(STORIES);
    while ((await allStories(service)).length < STORIES) await feeder.atOnce(FILL_STEP);
    const stories = await allStories(service);
    const [url, paths] = [await service.url(), readerPaths(stories)];
    await until(async () => (await service.request(paths.search())).ok, PATIENCE_MS);
    const row = async (load: string, work: Promise<void>): Promise<Row> => ({
      measure: `${runtime}, ${stories.length} stories, ${load}: median / 99% in ms`,
      newsfold: await timeWhile(work, url, paths),
    });
    return [
      await row(`${STEADY_PER_SECOND} articles/s`, feeder.atPace(STEADY_ARTICLES, STEADY_PER_SECOND)),
      await row('a backlog at full speed', feeder.atOnce(BACKLOG_ARTICLES)),
      ...(await timeAlone(runtime, url, await otherPaths(service, stories))),
    ];
  } finally {
    await service.kill('SIGTERM');
  }
}
