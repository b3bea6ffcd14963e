import type { LinkKind } from '../../schema/links.js';
import { withFields } from '../../schema/with-fields.js';
import type { StageContext } from '../stage.js';
import { type Link, ONLY, type Rival, type StoryEntry, type Tables } from './tables.js';

function withEntry<V>(entries: Record<string, V> = {}, key: string, value: V | undefined): Record<string, V> {
  const { [key]: _, ...others } = entries;
  return value === undefined ? others : { ...others, [key]: value };
}

/** The stories and the links between them. Every change of a link is published. */
export class Graph {
  constructor(
    readonly tables: Tables,
    readonly publish: StageContext<never>['publish'],
  ) {}

  story(id: string): Readonly<StoryEntry> {
    return this.tables.stories.get(id, ONLY) ?? {};
  }

  update(id: string, changes: StoryEntry): void {
    this.tables.stories.put(id, ONLY, withFields(this.story(id), changes));
  }

  survivorOf(id: string): string {
    const { into } = this.story(id);
    return into === undefined ? id : this.survivorOf(into);
  }

  link(a: string, b: string): Link | undefined {
    return this.story(a).links?.[b];
  }

  linksOf(id: string): [otherId: string, link: Link][] {
    return Object.entries(this.story(id).links ?? {});
  }

  linked(id: string, kind: LinkKind): string[] {
    return this.linksOf(id).flatMap(([other, link]) => (link.kind === kind ? [other] : []));
  }

  setLink(a: string, b: string, link: Link | undefined): void {
    const before = this.link(a, b);
    if (before?.kind === link?.kind && before?.byEditor === link?.byEditor) return;
    this.update(a, { links: withEntry(this.story(a).links, b, link) });
    this.update(b, { links: withEntry(this.story(b).links, a, link) });
    this.publish({ schema: 1, type: 'link', storyIds: [a, b].sort(), kind: 'none', ...link });
  }

  rivalsOf(id: string): [otherId: string, rival: Rival][] {
    return Object.entries(this.story(id).rivals ?? {});
  }

  setRivals(a: string, b: string, chance: number | undefined): void {
    if (this.story(a).rivals?.[b]?.chance === chance) return;
    for (const [one, other] of [
      [a, b],
      [b, a],
    ]) {
      const rival = chance === undefined ? undefined : { language: this.story(other).place?.language ?? '', chance };
      this.update(one, { rivals: withEntry(this.story(one).rivals, other, rival) });
    }
  }
}
