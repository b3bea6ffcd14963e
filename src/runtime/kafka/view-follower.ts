import { isDeepStrictEqual } from 'node:util';
import type { Logger } from 'pino';
import type { TopicName } from '../../schema/topics.js';
import type { Monitor } from '../monitor.js';
import { BUILT_KEY, type Projection, type Published, REGISTRY_PREFIX } from '../runtime.js';
import { upgradeStore } from '../upgrade.js';
import type { Client } from './client.js';
import { type Cursor, isOutOfRange, type LogReader, partitionsOf, withReader } from './log-reader.js';
import type { RedisStore } from './redis-store.js';
import type { Attempt } from './supervisor.js';
import type { Layout } from './topic-setup.js';

const POSITION_KEY = 'position';
const SOURCES: TopicName[] = [
  'registry',
  'summaries',
  'stories',
  'details',
  'assignments',
  'links',
  'themes',
  'rejected',
];

interface ViewContext {
  client: Client;
  layout: Layout;
  store: RedisStore;
  project: Projection;
  monitor: Monitor;
  log: Logger;
}

/**
 * Keeps the view in step with Kafka. The position is written with the data, and only if it is still the one that was
 * read. So a Redis that is wiped or behind is simply read from again, and of several followers one wins each batch.
 */
export function followView(context: ViewContext): Attempt {
  const { client, layout, store, project, monitor, log } = context;
  const places = SOURCES.flatMap((name) => partitionsOf(client.named(name), layout[name]));

  async function cursorsAt(position: Cursor[], reader: LogReader): Promise<Cursor[]> {
    const isNew = ({ topic, partition }: (typeof places)[number]): boolean =>
      !position.some((cursor) => cursor.topic === topic && cursor.partition === partition);
    return [...position, ...(await reader.edges(places.filter(isNew), 'start'))];
  }

  async function step(reader: LogReader): Promise<void> {
    const position = await store.get<Cursor[]>(POSITION_KEY);
    if (!position) log.info('building the view from Kafka');
    const pages = await reader.read(await cursorsAt(position ?? [], reader));
    const lag = pages.reduce((sum, page) => sum + page.lag, 0);
    monitor.lagging('view', 0, lag);
    const next = pages.map((page) => page.next);
    if (isDeepStrictEqual(next, position)) return;

    const events: Published[] = [];
    const registered = new Map<string, unknown>();
    for (const page of pages) {
      for (const { key, value } of page.records) {
        const parsed = value ? JSON.parse(value.toString()) : undefined;
        if (page.next.topic === client.named('registry')) registered.set(REGISTRY_PREFIX + key, parsed);
        else if (parsed) events.push(parsed);
      }
    }
    const writes = new Map([...(await project(events, store)), ...registered, [POSITION_KEY, next]]);
    if (lag === 0) writes.set(BUILT_KEY, true);
    await store.write(writes, { key: POSITION_KEY, value: position });
  }

  /** Retention may have moved a topic's start past the position. Anything else means that the view is of another log. */
  async function mendPosition(reader: LogReader): Promise<void> {
    const position = await store.get<Cursor[]>(POSITION_KEY);
    if (!position) return;
    const starts = await reader.edges(position, 'start');
    const mended = position.map((cursor, i) => (starts[i].offset > cursor.offset ? starts[i] : cursor));
    if (isDeepStrictEqual(mended, position)) {
      log.warn('the view in Redis is ahead of Kafka, and is cleared');
      await store.clear();
    } else {
      await store.write(new Map([[POSITION_KEY, mended]]), { key: POSITION_KEY, value: position });
    }
  }

  return (ready, signal) =>
    withReader(client, async (reader) => {
      await upgradeStore(store);
      while (!signal.aborted) {
        await step(reader).catch((error) => (isOutOfRange(error) ? mendPosition(reader) : Promise.reject(error)));
        ready();
      }
    });
}
