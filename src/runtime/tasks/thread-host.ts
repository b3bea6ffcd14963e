import { codeOf, messageOf, NewsfoldError } from '../../schema/errors.js';
import { shareTurns } from '../../schema/turns.js';
import { startThread } from '../threads.js';
import type { HostOptions, PoolCalls, TaskHost } from './task-host.js';

/** A host on a worker thread. */
export function threadHost(options: HostOptions, pool: PoolCalls): TaskHost {
  shareTurns();
  const thread = startThread<TaskHost>('runtime/tasks/worker.js', {
    data: options,
    own: pool,
    deathCode: 'stage-failed',
  });
  let isStopping = false;
  return {
    async handle(request) {
      // A request after `stop` would open lmdb again, which aborts the process if the thread ends meanwhile.
      if (isStopping) throw new NewsfoldError('stage-failed', 'a worker thread has stopped');
      return thread.calls.handle(request).catch((cause) => {
        throw new NewsfoldError(codeOf(cause, 'stage-failed'), messageOf(cause), { cause });
      });
    },
    weigh: (choices) => thread.calls.weigh(choices),
    stop() {
      isStopping = true;
      return thread.stop();
    },
  };
}
