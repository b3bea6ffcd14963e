import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { Archive } from '../../src/service/archive.js';

const day = (number: number) => new Date(Date.UTC(2025, 5, number)).toISOString();
const article = (id: string, publishedAt?: string, text = '') => ({
  type: 'article' as const,
  article: { id, title: id, text, publishedAt },
});

async function inOrder(...readings) {
  const archive = await Archive.of(readings);
  const articles = Array.from(archive.from(0), (json) => JSON.parse(json).article);
  archive.close();
  return articles;
}

it('orders by publication, and keeps the input order within one instant', async () => {
  const articles = await inOrder(article('c', day(3)), article('a', day(1)), article('b', day(1)));
  expect(articles.map(({ id }) => id)).toEqual(['a', 'b', 'c']);
});

it('gives an undated article the latest date before it, or else the first date', async () => {
  expect(
    await inOrder(article('a'), article('b', day(2)), article('c', day(5)), article('d', day(3)), article('e')),
  ).toMatchObject([
    { id: 'a', publishedAt: day(2) },
    { id: 'b' },
    { id: 'd' },
    { id: 'c' },
    { id: 'e', publishedAt: day(5) },
  ]);
});

it('dates a file that has no dates today, and keeps a later retraction or revision with its article', async () => {
  const inFile = (file: string, reading) => ({ ...reading, article: { ...reading.article, recordId: `${file}:1` } });
  const articles = await inOrder(
    inFile('archive', article('a', day(1))),
    inFile('notes', article('b')),
    inFile('notes', article('a', undefined, 'revised')),
  );
  expect(articles.map(({ id, publishedAt }) => [id, publishedAt.slice(0, 10)])).toEqual([
    ['a', '2025-06-01'],
    ['a', '2025-06-01'],
    ['b', new Date().toISOString().slice(0, 10)],
  ]);
});

it('hands no absurd date on to an undated article', async () => {
  const articles = await inOrder(article('a', day(1)), article('slip', '2205-06-01T00:00:00.000Z'), article('b'));
  expect(articles[1]).toMatchObject({ id: 'b', publishedAt: day(1) });
});

it('puts a revision with an unchanged date after what was read before it', async () => {
  const articles = await inOrder(article('a', day(1), 'old'), article('b', day(4)), article('a', day(1), 'new'));
  expect(articles).toMatchObject([{ text: 'old' }, { id: 'b' }, { text: 'new', publishedAt: day(1) }]);
});

it('gives back whole the text that it had to keep on disk', async () => {
  const readings = Array.from({ length: 28 }, (_, i) => article(`${i}`, day(28 - i), `é${i}`.repeat(400_000)));
  const articles = await inOrder(...readings);
  expect(articles.reverse().every(({ text }, i) => text === readings[i].article.text)).toBe(true);
});

it('says that it reaches a length before the rest is read, and that it does not once all is', async () => {
  const reading = article('a');
  let end = (): void => {};
  const archive = new Archive(
    (async function* () {
      yield* [reading, reading];
      await new Promise<void>((resolve) => (end = resolve));
    })(),
  );
  expect(await archive.reaches(2)).toBe(true);
  const reachesMore = archive.reaches(3);
  await setImmediate();
  end();
  expect(await reachesMore).toBe(false);
});
