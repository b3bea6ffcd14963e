// What readers and editors do with a whole service, on each runtime.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { temporaryFolder } from '../support/cli.js';
import { startHook } from '../support/hook.js';
import { inventedNews } from '../support/invented-news.js';
import { until } from '../support/service.js';
import { describeWithServers, startService, useServers } from '../support/with-servers.js';

const WAIT = { timeout: 90_000, interval: 100 };
const EVENT_CLOCK = ['--clock', 'event', '--edition', '1h', '--session-timeout', '3s'];

async function startReplay(flags: string[]) {
  const service = startService([...flags, ...EVENT_CLOCK]);
  await service.ready();
  return {
    ...service,
    stories: async (query = '') => (await service.get(`/api/stories${query}`)).stories,
    async send(path: string, body: unknown) {
      expect((await service.post(path, body)).status).toBe(202);
      await service.post('/api/flush');
    },
  };
}

/** `loseView` destroys whatever the runtime promises to rebuild. */
function forReaders(newFlags: () => string[], loseView: () => Promise<unknown>) {
  it('posts a watched story and its correction once each, through a dead webhook and a kill', async () => {
    const hook = await startHook(() => 503);
    const articles = inventedNews(2, 2);
    const [first, second] = articles.filter(({ story }) => story === 'story-0');
    const watchlist = { name: 'town', names: [first.title.split(' ')[0]], webhook: { url: hook.url, secret: 's' } };
    const flags = [...newFlags(), '--watchlists', JSON.stringify([watchlist]), '--webhook-retry', '50ms'];
    const killed = await startReplay(flags);
    await killed.send('/api/articles', articles);
    const { id } = await until(async () => (await killed.stories('?watchlist=town&since=1'))[0]);
    expect(await killed.get(`/api/stories/${id}/catch-up?since=1`)).toMatchObject({
      changes: [{ what: 'injured', from: 3, to: 7 }],
    });
    await until(() => hook.posts.length > 0);
    await killed.kill();

    await loseView();
    hook.answer = () => 200;
    const service = await startReplay(flags);
    await service.send('/api/articles', { id: second.id, retracted: true });
    await expect.poll(hook.taken, WAIT).toEqual([1, 2, 3].map((version) => `${id}:${version}`));
    expect(hook.posts.at(-1).body).toMatchObject({ kind: 'correction', corrects: [`${id}:2`] });
    await expect.poll(() => service.get(`/api/stories/${id}`), WAIT).toMatchObject({ articles: [{ id: first.id }] });
  });

  it('posts the first articles that it takes, sent before it is ready or read from a file', async () => {
    const hook = await startHook();
    const [posted, filed] = inventedNews(2, 1);
    const file = join(temporaryFolder(), 'news.jsonl');
    writeFileSync(file, JSON.stringify(filed));
    const watchlists = JSON.stringify([{ name: 'all', webhook: { url: hook.url, secret: 's' } }]);
    const service = startService([file, ...newFlags(), ...EVENT_CLOCK, '--watchlists', watchlists]);
    await until(async () => (await service.post('/api/articles', posted)).status === 202);
    await service.post('/api/flush');
    await expect
      .poll(() => hook.posts.map(({ body }) => body.headline).sort(), WAIT)
      .toEqual([posted.title, filed.title].sort());
  });

  it("keeps an editor's merge and move", async () => {
    const service = await startReplay(newFlags());
    const sizes = () => expect.poll(async () => (await service.stories()).map(({ articles }) => articles).sort(), WAIT);
    await service.send('/api/articles', inventedNews(2, 2));
    await sizes().toEqual([2, 2]);
    const [a, b] = await service.stories();
    await service.send(`/api/stories/${a.id}/merge`, { into: b.id });
    await sizes().toEqual([4]);
    await until(async () => (await service.get(`/api/stories/${a.id}`)).articles.length === 4);
    await service.send(`/api/stories/${a.id}/move`, { articleId: '1-0-0' });
    await sizes().toEqual([1, 3]);
    await loseView();
    await sizes().toEqual([1, 3]);
  });

  it('finds a name at the end of a long article, also in a rebuilt view, until the article is retracted', async () => {
    const service = await startReplay(newFlags());
    const [first, second] = inventedNews(1, 2);
    const ending = `${'The council met again. '.repeat(60)}Ida Zorblat repaired the clock.`;
    const quotes = () =>
      expect.poll(
        async () =>
          (await service.get('/api/search?q=Zorblat')).stories?.flatMap(({ passages }) =>
            passages.map(({ quote }) => quote),
          ),
        WAIT,
      );
    await service.send('/api/articles', [first, { ...second, text: `${second.text}\n\n${ending}` }]);
    await quotes().toEqual(['Ida Zorblat repaired the clock.']);
    await loseView();
    await expect
      .poll(async () => (await service.get('/api/ask?q=Who repaired the clock?')).text, WAIT)
      .toContain('Zorblat');
    await service.send('/api/articles', { id: second.id, retracted: true });
    await quotes().toEqual([]);
  });

  it('forgets a story at the end of its retention', async () => {
    const service = await startReplay([...newFlags(), '--close-after', '2d', '--retention', '3d']);
    const [old, later] = inventedNews(2, 1);
    await service.send('/api/articles', old);
    const { id } = await until(async () => (await service.stories())[0]);
    await service.send('/api/articles', { ...later, publishedAt: '2025-06-06T00:00:00Z' });
    await until(async () => (await service.request(`/api/stories/${id}`)).status === 404);
    await expect.poll(service.stories, WAIT).toMatchObject([{ headline: later.title }]);
    expect(await (await service.request('/feed.atom')).text()).not.toContain(id);
  });
}

describe('on the embedded runtime', () => {
  forReaders(
    () => ['--data', temporaryFolder()],
    async () => {},
  );
});

describeWithServers('on Kafka and Redis', () => {
  const servers = useServers();
  forReaders(
    () => servers.newNamespace().flags,
    () => servers.redis.wipe(),
  );
});
