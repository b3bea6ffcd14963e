import { workerData } from 'node:worker_threads';
import { answerParent } from '../threads.js';
import { localHost } from './task-host.js';

answerParent(localHost(workerData));
