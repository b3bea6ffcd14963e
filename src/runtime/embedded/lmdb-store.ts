import type { Database } from 'lmdb';
import { type Expectation, PAST_ASCII, type Range, type Store, type Writes } from '../store.js';

/** Runs the writes of `action` as one transaction, and resolves once they are on disk. */
export type Transact = <T>(action: () => T) => Promise<T>;

export class LmdbStore implements Store {
  constructor(
    private readonly database: Database<string, string>,
    private readonly transact: Transact,
  ) {}

  async get<V>(key: string): Promise<V | undefined> {
    return this.#read(key);
  }

  async getMany<V>(keys: readonly string[]): Promise<(V | undefined)[]> {
    return keys.map((key) => this.#read(key));
  }

  async getJson(keys: readonly string[]): Promise<(string | undefined)[]> {
    return keys.map((key) => this.database.get(key));
  }

  async range<V>({ prefix, after, limit, reverse }: Range): Promise<[string, V][]> {
    const [low, high] = [prefix, prefix + PAST_ASCII];
    const isInside = after !== undefined && (reverse ? after < high : after >= low);
    const bounds = reverse ? { start: high, end: low, inclusiveEnd: true } : { start: low, end: high };
    const options = { ...bounds, ...(isInside && { start: after, exclusiveStart: true }), reverse, limit };
    return Array.from(this.database.getRange(options), ({ key, value }) => [key, JSON.parse(value)]);
  }

  write(writes: Writes, expectation?: Expectation): Promise<boolean> {
    return this.transact(() => {
      if (expectation && this.database.get(expectation.key) !== JSON.stringify(expectation.value)) return false;
      this.apply(writes);
      return true;
    });
  }

  /** For use inside a transaction. */
  apply(writes: Writes): void {
    for (const [key, value] of writes) {
      if (value === undefined) this.database.removeSync(key);
      else this.database.putSync(key, JSON.stringify(value));
    }
  }

  #read<V>(key: string): V | undefined {
    const json = this.database.get(key);
    return json === undefined ? undefined : JSON.parse(json);
  }
}
