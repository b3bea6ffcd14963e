import { expect, test, vi } from 'vitest';
import { checkedRewriter } from '../../src/rewriting/checked-rewriter.js';

const SOURCE = 'The harbour office closed the port on Tuesday after a storm injured 12 people.';
const FAITHFUL = 'The harbour office closed the port.';
const INVENTED = 'A storm injured 40 people.';

function rewriterOf(draft, safeguards = {}, style = 'tight') {
  const warn = vi.fn();
  const model = { description: 'the model', open: async () => ({ draft, weigh: always([1]) }), batchSize: 2, style };
  return { warn, ...checkedRewriter(model, { timeoutMs: 10_000, warn, ...safeguards }) };
}
const always = (draft) => vi.fn(async (sentences) => sentences.map(() => draft));

test('an unfaithful draft gives way to the extract, with the reason', async () => {
  expect(await rewriterOf(always(INVENTED)).rewrite([SOURCE])).toEqual([
    { text: SOURCE, rewritten: false, refusal: 'number' },
  ]);
});

test.each([
  [[INVENTED, FAITHFUL], { text: FAITHFUL, rewritten: true }],
  [[SOURCE, FAITHFUL], { text: SOURCE, rewritten: false, refusal: 'no-shorter' }],
  [['The harbour office closed the.'], { text: SOURCE, rewritten: false, refusal: 'grammar' }],
  [[], { text: SOURCE, rewritten: false, refusal: 'no-draft' }],
])('the drafts %j give %j', async (drafts, expected) => {
  expect(await rewriterOf(always(drafts)).rewrite([SOURCE])).toEqual([expected]);
});

test.each([
  [
    'A teacher at the school locked a pupil in a cupboard for an hour, police said.',
    'A teacher locked a pupil in a cupboard.',
    'A teacher locked a pupil in a cupboard, police said.',
  ],
  [
    'Mayor Ann Roe said on Monday that the new plan is a disaster.',
    'The plan is a disaster.',
    'Ann Roe said the plan is a disaster.',
  ],
  [
    'The firm hid its losses for years, according to a lawsuit filed in Varrow.',
    'The firm hid its losses.',
    'The firm hid its losses, according to a lawsuit.',
  ],
  [
    'The singer is reportedly planning a tour of Asia.',
    'The singer is planning a tour.',
    'The singer is reportedly planning a tour.',
  ],
])('a draft gets its speaker or its hedge back: %s', async (source, draft, text) => {
  expect(await rewriterOf(always(draft)).rewrite([source])).toEqual([{ text, rewritten: true }]);
});

test('the careful style makes only the cuts that the gate allows', async () => {
  const source = 'The bridge, which carries the coast road, reopened prior to the regatta in Varrow.';
  const [{ text }] = await rewriterOf(always(''), {}, 'careful').rewrite([source]);
  expect(text).toBe('The bridge reopened before the regatta in Varrow.');
});

test('a sentence goes to the model once, though calls repeat it or overlap', async () => {
  const draft = always(FAITHFUL);
  const { rewrite } = rewriterOf(draft);
  await Promise.all([rewrite([SOURCE, SOURCE]), rewrite([SOURCE])]);
  expect(await rewrite([SOURCE])).toEqual([{ text: FAITHFUL, rewritten: true }]);
  expect(draft.mock.calls).toEqual([[[SOURCE]]]);
});

test('a full memo forgets the sentence that was used longest ago', async () => {
  const draft = always(FAITHFUL);
  const { rewrite } = rewriterOf(draft, { memoSize: 2 });
  for (const number of [1, 2, 1, 3, 1, 2]) await rewrite([`Ferry ${number} sank.`]);
  expect(draft.mock.calls.flat(2).join(' ').match(/\d/g)).toEqual(['1', '2', '3', '2']);
});

test('other languages and overlong texts never reach the model', async () => {
  const draft = always(FAITHFUL);
  const results = await rewriterOf(draft).rewrite(['Der Hafen wurde nach dem Sturm geschlossen.', SOURCE.repeat(20)]);
  expect(results.map(({ refusal }) => refusal)).toEqual(['not-english', 'too-long']);
  expect(draft).not.toHaveBeenCalled();
});

test.each([
  ['hangs', () => new Promise(() => {})],
  ['throws', () => Promise.reject(new Error('out of memory'))],
])('a model that %s is waited for once, and every sentence goes out as it is', async (_, failure) => {
  const draft = vi.fn(failure);
  const { rewrite, warn } = rewriterOf(draft, { timeoutMs: 10 });
  const sources = [1, 2, 3, 4, 5].map((number) => `Ferry ${number} sank.`);
  expect(await rewrite(sources)).toEqual(sources.map((text) => ({ text, rewritten: false, refusal: 'model-failed' })));
  expect([draft.mock.calls.length, warn.mock.calls.length]).toEqual([1, 1]);
});

test('a model that is back gets the sentences that it failed on', async () => {
  const { rewrite } = rewriterOf(always(FAITHFUL).mockRejectedValueOnce(new Error('busy')), { pauseMs: 0 });
  expect((await rewrite([SOURCE]))[0].rewritten).toBe(false);
  expect((await rewrite([SOURCE]))[0].text).toBe(FAITHFUL);
});
