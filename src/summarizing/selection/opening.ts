// What its words alone show of a sentence among its article's first ones. Nothing here needs a reading.

import { type Features, feature } from '../../articles/judgements/classifier.js';
import { WEEKDAYS } from '../../schema/duration.js';
import { pair } from '../../schema/hash.js';
import { logOdds } from '../../schema/network.js';
import type { Report } from '../../schema/story-changes.js';
import type { Token } from '../../text/terms.js';
import { isNewsTitle } from '../../text/titles.js';
import { isNamePart } from '../english/references.js';
import { rarityOf } from './fact.js';
import { openingTokensOf } from './report-tokens.js';
import { hasWholeShape, outsideQuotations } from './standing-alone.js';

/** An opener is looked for among this many sentences. */
export const OPENING_SENTENCES = 12;

/** Gives the chances that a sentence is worded as a lead is, and as one that follows it in a summary. */
export type StyleJudge = (features: Features) => number[];

const [BIAS, START, NAME, NUMBER, WORD, EARLY, PAST, QUOTED] = 'bias start name number word early past quoted'
  .split(' ')
  .map(feature);
const FIRST_WORDS = 3;
const SUBJECT_WORDS = 6;
const OPENS_QUOTATION = /^["“„«»「]/;
const HOLDS_QUOTATION = /["“„«»「]/;

/** Names are masked, so that what is learned holds for the news of other years. */
export function styleFeatures(text: string, tokens: readonly Token[]): Features {
  const features = [BIAS, pair(QUOTED, +OPENS_QUOTATION.test(text) + +HOLDS_QUOTATION.test(text))];
  let previous = START;
  let opening = START;
  for (let i = 0; i < tokens.length; i++) {
    const token = tokens[i];
    const form = token.isNumber ? NUMBER : i > 0 && isNamePart(token) ? NAME : token.formHash;
    const isPlain = form === token.formHash && !token.isStop;
    const shape = !isPlain ? form : token.isCapitalized ? NAME : token.lower.endsWith('ed') ? PAST : WORD;
    if (shape !== NAME || previous !== NAME) features.push(form, pair(previous, shape));
    if (i < SUBJECT_WORDS) features.push(pair(EARLY, form));
    if (i < FIRST_WORDS) {
      opening = pair(opening, shape);
      features.push(pair(START, opening));
    }
    previous = shape;
  }
  return features;
}

interface Sentence {
  text: string;
  tokens: readonly Token[];
  /** Its distinct meaningful words, and the share of its weight that each has. */
  stems: number[];
  shares: number[];
  /** The share of the title that it holds. */
  titleShare: number;
  /** The log-odds of its style, which are 0 outside English. */
  lead: number;
  follower: number;
  /** The inputs that do not depend on what the reader has read, once they are asked for. */
  row: number[] | undefined;
  /** For each bare surname, the opening sentences that give its whole name. */
  surnames: number[];
}

const bit = (position: number): number => (position < OPENING_SENTENCES ? 1 << position : 0);
const TITLE_BIT = 1 << OPENING_SENTENCES;
const NO_LEAD = -6;
const WEEKDAY_FORMS = WEEKDAYS.map(feature);

const isNamePartAt = (tokens: readonly Token[], at: number): boolean =>
  at >= 0 && at < tokens.length && isNamePart(tokens[at]);

function shareHeldBy(sentence: Pick<Sentence, 'stems' | 'shares'>, stems: readonly number[]): number {
  let held = 0;
  for (let i = 0; i < sentence.stems.length; i++) if (stems.includes(sentence.stems[i])) held += sentence.shares[i];
  return held;
}

function weighed(tokens: readonly Token[], language: string): Pick<Sentence, 'stems' | 'shares'> {
  const stems: number[] = [];
  const shares: number[] = [];
  let all = 0;
  for (const token of tokens) {
    if (token.isStop || stems.includes(token.hash)) continue;
    stems.push(token.hash);
    all += shares[shares.push(rarityOf(token, language)) - 1];
  }
  for (let i = 0; i < shares.length; i++) shares[i] /= all;
  return { stems, shares };
}

export class Opening {
  readonly length: number;
  readonly #sentences: Sentence[] = [];
  readonly #hasNewsTitle: boolean;
  readonly #title: Pick<Sentence, 'stems' | 'shares'>;
  /** For each stem, a bit for each opening sentence that holds it, and one for the title. */
  readonly #holders = new Map<number, number>();
  /** The same for where it ends a name of several words. */
  readonly #fullNames = new Map<number, number>();

  constructor(
    private readonly report: Report,
    private readonly judgeStyle: StyleJudge | undefined,
  ) {
    this.length = Math.min(OPENING_SENTENCES, report.sentences.length);
    this.#hasNewsTitle = report.title === '' || isNewsTitle(report.title);
    this.#title = weighed(openingTokensOf(report, 0).title, report.language);
    for (const stem of this.#title.stems) this.#holders.set(stem, TITLE_BIT);
    for (let position = 0; position < this.length; position++) {
      const { stems, tokens } = this.#at(position);
      for (const stem of stems) this.#holders.set(stem, (this.#holders.get(stem) ?? 0) | bit(position));
      for (let i = 1; judgeStyle && i < tokens.length; i++)
        if (isNamePartAt(tokens, i) && isNamePartAt(tokens, i - 1) && !isNamePartAt(tokens, i + 1))
          this.#fullNames.set(tokens[i].hash, (this.#fullNames.get(tokens[i].hash) ?? 0) | bit(position));
    }
  }

  /** The row from which a network tells whether a sentence should open the summary. */
  openerRow(position: number): number[] {
    const own = this.#at(position);
    const titles = [0, 0];
    const leads = [NO_LEAD, NO_LEAD];
    for (let other = 0; other < this.length; other++) {
      if (other === position) continue;
      const side = +(other > position);
      titles[side] = Math.max(titles[side], this.#sentences[other].titleShare);
      leads[side] = Math.max(leads[side], this.#sentences[other].lead);
    }
    const above = bit(position) - 1;
    const row = this.#rowOf(position, 0);
    row.push(+(position === 0), +(position === 1), own.titleShare - titles[0], own.titleShare - titles[1]);
    row.push(leads[0], leads[1], this.#shareIn(own, above), this.#shareIn(own, TITLE_BIT - 1 - above - bit(position)));
    return row;
  }

  /** The same for whether it should follow the sentence at `opener`. */
  followerRow(position: number, opener: number): number[] {
    const own = this.#at(position);
    const first = this.#at(opener);
    const previous = this.#at(position - 1);
    const distance = position - opener;
    const row = this.#rowOf(position, bit(opener));
    row.push(Math.log(distance), +(distance === 1), +(distance === 2), Math.log1p(first.tokens.length));
    row.push(shareHeldBy(own, first.stems), shareHeldBy(first, own.stems), shareHeldBy(own, previous.stems));
    row.push(this.#shareIn(this.#title, bit(position) | bit(opener)) - first.titleShare);
    row.push(distance > 1 ? previous.follower : 0, +HOLDS_QUOTATION.test(previous.text));
    return row;
  }

  /** `met` marks the sentences that the reader has read. */
  #rowOf(position: number, met: number): number[] {
    const own = this.#at(position);
    own.row ??= this.#ownRowOf(position);
    let strangers = 0;
    for (const named of own.surnames) if ((named & (met | bit(position))) === 0) strangers++;
    const row = own.row.slice();
    row.push(Math.min(2, strangers));
    return row;
  }

  /** Notes the sentence's surnames too. */
  #ownRowOf(position: number): number[] {
    const { report } = this;
    const own = this.#at(position);
    const { text, tokens } = own;
    let names = 0;
    let numbers = 0;
    let isDated = false;
    for (let i = 0; i < tokens.length; i++) {
      const token = tokens[i];
      if (token.isNumber) numbers++;
      if (!this.judgeStyle) continue;
      isDated ||= WEEKDAY_FORMS.includes(token.formHash);
      if (!isNamePartAt(tokens, i) || isNamePartAt(tokens, i - 1)) continue;
      names++;
      const named = this.#fullNames.get(token.hash);
      if (named && !isNamePartAt(tokens, i + 1)) own.surnames.push(named);
    }
    return [
      Math.log1p(Math.min(position, OPENING_SENTENCES)),
      +(this.#title.stems.length > 0),
      +this.#hasNewsTitle,
      +(report.kind === 'opinion'),
      Math.log(Math.min(report.sentences.length, 8)),
      +(this.judgeStyle !== undefined),
      own.lead,
      own.follower,
      own.titleShare,
      this.#shareIn(own, TITLE_BIT),
      Math.log1p(Math.min(tokens.length, 60)),
      Math.log1p(Math.min(this.report.sentences[position + 1]?.length ?? text.length, 100)),
      +hasWholeShape(text),
      +OPENS_QUOTATION.test(text),
      HOLDS_QUOTATION.test(text) ? 1 - outsideQuotations(text).length / text.length : 0,
      Math.min(2, numbers),
      +isDated,
      Math.log1p(names),
    ];
  }

  #shareIn({ stems, shares }: Pick<Sentence, 'stems' | 'shares'>, holders: number): number {
    let held = 0;
    for (let i = 0; i < stems.length; i++) if ((this.#holders.get(stems[i]) ?? 0) & holders) held += shares[i];
    return held;
  }

  #at(position: number): Sentence {
    if (this.#sentences[position]) return this.#sentences[position];
    const text = this.report.sentences[position];
    const tokens = openingTokensOf(this.report, position + 1).sentences[position];
    const { stems, shares } = weighed(tokens, this.report.language);
    const [lead, follower] = this.judgeStyle?.(styleFeatures(text, tokens)).map(logOdds) ?? [0, 0];
    const titleShare = shareHeldBy(this.#title, stems);
    this.#sentences[position] = {
      text,
      tokens,
      stems,
      shares,
      titleShare,
      lead,
      follower,
      row: undefined,
      surnames: [],
    };
    return this.#sentences[position];
  }
}
