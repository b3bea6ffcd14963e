import { expect, test } from 'vitest';
import { deliverySettings } from '../../src/schema/settings/delivery.js';
import { memoryRuntime } from '../support/memory-runtime.js';
import { member, story, summary } from '../support/published.js';
import { startSite } from '../support/site.js';

const webhook = { url: 'http://127.0.0.1:1/hook', secret: 'sesame' };

const NEWS = [
  story('rates', { headline: 'Bank raises interest rates', sources: 4 }),
  member('rates', '1', 'Loans cost more', { source: 'The Tessel Post', url: 'https://money.post.example.com/1' }),
  story('orchard', { headline: 'Interest in apple farms grows at high rates' }),
  member('orchard', '2', 'Harvest fair draws crowds', { source: 'Varrow Times' }),
  story('phone', { headline: 'Apple’s phone ships' }),
  summary('phone', 1, ['A football club bought a thousand.']),
  story('quake', { headline: '北京今天发生地震', language: 'zh' }),
];

test.each([
  [{}, ['rates', 'orchard', 'phone', 'quake']],
  [{ words: ['APPLES', 'loan'] }, ['rates', 'orchard', 'phone']],
  [{ words: ['rate interest'] }, ['rates', 'orchard']],
  [{ words: ['app'] }, []],
  [{ phrases: ['interest rate'] }, ['rates']],
  [{ phrases: ['harvest fair', '发生地震'] }, ['orchard', 'quake']],
  [{ names: ['Apple'] }, ['phone']],
  [{ sources: ['tessel post'] }, ['rates']],
  [{ sources: ['post.example.com', 'Varrow Times'], words: ['apple'] }, ['orchard']],
  [{ minSources: 2 }, ['rates']],
  [{ words: ['apple'], mute: ['football'] }, ['orchard']],
  [{ words: ['interest'], mute: ['interest rates'] }, ['orchard']],
])('the rule %j picks %j', async (rule, ids) => {
  const site = await startSite({ watchlists: [{ name: 'mine', ...rule }] });
  await site.publish(...NEWS);
  expect(await site.ids('?watchlist=mine')).toEqual(ids);
});

test('a story is judged again when it changes, or the rule does', async () => {
  const site = await startSite();
  const put = (phrase: string) => site.call('/api/watchlists/mine', { method: 'PUT', body: { phrases: [phrase] } });
  await Promise.all([site.publish(...NEWS), put('interest rates')]);
  expect(await site.ids('?watchlist=mine')).toEqual(['rates']);
  await site.publish(summary('orchard', 1, ['Interest rates worry growers.']));
  expect(await site.ids('?watchlist=mine')).toEqual(['rates', 'orchard']);
  await put('phone ships');
  expect(await site.ids('?watchlist=mine')).toEqual(['phone']);
});

test('a webhook cannot be saved while the service is not ready, but a rule can', async () => {
  const site = await startSite({}, { ...memoryRuntime(), problems: async () => ['view: building'] });
  const put = (body: object) => site.call('/api/watchlists/mine', { method: 'PUT', body });
  expect(await put({ webhook })).toMatchObject({ status: 503, body: { error: { code: 'unavailable' } } });
  expect(await site.runtime.store.range({ prefix: '' })).toEqual([]);
  expect((await put({ words: ['ferry'] })).status).toBe(200);
});

test('watchlists are made, replaced and removed through the API, which leaves nothing behind', async () => {
  const site = await startSite({ watchlists: [{ name: 'fixed' }] });
  await site.publish(...NEWS);
  const path = `/api/watchlists/${encodeURIComponent('Économie 1')}`;
  await site.call(path, { method: 'PUT', body: { words: ['phone'], webhook } });
  await site.call(path, { method: 'PUT', body: { words: ['bank'], webhook } });
  expect(await site.ids(`?watchlist=${encodeURIComponent('Économie 1')}`)).toEqual(['rates']);
  const shown = await site.get('/api/watchlists');
  expect(shown.watchlists).toMatchObject([{ configured: true }, { configured: false, webhook: { format: 'json' } }]);
  expect(JSON.stringify(shown)).not.toMatch(/sesame|127\.0/);

  expect((await site.call('/api/watchlists/fixed', { method: 'DELETE' })).status).toBe(409);
  expect((await site.call(path, { method: 'DELETE' })).status).toBe(200);
  expect((await site.call(path, { method: 'DELETE' })).status).toBe(404);
  expect(await site.runtime.store.range({ prefix: 'registry/' })).toEqual([]);
});

test.each([
  [{ word: ['typo'] }, /word/],
  [{ words: ['?!'] }, /a letter or a digit/],
  [{ webhook: { url: 'file:///etc/hosts', secret: 's' } }, /http or https/],
  [{ webhook: { url: webhook.url } }, /needs a "secret"/],
  [{ digest: { cron: '0 7 * * *' } }, /needs a "webhook"/],
  [{ webhook, digest: { cron: 'daily' } }, /the schedule "daily" is not valid/],
  [{ webhook, digest: { cron: '0 7 * * *', timeZone: 'Mars/Olympus' } }, /the time zone "Mars/],
  ['{"webhook": {"secret": sesame', /^the body is not JSON$/],
])('%j is refused with its cause', async (body, message) => {
  const site = await startSite();
  const answer = await site.call('/api/watchlists/mine', { method: 'PUT', body });
  expect(answer).toMatchObject({ status: 400, body: { error: { message: expect.stringMatching(message) } } });
});

test('the config file cannot use a name twice', () => {
  expect(() => deliverySettings.parse({ watchlists: [{ name: 'a' }, { name: 'a' }] })).toThrow(/share a name/);
});
