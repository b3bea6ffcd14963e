// The sentences that a summary can be made of, each with what the judges say of it.

import { opinionChance } from '../../articles/judgements/opinion.js';
import { isRefuted } from '../../articles/judgements/refuted.js';
import type { Report } from '../../schema/story-changes.js';
import { withFields } from '../../schema/with-fields.js';
import { findNumbers } from '../../text/numbers.js';
import { holdsStem } from '../../text/terms.js';
import { isNewsTitle } from '../../text/titles.js';
import { completePartOf, wordingsOf } from '../editing/wordings.js';
import { type Reference, referencesOf } from '../english/references.js';
import { isNoComment, isScene } from '../selection/asides.js';
import { type Candidate, type SourceSentence, toStatement } from '../selection/candidates.js';
import { requiredOf } from '../selection/extractive.js';
import { coverageOf, factOf, likenessIn, termsOfTokens } from '../selection/fact.js';
import { titlesOf } from '../selection/fallback.js';
import { type Importance, loadMainNews, type MainNews } from '../selection/main-news.js';
import type { SelectionRequest } from '../selection/method.js';
import { isBrief, isTeaser, isUpdate } from '../selection/novelty.js';
import { kindShare } from '../selection/relevance.js';
import { openingTokensOf } from '../selection/report-tokens.js';
import { isReportage, leaningChance } from '../selection/standing-alone.js';
import { type ConceptModel, conceptChances, loadConceptModel } from './concept-model.js';
import type { ConceptTable } from './concept-table.js';
import { idealWordsFor } from './fitness.js';
import { densest, isRun, type Shortlisted, shortlistOf } from './shortlist.js';
import { Update } from './update.js';

/** One wording of a sentence. */
export interface Option extends Importance {
  candidate: Candidate;
  /** The sentence's unedited wording, which all its options share. */
  whole: Candidate;
  /** Distinct concepts. */
  concepts: number[];
  /** The chance that it can be understood only after the sentence before it. */
  leaning: number;
  references: Reference[];
  /** The chance that the reader has been told it. */
  retold: number;
  opinion: number;
  /** How far it answers the request's question, from 0 to 1. */
  relevance: number;
  isRequired: boolean;
  /** In an update, its chance of opening a first summary of its article. */
  leads?: number;
}

export interface Pool {
  table: ConceptTable;
  /** The chance that a person's summary holds a concept. */
  chanceOf: (id: number) => number;
  options: Option[];
}

/** The reader has just seen the title as the headline, so it opens only where no sentence is likely to. */
const TITLE: Importance = { opens: 0.1, belongs: 0.6 };
/** It becomes likelier where no sentence holds this share of it. */
const [TOLD_TITLE_SHARE, SURE_OPENS] = [0.4, 0.6];
const LEAST_TITLE_WORDS = 4;
/** With no headline, it stands in for an opener that the cap has no room for, with this share of its chance. */
const STAND_IN_SHARE = 0.5;
/** A teaser has no room for asides, and the labels hold too few of them to show that. */
const TEASER_BELONGS = 0.6;
/** From this chance on, a sentence needs the one before it. */
export const LEANING = 0.45;
/** An opener is read while its chance is this share of the best that has been read. */
const RIVAL_SHARE = 0.5;
/** A follower with less than the first chance cannot win, nor one with less than the second once there are words enough. */
const [LEAST_FOLLOWS, LEAST_SPARE_FOLLOWS] = [0.07, 0.4];

/** With room for more words than a long sentence has, a less likely follower can win too. */
const SENTENCE_WORDS = 45;

/** The judge of leaning does not know that a lead has nothing before it, as that of openers does. */
export const standsAlone = ({ leaning, opens, whole }: Option): boolean =>
  leaning < LEANING || (whole.position === 0 && opens > leaning);

const ranked = (some: Set<Shortlisted>, chanceOf: (source: SourceSentence) => number): [Shortlisted, number][] =>
  [...some].map((one): [Shortlisted, number] => [one, chanceOf(one.source)]).sort((a, b) => b[1] - a[1]);

