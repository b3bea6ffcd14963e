import { expect, test } from 'vitest';
import { MOST_POSTED_RECORDS } from '../../src/ingest/posted.js';
import { NewsfoldError } from '../../src/schema/errors.js';
import { REQUEST_LIMITS } from '../../src/web/request-body.js';
import { toLines } from '../support/cli.js';
import { memoryRuntime } from '../support/memory-runtime.js';
import { startSite } from '../support/site.js';

const LINES = { 'content-type': 'application/x-ndjson' };
const ARTICLES = [
  { id: 'a', title: 'Café closes' },
  { id: 'b', title: 'Ferry halted' },
];

test.each([
  ['one article', JSON.stringify(ARTICLES[0], null, 2), {}, 1],
  ['an array', JSON.stringify(ARTICLES), { 'content-type': 'application/json' }, 2],
  ['JSON Lines', toLines(ARTICLES), LINES, 2],
  ['JSON Lines that curl calls a form', toLines(ARTICLES), { 'content-type': 'application/x-www-form-urlencoded' }, 2],
  ['JSON Lines that curl -d has joined', toLines(ARTICLES).replaceAll('\n', ''), LINES, 2],
  ['an array that is called JSON Lines', JSON.stringify(ARTICLES, null, 2), LINES, 2],
  ['a list in an envelope', JSON.stringify({ status: 'ok', articles: ARTICLES }), { 'content-type': 'text/plain' }, 2],
  ['a file saved on Windows', `\ufeff${toLines(ARTICLES).replaceAll('\n', '\r\n')}`, LINES, 2],
  ['Latin-1', Buffer.from(toLines(ARTICLES), 'latin1'), { 'content-type': 'application/json; charset=iso-8859-1' }, 2],
])('takes %s', async (_, body, headers, accepted) => {
  const site = await startSite();
  expect(await site.call('/api/articles', { body, headers })).toMatchObject({ status: 202, body: { accepted } });
  expect(site.runtime.appended).toMatchObject(ARTICLES.slice(0, accepted).map((article) => ({ article })));
});

test.each([LINES, {}])('a bad record is reported with its line, and the rest go on (%o)', async (headers) => {
  const site = await startSite();
  const body = `{"title":"One"}\n{"title": broken\n{"id":"a","retracted":true}\n{"url":"https://example.com/"}\n`;
  const answer = await site.call('/api/articles', { body, headers });
  expect(answer).toMatchObject({ status: 202, body: { accepted: 2, rejected: 2 } });
  expect(answer.body.rejections).toMatchObject([
    { code: 'invalid-json', origin: expect.stringContaining('line 2') },
    { code: 'invalid-record', origin: expect.stringContaining('line 4') },
  ]);
  expect(site.runtime.appended.map(({ type }) => type)).toEqual(['article', 'rejected', 'retraction', 'rejected']);
});

test.each([
  ['nothing', '', 400, 'invalid-record'],
  ['text that is not JSON', 'hello', 400, 'invalid-json'],
  ['a table', 'title,text\nFerry halted,No boats sail.\n', 415, 'unknown-format'],
  ['an article without words', '{"id":"a"}', 400, 'invalid-record'],
  ['endless nesting', '['.repeat(100_000), 400, 'too-deep'],
  ['a huge article', JSON.stringify({ text: 'word '.repeat(200_000) }), 413, 'too-large'],
  ['too many records', '{"title":"A"}'.repeat(MOST_POSTED_RECORDS + 1), 413, 'too-large'],
])('refuses %s', async (_, body, status, code) => {
  const site = await startSite();
  expect(await site.call('/api/articles', { body })).toMatchObject({ status, body: { error: { code } } });
  expect(site.runtime.appended.filter(({ type }) => type === 'article')).toEqual([]);
});

test.each([{}, { 'transfer-encoding': 'chunked' }])(
  'refuses a body past the limit (%o), and goes on',
  async (headers) => {
    const site = await startSite();
    const body = Buffer.alloc(REQUEST_LIMITS.articlesBytes + 1, ' ');
    expect(await site.call('/api/articles', { body, headers })).toMatchObject({ status: 413 });
    expect(await site.call('/api/articles', { body: ARTICLES })).toMatchObject({ status: 202 });
  },
);

test('an upload as a form is told how to send the file', async () => {
  const body = new FormData();
  body.set('file', new Blob([toLines(ARTICLES)]));
  const answer = await fetch(`${(await startSite()).url}/api/articles`, { method: 'POST', body });
  expect([answer.status, await answer.text()]).toEqual([415, expect.stringContaining('--data-binary')]);
});

test('--date-order settles an ambiguous date', async () => {
  const site = await startSite({ dateOrder: 'dmy' });
  await site.call('/api/articles', { body: { title: 'Ferry halted', date: '01/02/2025' } });
  expect(site.runtime.appended).toMatchObject([{ article: { publishedAt: '2025-02-01T00:00:00.000Z' } }]);
});

test('past the rate, it says how long to wait', async () => {
  const site = await startSite({ postRate: 1 });
  expect((await site.call('/api/articles', { body: Array(60).fill(ARTICLES[0]) })).status).toBe(202);
  const { status, headers } = await site.call('/api/articles', { body: ARTICLES });
  expect(status).toBe(429);
  expect(Number(headers['retry-after'])).toBeGreaterThan(30);
  expect(site.runtime.appended).toHaveLength(60);
});

test('answers 503, not 202, when the log cannot take the articles', async () => {
  const append = () => Promise.reject(new NewsfoldError('unavailable', 'Kafka is down'));
  const site = await startSite({}, { ...memoryRuntime(), append });
  expect(await site.call('/api/articles', { body: ARTICLES })).toMatchObject({
    status: 503,
    headers: { 'retry-after': '1' },
    body: { error: { message: 'Kafka is down' } },
  });
});

test('flush closes the edition', async () => {
  const site = await startSite();
  expect((await site.call('/api/flush', { method: 'POST' })).status).toBe(202);
  expect(site.runtime.appended).toEqual([{ type: 'flush' }]);
});
