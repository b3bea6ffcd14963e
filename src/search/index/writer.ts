import { startThread, type Thread } from '../../runtime/threads.js';
import type { IndexFile, Update } from './index-file.js';

export interface IndexWriter {
  write(update: Update): Promise<boolean>;
  stop(): Promise<void>;
}

/** Splitting texts and merging segments takes long enough to hold up requests, so a thread does it. */
export function threadWriter(path: string): IndexWriter {
  let thread: Thread<Pick<IndexFile, 'write'>> | undefined;
  return {
    write(update) {
      if (!thread || thread.isDead()) thread = startThread('search/index/writer-thread.js', { data: path });
      return thread.calls.write(update);
    },
    stop: async () => thread?.stop(),
  };
}
