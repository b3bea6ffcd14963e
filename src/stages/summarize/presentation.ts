import { isOpinion } from '../../articles/judgements/opinion.js';
import { isRefuted } from '../../articles/judgements/refuted.js';
import { HOUR_MS } from '../../schema/duration.js';
import type { Sentence } from '../../schema/events.js';
import type { Report } from '../../schema/story-changes.js';
import { chooseHeadline, type Headline } from '../../summarizing/headline.js';
import { isOvertaken, mayBeOvertaken, type Present } from '../../summarizing/overtaken.js';
import { clipped } from '../../summarizing/retelling.js';
import { chooseTitle } from '../../summarizing/story-title.js';
import { baseLanguage, contentTerms } from '../../text/terms.js';
import { bareTitle, isNewsTitle } from '../../text/titles.js';
import { retoldByAnother, shortestOf, toSentence } from './lines.js';
import { isLong, milestonesOf } from './milestones.js';
import { type OverviewTerms, overviewOf } from './overview.js';
import { passageOf } from './requests.js';
import type { Story } from './story.js';
import type { Presentation } from './tables.js';

const WITHDRAWN_HEADLINE = 'Story withdrawn';
const TITLES_TO_CHOOSE_FROM = 12;
/** A title this much older than the latest news is of an earlier turn. */
const CURRENT_MS = 12 * HOUR_MS;
/** A title gives one of its report's first sentences, in that it has this many of its words. */
const TITLED_SENTENCES = 3;
const SHARED_TERMS = 2;

/** The titles of the latest articles, for a story that has let go of its reports or has none left in its working set. */
function titledMembers(story: Story): Report[] {
  const { language } = story.head;
  return story.tables.members
    .values()
    .filter((entry) => story.speaks(entry.language ?? language) && !entry.isTitleRefuted)
    .sort((a, b) => a.arrival - b.arrival)
    .slice(-TITLES_TO_CHOOSE_FROM)
    .map(({ member }) => ({ ...member, language, publishedMs: Date.parse(member.publishedAt), sentences: [] }));
}

/** A title is in the present tense whatever it tells, so it lapses with the sentence that it stands for. */
function hasLapsed({ title, sentences, publishedMs: ms, language }: Report, present: Present): boolean {
  if (!mayBeOvertaken(ms, present)) return false;
  const terms = new Set(contentTerms(title, language));
  return sentences
    .slice(0, TITLED_SENTENCES)
    .some(
      (quote) =>
        contentTerms(quote, language).filter((term) => terms.has(term)).length >= SHARED_TERMS &&
        isOvertaken({ quote, ms }, present),
    );
}

/** From the latest news, and from reports before columns. Where no title may stand, the latest sentence does. */
function headlineOf(
  story: Story,
  titled: readonly Report[],
  overview: readonly Sentence[],
  { atMs, isPast }: OverviewTerms,
): Headline {
  const { language } = story.head;
  const dated = overview.map(({ at, evidence }) => ({ quote: evidence[0].quote, ms: at ? Date.parse(at) : 0 }));
  const latestMs = Math.max(0, ...dated.map(({ ms }) => ms));
  const present = { language, atMs, leads: dated };
  const hasNews = titled.some(({ kind }) => kind !== 'opinion');
  const usable = titled.filter((report) => {
    const title = { report, quote: report.title };
    const isStale = story.tables.members.get(report.id)?.staleTitle === report.title;
    return (
      report.title !== '' &&
      !isStale &&
      !isRefuted(title) &&
      !(hasNews && isOpinion(title)) &&
      !isPast(report.title) &&
      !hasLapsed(report, present)
    );
  });
  const current = usable.filter(({ publishedMs }) => latestMs - publishedMs < CURRENT_MS);
  const isNews = (report: Report): boolean => isNewsTitle(bareTitle(report));
  // A question says less than yesterday's headline, if that still holds.
  const titles = current.length === 0 || current.some(isNews) || !usable.some(isNews) ? current : usable.filter(isNews);
  const news = overview.filter((_, i) => latestMs - dated[i].ms < CURRENT_MS);
  const otherWording = (): string | undefined => {
    const [passage] =
      news[0]?.evidence.length === 1 && news[0].kind !== 'opinion' ? passageOf(story, news[0].evidence) : [];
    const shortest = passage && (retoldByAnother(passage, titled, atMs) ?? shortestOf(passage, atMs));
    return shortest && !isPast(shortest) ? shortest : undefined;
  };
  const texts = news.map(({ text }) => text);
  const headline = chooseHeadline(titles, texts, language, { articleId: news[0]?.evidence[0].articleId, otherWording });
  return headline.text === '' ? { text: WITHDRAWN_HEADLINE } : headline;
}

function titleOf(story: Story, { reports, days }: OverviewTerms): string | undefined {
  const { title } = story.tables.presentation.get() ?? {};
  if (!isLong(days) || baseLanguage(story.head.language) !== 'en' || reports.length === 0) return title;
  const openings = reports.flatMap((report) => [bareTitle(report), ...report.sentences.slice(0, 2)]);
  return chooseTitle(
    [...new Set([...openings, ...(milestonesOf(story, days) ?? []).map(({ text }) => text)])].filter(Boolean),
    title,
  );
}

/** What the story now shows of itself. `summary` is given where it is the whole story, and so serves as the overview. */
export function presentationOf(story: Story, terms: OverviewTerms, summary?: Sentence[]): Presentation {
  const { reports, days, atMs, isPast } = terms;
  const told = summary ?? overviewOf(story, terms);
  const cited = story
    .reportsOf(told.map(({ evidence }) => evidence[0].articleId))
    .filter((report) => !reports.includes(report));
  const titled =
    reports.length > 0 ? [...cited, ...reports].sort((a, b) => a.publishedMs - b.publishedMs) : titledMembers(story);
  const last =
    told.length > 0
      ? undefined
      : titled.findLast(
          (report) => report.title && !isPast(report.title) && !isRefuted({ report, quote: report.title }),
        );
  const overview = last
    ? [clipped(toSentence({ report: last, quote: last.title }, atMs), story.context.settings.words)]
    : told;
  return {
    overview,
    headline: headlineOf(story, titled, overview, terms),
    title: titleOf(story, terms),
    days: [...days],
  };
}
