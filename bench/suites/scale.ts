import { newsfold, type Suite } from '../harness.js';
import { timeAndMemory } from '../peak-memory.js';
import { repeatedPileFile } from '../pile.js';

export const measure: Suite = async (context) => {
  const runOn = (copies: number) =>
    timeAndMemory(context, newsfold('run', repeatedPileFile(context, copies), '--json', '--rewrite', 'none'));
  const [once, tenfold] = [await runOn(1), await runOn(10)];
  return [
    {
      measure: '`run --rewrite none`, 120,000 articles: CPU time',
      newsfold: `${tenfold.cpuSeconds.toFixed(0)} s, ${(tenfold.cpuSeconds / once.cpuSeconds).toFixed(1)} times as long`,
      peer: `12,000 articles: ${once.cpuSeconds.toFixed(1)} s`,
    },
    {
      measure: 'Its peak memory',
      newsfold: `${tenfold.megabytes} MB`,
      peer: `12,000 articles: ${once.megabytes} MB`,
    },
  ];
};
