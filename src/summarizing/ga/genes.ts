// Turns a pool's options into a problem for the search.

import { DAY_MS } from '../../schema/duration.js';
import { logOdds } from '../../schema/network.js';
import type { Report } from '../../schema/story-changes.js';
import { holdsStem } from '../../text/terms.js';
import type { Reference } from '../english/references.js';
import type { Candidate } from '../selection/candidates.js';
import { isBrief, isTeaser, isUpdate } from '../selection/novelty.js';
import { byTime } from '../selection/reading-order.js';
import { titleTokensOf } from '../selection/report-tokens.js';
import { debrisChance } from '../selection/standing-alone.js';
import { Agreement } from './agreement.js';
import { KNOWN, STRIDE, TITLES, TOLD } from './concept-table.js';
import { type Fitness, idealWordsFor } from './fitness.js';
import { overlapsAmong } from './overlaps.js';
import { LEANING, type Option, type Pool, standsAlone } from './pool.js';
import type { Clash, Gene, Need, Problem } from './problem.js';

/** A search problem, with the wording behind each gene. */
export interface SentenceProblem extends Problem {
  options: Option[];
}

/** An option at the head of the summary, or further on. */
interface Placed {
  option: Option;
  opens: boolean;
  /** Its sentence's number. Wordings of one sentence share it. */
  sentence: number;
  /** How far it is taken to bring news of its own. */
  ownNews: number;
  /** What it gains for that, further on. */
  leadBonus: number;
}

const MOST_OPENERS = 10;
/** A sentence with less chance than this stands alone, but does not tell the news. */
const LEAST_OPENS = 0.04;
/** For each 100 words of the cap. */
const MOST_FOLLOWERS = 55;
/** More than any other sentences can bring. */
const REQUIRED_BONUS = 1e5;
/** A further lead has lost its bonus when it is one third likely to retell the opener. */
const LEAD_CLASH = 3;
/** A pair of stems in this many of the last sentences that were told weighs less. */
const LATELY_TOLD = 10;
/** The share of its cost that a stranger has when the headline has it. */
const EXCUSED_SHARE = 0.2;
/** What is left of an opener's worth when it leans, or is a writer's opinion. */
const FLAWED_SHARE = 0.35;

const flawed = (chance: number): number => 1 - (1 - FLAWED_SHARE) * chance;

const isSameReport = (a: Candidate, b: Candidate): boolean => a.passage.report === b.passage.report;

const holds = ({ tokens }: Candidate, { token }: Reference): boolean => holdsStem(tokens, token.hash);

const sharesWord = (a: Candidate, b: Candidate): boolean =>
  a.tokens.some(({ hash, isStop }) => !isStop && holdsStem(b.tokens, hash));

class Genome {
  readonly weights: number[] = [];
  readonly placed: Placed[];
  /** For each of the table's concepts, its place in `weights`, counting from 1. */
  readonly #numbers: Int32Array;
  readonly #worths: Map<Option, number>;
  readonly #scale: number;
  readonly #agreement: Agreement;
  readonly #topRelevance: number;
  readonly #overlapOf: (first: number, second: number) => number;

