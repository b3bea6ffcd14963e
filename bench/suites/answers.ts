import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { open, run } from '../../src/index.js';
import { holdsKey, labelledQuestionSchema } from '../../src/lab/evaluation/questions.js';
import type { Suite } from '../harness.js';
import { pileFile } from '../pile.js';

const recordsOf = (file: string): { id: string }[] =>
  readFileSync(file, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

/** The questions were written by a model that had not seen the code, on articles that no training question is about. */
export const measure: Suite = async (context) => {
  const trainedOn = new Set(recordsOf(join(context.data, 'streams/allsides.jsonl')).map(({ id }) => id));
  const articles = recordsOf(pileFile(context, 0, Infinity)).filter(({ id }) => !trainedOn.has(id));
  const data = join(context.scratch, 'data');
  for await (const _ of run(articles.slice(5_000, 5_600), { data }));

  const news = await open(data);
  const [held, first, refused]: boolean[][] = [[], [], []];
  for (const record of recordsOf(join(import.meta.dirname, '../questions.jsonl'))) {
    const labelled = labelledQuestionSchema.parse(record);
    const { text, sentences } = await news.ask(labelled.question);
    if (labelled.keys.length === 0) {
      refused.push(text === '');
    } else {
      held.push(holdsKey(text, labelled));
      first.push(holdsKey(sentences[0]?.text ?? '', labelled));
    }
  }
  await news.close();
  const share = (outcomes: boolean[]): string => `${outcomes.filter(Boolean).length} of ${outcomes.length}`;
  return [
    { measure: 'Answers that hold the fact', newsfold: share(held) },
    { measure: 'Answers that open with it', newsfold: share(first) },
    { measure: 'Questions with no answer in the news that get none', newsfold: share(refused) },
  ];
};
