import fc from 'fast-check';
import { expect, it } from 'vitest';
import { seededRandom } from '../../../src/schema/random.js';
import { evolve } from '../../../src/summarizing/ga/evolve.js';
import { type Problem, withAllClashes } from '../../../src/summarizing/ga/problem.js';

const CONCEPTS = 16;
const GENES = 9;
const cost = fc.constantFrom(2, 5, Infinity);
const problems = fc
  .record({
    genes: fc.array(
      fc.record({
        words: fc.integer({ min: 3, max: 12 }),
        bonus: fc.integer({ min: -8, max: 3 }),
        concepts: fc.uniqueArray(fc.nat(CONCEPTS - 1), { minLength: 1, maxLength: 5 }),
        needs: fc.array(fc.record({ metBy: fc.uniqueArray(fc.nat(GENES - 1), { maxLength: 3 }), cost }), {
          maxLength: 2,
        }),
        fact: fc.nat(6),
      }),
      { minLength: GENES, maxLength: GENES },
    ),
    weights: fc.array(fc.integer({ min: 1, max: 9 }), { minLength: CONCEPTS, maxLength: CONCEPTS }),
  })
  .map(
    ({ genes, weights }): Problem => ({
      genes: genes.map(({ needs, fact, ...gene }, i) => ({
        ...gene,
        opens: i < 2,
        // A sentence can need only those before it.
        needs: i < 2 ? [] : needs.map((need) => ({ ...need, metBy: need.metBy.filter((other) => other < i) })),
        clashes: [...genes.keys()]
          .filter((j) => j !== i && genes[j].fact === fact)
          .map((j) => ({ gene: j, cost: fact % 2 === 0 ? Infinity : fact })),
      })),
      weights: Float64Array.from(weights),
      words: 25,
    }),
  );

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** The fitness of these genes by its definition, or -Infinity if they break a rule. */
function fitnessOf({ genes, weights, words }: Problem, chosen: readonly number[]) {
  const own = chosen.map((index) => genes[index]);
  if (own.filter(({ opens }) => opens).length !== 1 || sum(own.map((gene) => gene.words)) > words) return -Infinity;
  const unmet = own.flatMap(({ needs }) => needs.filter(({ metBy }) => !metBy.some((gene) => chosen.includes(gene))));
  const clashes = own.flatMap((gene) => gene.clashes.filter((clash) => chosen.includes(clash.gene)));
  return (
    sum(own.map(({ bonus }) => bonus)) +
    sum([...new Set(own.flatMap(({ concepts }) => concepts))].map((id) => weights[id])) -
    sum(unmet.map((need) => need.cost)) -
    sum(clashes.map((clash) => clash.cost)) / 2
  );
}

function optimum(problem: Problem): number {
  const sets = Array.from({ length: 2 ** GENES }, (_, bits) =>
    [...problem.genes.keys()].filter((i) => bits & (1 << i)),
  );
  return Math.max(...sets.map((chosen) => fitnessOf(problem, chosen)));
}

/** The same problem, with its clashes to be asked for. */
const hiding = (problem: Problem): Problem => ({
  ...problem,
  genes: problem.genes.map((gene) => ({ ...gene, clashes: [] })),
  hiddenClashOf: (first, second) => problem.genes[first].clashes.find(({ gene }) => gene === second)?.cost ?? 0,
});

const FORMS = [
  ['listed', (problem: Problem) => problem],
  ['hidden', hiding],
  ['hidden and then listed', (problem: Problem) => withAllClashes(hiding(problem))],
] as const;

it.each(FORMS)('finds only valid summaries, and reports their true fitness, with clashes %s', (_, formOf) => {
  fc.assert(
    fc.property(problems, fc.integer(), (problem, seed) => {
      const { chosen, fitness } = evolve(formOf(problem), seededRandom(seed));
      expect(problem.genes[chosen[0]].opens).toBe(true);
      expect(fitnessOf(problem, chosen)).toBe(fitness);
    }),
    { seed: 1 },
  );
});

it.each(FORMS)('comes within 1 in 100 of a search of every set, with clashes %s', (_, formOf) => {
  const sample = fc.sample(problems, { numRuns: 60, seed: 1 });
  const found = sum(sample.map((problem) => evolve(formOf(problem), seededRandom(1)).fitness));
  expect(found).toBeGreaterThan(0.99 * sum(sample.map(optimum)));
});
