import { expect, it } from 'vitest';
import { TaskPool } from '../../../src/runtime/tasks/task-pool.js';
import { streamSettings } from '../../../src/schema/settings/stream.js';

it.for([
  ['wasm', 0],
  ['webgpu', 1],
] as const)('with %s, another summarize task waits behind %i records', async ([backend, behind]) => {
  const pool = new TaskPool({ settings: streamSettings.parse({ backend, rewrite: 'none' }), isDurable: false }, 2);
  const [first, second] = [pool.open('summarize', 0), pool.open('summarize', 1)];
  const running = first.run([JSON.stringify({ type: 'closed', storyId: 'ferry' })]);
  expect(second.backlog()).toBe(behind);
  await running;
  await pool.stop();
});
