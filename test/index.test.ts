import { expect, it } from 'vitest';
import { open, run, summarize } from '../src/index.js';
import { temporaryFolder } from './support/cli.js';
import { inventedNews } from './support/invented-news.js';

it('summarizes articles, and has no update for a reader who knows them', async () => {
  const articles = inventedNews(1, 2);
  const { text, sentences } = await summarize(articles, { words: 40 });
  expect(text).toContain('7 people');
  expect(sentences[0].evidence[0].articleId).toBe(articles[1].id);
  expect((await summarize(articles, { known: articles })).text).toBe('');
});

it('throws an error that names a bad article or option', async () => {
  await expect(summarize([{ title: 'Fine' }, {}])).rejects.toMatchObject({
    code: 'invalid-record',
    message: expect.stringContaining('articles[1]'),
  });
  await expect(summarize('news.jsonl')).rejects.toMatchObject({
    code: 'usage',
    message: expect.stringContaining('read()'),
  });
  await expect(summarize([], { wrods: 5 })).rejects.toMatchObject({
    code: 'usage',
    message: expect.stringContaining('wrods'),
  });
});

it('says that a folder has been closed', async () => {
  const data = temporaryFolder();
  for await (const _ of run(inventedNews(1, 1), { data }));
  const news = await open(data);
  expect(await news.search('injured')).toHaveLength(1);
  await Promise.all([news.close(), news.close()]);
  await expect(news.search('injured')).rejects.toMatchObject({
    code: 'usage',
    message: expect.stringContaining('closed'),
  });
});

it('gives again the events that a caller broke off from', async () => {
  const [data, articles] = [temporaryFolder(), inventedNews(2)];
  let seen: unknown;
  for await (const event of run(articles, { data })) {
    seen = event;
    if (event.type === 'summary') break;
  }
  const events = [];
  for await (const event of run(articles, { data })) events.push(event);
  expect(seen).toMatchObject({ kind: 'initial' });
  expect(events).toContainEqual(seen);
});
