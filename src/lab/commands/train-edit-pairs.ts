import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { defineCommand } from '../../cli/command.js';
import { readAllRecords, writeOutput } from '../../cli/files.js';
import { warn } from '../../cli/output.js';
import { applyEdits, plainQuote } from '../../faithfulness/edit.js';
import { editorsOptions } from '../../faithfulness/gate.js';
import { hash32 } from '../../schema/hash.js';
import { packageFile } from '../../schema/package-files.js';
import { splitSentences } from '../../text/sentences.js';
import { sentenceKey } from '../training/judgements/examples.js';
import type { Pair } from '../training/rewriter/examples.js';

const LABELS = 'models/rewriter/examples/edits.labels';
const LABELLED_CHARACTERS = 1_900;
const HELD_OUT_ONE_IN = 8;

/** By an edit's sentence, start and end: how many times to teach it, and whether as better than the sentence or as worse. */
const LESSONS: Record<string, { times: number; isBetter: boolean }> = {
  better: { times: 1, isBetter: true },
  'much-better': { times: 2, isBetter: true },
  'no-gain': { times: 1, isBetter: false },
  broken: { times: 3, isBetter: false },
};

function pairsOf(articleId: string, source: string, verdicts: ReadonlyMap<string, string>): Pair[] {
  return editorsOptions(source).flatMap((edit) => {
    const lesson = LESSONS[verdicts.get(`${sentenceKey(articleId, source)} ${edit.start} ${edit.end}`) ?? ''];
    const edited = applyEdits(source, [edit]);
    const [better, worse] = lesson?.isBetter ? [edited, source] : [source, edited];
    return Array.from({ length: lesson?.times ?? 0 }, () => ({ source, targets: [better], worse: [worse] }));
  });
}

export const command = defineCommand({
  operands: ['<files...>', 'JSON Lines of the articles that the labels name.'],
  flags: z.object({
    out: z.string().meta({ value: 'DIR' }).describe('The folder for edits-train.jsonl and edits-dev.jsonl.'),
  }),
  examples: ['newsfold train edit-pairs articles.jsonl --out pairs'],
  async run(files, { out }) {
    const lines = readFileSync(packageFile(LABELS), 'utf8').trim().split('\n');
    const verdicts = new Map(
      lines.map((line) => [line.slice(0, line.lastIndexOf(' ')), line.slice(line.lastIndexOf(' ') + 1)]),
    );
    const ids = new Set(lines.map((line) => line.slice(0, line.indexOf(' '))));
    const sets = { train: '', dev: '' };
    for (const file of files) {
      for (const { id, text } of await readAllRecords(file, z.object({ id: z.string(), text: z.string() }))) {
        if (!ids.delete(id)) continue;
        const sources = splitSentences(text.slice(0, LABELLED_CHARACTERS), 'en').map(plainQuote);
        for (const pair of sources.flatMap((source) => pairsOf(id, source, verdicts)))
          sets[hash32(id) % HELD_OUT_ONE_IN === 0 ? 'dev' : 'train'] += `${JSON.stringify(pair)}\n`;
      }
    }
    if (ids.size > 0) warn(`${ids.size} of the labelled articles are not in these files`);
    for (const [name, pairs] of Object.entries(sets)) await writeOutput(join(out, `edits-${name}.jsonl`), pairs);
  },
});