  constructor(
    private readonly pool: Pool,
    private readonly fitness: Fitness,
  ) {
    const { request } = pool.table;
    const options = pool.options.filter(({ retold }) => retold < fitness.mostRetold);
    this.#numbers = new Int32Array(2 * pool.table.size);
    this.#agreement = new Agreement(pool.table, options);
    const worthOf = ({ concepts }: Option): number => concepts.reduce((sum, id) => sum + this.#weightOf(id), 0);
    this.#worths = new Map(options.map((option) => [option, worthOf(option)]));
    const densities = options.map((option) => this.#worth(option) / (option.candidate.words + 2));
    this.#scale = fitness.concepts / Math.max(Number.EPSILON, ...densities);
    this.#topRelevance = Math.max(Number.EPSILON, ...options.map(({ relevance }) => relevance));

    const best = (some: Option[], most: number, scoreOf: (option: Option) => number): Option[] =>
      some
        .map((option) => ({ option, value: scoreOf(option) }))
        .sort((a, b) => b.value - a.value)
        .slice(0, most)
        .map(({ option }) => option);
    const gainOf = (option: Option, opens: boolean): number =>
      this.#bonusOf(option, opens) + this.#scale * this.#worth(option);
    const able = options.filter((option) => this.#mayOpen(option));
    // Better a sentence that lacks its context than to keep quiet about the only news.
    const least = !isUpdate(request) && request.query === undefined && request.reports.every(isBrief) ? LEAST_OPENS : 0;
    const mayLean =
      !able.some((option) => standsAlone(option) && option.opens >= least) &&
      !pool.options.some(({ isRequired }) => isRequired) &&
      (isUpdate(request) || able.some(standsAlone));
    const openers = best(
      able.filter((option) => option.isRequired || standsAlone(option) || mayLean),
      MOST_OPENERS + (request.required?.length ?? 0),
      (option) => gainOf(option, true),
    );
    const followers = best(
      options.filter(({ candidate, isRequired }) => isRequired || candidate.position >= 0),
      MOST_FOLLOWERS * Math.max(1, request.words / 100),
      (option) => gainOf(option, false) / option.candidate.words,
    );
    const sentences = [...new Set([...openers, ...followers].map(({ whole }) => whole))];
    this.placed = [...openers, ...followers].map((option, i) => ({
      option,
      opens: i < openers.length,
      sentence: sentences.indexOf(option.whole),
      ownNews: this.#ownNewsShare(option.candidate),
      leadBonus: i < openers.length ? 0 : this.#leadBonusOf(option),
    }));
    this.#overlapOf = overlapsAmong(sentences, fitness.leastShared);
  }

  genes(): Gene[] {
    const { placed } = this;
    const clashes = placed.map((): Clash[] => []);
    for (let first = 0; first < placed.length; first++) {
      for (let second = first + 1; second < placed.length; second++) {
        const cost = placed[second].opens ? 0 : this.#clashOf(placed[first], placed[second]);
        if (cost === 0) continue;
        clashes[first].push({ gene: second, cost });
        clashes[second].push({ gene: first, cost });
      }
    }
    return placed.map((one, gene) => ({
      opens: one.opens,
      words: one.option.isRequired ? 0 : one.option.candidate.words,
      bonus: this.#bonusOf(one.option, one.opens),
      concepts: this.#conceptsOf(one.option),
      needs: this.#needsOf(one),
      clashes: clashes[gene],
    }));
  }

  /** What two genes cost for telling one fact twice. */
  repeatCostOf(first: number, second: number): number {
    const [a, b] = [this.placed[first], this.placed[second]];
    if (a.sentence === b.sentence || (a.option.isRequired && b.option.isRequired)) return 0;
    const chance = this.#overlapOf(a.sentence, b.sentence);
    if (chance >= this.fitness.mostRetold) return Infinity;
    const leads = Math.max(a.leadBonus, b.leadBonus);
    const words = Math.min(a.option.candidate.words, b.option.candidate.words);
    return chance * (chance * this.fitness.overlap * words + LEAD_CLASH * leads);
  }

  #weightOf(id: number): number {
    const { tokens, counts, request } = this.pool.table;
    if (tokens[id]) return this.fitness.stem * this.pool.chanceOf(id);
    return counts[id * STRIDE + TOLD] > Math.max(0, request.told.length - LATELY_TOLD)
      ? this.fitness.told * this.pool.chanceOf(id)
      : this.pool.chanceOf(id);
  }

  #worth(option: Option): number {
    return this.#worths.get(option) ?? 0;
  }

  /** The words of the titles are concepts of their own, numbered after the table's, which no title holds itself. */
  #conceptsOf({ candidate, concepts }: Option): number[] {
    const { tokens, counts, size, request } = this.pool.table;
    const numbers: number[] = [];
    for (const id of concepts) {
      this.#numbers[id] ||= this.weights.push(this.#scale * this.#weightOf(id));
      numbers.push(this.#numbers[id] - 1);
    }
    if (candidate.position < 0 || request.query !== undefined || this.fitness.title === 0) return numbers;
    for (const id of concepts) {
      const share = Math.min(1, counts[id * STRIDE + TITLES] / request.reports.length);
      if (share === 0 || tokens[id]?.isStop !== false) continue;
      this.#numbers[size + id] ||= this.weights.push(this.fitness.title * share);
      numbers.push(this.#numbers[size + id] - 1);
    }
    return numbers;
  }

  #mayOpen({ opens, retold, relevance, isRequired }: Option): boolean {
    const { request } = this.pool.table;
    return !isUpdate(request) || isRequired || relevance > 0 || opens * (1 - retold) >= this.fitness.leastNews;
  }

  #bonusOf(option: Option, opens: boolean): number {
    const { fitness } = this;
    const { candidate, whole, belongs, retold, opinion, leaning, isRequired } = option;
    const answers = (option.relevance / this.#topRelevance) ** 2;
    const isAsked = this.pool.table.request.query !== undefined;
    // With a question, a sentence earns its place by answering, and belonging in a plain summary is not enough.
    const worth = isAsked
      ? fitness.answer * answers + (fitness.belongs * (belongs - 1)) / 2
      : fitness.belongs * belongs + fitness.surge * this.#agreement.surgeOf(option);
    const gain = worth * (worth > 0 ? flawed(opinion) : 1);
    const kept = Math.min(1, candidate.words / whole.words);
    const bonus =
      gain * Math.min(candidate.words, fitness.mostWords) +
      fitness.repeat * this.#scale * this.#worth(option) -
      candidate.words * (fitness.word + fitness.retold * retold) -
      fitness.sentence -
      // The square of the summary's length is this for each sentence, and a clash for each pair.
      (fitness.length * candidate.words * (candidate.words - 2 * idealWordsFor(this.pool.table.request))) / 1000 -
      fitness.cut * (1 - kept) -
      fitness.debris * (opens ? 0 : debrisChance(whole)) -
      fitness.opinion * opinion +
      (isRequired ? REQUIRED_BONUS : 0);
    if (!opens) {
      // A sentence that could open as well mostly retells the opener. One that has news of its own is weighed as a lead.
      const follows = this.#ownNewsShare(candidate) === 1 ? 0 : logOdds(Math.min(belongs, 1 - option.opens));
      return bonus + this.#leadBonusOf(option) + fitness.followsOdds * follows;
    }
    const agreement = this.#agreement.ofOpener(option);
    const chance = option.opens * agreement;
    // A cut may take the news with it.
    const news =
      (fitness.answerOpens * answers + fitness.opens * chance) *
      kept *
      (1 - retold) *
      flawed(leaning) *
      flawed(opinion);
    const lost = candidate.position > 0 ? fitness.leaningOpens * leaning : 0;
    const leads = fitness.leadsOdds * Math.log(LEAST_OPENS + (option.leads ?? option.opens));
    return bonus + news - lost + leads + fitness.opensOdds * Math.log(chance * agreement);
  }

  /**
   * How far a lead is taken to bring news of its own. Full reports of one day lead with the same event, and the more
   * items there are, the likelier they do too.
   */
  #ownNewsShare({ position, passage: { report } }: Candidate): number {
    const { reports, query } = this.pool.table.request;
    const isApart = (other: Report): boolean => Math.abs(other.publishedMs - report.publishedMs) >= DAY_MS;
    const mayBeOwn = position === 0 && query === undefined && (isTeaser(report) || reports.some(isApart));
    return mayBeOwn ? 1 / Math.max(1, reports.length - 1) : 0;
  }

