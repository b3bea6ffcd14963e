import { isDeepStrictEqual } from 'node:util';
import { durationMs } from '../../schema/duration.js';
import { messageOf, NewsfoldError } from '../../schema/errors.js';
import type { KafkaSettings, ProcessSettings, WorkerSettings } from '../../schema/settings/runtime.js';
import type { StreamSettings } from '../../schema/settings/stream.js';
import { TOPIC_NAMES } from '../../schema/topics.js';
import { STAGE_NAMES } from '../../stages/topology.js';
import { hasEdge, type Stoppable } from '../edge.js';
import { isViewBuilt, REGISTRY_PREFIX, type RunningRuntime, type RuntimeContext } from '../runtime.js';
import { TaskPool } from '../tasks/task-pool.js';
import { createClient } from './client.js';
import { encodeInput } from './input-records.js';
import { withReader } from './log-reader.js';
import { LogWriter } from './log-writer.js';
import { RedisStore } from './redis-store.js';
import { StageGroup } from './stage-group.js';
import { pause, Supervisor } from './supervisor.js';
import { ensureTopics, isLaidOut, type Layout } from './topic-setup.js';
import { followView } from './view-follower.js';

const PROBE_EVERY_MS = 1_000;

type Settings = StreamSettings & ProcessSettings & KafkaSettings & WorkerSettings & { redis: string };

/** Starts at once, and says through `problems` what it is still waiting for. */
export async function startKafkaRuntime(context: RuntimeContext<Settings>): Promise<RunningRuntime> {
  const { settings, project, monitor, log, fail } = context;
  const client = createClient(settings);
  const supervisor = new Supervisor(log, client.explain, fail);
  const writer = new LogWriter(client);
  const store = new RedisStore(settings.redis, settings.namespace);
  await store.settled();
  const stages = STAGE_NAMES.filter((stage) => settings.roles.includes(stage));
  const pool = new TaskPool({ settings, isDurable: true }, stages.length > 0 ? settings.threads : 0);
  let layout: Layout | undefined;
  let workers: Stoppable[] = [];
  let markStarted = (): void => {};
  const started = new Promise<void>((resolve) => {
    markStarted = resolve;
  });
  const stopWorkers = (): Promise<unknown> => Promise.all(workers.splice(0).map((worker) => worker.stop()));

  async function workOn(topics: Layout): Promise<void> {
    if (layout) log.warn({ partitions: topics }, 'the topics have changed, so the tasks start again');
    await stopWorkers();
    layout = topics;
    const shared = { client, layout, pool, store, project, monitor, log };
    workers = stages.map((stage) => new StageGroup(shared, supervisor, stage, durationMs(settings.sessionTimeout)));
    if (settings.roles.includes('view')) workers.push(supervisor.start('view', followView(shared)));
    markStarted();
  }

  const probes = [
    // Makes the topics, and goes on watching them, for one may be deleted or gain partitions.
    supervisor.start('kafka', (ready, signal) =>
      withReader(client, async (reader) => {
        while (!signal.aborted) {
          if (!layout || !(await isLaidOut(client, reader, layout))) {
            const topics = await ensureTopics(client, TOPIC_NAMES, settings);
            if (!signal.aborted && !isDeepStrictEqual(topics, layout)) await workOn(topics);
          }
          ready();
          await pause(PROBE_EVERY_MS, signal);
        }
      }),
    ),
    supervisor.start('redis', async (ready, signal) => {
      while (!signal.aborted) {
        await isViewBuilt(store);
        ready();
        await pause(PROBE_EVERY_MS, signal);
      }
    }),
  ];

  /** With no stage to run, a web process has only reads to be ready for, and Redis serves those while Kafka is down. */
  function blockingProblems(): string[] {
    const servesOnly = stages.length === 0 && settings.roles.includes('web');
    return supervisor.problems().filter((problem) => !servesOnly || !/^(?:kafka|view): Kafka at /.test(problem));
  }

  function readyLayout(): Layout {
    if (!layout) throw new NewsfoldError('unavailable', `Kafka is not ready (${supervisor.problems().join('; ')})`);
    return layout;
  }

  return {
    store,
    started,
    async append(inputs) {
      const { articles } = readyLayout();
      // An archive played by its own dates must keep its order, which only one partition can.
      await writer.write(inputs.map((input) => encodeInput(input, settings.clock === 'event' ? 1 : articles)));
    },
    async register(key, value) {
      readyLayout();
      await writer.write([{ topic: 'registry', partition: 0, key, value: JSON.stringify(value) ?? null }]);
      await store.write(new Map([[REGISTRY_PREFIX + key, value]]));
    },
    async problems() {
      const problems = blockingProblems();
      if (problems.length > 0 || !hasEdge(settings.roles)) return problems;
      return isViewBuilt(store).then(
        (isBuilt) => (isBuilt ? [] : ['view: waiting for a worker with the view role to build it from Kafka']),
        (error) => [`redis: ${messageOf(error)}`],
      );
    },
    async stop() {
      await Promise.all(probes.map((probe) => probe.stop()));
      await stopWorkers();
      await Promise.all([writer.close(), pool.stop()]);
      store.close();
    },
  };
}
