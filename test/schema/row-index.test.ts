import fc from 'fast-check';
import { expect, it } from 'vitest';
import { rowIndexOf } from '../../src/schema/row-index.js';

it('finds the row of each hash that the table has, and of no other', () => {
  const hashes = fc.uniqueArray(fc.integer(), { maxLength: 200 });
  fc.assert(
    fc.property(hashes, hashes, (held, others) => {
      const table = Int32Array.from(held).sort();
      const asked = [...others, ...held];
      expect([...rowIndexOf(table)(asked)].slice(0, asked.length)).toEqual(asked.map((hash) => table.indexOf(hash)));
    }),
    { seed: 1 },
  );
});
