import type { Network } from '../../../schema/network.js';
import { NEWS_SIGNS, newsRows } from '../../../summarizing/ga/news-features.js';
import { uncomparedOptions } from '../../../summarizing/ga/pool.js';
import { tableFor } from '../../../summarizing/ga/shortlist.js';
import { factOf, unreadFactOf } from '../../../summarizing/selection/fact.js';
import {
  type JudgeWeights,
  type NewsWeights,
  predictorsOf,
  type RetellingJudges,
  type RetellingWeights,
} from '../../../summarizing/selection/judges.js';
import { memoryOf } from '../../../summarizing/selection/novelty.js';
import { pairsToJudge, verdictFeatures } from '../../../summarizing/selection/review.js';
import { RETELLING_SIGNS, retellingFeatures, toDatedFact } from '../../../summarizing/selection/same-fact.js';
import { markOf } from '../labelled.js';
import { trainMonotonic } from '../monotonic.js';
import type { Example } from '../network.js';
import { type Examples, RETOLD_TARGETS, type RetellingExample, type UpdateExample } from './examples.js';
import { keyOfPair, type Verdicts } from './verdicts.js';

/** An example for some of the networks. A target is absent where only the teacher can say. */
interface Lesson<Name extends string> {
  group: number;
  part: keyof typeof WEIGHTS;
  rows: Partial<Record<Name, number[]>>;
  targets: Partial<Record<Name, number>>;
  /** Factors of its weight. */
  stresses?: Partial<Record<Name, number>>;
}

type Report = (line: string) => void;

const FOLDS = 5;
/** With so few examples one network is erratic, so several are averaged. */
const PLAN = { units: 4, epochs: 20, seeds: [1, 2, 3, 4] };
const WEIGHTS = { real: 1, invented: 2, taught: 0.4, variant: 0.4 };
/** To take news for a retelling is this many times as bad as the reverse. */
const MISSED_NEWS = 3;
/** Two sentences alone seldom show a playful retelling, and to insist on it would make all strangers look alike. */
const [PLAYFUL, INVENTED_NEWS] = [0.35, 0.6];
const SIGNS = Object.values(RETELLING_SIGNS);
/** For the entailment and the contradiction of each pair. */
const VERDICT_SIGNS = [1, -1, 1, -1];

const examplesFor = <Name extends string>(name: Name, lessons: readonly Lesson<Name>[]): Example[] =>
  lessons.flatMap(({ rows: { [name]: row }, targets: { [name]: target }, part, stresses }) =>
    row && target !== undefined ? { row, target, weight: WEIGHTS[part] * (stresses?.[name] ?? 1) } : [],
  );

/** Trains networks on all the examples, and reports how those trained without an example's group judge it. */
function learn<Name extends string>(
  lessons: readonly Lesson<Name>[],
  train: (some: readonly Lesson<Name>[]) => Record<Name, Network>,
  report: Report,
): Record<Name, Network> {
  const folds = Array.from({ length: FOLDS }, (_, fold) =>
    predictorsOf(train(lessons.filter(({ group }) => group % FOLDS !== fold))),
  );
  for (const name of Object.keys(folds[0]) as Name[]) {
    for (const part of ['real', 'invented']) {
      const [no, yes] = [0, 1].map((target) =>
        lessons.flatMap(({ rows: { [name]: row }, targets, ...one }) =>
          row && one.part === part && targets[name] === target ? folds[one.group % FOLDS][name](row) : [],
        ),
      );
      const area = yes.reduce((sum, a) => sum + no.filter((b) => b < a).length, 0) / (yes.length * no.length);
      const found = (some: number[]): string => `${some.filter((chance) => chance >= 0.5).length} of ${some.length}`;
      if (yes.length > 0)
        report(`${name}, ${part}: area ${area.toFixed(3)}, found ${found(yes)}, mistaken ${found(no)}`);
    }
  }
  return train(lessons);
}

type RetellingLesson = Lesson<keyof RetellingWeights>;

