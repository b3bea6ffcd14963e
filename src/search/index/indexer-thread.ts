import { workerData } from 'node:worker_threads';
import { openReader } from '../../runtime/open-reader.js';
import { answerParent, lowerThreadPriority } from '../../runtime/threads.js';
import { IndexFile } from './index-file.js';
import { type Indexer, localIndexer } from './indexer.js';

lowerThreadPriority();
const { store, refresh, close } = await openReader(workerData.address);
const indexer = localIndexer(store, new IndexFile(workerData.path));

answerParent({
  ...indexer,
  step(from) {
    refresh();
    return indexer.step(from);
  },
  stop: close,
} satisfies Indexer);
