const MOST_INT32 = 2 ** 31 - 1;

/** Gives each hash's row, or -1. The next call overwrites the result, which may be longer than the list. */
export type RowIndex = (hashes: ArrayLike<number>) => Int32Array;

/** An index of a table whose rows are in order of these signed 32-bit hashes. */
export function rowIndexOf(table: Int32Array): RowIndex {
  const count = table.length;
  const bits = Math.max(1, Math.ceil(Math.log2(1.4 * count)));
  const shift = 32 - bits;
  const middle = 2 ** (bits - 1);
  // Hashes are spread evenly, so each stands at or just after the cell that its first bits name. A gap repeats the next one.
  const cells = new Int32Array(2 * (2 * middle + count + 1));
  let end = 0;
  for (let row = 0; row <= count; row++) {
    const hash = row < count ? table[row] : MOST_INT32;
    do {
      cells[end++] = hash;
      cells[end++] = row < count ? row : -1;
    } while (end <= 2 * ((hash >> shift) + middle));
  }
  let rows = new Int32Array(0);
  return (hashes) => {
    const { length } = hashes;
    if (rows.length < length) rows = new Int32Array(2 * length);
    for (let i = 0; i < length; i++) {
      const hash = hashes[i];
      let at = 2 * ((hash >> shift) + middle);
      while (cells[at] < hash) at += 2;
      rows[i] = cells[at + 1] | -+(cells[at] !== hash);
    }
    return rows;
  };
}
