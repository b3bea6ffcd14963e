/** One entry's new value, or its removal when `value` is absent. */
export interface StateChange {
  table: string;
  group: string;
  key: string;
  value?: unknown;
}

/**
 * Entries by group (a desk or a story) and key. Values are plain JSON and are never changed in place:
 * a batch is undone by putting the old values back.
 */
export interface Table<V> {
  get(group: string, key: string): Readonly<V> | undefined;
  put(group: string, key: string, value: V): void;
  delete(group: string, key: string): void;
  /** Sorted by key, so the same after a restore. It brings the whole group into the cache. */
  entries(group: string): [key: string, value: Readonly<V>][];
  /** For a group of any size: nothing is cached. No result may depend on its order. */
  scan(group: string): Iterable<[key: string, value: Readonly<V>]>;
  size(group: string): number;
}

/** The entries that earlier batches have left, as JSON. */
export interface StateSource {
  get(table: string, group: string, key: string): string | undefined;
  list(table: string, group: string): Iterable<[key: string, json: string]>;
}

/** What an entry and a part count for in the cache, besides their JSON. */
const ENTRY_SIZE = 60;
const PART_SIZE = 150;

/** What the cache holds of one group of one table. */
interface Part {
  table: string;
  group: string;
  /** An entry without a value is known to be absent. */
  cached: Map<string, { value: unknown; size: number }>;
  /** The keys that have changed since the last commit. */
  changed?: Set<string>;
  isWhole: boolean;
  count?: number;
  size: number;
  lastUsed: number;
}

/**
 * A task's private state: a cache over its source, which remembers what has changed since the last commit.
 * Without a source, the cache holds everything.
 */
export class State {
  readonly #tables = new Map<string, Map<string, Part>>();
  /** Each changed entry, with the value that it had at the last commit. */
  #originals: StateChange[] = [];
  #size = 0;
  #uses = 0;

  /** `cacheSize` is in characters of JSON. No result depends on it. */
  constructor(
    private readonly source?: StateSource,
    readonly cacheSize = Number.POSITIVE_INFINITY,
  ) {}

  table<V>(table: string): Table<V> {
    return {
      get: (group, key) => this.#read(this.#part(table, group), key) as V | undefined,
      put: (group, key, value) => this.#change({ table, group, key, value }),
      delete: (group, key) => this.#change({ table, group, key, value: undefined }),
      entries: (group) => this.#entries(this.#part(table, group)) as [string, V][],
      scan: (group) => this.#scan(table, group) as Iterable<[string, V]>,
      size: (group) => this.#count(this.#part(table, group)),
    };
  }

  /** Sets an entry without counting that as a change. */
  restore({ table, group, key, value }: StateChange): void {
    const part = this.#part(table, group);
    if (part.count !== undefined)
      part.count += Number(value !== undefined) - Number(this.#read(part, key) !== undefined);
    this.#cache(part, key, value, 0);
  }

  /** The net changes that are neither kept nor undone yet. */
  changes(): StateChange[] {
    const changes: StateChange[] = [];
    for (const original of this.#originals) {
      const value = this.#read(this.#part(original.table, original.group), original.key);
      if (value !== original.value)
        changes.push({ table: original.table, group: original.group, key: original.key, value });
    }
    return changes;
  }

  /** Tells the cache how large a changed entry's JSON is. */
  weigh({ table, group, key, value }: StateChange, size: number): void {
    this.#cache(this.#part(table, group), key, value, size);
  }

  /** The source must hold the changes by now, for the cache may drop them. */
  keepChanges(): void {
    this.#forgetOriginals();
    if (this.source && this.#size > this.cacheSize) this.#shrink();
  }

  undoChanges(): void {
    for (const original of this.#originals) this.restore(original);
    this.#forgetOriginals();
  }

  #change(change: StateChange): void {
    const { table, group, key } = change;
    const part = this.#part(table, group);
    part.changed ??= new Set();
    if (!part.changed.has(key)) {
      this.#originals.push({ table, group, key, value: this.#read(part, key) });
      part.changed.add(key);
    }
    this.restore(change);
  }

  #forgetOriginals(): void {
    for (const { table, group } of this.#originals) this.#part(table, group).changed = undefined;
    this.#originals = [];
  }

  #part(table: string, group: string): Part {
    let parts = this.#tables.get(table);
    if (!parts) {
      parts = new Map();
      this.#tables.set(table, parts);
    }
    let part = parts.get(group);
    if (!part) {
      part = {
        table,
        group,
        cached: new Map(),
        changed: undefined,
        count: undefined,
        isWhole: !this.source,
        size: PART_SIZE,
        lastUsed: 0,
      };
      parts.set(group, part);
      this.#size += PART_SIZE;
    }
    part.lastUsed = this.#uses++;
    return part;
  }

  #cache(part: Part, key: string, value: unknown, jsonSize: number): void {
    const size = value === undefined && part.isWhole ? 0 : ENTRY_SIZE + jsonSize;
    const growth = size - (part.cached.get(key)?.size ?? 0);
    part.size += growth;
    this.#size += growth;
    if (size === 0) part.cached.delete(key);
    else part.cached.set(key, { value, size });
  }