const forEachJudge = (target?: number): RetellingLesson['targets'] => ({
  retold: target,
  retoldUnread: target,
  retoldEntailed: target,
});

export function retellingLesson(example: RetellingExample, verdicts: Verdicts): RetellingLesson {
  const { group, earlier, later, isSameArticle, isInvented, target } = example;
  const [retold, retoldUnread] = [factOf, unreadFactOf].map((read) => {
    const [fact, ...facts] = [later, ...earlier].map(({ text, atMs }) => toDatedFact(read(text, 'en'), atMs));
    return retellingFeatures(fact, facts, isSameArticle);
  });
  const found = pairsToJudge(earlier, later).flatMap((pair) => verdicts.get(keyOfPair(pair)) ?? []);
  return {
    group,
    part: isInvented ? 'invented' : target === undefined ? 'taught' : 'real',
    rows: {
      retold,
      // Words alone cannot show a retelling in other words, and trying to learn that would only cost news.
      retoldUnread: isInvented && target === 1 ? undefined : retoldUnread,
      retoldEntailed: found.length === 2 ? [...retold, ...verdictFeatures(found)] : undefined,
    },
    targets: forEachJudge(target),
    stresses: isInvented ? { retold: target ? PLAYFUL : INVENTED_NEWS, retoldUnread: INVENTED_NEWS } : undefined,
  };
}

/** The network that has the entailment model's verdicts learns from the labels, and then labels the rest for the others. */
export function trainRetelling(lessons: readonly RetellingLesson[]): RetellingWeights {
  const retoldEntailed = trainMonotonic(examplesFor('retoldEntailed', lessons), [...SIGNS, ...VERDICT_SIGNS], PLAN);
  const { teacher } = predictorsOf({ teacher: retoldEntailed });
  const taught = lessons.map((one) =>
    one.part === 'taught' && one.rows.retoldEntailed
      ? { ...one, targets: forEachJudge(teacher(one.rows.retoldEntailed)) }
      : one,
  );
  return {
    retold: trainMonotonic(examplesFor('retold', taught), SIGNS, PLAN),
    retoldUnread: trainMonotonic(examplesFor('retoldUnread', taught), SIGNS, PLAN),
    retoldEntailed,
  };
}

type NewsLesson = Lesson<keyof NewsWeights>;

export function newsLessons(
  { request, variants, labels, group, isInvented }: UpdateExample,
  judges: RetellingJudges,
): NewsLesson[] {
  return [request, ...variants].flatMap((variant) => {
    const table = tableFor(variant);
    return [...newsRows(table, uncomparedOptions(table), memoryOf(variant, judges))].flatMap(
      ([{ passage }, { row }]) => {
        const label = labels.get(markOf(passage.quote));
        // Whether an article is of its story is not for these to say: a user may have put it there.
        if (!label || label === 'S') return [];
        return {
          group,
          part: variant !== request ? 'variant' : isInvented ? 'invented' : 'real',
          rows: { opens: row, belongs: row, untold: row },
          stresses: { untold: label === 'O' ? MISSED_NEWS : 1 },
          targets: {
            opens: Number(label === 'O'),
            belongs: Number(label === 'O' || label === 'n'),
            untold: 1 - RETOLD_TARGETS[label],
          },
        };
      },
    );
  });
}

export function trainNews(lessons: readonly NewsLesson[]): NewsWeights {
  const [opens, belongs, untold] = (['opens', 'belongs', 'untold'] as const).map((name) =>
    trainMonotonic(examplesFor(name, lessons), Object.values(NEWS_SIGNS), PLAN),
  );
  return { opens, belongs, untold };
}

export function trainJudges({ updates, retellings }: Examples, verdicts: Verdicts, report: Report): JudgeWeights {
  const retelling = learn(
    retellings.map((example) => retellingLesson(example, verdicts)),
    trainRetelling,
    report,
  );
  const judges = predictorsOf(retelling);
  return {
    ...retelling,
    ...learn(
      updates.flatMap((example) => newsLessons(example, judges)),
      trainNews,
      report,
    ),
  };
}
