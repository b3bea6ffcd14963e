import { readdirSync } from 'node:fs';
import { getPriority } from 'node:os';
import { Registry } from 'prom-client';
import { expect, onTestFinished, test } from 'vitest';
import { createMonitor } from '../../src/metrics/stream-metrics.js';
import { REGISTRY_PREFIX } from '../../src/runtime/runtime.js';
import { startThread } from '../../src/runtime/threads.js';
import { serveSettings } from '../../src/schema/settings/serve.js';
import { startThreadedRuntime } from '../../src/service/threaded-runtime.js';
import { temporaryFolder } from '../support/cli.js';
import { spawnService } from '../support/service.js';

async function start(data: string) {
  const runtime = await startThreadedRuntime({
    settings: serveSettings.parse({ data, threads: 0, rewrite: 'none', logLevel: 'error' }),
    monitor: createMonitor(new Registry()),
    fail: expect.unreachable,
  });
  onTestFinished(runtime.stop);
  await runtime.started;
  return runtime;
}

test('a write can be read as soon as it has resolved', async () => {
  const { store, register } = await start(temporaryFolder());
  for (let value = 1; value <= 30; value++) {
    const writing = store.write(new Map([['key', value]]), { key: 'key', value: value - 1 || undefined });
    // Reading meanwhile keeps a snapshot from before the write open.
    const reading = setInterval(() => store.get('key'));
    expect(await writing).toBe(true);
    expect(await store.get('key')).toBe(value);
    await register('key', value);
    expect(await store.get(`${REGISTRY_PREFIX}key`)).toBe(value);
    clearInterval(reading);
  }
});

test("the thread's refusal keeps its code and its message", async () => {
  await expect(start('/dev/null/news')).rejects.toMatchObject({
    name: 'NewsfoldError',
    code: 'storage-failed',
    message: expect.stringContaining('cannot open the data folder /dev/null/news'),
  });
});

test('calls to a thread that has died fail with the reason, and do not wait', async () => {
  const { calls, isDead } = startThread<{ work(): void }>('no-such-file.js');
  for (let i = 0; i < 2; i++) await expect(calls.work()).rejects.toThrow(/a worker thread failed: .*no-such-file/);
  expect(isDead()).toBe(true);
});

test.runIf(process.platform === 'linux' && getPriority() === 0)('`serve` puts its main thread first', async () => {
  const service = spawnService(['--data', temporaryFolder(), '--rewrite', 'none']);
  onTestFinished(async () => void (await service.kill()));
  await service.ready();
  const { pid } = service.child;
  const threads = readdirSync(`/proc/${pid}/task`).map(Number);
  // Node's own threads are the first to start.
  expect(threads.slice(0, 4).map((id) => getPriority(id))).toEqual([0, 10, 10, 10]);
});

test.runIf(process.platform === 'linux' && getPriority() === 0)(
  'only the other thread yields its priority',
  async () => {
    await start(temporaryFolder());
    expect(getPriority()).toBe(0);
    expect(readdirSync('/proc/self/task').map((id) => getPriority(Number(id)))).toContain(10);
  },
);
