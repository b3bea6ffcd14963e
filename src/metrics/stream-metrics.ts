import { Counter, type CounterConfiguration, Gauge, Histogram, type Registry } from 'prom-client';
import type { Monitor, Tally } from '../runtime/monitor.js';
import { ERROR_CODES } from '../schema/errors.js';
import { summaryEventSchema } from '../schema/events.js';
import type { Observation } from '../stages/stage.js';
import { STAGE_NAMES } from '../stages/topology.js';

const DELAY_BUCKETS = [0.5, 1, 2, 3, 5, 10, 30, 60, 90, 120, 300, 900, 3_600, 21_600, 86_400];
const STAGE_BUCKETS = [0.001, 0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 10, 60];
const FITNESS_BUCKETS = [0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1];

/** Counts only what was committed, so a batch that runs twice counts once. */
export function createMonitor(registry: Registry): Monitor {
  const describe = (
    name: string,
    help: string,
    ...labelNames: string[]
  ): Omit<CounterConfiguration<string>, 'collect'> => ({
    name: `newsfold_${name}`,
    help,
    labelNames,
    registers: [registry],
  });
  const articles = new Counter(describe('articles_total', 'Distinct articles and revisions taken in.'));
  const repeats = new Counter(describe('repeats_total', 'Articles dropped because they were seen before.'));
  const rejections = new Counter(describe('rejections_total', 'Records that could not be used.', 'code'));
  const merges = new Counter(describe('merges_total', 'Stories merged into another.'));
  const summaries = new Counter(describe('summaries_total', 'Summaries published.', 'kind'));
  const withheld = new Counter(describe('updates_withheld_total', 'Times that a story had new articles and no news.'));
  const rewrites = new Counter(
    describe('rewrites_total', 'Sentences given to the rewriter, by what came of it.', 'outcome'),
  );
  const commits = new Counter(describe('commits_total', 'Batches committed.', 'stage'));
  const aborts = new Counter(describe('aborts_total', 'Commits that failed, and were run again.', 'stage'));
  const openStories = new Gauge(describe('open_stories', 'Stories that still take articles.', 'partition'));
  const lag = new Gauge(
    describe('consumer_lag_records', 'Offsets that wait to be processed.', 'consumer', 'partition'),
  );
  const restore = new Gauge(
    describe('restore_seconds', "How long the latest restore of a task's state took.", 'stage'),
  );
  const delay = new Histogram({
    ...describe(
      'publication_delay_seconds',
      "From an article's arrival to its summary's commit, the edition's wait included.",
    ),
    buckets: DELAY_BUCKETS,
  });
  const stageTime = new Histogram({
    ...describe('stage_seconds', 'Time to compute a batch.', 'stage'),
    buckets: STAGE_BUCKETS,
  });
  const fitness = new Histogram({
    ...describe('ga_fitness_ratio', "The share of the sources' weight that a selection covers."),
    buckets: FITNESS_BUCKETS,
  });

  // A series must exist at zero for `increase` to see its first event.
  for (const code of ERROR_CODES) rejections.inc({ code }, 0);
  for (const kind of summaryEventSchema.shape.kind.options) summaries.inc({ kind }, 0);
  for (const stage of STAGE_NAMES) for (const counter of [commits, aborts]) counter.inc({ stage }, 0);
  rewrites.inc({ outcome: 'rewritten' }, 0);

  function note(observation: Observation, partition: number): void {
    if (observation.type === 'article') articles.inc();
    if (observation.type === 'repeat') repeats.inc();
    if (observation.type === 'open-stories') openStories.set({ partition }, observation.count);
    if (observation.type === 'update-withheld') withheld.inc();
    if (observation.type === 'fitness') fitness.observe(observation.share);
    if (observation.type === 'summary') delay.observe(Math.max(Date.now() - observation.receivedMs, 0) / 1000);
    if (observation.type === 'rewrite') rewrites.inc({ outcome: observation.outcome });
  }

  function count({ observations, published }: Tally, partition: number): void {
    for (const observation of observations) note(observation, partition);
    for (const { type, kind = '' } of published) {
      if (type === 'summary') summaries.inc({ kind });
      if (type === 'rejected') rejections.inc({ code: kind });
      if (type === 'merge') merges.inc();
    }
  }

  return {
    committed(stage, partition, outcome) {
      commits.inc({ stage });
      stageTime.observe({ stage }, outcome.seconds);
      count(outcome, partition);
    },
    restored(stage, partition, opening, seconds) {
      restore.set({ stage }, seconds);
      count(opening, partition);
    },
    aborted: (stage) => aborts.inc({ stage }),
    lagging: (consumer, partition, records) => lag.set({ consumer, partition }, records),
    released(stage, partition) {
      lag.remove({ consumer: stage, partition });
      if (stage === 'cluster') openStories.remove({ partition });
    },
  };
}
