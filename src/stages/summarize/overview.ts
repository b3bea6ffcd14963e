import { loosePronounOf } from '../../english/reading/people.js';
import { readSentence } from '../../english/reading/read.js';
import { attributionsOf } from '../../english/reading/statement.js';
import { findFigures } from '../../figures/finding/find-figures.js';
import { DAY_MS } from '../../schema/duration.js';
import type { Sentence } from '../../schema/events.js';
import type { Report } from '../../schema/story-changes.js';
import { tally } from '../../schema/tally.js';
import { withoutFormerValues, withoutOutdated } from '../../summarizing/editing/former-values.js';
import { isOnlyAccount, type Present } from '../../summarizing/overtaken.js';
import { bringUpToDate, clipped, datedOf, fitLines, type Line, repeats } from '../../summarizing/retelling.js';
import { outsideQuotations } from '../../text/quotations.js';
import { baseLanguage, contentTerms } from '../../text/terms.js';
import { figureLines, openingLines, toldLines } from './lines.js';
import { isLong } from './milestones.js';
import type { Story } from './story.js';
import type { NewsDay } from './tables.js';

/** The leads of a story's first reports and first summaries may say what happened. */
const OPENING_REPORTS = 2;
const OPENING_SUMMARIES = 3;
/** Another opening takes the place of the earliest when the rest of the story uses its words this much more. */
const BETTER_OPENING = 2;
/** A sentence below a lead can say what happened if it has this many of its title's words. */
const TITLE_TERMS = 3;
const UNQUOTED_SHARE = 0.6;
/** An untold lead that has fewer words of its title or of what was told is a hook, and no news of this story. */
const TOLD_TERMS = 2;

export interface OverviewTerms {
  atMs: number;
  /** The reports that may speak for the story, oldest first. */
  reports: readonly Report[];
  days: readonly NewsDay[];
  /** Whether a text gives a figure that has since moved. */
  isPast: (text: string) => boolean;
}

/** What a story has told and still may tell. A telling is the lines of one summary, or the lead of one report. */
interface Material {
  tellings: Line[][];
  /** The leads of its main days, the weightiest first. */
  main: Line[];
  present: Present;
  /** Whether a line still holds. If so, it is now worded for the present. */
  stands: (line: Line) => boolean;
}

/** Takes figures that have moved out of a line. Gives whether anything is left. */
function dropOldFigures(line: Line, isPast: OverviewTerms['isPast']): boolean {
  const text = withoutOutdated(withoutFormerValues(line.sentence.text), isPast);
  if (text !== undefined) line.sentence = { ...line.sentence, text };
  return text !== undefined;
}

/** An early detail that rests on someone's word is what later news most often overturns without saying so. */
const isEarlyClaim = (line: Line, latestMs: number, language: string): boolean =>
  latestMs - line.ms >= DAY_MS / 2 &&
  (baseLanguage(language) !== 'en' || attributionsOf(readSentence(datedOf(line).quote)).length > 0);

