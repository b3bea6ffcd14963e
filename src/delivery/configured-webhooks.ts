import type { Runtime } from '../runtime/runtime.js';
import { messageOf } from '../schema/errors.js';
import type { Watchlist } from '../schema/settings/delivery.js';
import { DeliveryState, refuseUnlessReady, startProblems } from './delivery-state.js';

/**
 * What is published before a webhook's start is history to it. So the runtime that this gives is not ready, and takes
 * no input, until each webhook of the config file has its start.
 */
export function withWebhooksStarted<R extends Runtime>(runtime: R, watchlists: readonly Watchlist[]): R {
  let unstarted = watchlists.filter(({ webhook }) => webhook);

  /** Gives the reasons why it cannot. */
  async function start(): Promise<string[]> {
    if (unstarted.length === 0) return [];
    const problems = await startProblems(runtime);
    if (problems.length > 0) return problems;
    try {
      await Promise.all(unstarted.map(({ name }) => new DeliveryState(runtime, name).startUnlessStarted()));
    } catch (error) {
      return [`webhooks: ${messageOf(error)}`];
    }
    unstarted = [];
    return [];
  }

  return {
    ...runtime,
    async append(inputs) {
      refuseUnlessReady(await start());
      return runtime.append(inputs);
    },
    async problems() {
      const problems = await start();
      return problems.length > 0 ? problems : runtime.problems();
    },
  };
}
