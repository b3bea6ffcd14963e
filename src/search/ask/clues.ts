import { isStrict } from '../../english/reading/questions.js';
import { DAY_MS } from '../../schema/duration.js';
import { lengthInWords } from '../../text/words.js';
import { mapInTurns } from '../../view/turns.js';
import { indexLanguage } from '../words.js';
import { KIND_FEATURES, kindFeaturesOf } from './kind-features.js';
import { type Line, lineReader } from './lines.js';
import type { Question } from './question.js';
import { isReported } from './reported.js';
import type { Retrieved } from './retrieve.js';
import { type Credits, type Setting, shareOf, TERM_FEATURES, termFeaturesOf, weightsOf } from './term-features.js';

/** What tells whether a sentence answers a question. More of each only ever speaks for it. */
export const FEATURES = [
  ...TERM_FEATURES,
  ...KIND_FEATURES,
  // How much of the question another article's sentence holds which has the same name or number.
  'echo',
  'relevance',
  'earliness',
  'isSentence',
  'recency',
  // Only for whether there is an answer: a long question may miss more words, and a sure ranking is a good sign.
  'questionLength',
  'standsOut',
] as const;
export type Features = Record<(typeof FEATURES)[number], number>;

/** A sentence that may answer a question. */
export interface Clue {
  article: Retrieved;
  quote: string;
  /** The two sentences before it. */
  before: string[];
  /** For each term of the question, the weight of it that the sentence has. */
  held: number[];
  features: Features;
}

const SHORTLIST = 60;
/** The words with which a sentence goes on about someone who was named before it. */
const GOES_ON = /^(?:\S+ ){0,6}(?:[Hh]e|[Ss]he|[Hh]is|They)\b|^(?:It|Her|Their)\b|[”"] s?he \w+/;
const CARRIED = 0.8;
const FEWEST_WORDS = 3;
/** An article this much older than the newest has half its `recency`. */
const RECENT_MS = 2 * DAY_MS;

const best = (own: Credits, ...others: (Credits | undefined)[]): number[] =>
  own.map((credit, i) => others.reduce((most, other) => Math.max(most, other?.[i] ?? 0), credit));

/** "He wrote that…" has the names of the sentence before. */
function carryNames(lines: readonly Line[], { terms }: Question): void {
  for (let place = 2; place < lines.length; place++) {
    const [{ credits, text }, before] = [lines[place], lines[place - 1].credits];
    if (!GOES_ON.test(text)) continue;
    for (const [i, { role }] of terms.entries())
      if (role === 'name') credits[i] = Math.max(credits[i], CARRIED * before[i]);
  }
}

function settingsOf(byline: Line, lines: readonly Line[]): Setting[] {
  const whole = best(byline.credits, ...lines.map(({ credits }) => credits));
  const frame = best(lines[0].credits, lines[1]?.credits, lines[2]?.credits);
  return lines.map((line, place) => {
    const near = best(
      line.credits,
      byline.credits,
      lines[place - 1]?.credits,
      lines[place - 2]?.credits.map((credit) => credit / 2),
    );
    return { line, near, framed: best(near, frame, lines[place + 1]?.credits), whole };
  });
}

/** The sentences of these articles that have the most of a question's words. */
export async function cluesIn(articles: readonly Retrieved[], question: Question): Promise<Clue[]> {
  const weights = weightsOf(question.terms);
  const wantsNumber = isStrict(question.expected.kind);
  const linesOf = lineReader(question);
  const byArticle = await mapInTurns(
    articles,
    (article) => {
      const [byline, ...lines] = linesOf(article);
      carryNames(lines, question);
      return settingsOf(byline, lines).map((setting, place) => {
        const promise =
          2 * shareOf(setting.line.credits, weights) +
          shareOf(setting.near, weights) +
          shareOf(setting.framed, weights) +
          article.relevance +
          Number(wantsNumber && /\d/.test(setting.line.text)) / 2;
        return { setting, article, place, promise, before: lines.slice(Math.max(1, place - 2), place) };
      });
    },
    1,
  );
  const promising = byArticle
    .flat()
    .filter(({ setting }) => setting.line.words.length >= FEWEST_WORDS)
    .sort((a, b) => b.promise - a.promise)
    .slice(0, SHORTLIST);
  const reported = await mapInTurns(promising, ({ article, setting }) => isReported(article, setting.line.quote), 1);
  const shortlist = promising.filter((_, i) => reported[i]);

  const shares = termFeaturesOf(
    question.terms,
    shortlist.map(({ setting }) => setting),
  );
  const kinds = await mapInTurns(shortlist, ({ setting, article }) =>
    kindFeaturesOf(setting.line, question, indexLanguage(article.language) === 'en'),
  );
  const newestMs = Math.max(...articles.map(({ publishedAt }) => Date.parse(publishedAt)));
  return shortlist.map(({ article, setting: { line }, place, before }, i) => {
    const echo = kinds.findIndex(
      ({ answers }, other) =>
        shortlist[other].article !== article && answers.some((key) => kinds[i].answers.includes(key)),
    );
    const features: Features = {
      ...shares[i],
      ...kinds[i].features,
      echo: shares[echo]?.nearShare ?? 0,
      questionLength: Math.log(1 + lengthInWords(question.text)),
      standsOut: 0,
      relevance: article.relevance,
      earliness: 1 / Math.sqrt(Math.max(1, place)),
      isSentence: Number(place > 0 && line.quote !== article.title && /[.!。！।]\W{0,3}$/u.test(line.text)),
      recency: 1 / (1 + (newestMs - Date.parse(article.publishedAt)) / RECENT_MS),
    };
    return {
      article,
      quote: line.quote,
      before: before.map(({ quote }) => quote),
      held: weights.map((weight, term) => weight * line.credits[term]),
      features,
    };
  });
}
