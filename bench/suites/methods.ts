import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Comparison } from '../../src/lab/evaluation/summaries/comparison.js';
import {
  type BenchContext,
  newsfold,
  percentile,
  type Row,
  type Suite,
  score,
  timeProcess,
  yardstick,
} from '../harness.js';

const CLASSICS = ['luhn', 'textrank', 'lexrank', 'sumbasic', 'lsa', 'kl'];
const YARDSTICK_SCORES = ['rouge-1-r', 'rouge-2-r', 'rouge-su4-r', 'rouge-1-f', 'rouge-2-f', 'rouge-su4-f'];

const topicsFile = ({ data }: BenchContext, name = 'duc2004'): string => join(data, `topics/${name}.jsonl`);
const summariesFile = ({ scratch }: BenchContext, name: string): string => join(scratch, `${name}.jsonl`);

const outsideScores = (context: BenchContext, name: string): Promise<Record<string, number>> =>
  score(context, yardstick(context, 'summaries.py', topicsFile(context), summariesFile(context, name)));

/** Keeps the summaries under a name, and gives their ROUGE-2 recall and the median time of the whole process. */
async function trial(context: BenchContext, name: string, command: string[], runs = 1) {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) times.push(await timeProcess(command, summariesFile(context, name)));
  return { recall: (await outsideScores(context, name))['rouge-2-r'], seconds: percentile(times, 0.5) };
}

function ours(context: BenchContext, method: string, runs?: number): ReturnType<typeof trial> {
  const command = newsfold('summarize', '--topics', topicsFile(context), '--method', method, '--rewrite', 'none');
  return trial(context, method, command, runs);
}

async function evaluate(context: BenchContext, ...args: string[]): Promise<Comparison['results']> {
  const file = join(context.scratch, 'comparison.json');
  await timeProcess(newsfold('eval', 'summaries', ...args, '--rewrite', 'none', '--json'), file);
  return JSON.parse(readFileSync(file, 'utf8')).results;
}

async function classic(context: BenchContext, method: string): Promise<Row> {
  const own = await ours(context, method, 3);
  const peer = await trial(context, `sumy-${method}`, yardstick(context, 'peers.py', method, topicsFile(context)));
  return {
    measure: `\`${method}\`: ROUGE-2 recall and time`,
    newsfold: `${own.recall} in ${own.seconds.toPrecision(3)} s, ${(peer.seconds / own.seconds).toFixed(1)} times as fast`,
    peer: `sumy: ${peer.recall} in ${peer.seconds.toPrecision(3)} s`,
  };
}

async function advance(context: BenchContext): Promise<Row> {
  const on = async (name: string, task: string) =>
    (await evaluate(context, topicsFile(context, name), '--method', 'ga-classic', '--ga-task', task, '--advance'))[0]
      .advance;
  const [generic, update] = [await on('duc2004', 'generic'), await on('duc2007-update', 'update')];
  return {
    measure: '`ga-classic`: advance on generic summaries, A and B',
    newsfold: `${generic?.generic}, ${update?.A}, ${update?.B}`,
    peer: 'the paper, on other data: 37, 59, 47',
  };
}

async function agreement(context: BenchContext, names: string[]): Promise<Row> {
  const results = await evaluate(context, topicsFile(context), ...names.map((name) => summariesFile(context, name)));
  const gaps: number[] = [];
  for (const { name, scores } of results) {
    const outside = await outsideScores(context, name);
    gaps.push(...YARDSTICK_SCORES.map((key) => Math.abs(scores[key].value - outside[key])));
  }
  const measure = '`eval summaries`: largest gap to ROUGE-1.5.5';
  return { measure, newsfold: Math.max(...gaps).toFixed(2) };
}

/** Only the joint model ships, so the separate one is trained here. */
async function roles(context: BenchContext): Promise<Row[]> {
  const inData = (file: string): string => join(context.data, file);
  const folder = join(context.scratch, 'separate');
  await timeProcess(
    newsfold(
      ...['train', 'roles', inData('roles/train.conllu.gz'), '--rolesets', inData('roles/rolesets.jsonl.gz')],
      ...['--articles', inData('streams/pile.jsonl.gz'), '--decision', 'separate', '--out', folder],
    ),
  );
  const scoreWith = (...args: string[]) =>
    score(context, newsfold('eval', 'roles', inData('roles/test.conllu.gz'), ...args));
  const [joint, separate] = [await scoreWith(), await scoreWith('--semantic-model', folder)];
  const row = (measure: string, key: string): Row => ({
    measure,
    newsfold: String(joint[key]),
    peer: `decided separately: ${separate[key]}`,
  });
  return [
    { measure: 'Unlabelled attachment', newsfold: String(joint.unlabelledAttachment) },
    row('Predicate senses', 'senses'),
    row('Role F1', 'roleF1'),
  ];
}

/** On DUC 2004 without rewriting. sumy's KL takes most of the time. */
export const measure: Suite = async (context) => {
  const rows: Row[] = [];
  for (const method of CLASSICS) rows.push(await classic(context, method));
  const recallOf = async (method: string): Promise<number> => (await ours(context, method)).recall;
  return [
    ...rows,
    {
      measure: '`ga-classic`: ROUGE-2 recall',
      newsfold: String(await recallOf('ga-classic')),
      peer: `\`lead\`: ${await recallOf('lead')}`,
    },
    await advance(context),
    {
      measure: '`semantic`: ROUGE-2 recall',
      newsfold: String(await recallOf('semantic')),
      peer: `sumy's LexRank: ${(await outsideScores(context, 'sumy-lexrank'))['rouge-2-r']}`,
    },
    await agreement(context, [...CLASSICS, 'sumy-lexrank', 'ga-classic', 'lead', 'semantic']),
    ...(await roles(context)),
  ];
};
