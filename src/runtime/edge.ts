import type { Logger } from 'pino';
import type { Registry } from 'prom-client';
import type { Runtime } from './runtime.js';

const EDGE_ROLES = ['poll', 'web', 'deliver'];

/** Only the edges read the store. */
export const hasEdge = (roles: readonly string[]): boolean => roles.some((role) => EDGE_ROLES.includes(role));

/** What each edge of a service (HTTP, the poller, delivery) is started with. */
export interface EdgeContext<Settings> {
  runtime: Runtime;
  settings: Settings;
  log: Logger;
  metrics: Registry;
}

export interface Stoppable {
  /** Finishes or abandons the work in hand, and leaves no timer or socket behind. */
  stop(): Promise<void>;
}
