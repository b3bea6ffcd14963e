import type { StoryEvent } from '../src/schema/events.js';
import { randomIndex, seededRandom } from '../src/schema/random.js';
import type { Service } from '../test/support/service.js';

export type Listed = Pick<StoryEvent, 'id' | 'headline'>;
/** By a route's name, a function that gives its next address. */
export type Paths = Record<string, () => string>;

const LEADING = 200;
const WATCHLISTS = { narrow: { names: ['Putin'] }, wide: { words: ['president'] } };

function chooser(): <T>(items: T[]) => T {
  const random = seededRandom(1);
  return (items) => items[randomIndex(random, items.length)];
}

/** One to three words of some headline, the commonest too. */
function queries(stories: Listed[]): () => string {
  const any = chooser();
  return () => {
    const words = any(stories).headline.split(' ');
    return encodeURIComponent(Array.from({ length: any([1, 2, 3]) }, () => any(words)).join(' '));
  };
}

/** The three requests that the page makes most. */
export function readerPaths(stories: Listed[]): Paths {
  const [any, query] = [chooser(), queries(stories)];
  return {
    list: () => '/api/stories',
    story: () => `/api/stories/${any(stories).id}`,
    search: () => `/api/stories?q=${query()}`,
  };
}

/** Every other way to read. It adds two watchlists to the service. `stories` are in order of rank. */
export async function otherPaths(service: Service, stories: Listed[]): Promise<Paths> {
  for (const [name, rule] of Object.entries(WATCHLISTS)) {
    const { ok } = await service.request(`/api/watchlists/${name}`, { method: 'PUT', body: JSON.stringify(rule) });
    if (!ok) throw new Error(`the watchlist "${name}" was refused`);
  }
  const { themes } = (await service.get('/api/themes')) as { themes: { id: string }[] };
  const [any, query, leading] = [chooser(), queries(stories), stories.slice(0, LEADING)];
  const fixed = [
    '/',
    '/api/stories?group=themes&with=latest',
    '/api/stories?languages=en,fr',
    '/api/briefing',
    '/api/briefing?since=last+week&format=html',
    '/api/briefing?until=last+week',
    '/api/briefing?language=en',
    '/api/themes',
    '/api/languages',
    '/api/feeds',
    '/api/watchlists',
    '/feed.atom',
    '/metrics',
    '/openapi.json',
    ...Object.keys(WATCHLISTS).flatMap((name) => [
      `/api/stories?watchlist=${name}`,
      `/api/briefing?watchlist=${name}`,
      `/api/watchlists/${name}/mentions`,
      `/api/watchlists/${name}/digest`,
      `/feed.atom?watchlist=${name}`,
    ]),
  ];
  return {
    '/api/search': () => `/api/search?q=${query()}`,
    '/api/ask': () => `/api/ask?q=${encodeURIComponent(`Who said ${any(stories).headline}?`)}`,
    '/api/catch-up, 30 stories': () =>
      `/api/catch-up?read=${Array.from({ length: 30 }, () => `${any(leading).id}:0`).join()}`,
    ...Object.fromEntries([
      ...['catch-up', 'coverage', 'links'].map((part) => [
        `/api/stories/ID/${part}`,
        () => `/api/stories/${any(leading).id}/${part}`,
      ]),
      ...(themes.length > 0 ? ['', '/catch-up'] : []).map((part) => [
        `/api/themes/ID${part}`,
        () => `/api/themes/${any(themes).id}${part}`,
      ]),
      ...fixed.map((path) => [path, () => path]),
    ]),
  };
}
