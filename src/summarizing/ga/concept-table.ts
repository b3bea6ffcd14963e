import { weekdayOf } from '../../english/reading/times.js';
import { hash32 } from '../../schema/hash.js';
import { type Token, tokenize } from '../../text/terms.js';
import type { SourceSentence } from '../selection/candidates.js';
import type { SelectionRequest } from '../selection/method.js';
import { recentlyKnown } from '../selection/novelty.js';
import { titleTokensOf, tokensOf, toldTokensOf } from '../selection/report-tokens.js';

/** What is counted for each concept. Those marked * count a report once. */
export const COUNT = 0;
export const REPORTS = 1; // *
export const LEADS = 2; // * First sentences.
export const EARLY = 3; // * Falls with the place of the first mention.
export const EARLIEST = 4;
export const TITLES = 5;
export const CAPITALS = 6;
export const QUOTED = 7;
export const DATED = 8; // Sentences that name their report's own day.
export const FIRST_REPORT = 9;
export const LAST_REPORT = 10;
export const CENTRAL = 11; // The greatest centrality of a sentence that holds it.
export const OFFSET = 12;
export const KNOWN = 13;
export const KNOWN_EARLY = 14;
export const TOLD = 15; // The last told sentence that holds it, counting from 1.
export const TOPIC = 16;
export const LAST_KNOWN = 17;
export const CENTRAL_SUM = 18;
export const NOVEL = 19; // The same as CENTRAL, times the share of the sentence's pairs that no known report holds.
export const RELEVANT = 20; // How much of the known reports' matter the most relevant sentence that holds it has.
export const STRIDE = 21;

export const pairKey = (first: number, second: number): number =>
  (Math.imul(first, 0x9e3779b1) + second) ^ (first >>> 15);

export const earliness = (position: number): number => 2 / (2 + position);

const formOf = (lower: string): number => hash32(lower) | 0;
const TODAY = formOf('today');

/** The concepts of a request, which are its stems and pairs of adjacent stems, numbered from 0, with their counts. */
export class ConceptTable {
  size = 0;
  readonly keys: Int32Array;
  readonly counts: Float32Array;
  /** For a stem, one of its tokens. */
  readonly tokens: (Token | undefined)[] = [];
  /** For a pair, the numbers of its two stems. */
  readonly parts: Int32Array;
  /** For each sentence, how widely and how early the reports use its words, from 0 to 1. */
  readonly centrality: Float64Array;
  readonly knownCount: number;
  private readonly slots: Int32Array;
  /** For each concept, the last call of `distinctConceptsOf` that met it. */
  private readonly marks: Int32Array;
  private lastMark = 0;

  constructor(
    readonly request: SelectionRequest,
    readonly sentences: readonly SourceSentence[],
    /** A plain table has no pairs and no centrality, and so cannot serve the concept model. */
    readonly isPlain = false,
  ) {
    const most = 2 * sentences.reduce((sum, { tokens }) => sum + tokens.length, 1);
    // One allocation, for each costs more than filling it does.
    const block = new Int32Array(5 * most + 2 ** Math.ceil(Math.log2(1.1 * most)));
    const mentions = block.subarray(0, most);
    this.keys = block.subarray(most, 2 * most);
    this.parts = block.subarray(2 * most, 4 * most);
    this.marks = block.subarray(4 * most, 5 * most);
    this.slots = block.subarray(5 * most);
    this.number(mentions);
    this.counts = new Float32Array(this.size * STRIDE);
    this.centrality = new Float64Array(sentences.length);
    this.countMentions(mentions);
    if (!this.isPlain) this.measureCentrality(mentions);

    const language = request.reports[0]?.language ?? 'en';
    for (const report of request.reports) this.countEach(titleTokensOf(report), TITLES);
    for (const [index, tokens] of toldTokensOf(request).entries())
      for (const id of this.conceptsOf(tokens)) this.counts[id * STRIDE + TOLD] = index + 1;
    this.countEach(tokenize(`${request.topic ?? ''} ${request.query ?? ''}`, language), TOPIC);
    const known = recentlyKnown(request);
    this.knownCount = known.length;
    for (const [index, report] of known.entries())
      for (const [position, tokens] of tokensOf(report).sentences.entries())
        this.countKnown(tokens, index + 1, position);
    if (known.length > 0) this.measureNovelty(mentions);
  }

  /** One of a stem's tokens. */
  tokenOf(stem: number): Token {
    return this.tokens[stem] as Token;
  }

  /** The concept's number, or -1. */
  find(key: number): number {
    return this.slots[this.slotOf(key)] - 1;
  }

  /** The numbers of the concepts that these tokens hold, with repeats. */
  conceptsOf(tokens: readonly Token[]): number[] {
    const ids: number[] = [];
    for (let i = 0; i < tokens.length; i++) {
      const stem = this.find(tokens[i].hash);
      if (stem < 0) continue;
      ids.push(stem);
      const pair = i > 0 && !this.isPlain ? this.find(pairKey(tokens[i - 1].hash, tokens[i].hash)) : -1;
      if (pair >= 0) ids.push(pair);
    }
    return ids;
  }

  /** The same, each once. */
  distinctConceptsOf(tokens: readonly Token[]): number[] {
    const mark = ++this.lastMark;
    return this.conceptsOf(tokens).filter((id) => {
      const isNew = this.marks[id] !== mark;
      this.marks[id] = mark;
      return isNew;
    });
  }

  private slotOf(key: number): number {
    const { slots, keys } = this;
    let slot = key & (slots.length - 1);
    while (slots[slot] !== 0 && keys[slots[slot] - 1] !== key) slot = (slot + 1) & (slots.length - 1);
    return slot;
  }

