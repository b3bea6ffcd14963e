import { workerData } from 'node:worker_threads';
import { answerParent } from '../threads.js';
import { localHost, type PoolCalls } from './task-host.js';

const pool: PoolCalls = answerParent<PoolCalls>(localHost(workerData, { weighOn: (...call) => pool.weighOn(...call) }));
