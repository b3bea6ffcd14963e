import { publisherName } from '../../articles/publishers.js';
import type { Store } from '../../runtime/store.js';
import { FORMAT_1_HASH, type Member } from '../../schema/details.js';
import { hash32 } from '../../schema/hash.js';
import { bodyKeys, storyKeys } from '../../view/keys.js';
import type { Card } from '../../view/records.js';
import { readMembers, readStories } from '../../view/stories.js';
import { type HeldArticle, readReported, readTexts } from '../texts.js';
import { indexLanguage } from '../words.js';
import { FORMAT_1_FACET, kindFacet, languageFacet, sourceFacets, storyFacet } from './facets.js';
import type { Document, Update } from './index-file.js';

const versionOf = (...parts: unknown[]): string => hash32(JSON.stringify(parts)).toString(36);

function articleDocument(article: HeldArticle, version: string): Document {
  const { storyId, id: articleId, title, text, language, kind = 'news' } = article;
  return {
    storyId,
    articleId,
    version,
    publishedMs: Date.parse(article.publishedAt),
    source: publisherName(article) ?? '',
    language: indexLanguage(language),
    title,
    text,
    facets: [
      storyFacet(storyId),
      languageFacet(language),
      kindFacet(kind),
      ...sourceFacets(article),
      ...(article.hash === FORMAT_1_HASH ? [FORMAT_1_FACET] : []),
    ],
  };
}

async function storyDocument(store: Store, storyId: string): Promise<Document | undefined> {
  const [story] = await readStories(store, [storyId]);
  if (!story || story.articles === 0) return undefined;
  const { headline: title, language, reportedAt } = story;
  const text = (await readReported(store, storyId, story)).map((sentence) => sentence.text).join('\n\n');
  return {
    storyId,
    articleId: '',
    version: versionOf(title, text, language, reportedAt),
    publishedMs: Date.parse(reportedAt),
    source: '',
    language: indexLanguage(language),
    title,
    text,
    facets: [storyFacet(storyId), languageFacet(language)],
  };
}

/** What must change for the index to hold a story as the view does. Only new and changed texts are read. */
export async function storyUpdate(
  store: Store,
  storyId: string,
  indexed: ReadonlyMap<string, string>,
): Promise<Pick<Update, 'added' | 'removed'>> {
  const card = await store.get<Card>(storyKeys(storyId).card);
  const stands = card !== undefined && card.into === undefined;
  const [members, own] = stands
    ? await Promise.all([readMembers(store, storyId), storyDocument(store, storyId)])
    : [[]];
  const hashes =
    members.length > 0 ? await store.getMany<string>(members.map(({ id, key }) => bodyKeys(key ?? id).hash)) : [];
  // An article with no body has the passages that its story cites.
  const versions = new Map(members.map((member, i) => [member.id, versionOf(member, hashes[i] ?? own?.version)]));
  if (own) versions.set('', own.version);

  const isStale = ({ id }: Member): boolean => indexed.get(id) !== versions.get(id);
  const articles = await readTexts(store, storyId, members.filter(isStale));
  const added = articles.map((article) => articleDocument(article, versions.get(article.id) as string));
  if (own && indexed.get('') !== own.version) added.push(own);
  const removed = [...indexed.keys()].filter((id) => !versions.has(id)).map((articleId) => ({ storyId, articleId }));
  return { added, removed };
}
