import { describe, expect, it } from 'vitest';
import { loadSelector } from '../../src/methods/methods.js';
import type { Entailment } from '../../src/rewriting/entailment.js';
import type { Article } from '../../src/schema/article.js';
import { selectionSettings } from '../../src/schema/settings/selection.js';
import { reviewed } from '../../src/summarizing/selection/review.js';
import { RETOLD, sameFactChance } from '../../src/summarizing/selection/same-fact.js';
import { summarizeArticles, summarizeTopic } from '../../src/summarizing/summarize-articles.js';

const MONDAY_MS = Date.UTC(2025, 5, 9, 8);
const HOUR_MS = 3_600_000;
const article = (sentences: string[], hour = 0, rest: Partial<Article> = {}): Article => ({
  id: `${hour} ${sentences[0]}`,
  title: '',
  text: sentences.join('\n\n'),
  publishedAt: new Date(MONDAY_MS + hour * HOUR_MS).toISOString(),
  ...rest,
});
const selector = (words = 100) => loadSelector(selectionSettings.parse({ words }));
const chance = (told: string, later: string, hours: number, language = 'en') =>
  sameFactChance({ text: told, atMs: MONDAY_MS }, { text: later, atMs: MONDAY_MS + hours * HOUR_MS }, language);

const QUARRY = [
  'Granite Works closed its quarry at Ansley on Monday after a landslide buried the only access road.',
  'The company said that all 140 workers would be paid while engineers clear the road.',
  'The landslide followed three days of heavy rain in the hills above Ansley.',
  'Repairs are expected to cost 2 million crowns, according to the county engineer.',
  'The quarry has supplied stone for bridges and harbours since 1904.',
  'A bakery in the village said it was selling fewer sandwiches.',
];

describe('a later sentence', () => {
  it.each([
    ['another act a day later', 'Granite Works has reopened its quarry at Ansley after the landslide.', 30],
    ['an act of a later day', 'Granite Works sold its quarry at Ansley on Wednesday after the landslide.', 50],
    ['a denial', 'Granite Works has not closed its quarry at Ansley after a landslide.', 1],
    ['a new subject', 'Neighbours sued after a landslide buried the only access road to the quarry at Ansley.', 2],
  ])('is news with %s, however familiar its words', (_, later, hours) => {
    expect(chance(QUARRY[0], later, hours)).toBeLessThan(RETOLD);
  });

  it.each([
    'Granite Works shut its Ansley quarry on Monday because a landslide had blocked the access road.',
    'The quarry at Ansley was closed on Monday by Granite Works, whose only road lies under a landslide.',
  ])('is a retelling: %s', (later) => {
    expect(chance(QUARRY[0], later, 3)).toBeGreaterThan(RETOLD);
  });
});

describe('an update', () => {
  const updates = async (...articles: Article[]) =>
    (await summarizeTopic({ batches: articles.map((one) => ({ articles: [one] })) }, await selector(22))).map(
      ({ text }) => text,
    );

  it('tells a lead that an earlier article held, but that no summary told', async () => {
    expect(await updates(article(QUARRY), article([QUARRY[3]], 5))).toEqual([QUARRY[0], QUARRY[3]]);
  });

  it('is not made of a column while its batch has a report', async () => {
    const column = article(['Ministers have starved the county of money for roads.'], 30, { kind: 'opinion' });
    const news = 'Granite Works reopened its quarry at Ansley on Tuesday.';
    const batches = [[article(QUARRY)], [column, article([news], 30)]].map((articles) => ({ articles }));
    expect((await summarizeTopic({ batches }, await selector()))[1].text).toBe(news);
  });

  it.each(['The quarry at Ansley is working again, Granite Works said.', 'The quarry at Ansley is no longer closed.'])(
    'tells on the same day that things have changed: %s',
    async (turn) => {
      expect((await updates(article(QUARRY), article([turn], 6)))[1]).toBe(turn);
    },
  );

  it('passes over a retold lead for the news that the title names', async () => {
    const news = 'Prosecutors charged the manager of the quarry with negligence on Wednesday.';
    const lead = 'A landslide buried the access road to the Ansley quarry on Monday, and Granite Works closed it.';
    const next = article([lead, news], 50, { title: 'Quarry manager charged with negligence' });
    expect((await updates(article(QUARRY), next))[1]).toBe(news);
  });

  it('heeds an entailment model on a retelling in other words', async () => {
    const retold = article(['Not a pebble is leaving the hills, for half a mountain now lies across the lane.'], 2);
    const plain = await selector();
    const updateWith = async (entailment: Entailment) => {
      const review = (request) => reviewed(request, plain.select, entailment);
      return (await summarizeArticles([retold], { ...plain, review }, { known: [article([QUARRY[0]])] })).text;
    };
    expect(await updateWith(async () => ({ entails: 0.999, contradicts: 0 }))).toBe('');
    expect(await updateWith(async () => ({ entails: 0, contradicts: 0.999 }))).toBe(retold.text);
  });
});

describe('a summary', () => {
  it('of one article is a run from its lead, and stops before the asides', async () => {
    const { sentences } = await summarizeArticles([article(QUARRY)], await selector());
    expect(sentences.slice(0, 2).map(({ text }) => text)).toEqual(QUARRY.slice(0, 2));
    expect(sentences.map(({ text }) => text)).not.toContain(QUARRY[5]);
  });

  it.each([
    ['How much will the repairs cost?', QUARRY[3]],
    ['Since when has the quarry supplied stone?', QUARRY[4]],
  ])('opens with the answer to "%s"', async (query, answer) => {
    const { sentences } = await summarizeArticles([article(QUARRY)], await selector(), { query });
    expect(sentences[0].text).toBe(answer);
  });

  const GERMAN = [
    [
      'Ein Erdrutsch hat am Montag die Zufahrt zum Steinbruch in Ansley verschüttet.',
      'Die 140 Beschäftigten des Steinbruchs werden weiter bezahlt.',
      'Die Reparatur der Straße soll zwei Millionen Kronen kosten.',
    ],
    [
      'In Ansley ist die Zufahrt zum Steinbruch am Montag von einem Erdrutsch verschüttet worden.',
      'Der Steinbruch will seine 140 Beschäftigten weiter bezahlen.',
      'Zwei Millionen Kronen dürfte die Straßenreparatur kosten.',
    ],
  ].map((sentences, hour) => article(sentences, hour, { language: 'de' }));

  it('in German tells each fact once', async () => {
    const { text } = await summarizeArticles(GERMAN, await selector());
    for (const fact of [/Erdrutsch/g, /140/g, /Millionen/g]) expect(text.match(fact)).toHaveLength(1);
  });

  it('keeps to the language of most of its articles', async () => {
    const { sentences } = await summarizeArticles([article(QUARRY), ...GERMAN], await selector());
    expect(sentences.filter(({ text }) => QUARRY.includes(text))).toEqual([]);
  });
});
