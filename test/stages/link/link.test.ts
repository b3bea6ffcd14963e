import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { sketchStories } from '../../../src/lab/training/sketch-stories.js';
import { loadLanguageModel } from '../../../src/linking/language-model.js';
import { link } from '../../../src/stages/link/link.js';
import { driveStage } from '../../support/stage-driver.js';
import { AFFAIR, articleOf, CRASH, inEach, LIBRARY, OTHER_CRASH_ES } from '../../support/world-news.js';

// The real model, loaded once.
vi.mock('../../../src/linking/language-model.js', async (original) => {
  const real = await original();
  const shipped = real.loadLanguageModel();
  return { loadLanguageModel: vi.fn((folder) => (folder ? real.loadLanguageModel(folder) : shipped)) };
});

/** The sketch of an article that is a story of its own, under the article's id. */
const sketch = (article) => ({ ...sketchStories([article]).records[0], storyId: article.id });
const onDay = (day: number) => ({ publishedAt: `2025-06-${10 + day}T12:00:00.000Z` });

const crash = inEach('crash', CRASH).map(sketch);
const [english, german, french] = crash;
const library = inEach('library', LIBRARY).map(sketch);
const affair = AFFAIR.map((entry, i) => sketch(articleOf(`affair${i}`, entry, { language: 'en', ...onDay(3 * i) })));
const decision = (kind: string, ...storyIds: string[]) => ({ type: 'link-stories', storyIds, kind });

async function linker(...records) {
  const driver = await driveStage(link);
  await driver.send(...records);
  const latest = (type: string, keyOf) => [
    ...new Map(driver.published.filter((event) => event.type === type).map((event) => [keyOf(event), event])).values(),
  ];
  return {
    ...driver,
    links: (kind: string) =>
      latest('link', ({ storyIds }) => String(storyIds))
        .filter((event) => event.kind === kind)
        .map(({ storyIds }) => storyIds.join(' '))
        .sort(),
    themes: () => latest('theme', ({ id }) => id).filter(({ storyIds }) => storyIds.length > 0),
  };
}

describe('one event in several languages', () => {
  test('the multilingual table is loaded only once a second language appears', async () => {
    const desk = await linker(english, library[0], ...affair);
    expect(loadLanguageModel).not.toHaveBeenCalled();
    await desk.send(german);
    expect(loadLanguageModel).toHaveBeenCalledOnce();
  });

  test('is linked across scripts, and not with other news of its day or of its kind', async () => {
    const lookAlike = sketch(articleOf('other-es', OTHER_CRASH_ES, { language: 'es' }));
    const links = (await linker(...crash, ...library, lookAlike)).links('same-event');
    expect(links).toEqual(
      expect.arrayContaining(['crash-de crash-en', 'crash-en crash-fr', 'crash-en crash-zh', 'crash-ru crash-zh']),
    );
    expect(links.filter((pair) => !/^crash-\w+ crash-\w+$/.test(pair))).toEqual(['library-en library-es']);
  });

  test('is not linked weeks apart, or across named desks', async () => {
    const de = (fields) => sketch(articleOf('de', CRASH.de, { language: 'de', ...fields }));
    const en = sketch(articleOf('en', CRASH.en, { language: 'en', desk: 'north' }));
    expect((await linker(english, de(onDay(15)))).published).toEqual([]);
    expect((await linker(english, de({ desk: 'north' }))).published).toEqual([]);
    expect((await linker(en, de({ desk: 'south' }))).published).toEqual([]);
    expect((await linker(en, de({ desk: 'north' }))).links('same-event')).toEqual(['de en']);
  });

  test('ends with the same links whichever language comes first', async () => {
    const all = [...crash, ...library];
    const expected = (await linker(...all)).links('same-event');
    await fc.assert(
      fc.asyncProperty(fc.shuffledSubarray(all, { minLength: all.length }), async (order) => {
        expect((await linker(...order)).links('same-event')).toEqual(expected);
      }),
      { numRuns: 15 },
    );
  });

  test('loses its link when a story is emptied or expires, and keeps it when it closes', async () => {
    const linksAfter = async (record) => (await linker(english, german, record)).links('same-event');
    expect(await linksAfter({ ...german, leads: [], articles: 0 })).toEqual([]);
    expect(await linksAfter({ type: 'story-expired', storyId: 'crash-de' })).toEqual([]);
    const desk = await linker(english, german, { type: 'story-closed', storyId: 'crash-de' }, english);
    expect(desk.links('same-event')).toEqual(['crash-de crash-en']);
  });

  test('passes its link to the story that absorbs it', async () => {
    const desk = await linker(english, german, { type: 'story-absorbed', storyId: 'crash-de', into: 'older' });
    expect(desk.links('same-event')).toEqual(['crash-en older']);
    expect(desk.links('none')).toEqual(['crash-de crash-en']);
  });
});

