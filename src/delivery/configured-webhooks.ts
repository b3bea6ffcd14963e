import type { Runtime } from '../runtime/runtime.js';
import { messageOf, NewsfoldError } from '../schema/errors.js';
import type { Watchlist } from '../schema/settings/delivery.js';
import { DeliveryState } from './delivery-state.js';

/**
 * What is published before a webhook's start is history to it. So the runtime that this gives is not ready, and takes
 * no input, until each webhook of the config file has its start.
 */
export function withWebhooksStarted<R extends Runtime>(runtime: R, watchlists: readonly Watchlist[]): R {
  let unstarted = watchlists.filter(({ webhook }) => webhook);

  /** Gives the reasons why it cannot. */
  async function start(): Promise<string[]> {
    if (unstarted.length === 0) return [];
    // A folder's view is whole as soon as it is open, but Redis's may still lack the starts and the history.
    const problems = runtime.folder === undefined ? await runtime.problems() : [];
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
      const problems = await start();
      if (problems.length > 0) throw new NewsfoldError('unavailable', `not ready (${problems.join('; ')})`);
      return runtime.append(inputs);
    },
    async problems() {
      const problems = await start();
      return problems.length > 0 ? problems : runtime.problems();
    },
  };
}
