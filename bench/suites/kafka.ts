import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { inventedNews } from '../../test/support/invented-news.js';
import { run, startKafka, startRedis } from '../../test/support/servers.js';
import { type Service, spawnService, until } from '../../test/support/service.js';
import { type BenchContext, newsfold, percentile, type Row, type Suite, timeProcess } from '../harness.js';
import { pileFile } from '../pile.js';

interface Cluster {
  brokers: string;
  redis: string;
}

const ARTICLES = 6_000;
const OPEN_STORIES = 10_000;
const EVENT_CLOCK = ['--clock', 'event', '--edition', '1d', '--rewrite', 'none'];

const remote = ({ brokers }: Cluster, namespace: string): string[] => ['--kafka', brokers, '--namespace', namespace];
const onKafka = (cluster: Cluster, namespace: string): string[] => [
  ...remote(cluster, namespace),
  '--redis',
  cluster.redis,
];

async function withService<T>(args: string[], work: (service: Service) => Promise<T>): Promise<T> {
  const service = spawnService(args);
  try {
    await service.ready();
    return await work(service);
  } finally {
    await service.kill('SIGTERM');
  }
}

async function throughput(context: BenchContext, cluster: Cluster): Promise<Row> {
  const file = pileFile(context, 0, ARTICLES);
  const [node, ...args] = newsfold('run', file, '--json', '--rewrite', 'none');
  const summaries = (await run(node, args, { maxBuffer: 2 ** 29 })).stdout.split('"type":"summary"').length - 1;
  async function articlesPerSecond(service: Service, destination: string[]): Promise<number> {
    const startMs = performance.now();
    await timeProcess(newsfold('feed', file, '--replay', ...destination));
    await until(async () => (await service.metric('newsfold_summaries_total')) >= summaries, 600_000);
    await until(async () => (await service.metric('newsfold_consumer_lag_records')) === 0);
    return Math.round((1000 * ARTICLES) / (performance.now() - startMs));
  }
  const embedded = await withService(['--data', join(context.scratch, 'data'), ...EVENT_CLOCK], async (service) =>
    articlesPerSecond(service, ['--to', await service.url()]),
  );
  const kafka = await withService([...onKafka(cluster, 'throughput'), ...EVENT_CLOCK], (service) =>
    articlesPerSecond(service, remote(cluster, 'throughput')),
  );
  return {
    measure: `\`feed --replay\` of ${ARTICLES} articles to the last summary, \`--rewrite none\``,
    newsfold: `${kafka} articles/s, ${(kafka / embedded).toFixed(2)} of embedded`,
    peer: `embedded \`serve\`: ${embedded} articles/s`,
  };
}

/** From just before an article is posted until kcat has read a summary that quotes it. */
function latency(cluster: Cluster): Promise<Row> {
  return withService([...onKafka(cluster, 'latency'), '--edition', '1s'], async (service) => {
    const sentMs = new Map<string, number>();
    const delays: number[] = [];
    const reading = ['-C', '-b', cluster.brokers, '-t', 'latency.summaries', '-o', 'beginning', '-u', '-q'];
    const kcat = spawn('kcat', [...reading, '-X', 'isolation.level=read_committed'], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    createInterface(kcat.stdout).on('line', (line) => {
      const quoted = [...line.matchAll(/"articleId":"(.*?)"/g)].map(([, id]) => sentMs.get(id) ?? 0);
      if (quoted.length > 0) delays.push((performance.now() - Math.max(...quoted)) / 1000);
    });
    const startMs = performance.now();
    const posts = inventedNews(300).map(async ({ publishedAt: _, ...article }, i) => {
      await sleep(startMs + i * 50 - performance.now());
      sentMs.set(article.id, performance.now());
      await service.post('/api/articles', article);
    });
    await Promise.all(posts);
    await sleep(10_000);
    kcat.kill();
    return {
      measure: `Arrival to summary, \`--edition 1s\`, 20 articles/s, ${delays.length} summaries`,
      newsfold: `median ${percentile(delays, 0.5).toFixed(2)} s, 99% ${percentile(delays, 0.99).toFixed(2)} s`,
    };
  });
}

async function restore(context: BenchContext, cluster: Cluster): Promise<Row> {
  const file = pileFile(context, 0, 12_000);
  const extra = join(context.scratch, 'extra.jsonl');
  const date = '2020-07-21T00:00:00Z';
  writeFileSync(
    extra,
    inventedNews(6_000, 1)
      .map((article) => `${JSON.stringify({ ...article, publishedAt: date })}\n`)
      .join(''),
  );
  const args = [...onKafka(cluster, 'restore'), ...EVENT_CLOCK, '--close-after', '999d'];
  await withService(args, async (service) => {
    await timeProcess(newsfold('feed', file, extra, '--replay', ...remote(cluster, 'restore')));
    await until(async () => (await service.metric('newsfold_articles_total')) >= 18_000, 900_000);
    await until(async () => (await service.metric('newsfold_consumer_lag_records')) === 0, 900_000);
  });
  const startMs = performance.now();
  return withService(args, async (service) => {
    const seconds = (performance.now() - startMs) / 1000;
    const stories = await service.metric('newsfold_open_stories');
    if (stories < OPEN_STORIES) throw new Error(`only ${stories} stories are open`);
    const megabytes = (await service.metric('newsfold_process_resident_memory_bytes')) / 2 ** 20;
    return {
      measure: `Start to ready, restoring ${stories} open stories of 18,000 articles`,
      newsfold: `${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`,
    };
  });
}

export const measure: Suite = async (context) => {
  const [kafka, redis] = await Promise.all([startKafka(), startRedis()]);
  const cluster = { brokers: kafka.address, redis: redis.url };
  try {
    return [await latency(cluster), await throughput(context, cluster), await restore(context, cluster)];
  } finally {
    await Promise.all([kafka.kill(), redis.kill()]);
  }
};
