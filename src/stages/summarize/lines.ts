import { isOpinion } from '../../articles/judgements/opinion.js';
import { opinionLabel } from '../../faithfulness/opinion-label.js';
import { describeFigures } from '../../figures/tracking/describe.js';
import { HOUR_MS } from '../../schema/duration.js';
import type { Sentence } from '../../schema/events.js';
import type { Report } from '../../schema/story-changes.js';
import { evidenceOf } from '../../summarizing/compose.js';
import { wordingsOf } from '../../summarizing/editing/wordings.js';
import { datedOf, type Line, linesOf } from '../../summarizing/retelling.js';
import { type Candidate, passageCandidate, sentencesOf, toCandidate } from '../../summarizing/selection/candidates.js';
import { factOf } from '../../summarizing/selection/fact.js';
import { loadMainNews } from '../../summarizing/selection/main-news.js';
import type { Passage, SelectionRequest } from '../../summarizing/selection/method.js';
import { RETOLD, sameFactChance } from '../../summarizing/selection/same-fact.js';
import { baseLanguage } from '../../text/terms.js';
import { passageOf } from './requests.js';
import type { Story } from './story.js';
import type { NewsDay, ToldSentence } from './tables.js';
import { asPublished } from './told.js';

// The sentences from which an overview is put together.

/** The overview gives the present value of this many of the figures that have moved. */
const MOVED_FIGURES = 3;
const LATEST_SUMMARIES = 4;
/** A report's lead is among its first few sentences. */
const LEAD_SENTENCES = 3;

const SAME_NEWS_MS = 12 * HOUR_MS;
/** Leads that begin with the same characters, this many, are copies of one wire story. */
const COPY_START = 40;

const requestOf = (report: Report, atMs: number): SelectionRequest => ({
  reports: [report],
  known: [],
  told: [],
  words: 0,
  atMs,
  seed: 0,
});

/** A passage that no summary has told, as it would be published. */
export function toSentence(passage: Passage, atMs: number): Sentence {
  const { report } = passage;
  const kind = isOpinion(passage) ? 'opinion' : 'news';
  const label = kind === 'opinion' ? opinionLabel(baseLanguage(report.language), report.source) : '';
  const text = label + passageCandidate(passage, requestOf(report, atMs)).text;
  return {
    text,
    rewritten: false,
    kind,
    at: new Date(report.publishedMs).toISOString(),
    evidence: [evidenceOf(passage)],
  };
}

/** The shortest wording of a passage that the gate allows. */
export function shortestOf(passage: Passage, atMs: number): string {
  const request = requestOf(passage.report, atMs);
  return (wordingsOf(passageCandidate(passage, request), request).at(-1) as Candidate).text;
}

/**
 * Another outlet's wording of a passage's news, from the same moment: the likeliest to open, for its length. Where there
 * are no titles it makes a headline that the summary does not repeat word for word.
 */
export function retoldByAnother(passage: Passage, reports: readonly Report[], atMs: number): string | undefined {
  const { language, publishedMs } = passage.report;
  const said = { text: passage.quote, atMs: publishedMs };
  const numbers = factOf(passage.quote, language).numbers;
  const leads = reports
    .filter(
      (report) => report.sentences[0] !== passage.quote && Math.abs(report.publishedMs - publishedMs) < SAME_NEWS_MS,
    )
    .flatMap((report) => {
      const request = requestOf(report, atMs);
      return sentencesOf(request, 1).flatMap((sentence) => toCandidate(sentence, request) ?? []);
    })
    .filter(
      ({ passage: other }) =>
        !isOpinion(other) && other.quote.slice(0, COPY_START) !== passage.quote.slice(0, COPY_START),
    )
    .filter(({ text }) => factOf(text, language).numbers.every((number) => numbers.includes(number)))
    .filter(({ passage: { quote, report } }) => {
      const other = { text: quote, atMs: report.publishedMs };
      return Math.min(sameFactChance(said, other, language), sameFactChance(other, said, language)) >= RETOLD;
    })
    .map((lead) => ({ lead, opens: loadMainNews().opens(lead) }))
    .filter(({ opens }) => opens >= 0.5)
    .sort((a, b) => b.opens / b.lead.words - a.opens / a.lead.words);
  return leads[0] && shortestOf(leads[0].lead.passage, atMs);
}

const lineOf = (passage: Passage, atMs: number): Line => linesOf([toSentence(passage, atMs)], atMs)[0];

/** Those of a report's first sentences that can stand alone. */
export function openingLines(report: Report, atMs: number): Line[] {
  const request = requestOf(report, atMs);
  return sentencesOf(request, LEAD_SENTENCES).flatMap((sentence) =>
    toCandidate(sentence, request) ? lineOf(sentence.passage, atMs) : [],
  );
}

/** A told sentence whose evidence has changed takes the new wording. */
function asNowWritten({ head: { language }, tables }: Story, sentence: ToldSentence, toldMs: number): Sentence {
  if (!sentence.isRequoted) return asPublished(sentence);
  const {
    kind,
    at,
    evidence: [{ articleId: id, source, url, quote }],
  } = sentence;
  const freed = {
    id,
    title: '',
    source,
    url,
    kind,
    language,
    publishedMs: at ? Date.parse(at) : toldMs,
    sentences: [quote],
  };
  const report = tables.reports.get(id) ?? freed;
  return toSentence({ report, quote }, report.publishedMs);
}

/** The first summaries, those of the main days and the latest ones, oldest first. */
export function toldLines(story: Story, days: readonly NewsDay[]): Map<number, Line[]> {
  const { head, tables } = story;
  const latest = Array.from({ length: LATEST_SUMMARIES }, (_, i) => head.version - i);
  const versions = [...new Set([1, 2, 3, ...days.map(({ version }) => version), ...latest])].sort((a, b) => a - b);
  const summaries = versions.flatMap((version): [number, Line[]][] => {
    const { sentences = [], atMs = 0 } = tables.told.get(version) ?? {};
    const lines = linesOf(
      sentences.map((sentence) => asNowWritten(story, sentence, atMs)),
      atMs,
    ).filter((_, i) => /current|superseded/.test(sentences[i].standing) && !sentences[i].isOverturned);
    return lines.length > 0 ? [[version, lines]] : [];
  });
  return new Map(summaries);
}

/** The sentences that give the present value of the figures that have moved most. */
export function figureLines(story: Story, told: readonly Line[], atMs: number): Line[] {
  return describeFigures(story.tables.figures.values(), story.head.reportedMs)
    .filter(({ history }) => history.length > 1)
    .sort((a, b) => b.history.length - a.history.length)
    .slice(0, MOVED_FIGURES)
    .flatMap(({ history }) => {
      const { evidence } = history[history.length - 1];
      const line = told.find((each) => evidence.some(({ quote }) => quote === datedOf(each).quote));
      return line ?? passageOf(story, evidence).map((passage) => lineOf(passage, atMs));
    });
}
