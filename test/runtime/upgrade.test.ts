// Format 1, as release 0.1.0 really wrote it, opens whole and goes on.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { describe, expect, it, onTestFinished } from 'vitest';
import { DataFolder } from '../../src/runtime/embedded/data-folder.js';
import { upgradeFolder } from '../../src/runtime/embedded/upgrade-folder.js';
import { createClient, withAdmin } from '../../src/runtime/kafka/client.js';
import { createProducer } from '../../src/runtime/kafka/send.js';
import { REGISTRY_PREFIX } from '../../src/runtime/runtime.js';
import { kafkaSettings } from '../../src/schema/settings/runtime.js';
import { project } from '../../src/view/projection.js';
import { temporaryFolder } from '../support/cli.js';
import { AFTER, BEFORE, readFixture, SETTINGS } from '../support/format-1.js';
import { startHook } from '../support/hook.js';
import { consumeRecords } from '../support/kcat.js';
import { until } from '../support/service.js';
import { describeWithServers, startService, useServers } from '../support/with-servers.js';

const served = JSON.parse(readFixture('served.json').toString());
const RETIRED = /^\["[^"]*","(ledger|desks|stories|retractions|face|doubts|credits|reported)",/;

async function expectToGoOn(flags: string[]) {
  const service = startService([...flags, ...SETTINGS]);
  await service.ready();
  const now = () => Promise.all(served.map(({ id }) => service.get(`/api/stories/${id}`)));
  const essence = ({ headline, summaries, articles }) => [
    headline,
    summaries.map(({ text }) => text),
    articles.map(({ id }) => id),
  ];
  expect((await now()).map(essence)).toEqual(served.map(essence));
  expect(JSON.stringify(await service.get('/api/watchlists'))).toContain('fires');

  const withdrawn = served.find(({ articles }) => articles[0].id === '3-0-0');
  const retractions = withdrawn.articles.map(({ id }) => ({ id, retracted: true }));
  await service.post('/api/articles', [
    ...BEFORE,
    { id: 'not-yet-sent', title: 'Never to be told' },
    ...AFTER,
    ...retractions,
  ]);
  await service.post('/api/flush');
  const storyOf = async (id: string) =>
    (await now()).find(({ articles }) => articles.some((article) => article.id === id));
  for (const { id, title } of AFTER) {
    const [toll] = /\d+$/.exec(title) ?? [];
    const { summaries } = await until(async () => {
      const story = await storyOf(id);
      return (!toll || story?.figures.some(({ value }) => value === Number(toll))) && story;
    });
    expect(summaries.map(({ version }) => version)).toEqual(summaries.map((_, i) => i + 1));
    expect(summaries.map(({ kind }) => kind)).not.toContain('correction');
  }
  await until(async () => (await service.get(`/api/stories/${withdrawn.id}`)).summaries.at(-1).kind === 'correction');
  expect(await service.metric('newsfold_articles_total')).toBe(AFTER.length);
  // No summary or title of the old release holds this word.
  await until(async () => JSON.stringify(await service.get('/api/search?q=Schwimmvereine')).includes('de-2'));
}

describe('a data folder of format 1', () => {
  function oldFolder() {
    const path = temporaryFolder();
    writeFileSync(join(path, 'newsfold.mdb'), readFixture('newsfold.mdb'));
    return path;
  }

  it('opens whole, and its stories go on', () => expectToGoOn(['--data', oldFolder()]));

  it('posts what a webhook was owed, and no story that only the text of an old article now matches', async () => {
    const path = oldFolder();
    const folder = await DataFolder.open(path);
    const start = { epoch: '', logged: 0, changed: 0, latestAt: '' };
    await folder.store.write(new Map([[`${REGISTRY_PREFIX}delivery/mixed/start`, start]]));
    await folder.close();
    const hook = await startHook();
    // No summary or title has this phrase.
    const rule = { words: ['comet', 'otter'], phrases: ['injured 3 people'] };
    const watchlists = JSON.stringify([{ name: 'mixed', ...rule, webhook: { url: hook.url, secret: 's' } }]);
    const service = startService(['--data', path, ...SETTINGS, '--watchlists', watchlists]);
    await service.ready();
    const headlines = () => hook.posts.map(({ body }) => body.headline);
    async function send(article, headline: RegExp) {
      await service.post('/api/articles', article);
      await service.post('/api/flush');
      await until(() => headlines().some((each) => headline.test(each)));
    }

    await send({ id: 'otter', title: 'Otter returns to Wexmoor canal', publishedAt: '2025-06-03T08:00:00Z' }, /Otter/);
    expect(headlines()).toEqual(['Comet seen over Tessel', 'Otter returns to Wexmoor canal']);
    const later = AFTER.find(({ id }) => id === '1-0-3');
    await send({ ...later, text: `${later.text} The first blast had injured 3 people.` }, /Kesdoltav/);
  });

  it('comes to the same state whichever transaction of the upgrade is the last before a kill', async () => {
    /** Gives the state, or nothing if the upgrade was cut short. */
    async function upgrade(path: string, transactions: number) {
      const folder = await DataFolder.open(path);
      const { transact } = folder;
      Object.assign(folder, {
        transact: (action) => (transactions-- > 0 ? transact(action) : Promise.reject('killed')),
      });
      try {
        await upgradeFolder(folder, project);
        const tasks = ['cluster', 'summarize'].flatMap((stage) =>
          [0, 1, 2, 3].map((partition) => ({ stage, partition })),
        );
        return tasks.map((task) => [...folder.stateOf(task).all()]);
      } catch (error) {
        if (error !== 'killed') throw error;
      } finally {
        await folder.close();
      }
    }
    const whole = await upgrade(oldFolder(), Number.POSITIVE_INFINITY);
    expect(whole.flat().filter(([address]) => RETIRED.test(address))).toEqual([]);
    let cuts = 0;
    for (let path = oldFolder(); !(await upgrade(path, cuts)); path = oldFolder(), cuts++) {
      expect(await upgrade(path, Number.POSITIVE_INFINITY)).toEqual(whole);
    }
    expect(cuts).toBeGreaterThan(10);
  });
});

