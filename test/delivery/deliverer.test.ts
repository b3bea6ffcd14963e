import { createHmac } from 'node:crypto';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { withWebhooksStarted } from '../../src/delivery/configured-webhooks.js';
import { startDelivery } from '../../src/delivery/deliverer.js';
import { DeliveryState } from '../../src/delivery/delivery-state.js';
import { slackDigest } from '../../src/delivery/slack.js';
import { retryNow } from '../../src/delivery/watchlists.js';
import { startHook } from '../support/hook.js';
import { memoryRuntime } from '../support/memory-runtime.js';
import { firstReport, hour, publish, standings, story, summary, wipe } from '../support/published.js';
import { edgeContext, startSite } from '../support/site.js';

const WAIT = { timeout: 20_000, interval: 20 };
const secret = 'sesame';

afterEach(() => vi.useRealTimers());

async function deliver(watchlists, runtime = memoryRuntime(), settings = {}) {
  const context = edgeContext(
    { watchlists, webhookRetry: '1ms', ...settings },
    withWebhooksStarted(runtime, watchlists),
  );
  await context.runtime.problems();
  const delivery = await startDelivery(context);
  let stopped: Promise<void> | undefined;
  const stop = () => {
    stopped ??= delivery.stop();
    return stopped;
  };
  onTestFinished(stop);
  for (const { name, digest } of watchlists) {
    if (digest) await expect.poll(() => new DeliveryState(runtime, name).read('digest'), WAIT).toBeDefined();
  }
  return { ...context, stop, publish: (...events) => publish(runtime.store, ...events) };
}

const ferries = ({ url }, more = {}) => ({ name: 'ferries', words: ['ferry'], webhook: { url, secret }, ...more });

test('its metrics are there from the start, with no webhook', async () => {
  const metrics = await (await deliver([])).metrics.metrics();
  expect(metrics).toContain('newsfold_webhook_failing 0');
  expect(metrics.match(/^newsfold_webhook_posts_total.* 0$/gm)).toHaveLength(3);
});

test('a picked story is posted from its first report on, signed, and history is not', async () => {
  const [hook, runtime] = [await startHook(), memoryRuntime()];
  await publish(runtime.store, ...firstReport('old', 'A ferry was sold.'));
  const service = await deliver([ferries(hook)], runtime);
  await service.publish(...firstReport('other', 'A mill burned.'), ...firstReport('a', 'A ferry sank.'));
  await service.publish(summary('a', 2, ['Divers arrived.']), summary('old', 2, ['It fetched little.']));
  await expect.poll(hook.taken, WAIT).toEqual(['a:1', 'a:2', 'old:2']);

  const [{ body, raw, headers }] = hook.posts;
  expect(body).toEqual({
    ...summary('a', 1, ['A ferry sank.']),
    matches: [expect.objectContaining({ quote: 'A ferry sank.' })],
    watchlist: 'ferries',
  });
  const signature = createHmac('sha256', secret)
    .update(`a:1:ferries.${headers['webhook-timestamp']}.${raw}`)
    .digest('base64');
  expect(headers).toMatchObject({ 'webhook-id': 'a:1:ferries', 'webhook-signature': `v1,${signature}` });
});

test('a story that reaches enough sources is posted then, though it has no new summary', async () => {
  const hook = await startHook();
  const service = await deliver([ferries(hook, { minSources: 2 })]);
  await service.publish(...firstReport('a', 'A ferry sank.'), ...firstReport('b', 'A ferry left.', { sources: 2 }));
  await expect.poll(hook.taken, WAIT).toEqual(['b:1']);
  await service.publish(story('a', { sources: 2 }));
  await expect.poll(hook.taken, WAIT).toEqual(['b:1', 'a:1']);
});

test('a correction follows what was posted, even when it withdraws all that matched', async () => {
  const hook = await startHook();
  const service = await deliver([ferries(hook)]);
  await service.publish(...firstReport('a', 'A ferry sank.'));
  await expect.poll(hook.taken, WAIT).toEqual(['a:1']);
  const correction = summary('a', 2, ['That is withdrawn.'], { kind: 'correction', corrects: ['a:1'] });
  await service.publish(standings('a', 1, 'withdrawn'), correction, story('a', { articles: 0, sources: 0 }));
  await expect.poll(hook.taken, WAIT).toEqual(['a:1', 'a:2']);
});

