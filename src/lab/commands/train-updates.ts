import { join } from 'node:path';
import { z } from 'zod';
import { defineCommand } from '../../cli/command.js';
import { writeOutput } from '../../cli/files.js';
import { warn } from '../../cli/output.js';
import { loadEntailment } from '../../rewriting/entailment.js';
import { rewritingSettings } from '../../schema/settings/rewriting.js';
import { JUDGES_FILE } from '../../summarizing/selection/judges.js';
import { readLabelledArticles } from '../training/labelled.js';
import { examplesIn, labelledIds } from '../training/updates/examples.js';
import { trainJudges } from '../training/updates/judges.js';
import { addVerdicts, readVerdicts, VERDICTS_FILE } from '../training/updates/verdicts.js';

export const command = defineCommand({
  operands: ['<files...>', 'Articles or topics, among which are those that models/updates/examples labels.'],
  flags: z.object({ out: z.string().meta({ value: 'DIR' }).describe('The folder for the weights.') }),
  examples: ['newsfold train updates articles.jsonl --out models/updates'],
  settings: rewritingSettings.pick({ entailment: true, backend: true }),
  async run(files, { out, ...settings }) {
    const examples = examplesIn(await readLabelledArticles(files, labelledIds()));
    const verdicts = readVerdicts();
    const entailment = await loadEntailment(settings);
    if (entailment)
      await writeOutput(
        join(out, 'examples', VERDICTS_FILE),
        await addVerdicts(verdicts, examples.retellings, entailment),
      );
    await writeOutput(join(out, JUDGES_FILE), `${JSON.stringify(trainJudges(examples, verdicts, warn))}\n`);
  },
});