function gather(story: Story, { atMs, reports, days, isPast }: OverviewTerms): Material {
  const {
    head: { language },
    tables,
  } = story;
  const summaries = toldLines(story, days);
  const isNews = ({ sentence }: Line): boolean => sentence.kind !== 'opinion';
  const hasNews = reports.some(({ kind }) => kind !== 'opinion') || [...summaries.values()].flat().some(isNews);
  const told = [...summaries.values()]
    .map((lines) => lines.filter((line) => !hasNews || isNews(line)))
    .filter(({ length }) => length > 0);
  const toldMs = Math.max(0, ...told.flat().map(({ ms }) => ms));
  const toldTerms = new Set(told.flat().flatMap(({ sentence }) => contentTerms(sentence.text, language)));
  const isOfStory = ({ sentence }: Line, { id, title }: Report): boolean =>
    told.length === 0 ||
    !!tables.members.get(id)?.isMerged ||
    contentTerms(sentence.text, language).filter(
      (term) => toldTerms.has(term) || contentTerms(title, language).includes(term),
    ).length >= TOLD_TERMS;
  // A merged story's news was told elsewhere, and the newest report may have a turn that no update has told.
  const untold = reports
    .filter(
      ({ id, publishedMs }, i) =>
        !tables.cited.get(id) &&
        ((i === reports.length - 1 && publishedMs > toldMs) || tables.members.get(id)?.isMerged),
    )
    .flatMap((report) =>
      openingLines(report, atMs)
        .slice(0, 1)
        .filter((line) => isOfStory(line, report)),
    )
    .filter((line) => (!hasNews || isNews(line)) && !repeats(line, told.flat(), language));
  const tellings = [...told, ...untold.map((line) => [line])].sort((a, b) => a[0].ms - b[0].ms);
  const main = days
    .toSorted((a, b) => b.weight - a.weight)
    .flatMap(({ version }) => told.find(([lead]) => lead === summaries.get(version)?.[0])?.[0] ?? [])
    .filter(({ previous }) => !previous);
  const present = { language, atMs, leads: tellings.map(([lead]) => datedOf(lead)) };
  const standing = new Map<Line, boolean>();
  const stands = (line: Line): boolean => {
    if (!standing.has(line)) standing.set(line, bringUpToDate(line, present) && dropOldFigures(line, isPast));
    return standing.get(line) === true;
  };
  return { tellings, main, present, stands };
}

/** What someone said does not say what happened, and is what a turn most often gives the lie to. */
const isMostlyQuoted = ({ sentence: { text } }: Line): boolean =>
  outsideQuotations(text).length < UNQUOTED_SHARE * text.length;

/** A running total says where things stand, and not what happened. */
const givesTotal = (line: Line, language: string): boolean =>
  findFigures(datedOf(line).quote, language).some(({ total }) => total);

/** The line that says again what the story's first sentence did, with the present value of a figure that has moved. */
function restatementOf(
  { tellings, present, stands }: Material,
  figures: readonly Line[],
  isPast: OverviewTerms['isPast'],
): Line | undefined {
  const first = tellings[0]?.[0];
  if (!first || !isPast(datedOf(first).quote)) return undefined;
  return [...tellings.slice(1).flat(), ...figures].findLast(
    (line) =>
      !isPast(datedOf(line).quote) &&
      repeats(first, [line], present.language) &&
      !givesTotal(line, present.language) &&
      stands(line),
  );
}

