import { REGISTRY_PREFIX, type Runtime } from '../runtime/runtime.js';
import { NewsfoldError } from '../schema/errors.js';
import { keyPart, storyKeys } from '../view/keys.js';
import { type Head, readHead, type StoredSummary } from '../view/records.js';

/** Where the view stood when a watchlist got its webhook. What came before is history, and is never posted. */
export type Start = Omit<Head, 'bornMs'>;

interface Sent {
  storyId: string;
  version: number;
}

const SWEEP_PAGE = 500;

/** Why no start can be taken now. A folder's view is whole as soon as it is open, but Redis's may still be rebuilding. */
export async function startProblems(runtime: Runtime): Promise<string[]> {
  return runtime.folder === undefined ? runtime.problems() : [];
}

export function refuseUnlessReady(problems: readonly string[]): void {
  if (problems.length > 0) throw new NewsfoldError('unavailable', `the service is not ready (${problems.join('; ')})`);
}

/**
 * What one watchlist has posted, kept in the registry. There is no queue to lose: whatever the watchlist picks and
 * the delivery state lacks is pending, also in a view that has just been rebuilt.
 */
export class DeliveryState {
  readonly #runtime: Runtime;
  readonly #prefix: string;

  constructor(runtime: Runtime, name: string) {
    this.#runtime = runtime;
    this.#prefix = `delivery/${keyPart(name)}/`;
  }

  read<V>(key: 'start' | 'digest'): Promise<V | undefined> {
    return this.#runtime.store.get(REGISTRY_PREFIX + this.#prefix + key);
  }

  write(key: 'start' | 'digest', value: unknown): Promise<void> {
    return this.#runtime.register(this.#prefix + key, value);
  }

  async startNow(): Promise<Start> {
    return this.#startAt(await readHead(this.#runtime.store));
  }

  async startUnlessStarted(): Promise<Start> {
    // The head is read first, so that of several who find no start, none writes one from after another's articles.
    const head = await readHead(this.#runtime.store);
    return (await this.read<Start>('start')) ?? this.#startAt(head);
  }

  /** For each story, the last version that was posted, or 0. */
  async sentVersions(storyIds: readonly string[]): Promise<number[]> {
    const sent = await this.#runtime.store.getMany<Sent>(storyIds.map((id) => REGISTRY_PREFIX + this.#sentKey(id)));
    return sent.map((entry) => entry?.version ?? 0);
  }

  markSent(storyId: string, version: number): Promise<void> {
    return this.#runtime.register(this.#sentKey(storyId), { storyId, version });
  }

  /** Forgets the stories that the view no longer holds or, with `all`, every story. */
  async forget({ all }: { all: boolean }): Promise<void> {
    const { store } = this.#runtime;
    const prefix = `${REGISTRY_PREFIX}${this.#prefix}sent/`;
    const epoch = async (): Promise<string | undefined> => (await readHead(store))?.epoch;
    const firstEpoch = await epoch();
    for (let after: string | undefined; ; ) {
      const page: [string, Sent][] = await store.range({ prefix, after, limit: SWEEP_PAGE });
      if (page.length === 0) return;
      const cards = all ? [] : await store.getMany(page.map(([, { storyId }]) => storyKeys(storyId).card));
      // A story that is missing because Redis was wiped just now has not expired.
      if (!all && (await epoch()) !== firstEpoch) return;
      const gone = page.filter((_, i) => cards[i] === undefined);
      await Promise.all(gone.map(([, { storyId }]) => this.#runtime.register(this.#sentKey(storyId), undefined)));
      after = page[page.length - 1][0];
    }
  }

  async #startAt(head: Head | undefined): Promise<Start> {
    const start: Start = head ?? { epoch: '', logged: 0, changed: 0, latestAt: '' };
    await this.write('start', start);
    return start;
  }

  #sentKey(storyId: string): string {
    return `${this.#prefix}sent/${keyPart(storyId)}`;
  }
}

/** Numbers in the log mean nothing in another epoch, where only the time can tell. */
export function isAfterStart({ summary, logged }: StoredSummary, start: Start, epoch: string): boolean {
  return start.epoch === epoch ? logged > start.logged : summary.at > start.latestAt;
}
