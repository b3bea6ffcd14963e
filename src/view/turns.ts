import { setImmediate as nextTurn } from 'node:timers/promises';

const TURN_MS = 3;

/** Gives a function to await between the steps of long work, so that requests are answered meanwhile. */
export function takingTurns(): () => Promise<void> {
  let startMs = performance.now();
  return async () => {
    if (performance.now() < startMs + TURN_MS) return;
    await nextTurn();
    startMs = performance.now();
  };
}

/** Their reads are sent together, for Redis is a round trip away. */
const AT_ONCE = 8;

/** Does some work for each item, a few at a time, and lets requests be answered between them. */
export async function mapInTurns<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Result | Promise<Result>,
  atOnce = AT_ONCE,
): Promise<Result[]> {
  const results: Result[] = [];
  const giveWay = takingTurns();
  while (results.length < items.length) {
    await giveWay();
    results.push(...(await Promise.all(items.slice(results.length, results.length + atOnce).map(work))));
  }
  return results;
}
