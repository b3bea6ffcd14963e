import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../../src/schema/package-files.js';
import { newsfold, percentile, type Row, type Suite, timeProcess, yardstick } from '../harness.js';
import { timeAndMemory } from '../peak-memory.js';
import { pileFile } from '../pile.js';

const SINGLE_BATCH_SETS = ['duc2003', 'duc2004', 'tac2009-a', 'tac2010-a'];

async function medianSeconds(command: string[], runs: number): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) times.push(await timeProcess(command));
  return percentile(times, 0.5);
}

function race(measure: string, seconds: number, peer: string, peerSeconds: number): Row {
  const ratio =
    peerSeconds > seconds
      ? `${(peerSeconds / seconds).toFixed(1)} times as fast`
      : `${(seconds / peerSeconds).toFixed(1)} times as long`;
  return {
    measure,
    newsfold: `${seconds.toPrecision(3)} s, ${ratio}`,
    peer: `${peer}: ${peerSeconds.toPrecision(3)} s`,
  };
}

/** Whole processes, side by side. A peer's slow run is timed once, and ours is the median of several. */
export const measure: Suite = async (context) => {
  const topics = join(context.scratch, 'topics.jsonl');
  writeFileSync(
    topics,
    SINGLE_BATCH_SETS.map((name) => readFileSync(join(context.data, `topics/${name}.jsonl`), 'utf8')).join(''),
  );
  const articles = pileFile(context, 0, 3_000);
  const extractive = (...args: string[]): string[] => newsfold(...args, '--rewrite', 'none');
  const onThreads = (threads: string): string[] => newsfold('run', articles, '--json', '--threads', threads);

  const ilp = await timeProcess(yardstick(context, 'peers.py', 'ilp', topics));
  const pipeline = await timeProcess(yardstick(context, 'peers.py', 'pipeline', articles));
  const bareNode = await medianSeconds([process.execPath, '-e', '0'], 21);
  const rewriting = await timeAndMemory(context, onThreads('2'));
  return [
    race(
      '`summarize --topics --rewrite none`, 149 topics',
      await medianSeconds(extractive('summarize', '--topics', topics), 3),
      '`peers.py ilp`',
      ilp,
    ),
    race(
      '`run --rewrite none`, 3,000 articles',
      await medianSeconds(extractive('run', articles, '--json'), 3),
      '`peers.py pipeline`',
      pipeline,
    ),
    race('`run` on two threads, 3,000 articles', rewriting.seconds, '`peers.py pipeline`', pipeline),
    race('The same', rewriting.seconds, 'one thread', await timeProcess(onThreads('1'))),
    { measure: 'Its peak memory', newsfold: `${rewriting.megabytes} MB` },
    race('`--help`', await medianSeconds(newsfold('--help'), 21), '`node -e 0`', bareNode),
    race(
      "The README's sample",
      await medianSeconds(newsfold('run', packageFile('examples/news.jsonl')), 5),
      '`node -e 0`',
      bareNode,
    ),
  ];
};
