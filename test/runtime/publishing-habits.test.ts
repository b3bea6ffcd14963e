// Edits, clocks and old news from end to end, on both runtimes.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { DAY_MS, HOUR_MS } from '../../src/schema/duration.js';
import { parseLines, runCli, temporaryFolder, toLines } from '../support/cli.js';
import { answer, rss } from '../support/feed-server.js';
import { startHook } from '../support/hook.js';
import { inventedNews } from '../support/invented-news.js';
import { serveFeeds } from '../support/reading.js';
import { until } from '../support/service.js';
import { describeWithServers, startService, useServers } from '../support/with-servers.js';

const ago = (ms: number) => new Date(Date.now() - ms).toISOString();
/** Unrelated articles of the last hour. */
const freshNews = (count: number, seed = 1) =>
  inventedNews(count, 1, seed).map((each) => ({ ...each, publishedAt: ago(HOUR_MS) }));

const CRASH = 'The ferry Osprey struck the pier at Varrow harbour on Tuesday, the harbour office said.';
const ARREST = 'Police have arrested the captain of the Osprey, Maren Tollick.';

function habits(newFlags: () => string[]) {
  async function start(...args: string[]) {
    const service = startService([...args, '--edition', '1s', '--session-timeout', '3s']);
    await service.ready();
    const stories = async () => (await service.get('/api/stories?limit=100')).stories;
    const details = async () => Promise.all((await stories()).map(({ id }) => service.get(`/api/stories/${id}`)));
    const storyWith = (text: string) =>
      until(async () => (await details()).find((story) => JSON.stringify(story).includes(text)));
    return {
      ...service,
      stories,
      details,
      storyWith,
      send: (records) => service.post('/api/articles', records),
      corrections: () => service.metric('newsfold_summaries_total{kind="correction"}'),
      holding: (count: number) =>
        until(async () => (await stories()).reduce((sum, { articles }) => sum + articles, 0) === count),
    };
  }

  it('tells articles that share an id apart, and lets only the current version stand', async () => {
    const service = await start(...newFlags());
    const numbered = (seed: number, source: string) =>
      freshNews(5, seed).map((each, i) => ({ ...each, id: i + 1, source }));
    await service.send(numbered(1, 'Tessel Post'));
    await service.holding(5);
    await service.send(numbered(2, 'Oldmere Times'));
    await service.holding(10);

    const toll = (count: number, hours: number) => ({
      id: 'toll',
      title: 'Landslide at Brindle quarry',
      text: `A landslide at the Brindle quarry has injured ${count} people, the Brindle police said.`,
      publishedAt: ago(hours * HOUR_MS),
    });
    const ferry = {
      id: 'ferry',
      title: 'Ferry hits pier in Varrow',
      text: `${CRASH} ${ARREST}`,
      desk: 'local',
      url: 'https://a.example.com/1',
    };
    await service.send([toll(30, 2), toll(3, 6), ferry]);
    expect((await service.storyWith('injured 30')).figures).toMatchObject([{ value: 30 }]);
    const { id } = await service.storyWith('arrested');
    expect(await service.corrections()).toBe(0);

    await service.send({ ...ferry, url: 'https://a.example.com/2' });
    await service.storyWith('a.example.com/2');
    // These desks are in different partitions on both runtimes.
    await service.send({ ...ferry, text: CRASH, desk: 'world' });
    await until(async () => (await service.get(`/api/stories/${id}`)).summaries.at(-1).kind === 'correction');
    expect((await service.get(`/api/stories/${id}`)).overview.text).not.toContain('arrested');
  });

  it("withdraws what a feed adds and takes out again, and nothing for another feed's teaser", async () => {
    const feed = (description: string) =>
      answer(rss([{ title: 'Ferry hits pier in Varrow', link: 'https://a.example.com/ferry', description }]));
    const server = await serveFeeds({ '/front': feed(CRASH), '/harbour': answer(rss([])) });
    const service = await start(...newFlags(), server.url('/front'), server.url('/harbour'), '--poll', '1s');
    await service.storyWith('Osprey');
    server.routes['/harbour'] = feed('The port of Varrow is closed after an accident.');
    await until(() => service.metric('newsfold_repeats_total'));
    server.routes['/front'] = feed(`${CRASH} ${ARREST}`);
    await service.storyWith('arrested');
    server.routes['/front'] = feed(CRASH);
    const { summaries, overview } = await service.storyWith('"kind":"correction"');
    expect(summaries.map(({ kind }) => kind)).toEqual(['initial', 'update', 'correction']);
    await until(async () => !(await service.stories())[0].overview.text.includes('arrested'));
    expect(overview.text).toContain('Osprey');
  });

  it('stores old news under its own date, and alerts no one to it', async () => {
    const [service, hook] = [await start(...newFlags()), await startHook()];
    const body = JSON.stringify({ webhook: { url: hook.url, secret: 'a-long-random-text' } });
    await service.request('/api/watchlists/all', {
      method: 'PUT',
      headers: { 'content-type': 'application/json' },
      body,
    });
    const [fresh, ...rest] = freshNews(6);
    const old = rest.map((each, i) => ({ ...each, publishedAt: ago((2 + 6 * i) * DAY_MS) }));
    await service.send(old);
    await service.holding(5);
    expect((await service.details()).map(({ summaries }) => summaries[0].at).sort()).toEqual(
      old.map((each) => each.publishedAt).sort(),
    );
    await service.send(fresh);
    await until(() => hook.posts.length);
    expect(hook.posts.map(({ body }) => body.sentences[0].evidence[0].articleId)).toEqual([fresh.id]);
    expect((await (await service.request('/feed.atom')).text()).match(/<entry>/g)).toHaveLength(1);
  });

  it('publishes live after an article from the future has moved the event clock', async () => {
    const flags = newFlags();
    const [ahead, next] = freshNews(2);
    const replay = await start(...flags, '--clock', 'event');
    await replay.send({ ...ahead, publishedAt: ago(-9 * HOUR_MS) });
    await replay.post('/api/flush');
    await replay.holding(1);
    await replay.kill('SIGTERM');

    const service = await start(...flags);
    await service.send(next);
    expect(Date.parse((await service.storyWith(next.id)).updatedAt)).toBeLessThanOrEqual(Date.now());
  });

  it('logs what retention deletes, and takes it again only under a longer retention', async () => {
    const [flags, news] = [newFlags(), freshNews(2)];
    const brief = await start(...flags, '--retention', '2s');
    await brief.send(news);
    await until(() => /deleted \d stor\w+, idle for longer than --retention 2s/.test(brief.logs()));
    await brief.holding(0);
    await brief.send(news);
    await until(async () => (await brief.metric('newsfold_repeats_total')) === 2);
    await brief.kill('SIGTERM');

    const service = await start(...flags, '--retention', '1d');
    await service.send(news);
    await service.holding(2);
  });
}