  #read(part: Part, key: string): unknown {
    const entry = part.cached.get(key);
    if (entry || part.isWhole) return entry?.value;
    const json = this.source?.get(part.table, part.group, key);
    const value = json === undefined ? undefined : JSON.parse(json);
    this.#cache(part, key, value, json?.length ?? 0);
    return value;
  }

  #stored({ table, group, isWhole }: Pick<Part, 'table' | 'group' | 'isWhole'>): Iterable<[string, string]> {
    return (!isWhole && this.source?.list(table, group)) || [];
  }

  #entries(part: Part): [string, unknown][] {
    for (const [key, json] of this.#stored(part)) {
      if (!part.cached.has(key)) this.#cache(part, key, JSON.parse(json), json.length);
    }
    part.isWhole = true;
    const entries: [string, unknown][] = [];
    for (const [key, { value }] of part.cached) if (value !== undefined) entries.push([key, value]);
    return entries.sort(([a], [b]) => (a < b ? -1 : 1));
  }

  *#scan(table: string, group: string): Iterable<[string, unknown]> {
    const part = this.#tables.get(table)?.get(group);
    // Copies, for the caller may read other entries meanwhile.
    const [cached, isWhole] = [part && new Map(part.cached), part?.isWhole ?? false];
    for (const [key, json] of this.#stored({ table, group, isWhole })) {
      if (!cached?.has(key)) yield [key, JSON.parse(json)];
    }
    for (const [key, { value }] of cached ?? []) if (value !== undefined) yield [key, value];
  }

  #count(part: Part): number {
    if (part.count === undefined) {
      part.count = 0;
      for (const [key] of this.#stored(part)) if (!part.cached.has(key)) part.count++;
      for (const { value } of part.cached.values()) if (value !== undefined) part.count++;
    }
    return part.count;
  }

  /** Frees a quarter of the cache, so that the sorting is rare. */
  #shrink(): void {
    const parts = [...this.#tables.values()].flatMap((groups) => [...groups.values()]);
    // A desk's large tables are always the last used, and would crowd out all else.
    for (const part of parts) {
      if (part.isWhole || part.size <= this.cacheSize / 4) continue;
      part.cached.clear();
      this.#size -= part.size - PART_SIZE;
      part.size = PART_SIZE;
    }
    for (const part of parts.sort((a, b) => a.lastUsed - b.lastUsed)) {
      if (this.#size <= 0.75 * this.cacheSize) break;
      this.#tables.get(part.table)?.delete(part.group);
      this.#size -= part.size;
    }
  }
}

/** One string that names an entry. In sorted order, a group's entries stand together. */
export function addressOf({ table, group, key }: StateChange): string {
  return JSON.stringify([group, table, key]);
}
