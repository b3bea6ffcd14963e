import type { Store } from '../runtime/store.js';
import { type Body, FORMAT_1_HASH, type Member } from '../schema/details.js';
import type { Sentence, StoryEvent } from '../schema/events.js';
import { bodyKeys } from '../view/keys.js';
import { readAbsorbed, readStories } from '../view/stories.js';
import { memberKey } from '../view/story-draft.js';
import { readTold, shown } from '../view/timeline.js';

/** An article with all the text that the view holds of it. */
export type HeldArticle = Member & Body & { storyId: string };

/** What a story has reported and not withdrawn, itself or in a story that it absorbed. A correction only repeats. */
export async function readReported(store: Store, storyId: string, story?: StoryEvent): Promise<Sentence[]> {
  const [own, absorbed] = await Promise.all([readTold(store, storyId), readAbsorbed(store, storyId)]);
  const told = [...own, ...absorbed.flatMap((each) => each.told)].filter(
    ({ summary }) => summary.kind !== 'correction',
  );
  const sentences = [...(story?.overview.sentences ?? []), ...told.flatMap((entry) => shown(entry).sentences)];
  return [...new Map(sentences.map((sentence) => [sentence.text, sentence])).values()];
}

/** Format 1 kept no article's text but the passages that were cited. */
function citedText(member: Member, reported: readonly Sentence[], story?: StoryEvent): string {
  const readings = story?.figures.flatMap(({ history }) => history) ?? [];
  const quotes = [...reported, ...readings]
    .flatMap(({ evidence }) => evidence)
    .filter(({ articleId, quote }) => articleId === member.id && quote !== member.title);
  return [...new Set(quotes.map(({ quote }) => quote))].join('\n\n');
}

export async function readTexts(store: Store, storyId: string, members: readonly Member[]): Promise<HeldArticle[]> {
  if (members.length === 0) return [];
  const bodies = await store.getMany<Body>(members.map(({ id, key }) => bodyKeys(key ?? id).body));
  const [story] = bodies.includes(undefined) ? await readStories(store, [storyId]) : [];
  const reported = story ? await readReported(store, storyId, story) : [];
  return members.map((member, i) => ({
    ...member,
    storyId,
    ...(bodies[i] ?? {
      text: citedText(member, reported, story),
      hash: FORMAT_1_HASH,
      language: story?.language ?? 'en',
    }),
  }));
}

/** Those of these articles that the story still holds. The index may be a moment behind. */
export async function readArticles(store: Store, storyId: string, ids: readonly string[]): Promise<HeldArticle[]> {
  const members = ids.length > 0 ? await store.getMany<Member>(ids.map((id) => memberKey(storyId, id))) : [];
  return readTexts(
    store,
    storyId,
    members.filter((member) => member !== undefined),
  );
}
