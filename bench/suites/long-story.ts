import { readFileSync } from 'node:fs';
import { Task } from '../../src/runtime/tasks/task.js';
import { TaskStorage } from '../../src/runtime/tasks/task-storage.js';
import { HOUR_MS } from '../../src/schema/duration.js';
import { streamSettings } from '../../src/schema/settings/stream.js';
import { TOPOLOGY } from '../../src/stages/topology.js';
import { eachSentence } from '../../src/text/sentences.js';
import type { BenchContext, Suite } from '../harness.js';
import { pileFile } from '../pile.js';

const [SHORT, LONG] = [50, 5_000];
/** Each cost is the mean of the updates this near to the size. */
const MARGIN = 20;
const WARM_UP = 400;
const NEW_SENTENCES = 4;
const START_MS = Date.parse('2024-01-01T00:30:00Z');

/** Real sentences, so that every article has news. */
function newsSentences(context: BenchContext): string[] {
  const lines = readFileSync(pileFile(context, 0, 1_500), 'utf8')
    .trimEnd()
    .split('\n');
  const sentences = lines.flatMap((line) => [...eachSentence(JSON.parse(line).text, 'en')]);
  return sentences.filter(({ length }) => length > 80 && length < 200);
}

function articleAt(index: number, news: readonly string[]): object {
  const dead = 10 + Math.floor(index / 10);
  const text = [
    `The Varrow earthquake has killed ${dead} people, the Varrow rescue service said.`,
    'Rescuers from Tessel and Norhaven are searching the ruins that the earthquake left around Varrow harbour.',
    ...Array.from({ length: NEW_SENTENCES }, (_, i) => news[(i * (LONG + MARGIN) + index) % news.length]),
  ].join(' ');
  const publishedAt = new Date(START_MS + index * HOUR_MS).toISOString();
  const title = `Varrow earthquake: rescuers search ruins as ${dead} die`;
  return { id: `a${index}`, title, text, source: `Paper ${index % 200}`, publishedAt };
}

interface Cost {
  cpuMs: number;
  stateBytes: number;
}

/** Grows one story through all stages, with an edition for each article. The last cost is that of closing it. */
async function grow(articles: number, news: readonly string[]): Promise<Cost[]> {
  const settings = streamSettings.parse({ rewrite: 'none', edition: '1h' });
  const tasks: Task[] = [];
  for (const name of ['analyze', 'cluster', 'summarize'] as const) {
    const { load, route } = TOPOLOGY[name];
    const storage = await TaskStorage.open({ stage: name, partition: 0 });
    tasks.push(new Task({ name, stage: await load(), route, storage, settings, isDurable: true }));
  }
  const costs: Cost[] = [];
  const storyIds = new Set<string | undefined>();
  const inputs = Array.from({ length: articles }, (_, index) => articleAt(index, news));
  const later = ['01', '02'].map((day) => ({ id: day, title: 'Quiet day', publishedAt: `2024-10-${day}T00:00:00Z` }));
  for (const input of [...inputs.map((article) => [article]), later]) {
    let records = input.map((article) =>
      JSON.stringify({ type: 'unread', json: JSON.stringify(article), origin: 'bench', receivedMs: Date.now() }),
    );
    let stateBytes = 0;
    const start = process.cpuUsage();
    for (const task of tasks) {
      const { forwarded, published, changes } = await task.run(records);
      records = forwarded.flatMap(({ to, json }) => (to === 'link' ? [] : json));
      for (const [, value = ''] of changes) stateBytes += value.length;
      for (const { type, key } of published) if (type === 'story' && input !== later) storyIds.add(key);
    }
    const { user, system } = process.cpuUsage(start);
    costs.push({ cpuMs: (user + system) / 1000, stateBytes });
  }
  if (storyIds.size !== 1) throw new Error(`the articles made ${storyIds.size} stories`);
  return costs;
}

export const measure: Suite = async (context) => {
  const news = newsSentences(context);
  await grow(WARM_UP, news.toReversed());
  const costs = await grow(LONG + MARGIN, news);
  const row = (name: string, field: keyof Cost, unit: string, scale = 1) => {
    const [short, long] = [SHORT, LONG].map(
      (size) =>
        costs.slice(size - MARGIN, size + MARGIN).reduce((sum, cost) => sum + cost[field], 0) / (2 * MARGIN * scale),
    );
    return {
      measure: `${name} of an update at 5,000 articles`,
      newsfold: `${long.toFixed(1)} ${unit}, ${(long / short).toFixed(2)} times as much`,
      peer: `at 50 articles: ${short.toFixed(1)} ${unit}`,
    };
  };
  const closing = {
    measure: 'CPU time to close the story',
    newsfold: `${(costs[costs.length - 1].cpuMs / 1000).toFixed(1)} s`,
  };
  return [row('CPU time', 'cpuMs', 'ms'), row('State changes', 'stateBytes', 'kB', 1000), closing];
};
