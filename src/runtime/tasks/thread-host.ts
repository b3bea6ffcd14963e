import { Worker } from 'node:worker_threads';
import { type ErrorCode, NewsfoldError } from '../../schema/errors.js';
import { packageFile } from '../../schema/package-files.js';
import { shareTurns } from '../../schema/turns.js';
import { describeDeath } from '../threads.js';
import type { Outcome } from './outcome.js';
import type { HostOptions, TaskHost, TaskRequest } from './task-host.js';

export interface ThreadCall {
  call: number;
  /** Without one, the thread is to close its tasks. */
  request?: TaskRequest;
}

export interface ThreadReply {
  call: number;
  outcome?: Outcome;
  failure?: { code: ErrorCode; message: string };
}

/** A host on a worker thread. */
export function threadHost(options: HostOptions): TaskHost {
  shareTurns();
  const worker = new Worker(packageFile('dist/runtime/tasks/worker.js'), {
    workerData: options,
    // Options of the caller's process, such as --input-type, may not suit this file.
    execArgv: [],
  });
  const waiting = new Map<number, (reply: Omit<ThreadReply, 'call'>) => void>();
  let calls = 0;
  let death: ThreadReply['failure'];

  function die(message: string): void {
    death ??= { code: 'stage-failed', message };
    for (const answer of waiting.values()) answer({ failure: death });
  }

  worker.on('message', (reply: ThreadReply) => waiting.get(reply.call)?.(reply));
  worker.on('error', (error) => die(describeDeath(error)));
  worker.on('exit', () => die('a worker thread has stopped'));

  const handle = (request?: TaskRequest): Promise<Outcome | undefined> =>
    new Promise((resolve, reject) => {
      if (death) return reject(new NewsfoldError(death.code, death.message));
      const call = calls++;
      waiting.set(call, ({ outcome, failure }) => {
        waiting.delete(call);
        if (failure) reject(new NewsfoldError(failure.code, failure.message));
        else resolve(outcome);
      });
      worker.postMessage({ call, request } satisfies ThreadCall);
    });

  return {
    handle,
    async stop() {
      // Ending a thread in the middle of a read would leave lmdb a stale reader. One that has died has none.
      const closed = handle().catch(() => {});
      // A later request would open lmdb again, which aborts the process if the thread ends meanwhile.
      death ??= { code: 'stage-failed', message: 'a worker thread has stopped' };
      await closed;
      await worker.terminate();
    },
  };
}
