import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  answer,
  cached,
  drip,
  type Handler,
  hang,
  refuse,
  rss,
  startFeedServer,
} from '../../test/support/feed-server.js';
import { spawnService, until } from '../../test/support/service.js';
import { type BenchContext, newsfold, type Row, type Suite, timeProcess } from '../harness.js';
import { pileFile } from '../pile.js';

const FEEDS = 1_000;
const ITEMS_PER_FEED = 5;
const TEASER_CHARACTERS = 500;
const SLOW_MS = 5_000;
const BROKEN: Handler[] = [
  hang,
  drip,
  refuse(500),
  refuse(404),
  answer('<html><body><h1>Bad gateway</h1></body></html>'),
  (request) => request.socket.destroy(),
  answer('<rss><channel><item><title>Cut sh'),
];

/** Every tenth feed is at fault: one in eight of those is only slow, and the rest are broken. */
function inventFeeds(context: BenchContext): { handlers: Handler[]; goodArticles: number } {
  const lines = readFileSync(pileFile(context, 0, FEEDS * ITEMS_PER_FEED), 'utf8').trimEnd();
  const items = lines.split('\n').map((line, i) => {
    const { title, text } = JSON.parse(line);
    return {
      title: `<![CDATA[${title}]]>`,
      link: `https://news.example/${i}`,
      description: `<![CDATA[${text.slice(0, TEASER_CHARACTERS)}]]>`,
      pubDate: new Date().toUTCString(),
    };
  });
  let goodArticles = 0;
  const handlers = Array.from({ length: FEEDS }, (_, n): Handler => {
    const broken = n % 10 === 0 ? BROKEN[(n / 10) % (BROKEN.length + 1)] : undefined;
    if (broken) return broken;
    goodArticles += ITEMS_PER_FEED;
    const good = cached(rss(items.slice(n * ITEMS_PER_FEED, (n + 1) * ITEMS_PER_FEED)), '"1"');
    return n % 10 === 0 ? (request, response) => void setTimeout(good, SLOW_MS, request, response) : good;
  });
  return { handlers, goodArticles };
}

async function serveRow(list: string, data: string, goodArticles: number): Promise<Omit<Row, 'measure'>> {
  const startMs = performance.now();
  const seconds = (): string => ((performance.now() - startMs) / 1000).toFixed(1);
  const service = spawnService([list, '--data', data]);
  try {
    await until(async () => (await service.metric('newsfold_articles_total')) >= goodArticles, 600_000);
    const takenSeconds = seconds();
    await until(async () => (await service.metric('newsfold_feed_polls_total')) >= FEEDS, 600_000);
    const polledSeconds = seconds();
    const [taken, repeats] = await Promise.all(
      ['articles', 'repeats'].map((name) => service.metric(`newsfold_${name}_total`)),
    );
    return {
      newsfold: `${taken} of ${goodArticles} articles, ${repeats} repeats, in ${takenSeconds} s; every feed polled in ${polledSeconds} s`,
    };
  } finally {
    await service.kill('SIGTERM');
  }
}

/** Whole processes with default settings. One host is the harder case, for its requests are paced. */
export const measure: Suite = async (context) => {
  const { handlers, goodArticles } = inventFeeds(context);
  const routes = Object.fromEntries(handlers.map((handler, n) => [`/${n}`, handler]));
  const rows: Row[] = [];
  for (const hosts of [1, 49]) {
    const servers = await Promise.all(Array.from({ length: hosts }, () => startFeedServer(routes)));
    const list = join(context.scratch, 'feeds.txt');
    writeFileSync(list, handlers.map((_, n) => `${servers[n % hosts].url(`/${n}`)}\n`).join(''));
    const setting = `${FEEDS} feeds on ${hosts === 1 ? 'one host' : `${hosts} hosts`}, a tenth slow or broken`;
    try {
      const served = await serveRow(list, join(context.scratch, `data-${hosts}`), goodArticles);
      rows.push({ measure: `\`serve\`, ${setting}`, ...served });
      if (hosts > 1) continue;
      const output = join(context.scratch, 'read.jsonl');
      const seconds = await timeProcess(newsfold('read', list), output);
      const printed = readFileSync(output, 'utf8').split('\n').length - 1;
      rows.push({
        measure: '`read`, the same',
        newsfold: `${printed} of ${goodArticles} articles in ${seconds.toFixed(1)} s`,
      });
    } finally {
      for (const server of servers) server.close();
    }
  }
  return rows;
};
