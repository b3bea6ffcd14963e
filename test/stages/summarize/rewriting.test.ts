import { describe, expect, it, vi } from 'vitest';
import { added, CLOSURE, due, newsroom, report } from './newsroom.js';

const calls = vi.hoisted((): string[][] => []);

vi.mock('../../../src/rewriting/load-rewriter.js', () => ({
  loadRewriter: async () => ({
    description: 'a rewriter that likes every edit',
    async weigh(choices) {
      calls.push(choices.map(({ source }) => source));
      return choices.map(({ wordings }) => wordings.map(() => 9));
    },
  }),
}));

const OCCASION = ' at a news conference';
const long = (boat: string) =>
  `Police said${OCCASION} that a ${boat} struck the pier at Varrow harbour after its steering failed.`;

describe('with a rewriter', () => {
  it('gives it, at once, only those sentences of an edition that it can improve', async () => {
    const room = await newsroom();
    const texts = [long('ferry'), CLOSURE, long('trawler')];
    calls.length = 0;
    await room.send(
      ...texts.map((text, i) => added(report(`a${i}`, 0, text), { storyId: `s${i}` })),
      ...texts.map((_, i) => due(1, `s${i}`)),
    );
    expect(calls.flat()).toEqual([texts[0], texts[2]]);
    expect(calls.filter(({ length }) => length > 0)).toHaveLength(1);
  });

  it('runs its own model when the thread that should run it has stopped', async () => {
    const room = await newsroom({}, { weighElsewhere: () => Promise.reject(new Error('a worker thread has stopped')) });
    const [initial] = await room.add(report('a', 0, long('ferry')));
    expect(initial.text).toBe(long('ferry').replace(OCCASION, ''));
  });

  it('publishes the edit, and corrects it as it was published', async () => {
    const room = await newsroom();
    const [initial] = await room.add(report('a', 0, long('ferry')));
    expect(initial.sentences).toMatchObject([
      { text: long('ferry').replace(OCCASION, ''), rewritten: true, evidence: [{ quote: long('ferry') }] },
    ]);
    expect(await room.revise(report('a', 0, long('ferry').replace(OCCASION, '')))).toEqual([]);
    expect(await room.retract('a')).toMatchObject([{ text: `Withdrawn by Paper a: “${initial.text}”` }]);
  });
});
