import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { readLog } from '../../src/view/event-log.js';
import { LOG_LENGTH } from '../../src/view/projection.js';
import { readDetail, readSurvivor } from '../../src/view/stories.js';
import { StoryIndex } from '../../src/view/story-index.js';
import { MemoryStore } from '../support/memory-store.js';
import { firstReport, member, merge, publish, standings, story, summary, wipe } from '../support/published.js';
import { openIndex, storyIds } from '../support/search.js';

afterEach(() => vi.useRealTimers());

const search = (store, query, index = openIndex(store)) => storyIds(index, query);

const ORDERED_RUNS = [
  [summary('a', 1, ['A ferry sank.', 'The captain fled.']), summary('a', 2, ['Divers arrived.'])],
  [story('a'), story('a', { version: 2, sources: 2 })],
  [
    member('a', 'x', 'Ferry lost'),
    member('a', 'y', 'Skipper on the run'),
    standings('a', 1, 'current', 'withdrawn'),
    { type: 'member-left', storyId: 'a', articleId: 'y' },
  ],
  [summary('b', 1, ['Wreckage washed ashore.']), merge('b', 'a')],
  [story('b')],
  [summary('c', 1, ['Old tidings.'])],
  [story('c')],
  [member('c', 'z', 'Old tidings'), { type: 'expired', storyId: 'c' }],
];

test('any order between topics and any batches give the same view', async () => {
  const turns = ORDERED_RUNS.flatMap((run, i) => run.map(() => i));
  const orders = fc.shuffledSubarray(turns, { minLength: turns.length });
  await fc.assert(
    fc.asyncProperty(orders, fc.integer({ min: 1, max: 8 }), async (order, batch) => {
      const runs = ORDERED_RUNS.map((run) => [...run]);
      const events = order.map((i) => runs[i].shift());
      const store = new MemoryStore();
      while (events.length > 0) await publish(store, ...events.splice(0, batch));

      const detail = await readDetail(store, await readSurvivor(store, 'b'));
      expect(detail).toMatchObject({
        id: 'a',
        version: 2,
        articles: [{ id: 'x' }],
        summaries: [{ text: 'A ferry sank.', removed: 1 }, { text: 'Divers arrived.' }],
        merged: [{ id: 'b', summaries: [{ text: 'Wreckage washed ashore.' }] }],
      });
      const index = openIndex(store);
      for (const query of ['divers', 'wreckage', 'lost']) expect(await storyIds(index, query)).toEqual(['a']);
      for (const query of ['captain', 'skipper', 'tidings']) expect(await storyIds(index, query)).toEqual([]);
      expect(await store.range({ prefix: 'view/story/c/' })).toEqual([]);
    }),
    { numRuns: 60 },
  );
});

test('a revised title and a replaced headline are no longer found', async () => {
  const store = new MemoryStore();
  await publish(store, member('a', 'x', 'Arson at the mill'), story('a', { headline: 'Sabotage feared' }));
  await publish(store, member('a', 'x', 'Fire at the mill'), story('a', { headline: 'Mill burns' }));
  const found = await Promise.all(['arson', 'sabotage', 'fire', 'burns'].map((query) => search(store, query)));
  expect(found).toEqual([[], [], ['a'], ['a']]);
});

test('keys stay short and printable whatever the ids are', async () => {
  const store = new MemoryStore();
  await publish(store, story('a'), member('a', '新闻/'.repeat(600), 'One'), member('a', '../card', 'Two'));
  for (const [key] of await store.range({ prefix: '' })) expect(key).toMatch(/^[!-~]{1,100}$/);
  expect((await readDetail(store, await readSurvivor(store, 'a'))).articles).toHaveLength(2);
});

test('storage levels off while stories come and expire', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const store = new MemoryStore();
  const index = new StoryIndex(store);
  const sizes = [];
  for (let i = 0; i < 40; i++) {
    await publish(store, ...firstReport(`s${i}`, 'News.'), ...firstReport(`t${i}`, 'News.'), merge(`t${i}`, `s${i}`));
    await index.refresh();
    await publish(store, { type: 'expired', storyId: `t${i}` }, { type: 'expired', storyId: `s${i}` });
    vi.advanceTimersByTime(10 * 60_000);
    sizes.push((await store.range({ prefix: '' })).filter(([key]) => !key.startsWith('view/log/')).length);
  }
  expect(sizes[39]).toBe(sizes[15]);
  await index.refresh();
  expect(index.lastTold()).toEqual([]);
});

test('a list that follows the changes is in the order of one that is read afresh', async () => {
  const id = fc.constantFrom(...'abcdefgh');
  const change = fc.oneof(
    fc.tuple(id, fc.integer({ min: 0, max: 3 })).map(([id, count]) => story(id, { sources: count, articles: count })),
    id.map((id) => merge(id, 'z')),
    id.map((storyId) => ({ type: 'expired', storyId })),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(fc.array(change), fc.boolean())), async (steps) => {
      const store = new MemoryStore();
      const index = new StoryIndex(store);
      for (const [changes, isRead] of steps) {
        await publish(store, ...changes);
        await index.refresh();
        const fresh = new StoryIndex(store);
        await fresh.refresh();
        if (isRead) expect(index.ranked()).toEqual(fresh.ranked());
      }
    }),
    { numRuns: 60 },
  );
});

test('the log keeps only its latest events', async () => {
  const store = new MemoryStore();
  await publish(store, ...Array.from({ length: LOG_LENGTH + 5 }, () => ({ type: 'assignment' })));
  expect((await readLog(store, 0, 1))[0].number).toBe(6);
});

test('an index forgets what a rebuilt view lacks', async () => {
  const store = new MemoryStore();
  const index = openIndex(store);
  await publish(store, ...firstReport('a', 'A ferry.'), ...firstReport('b', 'A ferry.'));
  expect(await search(store, 'ferry', index)).toEqual(['a', 'b']);
  await wipe(store);
  await publish(store, ...firstReport('b', 'A ferry.'));
  expect(await search(store, 'ferry', index)).toEqual(['b']);
});

test("an expired story's events leave the log, unless it was replayed", async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const store = new MemoryStore();
  const now = new Date().toISOString();
  const logged = async () => (await readLog(store, 0, 10)).map(({ event }) => event.id);
  await publish(store, story('replayed'), story('live', { updatedAt: now }), story('kept', { updatedAt: now }));
  vi.setSystemTime(Date.now() + 120_000);
  await publish(store, { type: 'expired', storyId: 'replayed' });
  expect(await logged()).toEqual(['replayed', 'live', 'kept']);
  await publish(store, { type: 'expired', storyId: 'live' });
  expect(await logged()).toEqual(['kept']);
});