test('retries survive a restart and a rebuilt view, which resends nothing', async () => {
  const [hook, runtime] = [await startHook(), memoryRuntime()];
  const history = firstReport('old', 'A ferry was sold.');
  await publish(runtime.store, ...history);
  const later = (id: string) => [summary(id, 1, ['A ferry sank.'], { at: hour(5) }), story(id)];
  const first = await deliver([ferries(hook)], runtime);
  hook.answer = (id) => (id === 'a:1' ? 200 : 503);
  await first.publish(...later('a'), ...later('b'), ...later('c'));
  await expect.poll(() => hook.posts.length, WAIT).toBeGreaterThan(3);
  await first.stop();

  await wipe(runtime.store);
  await publish(runtime.store, ...history, ...later('c'), ...later('a'), ...later('b'));
  hook.answer = () => 200;
  await deliver([ferries(hook)], runtime);
  await expect.poll(hook.taken, WAIT).toEqual(['a:1', 'c:1', 'b:1']);
});

test('nothing is posted from a wiped store until its deliveryState is back', async () => {
  const [hook, runtime] = [await startHook(), memoryRuntime()];
  const service = await deliver([ferries(hook)], runtime);
  await service.publish(...firstReport('a', 'A ferry sank.'));
  await expect.poll(() => new DeliveryState(runtime, 'ferries').sentVersions(['a']), WAIT).toEqual([1]);

  const problems = vi.spyOn(runtime, 'problems').mockResolvedValue(['rebuilding']);
  const deliveryState = await runtime.store.range({ prefix: 'registry/delivery/ferries/sent/' });
  await runtime.store.write(new Map(deliveryState.map(([key]) => [key, undefined])));
  await wipe(runtime.store);
  await service.publish(...firstReport('a', 'A ferry sank.'), ...firstReport('b', 'A ferry left.'));
  await expect.poll(() => problems.mock.calls.length, WAIT).toBeGreaterThan(1);
  await runtime.store.write(new Map(deliveryState));
  problems.mockResolvedValue([]);
  await expect.poll(hook.taken, WAIT).toEqual(['a:1', 'b:1']);
});

test('dead webhooks hold up no other, show as failing, and keep their secrets', async () => {
  const [hanging, moved, good] = [await startHook(() => undefined), await startHook(() => 307), await startHook()];
  const watchlists = [ferries(hanging, { name: 'hanging' }), ferries(moved, { name: 'moved' }), ferries(good)];
  const service = await deliver(watchlists, memoryRuntime(), { webhookTimeout: '500ms' });
  const site = await startSite({ watchlists }, service.runtime);
  await service.publish(...firstReport('a', 'A ferry sank.'), ...firstReport('b', 'A ferry left.'));
  await expect.poll(good.taken, WAIT).toEqual(['a:1', 'b:1']);
  const errors = async () =>
    (await site.get('/api/watchlists')).watchlists.map(({ webhook }) => webhook.failing?.error);
  await expect.poll(errors, WAIT).toEqual(['it did not answer in time', 'it answered 307', undefined]);

  const metrics = await service.metrics.metrics();
  expect(metrics).toContain('newsfold_webhook_failing 2');
  expect(metrics + service.logged + JSON.stringify(await site.get('/api/watchlists'))).not.toMatch(/T0KEN|sesame/);
});

test('a post that is refused for good is skipped aloud', async () => {
  const hook = await startHook((id) => (id === 'a:1' ? 422 : 200));
  const service = await deliver([ferries(hook)]);
  await service.publish(...firstReport('a', 'A ferry sank.'), ...firstReport('b', 'A ferry left.'));
  await expect.poll(hook.taken, WAIT).toEqual(['b:1']);
  expect(service.logged.at(-1)).toMatch(/"id":"a:1".*refused a post 10 times/);
  const site = await startSite({ watchlists: [ferries(hook)] }, service.runtime);
  expect((await site.get('/api/watchlists')).watchlists[0].webhook.abandoned).toEqual(['a:1']);
});

test('two watchlists on one address use two ids', async () => {
  const hook = await startHook();
  const service = await deliver([ferries(hook), ferries(hook, { name: 'Båtar & färjor' })]);
  await service.publish(...firstReport('a', 'A ferry sank.'));
  await expect.poll(hook.taken, WAIT).toEqual(['a:1', 'a:1']);
  for (const name of ['webhook-id', 'idempotency-key']) {
    expect(new Set(hook.posts.map(({ headers }) => headers[name])).size).toBe(2);
  }
});

