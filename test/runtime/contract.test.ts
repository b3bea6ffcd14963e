// What users may rely on, whichever runtime serves them.
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { DataFolder } from '../../src/runtime/embedded/data-folder.js';
import { RedisStore } from '../../src/runtime/kafka/redis-store.js';
import type { Store } from '../../src/runtime/store.js';
import { parseLines, runCli, startCli, temporaryFolder, toLines } from '../support/cli.js';
import { summariesByStory } from '../support/exactly-once.js';
import { inventedNews } from '../support/invented-news.js';
import { MemoryStore } from '../support/memory-store.js';
import { until } from '../support/service.js';
import { describeWithServers, startService, useServers } from '../support/with-servers.js';
import { WORLD } from '../support/world-news.js';

type Place = { flags: string[]; remote?: string[] };

function contract(newPlace: () => Place, openStore: () => Promise<Store>) {
  const storiesOf = async (service) => (await service.get('/api/stories')).stories;

  it('gives the same summaries as `run` for a replayed archive', async () => {
    const { flags, remote } = newPlace();
    const service = startService([...flags, '--clock', 'event', '--edition', '1d']);
    await service.ready();
    const german = {
      id: 'de',
      title: 'Hallenbad wird saniert',
      text: 'Das Hallenbad in Ellerstedt schließt im August für ein Jahr, weil das Dach nicht mehr sicher ist.',
    };
    const articles = inventedNews(40);
    const input = toLines([...articles, german, articles[3], { id: '1-0-1', retracted: true }]);
    const expected = summariesByStory(
      parseLines((await runCli(['run', '-', '--json', '--rewrite', 'none'], { input })).stdout),
    );
    expect(new Set(expected.map(({ kind }) => kind))).toEqual(new Set(['initial', 'update', 'correction']));

    const url = await service.url();
    expect(await runCli(['feed', '-', '--replay', ...(remote ?? ['--to', url])], { input })).toMatchObject({
      code: 0,
      stdout: 'Sent 163 records.\n',
    });
    const tail = startCli(['tail', '--from-start', ...(remote ?? ['--from', url])]);
    const followed = () => summariesByStory(parseLines(tail.output.stdout));
    await until(() => followed().length >= expected.length);
    expect(followed()).toEqual(expected);
  });

  it("links stories as `run` does, and takes an editor's link", async () => {
    const { flags, remote } = newPlace();
    const service = startService([...flags, '--clock', 'event', '--edition', '1d', '--close-after', '5d']);
    const input = toLines(WORLD);
    const { stdout } = await runCli(['run', '-', '--json', '--rewrite', 'none', '--close-after', '5d'], { input });
    const events = parseLines(stdout);
    const pairs = events.filter(({ kind }) => kind === 'same-event').map(({ storyIds }) => storyIds);
    const theme = events.findLast(({ type }) => type === 'theme');
    expect([pairs.length > 3, theme.storyIds.length]).toEqual([true, 3]);

    await service.ready();
    await runCli(['feed', '-', '--replay', ...(remote ?? ['--to', await service.url()])], { input });
    const twinsOf = async (id: string) =>
      (await service.get(`/api/stories/${id}/links`)).alsoIn.map(({ storyId }) => storyId);
    for (const [one, other] of pairs) await until(async () => (await twinsOf(one)).includes(other));
    const sizeOfTheme = async () => (await service.get(`/api/themes/${theme.id}`)).timeline.length;
    await until(async () => (await sizeOfTheme()) === 3);
    await service.post(`/api/stories/${pairs[0][0]}/links`, { to: theme.storyIds[0], kind: 'related' });
    await until(async () => (await sizeOfTheme()) === 4);
  });

  it('publishes A, then B, as editions pass, and drops a repeat', async () => {
    const service = startService([...newPlace().flags, '--edition', '1s']);
    await service.ready();
    const [first, second] = inventedNews(1).map(({ publishedAt: _, ...article }) => article);
    await service.post('/api/articles', first);
    const { id } = await until(async () => (await storiesOf(service))[0]);
    await service.post('/api/articles', [first, second]);
    await until(async () => (await service.get(`/api/stories/${id}`)).summaries.length === 2);

    expect((await service.get(`/api/stories/${id}`)).summaries).toMatchObject([
      { version: 1, kind: 'initial' },
      { version: 2, kind: 'update', changes: [{ what: 'injured', from: 3, to: 7 }] },
    ]);
    expect(await service.metric('newsfold_repeats_total')).toBe(1);
    expect(await service.metric('newsfold_open_stories')).toBe(1);
  });

  it('keeps what it has answered 202 to through kill -9, and stops cleanly on SIGTERM', async () => {
    const flags = [...newPlace().flags, '--edition', '1s', '--session-timeout', '3s'];
    const killed = startService(flags);
    await killed.ready();
    expect((await killed.post('/api/articles', inventedNews(3, 1))).status).toBe(202);
    await killed.kill();

    const service = startService(flags);
    await until(async () => (await storiesOf(service)).reduce((sum, { articles }) => sum + articles, 0) === 3);
    expect(await service.kill('SIGTERM')).toBe(0);
    expect(parseLines(service.logs()).at(-1)).toMatchObject({ level: 'info', msg: 'stopped' });
  });

  it('has a store that behaves as an ordered map with checked writes', async () => {
    const [store, model] = [await openStore(), new MemoryStore()];
    const key = fc.string({ unit: fc.constantFrom('a', 'b', '/', '~', '0'), minLength: 1, maxLength: 3 });
    const value = fc.constantFrom(undefined, null, 0, '', 'ü', { a: [1] });
    const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined });
    const range = fc.record({
      prefix: key.map((text) => text.slice(0, 1)),
      after: optional(key),
      limit: optional(fc.integer({ min: 1, max: 5 })),
      reverse: fc.boolean(),
    });
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(key, value)),
        optional(fc.record({ key, value })),
        range,
        async (pairs, expectation, query) => {
          expect(await store.write(new Map(pairs), expectation)).toBe(await model.write(new Map(pairs), expectation));
          expect(await store.range(query)).toEqual(await model.range(query));
          const keys = pairs.map(([name]) => name);
          expect(await store.getMany(keys)).toEqual(await model.getMany(keys));
          expect(await store.getJson(keys)).toEqual(await model.getJson(keys));
        },
      ),
      { numRuns: 200, endOnFailure: true },
    );
  });
}

describe('the embedded runtime', () => {
  contract(
    () => ({ flags: ['--data', temporaryFolder()] }),
    async () => {
      const folder = await DataFolder.open(temporaryFolder());
      onTestFinished(() => folder.close());
      return folder.store;
    },
  );
});

describeWithServers('the Kafka runtime', () => {
  const servers = useServers();
  contract(servers.newNamespace, async () => {
    const store = new RedisStore(servers.redis.url, servers.newNamespace().namespace);
    onTestFinished(() => store.close());
    await store.settled();
    return store;
  });
});
