import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { open, read, run } from '../../src/index.js';
import { trainAnswers } from '../../src/lab/training/answers.js';
import { packageFile } from '../../src/schema/package-files.js';
import { rewritingSettings } from '../../src/schema/settings/rewriting.js';
import { askOptionsSchema } from '../../src/search/ask/answer.js';
import { isAnswered, rankClues } from '../../src/search/ask/answer-model.js';
import { ask, loadAnswerRewriter } from '../../src/search/ask/ask.js';
import { FEATURES } from '../../src/search/ask/clues.js';
import { countWords } from '../../src/text/words.js';
import { indexOf, single } from '../support/search.js';

const SAMPLE = packageFile('test/fixtures/four-stories.jsonl');
const data = mkdtempSync(join(tmpdir(), 'newsfold-test-'));
let news: Awaited<ReturnType<typeof open>>;
const texts = new Map<string, string>();

beforeAll(async () => {
  for await (const _ of run(SAMPLE, { data }));
  for await (const article of read(SAMPLE)) texts.set(article.id, `${article.title}\n${article.text}`);
  news = await open(data);
});
afterAll(async () => {
  await news?.close();
  rmSync(data, { recursive: true, force: true });
});

test.each([
  ['How many people were injured on the ferry?', '17'],
  ['How many people had to be evacuated?', '750'],
  ['Why did the ferry crash?', 'valve'],
  ['Who owns the ferry?', 'Marram Lines'],
  ['When does work on the tram begin?', 'spring'],
  ['What happened with the ferry since Thursday?', 'valve'],
  ['tram', 'Shopkeepers'],
])('"%s" opens with %s, goes on in time order, and cites each sentence', async (question, fact) => {
  const { text, sentences } = await news.ask(question, { words: 70 });
  expect(sentences[0].text).toContain(fact);
  expect(text).not.toMatch(/twelve|\b12 p|\b300\b|arrested/i);
  expect(countWords(text)).toBeLessThanOrEqual(70);
  const later = sentences.slice(2).map(({ at }) => at);
  expect(later).toEqual(later.toSorted());
  for (const { articleId, quote } of sentences.flatMap(({ evidence }) => evidence))
    expect(texts.get(articleId)).toContain(quote);
});

test.each([
  'Was the captain arrested?',
  'Who is the mayor of Tessel?',
  'Who won the chess final?',
  'What happened with the ferry last week?',
  'What happened with Zorblat?',
  '???',
])('the news does not say: %s', async (question) => {
  expect(await news.ask(question)).toMatchObject({ text: '', sentences: [] });
});

test('a period holds only its own news, with no former figure, and a dispute has both sides', async () => {
  const { text, sentences } = await news.ask('What happened yesterday?');
  expect(new Set(sentences.map(({ at }) => at.slice(0, 10)))).toEqual(new Set(['2025-06-12']));
  expect(text).not.toMatch(/twelve/i);
  expect((await news.ask("What's new?")).text).not.toBe('');
  expect((await news.ask('How much is the damage from the ferry crash?')).text).toMatch(
    /€4 million.*€2.5 million|€2.5 million.*€4 million/,
  );
});

test('an answer may lie deep in an article, and brings the sentence that names its "she"', async () => {
  const filler = Array.from({ length: 60 }, (_, i) => `Stall number ${i + 1} at the market sold local apples.`).join(
    '\n\n',
  );
  const index = await indexOf(
    single('a', `${filler}\n\nMayor Ida Quill closed the market at noon. She donated 40 bicycles to the school.`),
  );
  const { text } = await ask(index, 'How many bicycles did Quill donate?', askOptionsSchema.parse({}));
  expect(text).toMatch(/^Mayor Ida Quill closed the market at noon\. She donated 40 bicycles/);
});

test("a fact-check's myth is no answer", async () => {
  const text =
    'Claim: The town water contains a sedative.\n\nFact: That is false. Tests by the county laboratory found no drug in the town water.';
  const index = await indexOf(single('a', text, { title: 'Fact check: what is in the town water?' }));
  expect((await ask(index, 'What does the town water contain?', askOptionsSchema.parse({}))).text).not.toContain(
    'contains a sedative',
  );
});

test.each([
  ['de', 'Eine Fähre hat die Mole gerammt. Dabei wurden 17 Menschen verletzt.', 'Wie viele Menschen wurden verletzt?'],
  ['zh', '一艘渡轮撞上码头。事故造成17人受伤。', '渡轮事故有多少人受伤？'],
])('a question in %s is answered in it', async (language, text, question) => {
  const index = await indexOf(single('a', text, { language }), single('b', 'A mill burned down in Tessel.'));
  expect((await ask(index, question, askOptionsSchema.parse({}))).text).toContain('17');
});

test('an endpoint is asked for the prose, and what it invents is not published', async () => {
  let calls = 0;
  const server = createServer((_, response) => {
    calls++;
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ choices: [{ message: { content: 'Pirates sank the ferry.' } }] }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const rewrite = `http://127.0.0.1:${server.address().port}/v1`;
  const rewriter = await loadAnswerRewriter(rewritingSettings.parse({ rewrite, rewriteModel: 'any' }));
  const long =
    'Shopkeepers on Cooper Street, who have traded beside the old covered market for generations, asked a court on Thursday to halt the tram line that the city council approved between the central station and the university.';
  const index = await indexOf(single('a', long));
  const { text } = await ask(index, 'Who asked a court to halt the tram line?', askOptionsSchema.parse({}), rewriter);
  expect(calls).toBeGreaterThan(0);
  expect(text).toContain('Shopkeepers');
  expect(text).not.toContain('Pirates');
});

test('training finds the feature that marks an answer', () => {
  const clue = (ownShare: number, relevance: number) => ({
    features: { ...Object.fromEntries(FEATURES.map((name) => [name, 0])), ownShare, relevance },
  });
  const model = trainAnswers(
    [0.1, 0.2, 0.3, 0.4].flatMap((noise) => [
      { clues: [clue(0.1, 1), clue(1, noise)], holdsFact: [false, true] },
      { clues: [clue(noise, 1)] },
    ]),
  );
  const [answerable, other] = [[clue(0.2, 1), clue(0.9, 0.5)], [clue(0.2, 1)]].map((clues) =>
    rankClues(clues, model.ranking),
  );
  expect(answerable[0].features.ownShare).toBe(0.9);
  expect([isAnswered(answerable, model), isAnswered(other, model)]).toEqual([true, false]);
});
