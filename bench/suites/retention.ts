// Four hours of live news under `--retention`, on a clock that is moved by hand.
import { statSync } from 'node:fs';
import { pino } from 'pino';
import { Registry } from 'prom-client';
import { createMonitor } from '../../src/metrics/stream-metrics.js';
import { startEmbeddedRuntime } from '../../src/runtime/embedded/embedded-runtime.js';
import { MINUTE_MS } from '../../src/schema/duration.js';
import { serveSettings } from '../../src/schema/settings/serve.js';
import { project } from '../../src/view/projection.js';
import { inventedNews } from '../../test/support/invented-news.js';
import { until } from '../../test/support/service.js';
import type { Suite } from '../harness.js';

const STEPS = 120;
const STEP_MS = 2 * MINUTE_MS;
const STORIES_A_STEP = 5;
const SAMPLES = 8;

export const measure: Suite = async ({ scratch }) => {
  const { now } = Date;
  let [aheadMs, batches] = [0, 0];
  Date.now = () => now() + aheadMs;
  const runtime = await startEmbeddedRuntime({
    settings: serveSettings.parse({ data: scratch, threads: 0, rewrite: 'none', closeAfter: '10m', retention: '20m' }),
    project,
    monitor: { ...createMonitor(new Registry()), lagging: () => batches++ },
    log: pino({ level: 'silent' }),
    fail: (error) => console.error(error),
  });
  const [file, view]: string[][] = [[], []];
  for (let step = 1; step <= STEPS; step++) {
    aheadMs += STEP_MS;
    const publishedAt = new Date(Date.now()).toISOString();
    const articles = inventedNews(STORIES_A_STEP, 4, step).map((article) => ({ ...article, publishedAt }));
    await runtime.append([{ type: 'tick' }, ...articles.map((article) => ({ type: 'article' as const, article }))]);
    await until(() => batches >= step);
    if (step % (STEPS / SAMPLES) !== 0) continue;
    file.push((statSync(`${scratch}/newsfold.mdb`).size / 2 ** 20).toFixed(1));
    view.push((JSON.stringify(await runtime.store.range({ prefix: 'view/' })).length / 2 ** 20).toFixed(2));
  }
  await runtime.stop();
  Date.now = now;
  return [
    { measure: 'The data folder each half hour, MB', newsfold: file.join(', ') },
    { measure: 'The view, as Redis would hold it, MB', newsfold: view.join(', ') },
  ];
};
