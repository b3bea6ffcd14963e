import type { Article, Kind } from '../schema/article.js';
import type { Report } from '../schema/story-changes.js';
import { detectLanguage, SAMPLE_CHARACTERS } from '../text/language.js';
import { eachSentence } from '../text/sentences.js';
import { baseLanguage } from '../text/terms.js';
import { isBoilerplate } from './judgements/boilerplate.js';
import { doubtOf, type Judged } from './judgements/claims.js';
import { columnChance } from './judgements/columns.js';
import { isLabelledOpinion, notesColumn } from './judgements/labels.js';
import { type JudgedSentence, withoutRefuted } from './judgements/refuted.js';
import { judgeWording, looksOdd, type Wording } from './judgements/wording.js';
import {
  creditedSentences,
  followsCaption,
  isHeading,
  isPageHead,
  opensCaption,
  withoutPrefix,
  withoutTitle,
  writerIn,
} from './page-marks.js';

/** News puts what matters first, and open stories keep their reports in memory. */
const KEPT_SENTENCES = 40;
const KEPT_CHARACTERS = 12_000;
/**
 * A lead and the three sentences that may refute it are judged on arrival, and so is all of a short article. So are the
 * sentences after a sign of a false story, and early ones that look odd. Any other is judged only if it may be published.
 */
const JUDGED = { sentences: 4, shortCharacters: 1_200, oddCharacters: 1_800, afterDoubt: 3 };
const UNJUDGED: Wording = { boilerplate: 0, opinion: 0, refutation: 0, rumour: 0 };

/** An opening in which no sentence has this chance of being opinion is a report's. */
const LEAST_OPINION = 0.25;
const LEAST_COLUMN = 0.7;

function bareSentence(whole: string, title: string, mayBeLead: boolean): string {
  const bare = withoutPrefix(whole, mayBeLead);
  const untitled = mayBeLead ? withoutTitle(bare, title) : bare;
  return untitled === bare ? bare : withoutPrefix(untitled, false);
}

interface Body {
  sentences: JudgedSentence[];
  writer?: string;
  hasColumnNote?: boolean;
  isCut?: true;
}

function bodyOf(titled: Judged, text: string, language: string): Body {
  const title = titled.text;
  const sentences: JudgedSentence[] = [];
  const body: Body = { sentences, writer: undefined, hasColumnNote: false, isCut: undefined };
  const isEnglish = baseLanguage(language) === 'en';
  let room = KEPT_CHARACTERS;
  let [end, paragraph, paragraphStart, followsBoilerplate] = [0, 0, 0, false];
  let heading: string | undefined;
  let captionParagraph = -1;
  const isCheck = titled.wording.rumour >= 0.5;
  let [judgedUntil, hasDoubted] = [JUDGED.sentences, false];
  for (const whole of eachSentence(text, language)) {
    if (sentences.length === KEPT_SENTENCES) return { ...body, isCut: true };
    const start = text.indexOf(whole[0], end);
    if (text.slice(end, start).includes('\n')) {
      paragraph++;
      paragraphStart = sentences.length;
      followsBoilerplate = false;
    }
    end = start + whole.length;
    const endsLine = text[end] === '\n';
    if (sentences.length === paragraphStart && opensCaption(whole) && text.includes('\n', end))
      captionParagraph = paragraph;
    if (paragraph === 0 && isPageHead(whole, title) && text.includes('\n', end))
      [sentences.length, captionParagraph] = [0, 0];
    if (paragraph === captionParagraph) continue;
    const writer = sentences.length === 0 ? writerIn(whole) : undefined;
    body.writer ??= writer;
    if (sentences.length === paragraphStart + 1 && followsCaption(whole)) sentences.pop();
    const sentence = bareSentence(whole, title, sentences.length < 2).slice(0, room);
    if (!sentence) continue;
    if (writer || (endsLine && (sentence === title || isHeading(sentence)))) {
      heading = sentence;
      continue;
    }
    const isJudged =
      isCheck ||
      followsBoilerplate ||
      sentences.length < judgedUntil ||
      text.length < JUDGED.shortCharacters ||
      ((hasDoubted || KEPT_CHARACTERS - room < JUDGED.oddCharacters) && (!isEnglish || looksOdd(sentence)));
    const wording = isJudged ? judgeWording(sentence, language) : UNJUDGED;
    if (doubtOf({ text: sentence, wording }) >= 0.5)
      [judgedUntil, hasDoubted] = [sentences.length + 1 + JUDGED.afterDoubt, true];
    const place = { title: sentences.length === 0 ? title : undefined, followsBoilerplate };
    const credited = creditedSentences(sentence);
    if (credited > 0 || isBoilerplate({ text: sentence, wording }, language, place)) {
      if (endsLine && sentences.length - paragraphStart <= credited) sentences.length = paragraphStart;
      body.hasColumnNote ||= notesColumn(sentence);
      followsBoilerplate = true;
      continue;
    }
    room -= sentence.length;
    if (room > 0 || sentences.length === 0) sentences.push({ text: sentence, wording, paragraph, heading });
    if (room === 0) return { ...body, isCut: true };
    heading = undefined;
    followsBoilerplate = false;
  }
  return body;
}

function kindOf(article: Article, { sentences, hasColumnNote }: Body): Kind {
  if (article.kind) return article.kind;
  if (hasColumnNote || isLabelledOpinion(article)) return 'opinion';
  // One remark makes no column, and is labelled by itself.
  if (sentences.length < 2 || sentences.every(({ wording }) => wording.opinion < LEAST_OPINION)) return 'news';
  // A fact-check's verdict sounds like a judgement too.
  const judgements = sentences.filter(({ wording }) => wording.opinion >= 0.5 && wording.refutation < 0.5).length;
  if (judgements >= Math.max(2, sentences.length / 3)) return 'opinion';
  const texts = sentences.map(({ text }) => text);
  return columnChance(article.title, texts) >= LEAST_COLUMN ? 'opinion' : 'news';
}

/** An article as the summarizers see it. `fallbackMs` dates an undated one. */
export function toReport(article: Article, fallbackMs: number): Report {
  const { id, title, text, url, source, author, publishedAt } = article;
  const language = article.language ?? detectLanguage(`${title}\n${text.slice(0, SAMPLE_CHARACTERS)}`);
  const titled = { text: title, wording: judgeWording(title, language) };
  const body = bodyOf(titled, text, language);
  const kind = kindOf(article, body);
  const { sentences, isTitleRefuted } = withoutRefuted(titled, body.sentences, language, kind);
  // An article that is all boilerplate must still have something to show.
  const [first] = body.sentences.length === 0 && !title ? eachSentence(text.slice(0, KEPT_CHARACTERS), language) : [];
  return {
    id,
    title,
    url,
    source,
    author: author ?? body.writer,
    kind: kind === 'opinion' ? kind : undefined,
    language,
    publishedMs: publishedAt ? Date.parse(publishedAt) : fallbackMs,
    sentences: first ? [withoutPrefix(first, true) || first] : sentences,
    isCut: body.isCut,
    isTitleRefuted,
  };
}
