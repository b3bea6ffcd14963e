import { digest } from '../../articles/digest.js';
import type { Story } from '../../clustering/story-index.js';
import { durationMs } from '../../schema/duration.js';
import type { Report, StoryChange } from '../../schema/story-changes.js';
import { withFields } from '../../schema/with-fields.js';
import type { StageContext } from '../stage.js';
import { sendDue } from './due.js';
import { type Member, Members } from './members.js';
import {
  type DeskEntry,
  isActive,
  type LeadEntry,
  ONLY,
  type SeenArticle,
  type StoryEntry,
  type Tables,
} from './tables.js';

const ID_CHARACTERS = 10;

/** One desk's state. Nothing here depends on the other desks of its task. */
export class Desk {
  /** The open stories, each with the time of its last change. */
  readonly open = new Map<string, number>();
  /** The stories that have changed since they were last due. */
  readonly waiting = new Set<string>();
  readonly closeAfterMs: number;
  readonly retentionMs: number;
  readonly isLive: boolean;
  /** Whether stories of an edition that has ended may still be waiting. */
  mayHaveOverdue = true;
  #members?: Members;

  constructor(
    readonly name: string,
    readonly tables: Tables,
    readonly context: StageContext<StoryChange>,
  ) {
    this.closeAfterMs = durationMs(context.settings.closeAfter);
    this.retentionMs = durationMs(context.settings.retention);
    this.isLive = context.settings.clock === 'receipt';
    for (const [id, story] of tables.activeStories.scan(name)) this.#note(id, story);
  }

  /** Built when it is first needed, so that a restart is quick and a quiet desk takes no memory. */
  get members(): Members {
    this.#members ??= new Members(this.name, this.tables);
    return this.#members;
  }

  /** For use between records, as it lets go of stories. */
  trim(mostBytes: number): void {
    this.#members?.index.trim(mostBytes);
  }

  get entry(): Readonly<DeskEntry> {
    return this.tables.desks.get(ONLY, this.name) ?? { serial: 0, edition: 0 };
  }

  get nowMs(): number {
    return this.entry.clock?.nowMs ?? 0;
  }

  update(changes: Partial<DeskEntry>): void {
    this.tables.desks.put(ONLY, this.name, withFields(this.entry, changes));
  }

  nextSerial(): number {
    const { serial } = this.entry;
    this.update({ serial: serial + 1 });
    return serial;
  }

  seen(key: string): Readonly<SeenArticle> | undefined {
    return this.tables.articles.get(this.name, key);
  }

  updateSeen(key: string, changes: Partial<SeenArticle>): void {
    this.tables.articles.put(this.name, key, withFields(this.seen(key) as SeenArticle, changes));
  }

  /** The stories that have held an article and have not expired. */
  holdersOf(key: string): string[] {
    return this.seen(key)?.storyIds.filter((id) => this.story(id)) ?? [];
  }

  /** The id that an article goes by in a story. */
  idIn(storyId: string, key: string): string {
    const seen = this.seen(key);
    return seen?.aliases?.[storyId] ?? seen?.id ?? key;
  }

  /** A report as one story is sent it. */
  reportFor(storyId: string, key: string, report: Report): Report {
    const id = this.idIn(storyId, key);
    return withFields(report, { id, key: id === key ? undefined : key });
  }

  /** An article of an open story, and that story. */
  placeOf(key: string): { story: Story; member: Member } | undefined {
    const seen = this.seen(key);
    const story = seen && this.openStory(seen.storyIds[seen.storyIds.length - 1]);
    const member = story && this.members.get(story.id, seen.serial);
    return member && { story, member };
  }

  lead(serial: number): Readonly<LeadEntry> {
    return this.tables.leads.get(this.name, String(serial)) as LeadEntry;
  }

  setLead(serial: number, lead: LeadEntry | undefined): void {
    if (lead) this.tables.leads.put(this.name, String(serial), lead);
    else this.tables.leads.delete(this.name, String(serial));
  }

  openStory(id: string): Story | undefined {
    return this.open.has(id) ? this.members.index.story(id) : undefined;
  }

  story(id: string): Readonly<StoryEntry> | undefined {
    const isInMemory = this.open.has(id) || this.waiting.has(id);
    return (isInMemory ? this.tables.activeStories : this.tables.closedStories).get(this.name, id);
  }

  /** The story that stands for this one after any merges. */
  survivorOf(id: string): string {
    let survivor = id;
    for (let into = this.story(id)?.into; into; into = this.story(into)?.into) survivor = into;
    return survivor;
  }

  updateStory(id: string, changes: Partial<StoryEntry>): void {
    const before = this.story(id);
    const story = withFields(before as StoryEntry, changes);
    const { activeStories, closedStories } = this.tables;
    const [table, other] = isActive(story) ? [activeStories, closedStories] : [closedStories, activeStories];
    if (before && isActive(before) !== isActive(story)) other.delete(this.name, id);
    table.put(this.name, id, story);
    this.#note(id, story);
  }

  beginStory(firstKey: string, newsMs = this.nowMs): Story {
    const serial = this.nextSerial();
    const hash = BigInt(`0x${digest(this.name, String(serial), firstKey)}`);
    const id = hash.toString(36).padStart(ID_CHARACTERS, '0').slice(-ID_CHARACTERS);
    if (this.story(id)) return this.beginStory(firstKey, newsMs);
    this.members.open(id, serial);
    this.updateStory(id, { serial, status: 'open', changedMs: this.nowMs, newsMs });
    return this.openStory(id) as Story;
  }

  /** Old news keeps its own date, so that it does not pose as today's. */
  newsMsOf(publishedMs: number): number {
    return publishedMs < this.nowMs - durationMs(this.context.settings.oldAfter) ? publishedMs : this.nowMs;
  }

  /** Forwards a change to a story, which is then due when the edition ends. */
  change(change: StoryChange, receivedMs: number, newsMs = this.nowMs): void {
    const { storyId } = change;
    const { edition } = this.entry;
    // A large edition is sent in steps, and this story's turn may not have come yet.
    if ((this.story(storyId)?.waiting?.edition ?? edition) < edition) sendDue(this, storyId);
    const story = this.story(storyId) as StoryEntry;
    const isOld = this.isLive && this.newsMsOf(newsMs) < this.nowMs && (!story.waiting || story.waiting.isOld);
    this.updateStory(storyId, {
      changedMs: Math.max(story.changedMs, this.nowMs),
      newsMs: Math.max(story.newsMs, newsMs),
      waiting: { edition, receivedMs: story.waiting?.receivedMs ?? receivedMs, isOld: isOld || undefined },
    });
    this.context.forward(change);
  }

  #note(id: string, { status, changedMs, waiting }: StoryEntry): void {
    if (status === 'open') this.open.set(id, changedMs);
    else this.open.delete(id);
    if (waiting) this.waiting.add(id);
    else this.waiting.delete(id);
  }
}
