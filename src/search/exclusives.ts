import { publisherKey } from '../articles/publishers.js';
import { toReport } from '../articles/report.js';
import { senseOf } from '../english/lexicon/synonyms.js';
import type { Evidence, StoryEvent } from '../schema/events.js';
import { evidenceOf } from '../summarizing/compose.js';
import { type SourceSentence, sentencesOf, toCandidate } from '../summarizing/selection/candidates.js';
import { requestFor } from '../summarizing/summarize-articles.js';
import { isCapitalizedWithin, type Token, tokenize } from '../text/terms.js';
import { takingTurns } from '../view/turns.js';
import { paragraphsOf } from './passages.js';
import type { HeldArticle } from './texts.js';

const SHOWN = 2;
const ARTICLES_READ = 3;
/** The share of a sentence's words that no other outlet uses at all: with a name or a number among them, and without. */
const LEAST_OWN_SHARE = { detailed: 0.3, plain: 0.5 };
const LEAST_OWN_WORDS = 3;
/** With this share of its words in one paragraph of another outlet, a sentence tells that fact in its own way. */
const RETOLD_SHARE = 0.45;

interface Usage {
  /** For each word, the one outlet that has it, or null when several do. */
  owners: Map<number, string | null>;
  paragraphs: { outlet: string; senses: Set<number> }[];
}

const contentOf = (tokens: readonly Token[]): Token[] => tokens.filter(({ isStop }) => !isStop);

function addUsage({ owners, paragraphs }: Usage, article: HeldArticle): void {
  const outlet = publisherKey(article);
  for (const paragraph of [article.title, ...paragraphsOf(article.text)]) {
    const senses = new Set(contentOf(tokenize(paragraph, article.language)).map(senseOf));
    paragraphs.push({ outlet, senses });
    for (const sense of senses) if (owners.get(sense) !== outlet) owners.set(sense, owners.has(sense) ? null : outlet);
  }
}

/** Higher for details of its own, for bearing on the story, and for coming early. Undefined if others have its words. */
function worthOf(
  { tokens, position }: SourceSentence,
  { owners }: Usage,
  subject: ReadonlySet<number>,
): number | undefined {
  const words = contentOf(tokens);
  const own = words.filter((token) => owners.get(senseOf(token)) !== null);
  const details = own.filter((token) => token.isNumber || isCapitalizedWithin(tokens, token)).length;
  if (own.length < Math.max(LEAST_OWN_WORDS, LEAST_OWN_SHARE[details > 0 ? 'detailed' : 'plain'] * words.length))
    return undefined;
  const bearing = new Set(words.map(senseOf).filter((sense) => subject.has(sense))).size;
  const worth = Math.min(details, 3) + Math.min(bearing, 4) + 1 - position / 8;
  return worth > 0 ? worth : undefined;
}

function isRetold({ tokens }: SourceSentence, outlet: string, { paragraphs }: Usage): boolean {
  const senses = [...new Set(contentOf(tokens).map(senseOf))];
  const shared = (other: Set<number>): number => senses.reduce((count, sense) => count + Number(other.has(sense)), 0);
  const least = Math.max(LEAST_OWN_WORDS + 2, RETOLD_SHARE * senses.length);
  return paragraphs.some((paragraph) => paragraph.outlet !== outlet && shared(paragraph.senses) >= least);
}

/** For each of these outlets, the sentences of its latest reports that tell what no other article of the story does. */
export async function findExclusives(
  story: StoryEvent,
  articles: readonly HeldArticle[],
  outlets: readonly string[],
): Promise<Map<string, Evidence[]>> {
  const giveWay = takingTurns();
  const usage: Usage = { owners: new Map(), paragraphs: [] };
  for (const article of articles) {
    addUsage(usage, article);
    await giveWay();
  }
  const subject = new Set(contentOf(tokenize(`${story.headline} ${story.overview.text}`, story.language)).map(senseOf));
  const exclusives = new Map<string, Evidence[]>();
  for (const outlet of outlets) {
    const own = articles.filter((article) => publisherKey(article) === outlet && article.kind !== 'opinion');
    const reports = own.slice(-ARTICLES_READ).map((article) => toReport(article, 0));
    const request = requestFor(reports, { known: [], told: [], words: Infinity });
    const worthy = sentencesOf(request).flatMap((sentence) => {
      const worth = worthOf(sentence, usage, subject);
      return worth === undefined ? [] : [{ sentence, worth }];
    });
    const found = new Map<string, Evidence>();
    for (const { sentence } of worthy.sort((a, b) => b.worth - a.worth)) {
      if (found.size === SHOWN) break;
      if (isRetold(sentence, outlet, usage) || !toCandidate(sentence, request)) continue;
      found.set(sentence.passage.quote, evidenceOf(sentence.passage));
    }
    exclusives.set(outlet, [...found.values()]);
    await giveWay();
  }
  return exclusives;
}
