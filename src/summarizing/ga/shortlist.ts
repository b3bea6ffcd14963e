// Which sentences get a closer look, by measures that need no reading.
import { isEnglish, type SourceSentence, sentencesOf } from '../selection/candidates.js';
import type { SelectionRequest } from '../selection/method.js';
import { isUpdate, recentlyKnown } from '../selection/novelty.js';
import { OPENING_SENTENCES } from '../selection/opening.js';
import { relevanceTo } from '../selection/relevance.js';
import { ConceptTable } from './concept-table.js';
import { BROAD } from './fitness.js';

export interface Shortlisted {
  source: SourceSentence;
  /** The share of the request's question that it holds. */
  relevance: number;
  /** It is its report's lead, or the first allowed sentence that no known report holds. */
  isFirstUnread: boolean;
}

const MOST_REPORTS = 200;
/** So few reports do not show by their agreement what matters. Places in the text must. */
const FEW_REPORTS = 3;
// These are for each 100 words of the cap.
const READ_SENTENCES = 24;
const SHORTLISTED = 45;
const SHORTLISTED_OF_EACH = 8;
/** Of a few reports, an update reads this many unread sentences each. */
const UPDATE_DEPTH = 6;
/** Of these, this many are read in English, where reading is dear. */
const READ_OF_MANY = 24;
/** What a sentence costs beside its words. */
const SENTENCE_WORDS = 6;
/** A lead may open the summary, so it needs less worth to be read. */
const LEAD_FAVOUR = 1.15;
/** The least central report may be the one with the turn, so this many of the latest leads are looked at too. */
const LATEST_LEADS = 30;
/** No summary wants a sentence this long. */
const LONGEST_SENTENCE_CHARACTERS = 700;
/** Against the most central lead, which has 2. */
const RELEVANCE_PROMISE = 2.5;

const scaled = (count: number, { words }: SelectionRequest): number => Math.round(count * Math.max(1, words / 100));

/** Whether the summary is to be a run of sentences from the best opener of a few reports. */
export const isRun = (request: SelectionRequest): boolean =>
  request.reports.length <= FEW_REPORTS && request.query === undefined && !isUpdate(request);

/** Of very many reports, an even sample stands for all. */
function sampled(request: SelectionRequest): SelectionRequest {
  const { reports } = request;
  if (reports.length <= MOST_REPORTS) return request;
  const step = (reports.length - 1) / (MOST_REPORTS - 1);
  return { ...request, reports: Array.from({ length: MOST_REPORTS }, (_, i) => reports[Math.round(i * step)]) };
}

/** In the first summary of one report, the judges of openers and followers decide, and concepts only break ties. */
const isLone = (request: SelectionRequest): boolean => request.reports.length === 1 && isRun(request);

export function tableFor(request: SelectionRequest, isPlain = isLone(request)): ConceptTable {
  const sample = sampled(request);
  const isFew = request.reports.length <= FEW_REPORTS;
  // An answer may stand anywhere, and so may what a revision adds.
  const readsAll = request.query !== undefined || (isFew && isUpdate(request));
  const most = readsAll ? Infinity : scaled(isFew ? OPENING_SENTENCES : READ_SENTENCES, request);
  return new ConceptTable(sample, sentencesOf(sample, most), isPlain);
}

/** The table's sentences, the most promising first. */
export function byPromise({ sentences, centrality }: ConceptTable, relevance?: readonly number[]): number[] {
  const promise = sentences.map(
    ({ position }, i) => centrality[i] * (1 + 1 / (1 + position / 3)) + RELEVANCE_PROMISE * (relevance?.[i] ?? 0),
  );
  return [...sentences.keys()].sort((a, b) => promise[b] - promise[a]);
}

export const shortlistLength = ({ request }: ConceptTable): number =>
  scaled(Math.min(SHORTLISTED_OF_EACH * request.reports.length, SHORTLISTED), request);

