import type { Report } from '../schema/story-changes.js';
import { lettersOf } from '../text/titles.js';

type Origin = Pick<Report, 'source' | 'url'>;

/** The publisher's name as readers should see it: the given one, or else the site's. */
export function publisherName({ source, url }: Origin): string | undefined {
  return source || (url && URL.parse(url)?.hostname.replace(/^www\./, '')) || undefined;
}

/** The same for "The Tessel Post" and "tessel post". Articles of no known publisher share the empty key. */
export function publisherKey(origin: Origin): string {
  return lettersOf(publisherName(origin) ?? '');
}
