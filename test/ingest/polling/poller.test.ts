import { writeFileSync } from 'node:fs';
import { pino } from 'pino';
import { Registry } from 'prom-client';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { addFeed, listFeeds, removeFeed } from '../../../src/ingest/polling/feed-list.js';
import { feedMetrics } from '../../../src/ingest/polling/feed-metrics.js';
import { dueMs, UNPOLLED } from '../../../src/ingest/polling/feed-state.js';
import { startPoller } from '../../../src/ingest/polling/poller.js';
import { DAY_MS, MINUTE_MS } from '../../../src/schema/duration.js';
import { pollingSettings, readingSettings } from '../../../src/schema/settings/reading.js';
import { answer, cached, drip, hang, item, refuse, rss } from '../../support/feed-server.js';
import { memoryRuntime } from '../../support/memory-runtime.js';
import { articlesIn, savedAs, serveFeeds } from '../../support/reading.js';
import { until } from '../../support/service.js';

// The poller ticks every few milliseconds, on a clock that runs on and that tests also move by hand.
vi.mock('../../../src/runtime/every-second.js', () => ({
  everySecond(tick: () => void) {
    const timer = setInterval(tick, 5);
    return () => clearInterval(timer);
  },
}));
let aheadMs = 0;
beforeEach(() => {
  const { now } = Date;
  aheadMs = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => now() + aheadMs);
});
afterEach(() => void vi.restoreAllMocks());

const POLL_MS = 5 * MINUTE_MS;
const daysAgo = (days: number) => new Date(Date.now() - days * DAY_MS).toUTCString();

async function poll(inputs: string[], given = {}, runtime = memoryRuntime()) {
  const logs: string[] = [];
  const metrics = new Registry();
  const settings = { ...readingSettings.parse(given), ...pollingSettings.parse(given) };
  const log = pino({}, { write: (line) => logs.push(line) });
  const { stop } = await startPoller({ runtime, settings, log, polled: feedMetrics(metrics, runtime.store) }, inputs);
  onTestFinished(stop);
  const polls = async () =>
    (await metrics.getSingleMetric('newsfold_feed_polls_total').get()).values.reduce(
      (sum, { value }) => sum + value,
      0,
    );
  return {
    runtime,
    logs,
    metrics,
    stop,
    titles: () => articlesIn(runtime.appended).map(({ title }) => title),
    health: () => listFeeds(runtime.store),
    polled: (count: number) => until(async () => (await polls()) >= count),
    /** Moves the clock, and waits for the polls that this makes due. */
    async next(count = 1, stepMs = POLL_MS) {
      const before = await polls();
      aheadMs += stepMs;
      await this.polled(before + count);
    },
  };
}

async function pollOne(handler: Parameters<typeof serveFeeds>[0][string], settings = {}) {
  const server = await serveFeeds({ '/feed': handler });
  const poller = await poll([server.url('/feed')], settings);
  await poller.polled(1);
  return { server, poller };
}

test('metrics are there at zero before any feed is', async () => {
  const text = await (await poll([])).metrics.metrics();
  for (const status of ['ok', 'failing', 'silent', 'gone']) expect(text).toContain(`feeds{status="${status}"} 0`);
  expect(text).toContain('newsfold_feed_polls_total{outcome="failed"} 0');
});

test('304 is a success, and new validators over the same items are kept and emit nothing', async () => {
  const { server, poller } = await pollOne(cached(rss([item('a')]), '"1"'));
  await poller.next();
  server.routes['/feed'] = answer(rss([item('a')]), { etag: 'W/"2"', 'last-modified': 'as it was sent' });
  await poller.next();
  server.routes['/feed'] = refuse(304, { etag: '"3"' });
  await poller.next();
  await poller.next();
  const sent = server.requests.map(({ headers }) => headers['if-none-match']);
  expect(sent).toEqual([undefined, '"1"', '"1"', 'W/"2"', '"3"']);
  expect(server.requests[4].headers['if-modified-since']).toBe('as it was sent');
  expect(poller.titles()).toEqual(['News of a']);
  expect(await poller.health()).toMatchObject([{ status: 'ok', title: 'Varrow Courier', items: 1, failures: 0 }]);
});

test('a validator that never changes is left out every tenth time', async () => {
  const { server, poller } = await pollOne(cached(rss([item('a')]), '"stuck"'));
  server.routes['/feed'] = cached(rss([item('b'), item('a')]), '"stuck"');
  for (let i = 0; i < 10; i++) await poller.next();
  expect(poller.titles()).toEqual(['News of a', 'News of b']);
});

test('an edited item is a revision, and one that leaves and returns is nothing', async () => {
  const { server, poller } = await pollOne(answer(rss([item('b'), item('a')])));
  for (const items of [[item('b', { title: 'Mended' })], [item('b', { title: 'Mended' }), item('a')]]) {
    server.routes['/feed'] = answer(rss(items));
    await poller.next();
  }
  const [, b, mended] = articlesIn(poller.runtime.appended);
  expect(poller.runtime.appended).toHaveLength(3);
  expect(mended).toEqual({ ...b, title: 'Mended' });
});

