import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Store, StoreAddress } from '../../runtime/store.js';
import { MINUTE_MS } from '../../schema/duration.js';
import { NewsfoldError } from '../../schema/errors.js';
import type { Period } from '../../view/period.js';
import { type Head, readHead } from '../../view/records.js';
import { takingTurns } from '../../view/turns.js';
import { type Hit, INDEX_VERSION, IndexFile } from './index-file.js';
import { type Indexer, localIndexer, threadIndexer } from './indexer.js';
import { temporaryIndexFolder } from './temporary-folder.js';

const FILE = 'search.db';
/** An index of fewer documents catches up in no time. */
const SMALL = 200;
const HITS_A_PAGE = 2_000;
const COUNTED_EACH_TIME = 20_000;
const LONGEST_WAIT_MS = 5_000;

const epochOf = (head?: Head): string => (head ? `${INDEX_VERSION}:${head.epoch}` : '');

/** The full-text index, which follows the view. It is only a cache: when it is deleted, it is built again. */
export class SearchIndex {
  readonly file: IndexFile;
  readonly #directory: string;
  readonly #isTemporary: boolean;
  readonly #indexer: Indexer;
  #catchingUp: Promise<void> = Promise.resolve();
  /** The last epoch that it has held whole. */
  #builtEpoch: string | undefined;
  #counted = { size: 0, atMs: 0, changed: 0 };
  #isClosed = false;

  /** Without a folder, it lasts as long as this process. With the store's address, another thread writes it. */
  constructor(
    readonly store: Store,
    folder?: string,
    address?: StoreAddress,
  ) {
    this.#isTemporary = folder === undefined;
    this.#directory = folder ?? temporaryIndexFolder();
    const path = join(this.#directory, FILE);
    this.file = new IndexFile(path);
    this.#indexer = address ? threadIndexer(address, path) : localIndexer(store, this.file);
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

  /** Every hit, newest first. They are read in pages, so that requests are answered meanwhile. */
  async findAll(expression: string, period: Period = {}): Promise<Hit[]> {
    const hits: Hit[] = [];
    const giveWay = takingTurns();
    for (;;) {
      const page = this.file.find(expression, { ...period, limit: HITS_A_PAGE, beforeId: hits.at(-1)?.id });
      hits.push(...page);
      if (page.length < HITS_A_PAGE) return hits;
      await giveWay();
    }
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
    await this.#indexer.stop();
    this.file.close();
    if (this.#isTemporary) rmSync(this.#directory, { recursive: true, force: true });
  }

  async #catchUp(head: Head | undefined): Promise<void> {
    const epoch = epochOf(head);
    while (!this.#isClosed) {
      const from = this.file.position();
      if (from.epoch !== epoch) {
        if (epochOf(await readHead(this.store)) !== epoch) return;
        await this.#indexer.reset(from, epoch);
      } else if (from.changed >= (head?.changed ?? 0) || !(await this.#indexer.step(from))) {
        this.#builtEpoch = epoch;
        return;
      }
    }
  }
}
