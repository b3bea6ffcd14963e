import { type Random, randomIndex } from '../../schema/random.js';
import { Assembly, type Problem } from './problem.js';

export interface Individual {
  /** Genes, the opener first. */
  chosen: readonly number[];
  fitness: number;
}

const POPULATION = 16;
const CHILDREN_PER_GENE = 4;
const MUTATION_RATE = 0.6;
/** Sums in another order differ by less than this. */
const SAME_FITNESS = 1e-9;

/** Greedy repair: gives the summary an opener, and adds genes while any gains, by their gain or by that for each word. */
function fill({ genes }: Problem, assembly: Assembly, isPerWord: boolean): void {
  for (;;) {
    const isOpened = assembly.chosen.length > 0;
    let best = -1;
    let bestScore = isOpened ? 0 : -Infinity;
    for (let gene = 0; gene < genes.length; gene++) {
      const score = assembly.gains[gene] / (isOpened && isPerWord ? 1 + genes[gene].words : 1);
      if (score <= bestScore || !assembly.accepts(gene)) continue;
      best = gene;
      bestScore = score;
    }
    if (best < 0) return;
    assembly.add(best);
  }
}

/** Adds the wished genes in order. One whose needs are not met yet gets another try after each that is added. */
function assemble(assembly: Assembly, wished: number[]): void {
  assembly.clear();
  for (let i = 0; i < wished.length; i++) {
    if (!assembly.accepts(wished[i])) continue;
    assembly.add(wished[i]);
    i = -1;
  }
}

/**
 * A steady-state genetic algorithm: tournament selection, uniform crossover of the parents' gene lists, mutation by
 * a random gene, and greedy repair. A child opens as its mother does, unless it mutates, and replaces the worst individual. The steps depend only on the problem's size.
 */
export function evolve(problem: Problem, random: Random): Individual {
  const size = problem.genes.length;
  const assembly = new Assembly(problem);
  const openers = [...problem.genes.keys()].filter((gene) => problem.genes[gene].opens);
  if (openers.length === 0) return { chosen: [], fitness: 0 };
  openers.sort((a, b) => assembly.gains[b] - assembly.gains[a]);
  const population: Individual[] = [];
  const tournament = (): Individual =>
    population[Math.min(randomIndex(random, population.length), randomIndex(random, population.length))];

  const wished: number[] = [];
  for (let child = 0; child < CHILDREN_PER_GENE * size; child++) {
    const isFounder = child < Math.min(POPULATION, size);
    wished.length = 0;
    if (isFounder) {
      wished.push(openers[child % openers.length]);
      if (child >= openers.length) wished.push(randomIndex(random, size), randomIndex(random, size));
    } else if (population.length > 0) {
      if (random() < MUTATION_RATE) wished.push(randomIndex(random, size));
      const mother = tournament().chosen;
      const father = tournament().chosen;
      wished.push(mother[0]);
      for (let i = 1; i < Math.max(mother.length, father.length); i++) {
        if (i < mother.length && random() < 0.5) wished.push(mother[i]);
        if (i < father.length && random() < 0.5) wished.push(father[i]);
      }
    }
    // Only a child that would become the best is examined, so the others may be less fit than they seem.
    const best = (population[0]?.fitness ?? -Infinity) - SAME_FITNESS;
    do {
      assemble(assembly, wished);
      fill(problem, assembly, child % 2 === 0);
    } while (assembly.fitness > best && assembly.findsClash());
    admit(population, assembly);
  }
  return population[0] ?? { chosen: [], fitness: 0 };
}

/** Keeps the population sorted, best first, and free of twins. */
function admit(population: Individual[], { chosen, fitness }: Assembly): void {
  let place = population.length;
  while (place > 0 && population[place - 1].fitness < fitness + SAME_FITNESS) place--;
  const isTwin = place < population.length && population[place].fitness > fitness - SAME_FITNESS;
  if (chosen.length === 0 || place === POPULATION || isTwin) return;
  population.splice(place, 0, { chosen: [...chosen], fitness });
  population.length = Math.min(population.length, POPULATION);
}
