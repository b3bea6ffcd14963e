import { type Network, predictor } from '../../../schema/network.js';
import { factOf, unreadFactOf } from '../../../summarizing/selection/fact.js';
import type { JudgeWeights } from '../../../summarizing/selection/judges.js';
import { pairsToJudge, verdictFeatures } from '../../../summarizing/selection/review.js';
import { RETELLING_SIGNS, retellingFeatures, toDatedFact } from '../../../summarizing/selection/same-fact.js';
import { trainMonotonic } from '../monotonic.js';
import type { Example } from '../network.js';
import type { RetellingExample } from './examples.js';
import { keyOfPair, type Verdicts } from './verdicts.js';

interface Grouped {
  /** Examples of one group are held out together. */
  group: number;
  /** Its held-out score is given under this name. */
  part: string;
  /** Absent where only the teacher can say. */
  target?: number;
  weight: number;
}

type Report = (line: string) => void;

const FOLDS = 5;
/** With so few examples one network is erratic, so several are averaged. */
const PLAN = { units: 4, epochs: 20, seeds: [1, 2, 3, 4] };
const WEIGHTS = { real: 1, invented: 2, taught: 0.4, variant: 0.4 };
const SIGNS = Object.values(RETELLING_SIGNS);
/** For the entailment and the contradiction of each pair. */
const VERDICT_SIGNS = [1, -1, 1, -1];

/** Trains networks on all the examples, and reports how those trained without an example's group judge it. */
function learn<E extends Grouped, Name extends string>(
  examples: readonly E[],
  train: (some: readonly E[]) => Record<Name, Network>,
  rowOf: (example: E, name: Name) => ArrayLike<number>,
  report: Report,
): Record<Name, Network> {
  const folds = Array.from({ length: FOLDS }, (_, fold) =>
    train(examples.filter(({ group }) => group % FOLDS !== fold)),
  );
  for (const name of Object.keys(folds[0]) as Name[]) {
    const judges = folds.map((networks) => predictor(networks[name]));
    for (const part of new Set(examples.map((example) => example.part))) {
      const [no, yes] = [0, 1].map((target) =>
        examples
          .filter((example) => example.part === part && example.target === target)
          .map((example) => judges[example.group % FOLDS](rowOf(example, name))),
      );
      const area = yes.reduce((sum, a) => sum + no.filter((b) => b < a).length, 0) / (yes.length * no.length);
      const found = (some: number[]): string => `${some.filter((chance) => chance >= 0.5).length} of ${some.length}`;
      if (yes.length > 0)
        report(`${name}, ${part}: area ${area.toFixed(3)}, found ${found(yes)}, mistaken ${found(no)}`);
    }
  }
  return train(examples);
}

type RetellingName = 'retold' | 'retoldUnread' | 'retoldEntailed';
type RetellingRows = Grouped & Partial<Record<RetellingName, number[]>>;

function rowsOf(example: RetellingExample, verdicts: Verdicts): RetellingRows {
  const { group, earlier, later, isSameArticle, isInvented, target } = example;
  const [retold, retoldUnread] = [factOf, unreadFactOf].map((read) => {
    const [fact, ...facts] = [later, ...earlier].map(({ text, atMs }) => toDatedFact(read(text, 'en'), atMs));
    return retellingFeatures(fact, facts, isSameArticle);
  });
  const found = pairsToJudge(earlier, later).flatMap((pair) => verdicts.get(keyOfPair(pair)) ?? []);
  const retoldEntailed = found.length === 2 ? [...retold, ...verdictFeatures(found)] : undefined;
  const part = isInvented ? 'invented' : target === undefined ? 'taught' : 'real';
  return { group, part, target, weight: WEIGHTS[part], retold, retoldUnread, retoldEntailed };
}

/** The network that has the entailment model's verdicts learns from the labels, and then labels the rest for the others. */
function trainRetelling(all: readonly RetellingRows[]): Record<RetellingName, Network> {
  const examplesFor = (name: RetellingName, some: readonly RetellingRows[]): Example[] =>
    some.flatMap(({ [name]: row, target, weight }) => (row && target !== undefined ? { row, target, weight } : []));
  const retoldEntailed = trainMonotonic(examplesFor('retoldEntailed', all), [...SIGNS, ...VERDICT_SIGNS], PLAN);
  const teacher = predictor(retoldEntailed);
  const taught = all.map((one) => ({
    ...one,
    target: one.target ?? (one.retoldEntailed && teacher(one.retoldEntailed)),
  }));
  // Words alone cannot show a retelling in other words, and trying to learn that would only cost news.
  const plain = taught.filter(({ part, target }) => part !== 'invented' || target === 0);
  return {
    retold: trainMonotonic(examplesFor('retold', taught), SIGNS, PLAN),
    retoldUnread: trainMonotonic(examplesFor('retoldUnread', plain), SIGNS, PLAN),
    retoldEntailed,
  };
}

export function trainJudges(retellings: readonly RetellingExample[], verdicts: Verdicts, report: Report): JudgeWeights {
  const rows = retellings.map((example) => rowsOf(example, verdicts)).filter(({ retoldEntailed }) => retoldEntailed);
  report(`${rows.length} of ${retellings.length} pairs have the teacher's verdicts`);
  return {
    ...learn(rows, trainRetelling, (example, name) => example[name] ?? [], report),
  };
}