describe('the embedded runtime', () => habits(() => ['--data', temporaryFolder()]));

describeWithServers('the Kafka runtime', () => {
  const servers = useServers();
  habits(() => servers.newNamespace().flags);
});

describe('runs on one folder', () => {
  function newFolder() {
    const folder = temporaryFolder();
    const save = (name: string, content: string) => {
      writeFileSync(join(folder, name), content);
      return join(folder, name);
    };
    const run = async (...files: string[]) => {
      const { code, stdout, stderr } = await runCli(['run', ...files, '--json', '--data', join(folder, 'data')]);
      expect(code, stderr).toBe(0);
      return parseLines(stdout).filter(({ type }) => type === 'summary');
    };
    return { save, run };
  }

  it('take a revert from a feed, and nothing from its other teaser or from a file that is sent again', async () => {
    const { save, run } = newFolder();
    const feed = (title: string, description: string) =>
      save(
        `${title}.rss`,
        rss([{ title: 'Ferry hits pier', link: 'https://a.example.com/ferry', description }], { title }),
      );
    const [first] = inventedNews(1, 1);
    const [original, revised] = [
      first,
      { ...first, text: first.text.replace('injured 3', 'injured 8'), title: 'Toll rises' },
    ].map((each, i) => save(`${i}.jsonl`, toLines([each])));
    await run(original, feed('Front', CRASH));
    await run(revised, feed('Front', `${CRASH} ${ARREST}`));
    expect(await run(original, feed('Harbour', 'The port of Varrow is closed.'))).toEqual([]);
    expect(await run(feed('Front', CRASH))).toMatchObject([
      { kind: 'correction', text: expect.stringContaining('arrested') },
    ]);
  });

  it('give an older archive the editions and dates that it has alone', async () => {
    const [used, fresh] = [newFolder(), newFolder()];
    const older = used.save('older.jsonl', toLines(inventedNews(2)));
    await used.run(used.save('now.jsonl', toLines(freshNews(1, 5))));
    const told = (summaries) => summaries.map(({ at, version, text }) => [at, version, text]).sort();
    expect(told(await used.run(older))).toEqual(told(await fresh.run(older)));
  });

  it('refuse a retention in minutes that was likely meant in months', async () => {
    expect(await runCli(['run', '-', '--retention', '6m'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('180d'),
    });
  });
});
