import { listedTags } from '../english/lexicon/word-tags.js';
import type { Report } from '../schema/story-changes.js';
import { clip } from '../text/clip.js';
import { baseLanguage, contentTerms, tokenize } from '../text/terms.js';
import { bareTitle, isNewsTitle, lettersOf } from '../text/titles.js';
import { withoutFormerValues } from './editing/former-values.js';
import { asHeadline } from './headlines/from-sentence.js';

export type Titled = Pick<Report, 'id' | 'title' | 'source' | 'url'>;

export interface Headline {
  text: string;
  /** The article whose title it is. */
  articleId?: string;
}

/** What else is known of the overview's first sentence. */
interface Lead {
  articleId?: string;
  otherWording?: () => string | undefined;
}

/** Shared words alone let a title on another side of the story win narrowly over the one that was written for the lead. */
const OWN_TITLE_BONUS = 1.2;
const MOST_WORDS = 30;
const LONGEST_LEAD_WORDS = 50;

/** A lead is not cut short to fit, for its end may say who claims it. */
const fromLead = (lead: string): string => clip(lead, LONGEST_LEAD_WORDS).replace(/(?<=\p{Ll}|\d)\.$|。$/u, '');

/** Some sites cut their titles at about this many characters, even inside a word. */
const CUT_TITLE = { least: 55, most: 70 };

function endsMidWord(title: string, overview: readonly string[]): boolean {
  if (title.length < CUT_TITLE.least || title.length > CUT_TITLE.most) return false;
  const end = /[ -]([a-z]+|[A-Z][a-z]{1,3})$/.exec(title)?.[1].toLowerCase();
  if (!end || (end.length > 1 && listedTags(end))) return false;
  const words = tokenize(overview.join(' '), 'en').map(({ lower }) => lower);
  return !words.includes(end) && words.some((word) => word.length > end.length + 2 && word.startsWith(end));
}

/** The title that best says what the overview says, a later one winning a tie. */
function bestTitle(
  articles: readonly Titled[],
  overview: readonly string[],
  language: string,
  leadId: string | undefined,
): Headline | undefined {
  const titles = articles
    .map((article) => ({ text: clip(withoutFormerValues(bareTitle(article)), MOST_WORDS), articleId: article.id }))
    .filter(({ text }) => text !== '' && !(baseLanguage(language) === 'en' && endsMidWord(text, overview)));
  if (titles.length <= 1) return titles[0];

  const termsOf = (text: string): Set<string> => new Set(contentTerms(text, language));
  const titleTerms = titles.map(({ text }) => termsOf(text));
  const [lead, whole] = [termsOf(overview[0] ?? ''), termsOf(overview.join(' '))];
  const weightOf = (term: string): number =>
    Number(lead.has(term)) +
    Number(whole.has(term)) +
    titleTerms.filter((terms) => terms.has(term)).length / titles.length;
  const scores = titleTerms.map((terms, i) => {
    const weight = [...terms].reduce((sum, term) => sum + weightOf(term), 0) / (terms.size + 4);
    const { text, articleId } = titles[i];
    const bonus = (articleId === leadId ? OWN_TITLE_BONUS : 1) * (1 + (0.25 * i) / titles.length);
    return weight * (isNewsTitle(text) ? 1 : 0.5) * bonus;
  });
  return titles[scores.lastIndexOf(Math.max(...scores))];
}

/**
 * A title, unless the overview opens with it word for word. Where no title may stand, a headline is made of that first
 * sentence, or else of `otherWording`. Only where none can be made does a whole sentence serve.
 */
export function chooseHeadline(
  articles: readonly Titled[],
  overview: readonly string[],
  language: string,
  { articleId, otherWording }: Lead = {},
): Headline {
  const [lead = ''] = overview;
  const title = bestTitle(articles, overview, language, articleId);
  if (title && lettersOf(title.text) !== lettersOf(lead)) return title;
  const styled = (sentence: string): string | undefined =>
    baseLanguage(language) === 'en' ? asHeadline(sentence) : undefined;
  const own = styled(lead);
  if (title || own) return { ...title, text: own ?? title?.text ?? '' };
  const other = otherWording?.() ?? lead;
  return { text: (other === lead ? undefined : styled(other)) ?? fromLead(other) };
}
