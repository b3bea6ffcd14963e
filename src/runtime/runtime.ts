import type { Logger } from 'pino';
import type { Detail } from '../schema/details.js';
import type { NewsEvent } from '../schema/events.js';
import type { Input } from '../schema/inputs.js';
import type { Monitor } from './monitor.js';
import type { Store, StoreAddress, Writes } from './store.js';

export type Published = NewsEvent | Detail;

/**
 * Turns published events into writes, which the runtime commits with its position: each event counts once, and only
 * one batch at a time succeeds. Order holds for one story within one topic (summaries and merges; stories; details),
 * and nowhere else. After Redis is wiped, every event comes again.
 */
export type Projection = (events: readonly Published[], store: Store) => Promise<Writes>;

/** Keys under this prefix are written with `register`, and come back after Redis is wiped. */
export const REGISTRY_PREFIX = 'registry/';

/** Present in Redis once the view has caught up with Kafka since Redis was last empty. */
export const BUILT_KEY = 'built';

export async function isViewBuilt(store: Pick<Store, 'get'>): Promise<boolean> {
  return (await store.get(BUILT_KEY)) === true;
}

/** What the edges of a service (HTTP, the poller, delivery) need from either runtime. */
export interface Runtime {
  store: Store;
  /** Where another thread finds the store. */
  storeAddress?: StoreAddress;
  /** The data folder, where there is one. */
  folder?: string;
  /** Resolves once the inputs are in the log for good. Throws `unavailable` when they are not. */
  append(inputs: readonly Input[]): Promise<void>;
  /** Durably sets or removes what nothing could relearn, such as a feed added by hand, at `REGISTRY_PREFIX + key`. */
  register(key: string, value: unknown): Promise<void>;
  /** Why the service is not ready; empty when it is. */
  problems(): Promise<string[]>;
}

/** A runtime as its owner sees it. */
export interface RunningRuntime extends Runtime {
  /** Resolves once `append` can succeed and, in one process, before anything is published. */
  started: Promise<void>;
  stop(): Promise<void>;
}

export interface RuntimeContext<Settings> {
  settings: Settings;
  project: Projection;
  monitor: Monitor;
  log: Logger;
  /** Reports a failure that trying again cannot mend. */
  fail(error: unknown): void;
}

/** The version of all that is stored: a data folder, the changelogs and the view. */
export const FORMAT_VERSION = 2;