describe('a running affair', () => {
  test('is one named theme, oldest first, without the other news', async () => {
    const desk = await linker(affair[1], english, affair[0], library[0], affair[2], affair[3]);
    expect(desk.themes()).toMatchObject([{ storyIds: ['affair0', 'affair1', 'affair2', 'affair3'] }]);
    expect(desk.themes()[0].name).toMatch(/Halvard Brenn/);
    expect(desk.links('related')).toHaveLength(3);
  });

  test('goes on from a closed story, until that is too old', async () => {
    const closed = (storyId: string) => ({ type: 'story-closed', storyId });
    expect((await linker(affair[0], closed('affair0'), affair[1])).themes()).toHaveLength(1);
    const later = { ...english, firstMs: english.lastMs + 31 * 86_400_000, lastMs: english.lastMs + 31 * 86_400_000 };
    const desk = await linker(affair[0], closed('affair0'), later, closed('crash-en'), affair[1]);
    expect([desk.themes(), desk.state().table('contents').get('affair0', '-')]).toEqual([[], undefined]);
  });

  test('keeps a merged story as its survivor, and ends with its last pair', async () => {
    const desk = await linker(...affair.slice(0, 3), { type: 'story-absorbed', storyId: 'affair1', into: 'affair0' });
    expect(desk.themes()).toMatchObject([{ storyIds: ['affair0', 'affair2'] }]);
    expect(desk.links('related')).toEqual(['affair0 affair2']);
    await desk.send({ type: 'story-expired', storyId: 'affair0' });
    expect([desk.themes(), desk.links('related')]).toEqual([[], []]);
  });
});

describe('an editor', () => {
  test('withdraws a link for good, also through a merge', async () => {
    const desk = await linker(english, german, decision('none', 'crash-en', 'crash-de'), german, english);
    expect(desk.published.at(-1)).toMatchObject({ storyIds: ['crash-de', 'crash-en'], kind: 'none', byEditor: true });
    await desk.send({ type: 'story-absorbed', storyId: 'crash-de', into: 'older' }, { ...german, storyId: 'older' });
    expect(desk.links('same-event')).toEqual([]);
  });

  test('makes a link that the model would not, and it stays', async () => {
    const desk = await linker(french, library[0], decision('same-event', 'crash-fr', 'library-en'), french);
    expect(desk.links('same-event')).toEqual(['crash-fr library-en']);
  });

  test('adds a story to a theme', async () => {
    const desk = await linker(...affair.slice(0, 2), english, decision('related', 'crash-en', 'affair1'));
    expect(desk.themes()[0].storyIds).toEqual(['affair0', 'crash-en', 'affair1']);
  });

  test.each(['affair0', 'affair1', 'affair2'])('parts a story from %s, and it is not drawn back', async (other) => {
    const desk = await linker(...affair, decision('none', 'affair3', other), ...affair);
    expect(desk.themes().filter(({ storyIds }) => storyIds.includes('affair3') && storyIds.includes(other))).toEqual(
      [],
    );
    expect(desk.themes()).not.toEqual([]);
  });

  test.each([
    [decision('same-event', 'crash-en', 'library-en'), /one language/],
    [decision('related', 'crash-en', 'nowhere'), /nowhere is unknown/],
    [decision('related', 'crash-en', 'crash-en'), /one story/],
    [decision('related', 'crash-en', 'desk'), /named desk/],
  ])('is told why a decision cannot be carried out', async (record, why) => {
    const desk = await linker(english, library[0], { ...german, storyId: 'desk', scope: 'north' }, record);
    expect(desk.published).toMatchObject([{ type: 'rejected', message: expect.stringMatching(why) }]);
  });
});

test('a bad model of the user fails when the stage opens', async () => {
  await expect(driveStage(link, { languageModel: 'nowhere' })).rejects.toThrow(/same-event\.json.*train languages/);
});

test('restarts change no event, and no link or theme names a story that is gone', async () => {
  const sketches = [english, german, french, ...affair];
  const id = fc.constantFrom(...sketches.map(({ storyId }) => storyId));
  const step = fc.oneof(
    { weight: 5, arbitrary: fc.constantFrom(...sketches) },
    fc.record({ type: fc.constantFrom('story-closed', 'story-expired'), storyId: id }),
    fc.record({ type: fc.constant('story-absorbed'), storyId: id, into: id }),
    {
      weight: 2,
      arbitrary: fc.tuple(fc.constantFrom('none', 'related', 'same-event'), id, id).map((each) => decision(...each)),
    },
  );
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 12, maxLength: 30 }), async (steps) => {
      const gone = new Set();
      const records = steps.filter(({ type, storyId, into }) => {
        if (gone.has(storyId) || gone.has(into) || (into && into === storyId)) return false;
        if (type === 'story-absorbed' || type === 'story-expired') gone.add(storyId);
        return true;
      });
      const [whole, broken] = [await linker(...records), await linker()];
      for (const record of records) {
        await broken.send(record);
        await broken.restart();
      }
      expect(broken.published).toEqual(whole.published);
      const themed = whole.themes().flatMap(({ storyIds }) => storyIds);
      const linked = [...whole.links('same-event'), ...whole.links('related')].flatMap((pair) => pair.split(' '));
      expect([...themed, ...linked].filter((each) => gone.has(each))).toEqual([]);
      expect(new Set(themed).size).toBe(themed.length);
      for (const pair of whole.links('related')) {
        expect(whole.themes().some(({ storyIds }) => pair.split(' ').every((each) => storyIds.includes(each)))).toBe(
          true,
        );
      }
    }),
    { numRuns: 25 },
  );
});
