/** Something that a sentence asks of the others, such as the sentence before it, or a surname's first mention. */
export interface Need {
  /** Any one of these genes meets it. */
  metBy: readonly number[];
  /** What it costs while none does. With Infinity, the gene cannot join until then. */
  cost: number;
}

/** What two genes cost together, for they say much the same. With Infinity, they exclude each other. */
export interface Clash {
  gene: number;
  cost: number;
}

/** One wording of one sentence, as the search sees it. */
export interface Gene {
  /** A summary has exactly one gene that opens. */
  opens: boolean;
  words: number;
  /** What it is worth beside its concepts. May be negative. */
  bonus: number;
  /** Distinct indices into the problem's weights. */
  concepts: readonly number[];
  needs: readonly Need[];
  /** Both genes list a clash. */
  clashes: readonly Clash[];
}

/**
 * Choose genes within `words` for the greatest fitness: their bonuses and the weight of the concepts that they hold,
 * each counted once, less their clashes and the needs that are not met.
 */
export interface Problem {
  genes: readonly Gene[];
  weights: Float64Array;
  words: number;
  /** What two genes cost together beside their listed clash, where that is dear to find out. Never negative. */
  hiddenClashOf?: (first: number, second: number) => number;
}

/** The same problem with every clash listed. */
export function withAllClashes<Given extends Problem>(problem: Given): Given {
  const genes = problem.genes.map((own, first): Gene => {
    const costs = problem.genes.map(({ opens }, second) =>
      first === second || (opens && own.opens) ? 0 : (problem.hiddenClashOf?.(first, second) ?? 0),
    );
    for (const { gene, cost } of own.clashes) costs[gene] += cost;
    return { ...own, clashes: costs.flatMap((cost, gene) => (cost === 0 ? [] : { gene, cost })) };
  });
  return { ...problem, genes, hiddenClashOf: undefined };
}

interface OwnedNeed extends Need {
  owner: number;
}

function shift(gains: Float64Array, genes: readonly number[], amount: number): void {
  for (let i = 0; i < genes.length; i++) gains[genes[i]] += amount;
}

/** A summary under construction. It takes only genes that keep it valid, and knows what each would gain. */
export class Assembly {
  readonly chosen: number[] = [];
  fitness = 0;
  room = 0;
  /** For each gene, what it would add to the fitness now. */
  readonly gains: Float64Array;
  /** For each gene, how many things keep it out. */
  readonly #blocks: Int32Array;
  readonly #isHeld: Uint8Array;
  readonly #isMet: Uint8Array;
  readonly #holders: number[][] = [];
  /** For each gene, its listed clashes and the hidden ones that have been found. */
  readonly #clashes: (readonly Clash[])[] = [];
  /** For each pair of genes, whether its hidden clash has been looked for. */
  readonly #isExamined: Uint8Array;
  readonly #needs: OwnedNeed[] = [];
  /** For each gene, the numbers of its own needs, and of those that it meets. */
  readonly #owned: number[][] = [];
  readonly #meets: number[][] = [];
  readonly #empty: { gains: Float64Array; blocks: Int32Array };

  constructor(private readonly problem: Problem) {
    const { genes, weights } = problem;
    this.gains = new Float64Array(genes.length);
    this.#blocks = new Int32Array(genes.length);
    this.#isExamined = new Uint8Array(genes.length ** 2);
    for (let concept = 0; concept < weights.length; concept++) this.#holders.push([]);
    for (let gene = 0; gene < genes.length; gene++) this.#meets.push([]);
    for (let owner = 0; owner < genes.length; owner++) {
      const { bonus, concepts, needs, clashes } = genes[owner];
      this.gains[owner] = bonus;
      this.#clashes.push(clashes);
      this.#owned.push([]);
      for (const concept of concepts) {
        this.#holders[concept].push(owner);
        this.gains[owner] += weights[concept];
      }
      for (const { metBy, cost } of needs) {
        for (const gene of metBy) this.#meets[gene].push(this.#needs.length);
        this.#owned[owner].push(this.#needs.push({ metBy, cost, owner }) - 1);
        this.#charge(owner, cost, 1);
      }
    }
    this.#isHeld = new Uint8Array(weights.length);
    this.#isMet = new Uint8Array(this.#needs.length);
    this.#empty = { gains: this.gains.slice(), blocks: this.#blocks.slice() };
    this.clear();
  }

  accepts(gene: number): boolean {
    const { opens, words } = this.problem.genes[gene];
    return this.#blocks[gene] === 0 && words <= this.room && opens === (this.chosen.length === 0);
  }

  add(gene: number): void {
    const { gains } = this;
    const { genes, weights } = this.problem;
    const { concepts, words } = genes[gene];
    this.fitness += gains[gene];
    this.room -= words;
    this.#blocks[gene]++;
    for (let i = 0; i < concepts.length; i++) {
      if (this.#isHeld[concepts[i]]) continue;
      this.#isHeld[concepts[i]] = 1;
      shift(gains, this.#holders[concepts[i]], -weights[concepts[i]]);
    }
    for (const clash of this.#clashes[gene]) this.#charge(clash.gene, clash.cost, 1);
    for (const number of this.#meets[gene]) {
      if (this.#isMet[number]) continue;
      this.#isMet[number] = 1;
      const { owner, cost, metBy } = this.#needs[number];
      if (this.chosen.includes(owner)) shift(gains, metBy, -cost);
      else this.#charge(owner, cost, -1);
    }
    // A gene that would meet a need which has been paid for gains that back.
    for (const number of this.#owned[gene]) {
      const { cost, metBy } = this.#needs[number];
      if (!this.#isMet[number]) shift(gains, metBy, cost);
    }
    this.chosen.push(gene);
  }

  /** Looks for hidden clashes among the chosen genes. If it finds a new one, the summary must be built again. */
  findsClash(): boolean {
    const { chosen } = this;
    const { genes, hiddenClashOf } = this.problem;
    for (let i = 1; hiddenClashOf && i < chosen.length; i++) {
      for (let j = 0; j < i; j++) {
        const first = Math.min(chosen[i], chosen[j]);
        const second = Math.max(chosen[i], chosen[j]);
        if (this.#isExamined[first * genes.length + second]) continue;
        this.#isExamined[first * genes.length + second] = 1;
        const cost = hiddenClashOf(first, second);
        if (cost === 0) continue;
        this.#clashes[first] = [...this.#clashes[first], { gene: second, cost }];
        this.#clashes[second] = [...this.#clashes[second], { gene: first, cost }];
        return true;
      }
    }
    return false;
  }

  clear(): void {
    this.gains.set(this.#empty.gains);
    this.#blocks.set(this.#empty.blocks);
    this.#isHeld.fill(0);
    this.#isMet.fill(0);
    this.chosen.length = 0;
    this.room = this.problem.words;
    this.fitness = 0;
  }

  #charge(gene: number, cost: number, sign: 1 | -1): void {
    if (cost === Infinity) this.#blocks[gene] += sign;
    else this.gains[gene] -= sign * cost;
  }
}
