import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BenchContext, newsfold, type Row, type Suite, score, timeProcess, yardstick } from '../harness.js';

const SENSE_TESTS = ['senseval2', 'senseval3', 'semeval2007', 'semeval2013', 'semeval2015'];
const PEER = 'google-t5/t5-small';
const PEER_SENTENCES = 100;

const pairsFile = ({ data }: BenchContext, name: string): string => join(data, 'pairs', `${name}.jsonl`);
const linesOf = (file: string): string[] => readFileSync(file, 'utf8').trim().split('\n');
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** Counted here by plain matching, apart from the check that is being measured. */
function holdsForeignNameOrNumber(source: string, text: string): boolean {
  const known = new Set(source.toLowerCase().match(/[\p{L}\d]+/gu));
  return (text.match(/[\p{L}\d]+/gu) ?? []).some(
    (word) => /^(?!An?$)[\p{Lu}\d]/u.test(word) && !known.has(word.toLowerCase()),
  );
}

async function measureQuality(context: BenchContext): Promise<Row[]> {
  const [test, output] = [pairsFile(context, 'google-test'), join(context.scratch, 'rewrites.jsonl')];
  await timeProcess(newsfold('rewrite', test), output);
  const { tokenF1 } = await score(context, yardstick(context, 'rewrites.py', test, output));
  const texts = linesOf(output).map((line) => JSON.parse(line).text);
  const foreign = linesOf(test).filter((line, index) =>
    holdsForeignNameOrNumber(JSON.parse(line).source, texts[index]),
  );
  const rows: Row[] = [
    {
      measure: 'google-test token F1, check included',
      newsfold: tokenF1.toFixed(3),
      peer: '0.584 (copying)',
    },
    { measure: 'Rewrites with a name or number that the source lacks', newsfold: String(foreign.length) },
  ];
  for (const [name, style] of [
    ['google-test', 'careful'],
    ['google-test', 'tight'],
    ['duc2004-test', 'headline'],
  ]) {
    const scores = await score(
      context,
      newsfold('eval', 'rewrites', pairsFile(context, name), '--rewrite-style', style),
    );
    rows.push({
      measure: `${name}, ${style} style: token F1, rewritten, with a new word`,
      newsfold: `${scores.tokenF1.toFixed(3)}, ${percent(scores.rewritten)}, ${percent(scores.rephrased)}`,
    });
  }
  return rows;
}

async function measurePublished(context: BenchContext): Promise<Row> {
  const output = join(context.scratch, 'events.jsonl');
  await timeProcess(newsfold('run', join(context.data, 'streams', 'wikinews.jsonl'), '--json'), output);
  const summaries = linesOf(output)
    .map((line) => JSON.parse(line))
    .filter(({ type }) => type === 'summary');
  const sentences: { rewritten: boolean }[] = summaries.flatMap((summary) => summary.sentences);
  const share = sentences.filter(({ rewritten }) => rewritten).length / sentences.length;
  return {
    measure: `Rewritten, of ${sentences.length} published sentences of wikinews`,
    newsfold: percent(share),
  };
}

/** Sentences a second, with the time to start and load the model taken off. */
async function speedOf(context: BenchContext, lines: string[], ...options: string[]): Promise<number> {
  const secondsFor = (count: number): Promise<number> => {
    const file = join(context.scratch, 'sentences.jsonl');
    writeFileSync(file, lines.slice(0, count).join('\n'));
    return timeProcess(newsfold('rewrite', file, '--backend', 'wasm', ...options));
  };
  // The first run may download the model.
  await secondsFor(1);
  return (lines.length - 1) / ((await secondsFor(lines.length)) - (await secondsFor(1)));
}

async function measureSpeed(context: BenchContext): Promise<Row[]> {
  const lines = linesOf(pairsFile(context, 'google-test'));
  const sample = lines.slice(0, PEER_SENTENCES);
  const [own, peer] = [await speedOf(context, sample), await speedOf(context, sample, '--rewrite', PEER)];
  const careful = await speedOf(context, lines, '--rewrite-style', 'careful');
  return [
    {
      measure: `Sentences a second on wasm, the first ${PEER_SENTENCES} of google-test`,
      newsfold: `${own.toFixed(0)} (${(own / peer).toFixed(0)} times)`,
      peer: `${peer.toFixed(1)} (t5-small)`,
    },
    { measure: 'Sentences a second on wasm, all of google-test, careful style', newsfold: careful.toFixed(0) },
  ];
}

export const measure: Suite = async (context) => {
  const files = SENSE_TESTS.map((name) => join(context.data, 'senses', `${name}.jsonl`));
  const senses = await score(context, newsfold('eval', 'senses', ...files));
  return [
    ...(await measureQuality(context)),
    await measurePublished(context),
    ...(await measureSpeed(context)),
    { measure: 'Sense F1, first sense', newsfold: senses.first.toFixed(1), peer: '65.2 (published)' },
    { measure: 'Sense F1, adapted Lesk', newsfold: senses.lesk.toFixed(1), peer: '59.0 (simple Lesk)' },
  ];
};
