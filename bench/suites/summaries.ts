// The default method with --rewrite none: ROUGE, and its search against an exact solver.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { topicSchema } from '../../src/ingest/topics.js';
import { seededRandom } from '../../src/schema/random.js';
import { loadConceptModel } from '../../src/summarizing/ga/concept-model.js';
import { evolve } from '../../src/summarizing/ga/evolve.js';
import { problemFor } from '../../src/summarizing/ga/ga.js';
import { withAllClashes } from '../../src/summarizing/ga/problem.js';
import { requestFor, toReports } from '../../src/summarizing/summarize-articles.js';
import { type BenchContext, newsfold, type Row, type Suite, score, timeProcess, yardstick } from '../harness.js';

const TRAINING_SETS = ['duc2003', 'tac2009-a', 'tac2010-a', 'duc2006'];
const SOLVER = fileURLToPath(new URL('../exact-optimum.py', import.meta.url));

const topicsFile = ({ data }: BenchContext, name: string): string => join(data, 'topics', `${name}.jsonl`);
const linesOf = (file: string): string[] => readFileSync(file, 'utf8').trim().split('\n');
const summarizing = (file: string, ...args: string[]): string[] =>
  newsfold('summarize', '--topics', file, '--rewrite', 'none', ...args);

async function scored(context: BenchContext, file: string, command: string[]): Promise<Record<string, number>> {
  const summaries = join(context.scratch, 'summaries.jsonl');
  await timeProcess(command, summaries);
  return score(context, yardstick(context, 'summaries.py', file, summaries));
}

async function testSets(context: BenchContext): Promise<Row[]> {
  const [generic, updates] = [topicsFile(context, 'duc2004'), topicsFile(context, 'duc2007-update')];
  const first = await scored(context, generic, summarizing(generic));
  const later = await scored(context, updates, summarizing(updates));
  return [
    { measure: 'DUC 2004, ROUGE-1 recall', newsfold: `${first['rouge-1-r']}`, peer: '39.42' },
    { measure: 'DUC 2004, ROUGE-2 recall', newsfold: `${first['rouge-2-r']}`, peer: '9.75' },
    { measure: 'DUC 2007 update, ROUGE-2 recall', newsfold: `${later['rouge-2-r']}`, peer: '11.41' },
  ];
}

async function shippedOnDailyUpdates(context: BenchContext): Promise<Row> {
  const file = topicsFile(context, 'daily-updates');
  const scores = await scored(context, file, summarizing(file, '--words', '50'));
  return { measure: 'daily-updates, 50 words, ROUGE-2 F', newsfold: `${scores['rouge-2-f']}`, peer: '5.12' };
}

/** The shipped weights may not learn from these events. This shows what weights that have learned from the others do. */
async function dailyUpdates(context: BenchContext): Promise<Row> {
  const file = topicsFile(context, 'daily-updates');
  const [own, others, model, part, all] = ['own', 'others', 'model', 'part', 'all'].map((name) =>
    join(context.scratch, name),
  );
  const events = linesOf(file);
  for (const event of events) {
    writeFileSync(own, event);
    writeFileSync(others, events.filter((other) => other !== event).join('\n'));
    await timeProcess(
      newsfold('train', 'concepts', ...TRAINING_SETS.map((name) => topicsFile(context, name)), others, '--out', model),
    );
    await timeProcess(summarizing(own, '--words', '50', '--concept-model', model), part);
    writeFileSync(all, readFileSync(part), { flag: 'a' });
  }
  const scores = await score(context, yardstick(context, 'summaries.py', file, all));
  return {
    measure: 'daily-updates, 50 words, ROUGE-2 F, leaving one event out',
    newsfold: `${scores['rouge-2-f']}`,
    peer: '5.12',
  };
}

async function shareOfOptimum(context: BenchContext): Promise<Row> {
  const search = linesOf(topicsFile(context, 'duc2004')).map((line) => {
    const { title: topic, batches } = topicSchema.parse(JSON.parse(line));
    const request = requestFor(toReports(batches[0].articles), { known: [], told: [], words: 100, topic });
    const problem = problemFor(request, loadConceptModel(undefined));
    return { problem: withAllClashes(problem), fitness: evolve(problem, seededRandom(request.seed)).fitness };
  });
  const file = join(context.scratch, 'problems.jsonl');
  const lines = search.map(({ problem: { genes, weights, words } }) =>
    JSON.stringify({ genes, weights: [...weights], words }),
  );
  writeFileSync(file, lines.join('\n'));
  const optima = await score(context, [process.env.PYTHON ?? 'python3', SOLVER, file]);
  const shares = search.map(({ fitness }, i) => (100 * fitness) / optima[i]);
  const mean = shares.reduce((sum, share) => sum + share, 0) / shares.length;
  return {
    measure: 'Fitness over the exact optimum, DUC 2004',
    newsfold: `${mean.toFixed(2)}% (least ${Math.min(...shares).toFixed(1)}%)`,
  };
}

export const measure: Suite = async (context) => [
  ...(await testSets(context)),
  await shippedOnDailyUpdates(context),
  await dailyUpdates(context),
  await shareOfOptimum(context),
];
