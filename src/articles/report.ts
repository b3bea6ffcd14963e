import type { Article, Kind } from '../schema/article.js';
import type { Report } from '../schema/story-changes.js';
import { detectLanguage } from '../text/language.js';
import { eachSentence } from '../text/sentences.js';
import { isBoilerplate } from './judgements/boilerplate.js';
import { doubtOf, type Judged } from './judgements/claims.js';
import { columnChance } from './judgements/columns.js';
import { isLabelledOpinion } from './judgements/labels.js';
import { type JudgedSentence, withoutRefuted } from './judgements/refuted.js';
import { judgeWording, type Wording } from './judgements/wording.js';
import {
  creditedSentences,
  followsCaption,
  isHeading,
  opensCaption,
  withoutPrefix,
  withoutTitle,
  writerIn,
} from './page-marks.js';

/** News puts what matters first, and open stories keep their reports in memory. */
const KEPT_SENTENCES = 40;
const KEPT_CHARACTERS = 12_000;
/** About what clustering reads. A later sentence is judged only if it may be published, unless the article doubts a claim. */
const JUDGED_CHARACTERS = 2_400;
const UNJUDGED: Wording = { boilerplate: 0, opinion: 0, refutation: 0, rumour: 0 };

const LEAST_COLUMN = 0.7;

interface Body {
  sentences: JudgedSentence[];
  writer?: string;
  isCut?: true;
}

function bodyOf(titled: Judged, text: string, language: string): Body {
  const title = titled.text;
  const sentences: JudgedSentence[] = [];
  const body: Body = { sentences };
  let room = KEPT_CHARACTERS;
  let [end, paragraph, paragraphStart, followsBoilerplate] = [0, 0, 0, false];
  let heading: string | undefined;
  let captionParagraph = -1;
  let isDoubting = titled.wording.rumour >= 0.3;
  for (const whole of eachSentence(text, language)) {
    if (sentences.length === KEPT_SENTENCES) return { ...body, isCut: true };
    const start = text.indexOf(whole[0], end);
    if (text.slice(end, start).includes('\n'))
      [paragraph, paragraphStart, followsBoilerplate] = [paragraph + 1, sentences.length, false];
    end = start + whole.length;
    const endsLine = text[end] === '\n';
    if (sentences.length === paragraphStart && opensCaption(whole) && text.includes('\n', end))
      captionParagraph = paragraph;
    if (paragraph === captionParagraph) continue;
    const writer = sentences.length === 0 ? writerIn(whole) : undefined;
    body.writer ??= writer;
    if (sentences.length === paragraphStart + 1 && followsCaption(whole)) sentences.pop();
    const bare = withoutPrefix(whole, sentences.length < 2);
    const sentence = (sentences.length < 2 ? withoutPrefix(withoutTitle(bare, title), false) : bare).slice(0, room);
    if (!sentence) continue;
    if (writer || (endsLine && (sentence === title || isHeading(sentence)))) {
      heading = sentence;
      continue;
    }
    const isJudged = isDoubting || KEPT_CHARACTERS - room < JUDGED_CHARACTERS;
    const wording = isJudged ? judgeWording(sentence, language) : UNJUDGED;
    isDoubting ||= doubtOf({ text: sentence, wording }) >= 0.5;
    const place = { title: sentences.length === 0 ? title : undefined, followsBoilerplate };
    const credited = creditedSentences(sentence);
    if (credited > 0 || isBoilerplate({ text: sentence, wording }, language, place)) {
      if (endsLine && sentences.length - paragraphStart <= credited) sentences.length = paragraphStart;
      followsBoilerplate = true;
      continue;
    }
    room -= sentence.length;
    if (room > 0 || sentences.length === 0) sentences.push({ text: sentence, wording, paragraph, heading });
    if (room === 0) return { ...body, isCut: true };
    [heading, followsBoilerplate] = [undefined, false];
  }
  return body;
}

function kindOf(article: Article, sentences: readonly JudgedSentence[]): Kind {
  if (article.kind) return article.kind;
  if (isLabelledOpinion(article)) return 'opinion';
  const opinions = sentences.flatMap(({ wording }) => (wording === UNJUDGED ? [] : [wording.opinion]));
  // One remark makes no column, and is labelled by itself.
  if (opinions.filter((chance) => chance >= 0.4).length < 2) return 'news';
  return columnChance(article.title, opinions) >= LEAST_COLUMN ? 'opinion' : 'news';
}

/** An article as the summarizers see it. `fallbackMs` dates an undated one. */
export function toReport(article: Article, fallbackMs: number): Report {
  const { id, title, text, url, source, author, publishedAt } = article;
  const language = article.language ?? detectLanguage(`${title}\n${text}`);
  const titled = { text: title, wording: judgeWording(title, language) };
  const body = bodyOf(titled, text, language);
  const kind = kindOf(article, body.sentences);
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
