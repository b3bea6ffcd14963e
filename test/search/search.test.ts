import { rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseQuery, withoutShortPrefixes } from '../../src/search/query.js';
import { temporaryFolder } from '../support/cli.js';
import { MemoryStore } from '../support/memory-store.js';
import { firstReport, hour, member, merge, publish, story, summary } from '../support/published.js';
import { article, indexOf, openIndex, search, single, storyIds } from '../support/search.js';

test.each([
  ['en', 'Two ferries were halted.', 'FERRY halt', 'ferries halted'],
  ['en', 'The bank opened a new branch.', 'news', undefined],
  ['en', 'The university is closed.', 'universe', undefined],
  ['en', 'Liberals and two women won.', 'liberal woman win', 'Liberals women won'],
  ['en', 'President Erdoğan spoke in İzmir.', 'erdogan izmir', 'Erdoğan İzmir'],
  ['en', 'Wałęsa’s speech pleased O’Brien.', "walesa O'Brien", 'Wałęsa’s O’Brien'],
  ['en', 'The U.S. said 1,400 left.', 'US 1400', 'U.S 1,400'],
  ['en', 'They told us to go.', 'US', undefined],
  ['en', 'They don’t know.', 'Don', undefined],
  ['en', 'J&J said that COVID-19 was over.', 'J&J covid-19', 'J&J COVID-19'],
  ['en', 'Interest rates rose.', '"interest rate"', 'Interest rates'],
  ['en', 'Rates of interest rose.', '"interest rate"', undefined],
  ['en', 'It drew interest\n\nRates rose.', '"interest rate"', undefined],
  ['en', 'Streets are flooding.', 'street floodi', 'Streets flooding'],
  ['en', 'Streets are flooding.', 'stre* flood', 'Streets flooding'],
  ['en', 'The ferry sank.', 'tram OR ferry', 'ferry'],
  ['en', 'The ferry sank.', 'ferry strike', undefined],
  ['en', 'The constructor quit.', 'constructor', 'constructor'],
  ['en', 'Gov. Ann Lee met St. John.', '"Gov. Ann Lee"', 'Gov. Ann Lee'],
  ['fr', "L'économie de l'Iran ralentit.", 'economie iran', 'économie Iran'],
  ['de', 'Die Wahlen sind vorbei.', 'Wahl', 'Wahlen'],
  ['ru', 'Встреча с Путиным отменена.', 'Путин', 'Путиным'],
  ['el', 'Ο σεισμός στην Αθήνα.', 'ΑΘΗΝΑ', 'Αθήνα'],
  ['ar', 'وصل الوزير لبغداد اليوم.', 'بغداد', 'لبغداد'],
  ['he', 'הפגנה בירושלים היום.', 'ירושלים', 'בירושלים'],
  ['hi', 'दिल्ली में भारी बारिश हुई।', 'दिल्ली', 'दिल्ली'],
  ['ko', '서울에서 지진이 났다.', '서울', '서울'],
  ['th', 'น้ำท่วมกรุงเทพวันนี้', 'กรุงเทพ', 'กรุงเทพ'],
  ['ja', '東京でトヨタの工場が止まった。', 'トヨタ', 'トヨタ'],
  ['zh', '北京今天发生地震。', '北京地震', '北京 地震'],
  ['zh', '北京今天发生地震。', '震地', undefined],
])('in %s "%s", %s marks %s', async (language, text, query, marked) => {
  const [found] = await search(await indexOf(single('a', text, { language })), query);
  const [passage] = found?.passages ?? [];
  expect(passage?.marks.map(([start, end]) => passage.quote.slice(start, end)).join(' ')).toBe(marked);
  expect(found === undefined).toBe(marked === undefined);
});

test('any text is a query, and any word of any text is found in an exact passage', async () => {
  const index = await indexOf(single('a', 'A ferry sank.'));
  const piece = fc.constantFrom(
    '"',
    '-',
    '*',
    ' OR ',
    ' NOT ',
    'NEAR(',
    ')',
    '{title}:',
    '^',
    '·',
    ' ',
    'ferry',
    '\0',
    '\u0640',
    '地',
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.oneof(piece, fc.string({ unit: 'binary', maxLength: 3 }))),
      async (pieces) => void (await search(index, pieces.join(''))),
    ),
  );

  const word = fc.stringMatching(/^[A-Zé][a-zøя]{3,9}$/);
  const gap = fc.constantFrom(' ', '. ', '\n\n', '—', ' “', '’s ', ', ', '-');
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(word, gap), { minLength: 1, maxLength: 120 }), fc.nat(), async (words, at) => {
      const text = words.flat().join('');
      await publish(index.store, ...single('a', text));
      const [{ passages }] = await search(index, words[at % words.length][0]);
      expect(text).toContain(passages[0].quote);
      expect(passages[0].marks).not.toEqual([]);
    }),
    { numRuns: 60 },
  );
});

test('a story about the words leads newer and larger ones that mention them, and the newer of equals leads', async () => {
  const filler = 'Cases rose again in many states this week. '.repeat(20);
  const index = await indexOf(
    single('old', 'Iran fired missiles. Iran said so.', { title: 'Iran fires missiles', publishedAt: hour(-2_000) }),
    single('about', 'Iran fired missiles. Iran said so.', { title: 'Iran fires missiles', publishedAt: hour(-1_000) }),
    [1, 2, 3, 4].flatMap((i) => article('virus', `v${i}`, `${filler}Iran has cases too.`)),
    [story('virus', { sources: 4 })],
  );
  expect(await storyIds(index, 'Iran')).toEqual(['about', 'old', 'virus']);
  expect((await search(index, 'Iran'))[2].passages.map(({ quote }) => quote)).toEqual(
    Array(4).fill('Iran has cases too.'),
  );
});