/** Gives whether a sentence may be listed. Its figures may have to be read for that, so it is found when first asked. */
function allowedTest({ request, sentences }: ConceptTable, read: ReadonlySet<string>): (index: number) => boolean {
  const latest = new Map<string, number>();
  /** For each sentence, the last one before it with the same text, or -1. */
  const copies = sentences.map(({ passage: { quote } }, index) => {
    const copy = latest.get(quote) ?? -1;
    latest.set(quote, index);
    return copy;
  });
  const verdicts = new Array<boolean | undefined>(sentences.length);
  const isFit = ({ passage, position }: SourceSentence): boolean => {
    // What the reader was never told is news when an outlet leads with it, though an earlier article held it.
    if (read.has(passage.quote) && (position > 0 || request.told.length === 0)) return false;
    return passage.quote.length <= LONGEST_SENTENCE_CHARACTERS && !request.isExcluded?.(passage);
  };
  const isFitAt = (index: number): boolean => {
    verdicts[index] ??= isFit(sentences[index]);
    return verdicts[index];
  };
  return (index) => {
    for (let copy = copies[index]; copy >= 0; copy = copies[copy]) if (isFitAt(copy)) return false;
    return isFitAt(index);
  };
}

/** In time order. A sentence that several reports hold is listed once. */
export function shortlistOf(table: ConceptTable): Shortlisted[] {
  const { request, sentences } = table;
  const { query, reports } = request;
  const relevance = query === undefined ? undefined : relevanceTo(query, sentences, reports[0].language);
  const read = new Set([
    ...recentlyKnown(request).flatMap((one) => one.sentences),
    ...request.told.map(({ text }) => text),
  ]);
  const isFew = reports.length <= FEW_REPORTS && !relevance;
  const depth = isUpdate(request) ? scaled(UPDATE_DEPTH, request) : Infinity;
  const isAllowed = allowedTest(table, read);
  const listed = new Set<number>();
  const firstUnread = new Set<number>();
  let [lastReport, unread] = [-1, 0];
  for (let index = 0; index < sentences.length; index++) {
    const { passage, reportIndex } = sentences[index];
    if (reportIndex !== lastReport) [lastReport, unread] = [reportIndex, 0];
    if (unread >= (isFew ? depth : 1) || !isAllowed(index)) continue;
    const rank = read.has(passage.quote) ? 0 : unread++;
    if (rank === 0) firstUnread.add(index);
    if (isFew || reportIndex >= reports.length - LATEST_LEADS) listed.add(index);
  }
  const best: number[] = [];
  const most = shortlistLength(table);
  for (const index of isFew ? [] : byPromise(table, relevance)) {
    if (best.length === most) break;
    if (isAllowed(index)) best.push(index);
  }
  for (const index of best) listed.add(index);
  // An answer may lean on the sentence before it.
  for (const index of relevance ? best.slice(0, FEW_REPORTS) : [])
    if (index > 0 && isAllowed(index - 1)) listed.add(index - 1);
  return [...listed]
    .sort((a, b) => a - b)
    .map((index) => ({
      source: sentences[index],
      relevance: relevance?.[index] ?? 0,
      isFirstUnread: firstUnread.has(index),
    }));
}

/** Those that hold most of what a person's summary would, in the same order. An update keeps its leads too. */
export function densest(
  shortlist: Shortlisted[],
  table: ConceptTable,
  chanceOf: (id: number) => number,
): Shortlisted[] {
  const { request } = table;
  const most = scaled(READ_OF_MANY, request);
  if (request.query !== undefined || shortlist.length <= most) return shortlist;
  if (!isEnglish(shortlist[0].source.passage)) return shortlist;
  const densities = shortlist.map(({ source: { tokens, position } }) => {
    const worth = table
      .distinctConceptsOf(tokens)
      .reduce((sum, id) => sum + chanceOf(id) * (table.tokens[id] ? BROAD.stem : 1), 0);
    return (worth / (tokens.length + SENTENCE_WORDS)) * (position === 0 ? LEAD_FAVOUR : 1);
  });
  const least = densities.toSorted((a, b) => b - a)[most - 1];
  return shortlist.filter(({ isFirstUnread }, i) => densities[i] >= least || (isFirstUnread && isUpdate(request)));
}
