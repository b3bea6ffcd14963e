// What is news to a reader, given what they have been told.

import type { Report } from '../../schema/story-changes.js';
import { withFields } from '../../schema/with-fields.js';
import { distinctTokens, type Token } from '../../text/terms.js';
import { rarityOf } from './fact.js';
import { loadJudges, type RetellingJudges } from './judges.js';
import type { SelectionRequest } from './method.js';
import { tokensOf, toldTokensOf } from './report-tokens.js';
import {
  COMPARED_SENTENCES,
  type Comparison,
  comparisonOf,
  type DatedFact,
  datedFactOf,
  keepingTurns,
  type Said,
} from './same-fact.js';

const COMPARED_REPORTS = 20;
const BRIEF_SENTENCES = 4;
/** In a report this short, every sentence is there for its news. */
const TEASER_SENTENCES = 2;

export const isUpdate = ({ known, told }: SelectionRequest): boolean => known.length > 0 || told.length > 0;

export const isBrief = ({ sentences }: Report): boolean => sentences.length <= BRIEF_SENTENCES;

export const isTeaser = ({ sentences }: Report): boolean => sentences.length <= TEASER_SENTENCES;

/** An update costs the same however long its story has run. */
export const recentlyKnown = ({ known }: SelectionRequest): readonly Report[] => known.slice(-COMPARED_REPORTS);

export interface Heard extends Said {
  tokens: readonly Token[];
}

/** Sentences that a reader has met, indexed by their words. */
export class Memory {
  readonly latestMs: number;
  readonly #holders = new Map<number, number[]>();

  constructor(
    private readonly heard: readonly Heard[],
    private readonly language: string,
    private readonly judged?: ReadonlyMap<string, number>,
    private readonly judges?: RetellingJudges,
  ) {
    this.latestMs = heard.reduce((latest, { atMs }) => Math.max(latest, atMs), 0);
    for (const [index, { tokens }] of heard.entries()) {
      for (const { hash, isStop } of tokens) {
        const holders = isStop ? [] : this.#holders.get(hash);
        if (!holders) this.#holders.set(hash, [index]);
        else if (holders.at(-1) !== index) holders.push(index);
      }
    }
  }

  holds({ hash }: Token): boolean {
    return this.#holders.has(hash);
  }

  /** The few that share most with these words, the closest first. Of equals, the later. */
  closestTo(tokens: readonly Token[]): Heard[] {
    const shared = new Float64Array(this.heard.length);
    for (const token of distinctTokens(tokens))
      for (const index of this.#holders.get(token.hash) ?? []) shared[index] += rarityOf(token, this.language);
    return [...shared.keys()]
      .sort((a, b) => shared[b] - shared[a] || b - a)
      .slice(0, COMPARED_SENTENCES)
      .map((index) => this.heard[index]);
  }

  /** Compares a sentence with the closest of these. */
  compare(sentence: Heard): Comparison & { closest: DatedFact[] } {
    const closest = this.closestTo(sentence.tokens).map((said) => datedFactOf(said, this.language));
    const comparison = comparisonOf(datedFactOf(sentence, this.language), closest, this.judges ?? loadJudges());
    return withFields(comparison, { closest, retold: this.judged?.get(sentence.text) ?? comparison.retold });
  }

  /** The chance that a sentence mostly retells these. */
  retoldChance(sentence: Heard): number {
    return this.heard.length === 0 ? 0 : keepingTurns(this.compare(sentence));
  }
}

function sentencesIn(report: Report): Heard[] {
  const { title, sentences } = tokensOf(report);
  const body = sentences.map((tokens, i) => ({ text: report.sentences[i], atMs: report.publishedMs, tokens }));
  return title.length > 0 ? [{ text: report.title, atMs: report.publishedMs, tokens: title }, ...body] : body;
}

/**
 * What the reader of an update knows: what was told, not what the earlier articles held. Only someone who was told
 * nothing, and read the articles themselves, knows all of those.
 */
export function memoryOf(request: SelectionRequest, judges?: RetellingJudges): Memory {
  const language = request.reports[0]?.language ?? 'en';
  const heard =
    request.told.length > 0
      ? toldTokensOf(request).map((tokens, i) => ({ ...request.told[i], tokens }))
      : recentlyKnown(request)
          .filter((report) => report.language === language)
          .flatMap(sentencesIn);
  return new Memory(heard, language, request.retoldChances, judges);
}
