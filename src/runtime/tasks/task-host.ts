import type { Choice, Weigher } from '../../rewriting/rewriter.js';
import type { StreamSettings } from '../../schema/settings/stream.js';
import { TOPOLOGY } from '../../stages/topology.js';
import type { TaskId } from '../state-file.js';
import type { Outcome, StateEntry } from './outcome.js';
import { Task } from './task.js';
import { TaskStorage } from './task-storage.js';

export interface HostOptions {
  settings: StreamSettings;
  isDurable: boolean;
  /** The data folder's file, from which tasks read their state. Without it, each has a temporary one. */
  folderFile?: string;
}

/** What a thread may ask of its pool. */
export interface PoolCalls {
  weighOn(thread: number, choices: readonly Choice[]): ReturnType<Weigher>;
}

export type TaskRequest = TaskId & { task: number; weighingThread?: number } & (
    | { type: 'restore'; entries: readonly StateEntry[] }
    | { type: 'open' }
    | { type: 'run'; records: readonly string[]; committed: number }
    | { type: 'drop' }
  );

/** The tasks of one thread. Each task takes its requests one at a time, in the order that they came. */
export interface TaskHost {
  handle(request: TaskRequest): Promise<Outcome | undefined>;
  /** Runs the rewriter's model for another thread's task. */
  weigh: Weigher;
  stop(): Promise<void>;
}

async function createTask(request: TaskRequest, options: HostOptions, pool: PoolCalls): Promise<Task> {
  const { stage: name, partition, weighingThread } = request;
  const { load, route } = TOPOLOGY[name];
  const stage = await load();
  // Analyze keeps no state, so it has no use for the file.
  const storage = await TaskStorage.open(
    { stage: name, partition },
    name === 'analyze' ? undefined : options.folderFile,
  );
  const weighElsewhere: Weigher | undefined =
    weighingThread === undefined ? undefined : (choices) => pool.weighOn(weighingThread, choices);
  return new Task({ ...options, route, name, stage, storage, weighElsewhere });
}

async function answer(task: Task, request: TaskRequest): Promise<Outcome | undefined> {
  if (request.type === 'run') return task.run(request.records, request.committed);
  if (request.type === 'open') return task.open();
  if (request.type === 'restore') await task.restore(request.entries);
  return undefined;
}

export function localHost(options: HostOptions, pool: PoolCalls): TaskHost {
  const tasks = new Map<number, { task: Promise<Task>; idle: Promise<unknown> }>();

  async function drop(id: number): Promise<undefined> {
    const entry = tasks.get(id);
    tasks.delete(id);
    const [created] = await Promise.allSettled([entry?.task, entry?.idle]);
    if (created.status === 'fulfilled') await created.value?.close();
  }

  return {
    handle(request) {
      if (request.type === 'drop') return drop(request.task);
      const { task = createTask(request, options, pool), idle } = tasks.get(request.task) ?? {};
      // After a failure the task's later requests fail too: its state can no longer be trusted.
      const outcome = Promise.all([task, idle]).then(([ready]) => answer(ready, request));
      tasks.set(request.task, { task, idle: outcome });
      return outcome;
    },
    async weigh(choices) {
      const { loadRewriter } = await import('../../rewriting/load-rewriter.js');
      return (await loadRewriter(options.settings))?.weigh(choices) ?? [];
    },
    stop: async () => void (await Promise.all([...tasks.keys()].map(drop))),
  };
}
