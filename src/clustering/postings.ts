const PAGE_BITS = 16;
const PAGE_LENGTH = 1 << PAGE_BITS;
/** A cell is a key, how many values it has, and then its only value or the address of its block. */
const CELL = 3;
const MOST_LOAD = 0.7;

/** The power of two that a block of this many values takes. */
const orderOf = (count: number): number => 32 - Math.clz32(count - 1);

/**
 * Lists of 32-bit integers by 32-bit key, in no set order. They lie in typed arrays, outside the heap: a Map of arrays
 * takes five times the memory, and a desk has tens of millions of postings.
 */
export class Postings {
  #cells = new Int32Array(CELL * 256);
  #mask = 255;
  #keys = 0;
  readonly #pages: Int32Array[] = [];
  /** The addresses of free blocks, by order. */
  readonly #free: number[][] = [];
  /** The unused end of the page that small blocks are cut from. */
  #next = 0;
  #room = 0;

  count(key: number): number {
    return this.#cells[this.#find(key) + 1];
  }

  /** A view, which the next change spoils. */
  get(key: number): Int32Array {
    const cell = this.#find(key);
    const start = this.#startOf(cell);
    return this.#arrayOf(cell).subarray(start, start + this.#cells[cell + 1]);
  }

  /** Adds `weight` to the total of each of a key's values, and lists in `found` those whose total was zero. */
  tally(key: number, weight: number, totals: Float64Array, found: number[]): void {
    const cell = this.#find(key);
    const values = this.#arrayOf(cell);
    for (let at = this.#startOf(cell), end = at + this.#cells[cell + 1]; at < end; at++) {
      if (totals[values[at]] === 0) found.push(values[at]);
      totals[values[at]] += weight;
    }
  }

  /** Adding the value that was last added to this key does nothing. */
  add(key: number, value: number): void {
    const cell = this.#find(key);
    const cells = this.#cells;
    const count = cells[cell + 1];
    if (count === 0) {
      cells[cell] = key;
      cells[cell + 1] = 1;
      cells[cell + 2] = value;
      if (++this.#keys > MOST_LOAD * this.#mask) this.#grow();
      return;
    }
    if ((count === 1 ? cells[cell + 2] : this.#read(cells[cell + 2], count - 1)) === value) return;
    if ((count & (count - 1)) === 0) this.#move(cell, count, count + 1);
    const address = cells[cell + 2];
    this.#pages[address >>> PAGE_BITS][(address & (PAGE_LENGTH - 1)) + count] = value;
    cells[cell + 1] = count + 1;
  }

  remove(key: number, value: number): void {
    const cell = this.#find(key);
    const values = this.#arrayOf(cell);
    const count = this.#cells[cell + 1] - 1;
    let place = this.#startOf(cell);
    const last = place + count;
    while (place <= last && values[place] !== value) place++;
    if (place > last) return;
    values[place] = values[last];
    if (count === 0) {
      this.#vacate(cell);
      return;
    }
    if ((count & (count - 1)) === 0) this.#move(cell, count + 1, count);
    this.#cells[cell + 1] = count;
  }

  #read(address: number, index: number): number {
    return this.#pages[address >>> PAGE_BITS][(address & (PAGE_LENGTH - 1)) + index];
  }

  /** The array that holds a cell's values. */
  #arrayOf(cell: number): Int32Array {
    return this.#cells[cell + 1] <= 1 ? this.#cells : this.#pages[this.#cells[cell + 2] >>> PAGE_BITS];
  }

  #startOf(cell: number): number {
    return this.#cells[cell + 1] <= 1 ? cell + 2 : this.#cells[cell + 2] & (PAGE_LENGTH - 1);
  }

  #home(key: number): number {
    return (Math.imul(key ^ (key >>> 15), 0x9e3779b1) >>> 7) & this.#mask;
  }

  /** The key's cell, or the empty one that it would take. */
  #find(key: number): number {
    const cells = this.#cells;
    let index = this.#home(key);
    while (cells[CELL * index + 1] !== 0 && cells[CELL * index] !== key) index = (index + 1) & this.#mask;
    return CELL * index;
  }

  /** Empties a cell, and moves back each later key that could otherwise no longer be found. */
  #vacate(cell: number): void {
    const cells = this.#cells;
    const mask = this.#mask;
    let hole = cell / CELL;
    for (let index = (hole + 1) & mask; cells[CELL * index + 1] !== 0; index = (index + 1) & mask) {
      if (((index - this.#home(cells[CELL * index])) & mask) < ((index - hole) & mask)) continue;
      for (let i = 0; i < CELL; i++) cells[CELL * hole + i] = cells[CELL * index + i];
      hole = index;
    }
    cells[CELL * hole + 1] = 0;
    this.#keys--;
  }

  #grow(): void {
    const old = this.#cells;
    const cells = new Int32Array(2 * old.length);
    this.#cells = cells;
    this.#mask = 2 * this.#mask + 1;
    for (let from = 0; from < old.length; from += CELL) {
      if (old[from + 1] === 0) continue;
      const to = this.#find(old[from]);
      for (let i = 0; i < CELL; i++) cells[to + i] = old[from + i];
    }
  }

  /** Moves a list to the block that fits its new length. */
  #move(cell: number, count: number, newCount: number): void {
    const old = this.#cells[cell + 2];
    if (newCount === 1) {
      this.#cells[cell + 2] = this.#read(old, 0);
    } else {
      const address = this.#allocate(orderOf(newCount));
      const page = this.#pages[address >>> PAGE_BITS];
      const start = address & (PAGE_LENGTH - 1);
      if (count === 1) page[start] = old;
      else for (let i = Math.min(count, newCount) - 1; i >= 0; i--) page[start + i] = this.#read(old, i);
      this.#cells[cell + 2] = address;
    }
    if (count > 1) this.#free[orderOf(count)].push(old);
  }

  #allocate(order: number): number {
    this.#free[order] ??= [];
    const reused = this.#free[order].pop();
    if (reused !== undefined) return reused;
    const length = 1 << order;
    if (length > PAGE_LENGTH / 16) return (this.#pages.push(new Int32Array(length)) - 1) << PAGE_BITS;
    if (length > this.#room) {
      this.#next = (this.#pages.push(new Int32Array(PAGE_LENGTH)) - 1) << PAGE_BITS;
      this.#room = PAGE_LENGTH;
    }
    this.#room -= length;
    this.#next += length;
    return this.#next - length;
  }
}
