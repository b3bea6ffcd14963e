import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { verify } from '../../src/faithfulness/verify.js';
import { isWholeSentence } from '../../src/faithfulness/whole-sentence.js';
import { type LabelledSentence, scoreVerdicts } from '../../src/lab/evaluation/verdicts.js';
import { readCases } from '../../test/faithfulness/cases.js';
import type { Row, Suite } from '../harness.js';

type Labelled = LabelledSentence & { id: string };
type Pair = { source: string; targets: string[] };

const percent = (share: number | null): string => `${(100 * (share ?? 0)).toFixed(1)}%`;

/** The sentences of one article or one ranked pair share a number. The even ones may be read; the odd ones never. */
const numberOf = ({ id }: Labelled): number => Number(/-(\d+)-/.exec(id)?.[1]);
const isHeldOut = (labelled: Labelled): boolean => numberOf(labelled) % 2 === 1;

async function scored(measure: string, labelled: LabelledSentence[]): Promise<Row> {
  const { sentences, accuracy, faithfulPassed, unfaithfulRefused } = await scoreVerdicts(labelled);
  return {
    measure: `${measure} (${sentences})`,
    newsfold: `accuracy ${accuracy?.toFixed(3)}; faithful passed ${percent(faithfulPassed)}; unfaithful refused ${percent(unfaithfulRefused)}`,
  };
}

function cpuMsForEach<T>(items: readonly T[], work: (item: T) => unknown): string {
  const start = process.cpuUsage();
  for (const item of items) work(item);
  const { user, system } = process.cpuUsage(start);
  return `${Number(((user + system) / 1000 / items.length).toPrecision(2))} ms`;
}

export const measure: Suite = async ({ data }) => {
  const load = <T>(file: string): T[] =>
    readFileSync(join(data, `${file}.jsonl`), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  const check = ({ source, targets }: Pair): boolean => verify(source, targets[0]).supported;
  const training = load<Pair>('pairs/google-train-cased');
  const middle = Math.floor(training.length / 2);
  const speeds: Row[] = [
    { measure: 'CPU for the first sentence', newsfold: cpuMsForEach(training.slice(0, 1), check) },
    { measure: `CPU for each of the next ${middle - 1}`, newsfold: cpuMsForEach(training.slice(1, middle), check) },
    {
      measure: 'CPU for each sentence after those',
      newsfold: cpuMsForEach(training.slice(middle), check),
    },
  ];

  const rank19 = load<Labelled>('faithfulness/rank19');
  const qags = load<Labelled>('faithfulness/qags').filter(isHeldOut);
  const invented = readCases(new URL('../unseen-cases.txt', import.meta.url));
  const unread = training.slice(middle);
  const supported = unread.filter(check);
  const whole = supported.filter(({ source, targets }) => isWholeSentence(targets[0], source));
  return [
    await scored('rank19, held-out half', rank19.filter(isHeldOut)),
    await scored(
      'rank19, held-out pairs in the second half of the file',
      rank19.slice(rank19.length / 2 + 1).filter(isHeldOut),
    ),
    await scored(
      'rank19, design half',
      rank19.filter((labelled) => !isHeldOut(labelled)),
    ),
    await scored(
      'QAGS CNN/DM, held-out half',
      qags.filter(({ id }) => id.includes('cnndm')),
    ),
    await scored(
      'QAGS XSum, held-out half',
      qags.filter(({ id }) => id.includes('xsum')),
    ),
    await scored(
      'Invented cases, held out',
      invented.map(({ isGood, ...rest }) => ({ ...rest, faithful: isGood })),
    ),
    {
      measure: `Reference compressions (${unread.length})`,
      newsfold: `supported ${percent(supported.length / unread.length)}; also whole sentences ${percent(whole.length / unread.length)}`,
    },
    ...speeds,
  ];
};
