// What of a pool is news to the reader of an update.
import type { Report } from '../../schema/story-changes.js';
import { findNumbers } from '../../text/numbers.js';
import { holdsStem } from '../../text/terms.js';
import type { Candidate } from '../selection/candidates.js';
import type { Importance } from '../selection/main-news.js';
import type { SelectionRequest } from '../selection/method.js';
import { isBrief, isTeaser, type Memory, memoryOf } from '../selection/novelty.js';
import { openingTokensOf } from '../selection/report-tokens.js';
import { datedFactOf, isDatedAfter, NEXT_DAY_MS, RETOLD } from '../selection/same-fact.js';
import type { ConceptTable } from './concept-table.js';
import type { Fitness } from './fitness.js';
import type { Option } from './pool.js';

/** A sentence that stands where an update's news does is at least this likely to be that news. */
const FOLLOW_UP: Importance = { opens: 0.3, belongs: 0.6 };
/** Among more reports than this, real news has a sentence that can open. */
const FOLLOW_UP_REPORTS = 2;
/** After a lead that is this surely known, a short item's news is in its other sentences. */
const SURELY_RETOLD = 0.75;
/** Where an outlet retells the story in its own words, the odds that its other sentences do so too grow by this. */
const RETELLER_ODDS = 3;
/** And by this for each other short item of the edition that does. An earlier edition's counts half. */
const CROWD_ODDS = 0.6;
/** A full report of a later day is seldom written without news, so its sentences need only this share of `leastNews`. */
const LATER_DAY_SHARE = 0.25;

const withOdds = (chance: number, factor: number): number => (chance * factor) / (chance * factor + 1 - chance);

/** Whether a sentence gives a number, or shares a word with its title or lead. An aside does neither. */
export function isTiedToLead({ text, tokens, passage }: Candidate): boolean {
  const { title, sentences } = openingTokensOf(passage.report, 1);
  const opening = [...title, ...sentences[0]];
  return findNumbers(text).length > 0 || tokens.some(({ hash, isStop }) => !isStop && holdsStem(opening, hash));
}

export class Update {
  readonly #request: SelectionRequest;
  readonly #memory: Memory;
  readonly #toldMs: number;
  /** For each report, the chance that its first unread sentence is a retelling. */
  readonly #retellers = new Map<Report, number>();
  readonly #dated = new Set<Candidate>();

  constructor({ request }: ConceptTable) {
    const { told, known } = request;
    this.#request = request;
    this.#memory = memoryOf(request);
    this.#toldMs = Math.max(...(told.length > 0 ? told.map(({ atMs }) => atMs) : known.map((old) => old.publishedMs)));
  }

  /** Sets each option's chance of being a retelling, and amends its importance. A report's must come in their order. */
  judge(options: readonly Option[]): void {
    const free = options.filter(({ isRequired }) => !isRequired);
    const judged = new Map<Candidate, Importance & { retold: number }>();
    for (const option of free) {
      if (!judged.has(option.whole)) judged.set(option.whole, this.#judged(option));
      Object.assign(option, judged.get(option.whole));
    }
    this.#weighCrowd(free);
  }

  /** Outlets word their titles freely, so one is news only where its text is no retelling. */
  titleRetold(title: Candidate): number {
    return (this.#retellers.get(title.passage.report) ?? 0) >= RETOLD / 2 ? 1 : this.#retoldChance(title);
  }

  #judged({ whole, isFirstUnread, opens, belongs }: Option): Importance & { retold: number } {
    const { report, quote } = whole.passage;
    let retold = this.#retoldChance(whole);
    const isDated = isDatedAfter(datedFactOf({ text: quote, atMs: report.publishedMs }, report.language), this.#toldMs);
    if (isDated) this.#dated.add(whole);
    if (isFirstUnread) this.#retellers.set(report, retold);
    else if (!isDated) retold = withOdds(retold, 1 + RETELLER_ODDS * (this.#retellers.get(report) ?? 0));
    const isAdded = isBrief(report) && (this.#retellers.get(report) ?? 0) >= SURELY_RETOLD && isTiedToLead(whole);
    const followsUp = (isFirstUnread || isDated || isAdded) && this.#request.reports.length <= FOLLOW_UP_REPORTS;
    return {
      retold,
      opens: followsUp ? Math.max(opens, FOLLOW_UP.opens * (1 + opens)) : opens,
      belongs: followsUp || isTeaser(report) ? Math.max(belongs, FOLLOW_UP.belongs) : belongs,
    };
  }

  /** In a crowd of items that retell the story, an undated one is likelier to do so too. */
  #weighCrowd(options: readonly Option[]): void {
    const retellers = [...this.#retellers].filter(([report]) => isBrief(report));
    const all = retellers.reduce((sum, [, chance]) => sum + chance, 0);
    const earlier = Math.max(0, this.#request.known.filter(isBrief).length - FOLLOW_UP_REPORTS);
    for (const option of options) {
      const { report } = option.candidate.passage;
      if (!isBrief(report) || this.#dated.has(option.whole)) continue;
      const others = all - (this.#retellers.get(report) ?? 0) + earlier / 2;
      option.retold = withOdds(option.retold, 1 + CROWD_ODDS * others);
    }
  }

  #retoldChance({ passage: { quote, report }, text, tokens }: Candidate): number {
    const heard = { text: quote, tokens, atMs: report.publishedMs };
    return this.#request.told.some((said) => said.text === text) ? 1 : this.#memory.retoldChance(heard);
  }
}

/** An update's fitness, from that of a first summary of the same reports. */
export function forUpdate(fitness: Fitness, { told, reports }: SelectionRequest): Fitness {
  const isLaterDay = told.length > 0 && told.every(({ atMs }) => reports[0].publishedMs - atMs >= NEXT_DAY_MS);
  return isLaterDay && !reports.every(isBrief)
    ? { ...fitness, leastNews: fitness.leastNews * LATER_DAY_SHARE }
    : fitness;
}
