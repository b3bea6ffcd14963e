/** New values by key; `undefined` removes a key. Values are plain JSON. Keys are printable ASCII, up to 1,000 long. */
export type Writes = Map<string, unknown>;

/** Sorts after every character that a key may hold. */
export const PAST_ASCII = '\x7f';

export interface Range {
  prefix: string;
  /** Starts past this whole key, in the direction of reading. */
  after?: string;
  limit?: number;
  reverse?: boolean;
}

/** The write goes ahead only if this key still holds this value; `undefined` means that it must be absent. */
export interface Expectation {
  key: string;
  value: unknown;
}

/** Ordered keys that every role shares: in lmdb when embedded, in Redis beside Kafka, where they may be wiped. */
export interface Store {
  get<V>(key: string): Promise<V | undefined>;
  getMany<V>(keys: readonly string[]): Promise<(V | undefined)[]>;
  /** The same values as JSON, for a reader that only passes them on. */
  getJson(keys: readonly string[]): Promise<(string | undefined)[]>;
  range<V>(range: Range): Promise<[key: string, value: V][]>;
  /** Writes all or nothing, and says whether the expectation held. */
  write(writes: Writes, expectation?: Expectation): Promise<boolean>;
}

export type StoreAddress = { folder: string } | { redis: string; namespace: string };

/** A way to read a store that another thread or process writes. */
export interface StoreReader {
  store: Store;
  /** Makes the latest write visible now, and not a moment later. */
  refresh(): void;
  close(): Promise<void>;
}
