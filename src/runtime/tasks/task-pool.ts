import { availableParallelism } from 'node:os';
import type { StreamSettings } from '../../schema/settings/stream.js';
import type { StageName } from '../../stages/topology.js';
import type { Outcome, StateEntry } from './outcome.js';
import { type HostOptions, localHost, type PoolCalls, type TaskHost, type TaskRequest } from './task-host.js';
import { threadHost } from './thread-host.js';

/** Each thread loads its own models, and a desk is clustered on one, so more than this seldom pays. */
const MOST_THREADS_BY_DEFAULT = 4;

export interface TaskHandle {
  restore(entries: readonly StateEntry[]): Promise<void>;
  open(): Promise<Outcome>;
  run(records: readonly string[]): Promise<Outcome>;
  /** Says that the data folder now holds this outcome's changes. */
  committed(outcome: Outcome): void;
  drop(): Promise<void>;
  /** How many records its thread has yet to finish, for all of its tasks. */
  backlog(): number;
}

/** Shares tasks among worker threads. With no threads, they run on the caller's. */
export class TaskPool {
  readonly settings: StreamSettings;
  readonly #hosts: { host: TaskHost; backlog: number }[];
  #tasks = 0;

  constructor(options: HostOptions, threads = Math.min(availableParallelism(), MOST_THREADS_BY_DEFAULT)) {
    this.settings = options.settings;
    const calls: PoolCalls = { weighOn: (thread, choices) => this.#hosts[thread].host.weigh(choices) };
    const hosts =
      threads === 0 ? [localHost(options, calls)] : Array.from({ length: threads }, () => threadHost(options, calls));
    this.#hosts = hosts.map((host) => ({ host, backlog: 0 }));
  }

  get size(): number {
    return this.#hosts.length;
  }

  /** With `weighingThread`, the task leaves the rewriter's model to that thread. */
  open(stage: StageName, partition: number, thread = partition % this.size, weighingThread?: number): TaskHandle {
    const id = { task: this.#tasks++, stage, partition, weighingThread };
    // WebGPU's binding may crash the process when two threads that have loaded it end.
    const usesWebGpu = stage === 'summarize' && this.settings.backend === 'webgpu';
    const place = this.#hosts[usesWebGpu ? this.size - 1 : thread];
    const ask = (request: TaskRequest): Promise<Outcome | undefined> => place.host.handle(request);
    let committed = 0;
    return {
      restore: async (entries) => void (await ask({ type: 'restore', ...id, entries })),
      open: async () => (await ask({ type: 'open', ...id })) as Outcome,
      async run(records) {
        place.backlog += records.length;
        try {
          return (await ask({ type: 'run', ...id, records, committed })) as Outcome;
        } finally {
          place.backlog -= records.length;
        }
      },
      committed({ batch }) {
        committed = batch;
      },
      drop: async () => void (await ask({ type: 'drop', ...id })),
      backlog: () => place.backlog,
    };
  }

  async stop(): Promise<void> {
    await Promise.all(this.#hosts.map(({ host }) => host.stop()));
  }
}
