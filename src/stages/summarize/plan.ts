import { readSentence } from '../../english/reading/read.js';
import { attributionsOf } from '../../english/reading/statement.js';
import { outdatedTest, pastTest } from '../../figures/tracking/outdated.js';
import type { Change, Dispute, Evidence } from '../../schema/events.js';
import type { Report, StoryChange } from '../../schema/story-changes.js';
import { withFields } from '../../schema/with-fields.js';
import { isOvertaken } from '../../summarizing/overtaken.js';
import type { Passage, SelectionRequest } from '../../summarizing/selection/method.js';
import { findNumbers } from '../../text/numbers.js';
import { type Review, reviewTold } from './corrections.js';
import { type FigureNews, supersede, takeFigureNews } from './figure-news.js';
import { strayTest } from './relevance.js';
import { type Arrival, initialRequest, passageOf, takeArrivals, updateRequest } from './requests.js';
import type { Story } from './story.js';

const FEW_REPORTS = 3;

export type Due = Extract<StoryChange, { type: 'due' }>;

/** All that has happened to a story since it was last due. */
export interface Developments {
  /** Those in the story's language. */
  arrivals: Arrival[];
  review: Review;
  figures: FigureNews;
  /** The versions whose standings or evidence have changed. */
  amended: Set<number>;
}

/** What a story is to publish in an edition. */
export interface EditionPlan extends Developments {
  story: Story;
  due: Due;
  /** Figures that went back because an article is gone. They are part of the correction, and no news of their own. */
  corrected: Change[];
  changes: Change[];
  disputes: Dispute[];
  /** Absent when there is nothing to choose a summary from. */
  request?: SelectionRequest;
  isStray: (passage: Passage) => boolean;
}

const arrivalOf = (arrivals: readonly Arrival[], [{ articleId }]: readonly Evidence[]): Arrival | undefined =>
  arrivals.find(({ report }) => report.id === articleId);

/** Empties the story's lists of changes, and marks the told sentences that they withdraw or supersede. */
export function takeDevelopments(story: Story): Developments {
  const review = reviewTold(story);
  const all = takeArrivals(story);
  // Its first article may have been retracted before the story was ever due.
  if (story.head.version === 0 && all.length > 0 && !all.some(({ report }) => story.speaks(report.language)))
    story.update({ language: all[0].report.language });
  const arrivals = all.filter(({ report }) => story.speaks(report.language));
  const figures = takeFigureNews(story);
  const restored = figures.changes.filter(({ evidence }) => !arrivalOf(arrivals, evidence)).map(({ to }) => to);
  const superseded = supersede(
    story,
    figures.sinceVersion,
    restored,
    outdatedTest(story.tables.figures.values(), 'allowed'),
  );
  return { arrivals, review, figures, amended: new Set([...review.amended, ...superseded]) };
}

/** Summary A gives each side of a dispute only where each says whose word it is. Otherwise they would just clash. */
function namedSides(story: Story, disputes: readonly Dispute[]): Passage[] {
  return disputes
    .map(({ readings }) => readings.flatMap(({ evidence }) => passageOf(story, evidence)))
    .filter((sides) => sides.every(({ quote }) => attributionsOf(readSentence(quote)).length > 0))
    .flat();
}

/** Among a few reports, the first lead whose number its title gives too. Summary A must not tell a sidelight in its place. */
function headlineFigure(arrivals: readonly Arrival[], isExcluded: (passage: Passage) => boolean): Passage[] {
  if (arrivals.length < 2 || arrivals.length > FEW_REPORTS) return [];
  const leads = arrivals.flatMap(({ report }) =>
    report.kind === 'opinion' ? [] : report.sentences.slice(0, 1).map((quote) => ({ report, quote })),
  );
  const valuesOf = (text: string): number[] =>
    findNumbers(text).flatMap(({ value, ordinal }) =>
      ordinal || value === 1 || (value >= 1900 && value <= 2100) ? [] : value,
    );
  const isTitled = ({ report, quote }: Passage): boolean =>
    valuesOf(report.title).some((value) => valuesOf(quote).includes(value));
  return leads.filter((lead) => isTitled(lead) && !isExcluded(lead)).slice(0, 1);
}

/** Makes a test for passages that a later report of the same edition has overtaken. */
function overtakenTest(
  { head: { language } }: Story,
  reports: readonly Report[],
  atMs: number,
): (passage: Passage) => boolean {
  const leads = reports
    .filter(({ kind }) => kind !== 'opinion')
    .flatMap(({ sentences, publishedMs: ms }) => sentences.slice(0, 1).map((quote) => ({ quote, ms })));
  const latestMs = Math.max(...leads.map(({ ms }) => ms));
  const present = { language, atMs, leads: leads.sort((a, b) => a.ms - b.ms).slice(-3) };
  return ({ report, quote }) =>
    report.publishedMs < latestMs && isOvertaken({ quote, ms: report.publishedMs }, present);
}

/** Decides what to publish, and changes nothing. */
export function planEdition(story: Story, due: Due, developments: Developments): EditionPlan {
  const {
    arrivals,
    review,
    figures: { changes: moves, disputes },
  } = developments;
  const { atMs } = due;
  const { version, phase, pool } = story.head;
  const tracked = story.tables.figures.values();
  const isOld = overtakenTest(
    story,
    arrivals.map(({ report }) => report),
    atMs,
  );
  const isStray = strayTest(story, story.reportsOf(pool));
  const plan = withFields(developments, {
    story,
    due,
    disputes,
    isStray,
    corrected: [],
    changes: [],
    request: undefined,
  });
  if (version === 0) {
    const isPast = pastTest(tracked);
    const isExcluded = (passage: Passage): boolean => isPast(passage.quote) || isOld(passage);
    return {
      ...plan,
      request: initialRequest(story, arrivals, {
        atMs,
        required: [...headlineFigure(arrivals, isExcluded), ...namedSides(story, disputes)],
        isExcluded,
      }),
    };
  }

  const untold = moves.filter(({ evidence }) => !arrivalOf(arrivals, evidence)?.told);
  const corrected = review.withdrawn.length > 0 ? untold.filter(({ evidence }) => !arrivalOf(arrivals, evidence)) : [];
  const changes = untold.filter((change) => !corrected.includes(change));
  if (phase !== 'open') return { ...plan, corrected };
  const isOutdated = outdatedTest(tracked, 'outdated');
  const sides = disputes
    .flatMap(({ readings }) => readings)
    .filter(({ evidence }) => {
      const arrival = arrivalOf(arrivals, evidence);
      return arrival !== undefined && !arrival.told;
    });
  const required = [
    ...[...changes, ...sides].flatMap(({ evidence }) => passageOf(story, evidence)),
    ...review.replacements.filter(({ quote }) => !isOutdated(quote)),
  ];
  const isExcluded = (passage: Passage): boolean => isOutdated(passage.quote) || isStray(passage) || isOld(passage);
  return { ...plan, corrected, changes, request: updateRequest(story, arrivals, { atMs, required, isExcluded }) };
}
