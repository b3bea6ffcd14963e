import { fitToHeap } from '../../schema/remembered.js';
import type { Report } from '../../schema/story-changes.js';
import { type Token, tokenize } from '../../text/terms.js';
import type { SelectionRequest } from './method.js';

export interface ReportTokens {
  title: readonly Token[];
  sentences: readonly (readonly Token[])[];
}

/** Open stories keep their reports for weeks, so only the latest keep their tokens. */
const CACHED_REPORTS = fitToHeap(1_000);
const cache = new Map<Report, { title: Token[]; sentences: Token[][] }>();
/** It goes on where it stopped. A new iterator would first step over every deleted entry. */
const oldest = cache.keys();

/** The tokens of a report's title, and of at least its first `count` sentences. */
export function openingTokensOf(report: Report, count: number): ReportTokens {
  const { title, sentences, language } = report;
  let tokens = cache.get(report);
  if (!tokens) {
    tokens = { title: tokenize(title, language), sentences: [] };
    if (cache.size >= CACHED_REPORTS) cache.delete(oldest.next().value as Report);
    cache.set(report, tokens);
  }
  for (let i = tokens.sentences.length; i < Math.min(count, sentences.length); i++)
    tokens.sentences.push(tokenize(sentences[i], language));
  return tokens;
}

export const tokensOf = (report: Report): ReportTokens => openingTokensOf(report, report.sentences.length);

export const titleTokensOf = (report: Report): readonly Token[] => openingTokensOf(report, 0).title;

const toldTokens = new WeakMap<SelectionRequest, (readonly Token[])[]>();

export function toldTokensOf(request: SelectionRequest): (readonly Token[])[] {
  const language = request.reports[0]?.language ?? 'en';
  const tokens = toldTokens.get(request) ?? request.told.map(({ text }) => tokenize(text, language));
  toldTokens.set(request, tokens);
  return tokens;
}
