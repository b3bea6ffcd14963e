import { join } from 'node:path';
import { z } from 'zod';
import { defineCommand } from '../../cli/command.js';
import { readAllRecords, writeOutput } from '../../cli/files.js';
import { warn } from '../../cli/output.js';
import { readFolder } from '../../runtime/embedded/folder-reader.js';
import { ANSWER_MODEL_FILE } from '../../search/ask/answer-model.js';
import { cluesIn } from '../../search/ask/clues.js';
import { readQuestion } from '../../search/ask/question.js';
import { splitPeriod } from '../../search/ask/question-period.js';
import { retrieve } from '../../search/ask/retrieve.js';
import { SearchIndex } from '../../search/index/search-index.js';
import { holdsKey, type LabelledQuestion, labelledQuestionSchema } from '../evaluation/questions.js';
import { type AnswerExample, trainAnswers } from '../training/answers.js';

export async function examplesFrom(path: string, questions: readonly LabelledQuestion[]): Promise<AnswerExample[]> {
  const { store, close } = await readFolder(path);
  const index = new SearchIndex(store, path);
  try {
    await index.refresh();
    const examples: AnswerExample[] = [];
    for (const labelled of questions) {
      const question = readQuestion(index, splitPeriod(labelled.question, 0).rest);
      const clues = await cluesIn(await retrieve(index, question, { facets: [], period: {} }), question);
      examples.push({
        clues,
        holdsFact: labelled.keys.length > 0 ? clues.map(({ quote }) => holdsKey(quote, labelled)) : undefined,
      });
    }
    return examples;
  } finally {
    await index.close();
    await close();
  }
}

export const command = defineCommand({
  operands: ['<file>', 'JSON Lines of {question, keys, folder}. A question with no keys has no answer in its folder.'],
  flags: z.object({
    folders: z
      .array(z.string())
      .min(1)
      .meta({ value: 'DIR,…' })
      .describe('The data folders that the questions are about.'),
    out: z.string().meta({ value: 'DIR' }).describe('The folder for the weights.'),
  }),
  examples: ['newsfold train answers questions.jsonl --folders my-news --out models/answers'],
  async run([file], { folders, out }) {
    const questions = await readAllRecords(file, labelledQuestionSchema);
    const examples: AnswerExample[] = [];
    for (const [i, path] of folders.entries()) {
      examples.push(
        ...(await examplesFrom(
          path,
          questions.filter(({ folder }) => folder === i),
        )),
      );
    }
    await writeOutput(join(out, ANSWER_MODEL_FILE), `${JSON.stringify(trainAnswers(examples), null, 1)}\n`);
    warn(`saved the weights that ${examples.length} questions taught`);
  },
});
