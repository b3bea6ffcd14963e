// The sentences that a summary can be made of, each with what the judges say of it.
import { opinionChance } from '../../articles/judgements/opinion.js';
import { isRefuted } from '../../articles/judgements/refuted.js';
import { isNewsTitle } from '../../text/titles.js';
import { completePartOf, wordingsOf } from '../editing/wordings.js';
import { type Reference, referencesOf } from '../english/references.js';
import { isNoComment, isScene } from '../selection/asides.js';
import { type Candidate, isEnglish, toStatement } from '../selection/candidates.js';
import { requiredOf } from '../selection/extractive.js';
import { coverageOf, factOf, likenessIn, termsOfTokens } from '../selection/fact.js';
import { titlesOf } from '../selection/fallback.js';
import { type Importance, importanceOf, tellingTitle } from '../selection/main-news.js';
import type { SelectionRequest } from '../selection/method.js';
import { isBrief, isTeaser, isUpdate } from '../selection/novelty.js';
import { kindShare } from '../selection/relevance.js';
import { isReportage, leaningChance } from '../selection/standing-alone.js';
import { type ConceptModel, conceptChances } from './concept-model.js';
import type { ConceptTable } from './concept-table.js';
import { type Shortlisted, shortlistOf } from './shortlist.js';
import { isTiedToLead, Update } from './update.js';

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
  /** It is its report's lead, or the first sentence of it that the reader has not met. */
  isFirstUnread: boolean;
  opinion: number;
  /** How far it answers the request's question, from 0 to 1. */
  relevance: number;
  isRequired: boolean;
}

export interface Pool {
  table: ConceptTable;
  /** The chance that a person's summary holds a concept. */
  chanceOf: (id: number) => number;
  options: Option[];
}

/**
 * The reader has just seen the title as the headline, so it is seldom the best opener. It becomes likelier where no
 * sentence holds this share of it.
 */
const TITLE: Importance = { opens: 0.1, belongs: 0.6 };
const [TOLD_TITLE_SHARE, UNTOLD_TITLE_OPENS] = [0.4, 0.6];
/** A sentence that stands in for a lead must surely stand alone. */
const STAND_IN_LEANING = 0.3;
/** With no opener as likely as this, the lead is looked for further down. */
const WEAK_OPENS = 0.3;
/** A caption gives the day with its year, as a lead does not. */
const FULL_DATE = /\b\d\d?, \d{4}\b/;
const LEAST_TITLE_WORDS = 4;
/** A teaser's sentence is at least this likely to belong. */
const TEASER_BELONGS = 0.6;
/** Among more reports than this, real news has a sentence that can open. */
const FEW_TITLES = 2;

const mayStandIn = ({ opens, leaning, references }: Option): boolean =>
  opens >= TITLE.opens && leaning < STAND_IN_LEANING && references.length === 0;

class Judging {
  readonly options: Option[] = [];
  readonly #request: SelectionRequest;

  constructor(private readonly table: ConceptTable) {
    this.#request = table.request;
  }

  addRequired(candidate: Candidate): void {
    this.#add(candidate, { ...(candidate.position < 0 ? TITLE : importanceOf(candidate)), isRequired: true });
  }