/** Whether a sentence gives a number, or shares a word with its title or lead. An aside does neither. */
function isTiedToLead({ text, tokens, passage }: Candidate): boolean {
  const { title, sentences } = openingTokensOf(passage.report, 1);
  const opening = [...title, ...sentences[0]];
  return findNumbers(text).length > 0 || tokens.some(({ hash, isStop }) => !isStop && holdsStem(opening, hash));
}

class Judging {
  readonly options: Option[] = [];
  readonly #request: SelectionRequest;
  /** For each report, the best chance of opening among its wordings that are longer than the cap. */
  readonly #tooLong = new Map<Report, number>();

  constructor(
    private readonly table: ConceptTable,
    private readonly mainNews: MainNews,
  ) {
    this.#request = table.request;
  }

  addRequired(candidate: Candidate): void {
    const references = referencesOf(candidate);
    const importance =
      candidate.position < 0
        ? TITLE
        : { opens: this.mainNews.opensAsRead(candidate, references), belongs: this.#belongs(candidate) };
    this.#add(candidate, { ...importance, references, isRequired: true });
  }

  /** Reads a sentence, and gives the options that it adds. */
  addSentence({ source, relevance, isFirstUnread }: Shortlisted, opener?: number): Option[] {
    const request = this.#request;
    const { report } = source.passage;
    const whole = toStatement(source, request) ?? toStatement(source, request, completePartOf);
    // The reading may miss a verb, and must not silence the news of a short follow-up.
    if (!whole || !isReportage(whole, isBrief(report) && isUpdate(request) && isFirstUnread)) return [];
    if (!request.query && this.#isAside(whole)) return [];
    const answers = request.query ? relevance * kindShare(request.query, whole) : 0;
    const own = referencesOf(whole);
    // Finding a name takes the reading of earlier sentences.
    const mayLean = source.position - 1 !== opener && leaningChance(whole) >= LEANING / 2;
    const restoresNames =
      request.restoresNames && (mayLean || own.some(({ kind }) => kind === 'name' || opener === undefined));
    const belongs = this.#belongs(whole, opener);
    return wordingsOf(whole, withFields(request, { restoresNames })).flatMap((wording) => {
      const references = wording === whole ? own : referencesOf(wording);
      const opens = this.mainNews.opensAsRead(wording, references);
      return this.#add(wording, { opens, belongs, references, whole, relevance: answers });
    });
  }

  /** Of one report's sentences, reads only the likely openers, and then the likely followers of the best. */
  addRun(sentences: readonly Shortlisted[]): void {
    const unread = new Set(sentences);
    const ideal = idealWordsFor(this.#request);
    let [opener, best, room] = [0, 0, ideal];
    for (const [one, opens] of ranked(unread, (source) => this.mainNews.opens(source))) {
      if (opens < RIVAL_SHARE * best) break;
      unread.delete(one);
      for (const option of this.addSentence(one))
        if (standsAlone(option) && option.opens > best)
          [opener, best, room] = [one.source.position, option.opens, ideal - option.whole.words];
    }
    const followsChance = (source: SourceSentence): number =>
      source.position > opener ? this.mainNews.belongs(source, opener) : 0;
    for (const option of this.options)
      if (option.whole.passage.report === sentences[0]?.source.passage.report && option.whole.position > opener)
        option.belongs = this.#belongs(option.whole, opener);
    for (const [one, follows] of ranked(unread, followsChance)) {
      if (follows < (room > 0 ? LEAST_FOLLOWS * Math.min(1, (SENTENCE_WORDS / room) ** 2) : LEAST_SPARE_FOLLOWS)) break;
      room -= this.addSentence(one, opener)[0]?.whole.words ?? 0;
    }
  }

  hasOpener(least: number): boolean {
    return this.options.some(({ opens, retold, leaning }) => opens * (1 - retold) * (1 - leaning) >= least);
  }

  addTitle(title: Candidate, update?: Update): void {
    if (!isNewsTitle(title.text) || isRefuted(title.passage) || title.words < LEAST_TITLE_WORDS) return;
    const { report } = title.passage;
    const own = this.options.filter(({ candidate }) => candidate.passage.report === report);
    // Below a headline, a full article's own sentences tell the reader more than its title again.
    const isNeedless = report.kind === 'opinion' ? !isTeaser(report) : !update && !isBrief(report);
    const mayStandIn = this.#request.lacksHeadline && !update && report.kind !== 'opinion';
    const standIn = mayStandIn ? STAND_IN_SHARE * (this.#tooLong.get(report) ?? 0) : 0;
    if (isNeedless && own.some((option) => standsAlone(option) && option.opens >= standIn)) return;
    const terms = termsOfTokens(title.tokens, report.language);
    const shares = own.map(({ whole }) =>
      coverageOf(terms, (term) => likenessIn(factOf(whole.text, report.language).terms, term) ** 2),
    );
    const opens = Math.max(TITLE.opens, standIn, SURE_OPENS * (1 - Math.max(0, ...shares) / TOLD_TITLE_SHARE));
    this.#add(title, { ...TITLE, opens, retold: update?.titleRetold(title) ?? 0, leaning: 0 });
  }

  /** Below the lead the present tense explains, and a sure lead may be written in it. */
  #isAside(candidate: Candidate): boolean {
    const { position, passage } = candidate;
    const isLed = this.options.some(
      ({ whole }) => whole.passage.report === passage.report && whole.position < position,
    );
    return (
      isNoComment(candidate) || (!isLed && isScene(candidate) && this.mainNews.opensAsRead(candidate, []) < SURE_OPENS)
    );
  }

  #belongs(candidate: Candidate, opener?: number): number {
    const least = isTeaser(candidate.passage.report) && isTiedToLead(candidate) ? TEASER_BELONGS : 0;
    return Math.max(least, this.mainNews.belongs(candidate, opener));
  }

  #add(candidate: Candidate, judged: Importance & Partial<Option>): Option[] {
    if (candidate.words > this.#request.words) {
      const { report } = candidate.passage;
      this.#tooLong.set(report, Math.max(judged.opens, this.#tooLong.get(report) ?? 0));
      return [];
    }
    // Every field is named, so that all options have one shape.
    const option: Option = {
      candidate,
      whole: judged.whole ?? candidate,
      concepts: this.table.distinctConceptsOf(candidate.tokens),
      opens: judged.opens,
      belongs: judged.belongs,
      leaning: judged.leaning ?? leaningChance(candidate),
      references: judged.references ?? [],
      retold: judged.retold ?? 0,
      opinion: opinionChance(candidate.passage),
      relevance: judged.relevance ?? 0,
      isRequired: judged.isRequired ?? false,
    };
    this.options.push(option);
    return [option];
  }
}

function judgedSentences(table: ConceptTable, chanceOf: Pool['chanceOf'], mainNews: MainNews): Judging {
  const { request } = table;
  const judging = new Judging(table, mainNews);
  const { required } = requiredOf(request);
  for (const candidate of required) judging.addRequired(candidate);
  const shortlist = shortlistOf(table).filter(({ source }) =>
    required.every(({ passage }) => passage.quote !== source.passage.quote),
  );
  if (isRun(request))
    for (const report of request.reports)
      judging.addRun(shortlist.filter(({ source }) => source.passage.report === report));
  else for (const shortlisted of densest(shortlist, table, chanceOf)) judging.addSentence(shortlisted);
  return judging;
}

/** The options of an update's sentences, before they are compared with what the reader knows. */
export const uncomparedOptions = (table: ConceptTable): Option[] =>
  judgedSentences(table, conceptChances(table, loadConceptModel(undefined)), loadMainNews()).options;

export function poolOf(table: ConceptTable, model: ConceptModel, mainNews = loadMainNews()): Pool {
  const { request } = table;
  const chanceOf = conceptChances(table, model);
  const judging = judgedSentences(table, chanceOf, mainNews);
  const update = isUpdate(request) ? new Update(table) : undefined;
  update?.judge(judging.options);
  if (!judging.hasOpener(SURE_OPENS)) for (const title of titlesOf(request)) judging.addTitle(title, update);
  return { table, chanceOf, options: judging.options };
}
