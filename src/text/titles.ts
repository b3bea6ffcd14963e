import type { Report } from '../schema/story-changes.js';
import { lengthInWords } from './words.js';

const LONGEST_TITLE = 500;
const LAST_PART = /\s+([|–—·•»-]|::)\s+((?:(?!\s[|–—·•»-]\s).){1,50})$/u;
const SITE_LIKE =
  /\b(?:News|Times|Post|Herald|Daily|Journal|Gazette|Tribune|Courier|Online|Reuters|Radio|TV|(?:ABC|CBS|NBC|FOX) ?\d+|^[KW][A-Z]{3})$|\.(?:com|org|net)$/;
/** A broadcaster's name may run on into a slogan, or stand first. */
const STATION = String.raw`(?:[KW][A-Z]{2,3}(?:\.com|-TV| ?\d+| News)|(?:ABC|CBS|NBC|FOX) ?\d+)\b`;
const STATION_PART = new RegExp(`^${STATION} [-|] | [-|] ${STATION}[^:?]{0,90}$`);
const LABEL =
  /^(?:breaking(?: news)?|update[ds]?(?: \d+)?|exclusive|just in|live(?: updates)?|watch|video)(?: ?[:|]|-(?=\p{Lu})| [-–—]) ?/iu;
const NOT_NEWS =
  /[?？]|^(?:opinion|analysis|editorial|comment|why|how|what|here['’]s)\b|\b(?:you|takeaways|things to know)\b/i;

export const lettersOf = (name: string): string => name.toLowerCase().replace(/^the |[^\p{L}\p{N}]/gu, '');

function withoutSite(title: string, source: string, url: string): string {
  const [part, mark, name] = LAST_PART.exec(title) ?? [];
  if (part === undefined || lengthInWords(title) - lengthInWords(part) < 3 || lengthInWords(name) > 5) return title;
  const host = /\/\/(?:www\.)?([^/]+)\./.exec(url)?.[1] ?? '';
  const publishers = [source, host].map(lettersOf).filter(({ length }) => length > 1);
  const letters = lettersOf(name);
  const isPublisher = letters !== '' && publishers.some((known) => known.includes(letters) || letters.includes(known));
  return isPublisher || mark === '|' || SITE_LIKE.test(name)
    ? withoutSite(title.slice(0, -part.length), source, url)
    : title;
}

/** A title without a label such as "Breaking:" before it, or its site's name after it. */
export function bareTitle({ title, source = '', url = '' }: Pick<Report, 'title' | 'source' | 'url'>): string {
  return withoutSite(title.slice(0, LONGEST_TITLE).replace(STATION_PART, ''), source, url).replace(LABEL, '') || title;
}

/** Questions, opinion and lists do not say what happened. */
export const isNewsTitle = (title: string): boolean => !NOT_NEWS.test(title);
