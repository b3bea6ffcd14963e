import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { runsOnWasm } from '../../rewriting/backends/installed.js';
import { hash32 } from '../../schema/hash.js';
import type { StageName } from '../../stages/topology.js';
import type { TaskId } from '../state-file.js';
import { copyOf, type Forwarded, type Outcome, type Publication } from '../tasks/outcome.js';
import type { TaskHandle, TaskPool } from '../tasks/task-pool.js';
import { byPlace, inOrderOfCause, placeByCause } from './event-order.js';

/** Of cluster and of summarize. Fixed, because a data folder keeps each task's state under its partition. */
export const PARTITIONS = 4;

/** Small enough that a kill loses little, large enough that threads seldom wait for messages. */
const BATCH_RECORDS = 100;
const BATCH_SIZE = 2_000_000;
/** So many results may be in the making, or waiting for their commit. */
const RESULTS_AHEAD = 3;

export const partitionOf = (key: string): number => hash32(key) % PARTITIONS;

export type TaskOutcome = TaskId & { outcome: Outcome };

export interface Batch {
  inputs: string[];
}

/** What a batch of inputs did in all stages. A batch that ends a large edition has several results. */
export interface BatchResult<B> {
  batch: B;
  /** This is the batch's last result, so its inputs are done with. */
  isFinal: boolean;
  outcomes: TaskOutcome[];
  published: Publication[];
}

/** The first items of a sequence that make up one batch. */
export function takeBatch<T>(items: Iterable<T>, sizeOf: (item: T) => number): T[] {
  const batch: T[] = [];
  let size = 0;
  for (const item of items) {
    size += sizeOf(item);
    if (batch.push(item) === BATCH_RECORDS || size >= BATCH_SIZE) break;
  }
  return batch;
}

type Member = TaskId & { handle: TaskHandle };
type Analyzed<B> = { batch: B; analyzed: TaskOutcome };
type Clustered<B> = BatchResult<B> & { forwarded: Forwarded[] };

async function runOn({ stage, partition, handle }: Member, records: string[]): Promise<TaskOutcome> {
  return { stage, partition, outcome: await handle.run(records) };
}

/**
 * By default, summarize is about half of the work. On threads of its own, no other compiles its code or loads its
 * models. With any other model or method it is nearly all of the work, and needs every thread.
 */
function divideThreads({ size, settings }: TaskPool): { grouping: number[]; summarizing: number[]; weighing?: number } {
  const threads = Array.from({ length: size }, (_, thread) => thread);
  const isLight = ['default', 'none'].includes(settings.rewrite) && settings.method === 'ga' && !settings.entailment;
  if (size === 1 || !isLight) return { grouping: threads, summarizing: threads };
  const summarizing = threads.splice(-Math.min(PARTITIONS, Math.ceil(size / 2)));
  // Summarize is the larger half, so the other half runs its network. Any back end but wasm has threads of its own.
  const hasTimeToSpare = threads.length >= summarizing.length && runsOnWasm(settings.backend);
  return { grouping: threads, summarizing, weighing: hasTimeToSpare ? threads.at(-1) : undefined };
}

/** All stages in one process. Several batches are under way at once, each in a different stage. */
export class Pipeline {
  readonly #members: Record<StageName, Member[]>;
  /** The cluster partitions that may have a desk. The others need no copies of articles. */
  readonly #inUse = new Set<number>();

