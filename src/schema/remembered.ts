import { getHeapStatistics } from 'node:v8';

/** Caches have their full size in a heap of this many bytes. */
const ROOMY_HEAP_BYTES = 1_000_000_000;
const HEAP_SHARE = Math.min(1, getHeapStatistics().heap_size_limit / ROOMY_HEAP_BYTES);

/** A cache's size on this thread: under `--max-old-space-size`, each shrinks with the heap. No result may depend on it. */
export const fitToHeap = (capacity: number): number => Math.ceil(capacity * HEAP_SHARE);

const LONGEST_WORD = 24;

/** Caches a pure function of a text. A full cache starts afresh, which bounds its memory. */
export function remembered<T>(capacity: number, compute: (text: string) => T): (text: string) => T {
  const results = new Map<string, T>();
  const most = capacity > 100 ? fitToHeap(capacity) : capacity;
  let last: { text: string; result: T } | undefined;
  return (text) => {
    // Several steps ask about one sentence in turn, and the Map would compare it letter by letter with its own copy.
    if (last?.text === text) return last.result;
    let result = results.get(text);
    if (result === undefined) {
      if (results.size >= most) results.clear();
      // A slice would keep its whole article alive for as long as the cache holds it.
      const own = ` ${text}`.slice(1);
      result = compute(own);
      results.set(own, result);
    }
    if (text.length > LONGEST_WORD) last = { text, result };
    return result;
  };
}
