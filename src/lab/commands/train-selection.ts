import { join } from 'node:path';
import { z } from 'zod';
import { defineCommand } from '../../cli/command.js';
import { writeOutput } from '../../cli/files.js';
import { warn } from '../../cli/output.js';
import { FITNESS_FILE } from '../../summarizing/ga/fitness.js';
import { MAIN_NEWS_FILE, STYLE_FILE } from '../../summarizing/selection/main-news.js';
import { readLabelledArticles } from '../training/labelled.js';
import { trainFitness } from '../training/selection/fitness.js';
import { trainMainNews } from '../training/selection/main-news.js';
import { exampleIds, summarizedReports } from '../training/selection/summaries.js';

export const command = defineCommand({
  operands: ['<files...>', 'Articles or topics, among which are those that models/selection/examples labels.'],
  flags: z.object({ out: z.string().meta({ value: 'DIR' }).describe('The folder for the weights.') }),
  examples: ['newsfold train selection articles.jsonl --out models/selection'],
  async run(files, { out }) {
    const articles = await readLabelledArticles(files, exampleIds());
    const examples = summarizedReports(articles);
    const { style, weights: networks, heldOut } = trainMainNews(examples);
    await writeOutput(join(out, STYLE_FILE), style);
    await writeOutput(join(out, MAIN_NEWS_FILE), `${JSON.stringify(networks)}\n`);
    await writeOutput(join(out, FITNESS_FILE), `${JSON.stringify(trainFitness(examples, heldOut, warn), null, 2)}\n`);
  },
});
