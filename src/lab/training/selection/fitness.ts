// Fits the fitness of a first summary, so that the ideal one is the likeliest of all that its pool allows.
import { loadConceptModel } from '../../../summarizing/ga/concept-model.js';
import { type Fitness, UNLEARNED } from '../../../summarizing/ga/fitness.js';
import { type SentenceProblem, toProblem } from '../../../summarizing/ga/genes.js';
import { type Option, type Pool, poolOf } from '../../../summarizing/ga/pool.js';
import { Assembly, withAllClashes } from '../../../summarizing/ga/problem.js';
import { tableFor } from '../../../summarizing/ga/shortlist.js';
import type { MainNews } from '../../../summarizing/selection/main-news.js';
import { requestFor } from '../../../summarizing/summarize-articles.js';
import type { Summarized } from './summaries.js';

/** A summary's fitness is linear in each of these. */
const LEARNED = [
  'opensOdds',
  'followsOdds',
  'concepts',
  'title',
  'length',
  'debris',
  'opinion',
  'leaning',
  'leaningOpens',
  'stranger',
  'jump',
  'strangerOpens',
  'sentence',
] as const satisfies (keyof Fitness)[];

/** The fitness for one unit of log-odds, which puts the learned weights on the scale of the others. */
const UNIT = 15;
/** The fit sees only pools that hold a right opener, and so underrates what a wrong one costs. */
const OPENER_EMPHASIS = 2.5;
/** The labels were made with the whole article in view, so they underrate what length and lost context cost a reader. Concepts keep some weight, for a summary reports the share of them that it covers. */
const LEAST: Partial<Fitness> = {
  concepts: 0.1,
  length: 16,
  jump: 9,
  leaning: 24,
  leaningOpens: 40,
  stranger: 24,
  strangerOpens: 8,
};
const STEPS = 300;
const LEARNING_RATE = 0.05;

interface Choice {
  /** The places of its sentences, the opener first. */
  places: number[];
  /** What each learned weight is multiplied by. */
  terms: number[];
  /** What the other weights give, in log-odds. */
  rest: number;
}

interface Case {
  example: Summarized;
  choices: Choice[];
  /** The choice that is closest to the ideal, unless none has a right opener. */
  best?: Choice;
}

const fitnessWith = (weightOf: (name: (typeof LEARNED)[number], index: number) => number): Partial<Fitness> =>
  Object.fromEntries(LEARNED.map((name, index) => [name, weightOf(name, index)]));

/** NaN where the problem does not allow the summary. */
function fitnessOf({ options, genes }: SentenceProblem, assembly: Assembly, summary: readonly Option[]): number {
  assembly.clear();
  for (const [at, option] of summary.entries()) {
    const gene = options.findIndex((other, i) => other === option && genes[i].opens === (at === 0));
    if (gene < 0 || !assembly.accepts(gene)) return Number.NaN;
    assembly.add(gene);
  }
  return assembly.fitness;
}

function choicesOf(pool: Pool): Choice[] {
  const wholes = pool.options
    .filter(({ candidate, whole }) => candidate === whole && whole.position >= 0)
    .sort((a, b) => a.whole.position - b.whole.position)
    .slice(0, 8);
  const summaries = Array.from({ length: 2 ** wholes.length - 1 }, (_, set) =>
    wholes.filter((_, i) => (set + 1) & (1 << i)),
  );
  const problems = [undefined, ...LEARNED].map((name) =>
    withAllClashes(toProblem(pool, { ...UNLEARNED, ...fitnessWith((other) => +(other === name)) })),
  );
  const assemblies = problems.map((problem) => new Assembly(problem));
  return summaries.flatMap((summary) => {
    const rest = fitnessOf(problems[0], assemblies[0], summary);
    if (Number.isNaN(rest)) return [];
    const terms = LEARNED.map((_, i) => fitnessOf(problems[i + 1], assemblies[i + 1], summary) - rest);
    return { places: summary.map(({ whole }) => whole.position), terms, rest: rest / UNIT };
  });
}

const opensWell = ({ openers, summary }: Summarized, places: readonly number[]): boolean =>
  openers.includes(places[0]) || places[0] === summary?.[0];

