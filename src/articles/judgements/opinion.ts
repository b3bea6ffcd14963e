import { readSentence } from '../../english/reading/read.js';
import { attributionsOf } from '../../english/reading/statement.js';
import type { Report } from '../../schema/story-changes.js';
import { isWithinQuotation } from '../../text/quotations.js';
import { rememberedWording } from './wording.js';

/** A sentence or the title of a report. */
export interface Quoted {
  report: Report;
  quote: string;
}

/** Below this, a sentence is not worth a reading. */
const DOUBTFUL = 0.3;

/** "I think" gives a view to nobody else. */
export const hasOtherSpeaker = (sentence: string): boolean =>
  attributionsOf(readSentence(sentence)).some(
    ({ subjects }) => !subjects.some(({ head }) => /^(?:i|we|you)$/.test(head.key)),
  );

/** The chance that a passage is a writer's own judgement. All of a column is. */
export function opinionChance({ report, quote }: Quoted): number {
  if (report.kind === 'opinion') return 1;
  if (quote === report.title) return 0;
  const { opinion } = rememberedWording(quote, report.language);
  if (opinion < DOUBTFUL) return opinion;
  const isAnothers = isWithinQuotation(report.sentences, report.sentences.indexOf(quote)) || hasOtherSpeaker(quote);
  return isAnothers ? DOUBTFUL : opinion;
}

/** Whether a passage may be published only with the name of its outlet or writer. */
export const isOpinion = (passage: Quoted): boolean => opinionChance(passage) >= 0.7;
