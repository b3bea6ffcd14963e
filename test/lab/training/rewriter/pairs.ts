import { toPairExample } from '../../../../src/lab/training/rewriter/examples.js';
import { scheduleSchema } from '../../../../src/lab/training/rewriter/schedule.js';
import { trainRewriter } from '../../../../src/lab/training/rewriter/train.js';
import { designSchema } from '../../../../src/rewriting/network/design.js';
import { seededRandom } from '../../../../src/schema/random.js';

/** An invented task that takes leaving out, rephrasing, and carrying over a name that occurs once. */
export function inventedPairs(count: number, seed = 1) {
  const random = seededRandom(seed);
  const pick = (words: string) => words.split(' ')[Math.floor(random() * words.split(' ').length)];
  return Array.from({ length: count }, (_, id) => {
    const name = `Z${Array.from({ length: 4 }, () => pick('ba ke li mo nu ra se ti')).join('')}`;
    const thing = pick('ferry farm mill bakery');
    const source = `${pick('Today Yesterday')}, ${name} purchased the ${pick('old new big')} ${thing}.`;
    return { id, source, targets: [`${name} bought the ${thing}.`] };
  });
}

export function train(folder: string, flags: object, resume = false, taught: object[] = inventedPairs(100)) {
  const options = { width: 16, layers: 1, rareCount: 2, steps: 60, batch: 8, rate: 0.03, ...flags };
  const [pairExamples, validation] = [taught, inventedPairs(8, 2)].map((pairs) =>
    pairs.flatMap((pair) => toPairExample(pair) ?? []),
  );
  return trainRewriter({
    pairExamples,
    validation,
    design: designSchema.parse(options),
    schedule: scheduleSchema.parse(options),
    folder,
    resume,
  });
}

export async function finish<T>(steps: AsyncIterable<T>) {
  const all: T[] = [];
  for await (const step of steps) all.push(step);
  return all;
}