test('Slack gets one post a second, from all watchlists together', async () => {
  const hook = await startHook();
  const webhook = { url: hook.url, format: 'slack' };
  const service = await deliver(['one', 'two', 'three'].map((name) => ({ name, webhook })));
  await service.publish(...firstReport('a', 'A ferry sank.'));
  await expect.poll(hook.taken, WAIT).toHaveLength(3);
  expect(Math.min(...[1, 2].map((i) => hook.posts[i].atMs - hook.posts[i - 1].atMs))).toBeGreaterThanOrEqual(1_000);
});

test.each([
  ['100%', '100%'],
  ['50%be', '50%be'],
  ['p%40ss%C3%A9', 'p@ssé'],
])('the password %s is sent as %s', async (written, sent) => {
  const hook = await startHook();
  const service = await deliver([ferries({ url: hook.url.replace('//', `//me:${written}@`) })]);
  await service.publish(...firstReport('a', 'A ferry sank.'));
  await expect.poll(hook.taken, WAIT).toEqual(['a:1']);
  expect(hook.posts[0].headers.authorization).toBe(`Basic ${Buffer.from(`me:${sent}`).toString('base64')}`);
});

async function watchedThrough(hook) {
  const site = await startSite();
  const put = (more = {}) => {
    const { name, ...body } = ferries(hook, more);
    return site.call(`/api/watchlists/${name}`, { method: 'PUT', body });
  };
  await put();
  await deliver([], site.runtime);
  await site.publish(...firstReport('a', 'A ferry sank.'));
  return { ...site, put, health: async () => (await site.get('/api/watchlists')).watchlists[0].webhook };
}

test.each([
  ['channel_not_found', 'it answered 404: channel_not_found'],
  ['{"error": {"message": "Cannot POST /T0KEN"}}', 'it answered 404: Cannot POST /***'],
  ['<html>Not here</html>', 'it answered 404'],
])('the reason %s shows as %s, and a date in Retry-After is kept', async (reason, error) => {
  const untilMs = Date.now() + 600_000;
  const headers = { 'retry-after': new Date(untilMs).toUTCString() };
  const { health } = await watchedThrough(await startHook(() => 404, { reason, headers }));
  await expect.poll(health, WAIT).toMatchObject({ failing: { error, attempts: 1 } });
  expect(Math.abs(Date.parse((await health()).failing.retryAt) - untilMs)).toBeLessThan(10_000);
});

test('after 410 nothing is posted, and nothing is lost, until a retry', async () => {
  const hook = await startHook(() => 410);
  const site = await watchedThrough(hook);
  await site.publish(...firstReport('b', 'A ferry left.'));
  await expect.poll(site.health, WAIT).toMatchObject({ refused: { id: 'a:1', isGone: true } });
  hook.answer = () => 200;
  await retryNow(site.runtime, 'ferries');
  await expect.poll(hook.taken, WAIT).toEqual(['a:1', 'b:1']);
  expect(hook.posts).toHaveLength(3);
  expect(await site.health()).not.toHaveProperty('refused');
});

test('a refusal stays on show until the webhook is another', async () => {
  const site = await watchedThrough(await startHook(() => 400, { reason: 'invalid_blocks' }));
  await expect.poll(site.health, WAIT).toMatchObject({ refused: { error: 'it answered 400: invalid_blocks' } });
  await site.put({ webhook: { url: (await startHook()).url, secret } });
  await expect.poll(site.health, WAIT).toEqual({ format: 'json' });
});

test('a webhook stops failing when its post is no longer due', async () => {
  const site = await watchedThrough(await startHook(() => 503, { headers: { 'retry-after': '600' } }));
  await expect.poll(site.health, WAIT).toHaveProperty('failing');
  await site.put({ words: ['mill'] });
  await expect.poll(site.health, WAIT).toEqual({ format: 'json' });
});

test('of two processes one posts, and the other takes over', async () => {
  const [hook, runtime] = [await startHook(), memoryRuntime()];
  const site = await startSite({}, runtime);
  await site.call('/api/watchlists/ferries', { method: 'PUT', body: { webhook: { url: hook.url, secret } } });
  await site.publish(...firstReport('a', 'A ferry sank.'));
  const [first] = await Promise.all([deliver([], runtime), deliver([], runtime)]);
  await expect.poll(() => new DeliveryState(runtime, 'ferries').sentVersions(['a']), WAIT).toEqual([1]);
  await first.stop();
  await site.publish(...firstReport('b', 'A ferry left.'));
  await expect.poll(hook.taken, WAIT).toEqual(['a:1', 'b:1']);
});