  /** A report's sentences must come in their order. */
  addSentence({ source, relevance, isFirstUnread }: Shortlisted): void {
    const request = this.#request;
    const { report } = source.passage;
    const whole = toStatement(source, request) ?? toStatement(source, request, completePartOf);
    // The reading may miss a verb, and must not silence the news of a short follow-up.
    if (!whole || !isReportage(whole, isBrief(report) && isUpdate(request) && isFirstUnread)) return;
    const importance = importanceOf(whole);
    if (!request.query && this.#isAside(whole, importance)) return;
    if (isTeaser(report) && isTiedToLead(whole)) importance.belongs = Math.max(importance.belongs, TEASER_BELONGS);
    const answers = request.query ? relevance * kindShare(request.query, whole) : 0;
    for (const wording of wordingsOf(whole, request))
      this.#add(wording, { ...importance, whole, isFirstUnread, relevance: answers });
  }

  hasOpener(least: number): boolean {
    return this.options.some(({ opens, retold, leaning }) => opens * (1 - retold) * (1 - leaning) >= least);
  }

  /** An article that starts with a hook, or has lost its start, says further down what its title promises. */
  addBuriedLead(title: Candidate): void {
    if (!isNewsTitle(title.text) || isRefuted(title.passage)) return;
    for (const { source, share } of tellingTitle(title)) {
      const whole = toStatement(source, this.#request);
      if (!whole || !isReportage(whole) || isScene(whole) || leaningChance(whole) >= STAND_IN_LEANING) continue;
      if (
        isEnglish(whole.passage) &&
        referencesOf(whole).some(({ token }) => title.tokens.every(({ hash }) => hash !== token.hash))
      )
        continue;
      const opens = Math.min(UNTOLD_TITLE_OPENS, share);
      const listed = this.options.filter(({ candidate }) => candidate.passage.quote === source.passage.quote);
      for (const option of listed) option.opens = Math.max(option.opens, opens);
      if (listed.length === 0) this.#add(whole, { opens, belongs: TITLE.belongs });
      return;
    }
  }

  addTitle(title: Candidate, update?: Update): void {
    if (!isNewsTitle(title.text) || isRefuted(title.passage) || title.words < LEAST_TITLE_WORDS) return;
    const { report } = title.passage;
    const terms = termsOfTokens(title.tokens, report.language);
    const own = this.options.filter(({ candidate }) => candidate.passage.report === report);
    // A column's title is a slogan, and tells its reader nothing more than the headline did.
    if (report.kind === 'opinion' && !isBrief(report) && own.some(mayStandIn)) return;
    const shares = own.map(({ whole }) =>
      coverageOf(terms, (term) => likenessIn(factOf(whole.text, report.language).terms, term) ** 2),
    );
    const opens = Math.max(TITLE.opens, UNTOLD_TITLE_OPENS * (1 - Math.max(0, ...shares) / TOLD_TITLE_SHARE));
    this.#add(title, { ...TITLE, opens, retold: update?.titleRetold(title) ?? 0, leaning: 0, references: [] });
  }

  /** Below the lead the present tense explains, and a sure lead may be written in it. */
  #isAside(candidate: Candidate, { opens }: Importance): boolean {
    const { report } = candidate.passage;
    const isLed = this.options.at(-1)?.candidate.passage.report === report;
    const isSureLead = report.title !== '' && opens >= UNTOLD_TITLE_OPENS && !FULL_DATE.test(candidate.text);
    return isNoComment(candidate) || (!isLed && !isSureLead && isScene(candidate));
  }

  #add(candidate: Candidate, judged: Importance & Partial<Option>): void {
    if (candidate.words > this.#request.words) return;
    this.options.push({
      candidate,
      whole: candidate,
      concepts: [...new Set(this.table.conceptsOf(candidate.tokens))],
      leaning: judged.leaning ?? leaningChance(candidate),
      references: judged.references ?? (isEnglish(candidate.passage) ? referencesOf(candidate) : []),
      retold: 0,
      isFirstUnread: false,
      opinion: opinionChance(candidate.passage),
      relevance: 0,
      isRequired: false,
      ...judged,
    });
  }
}

export function poolOf(table: ConceptTable, model: ConceptModel): Pool {
  const { request } = table;
  const judging = new Judging(table);
  const { required } = requiredOf(request);
  for (const candidate of required) judging.addRequired(candidate);
  const shortlist = shortlistOf(table).filter(({ source }) =>
    required.every(({ passage }) => passage.quote !== source.passage.quote),
  );
  for (const shortlisted of shortlist) judging.addSentence(shortlisted);
  const update = isUpdate(request) ? new Update(table) : undefined;
  update?.judge(judging.options);
  if (!judging.hasOpener(UNTOLD_TITLE_OPENS)) {
    const titles = titlesOf(request);
    if (!isUpdate(request) && !request.query && titles.length <= FEW_TITLES && !judging.hasOpener(WEAK_OPENS))
      for (const title of titles) judging.addBuriedLead(title);
    for (const title of titles) judging.addTitle(title, update);
  }
  return { table, chanceOf: conceptChances(table, model), options: judging.options };
}
