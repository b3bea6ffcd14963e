import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import type { Stoppable } from '../runtime/edge.js';
import { messageOf, NewsfoldError } from '../schema/errors.js';
import { createApp } from './app.js';
import { isLoopback } from './guards.js';
import { operationRoutes } from './routes/operations.js';
import { openSite, type SiteContext } from './site.js';

/** How long requests in hand may take once the service stops. */
const GRACE_MS = 3_000;

/** Serves the page and the API or, with `operationsOnly`, just `/healthz`, `/readyz` and `/metrics`. */
export async function startWeb(
  context: SiteContext,
  { operationsOnly }: { operationsOnly: boolean } = { operationsOnly: false },
): Promise<Stoppable & { url: string }> {
  const { host, port } = context.settings;
  const site = operationsOnly ? undefined : openSite(context);
  const app = createApp(site?.routes ?? operationRoutes(context), context);
  let listensOnLoopback = false;
  const server = createServer(
    getRequestListener((request, env) => app.fetch(request, { ...(env as HttpBindings), listensOnLoopback })),
  );
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    await site?.stop();
    const message = `cannot listen on ${host} port ${port}: ${messageOf(cause)}. Choose another with --port or --host.`;
    throw new NewsfoldError('unavailable', message, { cause });
  }
  const bound = server.address() as AddressInfo;
  listensOnLoopback = isLoopback(bound.address);

  return {
    url: `http://${isIPv6(bound.address) ? `[${bound.address}]` : bound.address}:${bound.port}`,
    async stop(): Promise<void> {
      const closed = once(server.close(), 'close');
      const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      // A kept-alive connection would stay open after its last answer.
      const sweep = setInterval(() => server.closeIdleConnections(), 20);
      await Promise.all([site?.stop(), closed]);
      clearTimeout(deadline);
      clearInterval(sweep);
    },
  };
}
