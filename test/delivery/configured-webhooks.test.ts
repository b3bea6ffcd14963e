import { expect, test } from 'vitest';
import { withWebhooksStarted } from '../../src/delivery/configured-webhooks.js';
import { DeliveryState } from '../../src/delivery/delivery-state.js';
import { memoryRuntime } from '../support/memory-runtime.js';
import { firstReport, publish } from '../support/published.js';

const watchlists = [{ name: 'all', webhook: { url: 'http://127.0.0.1/' } }];
const flush = { type: 'flush' };
const startOf = (runtime) => new DeliveryState(runtime, 'all').read('start');

test('takes no input while the view is being built, and then starts after its history', async () => {
  let problems = ['view: building'];
  const inner = { ...memoryRuntime(), problems: async () => problems };
  const runtime = withWebhooksStarted(inner, watchlists);
  await expect(runtime.append([flush])).rejects.toMatchObject({ code: 'unavailable', message: /view: building/ });
  await publish(inner.store, ...firstReport('old', 'A ferry was sold.'));
  expect([inner.appended, await startOf(inner)]).toEqual([[], undefined]);

  problems = [];
  expect(await runtime.problems()).toEqual([]);
  expect((await startOf(inner)).logged).toBeGreaterThan(0);
  problems = ['redis: down'];
  await runtime.append([flush]);
  expect(inner.appended).toEqual([flush]);
});

test('a folder takes input while it is restored, once the start is stored', async () => {
  const inner = { ...memoryRuntime(), folder: 'data', problems: async () => ['restoring'] };
  inner.append = async () => void inner.appended.push(await startOf(inner));
  await withWebhooksStarted(inner, watchlists).append([flush]);
  expect(inner.appended).toMatchObject([{ logged: 0 }]);
});

test('is not ready while the start cannot be stored, and waits for nothing without a webhook', async () => {
  const inner = { ...memoryRuntime(), register: () => Promise.reject(new Error('the disk is full')) };
  expect(await withWebhooksStarted(inner, watchlists).problems()).toEqual(['webhooks: the disk is full']);
  expect(await withWebhooksStarted(inner, [{ name: 'quiet' }]).problems()).toEqual([]);
});
