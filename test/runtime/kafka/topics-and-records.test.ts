import { expect, it, onTestFinished } from 'vitest';
import { createClient, withAdmin } from '../../../src/runtime/kafka/client.js';
import { withReader } from '../../../src/runtime/kafka/log-reader.js';
import { createProducer } from '../../../src/runtime/kafka/send.js';
import { ensureTopics } from '../../../src/runtime/kafka/topic-setup.js';
import { kafkaSettings } from '../../../src/schema/settings/runtime.js';
import { TOPIC_NAMES } from '../../../src/schema/topics.js';
import { toLines } from '../../support/cli.js';
import { inventedNews } from '../../support/invented-news.js';
import { consume, consumeRecords, produce } from '../../support/kcat.js';
import { until } from '../../support/service.js';
import { describeWithServers, startService, useServers } from '../../support/with-servers.js';

describeWithServers('on a Kafka broker', () => {
  const servers = useServers();
  const wishes = { partitions: 2, retention: 'forever' };

  function newClient() {
    const { namespace, flags } = servers.newNamespace();
    const client = createClient(kafkaSettings.parse({ kafka: [servers.kafka.address], namespace }));
    const createTopic = (name: string, numPartitions = 1, config = {}) => {
      const configEntries = Object.entries(config).map(([key, value]) => ({ name: key, value }));
      const topics = [{ topic: client.named(name), numPartitions, configEntries }];
      return withAdmin(client, (admin) => admin.createTopics({ topics, waitForLeaders: false }));
    };
    const holding = (name: string, count: number) =>
      until(async () => {
        const values = await consume(servers.kafka.address, client.named(name));
        return values.length >= count ? values : undefined;
      });
    return { client, flags, createTopic, holding };
  }

  async function producerOf(client, transactionalId?: string) {
    const producer = createProducer(client, transactionalId ? { transactionalId: client.named(transactionalId) } : {});
    await producer.connect();
    onTestFinished(() => producer.disconnect());
    return producer;
  }

  const readAll = (client, topic: string) =>
    withReader(client, async (reader) => {
      const values = [];
      let cursor = await reader.edge(topic, 0, 'start');
      const end = await reader.edge(topic, 0, 'end');
      for (let reads = 0; cursor.offset < end.offset && reads < 100; reads++) {
        const [{ records, next }] = await reader.read([cursor]);
        values.push(...records.map(({ value }) => String(value)));
        cursor = next;
      }
      return values;
    });

  it('rejects each bad record once, with its cause, and goes on', async () => {
    const { client, flags, holding } = newClient();
    await startService([...flags, '--edition', '1s']).ready();
    const [good] = inventedNews(1);
    const records = [{ id: 'empty' }, { id: 'huge', text: 'word '.repeat(400_000) }, good];
    const lines = Buffer.concat([
      Buffer.from('{not json\n'),
      Buffer.from([0xff, 0xfe, 0x0a]),
      Buffer.from(toLines(records)),
    ]);
    await produce(servers.kafka.address, client.named('articles'), lines, '-p', '0');

    const [summary] = await holding('summaries', 1);
    const rejected = await holding('rejected', 4);
    expect(rejected.map(({ code }) => code)).toEqual(['invalid-json', 'invalid-json', 'invalid-record', 'too-large']);
    expect(rejected[0]).toMatchObject({
      record: '{not json',
      origin: expect.stringMatching(/articles, partition 0, offset \d+/),
    });
    expect(await consumeRecords(servers.kafka.address, client.named('summaries'))).toMatchObject([
      { key: summary.storyId, headers: ['kind', 'initial'] },
    ]);
  });

  it('reads gzip, snappy, lz4 and zstd, and commits group offsets for lag tools', async () => {
    const { client, flags, holding } = newClient();
    await startService([...flags, '--clock', 'event']).ready();
    const articles = inventedNews(100);
    for (const [i, codec] of ['gzip', 'snappy', 'lz4', 'zstd'].entries()) {
      await produce(
        servers.kafka.address,
        client.named('articles'),
        toLines(articles.slice(i * 100, i * 100 + 100)),
        '-z',
        codec,
        '-p',
        '1',
      );
    }
    expect(new Set((await holding('assignments', 400)).map(({ articleId }) => articleId))).toEqual(
      new Set(articles.map(({ id }) => id)),
    );
    const committed = () => withAdmin(client, (admin) => admin.fetchOffsets({ groupId: client.named('analyze') }));
    await until(async () =>
      (await committed())[0].partitions.some(({ partition, offset }) => partition === 1 && offset === '400'),
    );
  });

  it('reads a topic of articles that is made anew from its start, and partitions that are added', async () => {
    const { client, flags, createTopic, holding } = newClient();
    const topic = client.named('articles');
    const args = [...flags, '--clock', 'event', '--session-timeout', '3s'];
    const articles = inventedNews(40, 1);
    const send = (count: number, partition: number) => {
      const lines = toLines(articles.splice(0, count));
      return until(() =>
        produce(
          servers.kafka.address,
          topic,
          lines,
          '-p',
          String(partition),
          '-X',
          'allow.auto.create.topics=false',
        ).then(() => true),
      );
    };
    const deleteTopic = () => withAdmin(client, (admin) => admin.deleteTopics({ topics: [topic] }));
    const stopped = startService(args);
    await stopped.ready();
    await send(5, 0);
    await holding('assignments', 5);
    await stopped.kill('SIGTERM');

    // It then holds more than was read, so the old position is still a valid offset.
    await deleteTopic();
    await until(() => createTopic('articles', 2));
    await send(10, 0);
    const service = startService(args);
    await holding('assignments', 15);
    expect(service.logs()).toContain('as if the topic was made anew');

    await deleteTopic();
    await send(15, 0);
    await holding('assignments', 30);
    await withAdmin(client, (admin) => admin.createPartitions({ topicPartitions: [{ topic, count: 3 }] }));
    await send(10, 2);
    expect(await holding('assignments', 40)).toHaveLength(40);
  });

  it("reads Kafka Connect's and Schema Registry's JSON, and says what a null value lacks", async () => {
    const { client, flags, holding } = newClient();
    await startService(flags).ready();
    const [wrapped, framed] = inventedNews(2, 1);
    const messages = [
      { value: JSON.stringify({ schema: { type: 'struct', fields: [] }, payload: wrapped }) },
      { value: Buffer.concat([Buffer.from([0, 0, 0, 0, 200]), Buffer.from(JSON.stringify(framed))]) },
      { key: 'gone', value: null },
    ];
    await (await producerOf(client)).send({ topic: client.named('articles'), messages });
    expect((await holding('assignments', 2)).map(({ articleId }) => articleId).sort()).toEqual([wrapped.id, framed.id]);
    expect(await holding('rejected', 1)).toMatchObject([
      { record: 'gone', message: expect.stringContaining('"retracted": true') },
    ]);
  });

  it('shares the work among workers with different roles', async () => {
    const { flags } = newClient();
    const [web, ...others] = ['web', 'analyze,cluster', 'summarize,link,view'].map((roles) =>
      startService([...flags, '--edition', '1s', '--roles', roles]),
    );
    await Promise.all([web, ...others].map((worker) => worker.ready()));
    await web.post('/api/articles', inventedNews(1, 1));
    await until(async () => (await web.get('/api/stories')).stories.length === 1);
    expect(await web.metric('newsfold_commits_total')).toBe(0);
    expect(await others[1].metric('newsfold_summaries_total')).toBe(1);
    expect((await others[0].request('/api/stories')).status).toBe(404);
  });

  it('neither answers from a wiped view nor writes over what it lacks, and still takes articles', async () => {
    const { flags } = newClient();
    const startView = () => startService([...flags, '--roles', 'view']);
    const [web, view] = [startService([...flags, '--roles', 'web']), startView()];
    const putNew = (word: string) =>
      web.request('/api/watchlists/mine', {
        method: 'PUT',
        headers: { 'content-type': 'application/json', 'if-none-match': '*' },
        body: JSON.stringify({ words: [word] }),
      });
    await web.ready();
    expect((await putNew('ferry')).status).toBe(200);
    await view.kill();
    await servers.redis.wipe();

    const reads = [
      'stories',
      'stories/any',
      'watchlists',
      'feeds',
      'themes',
      'search?q=ferry',
      'ask?q=Who?',
      'catch-up',
    ];
    const answers = await Promise.all([
      ...reads.map((path) => web.request(`/api/${path}`)),
      web.request('/feed.atom'),
      web.request('/api/watchlists/mine', { method: 'DELETE' }),
      putNew('bank'),
    ]);
    expect(answers.map(({ status }) => status)).toEqual(answers.map(() => 503));
    expect((await web.post('/api/articles', inventedNews(1, 1))).status).toBe(202);
    expect((await web.request('/')).status).toBe(200);

    startView();
    await web.ready();
    expect((await web.get('/api/watchlists')).watchlists).toMatchObject([{ name: 'mine', words: ['ferry'] }]);
  });

  it.for([
    ['stories', 2, {}, /stories has cleanup.policy=delete and needs cleanup.policy=compact/],
    ['summaries', 2, { 'retention.ms': '60000' }, /summaries has retention.ms=60000 and needs retention.ms=-1/],
    [
      'summaries',
      2,
      { 'retention.bytes': '1000000' },
      /summaries has retention.bytes=1000000 and needs retention.bytes=-1/,
    ],
    ['analyzed', 2, { 'max.message.bytes': '262144' }, /analyzed has max.message.bytes=262144 and needs at least/],
    [
      'cluster-changelog',
      3,
      { 'cleanup.policy': 'compact' },
      /has 3 partitions, and needs as many as .*analyzed, which has 2/,
    ],
  ] as const)('refuses an existing %s topic that does not fit', async ([name, partitions, config, message]) => {
    const { flags, createTopic } = newClient();
    await createTopic(name, partitions, config);
    const service = startService(flags);
    expect(await service.exited).toBe(1);
    expect(service.logs()).toMatch(message);
  });

  it("adopts topics that have the broker's defaults, and keeps what an operator chose", async () => {
    const { client, createTopic } = newClient();
    await createTopic('articles', 5);
    await createTopic('summaries', 1, { 'segment.ms': '999999' });
    expect(await ensureTopics(client, TOPIC_NAMES, wishes)).toMatchObject({
      articles: 5,
      'analyze-changelog': 5,
      summaries: 1,
      stories: 2,
    });
    const resources = [{ type: 2, name: client.named('summaries'), configNames: ['retention.ms', 'segment.ms'] }];
    const described = () => withAdmin(client, (admin) => admin.describeConfigs({ resources, includeSynonyms: false }));
    await expect
      .poll(async () => (await described()).resources[0].configEntries.map(({ configValue }) => configValue).sort(), {
        timeout: 20_000,
      })
      .toEqual(['-1', '999999']);
  });

  it('hides aborted records when aborts nest, or a key looks like an abort marker', async () => {
    const { client, createTopic } = newClient();
    await createTopic('nested');
    const topic = client.named('nested');
    const [outer, inner] = await Promise.all(
      ['outer', 'inner'].map(async (id) => (await producerOf(client, id)).transaction()),
    );
    await outer.send({ topic, messages: [{ value: 'outer' }] });
    await inner.send({ topic, messages: [{ key: Buffer.alloc(4), value: 'inner' }, { value: 'inner again' }] });
    await inner.abort();
    await outer.abort();
    await (await producerOf(client)).send({ topic, messages: [{ value: 'kept' }] });
    await until(async () => (await consumeRecords(servers.kafka.address, topic)).length === 1);
    expect(await readAll(client, topic)).toEqual(['kept']);
  });

  it('reads past a segment that ends in a batch which compaction has emptied', async () => {
    const { client, createTopic } = newClient();
    await createTopic('compacted', 1, {
      'cleanup.policy': 'compact',
      'segment.ms': '1',
      'min.cleanable.dirty.ratio': '0',
    });
    const topic = client.named('compacted');
    // The broker keeps a live producer's last batch even when all its records are gone.
    const idempotent = createProducer(client, { idempotent: true });
    await idempotent.connect();
    onTestFinished(() => idempotent.disconnect());
    await idempotent.send({ topic, messages: Array.from({ length: 200 }, () => ({ key: 'gone', value: 'old' })) });
    const plain = await producerOf(client);
    await until(async () => {
      await plain.send({ topic, messages: [{ key: 'gone', value: 'new' }] });
      return (await consumeRecords(servers.kafka.address, topic)).every(({ payload }) => payload === 'new');
    });
    const [page] = await withReader(client, (reader) => reader.read([{ topic, partition: 0, offset: 0 }]));
    expect(page.next.offset).toBeGreaterThanOrEqual(200);
    expect(await readAll(client, topic)).toContain('new');
  });
});