test.each([
  ['ferry -storm', {}, ['cnn', 'de']],
  ['ferry', { source: 'CNN' }, ['cnn']],
  ['ferry source:"Tessel Post"', {}, ['post']],
  ['ferry', { source: 'example.com' }, ['post']],
  ['ferry', { language: 'de' }, ['de']],
  ['ferry kind:opinion', {}, ['post']],
  ['ferry', { since: '2025-06-11' }, ['de']],
  ['ferry', { until: '2025-06-09' }, ['cnn']],
  ['source:cnn', {}, ['cnn']],
  ['-storm', {}, []],
])('%s with %j finds %j', async (query, options, ids) => {
  const index = await indexOf(
    single('cnn', 'A ferry sank.', { source: 'CNN (Online News)', publishedAt: hour(-1) }),
    single('de', 'Die Ferry ist da.', { language: 'de', publishedAt: hour(24) }),
    single('post', 'The ferry is fine.', {
      source: 'The Tessel Post',
      url: 'https://post.example.com/1',
      kind: 'opinion',
    }),
    article('post', 'other', 'A storm came.'),
  );
  expect((await storyIds(index, query, options)).sort()).toEqual(ids);
});

test('every article is listed, also of a word too common to rank whole', async () => {
  const ids = Array.from({ length: 700 }, (_, i) => `a${i}`);
  const index = await indexOf(
    ids.flatMap((id, i) => article(i % 2 ? 'odd' : 'even', id, `Lee spoke ${i} times.`, { publishedAt: hour(i) })),
    [story('odd'), story('even')],
    single('ancient', 'Lee was born.', { publishedAt: hour(-9_000) }),
  );
  const counts = async (options) =>
    (await search(index, 'Lee', options)).map(({ matches, passages }) => [matches, passages.length]);
  expect(await counts({ limit: 2, passages: 1_000 })).toEqual([
    [350, 350],
    [350, 350],
  ]);
  expect(await counts({})).toEqual([
    [350, 49],
    [350, 49],
    [1, 1],
  ]);
  expect(await storyIds(index, 'Lee')).toContain('ancient');
});

test('revised, retracted and expired text leaves the index, and moved text follows its article', async () => {
  const index = await indexOf(
    single('a', 'Arson is feared.'),
    single('b', 'A mill burned.'),
    article('b', 'b2', 'Zorblat spoke.'),
  );
  const found = (query: string) => storyIds(index, query);
  await publish(index.store, ...article('a', 'a1', 'A candle fell.'));
  expect([await found('arson'), await found('candle')]).toEqual([[], ['a']]);
  await publish(index.store, merge('a', 'b'), member('b', 'a1', 'A title'));
  expect(await found('candle')).toEqual(['b']);
  await publish(
    index.store,
    { type: 'body', storyId: 'b', articleId: 'b2' },
    { type: 'member-left', storyId: 'b', articleId: 'b2' },
  );
  expect(await found('zorblat')).toEqual([]);
  await publish(index.store, { type: 'expired', storyId: 'a' }, { type: 'expired', storyId: 'b' });
  await index.refresh();
  expect(index.size()).toBe(0);
  expect(await index.store.range({ prefix: 'view/article/' })).toEqual([]);
});

test('a story of format 1 is found by its titles, its summaries and the passages that they cite', async () => {
  const told = summary('a', 1, ['A ferry sank.']);
  told.sentences[0].evidence[0].quote = 'A ferry sank off Skerry, Mayor Quill said.';
  const index = await indexOf(firstReport('a', 'x'), [told, member('a', 'z', 'Divers arrive')]);
  expect((await search(index, 'Quill'))[0].passages).toMatchObject([
    { articleId: 'a-1-0', quote: told.sentences[0].evidence[0].quote },
  ]);
  expect((await search(index, 'diver'))[0].passages).toMatchObject([{ articleId: 'z', quote: 'Divers arrive' }]);
});

test('two processes share one file, and one that is deleted is built again', async () => {
  const [store, folder] = [new MemoryStore(), temporaryFolder()];
  const [first, second] = [openIndex(store, folder), openIndex(store, folder)];
  for (const id of ['a', 'b', 'c']) {
    await publish(store, ...single(id, 'A ferry sank.'));
    await Promise.all([first.refresh(), second.refresh()]);
  }
  expect((await search(second, 'ferry')).map(({ matches }) => matches)).toEqual([1, 1, 1]);
  for (const ending of ['', '-wal', '-shm']) rmSync(join(folder, `search.db${ending}`));
  expect(await storyIds(openIndex(store, folder), 'ferry')).toEqual(['a', 'b', 'c']);
});

test('hits that are read in pages are those of one look-up', async () => {
  const articles = Array.from({ length: 2_100 }, (_, i) =>
    article('a', `a${i}`, 'A ferry.', { publishedAt: hour(i % 7) }),
  );
  const index = await indexOf(...articles, [story('a')]);
  const hits = await index.findAll('"ferry"');
  expect(hits.length).toBeGreaterThanOrEqual(2_100);
  expect(hits).toEqual(index.file.find('"ferry"'));
});

test('in a large index, a short prefix waits for more letters', () => {
  const asked = (text: string) =>
    withoutShortPrefixes(parseQuery(text, true))
      .wanted.flat()
      .map(({ words, isPrefix }) => words[0].form + (isPrefix ? '*' : ''));
  expect(['ferry sa', 'sa', 'ferry sand'].map(asked)).toEqual([['ferry'], ['sa'], ['ferry', 'sand*']]);
});
