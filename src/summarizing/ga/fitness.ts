import { readFileSync } from 'node:fs';
import { DAY_MS } from '../../schema/duration.js';
import { packageFile } from '../../schema/package-files.js';
import { baseLanguage } from '../../text/terms.js';
import { lengthInWords } from '../../text/words.js';
import type { SelectionRequest } from '../selection/method.js';
import { isBrief, isUpdate } from '../selection/novelty.js';

/** What a summary gains and loses, in words' worth: a word of the weightiest sentence brings 1 by its concepts. */
export interface Fitness {
  /** For all the words and word pairs that a person's summary would hold. */
  concepts: number;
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
  /** For the logarithm of the opener's chance, in which other reports' agreement counts twice, and for the log-odds of each other sentence's. */
  opensOdds: number;
  followsOdds: number;
  /** For the logarithm of the chance that an update's opener is its article's own main news. */
  leadsOdds: number;
  /** For the main news of a further article, as far as it is other news. */
  lead: number;
  /** For each word, so that a summary stops when the news is told. */
  word: number;
  sentence: number;
  /** For each thousand of the squared words by which a summary is longer or shorter than `idealWordsFor` says. */
  length: number;
  /** For the share of a sentence that its wording cuts. */
  cut: number;
  /** For a follower that reads like a caption or a site's own text. */
  debris: number;
  /** For a writer's own judgement. */
  opinion: number;
  /** For a sentence that lacks the one that it leans on. */
  leaning: number;
  /** The same in an opener that is not its article's first sentence. */
  leaningOpens: number;
  /** From this chance of leaning on, a follower may stand only after the sentence before it. */
  mostLeaning: number;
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
  /** The same in the opener. */
  strangerOpens: number;
  /** For each word of a sentence that retells another of the summary. A faint likeness costs far less than its share. */
  overlap: number;
  /** Sentences that share less of their weight than this are not worth judging for that. */
  leastShared: number;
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

/** For a question to an article or two, or to teasers. */
export const NARROW: Fitness = {
  concepts: 1,
  stem: 0.8,
  repeat: 0,
  told: 0,
  belongs: 2,
  surge: 0,
  title: 5,
  opens: 120,
  opensOdds: 0,
  followsOdds: 0,
  leadsOdds: 0,
  lead: 30,
  word: 0.98,
  sentence: 2,
  length: 0,
  cut: 0,
  debris: 0,
  opinion: 0,
  leaning: 24,
  mostLeaning: 0.45,
  leaningOpens: 0,
  mostWords: 32,
  jump: 9,
  source: 24,
  stray: 25,
  stranger: 24,
  strangerOpens: 4.8,
  overlap: 2.4,
  leastShared: 0.27,
  retold: 0.6,
  answer: 2,
  answerOpens: 300,
  mostRetold: 0.5,
  leastNews: 0.14,
};

export const FITNESS_FILE = 'fitness.json';

/** A first summary of those has the weights that `train selection` learns, on top of these. */
export const UNLEARNED: Fitness = {
  ...NARROW,
  opens: 0,
  belongs: 0,
  surge: 0,
  word: 0,
  cut: 30,
  leastShared: 0.33,
  mostRetold: 0.38,
};

let learned: Fitness | undefined;

function learnedFitness(): Fitness {
  learned ??= {
    ...UNLEARNED,
    ...JSON.parse(readFileSync(packageFile(`models/selection/${FITNESS_FILE}`), 'utf8')),
  } as Fitness;
  return learned;
}

/** For many full articles, whose agreement shows what matters. */
export const BROAD: Fitness = {
  concepts: 1,
  stem: 0.5,
  repeat: 0.8,
  told: 0.8,
  belongs: 0.03,
  surge: 0.3,
  title: 0,
  opens: 12,
  opensOdds: 0,
  followsOdds: 0,
  leadsOdds: 0,
  lead: 0,
  word: 0.05,
  sentence: 0.5,
  length: 0,
  cut: 0,
  debris: 0,
  opinion: 0,
  leaning: 3,
  mostLeaning: 0.62,
  leaningOpens: 0,
  mostWords: 60,
  jump: 0.5,
  source: 0,
  stray: 0,
  stranger: 3,
  strangerOpens: 0.6,
  overlap: 0.4,
  leastShared: 0.35,
  retold: 0.15,
  answer: 0.08,
  answerOpens: 15,
  mostRetold: 0.8,
  leastNews: 0,
};

/** The concept model knows no word of other languages, so a sentence's place and shape count for more. */
export const BROAD_UNREAD: Fitness = {
  ...BROAD,
  stem: 0.3,
  repeat: 0.5,
  belongs: 0.45,
  overlap: 0.25,
  leastShared: 0.55,
  word: 0.3,
};

/** For an update from teasers. A detail must be new and worth its words. */
export const UPDATE: Fitness = { ...NARROW, belongs: 3, word: 1.8, leastNews: 0.15 };

/** One from a full report reads best as a first summary does: its lead and a sentence that goes on from it. */
export const FULL_UPDATE: Fitness = {
  ...UPDATE,
  leadsOdds: 16,
  belongs: 2,
  word: 0.9,
  length: 16,
  debris: 40,
  opinion: 15,
  leaningOpens: 40,
  strangerOpens: 16,
  jump: 18,
  source: 40,
  retold: 1.2,
  leastNews: 0.28,
};

/** For an update from several full reports of one day. A day has one or two pieces of news, and it may have none. */
export const DAILY: Fitness = {
  ...BROAD,
  stem: 0.1,
  told: 1,
  belongs: 0.3,
  surge: 0.1,
  opens: 5,
  word: 0.6,
  source: 8,
  jump: 3,
  leadsOdds: 2,
  leastNews: 0.12,
};

/** A question of up to this many words asks for one fact, however many reports there are, unless the cap is long. */
const POINTED_WORDS = 20;
const USUAL_WORDS = 100;

/** Blind readings found a summary of about this length best. */
export const idealWordsFor = (request: SelectionRequest): number =>
  (isUpdate(request) ? 0.5 : 0.7) * Math.max(USUAL_WORDS, request.words);

/** Up to the first number of full reports a story has the first fitness, and from the second number on the second. */
function extremesFor(request: SelectionRequest): [narrow: Fitness, reports: number, broad: Fitness, reports: number] {
  const { reports, query } = request;
  const isEnglish = baseLanguage(reports[0].language) === 'en';
  const update = reports.every(isBrief) ? UPDATE : FULL_UPDATE;
  const narrow = query !== undefined ? NARROW : isUpdate(request) ? update : learnedFitness();
  const isOneDay = request.atMs - reports[0].publishedMs <= DAY_MS;
  if (narrow === update && isEnglish && isOneDay) return [narrow, 2, DAILY, 6];
  return [narrow, 2, isEnglish ? BROAD : BROAD_UNREAD, 7];
}

export function fitnessFor(request: SelectionRequest): Fitness {
  const { reports, query } = request;
  const isPointed = query !== undefined && lengthInWords(query) <= POINTED_WORDS && request.words <= 1.5 * USUAL_WORDS;
  const full = isPointed ? 0 : reports.filter((report) => !isBrief(report)).length;
  const [narrow, few, broad, many] = extremesFor(request);
  const breadth = Math.min(1, Math.max(0, (full - few) / (many - few)));
  const fitness = { ...narrow };
  if (breadth > 0)
    for (const name of Object.keys(fitness) as (keyof Fitness)[])
      fitness[name] += breadth * (broad[name] - narrow[name]);
  if (!isUpdate(request)) fitness.surge = 0;
  // Someone who allows more words wants more detail.
  const brevity = Math.min(1, USUAL_WORDS / request.words);
  fitness.word *= brevity;
  fitness.followsOdds *= brevity;
  return fitness;
}
