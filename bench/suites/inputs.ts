import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Readability } from '@mozilla/readability';
import { parseHTML } from 'linkedom';
import { InputReader } from '../../src/ingest/input-reader.js';
import { nGrams } from '../../src/lab/evaluation/rouge.js';
import type { Article } from '../../src/schema/article.js';
import { readingSettings } from '../../src/schema/settings/reading.js';
import { tally } from '../../src/schema/tally.js';
import { type BenchContext, newsfold, type Row, type Suite, timeProcess, yardstick } from '../harness.js';
import { pileFile } from '../pile.js';

const FEED_COPIES = 20;
const PILE_ARTICLES = 12_000;

async function articlesOf(file: string): Promise<Article[]> {
  const articles: Article[] = [];
  for await (const part of new InputReader(readingSettings.parse({})).file(file, true)) {
    if (part.type === 'article') articles.push(part.article);
  }
  return articles;
}

function awkwardInputs(context: BenchContext): Row {
  const [python, ...args] = yardstick(context, 'inputs.py', join(context.data, '../inputs'), ...newsfold());
  const { stdout } = spawnSync(python, args, { encoding: 'utf8' });
  return { measure: 'Awkward inputs, by `inputs.py`', newsfold: stdout.trim().replaceAll('\n', '; ') };
}

async function feeds(context: BenchContext): Promise<Row[]> {
  const folder = join(context.data, 'feeds');
  const counts: Record<string, { entries: number }> = JSON.parse(readFileSync(join(folder, 'counts.json'), 'utf8'));
  const names = Object.keys(counts);
  const wrong: string[] = [];
  for (const name of names) {
    if ((await articlesOf(join(folder, name))).length !== counts[name].entries) wrong.push(name);
  }
  const files = Array.from({ length: FEED_COPIES }, () => names.map((name) => join(folder, name))).flat();
  const [python] = yardstick(context, '');
  const seconds = await timeProcess(newsfold('read', ...files));
  const peerSeconds = await timeProcess([
    python,
    '-c',
    'import feedparser, sys\nfor f in sys.argv[1:]: feedparser.parse(f)',
    ...files,
  ]);
  return [
    {
      measure: 'Real feeds that give the recorded number of entries',
      newsfold: [`${names.length - wrong.length} of ${names.length}`, ...wrong].join('; not '),
    },
    {
      measure: `\`read\` of those feeds, ${FEED_COPIES} times over`,
      newsfold: `${seconds.toPrecision(3)} s, ${(peerSeconds / seconds).toFixed(1)} times as fast`,
      peer: `feedparser: ${peerSeconds.toPrecision(3)} s`,
    },
  ];
}

const fourGrams = (text: string): string[] => nGrams(text.match(/[\p{L}\p{N}_]+/gu) ?? [], 4);

/** As the benchmark's authors score it: the F1 of the pages' mean precision and mean recall. */
function bodyF1(pairs: [found: string, truth: string][]): string {
  let [precision, recall] = [0, 0];
  for (const [found, truth] of pairs.map((pair) => pair.map(fourGrams))) {
    const wanted = tally(truth);
    const hits = [...tally(found)].reduce((sum, [gram, count]) => sum + Math.min(count, wanted.get(gram) ?? 0), 0);
    precision += hits / (found.length || 1) / pairs.length;
    recall += hits / (truth.length || 1) / pairs.length;
  }
  return ((2 * precision * recall) / (precision + recall)).toFixed(3);
}

async function pages({ data }: BenchContext): Promise<Row> {
  const bodies: Record<string, string> = JSON.parse(readFileSync(join(data, 'pages/bodies.json'), 'utf8'));
  const [ours, peers]: [string, string][][] = [[], []];
  for (const [name, body] of Object.entries(bodies)) {
    const file = join(data, `pages/${name}.html.gz`);
    const { document } = parseHTML(gunzipSync(readFileSync(file)).toString());
    ours.push([(await articlesOf(file))[0]?.text ?? '', body]);
    peers.push([new Readability(document).parse()?.textContent ?? '', body]);
  }
  return {
    measure: `Body text of ${ours.length} pages, 4-gram F1`,
    newsfold: bodyF1(ours),
    peer: `Readability alone: ${bodyF1(peers)}`,
  };
}

async function jsonLines(context: BenchContext): Promise<Row> {
  const file = pileFile(context, 0, PILE_ARTICLES);
  const start = process.cpuUsage();
  for await (const _ of new InputReader(readingSettings.parse({})).file(file, false));
  const { user, system } = process.cpuUsage(start);
  return {
    measure: 'CPU time to read one full article from JSON Lines',
    newsfold: `${((user + system) / 1000 / PILE_ARTICLES).toFixed(2)} ms`,
  };
}

export const measure: Suite = async (context) => [
  await jsonLines(context),
  awkwardInputs(context),
  ...(await feeds(context)),
  await pages(context),
];
