import fc from 'fast-check';
import { expect, it } from 'vitest';
import { TaskStorage } from '../../../src/runtime/tasks/task-storage.js';
import { addressOf, State } from '../../../src/stages/state.js';

it('leaves a state on disk, behind any cache, the same as one that is all in memory', async () => {
  const name = fc.constantFrom('a', 'a"b', 'ü\ud800', '__proto__', '長'.repeat(2_000));
  const table = fc.constantFrom('one', 'two');
  const change = fc.tuple(table, name, name, fc.constantFrom(undefined, 0, 'é\n', { list: [1] }));
  const batch = fc.record({ changes: fc.array(change), isUndone: fc.boolean(), isWritten: fc.boolean(), shown: name });
  const contentOf = (state: State, group: string) => {
    const one = state.table('one');
    const scanned = [...one.scan(group)].sort(([a], [b]) => (a < b ? -1 : 1));
    return [scanned, one.size(group), one.get(group, 'a'), state.table('two').entries(group)];
  };
  await fc.assert(
    fc.asyncProperty(fc.array(batch, { minLength: 5 }), fc.constantFrom(0, 1_000, 1e6), async (batches, cacheSize) => {
      const storage = await TaskStorage.open({ stage: 'summarize', partition: 0 });
      const [stored, plain] = [new State(storage, cacheSize), new State()];
      for (const { changes, isUndone, isWritten, shown } of batches) {
        for (const state of [stored, plain]) {
          for (const [table, group, key, value] of changes) {
            if (value === undefined) state.table(table).delete(group, key);
            else state.table(table).put(group, key, value);
          }
          if (isUndone) state.undoChanges();
        }
        expect(contentOf(stored, shown)).toEqual(contentOf(plain, shown));
        storage.add(
          stored.changes().map((made) => [addressOf(made), JSON.stringify(made.value)]),
          0,
        );
        // So large an entry sends all that waits to the file.
        if (isWritten) storage.add([['["filler","filler",""]', '1'.repeat(6_000_001)]], 0);
        await storage.release(0);
        for (const state of [stored, plain]) state.keepChanges();
        expect(contentOf(stored, shown)).toEqual(contentOf(plain, shown));
      }
      await storage.close();
    }),
    { numRuns: 25 },
  );
});
