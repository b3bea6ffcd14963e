import { publisherName } from '../../articles/publishers.js';
import type { Kind } from '../../schema/article.js';
import type { Member } from '../../schema/details.js';
import { indexLanguage, MARK, wordsOf } from '../words.js';

// What a document is, as terms that no word shares, so that the engine filters as it matches.

const facet = (name: string, value: string): string => MARK + name + MARK + value;

export const storyFacet = (storyId: string): string => facet('story', Buffer.from(storyId).toString('hex'));
export const languageFacet = (language: string): string => facet('language', indexLanguage(language));
/** A story's own document, with its headline and summaries, has no kind. */
export const kindFacet = (kind: Kind): string => facet('kind', kind);
export const FORMAT_1_FACET = facet('format', '1');

const EDITION_WORDS = new Set(['the', 'online', 'web', 'www']);

/** "CNN (Online News)" and "New York Times - News" name an outlet and one of its editions. */
function outletWords(name: string): string[] {
  const [outlet] = name.split(/(?<=\S) (?:\(|[-–—|] )/);
  const words = wordsOf(outlet).map(({ form }) => form);
  return words.length > 1 ? words.filter((word) => !EDITION_WORDS.has(word)) : words;
}

export const sourceFacet = (name: string): string => facet('source', outletWords(name).join(''));

/** An outlet is found by the first words of its name, by its host, and by any domain above that. */
export function sourceFacets(member: Pick<Member, 'source' | 'url'>): string[] {
  const labels = URL.parse(member.url ?? '')?.hostname.split('.') ?? [];
  const domains = labels.slice(0, -1).map((_, i) => labels.slice(i).join('.'));
  const words = outletWords(publisherName(member) ?? '').slice(0, 8);
  const starts = words.map((_, i) => facet('source', words.slice(0, i + 1).join('')));
  return [...new Set([...starts, ...domains.slice(-3).map(sourceFacet)])];
}