  constructor(pool: TaskPool) {
    const open = (stage: StageName, length: number, threads: number[], weighing?: number): Member[] =>
      Array.from({ length }, (_, partition) => ({
        stage,
        partition,
        handle: pool.open(stage, partition, threads[partition % threads.length], weighing),
      }));
    const { grouping, summarizing, weighing } = divideThreads(pool);
    this.#members = {
      analyze: open('analyze', grouping.length, grouping),
      cluster: open('cluster', PARTITIONS, grouping),
      summarize: open('summarize', PARTITIONS, summarizing, weighing),
      link: open('link', 1, grouping),
    };
  }

  /** Opens the stages, so that a bad model fails before any input is taken. */
  open(hasState: (task: TaskId) => boolean): Promise<TaskOutcome[]> {
    const { cluster, summarize, link } = this.#members;
    for (const member of cluster) if (hasState(member)) this.#inUse.add(member.partition);
    return Promise.all(
      [...cluster, ...summarize, ...link].map(async ({ handle, ...task }) => ({
        ...task,
        outcome: await handle.open(),
      })),
    );
  }

  /** Gives the results in order. Each must be committed before the next is asked for. */
  async *process<B extends Batch>(batches: Iterable<B> | AsyncIterable<B>): AsyncIterable<BatchResult<B>> {
    const ahead = { concurrency: this.#members.analyze.length, highWaterMark: 1 };
    const analyzed = Readable.from(batches, { highWaterMark: 1 }).map((batch: B) => this.#analyze(batch), ahead);
    const results: AsyncIterable<BatchResult<B>> = Readable.from(this.#cluster<B>(analyzed), { highWaterMark: 1 }).map(
      (clustered: Clustered<B>) => this.#summarizeAndLink(clustered),
      { concurrency: RESULTS_AHEAD, highWaterMark: 1 } as { concurrency: number },
    );
    for await (const result of results) {
      yield result;
      for (const { stage, partition, outcome } of result.outcomes)
        this.#members[stage][partition].handle.committed(outcome);
    }
  }

  async #analyze<B extends Batch>(batch: B): Promise<Analyzed<B>> {
    const idlest = this.#members.analyze.reduce((a, b) => (b.handle.backlog() < a.handle.backlog() ? b : a));
    return { batch, analyzed: await runOn(idlest, batch.inputs) };
  }

  /** Each cluster task's records, with their places in the batch. */
  #share(forwarded: readonly Forwarded[]): { json: string; place: number }[][] {
    const shares = this.#members.cluster.map((): { json: string; place: number }[] => []);
    for (const { key, json, place } of forwarded) {
      const owner = key === undefined ? undefined : partitionOf(key);
      if (owner !== undefined) this.#inUse.add(owner);
      const copy = owner !== undefined && this.#inUse.size > 1 && copyOf('analyze', json);
      for (const [partition, share] of shares.entries()) {
        if (owner === undefined || owner === partition) share.push({ json, place });
        else if (copy && this.#inUse.has(partition)) share.push({ json: copy, place });
      }
    }
    return shares;
  }

  async *#cluster<B>(batches: AsyncIterable<Analyzed<B>>): AsyncIterable<Clustered<B>> {
    for await (const { batch, analyzed } of batches) {
      const shares = this.#share(analyzed.outcome.forwarded);
      let busy = this.#members.cluster.filter(({ partition }) => shares[partition].length > 0);
      do {
        const outcomes = await Promise.all(
          busy.map((member) =>
            runOn(
              member,
              shares[member.partition].map(({ json }) => json),
            ),
          ),
        );
        // Desks run side by side, and what they make is put back in the order of the input.
        for (const { partition, outcome } of outcomes) {
          const taken = shares[partition].splice(0, outcome.taken);
          for (const made of [...outcome.forwarded, ...outcome.published])
            made.place = taken[(made.place ?? 0) - 1]?.place ?? 0;
        }
        const forwarded = outcomes.flatMap(({ outcome }) => outcome.forwarded).sort(byPlace);
        const published = outcomes.flatMap(({ outcome }) => outcome.published).sort(byPlace);
        busy = busy.filter((_, i) => outcomes[i].outcome.isUnfinished);
        // After a kill before the last result the batch comes again, and its rejections with it.
        if (busy.length > 0) yield { batch, isFinal: false, outcomes, forwarded, published };
        else {
          published.unshift(...analyzed.outcome.published);
          yield { batch, isFinal: true, outcomes: [analyzed, ...outcomes], forwarded, published };
        }
      } while (busy.length > 0);
    }
  }

  async #summarizeAndLink<B>({ forwarded, ...result }: Clustered<B>): Promise<BatchResult<B>> {
    // Lets cluster's next batch reach its thread first, so that no thread runs out of work.
    await nextTurn();
    const { summarize, link } = this.#members;
    const shares = new Map([...summarize, ...link].map((member): [Member, Forwarded[]] => [member, []]));
    for (const record of forwarded)
      shares.get(record.to === 'link' ? link[0] : summarize[partitionOf(record.key ?? '')])?.push(record);
    const outcomes = await Promise.all(
      [...shares]
        .filter(([, records]) => records.length > 0)
        .map(async ([member, records]) => {
          const done = await runOn(
            member,
            records.map(({ json }) => json),
          );
          if (member.stage === 'summarize') placeByCause(done.outcome.published, records);
          return done;
        }),
    );
    const publishedBy = (name: StageName): Publication[] =>
      outcomes.flatMap(({ stage, outcome }) => (stage === name ? outcome.published : []));
    return {
      ...result,
      outcomes: [...result.outcomes, ...outcomes],
      published: [...inOrderOfCause(result.published, publishedBy('summarize')), ...publishedBy('link')],
    };
  }
}