  private add(key: number, token: Token | undefined): number {
    const slot = this.slotOf(key);
    if (this.slots[slot] === 0) {
      this.keys[this.size] = key;
      this.tokens.push(token);
      this.slots[slot] = ++this.size;
    } else if (token) {
      // A stem's hash may be the key of an earlier pair, and the pairs that it is part of need its token.
      this.tokens[this.slots[slot] - 1] ??= token;
    }
    return this.slots[slot] - 1;
  }

  /** Fills `mentions` with two numbers for each token: its stem's, and that of the pair it ends or else -1. */
  private number(mentions: Int32Array): void {
    let at = 0;
    for (const { tokens } of this.sentences) {
      for (let i = 0; i < tokens.length; i++, at += 2) {
        mentions[at] = this.add(tokens[i].hash, tokens[i]);
        mentions[at + 1] = -1;
        if (i === 0 || this.isPlain) continue;
        mentions[at + 1] = this.add(pairKey(tokens[i - 1].hash, tokens[i].hash), undefined);
        this.parts[2 * mentions[at + 1]] = mentions[at - 2];
        this.parts[2 * mentions[at + 1] + 1] = mentions[at];
      }
    }
  }

  private countMentions(mentions: Int32Array): void {
    const { counts } = this;
    let mention = 0;
    let weekday = 0;
    for (const { tokens, passage, position, reportIndex } of this.sentences) {
      const early = earliness(position);
      const quoted = /["“«]|``/.test(passage.quote) ? 1 : 0;
      if (position === 0) weekday = formOf(weekdayOf(passage.report.publishedMs));
      const dated = tokens.some(({ formHash }) => formHash === weekday || formHash === TODAY) ? 1 : 0;
      for (let i = 0; i < 2 * tokens.length; i++, mention++) {
        if (mentions[mention] < 0) continue;
        const at = mentions[mention] * STRIDE;
        if (counts[at + COUNT]++ === 0) counts[at + FIRST_REPORT] = reportIndex;
        if (i > 1 && tokens[i >> 1].isCapitalized) counts[at + CAPITALS]++;
        counts[at + QUOTED] += quoted;
        counts[at + DATED] += dated;
        counts[at + OFFSET] += i >> 1;
        if (counts[at + LAST_REPORT] === reportIndex + 1) continue;
        counts[at + LAST_REPORT] = reportIndex + 1;
        counts[at + REPORTS]++;
        counts[at + EARLY] += early;
        if (position === 0) counts[at + LEADS]++;
        if (early > counts[at + EARLIEST]) counts[at + EARLIEST] = early;
      }
    }
  }

  private measureCentrality(mentions: Int32Array): void {
    const { counts, centrality, sentences } = this;
    let greatest = Number.MIN_VALUE;
    for (let s = 0, start = 0; s < sentences.length; start += 2 * sentences[s++].tokens.length) {
      const { tokens } = sentences[s];
      let sum = 0;
      for (let i = 0; i < tokens.length; i++) {
        if (tokens[i].isStop) continue;
        sum += counts[mentions[start + 2 * i] * STRIDE + EARLY];
        if (i > 0) sum += counts[mentions[start + 2 * i + 1] * STRIDE + EARLY];
      }
      centrality[s] = sum / (tokens.length + 6);
      greatest = Math.max(greatest, centrality[s]);
    }
    for (let s = 0, mention = 0; s < sentences.length; s++) {
      centrality[s] /= greatest;
      for (let i = 0; i < 2 * sentences[s].tokens.length; i++, mention++) {
        if (i === 1) continue;
        const at = mentions[mention] * STRIDE;
        counts[at + CENTRAL_SUM] += centrality[s] * centrality[s];
        if (centrality[s] > counts[at + CENTRAL]) counts[at + CENTRAL] = centrality[s];
      }
    }
  }

  private measureNovelty(mentions: Int32Array): void {
    const { counts, centrality, sentences, knownCount } = this;
    for (let s = 0, start = 0; s < sentences.length; start += 2 * sentences[s++].tokens.length) {
      const { tokens } = sentences[s];
      let [novelty, relevance] = [0, 0];
      for (let i = 0; i < tokens.length; i++) {
        if (!tokens[i].isStop) relevance += counts[mentions[start + 2 * i] * STRIDE + KNOWN_EARLY];
        if (i > 0 && counts[mentions[start + 2 * i + 1] * STRIDE + KNOWN] === 0) novelty++;
      }
      novelty *= centrality[s] / tokens.length;
      relevance /= knownCount * (tokens.length + 6);
      for (let i = 0; i < 2 * tokens.length; i++) {
        if (i === 1) continue;
        const at = mentions[start + i] * STRIDE;
        if (novelty > counts[at + NOVEL]) counts[at + NOVEL] = novelty;
        if (relevance > counts[at + RELEVANT]) counts[at + RELEVANT] = relevance;
      }
    }
  }

  private countEach(tokens: readonly Token[], field: number): void {
    for (const id of this.conceptsOf(tokens)) this.counts[id * STRIDE + field]++;
  }

  private countKnown(tokens: readonly Token[], reportNumber: number, position: number): void {
    for (const id of this.conceptsOf(tokens)) {
      const at = id * STRIDE;
      if (this.counts[at + LAST_KNOWN] === reportNumber) continue;
      this.counts[at + LAST_KNOWN] = reportNumber;
      this.counts[at + KNOWN]++;
      this.counts[at + KNOWN_EARLY] += earliness(position);
    }
  }
}
