import { join } from 'node:path';
import { z } from 'zod';
import { toReport } from '../../articles/report.js';
import { defineCommand } from '../../cli/command.js';
import { writeOutput } from '../../cli/files.js';
import { warn } from '../../cli/output.js';
import { packageFile } from '../../schema/package-files.js';
import { inventedGroups, labelledIds, realGroups } from '../training/figures/examples.js';
import { trainFigures } from '../training/figures/train.js';
import { readLabelledArticles } from '../training/labelled.js';

export const command = defineCommand({
  operands: ['<files...>', 'Articles or topics, among which are those that the examples label.'],
  flags: z.object({
    out: z.string().meta({ value: 'DIR' }).describe('The folder for the weights.'),
    examples: z
      .string()
      .optional()
      .meta({ value: 'DIR' })
      .describe('Other labels and invented events than those that ship.'),
  }),
  examples: ['newsfold train figures articles.jsonl --out models/figures'],
  async run(files, { out, examples = packageFile('models/figures/examples') }) {
    const articles = await readLabelledArticles(files, labelledIds(examples));
    const reports = new Map([...articles].map(([id, article]) => [id, toReport(article, 0)]));
    const judges = trainFigures([...inventedGroups(examples), ...realGroups(examples, reports)], warn);
    for (const [name, bytes] of Object.entries(judges)) await writeOutput(join(out, name), bytes);
  },
});
