import type { Token } from '../tokens.js';

const [LATE_START_COST, FORWARD_COST, BACKWARD_COST, WRITING_COST] = [0.5, 1, 2, 2.5];

type Path = { cost: number; previous?: Path; copied?: number };

/**
 * For each word of the target, the index of the source's word that it copies, or undefined if it is written anew.
 * Of all such readings it takes the one with the fewest jumps.
 */
export function align(source: readonly string[], target: readonly string[]): (number | undefined)[] {
  // By the index that was copied last.
  let paths = new Map<number, Path>([[-1, { cost: 0 }]]);
  for (const word of target) {
    const next = new Map<number, Path>();
    const offer = (last: number, path: Path): void => {
      if (path.cost < (next.get(last)?.cost ?? Number.POSITIVE_INFINITY)) next.set(last, path);
    };
    for (const [last, previous] of paths) {
      offer(last, { cost: previous.cost + WRITING_COST, previous });
      for (let copied = source.indexOf(word); copied >= 0; copied = source.indexOf(word, copied + 1)) {
        const jump = last < 0 ? LATE_START_COST : copied > last ? FORWARD_COST : BACKWARD_COST;
        offer(copied, { cost: previous.cost + (copied === last + 1 ? 0 : jump), previous, copied });
      }
    }
    const least = Math.min(...[...next.values()].map(({ cost }) => cost));
    paths = new Map([...next].filter(([, { cost }]) => cost <= least + BACKWARD_COST));
  }
  const copies: (number | undefined)[] = [];
  let path = [...paths.values()].reduce((best, other) => (other.cost < best.cost ? other : best));
  for (; path.previous; path = path.previous) copies.push(path.copied);
  return copies.reverse();
}

/**
 * The outline of an edited sentence: the indices of the source's words that it keeps, and the first word of anything
 * that it puts between them. The network judges where to cut or split, and the gate supplies the words.
 */
export function outlineOf(source: readonly Token[], edited: readonly Token[]): (number | Token)[] {
  const words = (tokens: readonly Token[]): string[] => tokens.map(({ word }) => word);
  const outline: (number | Token)[] = [];
  let last = -1;
  for (const [place, copied] of align(words(source), words(edited)).entries()) {
    if (copied !== undefined && copied > last) {
      outline.push(copied);
      last = copied;
    } else if (typeof outline.at(-1) !== 'object') outline.push(edited[place]);
  }
  return outline;
}
