import { connectiveCuts } from '../../faithfulness/allowed/phrases.js';
import { applyEdits, type Edit, plainQuote } from '../../faithfulness/edit.js';
import { editsBehind } from '../../faithfulness/gate.js';
import { withoutOpinionLabel } from '../../faithfulness/opinion-label.js';
import type { Sentence } from '../../schema/events.js';
import { baseLanguage } from '../../text/terms.js';
import type { Passage } from '../selection/method.js';
import { isStale, timeEdits } from './dates.js';

function editsFor(quote: string, language: string, writtenMs: number, atMs: number): Edit[] {
  return [...(language === 'en' ? connectiveCuts(quote) : []), ...timeEdits(quote, language, writtenMs, atMs)];
}

/** What a passage needs to be read out of its place: no link to the sentence before, and times that hold at `atMs`. */
export const neededEdits = ({ report, quote }: Passage, atMs: number): Edit[] =>
  editsFor(plainQuote(quote), baseLanguage(report.language), report.publishedMs, atMs);

export const withNeededEdits = (passage: Passage, atMs: number): string =>
  applyEdits(plainQuote(passage.quote), neededEdits(passage, atMs));

/** A published sentence as it must read at `atMs`. Undefined if it has a "today" that can be neither dated nor cut. */
export function restated(sentence: Sentence, fullLanguage: string, atMs: number): Sentence | undefined {
  if (sentence.at === undefined) return sentence;
  const [{ quote, source: publisher }, ...others] = sentence.evidence;
  const [language, publishedMs] = [baseLanguage(fullLanguage), Date.parse(sentence.at)];
  const body = sentence.kind === 'opinion' ? withoutOpinionLabel(sentence.text, publisher) : sentence.text;
  const context = others.map((other) => other.quote);
  const made = editsBehind({ quote, context, language, publishedMs, publisher }, body);
  const kept = made?.filter(({ kind }) => kind !== 'date' && kind !== 'day');
  const plain = plainQuote(quote);
  // A model's own prose is dated as a quote would be.
  const base = kept || !sentence.rewritten ? plain : body;
  const dated = applyEdits(base, [
    ...timeEdits(base, language, publishedMs, atMs),
    ...(kept ?? []),
    ...editsFor(base, language, publishedMs, atMs),
  ]);
  const text = kept || sentence.rewritten ? dated : body;
  if (isStale(text, language, publishedMs, atMs)) return undefined;
  return { ...sentence, text: sentence.text.slice(0, sentence.text.length - body.length) + text };
}
