import { existsSync, readdirSync } from 'node:fs';
import { constants, getPriority, setPriority } from 'node:os';
import { type MessagePort, parentPort, Worker } from 'node:worker_threads';
import { type BirpcOptions, type BirpcReturn, createBirpc } from 'birpc';
import { type ErrorCode, messageOf, NewsfoldError } from '../schema/errors.js';
import { packageFile } from '../schema/package-files.js';
import type { Stoppable } from './edge.js';

/** An error as it crosses between threads, which would otherwise lose its class and its code. */
interface Failure {
  code?: ErrorCode;
  message: string;
  stack?: string;
}

function toFailure(error: unknown): Failure {
  const code = error instanceof NewsfoldError ? error.code : undefined;
  return { code, message: messageOf(error), stack: error instanceof Error ? error.stack : undefined };
}

function toError({ code, message, stack }: Failure): Error {
  return Object.assign(code ? new NewsfoldError(code, message) : new Error(message), { stack });
}

function channelTo<Remote extends object, Local extends object>(
  port: Worker | MessagePort,
): BirpcOptions<Remote, Local> {
  return {
    post: (message) => port.postMessage(message),
    on: (listener) => void port.on('message', listener),
    serialize: (message) => (message.e ? { ...message, e: toFailure(message.e) } : message),
    deserialize: (message) => (message.e ? { ...message, e: toError(message.e) } : message),
    timeout: -1,
  };
}

export interface Thread<Calls extends Stoppable> {
  /** The functions that the thread has given to `answerParent`. Once it has died, they throw the reason. */
  calls: BirpcReturn<Calls, object>;
  isDead(): boolean;
  /** Calls its own `stop`, if it is alive, and ends it. One that was ended in a read would leave lmdb a stale reader. */
  stop(): Promise<void>;
}

interface ThreadOptions {
  /** Its `workerData`. */
  data?: unknown;
  /** The functions that it may call. */
  own?: object;
  /** The code of the error that calls throw once it has died. */
  deathCode?: ErrorCode;
}

/** Runs a file of `dist` on a thread. It keeps the process alive only while a call waits. */
export function startThread<Calls extends Stoppable>(
  file: string,
  { data, own = {}, deathCode = 'unavailable' }: ThreadOptions = {},
): Thread<Calls> {
  // Options of the caller's process, such as --input-type, may not suit this file.
  const worker = new Worker(packageFile(`dist/${file}`), { workerData: data, execArgv: [] });
  let death: Error | undefined;
  let waiting = 0;
  const calls = createBirpc<Calls, object>(own, {
    ...channelTo(worker),
    async onRequest(_, send) {
      if (death) throw death;
      if (waiting++ === 0) worker.ref();
      await send().finally(() => --waiting === 0 && worker.unref());
    },
  });
  const die = (reason: string): void => {
    death ??= new NewsfoldError(deathCode, reason);
    calls.$rejectPendingCalls(({ reject }) => reject(death));
  };
  worker.on('error', (error) => die(describeDeath(error)));
  worker.on('exit', () => die('a worker thread has stopped'));
  worker.unref();
  return {
    calls,
    isDead: () => death !== undefined,
    async stop() {
      // A last answer must not let the process end before the thread has.
      waiting++;
      worker.ref();
      try {
        await (calls as Stoppable).stop();
      } catch (error) {
        if (error !== death) throw error;
      } finally {
        await worker.terminate();
      }
    },
  };
}

function describeDeath(error: Error & { code?: string }): string {
  if (error.code !== 'ERR_WORKER_OUT_OF_MEMORY') return `a worker thread failed: ${error.message}`;
  return 'a worker thread ran out of memory; raise its heap with NODE_OPTIONS=--max-old-space-size=MB, or keep fewer stories open with a shorter --close-after';
}

/** For the file that `startThread` runs. Gives the parent's functions. */
export function answerParent<Parent extends object = object>(functions: object): BirpcReturn<Parent, object> {
  return createBirpc<Parent, object>(functions, channelTo(parentPort as MessagePort));
}

/** Lets requests go first when the cores are busy. Threads that this one starts later do the same. */
export function lowerThreadPriority(threadId = 0): void {
  // Elsewhere a priority belongs to the whole process.
  if (process.platform !== 'linux') return;
  setPriority(threadId, Math.max(getPriority(threadId), constants.priority.PRIORITY_BELOW_NORMAL));
}

const OWN_THREADS = '/proc/self/task';

/** The same for Node's own threads, which compile code and collect garbage for all the others. */
export function lowerHelperPriority(): void {
  if (!existsSync(`${OWN_THREADS}/${process.pid}`)) return;
  for (const id of readdirSync(OWN_THREADS).map(Number)) if (id !== process.pid) lowerThreadPriority(id);
}
