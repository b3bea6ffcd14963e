import { describe, expect, it } from 'vitest';
import { countWords } from '../../../src/text/words.js';
import { ARREST, added, at, CLOSURE, CRASH, due, INQUIRY, newsroom, report } from './newsroom.js';

describe('summaries', () => {
  it('publishes summary A, then the story, whose overview is that summary', async () => {
    const room = await newsroom();
    const [initial] = await room.add(report('a', 0, `${CRASH} ${CLOSURE}`, { title: 'Ferry hits Varrow pier' }));
    expect(room.published.map(({ type }) => type)).toEqual(['member', 'summary', 'story']);
    expect(initial).toMatchObject({ id: 's:1', kind: 'initial', headline: 'Ferry hits Varrow pier', sources: 1 });
    expect(initial.sentences[0].evidence).toEqual([{ articleId: 'a', source: 'Paper a', quote: CRASH }]);
    expect(room.story()).toMatchObject({ version: 1, articles: 1, overview: { text: initial.text } });
    expect(room.observed).toContainEqual({ type: 'summary', receivedMs: at(1) });
  });

  it('updates with only what is new, and gives the whole story in the overview', async () => {
    const room = await newsroom();
    await room.add(report('a', 0, `${CRASH} ${CLOSURE}`));
    const [update] = await room.add(report('b', 3, `${INQUIRY} ${CRASH}`));
    expect(update).toMatchObject({ kind: 'update', version: 2, text: INQUIRY, sources: 2 });
    expect(room.story().overview.text).toMatch(/struck the pier.*formal inquiry/);
  });

  it('stays silent when nothing is new, but still counts the article', async () => {
    const room = await newsroom();
    await room.add(report('a', 0, `${CRASH} ${CLOSURE}`));
    expect(await room.add(report('b', 3, `${CLOSURE} ${CRASH}`))).toEqual([]);
    expect(room.story()).toMatchObject({ version: 1, articles: 2, sources: 2 });
    expect(room.observed).toContainEqual({ type: 'update-withheld' });
  });

  it('gives a story with only a headline, or only an overlong sentence, its summary A', async () => {
    const [titled] = await (await newsroom()).add(report('a', 0, '', { title: 'Ferry hits Varrow pier' }));
    expect(titled.text).toContain('Ferry hits Varrow pier');
    const [clipped] = await (await newsroom({ words: 6 })).add(report('a', 0, CRASH));
    expect(countWords(clipped.text)).toBeLessThanOrEqual(6);
    expect(clipped.headline).toBe('Passenger ferry strikes pier at Varrow harbour in thick fog');
  });

  it('tells a paragraph that a reprint or a revision adds', async () => {
    const room = await newsroom();
    await room.add(report('a', 0, CRASH));
    const [reprinted] = await room.edition(added(report('b', 1, `${CRASH} ${CLOSURE}`), { duplicateOf: 'a' }));
    expect(reprinted.text).toBe(CLOSURE);
    expect((await room.revise(report('a', 0, `${CRASH} ${INQUIRY}`))).map(({ text }) => text)).toEqual([INQUIRY]);
  });
});

describe('independent sources', () => {
  it('counts reprints of one wire story once, and a publisher once however it is spelt', async () => {
    const room = await newsroom();
    await room.edition(
      added(report('a', 0, CRASH, { source: 'Isles Wire' })),
      added(report('b', 0, CRASH), { duplicateOf: 'a' }),
      added(report('c', 0, CRASH), { duplicateOf: 'b' }),
      added(report('d', 0, CLOSURE, { source: 'The Tessel Post' })),
      added(report('e', 0, INQUIRY, { source: 'tessel post' })),
      added(report('f', 0, INQUIRY, { source: undefined, url: 'https://www.herald.example.com/1' })),
    );
    const publishers = ['Isles Wire', 'The Tessel Post', 'herald.example.com'];
    expect(room.story()).toMatchObject({ articles: 6, sources: 3, publishers });
  });

  it('lets a reprint stand in for a retracted original', async () => {
    const room = await newsroom();
    await room.edition(added(report('a', 0, CRASH)), added(report('b', 0, CRASH), { duplicateOf: 'a' }));
    expect(await room.retract('a')).toEqual([]);
    expect(room.story()).toMatchObject({ articles: 1, sources: 1, publishers: ['Paper b'] });
    expect(room.story().overview.sentences[0].evidence[0].articleId).toBe('b');
  });
});

describe('merging, closing and expiry', () => {
  it('takes an article that a merged story has told into the overview, but not as news', async () => {
    const room = await newsroom();
    await room.add(report('a', 0, CRASH));
    expect(await room.edition(added(report('b', 2, INQUIRY), { told: true }))).toEqual([]);
    expect(room.story().overview.text).toContain('formal inquiry');
    expect(await room.add(report('c', 4, INQUIRY))).toEqual([]);
  });

  it('publishes only the merge for a story that is absorbed before it is due', async () => {
    const room = await newsroom();
    await room.edition(added(report('a', 0, CRASH)), { type: 'absorbed', into: 'older', atMs: at(1) });
    expect(room.published.slice(1)).toEqual([
      { schema: 1, type: 'merge', storyId: 's', into: 'older', at: new Date(at(1)).toISOString() },
    ]);
  });

  it('frees reports on closing, and everything on expiry', async () => {
    const room = await newsroom();
    await room.add(report('a', 0, `${CRASH} Twelve people were injured.`), report('b', 0, INQUIRY));
    await room.send({ type: 'closed', storyId: 's' });
    expect(room.state().table('reports').size('s')).toBe(0);
    await room.restart();
    await room.send({ type: 'expired', storyId: 's' }, due(9));
    expect(room.published.at(-1)).toEqual({ type: 'expired', storyId: 's' });
    for (const table of ['head', 'presentation', 'members', 'cited', 'sources', 'told', 'figures', 'publishedFigures'])
      expect(room.state().table(table).size('s')).toBe(0);
  });
});

describe('a long story', () => {
  it('does not tell again what it told many versions ago', async () => {
    const room = await newsroom();
    await room.add(report('a', 0, CRASH));
    await room.add(report('b', 1, INQUIRY));
    await room.add(report('c', 2, ARREST));
    for (let i = 0; i < 30; i++) await room.add(report(`n${i}`, 3 + i, `The number of injured rose to ${12 + i}.`));
    expect(room.story().version).toBeGreaterThan(25);
    await room.restart();
    expect(await room.add(report('z', 40, ARREST))).toEqual([]);
  });

  it('is dated by its newest article, not by when that came', async () => {
    const room = await newsroom();
    await room.edition(added(report('a', -900, CRASH), { atMs: at(2) }));
    expect(room.story()).toMatchObject({
      updatedAt: new Date(at(2)).toISOString(),
      reportedAt: new Date(at(-900)).toISOString(),
    });
  });
});
