import { join } from 'node:path';
import { z } from 'zod';
import { understand } from '../../articles/understand.js';
import { defineCommand } from '../../cli/command.js';
import { readAllRecords, writeOutput } from '../../cli/files.js';
import { warn } from '../../cli/output.js';
import { loadEntailment } from '../../rewriting/entailment.js';
import type { Article } from '../../schema/article.js';
import { NewsfoldError } from '../../schema/errors.js';
import { rewritingSettings } from '../../schema/settings/rewriting.js';
import { FITNESS_FILE } from '../../summarizing/ga/fitness.js';
import { JUDGES_FILE } from '../../summarizing/selection/judges.js';
import { MAIN_NEWS_FILE, STYLE_FILE } from '../../summarizing/selection/main-news.js';
import { labelledIds, retellingExamples } from '../training/selection/examples.js';
import { trainFitness } from '../training/selection/fitness.js';
import { trainJudges } from '../training/selection/judges.js';
import { trainMainNews } from '../training/selection/main-news.js';
import { exampleIds, summarizedReports } from '../training/selection/summaries.js';
import { addVerdicts, readVerdicts, VERDICTS_FILE } from '../training/selection/verdicts.js';

const articleSchema = z.looseObject({ id: z.unknown() });
const recordSchema = articleSchema.extend({
  batches: z.array(z.object({ articles: z.array(articleSchema) })).optional(),
});

/** The labelled articles among those of the files, by id. */
export async function readLabelledArticles(files: readonly string[]): Promise<Map<string, Article>> {
  const wanted = new Set([...labelledIds(), ...exampleIds()]);
  const articles = new Map<string, Article>();
  for (const file of files) {
    for (const record of await readAllRecords(file, recordSchema)) {
      for (const raw of record.batches?.flatMap((batch) => batch.articles) ?? [record]) {
        const reading = wanted.has(String(raw.id)) ? understand(raw, file) : undefined;
        if (reading?.type === 'article') articles.set(reading.article.id, reading.article);
      }
    }
  }
  if (articles.size === 0) throw new NewsfoldError('invalid-record', 'the files hold none of the labelled articles');
  warn(`found ${articles.size} of the ${wanted.size} labelled articles`);
  return articles;
}

export const command = defineCommand({
  operands: ['<files...>', 'Articles or topics, among which are those that models/selection/examples labels.'],
  flags: z.object({ out: z.string().meta({ value: 'DIR' }).describe('The folder for the weights.') }),
  examples: ['newsfold train selection articles.jsonl --out models/selection'],
  settings: rewritingSettings.pick({ entailment: true, backend: true }),
  async run(files, { out, ...settings }) {
    const articles = await readLabelledArticles(files);
    const examples = summarizedReports(articles);
    const { style, weights: networks, heldOut } = trainMainNews(examples);
    await writeOutput(join(out, STYLE_FILE), style);
    await writeOutput(join(out, MAIN_NEWS_FILE), `${JSON.stringify(networks)}\n`);
    await writeOutput(join(out, FITNESS_FILE), `${JSON.stringify(trainFitness(examples, heldOut, warn), null, 2)}\n`);
    const retellings = retellingExamples(articles);
    const verdicts = readVerdicts();
    const entailment = await loadEntailment(settings);
    if (entailment)
      await writeOutput(join(out, 'examples', VERDICTS_FILE), await addVerdicts(verdicts, retellings, entailment));
    const weights = trainJudges(retellings, verdicts, warn);
    await writeOutput(join(out, JUDGES_FILE), `${JSON.stringify(weights)}\n`);
  },
});