test('a correction to an item that was taken is not left out, however old the item has grown', async () => {
  const [old, ancient] = [item('old', { pubDate: daysAgo(20) }), item('ancient', { pubDate: daysAgo(400) })];
  const { server, poller } = await pollOne(answer(rss([old, ancient])), { backlog: '10d' });
  const mended = [old, ancient].map((each) => ({ ...each, description: 'The paper has corrected this report.' }));
  server.routes['/feed'] = answer(rss([item('new', { pubDate: daysAgo(0) }), ...mended]));
  await poller.next();
  expect(poller.titles()).toEqual(['News of old', 'News of old', 'News of new']);
});

test('polling goes on after the clock was a year ahead', async () => {
  const { server, poller } = await pollOne(answer(rss([item('a')])));
  await poller.next(1, 365 * DAY_MS);
  server.routes['/feed'] = answer(rss([item('b'), item('a')]));
  await poller.next(1, -365 * DAY_MS);
  expect(poller.titles()).toEqual(['News of a', 'News of b']);
});

test.each([429, 503])('%i with Retry-After is waited out, shown, and resumed', async (status) => {
  const { server, poller } = await pollOne(refuse(status, { 'retry-after': '3600' }));
  expect(await poller.health()).toMatchObject([
    { status: 'throttled', error: { message: expect.stringContaining(String(status)) } },
  ]);
  const other = await serveFeeds({ '/feed': answer(rss([])) });
  await addFeed(poller.runtime, other.url('/feed'));
  await poller.polled(2);
  await poller.next(1, 50 * MINUTE_MS);
  expect(server.requests).toHaveLength(1);
  server.routes['/feed'] = answer(rss([item('a')]));
  await poller.next(2, 11 * MINUTE_MS);
  expect(poller.titles()).toEqual(['News of a']);
});

test("a 429 holds back the host's other feeds, with the same reason", async () => {
  const { server, poller } = await pollOne(refuse(429, { 'retry-after': '3600' }));
  await addFeed(poller.runtime, server.url('/other'));
  await poller.polled(2);
  expect(server.requests).toHaveLength(1);
  expect((await poller.health()).map(({ status }) => status)).toEqual(['throttled', 'throttled']);
});

test.each([
  [301, 1],
  [308, 1],
  [302, 2],
])('after %i the old address is asked %i times in two polls, and articles keep their ids', async (status, times) => {
  const { server, poller } = await pollOne(answer(rss([item('a')])));
  const moved = await serveFeeds({ '/new': answer(rss([item('b'), item('a')])) }, '127.0.0.2');
  server.routes['/feed'] = refuse(status, { location: moved.url('/new') });
  await poller.next();
  await poller.next();
  expect([server.requests.length - 1, moved.requests.length]).toEqual([times, 2]);
  expect(poller.titles()).toEqual(['News of a', 'News of b']);
});

test('410 stops polling and says so, until the feed is added again', async () => {
  const server = await serveFeeds({ '/gone': refuse(410), '/other': answer(rss([])) });
  const poller = await poll([server.url('/gone'), server.url('/other')]);
  await poller.polled(2);
  await poller.next(1, DAY_MS);
  expect(server.requestsTo('/gone')).toHaveLength(1);
  expect((await poller.health())[0].status).toBe('gone');
  expect(poller.logs.join('')).toContain('410 Gone, so it is no longer polled');
  server.routes['/gone'] = answer(rss([item('a')]));
  await addFeed(poller.runtime, server.url('/gone'));
  await until(() => poller.titles().length === 1);
});

test('an error page with status 200 is a feed error, logged once', async () => {
  const { server, poller } = await pollOne(answer(`<html><body><p>${'We are sorry, come back soon. '.repeat(9)}`));
  await poller.next();
  expect(await poller.health()).toMatchObject([{ status: 'failing', failures: 2, error: { code: 'unknown-format' } }]);
  expect([poller.runtime.appended, poller.logs.length]).toEqual([[], 1]);
  server.routes['/feed'] = answer(rss([item('a')]));
  await poller.next(1, 2 * POLL_MS);
  expect(await poller.health()).toMatchObject([{ status: 'ok', failures: 0 }]);
});

test('the wait doubles with each failure, up to a limit', () => {
  const polls = [0, 1, 2, 3, 4, 99].map((failures) => Math.round(dueMs({ ...UNPOLLED, failures }, POLL_MS) / POLL_MS));
  expect(polls).toEqual([1, 1, 2, 4, 8, 64]);
});

test('endless feeds hold up neither the others nor a stop', async () => {
  const server = await serveFeeds({ '/hang': hang, '/drip': drip, '/good': answer(rss([item('a')])) });
  const slow = [1, 2, 3].flatMap((n) => [`/hang?${n}`, `/drip?${n}`]);
  const poller = await poll([...slow, '/good'].map(server.url), { fetchTimeout: '1h' });
  await poller.polled(1);
  await poller.stop();
  expect(poller.titles()).toEqual(['News of a']);
});

