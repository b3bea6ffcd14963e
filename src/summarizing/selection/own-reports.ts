// Which of a request's reports may speak for its story.
import type { Report } from '../../schema/story-changes.js';
import { tally } from '../../schema/tally.js';
import type { SelectionRequest } from './method.js';

/** The language of most of the reports. Of equals, the first. */
function mainLanguageOf(reports: readonly Report[]): string | undefined {
  return [...tally(reports.map(({ language }) => language))].sort((a, b) => b[1] - a[1])[0]?.[0];
}

export const isColumn = ({ kind }: Report): boolean => kind === 'opinion';

/** The request with only those reports that a summary may quote: in one language, and no column while there is news. */
export function withOwnReports(request: SelectionRequest): SelectionRequest {
  const { reports, query, required = [] } = request;
  const language = mainLanguageOf(reports);
  const spoken = reports.filter((report) => report.language === language);
  // A question may be about the column itself.
  const hasNews = query === undefined && !spoken.every(isColumn);
  const own = spoken.filter(
    (report) => !hasNews || !isColumn(report) || required.some((passage) => passage.report === report),
  );
  if (own.length === reports.length) return request;
  return { ...request, reports: own, required: required.filter(({ report }) => report.language === language) };
}
