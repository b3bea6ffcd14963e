import { baseLanguage } from '../../text/terms.js';
import { lengthInWords } from '../../text/words.js';
import type { SelectionRequest } from '../selection/method.js';
import { isBrief, isUpdate } from '../selection/novelty.js';
import { forUpdate } from './update.js';

/** What a summary gains and loses, in words' worth: a word of the weightiest sentence brings 1 by its concepts. */
export interface Fitness {
  /** A stem weighs this share of its chance of being in a person's summary, where a pair weighs all of its own. */
  stem: number;
  /** People's summaries repeat their main words, so a concept keeps this share of its weight once covered. */
  repeat: number;
  /** A pair of stems that was lately told keeps this share of its weight. */
  told: number;
  /** For each word of a sentence that belongs in a summary of its article. */
  belongs: number;
  /** For each word of an update's sentence that holds most of what the reports have newly taken up. */
  surge: number;
  /** For each word of the titles that the sentences tell, so that a summary keeps its headline's promise. */
  title: number;
  /** For an opener that tells the main news. */
  opens: number;
  /** For the main news of a further article, as far as it is other news. */
  lead: number;
  /** For each word, so that a summary stops when the news is told. */
  word: number;
  sentence: number;
  /** A sentence gains for no more words than this, though it pays for all. */
  mostWords: number;
  /** For a sentence that does not follow the one before it in its article. */
  jump: number;
  /** For each further article that is quoted. */
  source: number;
  /** For a sentence of another article, or after a title, that shares no word with the opener or is one more lead. */
  stray: number;
  /** For a bare surname, or "the offer", that nothing has introduced. */
  stranger: number;
  /** For each word of a sentence that retells another of the summary. A faint likeness costs far less than its share. */
  overlap: number;
  /** For each word of a sentence that retells what was told. */
  retold: number;
  /** With a question: for each word of the sentence that answers it best, and for that sentence as the opener. */
  answer: number;
  answerOpens: number;
  /** From this chance of being a retelling on, a sentence is left out. */
  mostRetold: number;
  /** An update is published when a sentence has this chance of being both main news and new. */
  leastNews: number;
}

/** For a story of an article or two, or of teasers: its best passage. */
export const NARROW: Fitness = {
  stem: 0.8,
  repeat: 0,
  told: 0,
  belongs: 2,
  surge: 0,
  title: 5,
  opens: 120,
  lead: 30,
  word: 0.98,
  sentence: 2,
  mostWords: 32,
  jump: 9,
  source: 24,
  stray: 25,
  stranger: 24,
  overlap: 2.4,
  retold: 0.6,
  answer: 2,
  answerOpens: 300,
  mostRetold: 0.5,
  leastNews: 0.14,
};

/** For many full articles, whose agreement shows what matters. */
export const BROAD: Fitness = {
  stem: 0.5,
  repeat: 0.8,
  told: 0.8,
  belongs: 0.03,
  surge: 0.3,
  title: 0,
  opens: 12,
  lead: 0,
  word: 0.15,
  sentence: 0.5,
  mostWords: 60,
  jump: 0.5,
  source: 0,
  stray: 0,
  stranger: 3,
  overlap: 0.25,
  retold: 0.15,
  answer: 0.08,
  answerOpens: 15,
  mostRetold: 0.8,
  leastNews: 0,
};

/** The concept model knows no word of other languages, so a sentence's place and shape count for more. */
export const BROAD_UNREAD: Fitness = { ...BROAD, stem: 0.3, repeat: 0.5, belongs: 0.45, word: 0.3 };

/** A question of up to this many words asks for one fact, however many reports there are, unless the cap is long. */
const POINTED_WORDS = 20;
/** Up to the first number of full reports a story is narrow, and from the second on it is broad. */
const [NARROW_REPORTS, BROAD_REPORTS] = [2, 7];
const USUAL_WORDS = 100;

export function fitnessFor(request: SelectionRequest): Fitness {
  const { reports, query } = request;
  const isPointed = query !== undefined && lengthInWords(query) <= POINTED_WORDS && request.words <= 1.5 * USUAL_WORDS;
  const full = isPointed ? 0 : reports.filter((report) => !isBrief(report)).length;
  const broad = baseLanguage(reports[0].language) === 'en' ? BROAD : BROAD_UNREAD;
  const breadth = Math.min(1, Math.max(0, (full - NARROW_REPORTS) / (BROAD_REPORTS - NARROW_REPORTS)));
  const fitness = { ...NARROW };
  for (const name of Object.keys(fitness) as (keyof Fitness)[]) fitness[name] += breadth * (broad[name] - NARROW[name]);
  if (!isUpdate(request)) fitness.surge = 0;
  // Someone who allows more words wants more detail.
  fitness.word *= Math.min(1, USUAL_WORDS / request.words);
  return isUpdate(request) ? forUpdate(fitness, request) : fitness;
}
