import type { Expectation, Range, Store, Writes } from '../../src/runtime/store.js';

/** A store that keeps nothing. Ranges sort on demand, so it suits few reads. */
export class MemoryStore implements Store {
  readonly #values = new Map<string, string>();

  async get<V>(key: string): Promise<V | undefined> {
    const json = this.#values.get(key);
    return json === undefined ? undefined : JSON.parse(json);
  }

  async getJson(keys: readonly string[]): Promise<(string | undefined)[]> {
    return (await this.getMany(keys)).map((value) => JSON.stringify(value));
  }

  getMany<V>(keys: readonly string[]): Promise<(V | undefined)[]> {
    return Promise.all(keys.map((key) => this.get<V>(key)));
  }

  async range<V>({ prefix, after, limit, reverse }: Range): Promise<[string, V][]> {
    const isPast = (key: string): boolean => after === undefined || (reverse ? key < after : key > after);
    const entries = [...this.#values].filter(([key]) => key.startsWith(prefix) && isPast(key));
    entries.sort(([a], [b]) => (a < b === !reverse ? -1 : 1));
    return entries.slice(0, limit).map(([key, json]) => [key, JSON.parse(json)]);
  }

  async write(writes: Writes, expectation?: Expectation): Promise<boolean> {
    if (expectation && this.#values.get(expectation.key) !== JSON.stringify(expectation.value)) return false;
    for (const [key, value] of writes) {
      if (value === undefined) this.#values.delete(key);
      else this.#values.set(key, JSON.stringify(value));
    }
    return true;
  }
}
