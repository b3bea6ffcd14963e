import { digest } from '../../articles/digest.js';
import { blend, type Outline } from '../../linking/outline.js';
import { themeName } from '../../linking/theme-name.js';
import type { Graph } from './graph.js';
import type { RecentStories } from './recent-stories.js';
import { ONLY, type ThemeEntry } from './tables.js';

const ID_CHARACTERS = 10;
const NAMED_FROM_STORIES = 10;
/** A theme is named again when it has grown by this factor, so that its name seldom changes. */
const RENAMED_AT_GROWTH = 2;
const UNNAMED = 'Related stories';

/** A story's theme, or the story alone. */
export type Circle = Pick<ThemeEntry, 'storyIds' | 'outline'> & { id?: string };

/** The themes, each of at least two stories. Every change is published. */
export class Themes {
  constructor(
    private readonly graph: Graph,
    private readonly recent: RecentStories,
  ) {}

  circleOf(storyId: string): Circle {
    const id = this.graph.story(storyId).themeId;
    const theme = id === undefined ? undefined : this.#entry(id);
    return theme
      ? { id, storyIds: theme.storyIds, outline: theme.outline }
      : { id: undefined, storyIds: [storyId], outline: this.recent.outlineOf(storyId) };
  }

  /** Puts two stories into one theme, with all of their own themes. The larger keeps its id. */
  join(a: string, b: string): void {
    const [larger, smaller] = [this.circleOf(a), this.circleOf(b)].sort(
      (x, y) => y.storyIds.length - x.storyIds.length,
    );
    if (larger.storyIds.includes(smaller.storyIds[0])) return;
    const storyIds = [...larger.storyIds, ...smaller.storyIds];
    const outline = blend([larger.outline, larger.storyIds.length], [smaller.outline, smaller.storyIds.length]);
    if (smaller.id) this.#end(smaller.id, larger.id);
    this.#save(larger.id ?? this.#newId(storyIds), storyIds, outline);
  }

  leave(storyId: string): void {
    if (this.graph.story(storyId).themeId) this.#split(this.circleOf(storyId), [storyId]);
  }

  /** Once two stories are no longer related, parts what hung on the one from what hung on the other. */
  part(a: string, b: string): void {
    const circle = this.circleOf(a);
    if (!circle.storyIds.includes(b)) return;
    const [smaller] = [this.#relatedTo(a), this.#relatedTo(b)].sort((x, y) => x.size - y.size);
    if (!smaller.has(a) || !smaller.has(b)) this.#split(circle, [...smaller]);
  }

  #relatedTo(storyId: string): Set<string> {
    const reached = new Set([storyId]);
    for (const id of reached) for (const other of this.graph.linked(id, 'related')) reached.add(other);
    return reached;
  }

  #split({ id = '', storyIds, outline }: Circle, leaving: string[]): void {
    const staying = storyIds.filter((storyId) => !leaving.includes(storyId));
    for (const storyId of storyIds) this.graph.update(storyId, { themeId: undefined });
    if (staying.length > 1) this.#save(id, staying, outline);
    else this.#end(id);
    if (leaving.length < 2) return;
    this.#save(
      this.#newId(leaving),
      leaving,
      blend(...leaving.map((one): [Outline, 1] => [this.recent.outlineOf(one), 1])),
    );
  }

  #save(id: string, members: string[], outline: Outline): void {
    const storyIds = members
      .map((storyId) => ({ storyId, firstMs: this.graph.story(storyId).place?.firstMs ?? 0 }))
      .sort((a, b) => a.firstMs - b.firstMs)
      .map(({ storyId }) => storyId);
    const before = this.#entry(id);
    const size = storyIds.length;
    const keepsName = before && size >= before.storyIds.length && size < RENAMED_AT_GROWTH * before.namedSize;
    const name = (keepsName ? '' : this.#nameOf(storyIds, outline)) || before?.name || UNNAMED;
    this.graph.tables.themes.put(id, ONLY, { name, storyIds, outline, namedSize: keepsName ? before.namedSize : size });
    for (const storyId of storyIds) {
      if (this.graph.story(storyId).themeId !== id) this.graph.update(storyId, { themeId: id });
    }
    this.graph.publish({ schema: 1, type: 'theme', id, name, storyIds });
  }

  #end(id: string, into?: string): void {
    this.graph.tables.themes.delete(id, ONLY);
    this.graph.publish({ schema: 1, type: 'theme', id, name: '', storyIds: [], into });
  }

  #nameOf(storyIds: readonly string[], outline: Outline): string {
    const recent = storyIds.flatMap((id) => this.recent.get(id) ?? []);
    const step = Math.ceil(recent.length / NAMED_FROM_STORIES);
    const sample = recent.filter((_, i) => i % step === 0);
    return themeName(
      sample.map(({ id, shelf }) => ({ language: shelf.language, leads: this.recent.contentOf(id).leads })),
      outline,
    );
  }

  #entry(id: string): Readonly<ThemeEntry> | undefined {
    return this.graph.tables.themes.get(id, ONLY);
  }

  #newId(seeds: string[]): string {
    const id = digest(...seeds.toSorted()).slice(0, ID_CHARACTERS);
    return this.#entry(id) ? this.#newId([id]) : id;
  }
}
