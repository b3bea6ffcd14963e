import { type Item, toItem } from '../../clustering/item.js';
import { pack, unpack } from '../../clustering/packing.js';
import { Postings } from '../../clustering/postings.js';
import { keysOf, Originals, type Print } from '../../clustering/reprints.js';
import { indexEntryOf, type Story, StoryIndex } from '../../clustering/story-index.js';
import type { MemberEntry, Tables } from './tables.js';

export interface Member extends Print {
  entry: MemberEntry;
}

export function toMember(entry: MemberEntry): Member {
  const { key, serial, timeMs, profile, hash } = entry;
  return { entry, hash, profile, item: toItem(key, serial, timeMs, profile) };
}

/** The articles of a desk's open stories: their tables, and the indexes in memory that follow from those. */
export class Members {
  readonly index = new StoryIndex((storyId): Item[] =>
    Array.from(this.tables.members.scan(storyId), ([, entry]) => toMember(entry).item),
  );
  readonly originals = new Originals<Member>((serial) => {
    return this.get(this.index.idAt(this.#slots.get(serial)[0]), serial) as Member;
  });
  /** By the serial number of an original, the slot of its story. */
  readonly #slots = new Postings();

  constructor(
    private readonly desk: string,
    private readonly tables: Tables,
  ) {
    for (const [storyId, entry] of tables.index.scan(desk)) this.index.open(storyId, entry);
    for (const [serial, [storyId, keys]] of tables.originals.scan(desk)) this.#track(Number(serial), storyId, keys);
  }

  /** Opens a story that has no articles yet. */
  open(storyId: string, serial: number): void {
    this.tables.index.put(this.desk, storyId, indexEntryOf(this.index.begin(storyId, serial)));
  }

  /** Gives the articles that the story held. */
  close(story: Story): Member[] {
    const members = this.of(story);
    for (const member of members) this.#forget(story, member);
    this.index.close(story);
    this.tables.index.delete(this.desk, story.id);
    return members;
  }

  get(storyId: string, serial: number): Member | undefined {
    const entry = this.tables.members.get(storyId, String(serial));
    return entry && toMember(entry);
  }

  of(story: Story): Member[] {
    return story.items.map(({ serial }) => this.get(story.id, serial) as Member);
  }

  add(story: Story, members: Member[]): void {
    for (const member of members) {
      this.tables.members.put(story.id, String(member.item.serial), member.entry);
      if (member.entry.duplicateOf !== undefined) continue;
      const keys = pack(keysOf(member));
      this.tables.originals.put(this.desk, String(member.item.serial), [story.id, keys]);
      this.#track(member.item.serial, story.id, keys);
    }
    this.index.add(
      story,
      members.map(({ item }) => item),
    );
    this.tables.index.put(this.desk, story.id, indexEntryOf(story));
  }

  remove(story: Story, member: Member): void {
    this.#forget(story, member);
    this.index.remove(story, member.item.serial);
    this.tables.index.put(this.desk, story.id, indexEntryOf(story));
  }

  replace(story: Story, member: Member, changes: Partial<MemberEntry>): void {
    this.remove(story, member);
    this.add(story, [toMember({ ...member.entry, ...changes })]);
  }

  #track(serial: number, storyId: string, keys: string): void {
    this.originals.add(serial, unpack(keys));
    this.#slots.add(serial, this.index.slotOf(storyId) as number);
  }

  #forget(story: Story, member: Member): void {
    this.tables.members.delete(story.id, String(member.item.serial));
    if (member.entry.duplicateOf !== undefined) return;
    this.tables.originals.delete(this.desk, String(member.item.serial));
    this.originals.delete(member);
    this.#slots.remove(member.item.serial, story.slot);
  }
}