/** The line that says what happened: that of summary A, unless it has lapsed or an early lead is far more to the point. */
function openingOf(
  { tellings, present, stands }: Material,
  { atMs, reports, days, isPast }: OverviewTerms,
  restatement: Line | undefined,
): Line | undefined {
  const { language, leads } = present;
  const [first = [], ...later] = tellings;
  const termsOf = (text: string): string[] => [...new Set(contentTerms(text, language))];
  const firstReports = reports
    .slice(0, OPENING_REPORTS)
    .filter(({ publishedMs }) => later.length === 0 || publishedMs < (later.at(-1)?.[0].ms ?? 0));
  const openings = firstReports.map((report) =>
    openingLines(report, atMs).map(
      (line) => tellings.flat().find((told) => datedOf(told).quote === datedOf(line).quote) ?? line,
    ),
  );
  const isNoTotal = (lead: Line): boolean => !givesTotal(lead, language);
  const nextLeads = tellings
    .slice(1, Math.min(OPENING_SUMMARIES, later.length))
    .map(([lead]) => lead)
    .filter(isNoTotal);
  const rivals = [
    ...openings.flatMap((lines) => lines.slice(0, 1)).filter(isNoTotal),
    ...(isLong(days) ? nextLeads : []),
  ];
  const uses = tally(
    [...leads.map(({ quote }) => quote), ...reports.map(({ sentences }) => sentences[0] ?? '')].flatMap(termsOf),
  );
  const isLead = (line: Line): boolean => !line.previous && stands(line);
  const candidates = [...new Set([...first.slice(0, 1), ...rivals])].filter(isLead);
  const worthOf = (line: Line): number =>
    termsOf(line.sentence.text).reduce((sum, term) => sum + Math.max(0, (uses.get(term) ?? 0) - 1), 1) *
    (line === candidates[0] ? BETTER_OPENING : 1);
  const [best] = candidates.toSorted((a, b) => worthOf(b) - worthOf(a));
  const titled = new Set(firstReports.flatMap(({ title }) => termsOf(title)));
  const detailWith = (titleTerms: number): Line | undefined => {
    const detail = [...first, ...(openings[0] ?? [])].find(
      (line) =>
        termsOf(line.sentence.text).filter((term) => titled.has(term)).length >= Math.min(titleTerms, titled.size) &&
        (baseLanguage(language) !== 'en' || !loosePronounOf(readSentence(line.sentence.text))) &&
        !isMostlyQuoted(line) &&
        stands(line),
    );
    // The headline says which wildfire "the wildfire" is, so the detail needs no sentence before it.
    if (detail && titled.size > 0) detail.previous = undefined;
    return detail;
  };
  return (
    best ??
    first
      .slice(0, 1)
      .find(
        (line) => !line.previous && isOnlyAccount(datedOf(line).quote, leads.slice(1)) && dropOldFigures(line, isPast),
      ) ??
    restatement ??
    detailWith(TITLE_TERMS) ??
    nextLeads.find(isLead) ??
    detailWith(later.length > 0 ? 1 : 0)
  );
}

/**
 * What happened and where it stands now, in time order. Room goes first to the opening, the latest news and the
 * figures that have moved, then to the main days between, and last to details that still hold.
 */
export function overviewOf(story: Story, terms: OverviewTerms): Sentence[] {
  const { language } = story.head;
  const { words } = story.context.settings;
  const material = gather(story, terms);
  const { tellings, main, stands } = material;
  const latest = tellings.slice(1).findLast((lines) => lines.some(stands)) ?? [];
  const figures = figureLines(story, tellings.flat(), terms.atMs).filter((line) => dropOldFigures(line, terms.isPast));
  const restatement = restatementOf(material, figures, terms.isPast);
  const opening = openingOf(material, terms, restatement);
  // A restatement stands in the place of the first sentence, so the days before it may still follow.
  const openedMs = opening === restatement ? 0 : (opening?.ms ?? 0);
  const wanted = [...new Set([...(opening ? [opening] : []), ...latest.filter(stands).slice(0, 1), ...figures])];
  const leads = tellings.flatMap(([lead]) => (lead.previous ? [] : lead)).reverse();
  // What came before the opening would put the days out of order.
  for (const line of [...main, ...leads])
    if (!wanted.includes(line) && line.ms >= openedMs && stands(line) && !repeats(line, wanted, language))
      wanted.push(line);

  // A detail makes sense only beside the news that it belongs to.
  const fitting = fitLines(wanted, words, language);
  const details = tellings
    .toReversed()
    .filter((lines) => tellings.length === 1 || lines.some((line) => fitting.has(line)))
    .flat();
  for (const line of details)
    if (
      !wanted.includes(line) &&
      !isEarlyClaim(line, latest[0]?.ms ?? 0, language) &&
      stands(line) &&
      !repeats(line, fitting, language)
    )
      wanted.push(line);
  const chosen = fitLines(wanted, words, language);
  if (chosen.size === 0) return wanted.slice(0, 1).map(({ sentence }) => clipped(sentence, words));

  const order = tellings.flat();
  const timeOf = (line: Line): number => (tellings.find((lines) => lines.includes(line))?.[0] ?? line).ms;
  return [...chosen]
    .sort(
      (a, b) =>
        Number(b === opening) - Number(a === opening) || timeOf(a) - timeOf(b) || order.indexOf(a) - order.indexOf(b),
    )
    .map(({ sentence }) => sentence);
}