test("in Slack's format, feed text can mention nobody, link nowhere and pass no limit", async () => {
  const hook = await startHook();
  const watchlist = { name: 'all', webhook: { url: hook.url, format: 'slack' } };
  const service = await deliver([watchlist], memoryRuntime(), { publicUrl: 'https://news.example.com' });
  const headline = `<!channel> ${'&'.repeat(200)}`;
  await service.publish(summary('a', 1, ['*See* <https://other.example|this>.'], { headline }), story('a'));
  await expect.poll(hook.taken, WAIT).toEqual(['a:1']);
  const [{ raw, body }] = hook.posts;
  expect(raw.match(/<.*?>/g)).toEqual(['<https://news.example.com/#/stories/a|Open in newsfold>']);
  expect(body.mrkdwn).toBe(false);
  expect(body.blocks[0].text.text).toMatch(/^(?=.{1,150}$)&lt;!channel&gt; (&amp;)+…$/);
  expect(body.blocks[1].text).toMatchObject({ type: 'plain_text', text: '*See* &lt;https://other.example|this&gt;.' });
});

test.each([
  [200, 'Short.'],
  [20, 'A long & winding report. '.repeat(30)],
])("a digest of %i stories keeps within Slack's limits, and names each", (length, text) => {
  const stories = Array.from({ length }, (_, i) => ({ headline: `Story ${i}.`, text, corrections: [] }));
  const { blocks } = slackDigest({ watchlist: 'all', stories, more: 0 });
  expect(blocks.length).toBeLessThanOrEqual(50);
  expect(JSON.stringify(blocks).length).toBeLessThan(12_000);
  expect(JSON.stringify(blocks).match(/Story \d+\./g)).toHaveLength(length);
});

test('a digest that fell due while the service was down is posted, with one body for its id', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.parse('2025-06-10T00:00:00Z'), shouldAdvanceTime: true });
  const [hook, runtime] = [await startHook(() => 500), memoryRuntime()];
  const watchlists = [ferries(hook, { digest: { cron: '0 7 * * *', timeZone: 'Europe/Lisbon', stories: 1 } })];
  await (await deliver(watchlists, runtime)).stop();
  await publish(
    runtime.store,
    ...firstReport('a', 'A ferry left.'),
    ...firstReport('b', 'A ferry sank.', { sources: 3 }),
  );
  await publish(runtime.store, summary('b', 2, ['Divers arrived.']));

  vi.setSystemTime('2025-06-10T09:00:00Z');
  const failing = await deliver(watchlists, runtime);
  await expect.poll(() => hook.posts.length, WAIT).toBeGreaterThan(0);
  await failing.stop();
  await publish(runtime.store, summary('b', 3, ['The wreck was found.']));
  hook.answer = () => 200;
  await deliver(watchlists, runtime);
  await expect.poll(hook.taken, WAIT).toHaveLength(1);
  expect(new Set(hook.posts.map(({ id, raw }) => id + raw)).size).toBe(1);
  expect(hook.posts[0].body).toMatchObject({
    at: '2025-06-10T06:00:00.000Z',
    stories: [{ storyId: 'b', text: 'A ferry sank. Divers arrived.' }],
    more: 1,
  });

  const next = () => new DeliveryState(runtime, 'ferries').read('digest');
  await expect.poll(next, WAIT).toMatchObject({ dueMs: Date.parse('2025-06-11T06:00:00Z') });
  vi.setSystemTime('2025-06-11T06:00:01Z');
  await expect.poll(hook.taken, WAIT).toHaveLength(2);
  expect(hook.posts.at(-1).body.stories).toMatchObject([{ storyId: 'b', text: 'The wreck was found.' }]);
});

test('the delivery state forgets expired stories only', async () => {
  const runtime = memoryRuntime();
  const deliveryState = new DeliveryState(runtime, 'ferries');
  await publish(runtime.store, story('a'), story('b'), { type: 'expired', storyId: 'a' });
  await Promise.all([deliveryState.markSent('a', 1), deliveryState.markSent('b', 2)]);
  await deliveryState.forget({ all: false });
  expect(await deliveryState.sentVersions(['a', 'b'])).toEqual([0, 2]);
});
