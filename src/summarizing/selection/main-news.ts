// Whether a sentence tells its article's main news, and whether it should follow the one that does.
import { readFileSync } from 'node:fs';
import { decodeClassifier } from '../../articles/judgements/classifier.js';
import { opinionChance } from '../../articles/judgements/opinion.js';
import { readSentence } from '../../english/reading/read.js';
import { logOdds, type Network, predictor } from '../../schema/network.js';
import { packageFile } from '../../schema/package-files.js';
import type { Report } from '../../schema/story-changes.js';
import type { Reference } from '../english/references.js';
import { isScene } from './asides.js';
import { type Candidate, isEnglish, type SourceSentence } from './candidates.js';
import { Opening, type StyleJudge } from './opening.js';
import { debrisChance, leaningChance } from './standing-alone.js';

export const MAIN_NEWS_FILE = 'main-news.json';
export const STYLE_FILE = 'style.bin';

export interface MainNewsWeights {
  /** These two judge by words alone. */
  opens: Network;
  follows: Network;
  /** Amends `opens` once an English sentence has been read. */
  opensRead: Network;
}

export interface Importance {
  /** The chance that it tells its article's main news, and can stand first. */
  opens: number;
  /** The chance that a summary of its article should hold it. */
  belongs: number;
}

/** The chance that a sentence below the opening ones tells the main news. */
const DEEP_OPENS = 0.005;

/** A caption gives the day with its year, as a lead does not. */
const FULL_DATE = /\b\d\d?, \d{4}\b/;

/** Which way each input of `readRow` may move the chance, or 0 for either. */
export const READ_SIGNS = [1, 0, -1, -1, -1, -1, -1, -1, -1, 0, -1, -1, 0];

/** What the reading and the judgements add to the chance `opens` that its words gave. */
export function readRow(candidate: Candidate, references: readonly Reference[], opens: number): number[] {
  const { text, passage, position } = candidate;
  const { subjects: [subject] = [], verb } = readSentence(text).clauses.find(({ link }) => link === 'main') ?? {};
  return [
    logOdds(opens),
    +(position === 0),
    leaningChance(candidate),
    Math.min(2, references.filter(({ kind }) => kind === 'name').length),
    Math.min(2, references.filter(({ kind }) => kind !== 'name').length),
    debrisChance(candidate),
    +isScene(candidate),
    +FULL_DATE.test(text),
    passage.report.kind === 'opinion' ? 0 : opinionChance(passage),
    +(subject?.words.some(({ kind }) => kind === 'name') === true),
    // "The agency" has been named before, where "a court" has not.
    +(subject?.words[0].key === 'the' && !subject.isSpecified && subject.head.kind !== 'name'),
    +(subject?.head.kind === 'pronoun'),
    +(verb === undefined),
  ];
}

/** A report is judged for one summary. What is kept longer has to be copied by the collector. */
const JUDGED_REPORTS = 16;

interface Judged {
  opening: Opening;
  /** Each sentence's chance of opening, once it is asked for. */
  chances: number[];
}

export class MainNews {
  readonly #opens: (row: number[]) => number;
  readonly #opensRead: (row: number[]) => number;
  readonly #follows: (row: number[]) => number;
  readonly #judged = new Map<Report, Judged>();

  constructor(
    { opens, follows, opensRead }: MainNewsWeights,
    private readonly style: StyleJudge,
  ) {
    this.#opens = predictor(opens);
    this.#opensRead = predictor(opensRead);
    this.#follows = predictor(follows);
  }

  opens({ passage, position }: SourceSentence): number {
    return this.#opensAt(this.#of(passage.report), position);
  }

  /** The same, with what its reading shows. */
  opensAsRead(candidate: Candidate, references: readonly Reference[]): number {
    const opens = this.opens(candidate);
    return isEnglish(candidate.passage) ? this.#opensRead(readRow(candidate, references, opens)) : opens;
  }

  /** `opener` is the place of the sentence that opens the summary: by default, the likeliest down to this one. */
  belongs(sentence: SourceSentence, opener?: number): number {
    const { position } = sentence;
    const judged = this.#of(sentence.passage.report);
    const first = opener ?? this.#likeliestOpener(judged, position);
    return position > first ? this.#follows(judged.opening.followerRow(position, first)) : this.opens(sentence);
  }

  /** Of the sentences down to `last`. A title has none above it. */
  #likeliestOpener(judged: Judged, last: number): number {
    let best = Math.min(0, last);
    for (let position = 1; position <= last && position < judged.opening.length; position++)
      if (this.#opensAt(judged, position) > this.#opensAt(judged, best)) best = position;
    return best;
  }

  #opensAt({ opening, chances }: Judged, position: number): number {
    if (position < 0 || position >= opening.length) return DEEP_OPENS;
    chances[position] ??= this.#opens(opening.openerRow(position));
    return chances[position];
  }

  #of(report: Report): Judged {
    let judged = this.#judged.get(report);
    if (!judged) {
      if (this.#judged.size >= JUDGED_REPORTS) this.#judged.clear();
      judged = { opening: new Opening(report, isEnglish({ report, quote: '' }) ? this.style : undefined), chances: [] };
      this.#judged.set(report, judged);
    }
    return judged;
  }
}

let shipped: MainNews | undefined;

export function loadMainNews(): MainNews {
  const read = (name: string): Buffer => readFileSync(packageFile(`models/selection/${name}`));
  shipped ??= new MainNews(JSON.parse(read(MAIN_NEWS_FILE).toString()), decodeClassifier(read(STYLE_FILE)));
  return shipped;
}