/** The F-measure of its sentences against the ideal's. */
const likenessOf = ({ summary = [] }: Summarized, places: readonly number[]): number =>
  (2 * places.filter((place) => summary.includes(place)).length) / (places.length + summary.length);

const greatest = <T>(all: readonly T[], scoreOf: (one: T) => number): T =>
  all.reduce((best, one) => (scoreOf(one) > scoreOf(best) ? one : best), all[0]);

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

const scoreOf = (weights: readonly number[], { terms, rest }: Choice): number =>
  terms.reduce((sum, term, i) => sum + term * weights[i], rest);

const chosenBy = (weights: readonly number[], { choices }: Case): number[] =>
  greatest(choices, (choice) => scoreOf(weights, choice))?.places ?? [];

/** A log-linear model over whole summaries, by gradient ascent. No weight but the last, a bias, may turn negative. */
function likeliestWeights(cases: readonly Case[]): number[] {
  const weights = LEARNED.map(() => 0);
  const spreads = LEARNED.map((_, i) =>
    Math.sqrt(mean(cases.flatMap(({ choices }) => choices.map(({ terms }) => (terms[i] - choices[0].terms[i]) ** 2)))),
  );
  const momentum = LEARNED.map(() => 0);
  for (let step = 0; step < STEPS; step++) {
    const gradient = LEARNED.map(() => 0);
    for (const { choices, best } of cases) {
      if (!best) continue;
      const odds = choices.map((choice) => Math.exp(scoreOf(weights, choice)));
      const all = odds.reduce((sum, one) => sum + one, 0);
      for (let c = 0; c < choices.length; c++)
        for (let i = 0; i < gradient.length; i++)
          gradient[i] += (+(choices[c] === best) - odds[c] / all) * choices[c].terms[i];
    }
    for (let i = 0; i < weights.length; i++) {
      momentum[i] = 0.9 * momentum[i] + gradient[i] / cases.length;
      weights[i] += (10 * LEARNING_RATE * momentum[i]) / (spreads[i] ** 2 + Number.EPSILON);
      if (LEARNED[i] !== 'sentence') weights[i] = Math.max(0, weights[i]);
    }
  }
  return weights;
}

/** `heldOut` holds judges that have not seen the example at their index, modulo their number. */
export function trainFitness(
  examples: readonly Summarized[],
  heldOut: readonly MainNews[],
  report: (line: string) => void,
): Partial<Fitness> {
  let read = 0;
  const cases = examples.flatMap((example, index): Case[] => {
    if (!example.summary || example.report.title === '') return [];
    const table = tableFor(requestFor([example.report], { known: [], told: [], words: 100 }));
    const pool = poolOf(table, loadConceptModel(undefined), heldOut[index % heldOut.length]);
    read += new Set(pool.options.map(({ whole }) => whole)).size;
    const choices = choicesOf(pool);
    const opened = choices.filter(({ places }) => opensWell(example, places));
    return [{ example, choices, best: greatest(opened, ({ places }) => likenessOf(example, places)) }];
  });
  const fitted = likeliestWeights(cases);
  const weights = LEARNED.map((name, i) =>
    Math.max(fitted[i] * (name === 'opensOdds' ? OPENER_EMPHASIS : 1), (LEAST[name] ?? -Infinity) / UNIT),
  );
  const line = (name: string, placesOf: (one: Case) => number[]): void => {
    const opened = mean(cases.map((one) => +opensWell(one.example, placesOf(one))));
    const likeness = mean(cases.map((one) => likenessOf(one.example, placesOf(one))));
    report(`${name}: right opener ${opened.toFixed(3)}, F against the ideal ${likeness.toFixed(3)}`);
  };
  report(`${cases.length} summaries, from pools of ${(read / cases.length).toFixed(1)} sentences`);
  line('the first three sentences', () => [0, 1, 2]);
  line('the fittest summary', (one) => chosenBy(weights, one));
  line('the best in the pool', (one) => one.best?.places ?? []);
  return fitnessWith((_, i) => Number((UNIT * weights[i]).toPrecision(3)));
}
