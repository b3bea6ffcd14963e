// Both runtimes at once, for SOAK_MINUTES (30): feeds, posts and readers throughout, and kills in the first third.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { followEvents } from '../../src/cli/remote/event-stream.js';
import type { NewsEvent } from '../../src/schema/events.js';
import { exactlyOnceFaults } from '../../test/support/exactly-once.js';
import { freePort, run, startKafka, startRedis } from '../../test/support/servers.js';
import { spawnService, until } from '../../test/support/service.js';
import type { Row, Suite } from '../harness.js';
import { startNewsWire } from '../news-wire.js';

const DURATION_MS = Number(process.env.SOAK_MINUTES ?? 30) * 60_000;
const KILLS = 6;
const SAMPLES = 6;
/** Short lives, so that within the soak as much expires as arrives. */
const SETTINGS = '--edition 2s --poll 5s --close-after 1m --retention 2m --session-timeout 3s'.split(' ');

async function soak(name: string, flags: string[], storedBytes: () => Promise<number>): Promise<Row[]> {
  const wire = await startNewsWire();
  const port = String(await freePort());
  const start = () => spawnService([...wire.feeds, ...flags, ...SETTINGS, '--port', port]);
  let service = start();
  await service.ready();
  const startMs = performance.now();
  const reach = (share: number) => sleep(startMs + share * DURATION_MS - performance.now());
  const isOver = () => performance.now() > startMs + DURATION_MS;
  const [posted, events, samples]: [string[], NewsEvent[], number[][]] = [[], [], []];
  const ended = new AbortController();

  async function publish() {
    for (; !isOver(); await sleep(150)) {
      wire.publish();
      const article = wire.nextArticle();
      await until(async () => (await service.post('/api/articles', article)).status === 202);
      posted.push(article.id);
    }
  }
  async function browse() {
    for (; !isOver(); await sleep(300)) {
      await until(async () => {
        const [story] = (await service.get('/api/stories')).stories;
        if (story) await service.get(`/api/stories/${story.id}`);
        if (story) await service.get(`/api/stories/${story.id}/catch-up?since=0`);
        return service.get('/api/stories?q=sawmill');
      });
    }
  }
  async function kill() {
    for (let kills = 1; kills <= KILLS; kills++) {
      await reach(kills / KILLS / 3.5);
      await service.kill();
      service = start();
    }
  }
  async function sample() {
    for (let i = 1; i <= SAMPLES; i++) {
      await reach(1 / 3 + ((2 / 3) * i) / SAMPLES);
      const bytes = [await service.metric('newsfold_process_resident_memory_bytes'), await storedBytes()];
      samples.push([...bytes.map((count) => count / 2 ** 20), await service.metric('newsfold_process_open_fds')]);
    }
  }
  async function subscribe() {
    const readOn = await followEvents({ url: await service.url() }, 'start');
    for (; !ended.signal.aborted; await sleep(200)) {
      try {
        for await (const event of readOn()) events.push(event);
      } catch {
        // The service was killed, and the stream resumes from its last event.
      }
    }
  }

  const assigned = () => events.flatMap((event) => (event.type === 'assignment' ? [event] : []));
  const subscription = subscribe();
  try {
    await Promise.all([publish(), browse(), kill(), sample()]);
    const sent = posted.length + wire.published();
    await until(() => assigned().length >= sent).catch(() => {});
    await sleep(10_000);
    const summaries = events.flatMap((event) => (event.type === 'summary' ? [event] : []));
    const faults = exactlyOnceFaults(posted, assigned(), summaries);
    if (assigned().length !== sent) faults.push(`${assigned().length} assignments`);
    const series = (column: number) => samples.map((values) => values[column].toFixed(0)).join(', ');
    return [
      {
        measure: `${name}: lost or doubled, of ${sent} articles and ${summaries.length} summaries, through ${KILLS} kills`,
        newsfold: [faults.length, ...faults.slice(0, 3)].join('; '),
      },
      ...['memory, MB', 'storage, MB', 'open files'].map((measure, column) => ({
        measure: `${name}: ${measure}, over the last two thirds`,
        newsfold: series(column),
      })),
    ];
  } finally {
    ended.abort();
    await service.kill('SIGTERM');
    wire.close();
    await subscription;
  }
}

export const measure: Suite = async ({ scratch }) => {
  const [kafka, redis] = await Promise.all([startKafka(), startRedis()]);
  const folder = join(scratch, 'data');
  async function redisBytes() {
    const { stdout } = await run('redis-cli', ['-u', redis.url, 'info', 'memory']);
    return Number(/used_memory:(\d+)/.exec(stdout)?.[1]);
  }
  try {
    const rows = await Promise.all([
      soak('Embedded', ['--data', folder], async () => statSync(join(folder, 'newsfold.mdb')).size),
      soak('Kafka and Redis', ['--kafka', kafka.address, '--redis', redis.url], redisBytes),
    ]);
    return rows.flat();
  } finally {
    await Promise.all([kafka.kill(), redis.kill()]);
  }
};
