import { workerData } from 'node:worker_threads';
import { answerParent, lowerThreadPriority } from '../../runtime/threads.js';
import { IndexFile, type Update } from './index-file.js';

lowerThreadPriority();
const file = new IndexFile(workerData);

answerParent({ write: (update: Update) => file.write(update) });