describeWithServers('a Kafka namespace of format 1', () => {
  const servers = useServers();

  /** The saved records have no transaction markers between them, so each stored offset is counted anew. */
  async function restoreNamespace() {
    const { namespace, flags } = servers.newNamespace();
    const { topics, view } = JSON.parse(readFixture('kafka.json').toString().replaceAll('newsfold.', `${namespace}.`));
    const renumber = (topic: string, partition: number, offset: number) =>
      topics
        .find(({ name }) => name === topic)
        .records.filter((each) => each.partition === partition && each.offset < offset).length;
    const inputs = { analyze: 'articles', cluster: 'analyzed', summarize: 'story-events' };

    const client = createClient(kafkaSettings.parse({ kafka: [servers.kafka.address] }));
    const wanted = topics.map(({ name, partitions, config }) => ({
      topic: name,
      numPartitions: partitions,
      configEntries: config,
    }));
    await withAdmin(client, (admin) => admin.createTopics({ topics: wanted, waitForLeaders: false }));
    const producer = createProducer(client);
    await producer.connect();
    onTestFinished(() => producer.disconnect());
    for (const { name, records } of topics) {
      const input = `${namespace}.${inputs[/(\w+)-changelog$/.exec(name)?.[1]]}`;
      const messages = records.map(({ partition, key, payload, headers }) => {
        const position = key === 'position' && JSON.parse(payload);
        const value = position
          ? JSON.stringify({ ...position, offset: renumber(input, partition, position.offset) })
          : payload;
        return { partition, key, value, headers: headers && { [headers[0]]: headers[1] } };
      });
      await until(async () => (await consumeRecords(servers.kafka.address, name)).length === 0);
      if (messages.length > 0) await producer.send({ topic: name, messages });
    }

    const position = JSON.parse(view.position).map((at) => ({
      ...at,
      offset: renumber(at.topic, at.partition, at.offset),
    }));
    const redis = new Redis(servers.redis.url);
    onTestFinished(() => redis.disconnect());
    await redis.hset(`${namespace}:values`, { ...view, position: JSON.stringify(position) });
    await redis.zadd(`${namespace}:order`, ...Object.keys(view).flatMap((key) => [0, key]));
    return { namespace, flags, redis };
  }

  it('opens whole after a kill in the middle of its upgrade, and its stories go on', async () => {
    const { namespace, flags, redis } = await restoreNamespace();
    const changelog = () => consumeRecords(servers.kafka.address, `${namespace}.cluster-changelog`);
    const killed = startService([...flags, ...SETTINGS]);
    await until(() => /"stage":"cluster".*upgrading a task/.test(killed.logs()));
    await killed.kill();

    await expectToGoOn(flags);
    const latest = new Map((await changelog()).map(({ key, partition, payload }) => [`${key}${partition}`, payload]));
    expect([...latest].filter(([key, payload]) => payload !== null && RETIRED.test(key))).toEqual([]);
    expect((await redis.hkeys(`${namespace}:values`)).filter((key) => /^view\/(story|grave)/.test(key))).toEqual([]);
    expect((await redis.keys(`${namespace}:*`)).length).toBeGreaterThan(10);
  });
});
