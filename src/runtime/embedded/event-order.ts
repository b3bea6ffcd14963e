import type { Forwarded, Publication } from '../tasks/outcome.js';

// A batch's events are given in the order in which things happened, wherever the batch began and ended.

/** Interleaves the stories of several tasks by time, keeping each story's own order. */
function inOrderOfTime(published: Publication[]): Publication[] {
  const latestMs = new Map<string | undefined, number>();
  const timed = published.map((publication) => {
    const { key, at } = publication;
    const timeMs = Math.max(at ? Date.parse(at) : 0, latestMs.get(key) ?? 0);
    latestMs.set(key, timeMs);
    return { publication, timeMs };
  });
  return timed.sort((a, b) => a.timeMs - b.timeMs).map(({ publication }) => publication);
}

export const byPlace = (a: { place?: number }, b: { place?: number }): number => (a.place ?? 0) - (b.place ?? 0);

/**
 * Gives what a summarize task published the place of the input that caused it. An edition ends before the article that
 * shows it to be over, and a story is merged or closed after that article has joined it.
 */
export function placeByCause(published: readonly Publication[], records: readonly Forwarded[]): void {
  const causes = new Map<string | undefined, number>();
  let taken = 0;
  for (const publication of published) {
    for (const { key, type, place } of records.slice(taken, publication.place)) {
      const cause = type === 'due' ? place - 0.5 : place + 0.5;
      if (type !== 'added') causes.set(key, Math.max(cause, causes.get(key) ?? 0));
    }
    taken = Math.max(taken, publication.place ?? 0);
    publication.place = causes.get(publication.key) ?? records[taken - 1]?.place;
  }
}

export const inOrderOfCause = (assignments: readonly Publication[], summaries: Publication[]): Publication[] =>
  [...assignments, ...inOrderOfTime(summaries)].sort(byPlace);
