import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Store } from '../../runtime/store.js';
import { MINUTE_MS } from '../../schema/duration.js';
import { messageOf, NewsfoldError } from '../../schema/errors.js';
import { readChanges } from '../../view/changes.js';
import { type Head, readHead } from '../../view/records.js';
import { readSurvivor } from '../../view/stories.js';
import { mapInTurns } from '../../view/turns.js';
import { storyUpdate } from './documents.js';
import { INDEX_VERSION, IndexFile, type Position, type Update } from './index-file.js';
import { temporaryIndexFolder } from './temporary-folder.js';
import { type IndexWriter, threadWriter } from './writer.js';

const FILE = 'search.db';
const STORIES_A_STEP = 200;
/** An index of fewer documents catches up in no time, and needs no thread. */
const SMALL = 200;
const COUNTED_EACH_TIME = 20_000;
const LONGEST_WAIT_MS = 5_000;

const epochOf = (head?: Head): string => (head ? `${INDEX_VERSION}:${head.epoch}` : '');

/** The full-text index, which follows the view. It is only a cache: when it is deleted, it is built again. */
export class SearchIndex {
  readonly file: IndexFile;
  readonly #directory: string;
  readonly #isTemporary: boolean;
  readonly #writer: IndexWriter;
  #catchingUp: Promise<void> = Promise.resolve();
  /** The last epoch that it has held whole. */
  #builtEpoch: string | undefined;
  #counted = { size: 0, atMs: 0, changed: 0 };
  #isClosed = false;

  /** Without a folder, it lasts as long as this process. */
  constructor(
    readonly store: Store,
    folder?: string,
  ) {
    this.#isTemporary = folder === undefined;
    this.#directory = folder ?? temporaryIndexFolder();
    const path = join(this.#directory, FILE);
    try {
      this.file = new IndexFile(path);
    } catch (cause) {
      throw this.#failure(cause);
    }
    this.#writer = threadWriter(path);
  }

  /** Takes in all that the view holds now. Calls take turns. */
  async refresh(): Promise<void> {
    const head = await readHead(this.store);
    const catchUp = (): Promise<void> => this.#catchUp(head);
    this.#catchingUp = this.#catchingUp.then(catchUp, catchUp);
    return this.#catchingUp;
  }

  /** For requests, which may be a moment behind on a busy service, but never get the answer of half an index. */
  async whenUsable(): Promise<void> {
    const isBuilt = (head?: Head): boolean => this.#builtEpoch === epochOf(head);
    if (isBuilt(await readHead(this.store)) && this.file.size(SMALL) === SMALL) return;
    const timeout = sleep(LONGEST_WAIT_MS, undefined, { ref: false });
    await Promise.race([this.refresh(), timeout]);
    if (!isBuilt(await readHead(this.store))) throw new NewsfoldError('unavailable', 'the search index is being built');
  }

  /** Roughly how many documents it holds. Counting a large index takes a while, so that is seldom done. */
  size(): number {
    const { changed } = this.file.position();
    const isDue = this.#counted.size < COUNTED_EACH_TIME || Date.now() > this.#counted.atMs + MINUTE_MS;
    if (isDue && changed !== this.#counted.changed) {
      this.#counted = { size: this.file.size(-1), atMs: Date.now(), changed };
    }
    return this.#counted.size;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#catchingUp.catch(() => {});
    await this.#writer.stop();
    this.file.close();
    if (this.#isTemporary) rmSync(this.#directory, { recursive: true, force: true });
  }

  async #catchUp(head: Head | undefined): Promise<void> {
    const epoch = epochOf(head);
    while (!this.#isClosed) {
      const from = this.file.position();
      if (from.epoch !== epoch) {
        if (epochOf(await readHead(this.store)) !== epoch) return;
        await this.#write({ from, to: { epoch, changed: 0 }, added: [], removed: [] });
      } else if (from.changed >= (head?.changed ?? 0) || !(await this.#step(from))) {
        this.#builtEpoch = epoch;
        return;
      }
    }
  }

  /** Says whether there was anything to do. */
  async #step(from: Position): Promise<boolean> {
    const changes = await readChanges(this.store, from.changed, STORIES_A_STEP);
    if (changes.length === 0) return false;
    const storyIds = new Set(changes.map(({ storyId }) => storyId));
    for (const { storyId, listing } of changes) {
      if (listing?.into !== undefined) storyIds.add((await readSurvivor(this.store, storyId))?.id ?? listing.into);
    }
    const updates = await mapInTurns([...storyIds], (id) => storyUpdate(this.store, id, this.file.versionsOf(id)));
    await this.#write({
      from,
      to: { ...from, changed: changes[changes.length - 1].changed },
      added: updates.flatMap(({ added }) => added),
      removed: updates.flatMap(({ removed }) => removed),
    });
    return true;
  }

  async #write(update: Update): Promise<void> {
    try {
      if (this.file.size(SMALL) + update.added.length < SMALL) this.file.write(update);
      else await this.#writer.write(update);
    } catch (cause) {
      throw this.#failure(cause);
    }
  }

  #failure(cause: unknown): NewsfoldError {
    const advice = 'if it is damaged, delete it, and it is built again';
    const message = `cannot write the search index ${join(this.#directory, FILE)}: ${messageOf(cause)}; ${advice}`;
    return new NewsfoldError('storage-failed', message, { cause });
  }
}
