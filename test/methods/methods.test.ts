import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadMethod } from '../../src/methods/methods.js';
import { METHOD_NAMES, selectionSettings } from '../../src/schema/settings/selection.js';
import { countWords } from '../../src/text/words.js';

const SENTENCES = [
  'A ferry hit the pier at Varrow harbour on Monday, injuring twelve passengers on the upper deck.',
  'The harbour office closed the route to Tessel Island until divers have checked the pier.',
  'Captain Edda Marsh, who has led the crew for nine years, gave a statement to the coast guard.',
  'Strong winds pushed the ferry off its course, the coast guard said.',
  'Island farmers fear that milk and fruit will spoil without a daily crossing.',
  'Engineers found a crack in the steering gear, and the owner promised a full inquiry.',
  'The regional council approved 2 million crowns for repairs to the wooden pier.',
  'He refused.',
  'The constructor of the pier went out of business in 1988.',
  '* * *',
];

const settings = selectionSettings.parse({ gaGenerations: 10 });
const reportOf = (sentences: string[], index = 0, rest = {}) => ({
  id: `r${index}`,
  title: 'Ferry hits pier in Varrow',
  language: 'en',
  publishedMs: index,
  sentences,
  ...rest,
});
const requestOf = (reports, rest = {}) => ({ reports, known: [], told: [], words: 100, atMs: 10, seed: 1, ...rest });
const stories = fc
  .array(fc.shuffledSubarray(SENTENCES), { minLength: 1, maxLength: 4 })
  .map((articles) => articles.map((sentences, index) => reportOf(sentences, index)));
const textOf = ({ sentences }) => sentences.map(({ text }) => text).join(' ');
const quotesOf = ({ sentences }) => sentences.flatMap(({ passages }) => passages.map(({ quote }) => quote));

describe.each(METHOD_NAMES)('%s', async (name) => {
  const method = await loadMethod(name);
  const select = (reports, rest = {}) => method(requestOf(reports, rest), settings);

  test('writes the same summary each time, within the cap, from exact and allowed passages, with no sentence twice', () => {
    const property = fc.property(
      stories,
      fc.integer({ min: 5, max: 90 }),
      fc.subarray(SENTENCES),
      (reports, words, banned) => {
        const rest = { words, isExcluded: ({ quote }) => banned.includes(quote) };
        const selection = select(reports, rest);
        expect(countWords(textOf(selection))).toBeGreaterThan(0);
        expect(countWords(textOf(selection))).toBeLessThanOrEqual(words);
        expect(new Set(selection.sentences.map(({ text }) => text)).size).toBe(selection.sentences.length);
        for (const { report, quote } of selection.sentences.flatMap(({ passages }) => passages)) {
          expect(reports).toContain(report);
          expect([report.title, ...report.sentences]).toContain(quote);
          expect(banned).not.toContain(quote);
        }
        expect(select(reports, rest)).toEqual(selection);
      },
    );
    fc.assert(property, { numRuns: 25 });
  });

  test('says nothing when the reader has read it all, unless a passage is required', () => {
    const property = fc.property(stories, (reports) => {
      const again = reports.map((report) => ({ ...report, id: `${report.id}-again` }));
      expect(select(again, { known: reports }).sentences).toEqual([]);
      const report = reportOf([SENTENCES[6]]);
      const required = [{ report, quote: SENTENCES[6] }];
      expect(quotesOf(select([...again, report], { known: [...reports, report], required }))).toEqual([SENTENCES[6]]);
    });
    fc.assert(property, { numRuns: 10 });
  });

  test('an update holds the news and not what was told', () => {
    const selection = select([reportOf([SENTENCES[0], SENTENCES[5]])], { told: [{ text: SENTENCES[0], atMs: 0 }] });
    expect(quotesOf(selection)).toEqual([SENTENCES[5]]);
  });

  test('a required passage takes its room first', () => {
    const report = reportOf(SENTENCES);
    expect(quotesOf(select([report], { words: 14, required: [{ report, quote: SENTENCES[8] }] }))).toContain(
      SENTENCES[8],
    );
  });

  test('a story with only a headline, or only an overlong sentence, still gets a summary', () => {
    expect(textOf(select([reportOf([])]))).toContain('Ferry hits pier in Varrow');
    expect(textOf(select([reportOf([SENTENCES[0]], 0, { title: '' })], { words: 6 }))).toMatch(/^A ferry hit/);
  });

  test('summarizes another language', () => {
    const sentences = [
      'Eine Fähre hat am Montag den Anleger in Varrow gerammt.',
      'Zwölf Fahrgäste wurden bei dem Unfall verletzt.',
    ];
    expect(quotesOf(select([reportOf(sentences, 0, { language: 'de', title: '' })]))).toEqual(sentences);
  });
});

test('the baselines take the first sentences of all articles, of the first, or of the last', async () => {
  const reports = [reportOf([SENTENCES[0]], 0), reportOf([SENTENCES[1]], 1), reportOf([SENTENCES[4], SENTENCES[6]], 2)];
  const chosenBy = async (name) => quotesOf((await loadMethod(name))(requestOf(reports, { words: 35 }), settings));
  expect(await chosenBy('first')).toEqual([SENTENCES[0], SENTENCES[1]]);
  expect(await chosenBy('first-document')).toEqual([SENTENCES[0]]);
  expect(await chosenBy('lead')).toEqual([SENTENCES[4], SENTENCES[6]]);
});
