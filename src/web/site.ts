import type { Posting } from '../ingest/posted.js';
import type { EdgeContext, Stoppable } from '../runtime/edge.js';
import { isViewBuilt, type Runtime } from '../runtime/runtime.js';
import { NewsfoldError } from '../schema/errors.js';
import type { DeliverySettings } from '../schema/settings/delivery.js';
import type { RewritingSettings } from '../schema/settings/rewriting.js';
import type { ServeSettings } from '../schema/settings/serve.js';
import type { WebSettings } from '../schema/settings/web.js';
import { shareIndex } from '../search/index/shared-index.js';
import { repeat } from '../view/repeat.js';
import { StoryIndex } from '../view/story-index.js';
import { EventStreams } from './event-streams.js';
import { openApiRoute } from './openapi.js';
import type { Route } from './route.js';
import { articleRoutes } from './routes/articles.js';
import { atomRoutes } from './routes/atom.js';
import { catchUpRoutes } from './routes/catch-up.js';
import { editorRoutes } from './routes/editor.js';
import { eventRoutes } from './routes/events.js';
import { feedRoutes } from './routes/feeds.js';
import { linkRoutes } from './routes/links.js';
import { operationRoutes } from './routes/operations.js';
import { pageRoutes } from './routes/page.js';
import { searchRoutes } from './routes/search.js';
import { storyRoutes } from './routes/stories.js';
import { narrowing, watchlistRoutes } from './routes/watchlists.js';

export type SiteSettings = WebSettings &
  DeliverySettings &
  RewritingSettings &
  Pick<ServeSettings, 'words' | 'languages' | 'dateOrder' | 'field' | 'clock' | 'edition'>;

export type SiteContext = EdgeContext<SiteSettings> & { runtime: Posting };

/** A service of this size loads what `ask` needs before its first question, which would otherwise wait a second. */
const BUSY_DOCUMENTS = 5_000;

/** Half a view would say that stories are missing, and let a write replace what it does not hold yet. */
function onWholeView({ store, storeAddress }: Runtime, routes: Route[]): Route[] {
  if (!storeAddress || 'folder' in storeAddress) return routes;
  return routes.map((route) => ({
    ...route,
    async handle(call) {
      if (!(await isViewBuilt(store))) throw new NewsfoldError('unavailable', 'the view is being built from Kafka');
      return route.handle(call);
    },
  }));
}

/** Every route, and the polls of the store that keep their indexes and event streams up to date. */
export function openSite(context: SiteContext): Stoppable & { routes: Route[] } {
  const { runtime, log, metrics } = context;
  const index = new StoryIndex(runtime.store);
  const search = shareIndex(runtime);
  const narrow = narrowing(context, search.index);
  const streams = new EventStreams(runtime.store, metrics);
  const following = repeat('following the view', log, async () => {
    await Promise.all([streams.poll(), index.refresh()]);
  });
  let isWarm = false;
  const indexing = repeat('indexing for search', log, async () => {
    await search.index.refresh();
    if (isWarm || search.index.size() < BUSY_DOCUMENTS) return;
    isWarm = true;
    await (await import('../search/ask/ask.js')).warmUp(search.index);
  });
  const routes = [
    ...articleRoutes(context),
    ...onWholeView(runtime, [
      ...storyRoutes(context, index, narrow, search.index),
      ...searchRoutes(context, index, search.index),
      ...catchUpRoutes(context, index, narrow),
      ...linkRoutes(context, index),
      ...editorRoutes(context),
      ...feedRoutes(context),
      ...watchlistRoutes(context),
      ...atomRoutes(context, index, narrow),
    ]),
    // A browser does not reconnect to a stream that was refused, and a stream tells of a gap by itself.
    ...eventRoutes(streams),
    ...operationRoutes(context),
    ...pageRoutes(),
  ];
  return {
    routes: [...routes, openApiRoute(routes)],
    async stop(): Promise<void> {
      streams.closeAll();
      await Promise.all([following.stop(), indexing.stop(), search.stop()]);
    },
  };
}
