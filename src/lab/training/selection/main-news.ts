// Learns the first pass of selection: the style of leads and followers, and the two networks above it.
import { decodeClassifier, encodeClassifier, type Features } from '../../../articles/judgements/classifier.js';
import { type Network, predictor } from '../../../schema/network.js';
import type { Report } from '../../../schema/story-changes.js';
import { referencesOf } from '../../../summarizing/english/references.js';
import { sentencesOf, toStatement } from '../../../summarizing/selection/candidates.js';
import { MainNews, type MainNewsWeights, READ_SIGNS, readRow } from '../../../summarizing/selection/main-news.js';
import { OPENING_SENTENCES, Opening, type StyleJudge, styleFeatures } from '../../../summarizing/selection/opening.js';
import { openingTokensOf } from '../../../summarizing/selection/report-tokens.js';
import { requestFor } from '../../../summarizing/summarize-articles.js';
import { fitWeights, type Example as StyleExample } from '../judgements/fit.js';
import { trainMonotonic } from '../monotonic.js';
import type { Example } from '../network.js';
import type { Summarized } from './summaries.js';

const FOLDS = 4;
const STYLE = { closeness: 0.03, leastWeight: 0.04, passes: 4 };
/** One network is erratic, so several are averaged. */
const PLAN = { units: 4, epochs: 20, seeds: [1, 2] };
/** The second pass learns from this many of each article's likeliest openers. */
const READ_OPENERS = 3;
/** The target of an opener that is not the best, and of the best where none tells the main news. */
const [SECOND_BEST, STAND_IN] = [0.6, 0.4];
/** Followers were looked for this far below the opener. */
const REACH = 6;

const featuresAt = (report: Report, position: number): Features =>
  styleFeatures(report.sentences[position], openingTokensOf(report, position + 1).sentences[position]);

const placesFrom = (start: number, end: number, { sentences }: Report): number[] =>
  Array.from({ length: Math.max(0, Math.min(end, sentences.length) - start) }, (_, i) => start + i);

const followersOf = ({ report, summary }: Summarized): number[] =>
  summary ? placesFrom(summary[0] + 1, Math.min(OPENING_SENTENCES, summary[0] + REACH + 1), report) : [];

function labelExamples(one: Summarized): StyleExample[][] {
  const examples = (places: number[], yes: readonly number[] = []): StyleExample[] =>
    places.map((at) => ({ features: featuresAt(one.report, at), isYes: yes.includes(at), weight: 1 }));
  return [examples(placesFrom(0, 8, one.report), one.openers), examples(followersOf(one), one.summary)];
}

const trainStyle = (examples: readonly StyleExample[][][]): Buffer =>
  encodeClassifier(
    [0, 1].map((question) =>
      fitWeights(
        examples.flatMap((some) => some[question]),
        STYLE,
      ),
    ),
  );

function opensTarget({ openers, summary }: Summarized, at: number): number {
  if (openers.length === 0) return STAND_IN * +(at === summary?.[0]);
  return at === openers[0] ? 1 : SECOND_BEST * +openers.includes(at);
}

/** Many feeds give no title, and other languages have no style judge, so every third example also comes without each. */
function openingsOf({ report }: Summarized, index: number, style: StyleJudge): Opening[] {
  const variants = [new Opening({ ...report, title: '' }, style), new Opening(report, undefined)];
  return [new Opening(report, style), ...variants.slice(index % 3, (index % 3) + 1)];
}

const openerExamples = (one: Summarized, opening: Opening): Example[] =>
  placesFrom(0, OPENING_SENTENCES, one.report).map((at) => ({
    row: opening.openerRow(at),
    target: opensTarget(one, at),
    weight: 1,
  }));

function followerExamples(one: Summarized, opening: Opening): Example[] {
  const { summary = [] } = one;
  return followersOf(one).map((at) => ({
    row: opening.followerRow(at, summary[0]),
    target: +summary.includes(at),
    weight: 1,
  }));
}

function readExamples(one: Summarized, opening: Opening, opens: (row: number[]) => number): Example[] {
  const request = requestFor([one.report], { known: [], told: [], words: 100 });
  return sentencesOf(request, OPENING_SENTENCES)
    .map((source) => ({ source, chance: opens(opening.openerRow(source.position)) }))
    .sort((a, b) => b.chance - a.chance)
    .slice(0, READ_OPENERS)
    .flatMap(({ source, chance }) => {
      const candidate = toStatement(source, request);
      const target = opensTarget(one, source.position);
      return candidate ? { row: readRow(candidate, referencesOf(candidate), chance), target, weight: 1 } : [];
    });
}

const without = <T>(all: readonly T[], fold: number): T[] => all.filter((_, index) => index % FOLDS !== fold);

/** A model without each fold, and last the one from all the examples. */
const byFold = <T, Model>(all: readonly T[], train: (some: readonly T[]) => Model): Model[] =>
  Array.from({ length: FOLDS + 1 }, (_, fold) => train(without(all, fold)));

const networksOf = (
  examples: readonly Example[][],
  directions = Array.from(examples.flat()[0].row, () => 0),
): Network[] => byFold(examples, (some) => trainMonotonic(some.flat(), directions, PLAN));

export interface LearnedMainNews {
  style: Buffer;
  weights: MainNewsWeights;
  /** The one at an example's index, modulo their number, has not learned from it. */
  heldOut: MainNews[];
}

/** Each layer learns from what the one below says of articles that it has not seen, and so how far to trust it. */
export function trainMainNews(labelled: readonly Summarized[]): LearnedMainNews {
  const files = byFold(labelled.map(labelExamples), trainStyle);
  const styles = files.map(decodeClassifier);
  const openings = labelled.map((one, i) => openingsOf(one, i, styles[i % FOLDS]));
  const [opens, follows] = [openerExamples, followerExamples].map((examplesOf) =>
    networksOf(labelled.map((one, i) => openings[i].flatMap((opening) => examplesOf(one, opening)))),
  );
  const firstPasses = opens.map(predictor);
  const opensRead = networksOf(
    labelled.map((one, i) => readExamples(one, openings[i][0], firstPasses[i % FOLDS])),
    READ_SIGNS,
  );
  const weights = styles.map((_, fold) => ({ opens: opens[fold], follows: follows[fold], opensRead: opensRead[fold] }));
  return {
    style: files[FOLDS],
    weights: weights[FOLDS],
    heldOut: weights.slice(0, FOLDS).map((some, fold) => new MainNews(some, styles[fold])),
  };
}