test('years of backlog are left out, and a date in the future does not make the rest old', async () => {
  const days = { future: -900, today: 0, week: 7, old: 800 };
  const items = Object.entries(days).map(([name, ago]) => item(name, { pubDate: daysAgo(ago) }));
  const { poller } = await pollOne(answer(rss(items)));
  expect(poller.titles()).toEqual(['News of week', 'News of today', 'News of future']);
  expect(await poller.health()).toMatchObject([{ backlogLeftOut: 1 }]);
  expect((await pollOne(answer(rss(items)), { backlog: 'forever' })).poller.titles()).toHaveLength(4);
});

test('a daily feed is silent after four days without an item', async () => {
  const { poller } = await pollOne(answer(rss([0, 1, 2].map((ago) => item(`n${ago}`, { pubDate: daysAgo(ago) })))));
  await poller.next(1, 2 * DAY_MS);
  expect((await poller.health())[0].status).toBe('ok');
  await poller.next(1, 2 * DAY_MS);
  expect((await poller.health())[0].status).toBe('silent');
});

test('items that the log did not take come again, and a restart repeats none', async () => {
  const server = await serveFeeds({ '/feed': cached(rss([item('a')]), '"1"') });
  const runtime = memoryRuntime();
  vi.spyOn(runtime, 'append').mockRejectedValueOnce(new Error('the log is down'));
  const first = await poll([server.url('/feed')], {}, runtime);
  await until(() => first.logs.join('').includes('the log is down'));
  await first.next();
  await first.stop();
  server.routes['/feed'] = answer(rss([item('a')]));
  await (await poll([server.url('/feed')], {}, runtime)).next();
  expect(first.titles()).toEqual(['News of a']);
});

test("a site's feed is found once, and a fetched list's feeds are polled", async () => {
  const server = await serveFeeds({
    '/': answer('<html><link rel="alternate" type="application/atom+xml" href="/a"></html>'),
    '/a': answer(rss([item('a')])),
    '/b': answer(rss([item('b')])),
  });
  server.routes['/list'] = answer(`<opml><outline xmlUrl="${server.url('/b')}"/></opml>`);
  const poller = await poll([server.url('/'), server.url('/list')]);
  await poller.polled(3);
  await poller.next(3);
  expect(poller.titles().sort()).toEqual(['News of a', 'News of b']);
  expect(server.requestsTo('/')).toHaveLength(1);
});

test('feeds come and go as their list is edited, and by hand', async () => {
  const server = await serveFeeds({ '/a': answer(rss([item('a')])), '/b': answer(rss([item('b')])) });
  const list = savedAs('feeds.txt', `# none yet\n`);
  const poller = await poll([list]);
  const listed = (...paths: string[]) =>
    until(async () => String((await poller.health()).map(({ url }) => url)) === String(paths.map(server.url)));
  writeFileSync(list, server.url('/a'));
  await poller.polled(1);
  writeFileSync(list, server.url('/b'));
  await poller.polled(2);
  await listed('/b');
  const { id } = await addFeed(poller.runtime, server.url('/a'));
  expect(await removeFeed(poller.runtime, (await poller.health())[1].id)).toBe(true);
  await listed('/a');
  await poller.next();
  expect(server.requestsTo('/b')).toHaveLength(1);
  expect([await removeFeed(poller.runtime, id), await removeFeed(poller.runtime, id)]).toEqual([true, false]);
  await expect(addFeed(poller.runtime, 'file:///feed.xml')).rejects.toThrow(/not an http\(s\) address/);
});

test('secrets stay out of health, logs, metrics and articles', async () => {
  const feed = rss([item('a', { link: 'https://a.example/a?key=s3cr3t-1' })], { title: 'Feed of s3cr3t-1' });
  const server = await serveFeeds({ '/a': refuse(301, { location: '/b?key=s3cr3t-1' }), '/b': answer(feed) });
  const poller = await poll(['/a', '/c'].map((path) => server.url(`${path}?key=s3cr3t-1`).replace('//', '//me:pw99@')));
  await poller.polled(2);
  const shown = [await poller.health(), poller.logs, await poller.metrics.metrics(), poller.runtime.appended];
  expect([poller.logs.length, poller.titles().length]).toEqual([1, 1]);
  expect(JSON.stringify(shown)).not.toMatch(/s3cr3t|pw99/);
});

test('two pollers on one store fetch each feed once in a round', async () => {
  const routes = Object.fromEntries(['a', 'b', 'c'].map((name) => [`/${name}`, answer(rss([item(name)]))]));
  const server = await serveFeeds(routes);
  const runtime = memoryRuntime();
  const pollers = await Promise.all([1, 2].map(() => poll(Object.keys(routes).map(server.url), {}, runtime)));
  await until(async () => (await pollers[0].health()).filter(({ status }) => status === 'ok').length === 3);
  await Promise.all(pollers.map(({ stop }) => stop()));
  expect([server.requests.length, runtime.appended.length]).toEqual([3, 3]);
});