  #leadBonusOf({ candidate, opens, retold }: Option): number {
    return this.fitness.lead * this.#ownNewsShare(candidate) * Math.sqrt(opens) * (1 - retold);
  }

  /** Whether the reader has met a word that a sentence takes as known. */
  #isMet({ token }: Reference, { passage }: Candidate): boolean {
    const { table } = this.pool;
    const id = table.find(token.hash);
    const mayBeKnown = table.request.told.length === 0 || isBrief(passage.report);
    return id < 0 || table.counts[id * STRIDE + TOLD] > 0 || (mayBeKnown && table.counts[id * STRIDE + KNOWN] > 0);
  }

  #needsOf({ option, opens, ownNews }: Placed): Need[] {
    const { fitness } = this;
    const { candidate, leaning, references, isRequired } = option;
    const genesWhere = (test: (other: Candidate, placed: Placed) => boolean): number[] => {
      const genes: number[] = [];
      for (let gene = 0; !opens && gene < this.placed.length; gene++)
        if (test(this.placed[gene].option.candidate, this.placed[gene])) genes.push(gene);
      return genes;
    };
    const isAbove = (other: Candidate): boolean =>
      isSameReport(other, candidate) && other.position < candidate.position;
    const isPrevious = (other: Candidate): boolean => isAbove(other) && other.position === candidate.position - 1;

    const needs = references.flatMap((reference): Need[] => {
      if (this.#isMet(reference, candidate) || (reference.kind === 'event' && !opens)) return [];
      const isTitled = titleTokensOf(candidate.passage.report).some(({ hash }) => hash === reference.token.hash);
      const metBy = genesWhere(
        (other, placed) =>
          (reference.kind === 'noun' && isPrevious(other)) ||
          (other !== candidate && (placed.opens || isAbove(other)) && holds(other, reference)),
      );
      return [{ metBy, cost: opens ? fitness.strangerOpens : fitness.stranger * (isTitled ? EXCUSED_SHARE : 1) }];
    });
    if (opens) return needs;
    const apart = 1 - ownNews;
    const jump =
      leaning >= fitness.mostLeaning && !isRequired ? Infinity : apart * fitness.jump + leaning * fitness.leaning;
    needs.push({ metBy: genesWhere(isPrevious), cost: jump });
    if (fitness.source > 0) needs.push({ metBy: genesWhere(isAbove), cost: apart * fitness.source });
    return needs;
  }

  /** Nothing may tie a sentence to the opener; or it is another outlet's main news, which is seldom other news. */
  #strayChance({ option, ownNews }: Placed, opener: Candidate): number {
    const { candidate, isRequired, leaning, references, opens } = option;
    if (isRequired || ownNews === 1) return 0;
    if (!isSameReport(opener, candidate)) return !sharesWord(opener, candidate) ? 1 : ownNews > 0 ? 0 : opens;
    const goesOn = candidate.position === 0 && (leaning >= LEANING || references.length > 0);
    return Number(opener.position < 0 && !goesOn && !sharesWord(opener, candidate));
  }

  /** Only `a` may open. */
  #clashOf(a: Placed, b: Placed): number {
    if (a.sentence === b.sentence) return Infinity;
    if (a.option.isRequired && b.option.isRequired) return 0;
    const isInOrder = a.opens || byTime(a.option.candidate, b.option.candidate) < 0;
    const earlier = (isInOrder ? a : b).option.candidate;
    const later = (isInOrder ? b : a).option.candidate;
    // An article is read downwards.
    if (isSameReport(earlier, later) && later.position < earlier.position) return Infinity;
    const { stray, length } = this.fitness;
    const strays = a.opens && stray !== 0 ? stray * this.#strayChance(b, earlier) : 0;
    return (2 * length * earlier.words * later.words) / 1000 + strays;
  }
}

export function toProblem(pool: Pool, fitness: Fitness): SentenceProblem {
  const genome = new Genome(pool, fitness);
  const genes = genome.genes();
  // Required sentences have their room set aside, so nothing can crowd them out.
  const words = pool.options.reduce(
    (room, { isRequired, candidate }) => room - (isRequired ? candidate.words : 0),
    pool.table.request.words,
  );
  return {
    genes,
    weights: new Float64Array(genome.weights),
    words,
    hiddenClashOf: (first, second) => genome.repeatCostOf(first, second),
    options: genome.placed.map(({ option }) => option),
  };
}
